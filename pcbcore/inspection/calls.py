"""From a network's boxes to the calls that an operator sees, and the verdict that they give."""

from typing import Literal

import numpy as np

from pcbcore.boxes import Boxes
from pcbcore.inference.tiling import survivors
from pcbcore.models.spec import Rules

Verdict = Literal["pass", "review", "fail", "error"]
SAME_PLACE_IOU = 0.3


def one_a_place(boxes: Boxes, least_score: float) -> Boxes:
    """Best first. A network may give one defect several labels, and the best stands for them all."""
    boxes = boxes[boxes.scores >= least_score]
    return boxes[survivors(boxes, SAME_PLACE_IOU, np.zeros(len(boxes)))]


def verdict_of(score: float, rules: Rules) -> Verdict:
    return "fail" if score >= rules.fail_score else "review" if score >= rules.review_score else "pass"
