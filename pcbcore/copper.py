"""Copper as a mask of 0 and 1: what each kind of defect does to it, and measuring across it."""

import cv2
import numpy as np

from pcbcore.boxes import Array

ADDS_COPPER = {"short", "spur", "spurious_copper", "missing_hole"}
# The change in the number of (pieces of copper, enclosed or separate gaps). None is any change.
TOPOLOGY = {
    "open_circuit": (1, None),
    "short": (-1, None),
    "mouse_bite": (0, 0),
    "spur": (0, 0),
    "spurious_copper": (1, 0),
    "pin_hole": (0, 1),
    "missing_hole": (0, -1),
}


def topology(copper: Array) -> Array:
    return np.array(
        [cv2.connectedComponents(copper, connectivity=8)[0], cv2.connectedComponents(1 - copper, connectivity=4)[0]]
    )


def is_defect(label: str, change: Array) -> bool:
    """Whether a change of `topology` is what the label says."""
    return all(wanted in (None, found) for wanted, found in zip(TOPOLOGY[label], change, strict=True))


def points(mask: Array, border: int = 12) -> Array:
    """The (x, y) of set pixels away from the frame's edge."""
    found = cv2.findNonZero(mask[border:-border, border:-border].astype(np.uint8))
    return np.empty((0, 2), int) if found is None else found.reshape(-1, 2) + border


def uphill(field: Array, point: Array) -> Array:
    """The unit vector along which `field` rises fastest at a point."""
    x, y = point
    slope = np.array([field[y, x + 1] - field[y, x - 1], field[y + 1, x] - field[y - 1, x]])
    return slope / (np.linalg.norm(slope) + 1e-9)


def span(copper: Array, point: Array, direction: Array, until: bool, reach: int) -> int:
    """How far it is from an edge to the next copper, or with `until` false to the next gap; `reach` if further."""
    ray = np.rint(point + np.arange(2, reach)[:, None] * direction).astype(int)
    xs, ys = ray.clip(0, np.array(copper.shape[::-1]) - 1).T
    ends = np.flatnonzero(copper[ys, xs] == until)
    return int(ends[0]) + 2 if len(ends) else reach
