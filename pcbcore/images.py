"""The one image loader. An image is uint8: (height, width) if grey, (height, width, 3) if RGB."""

import io
import math
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
from PIL import Image, ImageFile, ImageOps, UnidentifiedImageError

from pcbcore.boxes import Array
from pcbcore.errors import PcbError

PADDING = 128  # the grey that fills whatever lies outside an image
FORMATS = ("JPEG", "PNG", "TIFF", "BMP", "WEBP", "PPM")
MAX_PIXELS, MAX_SIDE_PX = 300_000_000, 32_000  # OpenCV warps nothing longer
MAX_WORKERS = 8
ALIASING_ZOOM = 1.4  # a picture that shrinks by more must be averaged, which is slower than interpolating
LARGE_PIXELS = 64_000_000  # from here on, memory matters more than time

Image.MAX_IMAGE_PIXELS = MAX_PIXELS  # Pillow's own limit is below a panel's size

ScaleFor = Callable[[int, int], float]


class Seen(NamedTuple):
    pixels: Array
    width: int  # of the picture before it was resized
    height: int


def decode(content: bytes, name: str) -> Array:
    """The picture as a viewer shows it. `name` is for the error that a damaged file raises."""
    return _read(io.BytesIO(content), name, False, lambda *_: 1).pixels


def checked_size(content: bytes, name: str) -> tuple[int, int]:
    """Width and height, after decoding all of it in the quickest way."""
    return _read(io.BytesIO(content), name, True, lambda *_: 0.5)[1:]


def load(source: Array | Path, grey: bool = False, scale_for: ScaleFor = lambda *_: 1) -> Seen:
    """Resized by `scale_for(width, height)`. A JPEG is decoded at no more than the size and colours asked for."""
    if isinstance(source, Path):
        return _read(source, source.name, grey, scale_for)
    pixels = _from_array(source)
    height, width = pixels.shape[:2]
    return Seen(resize(to_grey(pixels) if grey else pixels, scale_for(width, height)), width, height)


def workers() -> int:
    """Threads for reading images, whose libraries leave Python's lock."""
    return min(os.cpu_count() or 1, MAX_WORKERS)


def pixel_count(source: Array | Path) -> int:
    """Without decoding."""
    if not isinstance(source, Path):
        return math.prod(source.shape[:2])
    with _opened(source, source.name) as image:
        return image.width * image.height


@contextmanager
def _opened(file: Path | io.BytesIO, name: str) -> Iterator[ImageFile.ImageFile]:
    try:
        with Image.open(file, formats=FORMATS) as image:
            _check_size(*image.size, name)
            if image.format != "MPO" and getattr(image, "is_animated", False):  # a phone's JPEG holds a preview too
                raise PcbError(f"{name} holds several pictures; save each as a file of its own")
            yield image
    except Image.DecompressionBombError as error:
        raise PcbError(f"{name} is larger than the limit of {MAX_PIXELS // 10**6} million pixels") from error
    except UnidentifiedImageError as error:
        raise PcbError(f"{name} is not a readable image: it is empty, or not {', '.join(FORMATS)}") from error
    except (OSError, SyntaxError, ValueError, EOFError) as error:
        raise PcbError(f"{name} is not a readable image: {getattr(error, 'strerror', None) or error}") from error


def _check_size(width: int, height: int, name: str) -> None:
    if width * height > MAX_PIXELS or max(width, height) > MAX_SIDE_PX:
        raise PcbError(
            f"{name} is {width} by {height} pixels; "
            f"the limit is {MAX_PIXELS // 10**6} million, and {MAX_SIDE_PX} a side"
        )


def _read(file: Path | io.BytesIO, name: str, grey: bool, scale_for: ScaleFor) -> Seen:
    with _opened(file, name) as image:
        (width, height), scale = image.size, scale_for(*image.size)
        deep_colour = image.mode.startswith("RGB") and any(";16" in str(tile.args) for tile in image.tile)
        if width % 2 == height % 2 == 0 and scale <= 0.5:  # else the last row of blocks would stretch the picture
            image.draft("L" if grey else None, (width // 2, height // 2))
        elif grey:
            image.draft("L", None)
        stored = image.size
        ImageOps.exif_transpose(image, in_place=True)
        if image.size != stored:
            width, height = height, width
        if deep_colour and image.format != "BMP":  # Pillow keeps the top byte, which is nearly empty with 12 bits
            content = np.frombuffer(file.read_bytes() if isinstance(file, Path) else file.getvalue(), np.uint8)
            pixels = _from_array(np.asarray(cv2.imdecode(content, cv2.IMREAD_ANYDEPTH | cv2.IMREAD_COLOR))[..., ::-1])
        elif image.mode.startswith("I"):
            pixels = _to_8_bits(np.asarray(image))
        else:
            mode = "L" if image.mode in ("1", "L", "LA") or (grey and width * height > LARGE_PIXELS) else "RGB"
            pixels = np.asarray(image if image.mode == mode else image.convert(mode))
    return Seen(_resized(to_grey(pixels) if grey else pixels, scaled(width, height, scale)), width, height)


def _from_array(array: Array) -> Array:
    if array.dtype not in (np.uint8, np.uint16) or array.shape[2:] not in ((), (1,), (3,), (4,)) or array.ndim < 2:
        raise PcbError(
            "an image array is uint8 or uint16, (height, width) or (height, width, 3) for RGB; "
            f"this is {array.dtype} {array.shape}"
        )
    if not array.size:
        raise PcbError("the image array is empty")
    _check_size(array.shape[1], array.shape[0], "the image array")
    if array.ndim == 3:
        array = array[..., 0] if array.shape[2] == 1 else array[..., :3]
    return np.ascontiguousarray(array if array.dtype == np.uint8 else _to_8_bits(array))


def _to_8_bits(image: Array) -> Array:
    """Keep the top 8 of the bits in use, so that 12 bits stored in 16 do not come out black."""
    return (image >> max(int(image.max()).bit_length() - 8, 0)).astype(np.uint8)


def encode(image: Array, suffix: str, options: Sequence[int] = ()) -> bytes:
    """A JPEG has quality 95 unless `options` says otherwise."""
    bgr = image if image.ndim == 2 else cv2.cvtColor(image, cv2.COLOR_RGB2BGR)
    return cv2.imencode(suffix, bgr, options)[1].tobytes()


def to_grey(image: Array) -> Array:
    return image if image.ndim == 2 else cv2.cvtColor(image, cv2.COLOR_RGB2GRAY)


def to_rgb(image: Array) -> Array:
    return image if image.ndim == 3 else cv2.cvtColor(image, cv2.COLOR_GRAY2RGB)


def resize(image: Array, scale: float) -> Array:
    return _resized(image, scaled(image.shape[1], image.shape[0], scale))


def scaled(width: int, height: int, scale: float) -> tuple[int, int]:
    return max(round(width * scale), 1), max(round(height * scale), 1)


def _resized(image: Array, size: tuple[int, int]) -> Array:
    if size == image.shape[1::-1]:
        return image
    aliases = image.shape[1] > ALIASING_ZOOM * size[0] or image.shape[0] > ALIASING_ZOOM * size[1]
    return cv2.resize(image, size, interpolation=cv2.INTER_AREA if aliases else cv2.INTER_LINEAR)


def stack(images: list[Array], channels: int) -> Array:
    """A network's input, (height, width, channels of each image in turn)."""
    planes = [to_grey(image) if channels == 1 else to_rgb(image) for image in images]
    return np.atleast_3d(planes[0] if len(planes) == 1 else cv2.merge(planes))
