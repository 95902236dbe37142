"""The cells in which an image differs from its reference by more than light, noise and soft edges explain."""

from typing import NamedTuple

import cv2
import numpy as np

from pcbcore.boxes import Array

CELL_PX = 8
EDGE_SHARE = 0.2  # of an edge's contrast, which blur and misregistration may change
BLOCK_PX, USUAL = 128, 0.7  # noise is the change in a usual block, so that glare on a few cannot hide a faint defect
MOST_NOISE = 10  # grey levels; or changes in every block would pass for noise
AROUND = np.ones((3, 3), np.uint8)


class Differences(NamedTuple):
    cells: Array  # a mask
    gain: Array  # for each cell, from the reference's light to the image's


def compare(image: Array, reference: Array, threshold: float) -> Differences:
    """Two pictures in register, at half size, which quietens noise."""
    ours, theirs = _half(image), _half(reference)
    gain = _gain(ours, theirs)
    theirs = cv2.multiply(theirs, cv2.resize(gain, ours.shape[1::-1]), dtype=cv2.CV_8U)
    change, contrast = cv2.absdiff(ours, theirs), cv2.morphologyEx(theirs, cv2.MORPH_GRADIENT, AROUND)
    explained = cv2.convertScaleAbs(contrast, alpha=threshold * EDGE_SHARE, beta=threshold * _noise(change))
    cells = _quartered(cv2.compare(change, explained, cv2.CMP_GT))
    return Differences(cells if cells.ndim == 2 else cells.max(2), cv2.resize(gain, cells.shape[1::-1]))


def _half(picture: Array) -> Array:
    """Grown to whole cells."""
    half = cv2.pyrDown(picture)
    below, right = (-side % (CELL_PX // 2) for side in half.shape[:2])
    return cv2.copyMakeBorder(half, 0, below, 0, right, cv2.BORDER_REPLICATE) if below or right else half


def _quartered(plane: Array) -> Array:
    """Means of four by four pixels. OpenCV is much faster at halving twice."""
    for _ in range(2):
        plane = cv2.resize(plane, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    return plane


def _gain(ours: Array, theirs: Array) -> Array:
    """The ratio of their light, as a median over 160 pixels, so that no defect can change it."""
    our_light, their_light = (_quartered(_quartered(half)) + np.float32(8) for half in (ours, theirs))
    return cv2.medianBlur(our_light / their_light, 5)


def _noise(change: Array) -> float:
    """In grey levels."""
    blocks = [max(2 * side // BLOCK_PX, 1) for side in change.shape[1::-1]]
    means = np.sort(cv2.resize(_quartered(change).astype(np.float32), blocks, interpolation=cv2.INTER_AREA), None)
    return min(1.5 * float(means[int(USUAL * (len(means) - 1))]) + 1, MOST_NOISE)
