"""From a sample to its pixels."""

import math

import cv2
import numpy as np

from pcbcore.augment.samples import Sample
from pcbcore.boxes import Array, clip
from pcbcore.datasets.store import Dataset, Record
from pcbcore.geometry import warp
from pcbcore.images import to_rgb


def finish(image: Array, sample: Sample, scale: float = 1) -> Array:
    """Blur and light a warped image as `sample` says. `scale` is its own, to the original image."""
    if sample.blur_sigma:
        image = cv2.GaussianBlur(image, (0, 0), sample.blur_sigma * scale)
    if (sample.gain, sample.bias) != (1, 0):
        image = cv2.LUT(image, np.rint(np.arange(256) * sample.gain + sample.bias).clip(0, 255).astype(np.uint8))
    return image


def picture(dataset: Dataset, sample: Sample) -> Array:
    """The whole sample at its source's scale."""
    record = dataset.records[sample.image]
    return view_of(dataset.picture(record.image), record, sample)


def view_of(source: Array, record: Record, sample: Sample) -> Array:
    if sample._replace(name=record.name, recipe="") == Sample.plain(record)._replace(recipe=""):
        return source
    return finish(warp(source, sample.matrix, sample.width, sample.height), sample)


def repaired(image: Array, reference: Array, xyxy: Array) -> Array:
    """`image` with the reference's pixels in each box: a second capture of a good board, where data has none."""
    if image.ndim != reference.ndim:
        image, reference = to_rgb(image), to_rgb(reference)
    result = image.copy()
    for x1, y1, x2, y2 in clip(xyxy, image.shape[1], image.shape[0]):
        patch = np.s_[int(y1) : math.ceil(y2), int(x1) : math.ceil(x2)]
        result[patch] = reference[patch]
    return result
