from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest

from pcbcore.boxes import Boxes
from pcbcore.datasets.splits import make_split
from pcbcore.evaluation import sets
from pcbcore.evaluation.comparison import HELPS, HURTS, NOISE, compare, seed_noise
from pcbcore.evaluation.figures import score
from pcbcore.evaluation.predictions import read_predictions
from pcbcore.evaluation.run import evaluate
from pcbcore.files import read_json
from pcbcore.inference.detector import Detector
from pcbcore.models.spec import Card, View

CARD = Card(
    network={"family": "loupe", "widths": [8] * 5, "colour": False, "reference": False},
    labels=("a",),
    view=View(scale=1, fit_px=None, grid=1),
    origin={},
)


def scripted(data, answer):
    """A detector that recognises each picture and calls `answer(side, truth)`."""
    known = {
        data.inputs(sample, False)[0].tobytes(): (side, data.truth(sample))
        for side in ("val", "test")
        for sample in data.side(side)
    }
    return SimpleNamespace(
        takes_reference=False,
        card=CARD,
        examine=lambda image, _: (answer(*known.get(image.tobytes(), ("clean", Boxes.of()))), None),
    )


def test_the_threshold_comes_from_validation_and_the_line_figures_follow(data, params, tmp_path):
    def answer(side, truth):
        false_call = Boxes.of([[0, 0, 3, 3]], [0], [0.2 if side == "val" else 0.7])
        return Boxes.join(
            [Boxes(truth.xyxy, truth.labels, np.full(len(truth), 0.8 if side == "val" else 0.4)), false_call]
        )

    evaluate([scripted(data, answer)], data, params, tmp_path / "run")
    test = read_json(tmp_path / "run/figures.json")["sets"]["test"]
    defects = sum(len(data.truth(sample)) for sample in data.side("test"))
    assert test["threshold"] == pytest.approx(0.5)
    assert (test["missed"], test["unflagged"], test["false_calls"]) == (defects, defects, len(data.side("test")))
    assert (test["recall"], test["clean_false_call_share"], test["ap50_short"]) == (0, 1, 1)

    stored = read_predictions(tmp_path / "run/test.csv.gz", data.dataset.labels)
    assert score(data, data.side("test"), stored, test["threshold"], params.evaluate).figures.items() <= test.items()


@pytest.mark.parametrize("failed", [False, True])
def test_a_shifted_image_is_aligned_and_one_that_cannot_be_never_passes(
    data, params, make_params, tmp_path, monkeypatch, failed
):
    if failed:
        monkeypatch.setattr(type(data), "reference", lambda *_: np.zeros((256, 256), np.uint8))
    card = Card(network=params.network("loupe-ref"), labels=("a",), view=View(scale=1, fit_px=None, grid=1), origin={})
    silent = Detector(lambda _: (np.zeros((1, 0, 4)), np.zeros((1, 0, 1))), card, params.inference)
    evaluate([silent], data, make_params({"study.viewpoints": True}), tmp_path / "run")
    figures = read_json(tmp_path / "run/figures.json")["sets"]
    assert figures["test"]["clean_false_call_share"] == failed
    for test_set in figures.values():
        assert test_set["not_aligned"] == failed * test_set["images"]
        assert test_set["unseen_share"] == pytest.approx(int(failed), abs=0.02)


def test_folds_pool_each_models_calls_at_its_own_threshold(data, make_params, tmp_path):
    params = make_params({"split.folds": 2, "split.held_out.val": 0.4})
    data = replace(data, split=make_split(data.dataset, data.samples, "folds", params.split, None))

    def model(fold, true, false):
        """Alone, each is perfect. No one threshold suits both."""
        return scripted(
            fold,
            lambda _, truth: Boxes.of([*truth.xyxy, [0, 0, 3, 3]], [*truth.labels, 0], [true] * len(truth) + [false]),
        )

    evaluate([model(data.folds[0], 0.3, 0.1), model(data.folds[1], 0.9, 0.6)], data, params, tmp_path / "run")
    test = read_json(tmp_path / "run/figures.json")["sets"]["test"]
    assert [test[key] for key in ("images", "threshold", "missed", "false_calls", "map50")] == [18, 0.5, 0, 0, 1]
    assert (test["miss_rate"], test["false_calls_a_board"]) == (0, 0)


def test_a_perfect_detector_scores_one_and_a_silent_one_passes_every_board(data, params):
    samples = data.side("train")
    perfect = score(
        data, samples, {sample.name: data.truth(sample) for sample in samples}, 0.5, params.evaluate
    ).figures
    assert [perfect[key] for key in ("map50", "map50_low", "map50_95", "f_score33", "missed")] == [1, 1, 1, 1, 0]
    silent = score(data, samples, {}, 0.5, params.evaluate).figures
    assert silent["defective_images_passed"] == sum(len(data.truth(sample)) > 0 for sample in samples)


def test_the_interval_brackets_a_mixed_result(data, params):
    samples = data.side("train")
    figures = score(
        data, samples, {sample.name: data.truth(sample) for sample in samples[::2]}, 0.5, params.evaluate
    ).figures
    assert 0 <= figures["recall_low"] < figures["recall"] < figures["recall_high"] <= 1


def test_without_clean_images_a_reference_is_never_compared_with_itself(data):
    defective = [sample for sample in data.side("train") if len(data.truth(sample))]
    clean = list(sets.clean_inputs(data, defective, True))
    assert len(clean) == len({sample.board for sample in defective})
    for sample, image, reference in clean:
        assert np.array_equal(image, data.inputs(sample, True)[1]) and not np.array_equal(image, reference)


def test_unseen_boards_are_reported_apart_only_when_others_are_shared(data):
    assert list(sets.unshifted_sets(data)) == ["test"]
    sides = data.split.sides
    leaky = replace(
        data,
        split=replace(
            data.split, sides=sides | {"train": sides["train"][1:], "test": sides["test"] + sides["train"][:1]}
        ),
    )
    assert sets.unshifted_sets(leaky)["test-unseen"] == data.side("test")


@pytest.mark.parametrize(
    ("gain", "seed_scores", "verdict"),
    [
        (0.02, [0.899, 0.9, 0.901], HELPS),
        (-0.02, [0.899, 0.9, 0.901], HURTS),
        (0.02, [0.89, 0.9, 0.91], NOISE),
        (0.02, [0.9], NOISE),
    ],
)
def test_a_step_must_exceed_the_noise_of_images_and_seeds(params, rng, gain, seed_scores, verdict):
    luck = np.append(0, rng.normal(0, 0.05, 500))  # far larger than the gain, but shared, so pairing removes it
    before, after = np.add.outer(seed_scores, luck), 0.9 + gain + luck[None] + np.append(0, rng.normal(0, 0.002, 500))
    step = compare(before, after, seed_noise([seed_scores, [0.9 + gain]]), params.evaluate)
    assert (step.change, step.verdict) == (pytest.approx(gain), verdict)
    assert step.images_interval == pytest.approx([gain - 0.004, gain + 0.004], abs=0.001)
