"""The small pictures that the page holds: each board, and each defect beside the same spot on the reference."""

import base64

import cv2
import numpy as np

from pcbcore import images
from pcbcore.boxes import Array
from pcbcore.inspection.inspector import Reference, Sight
from pcbcore.inspection.results import Defect, Result

BOARD_PX, PASSED_PX, SPOT_PX = 720, 360, 112
LEAST_FIELD_PX, CONTEXT = 56, 1.8  # a spot shows this much at the model's scale, and this many times its box
JPEG_QUALITY = 70


def as_text(picture: Array) -> str:
    return base64.b64encode(images.encode(picture, ".jpg", [cv2.IMWRITE_JPEG_QUALITY, JPEG_QUALITY])).decode()


def thumbnail(picture: Array, side_px: int = BOARD_PX) -> str:
    while max(picture.shape) >= 2 * side_px:  # halving is much quicker than any other factor
        picture = images.resize(picture[: len(picture) // 2 * 2 or 1, : picture.shape[1] // 2 * 2 or 1], 0.5)
    size = images.scaled(picture.shape[1], picture.shape[0], min(1, side_px / max(picture.shape)))
    return as_text(cv2.resize(picture, size))


def pictures_of(result: Result, sight: Sight | None, reference: Reference | None) -> list[str]:
    """The board, then a spot for each defect."""
    if sight is None:
        return []
    board = thumbnail(sight.seen.pixels, PASSED_PX if result.verdict == "pass" else BOARD_PX)
    return [board, *(as_text(_spot(defect, sight, reference)) for defect in result.defects)]


def field_px(defect: Defect, scale: float) -> float:
    """The side of the square around a defect that its spot shows, in the image's own pixels."""
    return max(LEAST_FIELD_PX / scale, CONTEXT * max(defect.x2 - defect.x1, defect.y2 - defect.y1))


def _spot(defect: Defect, sight: Sight, reference: Reference | None) -> Array:
    scale = sight.seen.pixels.shape[1] / sight.seen.width
    step = field_px(defect, scale) * scale / SPOT_PX
    x, y = np.array([defect.x1 + defect.x2, defect.y1 + defect.y2]) * scale / 2 - step * (SPOT_PX - 1) / 2 - 0.5
    window = np.array([[step, 0, x], [0, step, y], [0, 0, 1]])
    views = [(sight.seen.pixels, window)]
    if reference is not None and sight.homography is not None:
        views.append((reference.seen.pixels, sight.homography @ window))
    flags, border = cv2.INTER_CUBIC | cv2.WARP_INVERSE_MAP, (images.PADDING,) * 3
    return np.hstack(
        [
            images.to_rgb(cv2.warpPerspective(pixels, matrix, (SPOT_PX, SPOT_PX), flags=flags, borderValue=border))
            for pixels, matrix in views
        ]
    )
