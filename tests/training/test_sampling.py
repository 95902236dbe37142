import cv2
import numpy as np
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st

from pcbcore import images
from pcbcore.augment.jitter import jittered_pose
from pcbcore.augment.recipes import expand
from pcbcore.boxes import Boxes
from pcbcore.datasets.prepared import Prepared
from pcbcore.datasets.store import Contents, Dataset, Entry, pack
from pcbcore.errors import PcbError
from pcbcore.models.spec import Card, View
from pcbcore.training.sampling import EMPTY, Batches
from pcbcore.training.sites import Sites
from pcbcore.training.sources import Sources

SPOTS = [[40, 60, 80, 90], [300, 200, 330, 250]]


@pytest.fixture(scope="module")
def spots(tmp_path_factory):
    """A black board whose defects are white boxes."""
    good = np.zeros((333, 417), np.uint8)
    bad = good.copy()
    for x1, y1, x2, y2 in SPOTS:
        bad[y1:y2, x1:x2] = 255
    path = tmp_path_factory.mktemp("spots") / "spots.zip"
    pack(
        Contents(
            ("a", "b"),
            "",
            True,
            [Entry("a.png", "a", images.encode(bad, ".png"), Boxes.of(SPOTS, [0, 1]), images.encode(good, ".png"))],
        ),
        path,
    )
    return Dataset(path)


def batches_of(spots, params, recipe="none", scale=1, cache_mb=9, **changes):
    samples = [
        sample for sample in expand(spots, params.datasets["synthetic"], params.augment) if sample.recipe == recipe
    ]
    card = Card(
        network=params.network("loupe-ref"), labels=spots.labels, view=View(scale=scale, fit_px=None, grid=1), origin={}
    )
    sources, schedule = Sources(Prepared(spots, samples, None), card, None, cache_mb), params.schedules["cpu"]
    batches = Batches(Sites(sources, samples, params.variants["loupe-ref"], schedule.model_copy(update=changes), 0))
    batches.sites.prepare()
    return batches


@pytest.mark.parametrize(("recipe", "scale"), [("none", 1), ("none", 0.5), ("tiles", 1), ("scene", 0.7)])
def test_boxes_follow_their_pixels_into_the_mosaic(spots, params, recipe, scale):
    batches, checked = batches_of(spots, params, recipe, scale), 0
    for step in range(4):
        for pixels, boxes, labels in zip(*(part.numpy() for part in batches[step]), strict=True):
            assert pixels[..., -1].max() <= images.PADDING  # the reference shows no defect
            stats = cv2.connectedComponentsWithStats((pixels[..., 0] > 140).astype(np.uint8))[2][1:]
            bright = np.concatenate([stats[:, :2], stats[:, :2] + stats[:, 2:4]], 1)
            for box in boxes[labels >= 0]:
                assert np.abs(bright - box).max(1).min() < 5
                checked += 1
            assert len(bright) <= (labels != EMPTY).sum()  # no defect is left as background
    assert checked > 40


def test_clean_crops_show_no_defect_on_either_side(spots, params):
    batch = batches_of(spots, params, defect_share=0, clean_share=1, canvas_px=448, mosaics=[1], batch=8)[0]
    assert batch.pixels.max() <= images.PADDING and (batch.labels == EMPTY).all()


def test_a_batch_depends_on_its_step_and_not_on_the_cache_or_on_earlier_batches(spots, params):
    first, second = batches_of(spots, params), batches_of(spots, params, cache_mb=0)
    assert not torch.equal(first[0].pixels, first[1].pixels)
    assert torch.equal(first[5].pixels, second[5].pixels)


def test_nwd_constant_is_the_mean_size_in_input_pixels(spots, params):
    assert batches_of(spots, params, scale=0.5).sites.mean_box_px == pytest.approx((1200**0.5 + 1500**0.5) / 4)


def test_forked_loaders_give_the_same_batches(spots, params):
    batches = batches_of(spots, params, cache_mb=0, steps=4)
    loader = torch.utils.data.DataLoader(
        batches, batch_size=None, num_workers=2, multiprocessing_context="fork", timeout=60
    )
    assert [torch.equal(batch.pixels, batches[step].pixels) for step, batch in enumerate(loader)] == [True] * 4


PAINTED = {"variants.loupe-ref.painted": {"share": 1, "count": 40, "margin_px": 3, "margin_share": 0, "alone": False}}


@pytest.mark.parametrize(("recipe", "scale"), [("none", 1), ("tiles", 0.7)])
def test_a_painted_defect_is_in_its_box_and_not_on_the_reference(make_params, tmp_path, recipe, scale):
    board = np.full((400, 400), 255, np.uint8)
    board[:, np.arange(400) % 50 < 20] = 0
    content, corner = images.encode(board, ".png"), Boxes.of([0, 0, 12, 12], [0])
    entry = Entry("a.png", "a", content, corner, content)
    pack(Contents(("other", "short", "pin_hole"), "", True, [entry]), tmp_path / "traces.zip")
    traces = Dataset(tmp_path / "traces.zip")
    batch = batches_of(traces, make_params(PAINTED), recipe, scale, reference_shift_px=0, mosaics=[2])[0]
    assert (batch.labels > 0).sum() == 16
    for pixels, boxes, labels in zip(*(part.numpy() for part in batch), strict=True):
        differs = cv2.absdiff(pixels[..., 0], pixels[..., -1]) > 100
        for x1, y1, x2, y2 in boxes[labels > 0].round().astype(int):
            assert differs[y1:y2, x1:x2].any()
            differs[y1:y2, x1:x2] = False
        assert not differs.any()


def test_labels_that_cannot_be_painted_are_refused(spots, make_params):
    with pytest.raises(PcbError, match="no place in spots to paint"):
        batches_of(spots, make_params(PAINTED))


def test_mistakes_get_their_share_of_the_crops(spots, make_params):
    params = make_params({"variants.loupe-ref.mistakes": {"share": 0.9, "rounds": 1, "images": 1, "doubt": 0.2}})
    batches = batches_of(spots, params, defect_share=0, clean_share=0, mosaics=[4])
    assert (batches[0].labels == 1).sum() < 10
    batches.sites.add_mistakes([("a.png", False, SPOTS[1:])])
    assert (batches[0].labels == 1).sum() > 40


@given(st.integers(0, 10_000))
@settings(max_examples=12)
def test_boxes_follow_their_pixels_through_jitter(spots, make_params, step):
    jitter = {
        "share": 1,
        "zoom": 0.5,
        "stretch": 0.5,
        "rotation_deg": 10,
        "least_contrast": 1,
        "light": 0,
        "blur_sigma_px": 1,
        "noise": 2,
    }
    batch = batches_of(spots, make_params({"variants.loupe-ref.jitter": jitter}), mosaics=[2], defect_share=0.95)[step]
    for pixels, boxes, labels in zip(*(part.numpy() for part in batch), strict=True):
        bright = pixels[..., 0] > 190
        for x1, y1, x2, y2 in boxes[labels != EMPTY].round().astype(int):
            assert bright[y1:y2, x1:x2].mean() > 0.5 or min(x2 - x1, y2 - y1) < 15
            bright[y1:y2, x1:x2] = False
        assert not bright.any()


def test_stretch_changes_the_aspect_of_a_crop_and_not_its_area(params, rng):
    jitter = params.variants["loupe-stretched"].jitter.model_copy(update={"zoom": 0, "rotation_deg": 0, "stretch": 1})
    across, down = np.array([jittered_pose(jitter, np.zeros(2), rng).diagonal()[:2] for _ in range(200)]).T
    np.testing.assert_allclose(across * down, 1)
    np.testing.assert_allclose([min(across / down), max(across / down)], [0.5, 2], rtol=0.05)


def test_the_last_steps_are_upright(spots, make_params):
    params = make_params({"variants.loupe-ref.jitter": None})
    batches = batches_of(spots, params, steps=10, upright_share=0.3, canvas_px=448, mosaics=[1], clean_share=0)
    assert [bool((batches[step].boxes == torch.tensor(SPOTS)).all()) for step in (5, 6, 7, 9)] == [
        False,
        False,
        True,
        True,
    ]


@pytest.mark.parametrize(("side", "lengths"), [(45, {40}), (80, {50}), (60, {40, 50}), (200, {40, 50})])
def test_large_defects_go_to_the_crops_that_they_just_fit(spots, params, rng, side, lengths):
    sites = batches_of(spots, params, defect_share=1, clean_share=0, large_share=1).sites
    boxes = [sites.choose(side, rng).focus for _ in range(30)]
    assert {max(box[2:] - box[:2]) for box in boxes} == lengths
