"""A reference from photos of boards that may each have defects: their median, in register."""

from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np

from pcbcore import images
from pcbcore.alignment.align import NotAligned, align
from pcbcore.alignment.views import Views
from pcbcore.boxes import Array
from pcbcore.errors import PcbError

LEAST_PHOTOS = 3
MAX_PIXELS = 600_000_000  # of all the photos together, which are held in memory
LIGHT_CELL_PX, LIGHT_CELLS = 8, 15
STRIP_PIXELS = 1 << 20


def golden(paths: Sequence[Path], min_agreement: float) -> Array:
    """In the first photo's frame, cut to the rectangle that at least three photos show."""
    if len(paths) < LEAST_PHOTOS:
        raise PcbError(f"a golden reference needs {LEAST_PHOTOS} or more photos, to outvote each one's defects")
    if images.pixel_count(paths[0]) * len(paths) > MAX_PIXELS:
        raise PcbError(f"together these photos are above the limit of {MAX_PIXELS // 10**6} million pixels; give fewer")
    first = images.load(paths[0]).pixels
    layers, shown, seen = [first], [np.ones(first.shape[:2], bool)], {hash(first.tobytes()): paths[0]}
    frame = Views(first)
    for path in paths[1:]:
        photo = images.load(path).pixels
        if (twin := seen.setdefault(hash(photo.tobytes()), path)) != path:
            raise PcbError(f"{path} is a copy of {twin}, and would vote twice for its defects")
        photo = images.to_grey(photo) if first.ndim == 2 else images.to_rgb(photo)
        try:
            fit = align(frame, Views(photo), min_agreement)
        except NotAligned as error:
            raise PcbError(
                f"{path} cannot be aligned with {paths[0]}: one is blank, blurred or another design"
            ) from error
        reach = cv2.warpPerspective(
            np.ones(photo.shape[:2], np.uint8), fit.homography, first.shape[1::-1], flags=cv2.WARP_INVERSE_MAP
        )
        shown.append(cv2.erode(reach, np.ones((5, 5))) > 0)
        layers.append(_lit_like(fit.reference, first))
    window = _inner_rectangle(np.stack(shown).sum(0, np.uint16) >= LEAST_PHOTOS)
    return _median([layer[window] for layer in layers], [mask[window] for mask in shown])


def _lit_like(photo: Array, model: Array) -> Array:
    """Else a defect would leave a ghost, as the median there falls on a brighter or darker photo.

    The ratio of the two is smoothed by a median over far more than a defect's area.
    """
    ours, theirs = (images.resize(each, 1 / LIGHT_CELL_PX) + np.float32(2) for each in (photo, model))
    ratio = cv2.medianBlur(cv2.convertScaleAbs(theirs / ours, alpha=100), LIGHT_CELLS)
    return cv2.multiply(photo, cv2.resize(ratio, photo.shape[1::-1]), scale=0.01)


def _inner_rectangle(covered: Array) -> tuple[slice, slice]:
    """Trim whichever side is the least covered, until all that is left is."""
    top, left, (bottom, right) = 0, 0, covered.shape
    while (bottom - top) * (right - left) >= covered.size / 4:
        inner = covered[top:bottom, left:right]
        shares = [side.mean() for side in (inner[0], inner[-1], inner[:, 0], inner[:, -1])]
        if min(shares) == 1:
            return np.s_[top:bottom, left:right]
        worst = shares.index(min(shares))
        top, bottom, left, right = top + (worst == 0), bottom - (worst == 1), left + (worst == 2), right - (worst == 3)
    raise PcbError(f"less than a quarter of the first photo is shown by {LEAST_PHOTOS} of them")


def _median(layers: list[Array], shown: list[Array]) -> Array:
    """Of the photos that show each pixel: the others are made white, and so sort last."""
    result, rows = np.empty_like(layers[0]), max(STRIP_PIXELS // layers[0].shape[1], 1)
    for top in range(0, len(result), rows):
        masks = np.stack([mask[top : top + rows] for mask in shown])
        masks = masks[..., None] if result.ndim == 3 else masks
        values = [np.where(mask, layer[top : top + rows], 255) for layer, mask in zip(layers, masks, strict=True)]
        for end in range(len(values) - 1, 0, -1):  # whole planes at a time: numpy sorts short rows slowly
            for low in range(end):
                values[low], values[low + 1] = cv2.min(*values[low : low + 2]), cv2.max(*values[low : low + 2])
        count = masks.sum(0, dtype=np.intp)[None]
        lower, upper = (np.take_along_axis(np.stack(values), index, 0)[0] for index in ((count - 1) // 2, count // 2))
        result[top : top + rows] = cv2.addWeighted(lower, 0.5, upper, 0.5, 0)
    return result
