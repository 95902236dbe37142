from collections import Counter
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pcbcore.augment.recipes import expand
from pcbcore.augment.samples import Sample
from pcbcore.boxes import Boxes
from pcbcore.datasets.splits import make_split
from pcbcore.datasets.store import Record
from pcbcore.errors import PcbError


def dataset_of(boards, listed=lambda number: None, content=str, label=lambda number: 0):
    records = [
        Record(
            f"{number}.jpg",
            str(board),
            900,
            900,
            Boxes.of([[400, 400, 440, 440]], [label(number)]),
            content(number),
            None,
            listed(number),
        )
        for number, board in enumerate(boards)
    ]
    return SimpleNamespace(own={}, name="set", records={record.name: record for record in records})


def split_of(dataset, settings, protocol="held-out"):
    samples = [Sample.plain(record) for record in dataset.records.values()]
    return make_split(dataset, samples, protocol, settings, None), samples


def sizes(split):
    return [len(split.sides[side]) for side in ("train", "val", "test")]


@given(st.lists(st.integers(1, 70), min_size=3, max_size=12), st.integers(0, 99))
def test_held_out_puts_each_board_on_one_side_and_fills_all_sides(params, board_sizes, seed):
    dataset = dataset_of([board for board, size in enumerate(board_sizes) for _ in range(size)])
    split, _ = split_of(dataset, params.split.model_copy(update={"seed": seed}))
    boards = [{dataset.records[name].board for name in names} for names in split.sides.values()]
    assert all(boards)
    assert (sum(map(len, boards)), sum(sizes(split))) == (len(board_sizes), sum(board_sizes))


def test_augmented_samples_follow_their_board(data):
    held = {sample.board for side in ("val", "test") for sample in data.side(side)}
    training = data.split.training(data.samples, "dse")
    assert len(training) == 12 * len(data.side("train"))
    assert not held & {sample.board for sample in training}
    assert {sample.recipe for sample in data.side("test") + data.side("val")} == {"none"}


def test_official_lists_are_kept_and_validation_comes_out_of_training(params):
    split, samples = split_of(
        dataset_of([number // 400 for number in range(1500)], lambda number: "train" if number < 1000 else "test"),
        params.split,
    )
    assert sizes(split) == [900, 100, 500]
    assert split.sides["test"] == [f"{number}.jpg" for number in range(1000, 1500)]
    assert split.sharing(samples) == {"test_boards": 2, "shared_boards": 1, "test_images": 500, "shared_images": 0}


def test_one_image_on_two_sides_fails_even_under_another_name(params):
    dataset = dataset_of(range(40), lambda number: "train" if number < 30 else "test", lambda number: str(number % 39))
    with pytest.raises(PcbError, match=r"two sides.*\n.*: 0.jpg \(\w+\) and 39.jpg \(test\)"):
        split_of(dataset, params.split)


def test_too_few_boards_names_the_choice(params):
    with pytest.raises(PcbError, match="there are 2.*protocol to vr"):
        split_of(dataset_of([0, 1] * 10), params.split)


def test_cgn_splits_plain_images_1200_150_150(params):
    assert sizes(split_of(dataset_of([0] * 1500), params.split, "cgn")[0]) == [1200, 150, 150]


def test_cgn_splits_crops_3500_1000_500_and_owns_up_to_the_sharing(params):
    dataset = dataset_of([number % 10 for number in range(693)])
    augment = params.augment.model_copy(update={"recipes": {"cgn": params.augment.recipes["cgn"]}})
    samples = list(expand(dataset, params.datasets["pku"], augment))
    split = make_split(dataset, samples, "cgn", params.split, params.crop_recipe("pku"))
    assert sizes(split) == [3500, 1000, 500]
    assert len(split.training(samples, "cgn")) == 3500
    assert split.sharing(samples)["shared_images"] > 0.95 * split.sharing(samples)["test_images"]


def test_vr_takes_a_fifth_of_each_label(params):
    dataset = dataset_of([0] * 690, label=lambda number: number % 6)
    split, _ = split_of(dataset, params.split, "vr")
    assert Counter(dataset.records[name].boxes.labels[0] for name in split.sides["test"]) == dict.fromkeys(range(6), 23)


def test_folds_test_each_image_once_on_boards_that_its_model_never_saw(data, make_params):
    settings = make_params({"split.held_out.val": 0.3}).split
    split = make_split(data.dataset, data.samples, "folds", settings, None)
    assert (
        sorted(name for fold in split.folds for name in fold["test"])
        == split.sides["test"]
        == sorted(data.dataset.records)
    )
    for fold in split.folds:
        seen, tested = ({name[:9] for name in names} for names in (fold["train"] + fold["val"], fold["test"]))
        assert len(seen | tested) == len(seen) + len(tested) == 6
    assert split.sharing(data.samples) == {"test_boards": 6, "shared_boards": 0, "test_images": 18, "shared_images": 0}
    with pytest.raises(PcbError, match="only 6 boards"):
        make_split(data.dataset, data.samples, "folds", settings.model_copy(update={"folds": 7}), None)
