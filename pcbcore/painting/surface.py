"""What a picture of a board shows where: copper, gaps, and the pads and print that the solder mask does not tint."""

from typing import NamedTuple

import cv2
import numpy as np

from pcbcore import images
from pcbcore.boxes import Array

TINT_COSINE = 0.95  # between a pixel's colour and the board's, below which no solder mask covers it
GAIN = 0.75  # fits a covered colour's length into a byte
LOCAL_PX = 11  # the window that holds both sides of an edge
SPECK_PX = 16  # a smaller gap is the hatching of a pour


class Surface(NamedTuple):
    """`copper` and `bare` are masks of 0 and 1."""

    copper: Array
    bare: Array
    scanned: bool
    contrast: float  # between copper and gap, as the length of the difference in colour


def read_surface(image: Array) -> Surface:
    """A binarised scan has black copper. In a photo, copper is the lighter of the solder mask's two shades."""
    grey = images.to_grey(image)
    sparse = grey[::3, ::3]
    if np.mean((sparse < 32) | (sparse > 223)) > 0.9 and sparse.max() > 223:
        return Surface((grey < 128).astype(np.uint8), np.zeros_like(grey), True, 255)

    colours = images.to_rgb(image).astype(np.float32) + 4
    tint = np.median(colours[::8, ::8], (0, 1))
    shade = cv2.transform(colours, (tint / np.linalg.norm(tint))[None])
    lengths = np.sqrt(cv2.transform(colours * colours, np.ones((1, 3))))
    bare = cv2.morphologyEx((shade < TINT_COSINE * lengths).astype(np.uint8), cv2.MORPH_OPEN, np.ones((2, 2)))
    shade = cv2.medianBlur(cv2.convertScaleAbs(shade, alpha=GAIN), 3)

    covered = shade[bare == 0]
    level = cv2.threshold(covered, 0, 1, cv2.THRESH_OTSU)[0]
    if not 0 < np.count_nonzero(covered > level) < covered.size:
        return Surface(np.zeros_like(grey), bare, False, 0)
    contrast = covered[covered > level].mean() - covered[covered <= level].mean()
    # Near an edge the threshold is local: a thin trace is dimmer than a pour, and light is uneven.
    window, near_bare = np.ones((LOCAL_PX, LOCAL_PX)), cv2.dilate(bare, np.ones((5, 5)))
    high = cv2.dilate(shade * (1 - near_bare), window).astype(np.float32)
    low = cv2.erode(cv2.max(shade, near_bare * 255), window)
    gaps = (shade <= np.where(high - low > 0.4 * contrast, (high + low) / 2, level)).astype(np.uint8)
    _, parts, stats, _ = cv2.connectedComponentsWithStats(gaps, connectivity=4)
    return Surface(
        1 - gaps * (stats[:, cv2.CC_STAT_AREA] >= SPECK_PX).take(parts.astype(np.intp)), bare, False, contrast / GAIN
    )
