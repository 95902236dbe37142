import cv2
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pcbcore import geometry, images
from pcbcore.alignment.align import NotAligned, align
from pcbcore.alignment.refining import displaced
from pcbcore.alignment.views import Views
from pcbcore.datasets.synthetic.camera import PALETTES, photograph, scan
from pcbcore.datasets.synthetic.defects import add_defects
from pcbcore.datasets.synthetic.design import draw_design

SIDE, MIN_AGREEMENT = 512, 0.8
SQUARE = np.array([[0, 0], [SIDE, 0], [SIDE, SIDE], [0, SIDE]], np.float32)


@pytest.fixture(scope="module", params=["photo", "scan"])
def boards(request):
    """Separate captures of a defective board, of the good one, and of another design; and the defects."""
    rng = np.random.default_rng(3)
    good, other = draw_design(SIDE, rng), draw_design(SIDE, rng)
    bad, defects = add_defects(good, 7, rng)
    take = (
        (lambda board: scan(board, rng))
        if request.param == "scan"
        else lambda board: photograph(board, PALETTES[0], rng)
    )
    return take(bad), Views(take(good)), take(other), defects


def differing(first, second):
    return cv2.absdiff(images.to_grey(first), images.to_grey(second)) > (30 if first.ndim == 3 else 160)


@settings(max_examples=12)
@given(st.floats(-180, 180), st.floats(0.6, 1.6), st.floats(-0.08, 0.08), st.integers(0, 99))
def test_any_turn_scale_shear_and_perspective_is_found(boards, degrees, zoom, shear, seed):
    image, reference, *_ = boards
    pose = geometry.rotation(degrees) @ geometry.scaling(zoom, zoom) @ geometry.shear(shear, -shear / 2)
    corners = SQUARE @ pose[:2, :2].T + np.random.default_rng(seed).uniform(-20, 20, (4, 2)) * zoom
    corners = (corners - corners.min(0)).astype(np.float32)
    size = np.ceil(corners.max(0)).astype(int).tolist()
    found = align(
        Views(cv2.warpPerspective(image, cv2.getPerspectiveTransform(SQUARE, corners), size)), reference, MIN_AGREEMENT
    )
    assert np.abs(cv2.perspectiveTransform(corners[None], found.homography) - SQUARE).max() < 4
    assert found.reference.shape[1::-1] == tuple(size) and found.unseen_share < 0.02


def test_a_warped_board_is_followed_but_its_defects_stay(boards):
    image, reference, _, defects = boards
    waves = 3 * np.sin(np.mgrid[:SIDE, :SIDE].transpose(1, 2, 0) / 110).astype(np.float32)
    bent = cv2.remap(image, waves, None, cv2.INTER_LINEAR | cv2.WARP_RELATIVE_MAP, borderMode=cv2.BORDER_REPLICATE)
    left = differing(bent, align(Views(bent), reference, MIN_AGREEMENT).reference)
    assert left.mean() < differing(bent, reference.pixels).mean() / 4
    assert all(left[y1:y2, x1:x2].sum() >= 8 for x1, y1, x2, y2 in defects.xyxy.astype(int))


def test_the_lost_field_is_measured_and_differs_nowhere(boards):
    image, reference, *_ = boards
    part = geometry.warp(image, geometry.translation(-128, 0), SIDE + 256, SIDE)
    found = align(Views(part), reference, MIN_AGREEMENT)
    assert (found.unseen_share, found.unmatched_share) == (pytest.approx(0.25, abs=0.01), pytest.approx(0.5, abs=0.01))
    assert np.array_equal(found.reference[:, 400:], part[:, 400:])


def test_uneven_light_and_a_grey_image_are_no_obstacle(boards):
    image, reference, *_ = boards
    dim = (images.to_grey(np.rot90(image).copy()) * np.linspace(0.35, 1, SIDE)).astype(np.uint8)
    assert align(Views(dim), reference, MIN_AGREEMENT).agreement > 0.95


@pytest.mark.parametrize("fault", ["another design", "blank", "mirrored", "blurred", "tiny"])
def test_what_cannot_be_compared_is_refused(boards, fault):
    image, reference, other, _ = boards
    wrong = {
        "another design": other,
        "blank": np.zeros_like(image),
        "mirrored": cv2.flip(image, 1),
        "blurred": cv2.GaussianBlur(image, (0, 0), 14),
        "tiny": image[:40, :40],
    }[fault]
    with pytest.raises(NotAligned):
        align(Views(wrong), reference, MIN_AGREEMENT)


def test_a_blank_reference_fits_nothing(boards):
    with pytest.raises(NotAligned):
        align(Views(boards[0]), Views(np.full((SIDE, SIDE), 200, np.uint8)), MIN_AGREEMENT)


def test_a_tall_picture_is_displaced_in_strips_as_it_would_be_whole(rng, monkeypatch):
    picture, shifts = rng.integers(0, 255, (300, 90), np.uint8), rng.uniform(-5, 5, (9, 3, 2)).astype(np.float32)
    whole = displaced(picture, shifts)
    monkeypatch.setattr("pcbcore.alignment.refining.STRIP_PX", 64)
    assert np.abs(displaced(picture, shifts).astype(int) - whole).max() <= 1
