"""An image in the forms that alignment works on. Each is computed once, so a reference can serve many images."""

import math
from functools import cached_property
from typing import NamedTuple

import cv2
import numpy as np

from pcbcore import images
from pcbcore.boxes import Array
from pcbcore.geometry import scaling, translation

SHRINK = 4  # registration is refined at this fraction of the size
FEATURE_SIDE_PX = 640
FEATURES = 1000


class Features(NamedTuple):
    points: Array  # (n, 2) in the image's own pixels
    descriptors: Array | None


def resizing(source: Array, target: Array) -> Array:
    """From the pixels of one picture to those of a resized copy."""
    ratios = np.divide(target.shape[1::-1], source.shape[1::-1])
    return translation(-0.5, -0.5) @ scaling(*ratios) @ translation(0.5, 0.5)


def structure(grey: Array) -> Array:
    """Edges at even contrast, whatever the light."""
    detail = cv2.subtract(grey, cv2.blur(grey, (7, 7)), dtype=cv2.CV_32F)
    power = detail * detail
    return detail / cv2.sqrt(cv2.blur(power, (15, 15)) + (0.1 * cv2.mean(power)[0] + 1))


class Views:
    def __init__(self, pixels: Array) -> None:
        self.pixels, self.grey = pixels, images.to_grey(pixels)
        self.height, self.width = pixels.shape[:2]

    @cached_property
    def half(self) -> Array:
        return cv2.pyrDown(self.grey)

    @cached_property
    def small(self) -> Array:
        return cv2.pyrDown(self.half)

    @cached_property
    def structure(self) -> Array:
        return structure(self.small)

    @cached_property
    def corners(self) -> Features:
        return self._features(cv2.ORB.create(FEATURES, 1.3, 5, 16, fastThreshold=12))

    @cached_property
    def blobs(self) -> Features:
        return self._features(cv2.SIFT.create(2 * FEATURES, contrastThreshold=0.02))

    def _features(self, finder: cv2.Feature2D) -> Features:
        share = min(1, FEATURE_SIDE_PX / math.sqrt(self.width * self.height))
        source, factor = (self.grey, 1) if share > 0.7 else (self.half, 2)
        shrunk = images.resize(source, min(1, share * factor))
        found, descriptors = finder.detectAndCompute(shrunk, None)
        back = scaling(factor, factor) @ resizing(shrunk, source)
        return Features(
            np.reshape([point.pt for point in found], (-1, 2)) * back.diagonal()[:2] + back[:2, 2], descriptors
        )
