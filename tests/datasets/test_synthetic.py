import cv2
import numpy as np
import pytest

from pcbcore.datasets.fetch import fetch
from pcbcore.datasets.labels import LABELS
from pcbcore.datasets.synthetic.defects import add_defects
from pcbcore.datasets.synthetic.design import draw_design


@pytest.fixture(scope="module")
def single_defects():
    """By label: the clean copper, the copper with one such defect, and its box."""
    found = {label: [] for label in LABELS}
    for seed in range(5):
        rng = np.random.default_rng(seed)
        clean = draw_design(320, rng)
        for _ in range(20):
            board, boxes = add_defects(clean, 1, rng)
            if len(boxes):
                found[LABELS[boxes.labels[0]]].append((clean, board.copper, boxes.xyxy[0].astype(int)))
    assert all(len(cases) >= 5 for cases in found.values())
    return found


def nets_touching(copper, changed):
    nets = cv2.connectedComponents(copper)[1]
    return len(set(nets[cv2.dilate(changed, np.ones((3, 3), np.uint8)) > 0]) - {0})


@pytest.mark.parametrize(
    ("label", "adds", "nets"),
    [
        ("open_circuit", False, 2),
        ("short", True, 2),
        ("mouse_bite", False, 1),
        ("spur", True, 1),
        ("spurious_copper", True, 0),
        ("pin_hole", False, 1),
        ("missing_hole", True, 1),
    ],
)
def test_a_defect_is_what_its_label_says(single_defects, label, adds, nets):
    """Added copper is held against the clean board's nets, and removed copper against those that remain."""
    for clean, copper, (x1, y1, x2, y2) in single_defects[label]:
        changed = copper ^ clean.copper
        assert changed[y1:y2, x1:x2].sum() == changed.sum() > 0
        assert (copper[changed > 0] == adds).all()
        assert nets_touching(clean.copper if adds else copper, changed) == nets
        assert bool((changed & clean.holes).any()) == (label == "missing_hole")


def test_a_pin_hole_is_enclosed_and_a_mouse_bite_is_not(single_defects):
    for label, enclosed in (("pin_hole", True), ("mouse_bite", False)):
        for clean, copper, _ in single_defects[label]:
            rim = cv2.dilate(copper ^ clean.copper, cv2.getStructuringElement(cv2.MORPH_CROSS, (3, 3))) > 0
            assert clean.copper[rim].all() == enclosed


def test_the_seed_decides_every_byte(params, tmp_path):
    source = params.datasets["synthetic"].source
    for name, seed in (("a", 0), ("b", 0), ("c", 1)):
        fetch(name, source.model_copy(update={"seed": seed}), tmp_path / name)
    assert (tmp_path / "a").read_bytes() == (tmp_path / "b").read_bytes() != (tmp_path / "c").read_bytes()


def test_there_are_colour_binarised_and_clean_boards_each_with_a_reference(data):
    records = data.dataset.records.values()
    pictures = [data.dataset.picture(record.image) for record in records]
    assert {picture.ndim for picture in pictures} == {2, 3}
    assert all(set(np.unique(picture)) == {0, 255} for picture in pictures if picture.ndim == 2)
    assert {len(record.boxes) > 0 for record in records} == {True, False}
    assert all(record.reference not in (None, record.image) for record in records)
