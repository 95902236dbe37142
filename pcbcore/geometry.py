"""Affine maps as 3x3 matrices over box coordinates."""

import math

import cv2
import numpy as np

from pcbcore.boxes import Array, transform
from pcbcore.images import PADDING


def translation(x: float, y: float) -> Array:
    return np.array([[1, 0, x], [0, 1, y], [0, 0, 1.0]])


def scaling(x: float, y: float) -> Array:
    return np.array([[x, 0, 0], [0, y, 0], [0, 0, 1.0]])


def shear(x: float, y: float) -> Array:
    return np.array([[1, x, 0], [y, 1, 0], [0, 0, 1.0]])


def rotation(degrees: float) -> Array:
    """Counterclockwise on screen."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return np.array([[cos, sin, 0], [-sin, cos, 0], [0, 0, 1.0]])


def symmetry(index: int, width: int, height: int) -> tuple[Array, int, int]:
    """One of the eight flips and transposes of a window, and the window's size after it."""
    flip_x, flip_y = index & 1, index >> 1 & 1
    matrix = np.array([[1 - 2 * flip_x, 0, width * flip_x], [0, 1 - 2 * flip_y, height * flip_y], [0, 0, 1.0]])
    return (matrix[[1, 0, 2]], height, width) if index & 4 else (matrix, width, height)


def on_grown_canvas(matrix: Array, width: int, height: int) -> tuple[Array, int, int]:
    """`matrix`, moved onto the smallest canvas that holds the whole image, and that canvas's size."""
    x1, y1, x2, y2 = transform(np.array([[0, 0, width, height]]), matrix)[0].round(6)
    return translation(-x1, -y1) @ matrix, math.ceil(x2 - x1), math.ceil(y2 - y1)


def warp(image: Array, matrix: Array, width: int, height: int) -> Array:
    return cv2.warpAffine(image, _centred(matrix), (width, height), borderValue=(PADDING,) * 3)


def paste(patch: Array, matrix: Array, canvas: Array) -> None:
    """Warp `patch` onto `canvas`, which keeps its other pixels."""
    cv2.warpAffine(patch, _centred(matrix), canvas.shape[1::-1], canvas, borderMode=cv2.BORDER_TRANSPARENT)


def _centred(matrix: Array) -> Array:
    """OpenCV puts a pixel's centre, not its corner, at whole numbers."""
    centred = matrix[:2].copy()
    centred[:, 2] += (centred[:, 0] + centred[:, 1] - 1) / 2
    return centred
