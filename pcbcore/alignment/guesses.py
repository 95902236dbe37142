"""Rough homographies, cheapest first. None is trusted: each is refined and judged."""

import math
from collections.abc import Iterator

import cv2
import numpy as np

from pcbcore import images
from pcbcore.alignment.views import SHRINK, Features, Views, resizing, structure
from pcbcore.boxes import Array
from pcbcore.geometry import rotation, scaling, translation

DISTINCT = 0.85  # the most that a match's distance may be of the runner-up's
SWEEP_PX, SWEEP_STEP_DEG, SWEEP_KEPT = 96, 5, 6


def guesses(image: Views, reference: Views) -> Iterator[Array]:
    yield resizing(image.grey, reference.grey)
    tolerance = 0.006 * max(reference.width, reference.height)
    yield from _from_features(image.corners, reference.corners, cv2.NORM_HAMMING, tolerance)
    yield from _from_features(image.blobs, reference.blobs, cv2.NORM_L2, tolerance)
    yield from _from_turning(image, reference)


def matched(ours: Features, theirs: Features, norm: int) -> tuple[Array, Array]:
    """The points of each that have one distinct match."""
    pairs = []
    if ours.descriptors is not None and theirs.descriptors is not None and len(theirs.points) >= 2:
        nearest = cv2.BFMatcher(norm).knnMatch(ours.descriptors, theirs.descriptors, 2)
        pairs = [(best.queryIdx, best.trainIdx) for best, other in nearest if best.distance < DISTINCT * other.distance]
    rows, columns = np.array(pairs, int).reshape(-1, 2).T
    return ours.points[rows], theirs.points[columns]


def _from_features(ours: Features, theirs: Features, norm: int, tolerance_px: float) -> Iterator[Array]:
    """An affine map needs the fewest matches; a homography is for a steep view."""
    source, target = matched(ours, theirs, norm)
    if len(source) < 6:
        return
    affine, _ = cv2.estimateAffine2D(source, target, ransacReprojThreshold=tolerance_px)
    if affine is not None:
        yield np.vstack([affine, (0, 0, 1)])
    homography, _ = cv2.findHomography(source, target, cv2.USAC_MAGSAC, tolerance_px)
    if homography is not None:
        yield homography


def _from_turning(image: Views, reference: Views) -> Iterator[Array]:
    """For boards without distinct spots, such as bare parallel traces: try every angle, and correlate."""
    share = min(1, SWEEP_PX / max(image.small.shape))
    thumb = images.resize(image.small, share)
    fixed, to_thumb = structure(thumb), resizing(image.small, thumb) @ scaling(1 / SHRINK, 1 / SHRINK)
    height, width = thumb.shape
    margin = min(width, height) // 4
    padded = cv2.copyMakeBorder(fixed, *(margin,) * 4, cv2.BORDER_CONSTANT)
    found = []
    for zoom in {1, round(math.sqrt(image.grey.size / reference.grey.size), 1) or 1}:
        other = images.resize(reference.small, share * zoom)
        moving, back = structure(other), scaling(SHRINK, SHRINK) @ resizing(other, reference.small)
        middle = translation(*(np.array(other.shape[::-1]) - 1) / 2)
        for degrees in range(0, 360, SWEEP_STEP_DEG):
            turn = middle @ rotation(degrees) @ translation((1 - width) / 2, (1 - height) / 2)
            turned = cv2.warpAffine(moving, turn[:2], (width, height), flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP)
            _, peak, _, (x, y) = cv2.minMaxLoc(cv2.matchTemplate(padded, turned, cv2.TM_CCORR))
            found.append((peak, back @ turn @ translation(margin - x, margin - y) @ to_thumb))
    yield from (matrix for _, matrix in sorted(found, key=lambda pair: -pair[0])[:SWEEP_KEPT])
