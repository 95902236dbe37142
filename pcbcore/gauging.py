"""How sharp a picture is, how wide its traces are, and the scale at which they are as wide as a model expects."""

import math
from itertools import product
from typing import NamedTuple

import cv2
import numpy as np

from pcbcore.boxes import Array

SHARP, CRISP = 0.4, 0.6  # a picture's edge power over its half's; blur takes that down to a quarter
STEP = 2**0.5
STABLE = 1.45
CENTRE_PX = 4096
WINDOW_PX, WINDOWS = 512, 3  # up to 3 by 3 windows are measured, so a panel takes no longer than a board
NARROW_SHARE = 0.3  # the quantile of all lines' and gaps' widths that stands for the traces
LONG_EDGE_PX, LEAST_LINE_PX, WIDEST_PX = 40, 400, 128
LEAST_SIDE_PX = 640


class Gauge(NamedTuple):
    spare: int  # how many of the picture's pixels, along a side, hold one of detail
    trace_px: float | None  # None if it has too few traces
    side_px: int

    def scale(self, usual: float, trace_px: tuple[float, float]) -> float:
        """`usual`, unless the traces are then outside the range `trace_px`. It moves in steps of the root of two.

        Wide copper may have small defects, so detail shrinks by one step at most, and a close-up not at all.
        Grain passes for thin traces, so it takes clearly thin ones to enlarge a picture.
        """
        if self.trace_px is None:
            wanted = min(round(math.log(1 / (self.spare * usual), STEP)), 0)
        elif trace_px[0] / STEP <= self.trace_px * usual <= trace_px[1]:
            return usual
        else:
            wanted = round(math.log(math.sqrt(trace_px[0] * trace_px[1]) / (self.trace_px * usual), STEP))
        least = math.ceil(math.log(max(1 / (STEP * self.spare), LEAST_SIDE_PX / self.side_px) / usual, STEP) - 0.3)
        return usual * 2 ** (max(wanted, min(least, 0)) / 2)


def gauge(grey: Array) -> Gauge:
    """The finest lines may be grain. They count if the picture is crisp, or if they keep their width at half size."""
    top, left = (max(side - CENTRE_PX, 0) // 2 for side in grey.shape)
    levels = [grey[top : top + CENTRE_PX, left : left + CENTRE_PX]]
    while len(levels) < 2 or max(levels[-1].shape) >= WINDOW_PX:
        levels.append(cv2.pyrDown(levels[-1]))
    powers = np.array([cv2.mean(edge_power(level))[0] for level in levels]) + 1e-6
    ratios = powers[:-1] / powers[1:]
    first = int(np.argmax(np.append(ratios[:-1] >= SHARP, True)))
    width = _narrow_width(levels[first])
    for level in range(first, len(ratios)):
        coarser = None if width and ratios[level] >= CRISP else _narrow_width(levels[level + 1])
        if width and (ratios[level] >= CRISP or (coarser and 2 * coarser < STABLE * width)):
            return Gauge(2**first, width * 2**level, max(grey.shape))
        width = coarser
    return Gauge(2**first, None, max(grey.shape))


def _narrow_width(grey: Array) -> float | None:
    widths = np.concatenate([_widths(window) for window in _windows(grey)])
    return float(np.quantile(widths, NARROW_SHARE)) if len(widths) >= LEAST_LINE_PX else None


def edge_power(grey: Array) -> Array:
    """The squared slope, in half grey levels a pixel."""
    dx, dy = (cv2.convertScaleAbs(cv2.Sobel(grey, cv2.CV_16S, order, 1 - order), alpha=0.25) for order in (1, 0))
    return cv2.add(cv2.multiply(dx, dx, dtype=cv2.CV_16U), cv2.multiply(dy, dy, dtype=cv2.CV_16U))


def _windows(grey: Array) -> list[Array]:
    starts = []
    for side in grey.shape:
        count = min(WINDOWS, math.ceil(side / WINDOW_PX))
        middles = (np.arange(count) + 0.5) / count * side
        starts.append((middles - WINDOW_PX / 2).clip(0, max(side - WINDOW_PX, 0)).astype(int))
    return [grey[top : top + WINDOW_PX, left : left + WINDOW_PX] for top, left in product(*starts)]


def _widths(grey: Array) -> Array:
    """One for each pixel along the middle between two long edges. Hatching and print have only short ones."""
    smooth = cv2.GaussianBlur(np.sqrt(grey + np.float32(16)), (0, 0), 1.2)  # the root evens out dark and bright edges
    dx, dy = (cv2.Sobel(smooth, cv2.CV_32F, order, 1 - order, scale=64).astype(np.int16) for order in (1, 0))
    slopes = np.hypot(dx[::3, ::3], dy[::3, ::3])
    strong = max(float(np.quantile(slopes, 0.9)), 0.15 * float(slopes.max()), 40)
    edges = cv2.Canny(dx, dy, 0.3 * strong, 0.6 * strong, L2gradient=True)
    _, parts, stats, _ = cv2.connectedComponentsWithStats(edges)
    free = stats[:, 2:4].max(1) < LONG_EDGE_PX
    free[0] = True
    room = cv2.distanceTransform(free.astype(np.uint8)[parts], cv2.DIST_L2, 5)
    middle = (room >= cv2.dilate(room, np.ones((3, 3))) - 0.2) & (room > 1.2) & (room < WIDEST_PX / 2)
    return 2 * room[middle] + 0.5
