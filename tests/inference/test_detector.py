import multiprocessing

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pcbcore.boxes import Boxes
from pcbcore.errors import PcbError
from pcbcore.inference.detector import Detector
from pcbcore.inference.tiling import plan_tiles, suppress
from pcbcore.models.spec import Card, InferenceSettings, View

SETTINGS = InferenceSettings(min_score=0.01, nms_iou=0.5, tile_px=256, overlap_px=48)


def blob_finder(pixels):
    """A perfect network: calls whatever it sees of each white blob, with a score that varies by tile."""
    assert pixels.shape[1] % 32 == pixels.shape[2] % 32 == 0
    stats = [cv2.connectedComponentsWithStats((tile[..., 0] > 140).astype(np.uint8))[2][1:] for tile in pixels]
    boxes = [np.concatenate([blobs[:, :2], blobs[:, :2] + blobs[:, 2:4]], 1) for blobs in stats]
    return [xyxy.astype(np.float32) for xyxy in boxes], [0.5 + xyxy.sum(1)[:, None] % 41 / 100 for xyxy in boxes]


def detector(params, variant="loupe", **view):
    view = View(**{"scale": 1, "fit_px": None, "grid": 1} | view)
    return Detector(blob_finder, Card(network=params.network(variant), labels=("a",), view=view, origin={}), SETTINGS)


def board(width, height, boxes):
    image = np.zeros((height, width), np.uint8)
    for x1, y1, x2, y2 in boxes:
        image[y1:y2, x1:x2] = 255
    return image


@given(st.integers(1, 3000), st.integers(1, 3000), st.integers(1, 3))
def test_tiles_cover_the_image_and_overlap(width, height, grid):
    tiles = plan_tiles(width, height, 256, 48, grid)
    assert (tiles[:, 2:] - tiles[:, :2]).max() <= 256
    for axis, side in enumerate((width, height)):
        starts, ends = np.unique(tiles[:, axis]), np.unique(tiles[:, axis + 2])
        assert (starts[0], ends[-1]) == (0, side)
        assert (ends[:-1] - starts[1:] >= 48).all()


@given(
    st.integers(40, 900), st.integers(40, 900), st.integers(1, 2), st.integers(0, 9999), st.sampled_from([20, 60, 150])
)
def test_tiling_then_merging_returns_each_box_once(params, width, height, grid, seed, largest):
    rng, boxes = np.random.default_rng(seed), []
    for _ in range(40):
        x, y = rng.integers(0, (width - 8, height - 8))
        box = [x, y, min(x + rng.integers(8, largest), width), min(y + rng.integers(8, largest), height)]
        if all(box[0] > b[2] or box[2] < b[0] or box[1] > b[3] or box[3] < b[1] for b in boxes):
            boxes.append(box)
    found = detector(params, grid=grid).detect(board(width, height, boxes))
    assert sorted(found.xyxy.tolist()) == sorted(boxes)


def test_a_defect_at_any_distance_from_the_edge_of_two_tiles_is_kept(params):
    left, top = plan_tiles(600, 400, 256, 48)[4, :2].tolist()
    for gap in range(6):
        box = [left + gap, top + 10, left + 120, top + 20]
        assert detector(params).detect(board(600, 400, [box])).xyxy.tolist() == [box]


def test_a_defect_longer_than_a_tile_is_one_box(params):
    assert detector(params).detect(board(1100, 300, [[20, 140, 1000, 160]])).xyxy.tolist() == [[20, 140, 1000, 160]]


@pytest.mark.parametrize("view", [{"scale": 0.5}, {"fit_px": 250}, {"fit_px": 250, "grid": 2}])
def test_boxes_come_back_in_the_images_own_pixels(params, view):
    found = detector(params, **view).detect(board(1001, 603, [[480, 280, 560, 340]]))
    np.testing.assert_allclose(found.xyxy, [[480, 280, 560, 340]], atol=3)


def test_a_tiny_clean_image_has_no_boxes(params):
    assert len(detector(params).detect(np.zeros((7, 13, 3), np.uint8))) == 0


def test_thousands_of_candidates_all_survive():
    corners = np.stack(np.meshgrid(np.arange(80), np.arange(80)), -1).reshape(-1, 2) * 10
    xyxy = np.concatenate([corners, corners + 8], 1)
    kept = suppress(Boxes.of(np.vstack([xyxy, xyxy + 0.5]), [0] * 12800, [0.9] * 6400 + [0.8] * 6400), 0.5)
    assert kept.scores.tolist() == [0.9] * 6400


def test_a_wrong_reference_is_refused(params):
    image = board(64, 64, [])
    with pytest.raises(PcbError, match="needs a reference"):
        detector(params, "loupe-ref").detect(image)
    with pytest.raises(PcbError, match="takes no reference"):
        detector(params).detect(image, image)
    with pytest.raises(PcbError, match="differ in size, and inference.alignment is off"):
        detector(params, "loupe-ref").detect(image, image[:32])


def test_overlapping_calls_of_one_label_vote_by_their_squared_scores():
    calls = Boxes.of([[0, 0, 20, 20], [5, 0, 25, 20], [2, 2, 22, 22]], [0, 0, 1], [0.8, 0.4, 0.9])
    np.testing.assert_allclose(suppress(calls, 0.5, vote=True).xyxy, [[2, 2, 22, 22], [1, 0, 21, 20]])


def test_files_give_the_boxes_of_arrays_also_after_a_fork(params, tmp_path):
    pair = board(200, 100, [[20, 30, 50, 70]]), board(200, 100, [])
    paths = tmp_path / "image.png", tmp_path / "reference.png"
    for path, picture in zip(paths, pair, strict=True):
        cv2.imwrite(path, picture)
    assert detector(params, "loupe-ref").detect(*paths).xyxy.tolist() == [[20, 30, 50, 70]]

    child = multiprocessing.get_context("fork").Process(
        target=detector(params, "loupe-ref").detect, args=paths, daemon=True
    )
    child.start()
    child.join(20)
    assert child.exitcode == 0  # it must not wait for its parent's reading threads
