"""Captures of a generated board. No two are alike: each has its own offset, focus, light and noise."""

from typing import NamedTuple

import cv2
import numpy as np

from pcbcore.boxes import Array
from pcbcore.datasets.synthetic.design import Board

Colour = tuple[int, int, int]


class Palette(NamedTuple):
    laminate: Colour
    covered: Colour  # copper under the solder mask
    bare: Colour
    hole: Colour


PALETTES = (
    Palette((12, 72, 36), (38, 134, 66), (196, 198, 192), (14, 16, 14)),  # green, tinned
    Palette((16, 84, 48), (52, 146, 80), (214, 182, 104), (18, 16, 12)),  # green, gold
    Palette((16, 44, 112), (48, 104, 190), (198, 200, 204), (10, 12, 18)),  # blue
    Palette((116, 20, 24), (198, 66, 54), (204, 202, 196), (20, 10, 10)),  # red
    Palette((92, 80, 44), (204, 132, 84), (216, 148, 98), (22, 18, 14)),  # no solder mask
)


def photograph(board: Board, palette: Palette, rng: np.random.Generator) -> Array:
    materials = np.where(board.holes, 3, board.copper * (1 + board.exposed)).astype(np.uint8)
    image = _through_lens(np.array(palette, np.float32).take(materials, axis=0), rng)
    light = rng.uniform(0.9, 1.1) + 0.05 * _field(len(image), 3, rng) + 0.02 * _field(len(image), len(image) // 2, rng)
    return (image * light[..., None]).clip(0, 255).astype(np.uint8)


def scan(board: Board, rng: np.random.Generator) -> Array:
    """Binarised with black copper and slightly ragged edges, as line scanners deliver it."""
    copper = _through_lens(board.copper.astype(np.float32), rng)
    threshold = rng.uniform(0.44, 0.56) + 0.07 * _field(len(copper), len(copper) // 3, rng)
    return np.where(copper > threshold, np.uint8(0), np.uint8(255))


def _through_lens(image: Array, rng: np.random.Generator) -> Array:
    dx, dy = rng.uniform(-0.7, 0.7, 2)
    moved = cv2.warpAffine(
        image, np.array([[1, 0, dx], [0, 1, dy]]), image.shape[1::-1], borderMode=cv2.BORDER_REPLICATE
    )
    return cv2.GaussianBlur(moved, (0, 0), rng.uniform(0.7, 1.1))


def _field(size: int, knots: int, rng: np.random.Generator) -> Array:
    """Smooth noise with about `knots` independent values a side."""
    return cv2.resize(rng.standard_normal((knots, knots), np.float32), (size, size))
