import cv2
import numpy as np
import pytest

from pcbcore import images
from pcbcore.boxes import Boxes, iou
from pcbcore.copper import ADDS_COPPER
from pcbcore.datasets.labels import LABELS
from pcbcore.datasets.synthetic.camera import PALETTES, photograph, scan
from pcbcore.datasets.synthetic.design import draw_design
from pcbcore.painting.margins import Margin, fit_margins
from pcbcore.painting.painter import Painter
from pcbcore.painting.surface import read_surface

MARGIN, NOTHING = Margin(5, 0.2), np.empty((0, 4))


@pytest.fixture(scope="module")
def design():
    return draw_design(512, np.random.default_rng(1))


def capture(design, kind, rng):
    return scan(design, rng) if kind == "scan" else photograph(design, PALETTES[kind], rng)


def with_patch(image, patch):
    painted = image.copy()
    painted[patch.top :, patch.left :][: patch.pixels.shape[0], : patch.pixels.shape[1]] = patch.pixels
    return painted


@pytest.mark.parametrize("kind", ["scan", *range(len(PALETTES))])
def test_copper_is_told_from_laminate(design, rng, kind):
    surface = read_surface(capture(design, kind, rng))
    covered = (surface.bare == 0) & (design.holes == 0)
    assert covered.mean() > 0.8 and (surface.copper == design.copper)[covered].mean() > 0.93


@pytest.mark.parametrize("kind", ["scan", 0, 2, 3])
def test_each_kind_adds_or_removes_copper_inside_its_box(design, rng, kind):
    image = capture(design, kind, rng)
    patches = list(Painter(image, MARGIN, {}, rng).patches(LABELS, 70, NOTHING))
    assert {LABELS[patch.label] for patch in patches} == set(LABELS) - ({"missing_hole"} if kind == "scan" else set())
    for patch in patches:
        lighter = images.to_grey(with_patch(image, patch)).astype(int) - images.to_grey(image)
        more_copper = lighter * (-1 if kind == "scan" else 1) * (1 if LABELS[patch.label] in ADDS_COPPER else -1)
        ys, xs = np.nonzero(more_copper > 20)
        assert len(xs) >= 4
        assert (patch.xyxy[:2] <= (xs.min(), ys.min())).all() and (patch.xyxy[2:] >= (xs.max(), ys.max())).all()


def test_an_open_parts_a_trace_and_a_short_joins_two(rng):
    image = np.full((300, 300), 255, np.uint8)
    image[:, 100:110] = image[:, 130:140] = 0
    pieces = {"open_circuit": 3, "short": 1, "mouse_bite": 2, "spur": 2, "spurious_copper": 3, "pin_hole": 2}
    patches = list(Painter(image, MARGIN, {}, rng).patches(list(pieces), 120, NOTHING))
    assert len(patches) > 100
    for patch in patches:
        assert cv2.connectedComponents(255 - with_patch(image, patch))[0] - 1 == list(pieces.values())[patch.label]


def test_labelled_defects_are_left_clear_and_unknown_labels_get_none(design, rng):
    painter, taken = Painter(scan(design, rng), MARGIN, {}, rng), np.array([[0, 0, 512, 300]])
    patches = list(painter.patches(["scratch", "short"], 20, taken))
    assert {patch.label for patch in patches} == {1} and not any(iou(patch.xyxy, taken) for patch in patches)
    assert not list(painter.patches(["scratch"], 20, NOTHING))


@pytest.mark.parametrize("image", [np.zeros((90, 90, 3), np.uint8), np.full((9, 200), 255, np.uint8)])
def test_a_blank_picture_has_no_place_for_a_defect(image, rng):
    assert not list(Painter(image, MARGIN, {}, rng).patches(LABELS, 14, NOTHING))


def test_a_soldered_pad_gets_a_bare_hole(rng):
    image = np.full((300, 300, 3), PALETTES[0].laminate, np.uint8)
    image[:, 40:60] = image[:, 240:260] = PALETTES[0].covered
    cv2.circle(image, (150, 150), 14, PALETTES[0].bare, -1)
    (patch,) = Painter(image, MARGIN, {}, rng).patches(["missing_hole"], 1, NOTHING)
    np.testing.assert_allclose(patch.xyxy, [131, 131, 170, 170], atol=2)
    np.testing.assert_allclose(with_patch(image, patch)[150, 150], PALETTES[0].laminate, atol=4)


def test_margins_are_learnt_from_labels_with_enough_boxes(design, rng):
    image, habit = capture(design, "scan", rng), {0: Margin(3, 0), 1: Margin(8, 0.5), 2: Margin(9, 0)}
    patches = list(Painter(image, MARGIN, habit, rng).patches(["spurious_copper"] * 3, 90, NOTHING))
    patches = [patch for patch in patches if patch.label < 2] + [patch for patch in patches if patch.label == 2][:4]
    fitted = fit_margins((with_patch(image, each), image, Boxes.of([each.xyxy], [each.label])) for each in patches)
    assert fitted.keys() == {0, 1}
    tight = np.array([50.0, 50, 60, 60])
    for label, margin in fitted.items():
        np.testing.assert_allclose(margin.around(tight), habit[label].around(tight), atol=1)
