"""The one image loader. An image is uint8: (height, width) if grey, (height, width, 3) if RGB."""

import io
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
from PIL import Image, ImageOps

from pcbcore.boxes import Array
from pcbcore.errors import PcbError

PADDING = 128  # the grey that fills whatever lies outside an image

ScaleFor = Callable[[int, int], float]


class Seen(NamedTuple):
    pixels: Array
    width: int  # of the picture before it was resized
    height: int


def decode(content: bytes, name: str) -> Array:
    """The picture as a viewer shows it. `name` is for the error that a damaged file raises."""
    return _read(io.BytesIO(content), name, False, lambda *_: 1).pixels


def load(source: Array | Path, grey: bool = False, scale_for: ScaleFor = lambda *_: 1) -> Seen:
    """Resized by `scale_for(width, height)`. A JPEG is decoded at no more than the size and colours asked for."""
    if isinstance(source, Path):
        return _read(source, source.name, grey, scale_for)
    height, width = source.shape[:2]
    return Seen(resize(to_grey(source) if grey else source, scale_for(width, height)), width, height)


def _read(file: Path | io.BytesIO, name: str, grey: bool, scale_for: ScaleFor) -> Seen:
    try:
        with Image.open(file) as image:
            (width, height), scale = image.size, scale_for(*image.size)
            if width % 2 == height % 2 == 0 and scale <= 0.5:  # else the last row of blocks would stretch the picture
                image.draft("L" if grey else None, (width // 2, height // 2))
            elif grey:
                image.draft("L", None)
            stored = image.size
            ImageOps.exif_transpose(image, in_place=True)
            if image.size != stored:
                width, height = height, width
            if image.mode.startswith("I"):
                pixels = _to_8_bits(np.asarray(image))
            else:
                mode = "L" if image.mode in ("1", "L", "LA") else "RGB"
                pixels = np.asarray(image if image.mode == mode else image.convert(mode))
    except (OSError, SyntaxError, Image.DecompressionBombError) as error:
        raise PcbError(f"{name} is not a readable image: {error}") from error
    return Seen(_resized(to_grey(pixels) if grey else pixels, _scaled(width, height, scale)), width, height)


def _to_8_bits(image: Array) -> Array:
    """Keep the top 8 of the bits in use, so that 12 bits stored in 16 do not come out black."""
    return (image >> max(int(image.max()).bit_length() - 8, 0)).astype(np.uint8)


def encode(image: Array, suffix: str, options: Sequence[int] = ()) -> bytes:
    bgr = image if image.ndim == 2 else cv2.cvtColor(image, cv2.COLOR_RGB2BGR)
    return cv2.imencode(suffix, bgr, options)[1].tobytes()


def to_grey(image: Array) -> Array:
    return image if image.ndim == 2 else cv2.cvtColor(image, cv2.COLOR_RGB2GRAY)


def to_rgb(image: Array) -> Array:
    return image if image.ndim == 3 else cv2.cvtColor(image, cv2.COLOR_GRAY2RGB)


def resize(image: Array, scale: float) -> Array:
    return _resized(image, _scaled(image.shape[1], image.shape[0], scale))


def _scaled(width: int, height: int, scale: float) -> tuple[int, int]:
    return max(round(width * scale), 1), max(round(height * scale), 1)


def _resized(image: Array, size: tuple[int, int]) -> Array:
    if size == image.shape[1::-1]:
        return image
    return cv2.resize(image, size, interpolation=cv2.INTER_AREA if size < image.shape[1::-1] else cv2.INTER_LINEAR)


def stack(images: list[Array], channels: int) -> Array:
    """A network's input, (height, width, channels of each image in turn)."""
    planes = [to_grey(image) if channels == 1 else to_rgb(image) for image in images]
    return np.atleast_3d(planes[0] if len(planes) == 1 else cv2.merge(planes))
