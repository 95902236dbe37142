"""Decoded pictures: in memory up to a budget, and beyond it in a nameless scratch file."""

import math
import mmap
import tempfile
from functools import cached_property
from pathlib import Path
from typing import IO

import numpy as np

from pcbcore.boxes import Array


class PictureCache:
    """A picture in the file is mapped for as long as it is used, so a crop reads only its own rows."""

    def __init__(self, budget_mb: int, folder: Path | None) -> None:
        self._room, self._folder = budget_mb << 20, folder
        self._held: dict[object, Array | tuple[int, tuple[int, ...]]] = {}

    @cached_property
    def _file(self) -> IO[bytes]:
        if self._folder:
            self._folder.mkdir(parents=True, exist_ok=True)
        return tempfile.TemporaryFile(dir=self._folder)

    def __contains__(self, key: object) -> bool:
        return key in self._held

    def add(self, key: object, picture: Array) -> None:
        self._room -= picture.nbytes
        if self._room >= 0:
            self._held[key] = picture
            return
        self._held[key] = self._file.seek(-self._file.tell() % mmap.ALLOCATIONGRANULARITY, 1), picture.shape
        self._file.write(picture.tobytes())
        self._file.flush()

    def __getitem__(self, key: object) -> Array:
        if isinstance(held := self._held[key], np.ndarray):
            return held
        offset, shape = held
        mapped = mmap.mmap(self._file.fileno(), math.prod(shape), offset=offset, access=mmap.ACCESS_READ)
        return np.frombuffer(mapped, np.uint8).reshape(shape)
