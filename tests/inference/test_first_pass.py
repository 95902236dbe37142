import cv2
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pcbcore import images
from pcbcore.boxes import area, intersect
from pcbcore.datasets.synthetic.camera import PALETTES, photograph, scan
from pcbcore.datasets.synthetic.defects import add_defects
from pcbcore.datasets.synthetic.design import draw_design
from pcbcore.inference.detector import Detector
from pcbcore.inference.differences import CELL_PX, compare
from pcbcore.inference.first_pass import GUTTER_PX, SHEET_PX, pack, where_to_look
from pcbcore.models.spec import Card, View


class BlobFinder:
    """A perfect network: calls whatever it sees of each white blob."""

    def __init__(self):
        self.pixels_seen = 0

    def __call__(self, pixels):
        self.pixels_seen += pixels[..., 0].size
        stats = [cv2.connectedComponentsWithStats((tile[..., 0] > 200).astype(np.uint8))[2][1:] for tile in pixels]
        boxes = [np.hstack([blobs[:, :2], blobs[:, :2] + blobs[:, 2:4]]).astype(np.float32) for blobs in stats]
        return boxes, [0.5 + xyxy.sum(1)[:, None] % 41 / 100 for xyxy in boxes]


def detector(params):
    view, inference = (
        View(scale=1, fit_px=None, grid=1),
        params.inference.model_copy(update={"alignment": None, "tile_px": 256}),
    )
    return Detector(
        BlobFinder(), Card(network=params.network("loupe-ref"), labels=("a",), view=view, origin={}), inference
    )


def board(width, height, boxes=()):
    image = np.full((height, width), 60, np.uint8)
    for x1, y1, x2, y2 in boxes:
        image[y1:y2, x1:x2] = 255
    return image


def looked_at(cells, xyxy):
    return [cells[y1 : y2 + 1, x1 : x2 + 1].any() for x1, y1, x2, y2 in (xyxy // CELL_PX).astype(int)]


@given(st.lists(st.tuples(st.integers(1, SHEET_PX), st.integers(1, SHEET_PX)), max_size=40))
def test_windows_fit_their_sheets_with_a_gutter_between_them(sizes):
    sizes = np.array(sizes, int).reshape(-1, 2)
    sheets, corners = pack(sizes)
    assert (corners + sizes <= SHEET_PX).all()
    taken = np.hstack([corners, corners + sizes + GUTTER_PX])
    assert ((area(intersect(taken[:, None], taken)) > 0) & (sheets[:, None] == sheets)).sum() == len(sizes)


@given(st.integers(40, 1500), st.integers(40, 1500), st.integers(0, 9999), st.sampled_from([12, 60, 400]))
def test_each_changed_place_comes_back_once_and_whole(params, width, height, seed, longest):
    rng, boxes = np.random.default_rng(seed), []
    for _ in range(rng.integers(25)):
        corner = rng.integers(0, (width - 4, height - 4))
        size = rng.permutation([rng.integers(4, longest), rng.integers(4, 30)])
        box = [*corner.tolist(), *np.minimum(corner + size, (width, height)).tolist()]
        if all(box[0] > b[2] or box[2] < b[0] or box[1] > b[3] or box[3] < b[1] for b in boxes):
            boxes.append(box)
    found = detector(params).detect(board(width, height, boxes), board(width, height))
    assert sorted(found.xyxy.tolist()) == sorted(boxes)


@pytest.mark.parametrize(("boxes", "sheets"), [([], 0), ([[20, 30, 40, 50], [1900, 1400, 1930, 1410]], 1)])
def test_the_network_sees_only_what_differs(params, boxes, sheets):
    finder = detector(params)
    assert len(finder.detect(board(2000, 1500, boxes), board(2000, 1500))) == len(boxes)
    assert finder.runtime.pixels_seen == sheets * SHEET_PX**2


def test_an_image_that_differs_all_over_is_seen_in_tiles(params):
    finder, boxes = detector(params), [[x, y, x + 6, y + 6] for x in range(9, 630, 40) for y in range(9, 630, 40)]
    assert len(finder.detect(board(640, 640, boxes), board(640, 640))) == len(boxes)
    assert finder.runtime.pixels_seen == 9 * 256**2


@settings(max_examples=12)
@given(st.integers(0, 9999), st.sampled_from([None, *PALETTES]), st.booleans(), st.floats(0.7, 1.3))
def test_every_generated_defect_is_looked_at_in_other_light(params, seed, palette, grey, light):
    rng = np.random.default_rng(seed)
    good = draw_design(384, rng)
    bad, defects = add_defects(good, 7, rng)
    pair = [photograph(each, palette, rng) if palette else scan(each, rng) for each in (bad, good)]
    image, reference = map(images.to_grey, pair) if grey else pair
    cells, _ = compare(image, cv2.convertScaleAbs(reference, alpha=light), params.inference.first_pass.threshold)
    assert all(looked_at(cells, defects.xyxy))
    assert np.count_nonzero(cells) < cells.size / 2


def test_glare_elsewhere_does_not_hide_a_faint_defect(params, rng):
    image, reference = (rng.normal(60, 2, (1024, 1024)).astype(np.uint8) for _ in range(2))
    image[:400, :400] = rng.integers(0, 2, (50, 50)).repeat(8, 0).repeat(8, 1) * 255
    image[800:806, 800:806] += 10
    cells, _ = compare(image, reference, params.inference.first_pass.threshold)
    assert looked_at(cells, np.array([[800, 800, 806, 806], [600, 600, 700, 700]])) == [True, False]


def test_a_change_of_colour_alone_counts_for_a_model_that_sees_colour(params):
    reference = np.full((320, 320, 3), (40, 100, 40), np.uint8)
    image = reference.copy()
    image[100:110, 100:110] = 100, 69, 40
    assert np.ptp(images.to_grey(image)) == 0
    assert compare(image, reference, params.inference.first_pass.threshold).cells[13, 13]


@pytest.mark.parametrize("convert", [images.to_grey, images.to_rgb])
def test_a_sheet_shows_both_pictures_in_the_same_light(params, convert):
    image, reference = convert(board(800, 600, [[400, 300, 410, 310]])), convert(board(800, 600) + 15)
    ours, theirs = where_to_look(image, reference, params.inference.first_pass, 64).sheet(0, image, reference)
    assert np.count_nonzero(images.to_grey(cv2.absdiff(ours, theirs)) > 2) == 100
