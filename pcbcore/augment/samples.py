"""A sample is a recipe for an image, not its pixels: a source, a matrix, a window, blur and light."""

import zlib
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np
import pandas as pd

from pcbcore.boxes import Array, Boxes, area, clip, transform
from pcbcore.datasets.store import Record
from pcbcore.files import staged
from pcbcore.settings.data import PLAIN

VISIBLE_SHARE = 0.6  # of a box that a window must hold for the defect to count as shown


class Sample(NamedTuple):
    """The window from (0, 0) to (width, height) onto the source, after the affine map. All in source pixels."""

    name: str
    recipe: str
    image: str
    board: str
    width: int
    height: int
    xx: float = 1.0
    xy: float = 0.0
    x0: float = 0.0
    yx: float = 0.0
    yy: float = 1.0
    y0: float = 0.0
    blur_sigma: float = 0.0
    gain: float = 1.0
    bias: float = 0.0

    @classmethod
    def plain(cls, record: Record) -> Self:
        return cls(record.name, PLAIN, record.name, record.board, record.width, record.height)

    @property
    def matrix(self) -> Array:
        return np.array([[self.xx, self.xy, self.x0], [self.yx, self.yy, self.y0], [0, 0, 1]])

    def moved(self, matrix: Array, width: int, height: int) -> Self:
        """This sample under one more map, seen through a new window."""
        xx, xy, x0, yx, yy, y0 = (matrix @ self.matrix)[:2].round(9).ravel().tolist()
        return self._replace(width=width, height=height, xx=xx, xy=xy, x0=x0, yx=yx, yy=yy, y0=y0)

    def boxes(self, source: Boxes) -> Boxes:
        return split_by_window(source.at(transform(source.xyxy, self.matrix)), self.width, self.height)[0]


def split_by_window(boxes: Boxes, width: float, height: float) -> tuple[Boxes, Boxes]:
    """The boxes that a window shows, and the slivers of those that it mostly cuts off; both clipped."""
    inside = boxes.at(clip(boxes.xyxy, width, height))
    share = area(inside.xyxy) / area(boxes.xyxy)
    return inside[share >= VISIBLE_SHARE], inside[(share > 0) & (share < VISIBLE_SHARE)]


def flat_name(name: str) -> str:
    """A sample's file in an export. Its own suffix stays, since two images may differ in nothing else."""
    return name.replace("/", "__") + ".png"


def generator(seed: int, name: str) -> np.random.Generator:
    """One of its own for each image, whatever other images there are."""
    return np.random.default_rng([seed, zlib.crc32(name.encode())])


def write_samples(samples: Iterable[Sample], path: Path) -> None:
    with staged(path) as draft:
        pd.DataFrame(samples).to_csv(draft, index=False, lineterminator="\n")


def read_samples(path: Path) -> list[Sample]:
    table = pd.read_csv(path, dtype=Sample.__annotations__, keep_default_na=False)
    return [Sample(*row) for row in table.itertuples(index=False)]
