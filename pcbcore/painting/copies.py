"""Whole pictures with painted defects, so that a set of good boards has something to validate and test on."""

from collections.abc import Iterator, Sequence

import cv2
import numpy as np

from pcbcore import images
from pcbcore.boxes import Array, Boxes, grown, iou
from pcbcore.painting.margins import Margin
from pcbcore.painting.painter import Painter, Patch

COPIES, DEFECTS_A_COPY = 3, 7
MARGIN = Margin(6, 0.3)


def painted_copies(
    picture: Array, scale: float, labels: Sequence[str], rng: np.random.Generator
) -> Iterator[tuple[Array, Boxes]]:
    """Defects are drawn at the network's `scale`, and the change that each makes is resized to the picture's."""
    seen = images.resize(picture, scale)
    painter, factors = Painter(seen, MARGIN, {}, rng), np.tile(np.divide(picture.shape[1::-1], seen.shape[1::-1]), 2)
    for _ in range(COPIES):
        copy, kept = picture.copy(), list[Patch]()
        for patch in painter.patches(labels, DEFECTS_A_COPY, np.empty((0, 4))):
            if not any(iou(grown(patch.xyxy, 4), other.xyxy) for other in kept):
                right, bottom = np.add((patch.left, patch.top), patch.pixels.shape[1::-1])
                change = patch.pixels - seen[patch.top : bottom, patch.left : right].astype(np.float32)
                x1, y1, x2, y2 = np.rint(factors * (patch.left, patch.top, right, bottom)).astype(int)
                copy[y1:y2, x1:x2] = (copy[y1:y2, x1:x2] + cv2.resize(change, (x2 - x1, y2 - y1))).round().clip(0, 255)
                kept.append(patch)
        if kept:
            yield copy, Boxes.of([patch.xyxy * factors for patch in kept], [patch.label for patch in kept])
