"""The one image loader. An image is uint8: (height, width) if grey, (height, width, 3) if RGB."""

import io
from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageOps

from pcbcore.boxes import Array
from pcbcore.errors import PcbError

PADDING = 128  # the grey that fills whatever lies outside an image


def decode(content: bytes, name: str) -> Array:
    """The picture as a viewer shows it. `name` is for the error that a damaged file raises."""
    try:
        with Image.open(io.BytesIO(content)) as image:
            ImageOps.exif_transpose(image, in_place=True)
            if image.mode.startswith("I"):
                return _to_8_bits(np.asarray(image))
            mode = "L" if image.mode in ("1", "L", "LA") else "RGB"
            return np.asarray(image if image.mode == mode else image.convert(mode))
    except (OSError, SyntaxError, Image.DecompressionBombError) as error:
        raise PcbError(f"{name} is not a readable image: {error}") from error


def load(source: Array | Path) -> Array:
    return decode(source.read_bytes(), source.name) if isinstance(source, Path) else source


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
    if scale == 1:
        return image
    size = [max(round(side * scale), 1) for side in image.shape[1::-1]]
    return cv2.resize(image, size, interpolation=cv2.INTER_AREA if scale < 1 else cv2.INTER_LINEAR)


def stack(images: list[Array], channels: int) -> Array:
    """A network's input, (height, width, channels of each image in turn)."""
    planes = [to_grey(image) if channels == 1 else to_rgb(image) for image in images]
    return np.atleast_3d(planes[0] if len(planes) == 1 else cv2.merge(planes))
