"""Only where an image differs from its reference is the network needed: those windows are packed onto a few sheets."""

from typing import NamedTuple

import cv2
import numpy as np

from pcbcore import images
from pcbcore.boxes import Array, Boxes, area, clip, intersect
from pcbcore.inference.differences import CELL_PX, compare
from pcbcore.inference.tiling import plan_tiles
from pcbcore.models.spec import FirstPass

SHEET_PX, LEAST_SIDE_PX = 256, 64
MOST_AREAS = 1000  # packing and merging compare each with every other
GUTTER_PX = 4  # of padding between crops, so that a seam looks like an edge and not like an open


class Layout(NamedTuple):
    windows: Array  # (n, 4) in the image
    sheets: Array  # (n,) which sheet shows each
    corners: Array  # (n, 2) and where
    changed: Array  # the summed-area table of the cells that differ
    gain: Array

    @property
    def sheet_count(self) -> int:
        return int(self.sheets.max(initial=-1)) + 1

    def sheet(self, number: int, image: Array, reference: Array) -> list[Array]:
        """The reference takes the image's light. Or a plain window, framed by padding, would look like a patch."""
        ours, theirs = np.full((2, SHEET_PX, SHEET_PX, *image.shape[2:]), images.PADDING, np.uint8)
        shown = self.sheets == number
        for (x1, y1, x2, y2), (left, top) in zip(self.windows[shown], self.corners[shown], strict=True):
            place = np.s_[top : top + y2 - y1, left : left + x2 - x1]
            gain = self.gain[y1 // CELL_PX : y2 // CELL_PX, x1 // CELL_PX : x2 // CELL_PX]
            ours[place] = image[y1:y2, x1:x2]
            theirs[place] = cv2.multiply(reference[y1:y2, x1:x2], cv2.resize(gain, (x2 - x1, y2 - y1)), dtype=cv2.CV_8U)
        return [ours, theirs]

    def in_windows(self, number: int, calls: Boxes) -> dict[int, Boxes]:
        """A sheet's calls in the image's pixels, by the window that holds their centre.

        A call on no differing cell is dropped: it lies in a window's rim, where the network sees too little.
        """
        indices = np.flatnonzero(self.sheets == number)
        windows = self.windows[indices, None]
        moved = calls.xyxy + np.tile(windows[..., :2] - self.corners[indices, None], 2)
        centres = (moved[..., :2] + moved[..., 2:]) / 2
        inside = ((centres > windows[..., :2]) & (centres < windows[..., 2:])).all(2)
        owners, rows = np.nonzero(inside)
        calls = calls[rows].at(intersect(moved[owners, rows], windows[owners, 0]))
        (x1, y1), (x2, y2) = calls.xyxy.T[:2].astype(int) // CELL_PX, np.ceil(calls.xyxy.T[2:] / CELL_PX).astype(int)
        changed = self.changed[y2, x2] + self.changed[y1, x1] > self.changed[y1, x2] + self.changed[y2, x1]
        return {index: calls[changed & (owners == owner)] for owner, index in enumerate(indices.tolist())}


def where_to_look(image: Array, reference: Array, settings: FirstPass, overlap_px: int) -> Layout | None:
    """For two pictures in register. None if so much differs that the whole image is less work."""
    height, width = image.shape[:2]
    if min(width, height) < LEAST_SIDE_PX:
        return None
    reach = 2 * (settings.context_px // CELL_PX) + 1
    changed, gain = compare(image, reference, settings.threshold)
    cells = cv2.dilate(changed, np.ones((reach, reach), np.uint8))
    stats = cv2.connectedComponentsWithStats(cells)[2][1:].astype(np.int64)
    areas = clip(np.hstack([stats[:, :2], stats[:, :2] + stats[:, 2:4]]) * CELL_PX, width, height)
    if len(areas) > MOST_AREAS or area(areas).sum() >= width * height:
        return None
    tiles = [
        tile + (x1, y1, x1, y1)
        for x1, y1, x2, y2 in areas
        for tile in plan_tiles(x2 - x1, y2 - y1, SHEET_PX, overlap_px)
    ]
    windows = np.array(tiles, np.int64).reshape(-1, 4)
    layout = Layout(windows, *pack(windows[:, 2:] - windows[:, :2]), cv2.integral(np.minimum(changed, 1)), gain)
    return layout if layout.sheet_count * SHEET_PX**2 < width * height else None


def pack(sizes: Array) -> tuple[Array, Array]:
    """The sheet and corner of each: tallest first, into the first shelf that has room."""
    shelves: list[list[int]] = []  # the sheet, the left of its free part, and its top
    filled: list[int] = []  # each sheet's height
    places = np.zeros((len(sizes), 3), np.int64)
    for index in np.argsort(-sizes[:, 1], kind="stable"):
        width, height = sizes[index].tolist()
        shelf = next((shelf for shelf in shelves if shelf[1] + width <= SHEET_PX), None)
        if shelf is None:
            sheet = next((number for number, top in enumerate(filled) if top + height <= SHEET_PX), len(filled))
            filled += [0] * (sheet == len(filled))
            shelves.append(shelf := [sheet, 0, filled[sheet]])
            filled[sheet] += height + GUTTER_PX
        places[index] = shelf
        shelf[1] += width + GUTTER_PX
    return places[:, 0], places[:, 1:]
