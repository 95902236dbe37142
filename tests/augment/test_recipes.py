import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pcbcore import geometry
from pcbcore.augment.recipes import crop, scene, shifted
from pcbcore.augment.render import finish, repaired
from pcbcore.augment.samples import Sample, read_samples, write_samples
from pcbcore.boxes import Boxes, transform
from pcbcore.datasets.store import Record
from pcbcore.settings.data import Shift

WIDTH, HEIGHT = 301, 200
BOXES = st.builds(
    lambda x, y, w, h: (x, y, x + w, y + h),
    st.integers(0, 260),
    st.integers(0, 160),
    st.integers(10, 40),
    st.integers(10, 40),
)


def board_with(box):
    image = np.zeros((HEIGHT, WIDTH), np.uint8)
    image[box[1] : box[3], box[0] : box[2]] = 255
    return image, Record("a.png", "a", WIDTH, HEIGHT, Boxes.of([box], [0]), "", None, None)


def bright_box(image, sample):
    plain = sample._replace(blur_sigma=0, gain=1, bias=0)
    x, y, width, height = cv2.boundingRect(
        (finish(geometry.warp(image, sample.matrix, sample.width, sample.height), plain) > 140).astype(np.uint8)
    )
    return np.array([x, y, x + width, y + height])


@given(BOXES, st.integers(0, 7))
def test_flips_move_pixels_and_boxes_exactly(box, index):
    image, record = board_with(box)
    sample = Sample.plain(record).moved(*geometry.symmetry(index, WIDTH, HEIGHT))
    assert np.array_equal(sample.boxes(record.boxes).xyxy[0], bright_box(image, sample))
    assert set(np.unique(geometry.warp(image, sample.matrix, sample.width, sample.height))) == {0, 255}


@given(BOXES, st.floats(0, 0.2), st.floats(0, 180), st.integers(0, 99))
def test_a_shifted_image_keeps_every_defect_in_its_box(box, shear, degrees, seed):
    image, record = board_with(box)
    sample = shifted(Sample.plain(record), Shift(shear=shear, rotation_deg=degrees), seed)
    assert sample.boxes(record.boxes).xyxy[0] == pytest.approx(transform(record.boxes.xyxy, sample.matrix)[0], abs=1e-4)
    assert sample.boxes(record.boxes).xyxy[0] == pytest.approx(bright_box(image, sample), abs=2)


def test_a_viewpoint_is_the_shear_or_the_rotation_in_full():
    plain = Sample.plain(board_with((0, 0, 9, 9))[1])
    maps = {
        (round(s.xx, 3), round(s.xy, 3), round(s.yx, 3))
        for seed in range(60)
        for s in [shifted(plain, Shift(shear=0.06, rotation_deg=10), seed)]
    }
    assert maps == {(1, x, y) for x in (0.06, -0.06) for y in (0.06, -0.06)} | {
        (0.985, 0.174, -0.174),
        (0.985, -0.174, 0.174),
    }


@given(BOXES, st.integers(0, 99))
def test_a_cgn_crop_shows_its_defect(params, box, seed):
    image, record = board_with(box)
    sample = crop(
        record, params.augment.recipes["cgn"].model_copy(update={"size_px": 64}), 0.5, np.random.default_rng(seed)
    )
    assert (sample.width, sample.height) == (128, 128)
    assert sample.boxes(record.boxes).xyxy[0] == pytest.approx(bright_box(image, sample), abs=2)


def test_dse_gives_three_copies_in_four_tiles_that_cover_them(params, rng):
    image, record = board_with((20, 30, 50, 60))
    samples = list(scene(record, params.augment.recipes["dse"], rng))
    tiles = [geometry.warp(image, sample.matrix, sample.width, sample.height) for sample in samples]
    assert len(samples) == 12
    assert np.array_equal(np.block([tiles[:2], tiles[2:4]]), image)
    assert (samples[4].xx, samples[4].yy) == (1, 1) and 0 < abs(samples[4].xy) <= 0.06
    assert samples[8].xy == -samples[8].yx and 0 < abs(samples[8].xy) <= np.sin(np.radians(10))
    assert {sample.blur_sigma > 0 for sample in samples} == {True, False}


def test_tiles_and_dse_differ_in_blur_alone(data):
    tiles, dse = ([sample for sample in data.samples if sample.recipe == recipe] for recipe in ("tiles", "dse"))
    assert [sample._replace(name="", recipe="", blur_sigma=0) for sample in dse] == [
        sample._replace(name="", recipe="") for sample in tiles
    ]


def test_samples_survive_their_file(data, tmp_path):
    samples = [*data.samples, data.samples[0]._replace(name='기판 "1", é', image="NA", board="01")]
    write_samples(samples, tmp_path / "samples.csv")
    assert read_samples(tmp_path / "samples.csv") == samples


def test_a_repaired_image_has_the_reference_in_its_boxes_only():
    image, reference = np.zeros((9, 9), np.uint8), np.ones((9, 9), np.uint8)
    result = repaired(image, reference, np.array([[-3, 1.5, 2, 3.2]]))
    assert result[1:4, :2].sum() == result.sum() == 6
