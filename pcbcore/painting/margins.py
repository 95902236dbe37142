"""How much room a box leaves around the changed copper. Each data set's labellers have their own habit."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import product
from typing import NamedTuple

import cv2
import numpy as np

from pcbcore import images
from pcbcore.boxes import Array, Boxes, area, grown, iou

LEAST_EXAMPLES = 5
CHANGED_SHARE = 0.4  # of the largest difference inside a box


class Margin(NamedTuple):
    px: float
    share: float  # of the change's size, sqrt(w·h)

    def around(self, tight: Array) -> Array:
        return grown(tight, self.px + self.share * np.sqrt(area(tight))[..., None])


CANDIDATES = [Margin(px / 2, share / 10) for px, share in product(range(41), range(11))]


def fit_margins(examples: Iterable[tuple[Array, Array, Boxes]]) -> dict[int, Margin]:
    """From (image, template in register, boxes): for each label with enough boxes, the margin that draws them best."""
    pairs = defaultdict(list)
    for image, template, boxes in examples:
        difference = cv2.absdiff(images.to_grey(image), images.to_grey(template))
        for label, xyxy in zip(boxes.labels.tolist(), boxes.xyxy, strict=True):
            if (tight := _changed(difference, xyxy)) is not None:
                pairs[label].append((tight, xyxy))
    margins = {}
    for label, rows in pairs.items():
        if len(rows) >= LEAST_EXAMPLES:
            tights, drawn = np.stack(rows, 1)
            margins[label] = CANDIDATES[np.argmax([iou(each.around(tights), drawn).mean() for each in CANDIDATES])]
    return margins


def _changed(difference: Array, xyxy: Array) -> Array | None:
    """The extent of the largest change inside a box. The median takes out noise and slightly shifted edges."""
    x1, y1, x2, y2 = np.rint(xyxy).astype(int)
    if x2 <= x1 or y2 <= y1:
        return None
    inside = cv2.medianBlur(difference[y1:y2, x1:x2], 3)
    stats = cv2.connectedComponentsWithStats((inside > CHANGED_SHARE * inside.max()).astype(np.uint8))[2][1:]
    if not len(stats):
        return None
    x, y, width, height, _ = stats[stats[:, cv2.CC_STAT_AREA].argmax()]
    return np.array([x1 + x, y1 + y, x1 + x + width, y1 + y + height], float)
