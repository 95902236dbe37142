"""From a sample to its pixels."""

import math

import cv2
import numpy as np

from pcbcore.augment.geometry import warp
from pcbcore.augment.samples import Sample
from pcbcore.boxes import Array, clip
from pcbcore.datasets.store import Dataset
from pcbcore.images import to_rgb


def render(source: Array, matrix: Array, width: int, height: int, sample: Sample, scale: float = 1) -> Array:
    """Warp `source`, then blur and light it as `sample` says. `scale` is the output's, to the original image."""
    image = warp(source, matrix, width, height)
    if sample.blur_sigma:
        image = cv2.GaussianBlur(image, (0, 0), sample.blur_sigma * scale)
    if (sample.gain, sample.bias) != (1, 0):
        image = cv2.LUT(image, np.rint(np.arange(256) * sample.gain + sample.bias).clip(0, 255).astype(np.uint8))
    return image


def picture(dataset: Dataset, sample: Sample, reference: bool = False) -> Array:
    """The whole sample at its source's scale, or the same view of its reference."""
    record = dataset.records[sample.image]
    source = dataset.picture(str(record.reference) if reference else record.image)
    if sample._replace(name=record.name, recipe="") == Sample.plain(record)._replace(recipe=""):
        return source
    return render(source, sample.matrix, sample.width, sample.height, sample)


def repaired(image: Array, reference: Array, xyxy: Array) -> Array:
    """`image` with the reference's pixels in each box: a second capture of a good board, where data has none."""
    if image.ndim != reference.ndim:
        image, reference = to_rgb(image), to_rgb(reference)
    result = image.copy()
    for x1, y1, x2, y2 in clip(xyxy, image.shape[1], image.shape[0]):
        patch = np.s_[int(y1) : math.ceil(y2), int(x1) : math.ceil(x2)]
        result[patch] = reference[patch]
    return result
