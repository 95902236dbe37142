"""From a rough homography to an exact one and a smooth local correction, by Lucas-Kanade on pooled cells."""

import math
from typing import NamedTuple

import cv2
import numpy as np

from pcbcore import images
from pcbcore.alignment.views import SHRINK, Views, resizing, structure
from pcbcore.boxes import Array
from pcbcore.geometry import scaling

CELL_PX = 8  # of the small picture
STIFFNESS_CELLS = 1.5  # the local correction is this smooth, so that it cannot bend around a defect and hide it
DAMPING = 0.02  # of the mean squared gradient; holds still what no edge pins down
COARSEST_PX, ROUNDS, SETTLED_PX = 40, 8, 0.05
MATCHING = 0.6  # the correlation at which a cell shows what the reference does
RIM_PX = 5  # of the small picture
STRIP_PX = 2048
INVERSE = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
RELATIVE = cv2.INTER_LINEAR | cv2.WARP_RELATIVE_MAP


class Fit(NamedTuple):
    homography: Array
    shifts: Array  # (rows, columns, 2) in the image's pixels, to add before the homography
    agreement: float  # the share of the reference's edges, where both overlap, that the image shows in their place


def pooled(plane: Array, cell_px: int) -> Array:
    cells = [max(round(side / cell_px), 1) for side in plane.shape[::-1]]
    return cv2.resize(plane, cells, interpolation=cv2.INTER_AREA)


class _Equations:
    """For each cell, `stiffness @ shift = pull` gives the shift that brings a picture onto `fixed`."""

    def __init__(self, fixed: Array, inside: Array, cell_px: int) -> None:
        self.fixed, self.cell_px = fixed, cell_px
        self.slopes = [cv2.Sobel(fixed, cv2.CV_32F, dx, 1 - dx, scale=1 / 8) * inside for dx in (1, 0)]
        x, y = self.slopes
        self.stiffness = [self._pooled(plane) for plane in (x * x, x * y, y * y)]

    def _pooled(self, plane: Array) -> Array:
        """In whole pixels, which is much faster. The cells then miss the far edges by up to half of one."""
        return cv2.resize(plane, None, fx=1 / self.cell_px, fy=1 / self.cell_px, interpolation=cv2.INTER_AREA)

    def pull(self, moved: Array) -> list[Array]:
        error = self.fixed - moved
        return [self._pooled(slope * error) for slope in self.slopes]


def _laid_over(image: Views, reference: Views, homography: Array) -> tuple[Array, Array]:
    """The small reference on the small image's grid, and a mask of where it reaches."""
    matrix = scaling(1 / SHRINK, 1 / SHRINK) @ homography @ scaling(SHRINK, SHRINK)
    (source, matrix), size = near_scale(reference.small, matrix), image.small.shape[::-1]
    moved = cv2.warpPerspective(source, matrix, size, flags=INVERSE, borderMode=cv2.BORDER_REPLICATE)
    inside = cv2.warpPerspective(np.ones_like(source), matrix, size, flags=cv2.WARP_INVERSE_MAP)
    return moved, cv2.erode(inside, np.ones((7, 7))).astype(np.float32)


def zoom_of(homography: Array) -> float:
    """The reference's pixels for one of the image's."""
    return math.sqrt(abs(np.linalg.det(homography[:2, :2] / homography[2, 2])))


def near_scale(source: Array, homography: Array) -> tuple[Array, Array]:
    """Shrink a much finer picture before it is warped, or it would alias; and the homography onto the result."""
    if (zoom := zoom_of(homography)) <= images.ALIASING_ZOOM:
        return source, homography
    shrunk = images.resize(source, 1 / zoom)
    return shrunk, resizing(source, shrunk) @ homography


def refine(image: Views, reference: Views, homography: Array) -> Array:
    """Coarse to fine."""
    levels = int(math.log2(max(min(image.small.shape) / COARSEST_PX, 1)))
    for level in range(max(min(levels, 2), levels - 2), -1, -1):
        fixed, (moving, inside) = image.small, _laid_over(image, reference, homography)
        for _ in range(level):
            fixed, moving, inside = map(cv2.pyrDown, (fixed, moving, inside))
        equations = _Equations(structure(fixed) if level else image.structure, inside, max(CELL_PX >> level, 2))
        step = SHRINK << level
        homography = (
            homography @ scaling(step, step) @ _descend(equations, structure(moving)) @ scaling(1 / step, 1 / step)
        )
    return homography


def _descend(equations: _Equations, moving: Array) -> Array:
    """Gauss-Newton over the homography's eight parameters."""
    (height, width), (rows, columns) = moving.shape, equations.stiffness[0].shape
    unit = max(width, height) / 2  # coordinates run from about -1 to 1, which keeps the equations well scaled
    to_pixels = np.array([[unit, 0, (width - 1) / 2], [0, unit, (height - 1) / 2], [0, 0, 1]])
    x, y = np.meshgrid(
        *(((np.arange(n) + 0.5) / n - 0.5) * side / unit for n, side in ((columns, width), (rows, height)))
    )
    x, y, one, zero = x.ravel(), y.ravel(), np.ones(x.size), np.zeros(x.size)
    along_x = np.stack([x, y, one, zero, zero, zero, -x * x, -x * y])
    along_y = np.stack([zero, zero, zero, x, y, one, -x * y, -y * y])
    xx, xy, yy = (plane.ravel() for plane in equations.stiffness)
    normal = (along_x * xx + along_y * xy) @ along_x.T + (along_x * xy + along_y * yy) @ along_y.T
    solve = np.linalg.inv(normal + np.eye(8) * (0.1 * DAMPING * normal.trace() / 8 + 1e-9))
    total = np.eye(3)
    for _ in range(ROUNDS):
        moved = cv2.warpPerspective(moving, total, (width, height), flags=INVERSE)
        pull_x, pull_y = equations.pull(moved)
        change = solve @ (along_x @ pull_x.ravel() + along_y @ pull_y.ravel())
        total = total @ to_pixels @ (np.eye(3) + np.append(change, 0).reshape(3, 3) / unit) @ np.linalg.inv(to_pixels)
        if np.abs(change).max() < SETTLED_PX:
            break
    return total


def settle(image: Views, reference: Views, homography: Array) -> Fit:
    """Add the local correction, and judge the result."""
    still = image.grey.shape == reference.grey.shape and np.array_equal(homography, np.eye(3))
    if still:
        moving, inside = reference.structure, np.ones_like(image.structure)
    else:
        laid_over, inside = _laid_over(image, reference, homography)
        moving = structure(laid_over)
    moved = moving
    equations = _Equations(image.structure, inside, CELL_PX)

    def spread(planes: list[Array]) -> list[Array]:
        return [cv2.GaussianBlur(plane, (0, 0), STIFFNESS_CELLS) for plane in planes]

    xx, xy, yy = spread(equations.stiffness)
    damping = DAMPING * float((xx + yy).mean()) + 1e-6
    xx, yy = xx + damping, yy + damping
    shifts, determinant = np.zeros((*xx.shape, 2), np.float32), (xx * yy - xy * xy)[..., None]
    for _ in range(2):
        pull_x, pull_y = spread(equations.pull(moved))
        shifts += np.dstack([yy * pull_x - xy * pull_y, xx * pull_y - xy * pull_x]) / determinant
        moved = displaced(moving, shifts)

    if not still:
        inside = without_rim(inside)
    theirs, ours = moved * inside, image.structure * inside
    both, their_power, our_power = (pooled(plane, 2 * CELL_PX) for plane in (theirs * ours, theirs**2, ours**2))
    matching = both > MATCHING * np.sqrt(their_power * our_power)
    return Fit(homography, shifts * SHRINK, float(their_power[matching].sum() / (their_power.sum() + 1e-6)))


def without_rim(plane: Array) -> Array:
    """At the frame's rim, a resampled reference shows edges from beyond it."""
    return cv2.copyMakeBorder(plane[RIM_PX:-RIM_PX, RIM_PX:-RIM_PX], *(RIM_PX,) * 4, cv2.BORDER_CONSTANT)


def displaced(picture: Array, shifts: Array) -> Array:
    """In strips, as a whole panel's field would take eight times the panel's memory."""
    if len(picture) <= STRIP_PX:
        return _remapped(picture, shifts)
    height, reach = len(picture), math.ceil(np.abs(shifts).max()) + 1
    rows, result = cv2.resize(shifts, (shifts.shape[1], height)), np.empty_like(picture)
    for top in range(0, height, STRIP_PX):
        start, end = max(top - reach, 0), min(top + STRIP_PX + reach, height)
        result[top : top + STRIP_PX] = _remapped(picture[start:end], rows[start:end])[top - start :][:STRIP_PX]
    return result


def _remapped(picture: Array, shifts: Array) -> Array:
    field = cv2.resize(shifts, picture.shape[1::-1])
    return cv2.remap(picture, field, None, RELATIVE, borderMode=cv2.BORDER_REPLICATE)
