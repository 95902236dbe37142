"""Calls paired with defects by place alone, which shows wrong labels apart from misses."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from pcbcore.boxes import Array, Boxes, iou
from pcbcore.evaluation.scores import assign

NOTHING = -1


class Outcome(NamedTuple):
    truth: int  # a label, or NOTHING for a false call
    called: int  # a label, or NOTHING for a miss
    score: float
    xyxy: Array


def outcomes(truth: Boxes, calls: Boxes, match_iou: float) -> Iterator[Outcome]:
    made = calls.best_first()
    (claims,) = assign(iou(made.xyxy[:, None], truth.xyxy), np.array([match_iou]))
    for claim, label, score, xyxy in zip(claims, made.labels, made.scores, made.xyxy, strict=True):
        yield Outcome(NOTHING if claim < 0 else truth.labels[claim], label, score, xyxy)
    for index in np.setdiff1d(np.arange(len(truth)), claims):
        yield Outcome(truth.labels[index], NOTHING, 0.0, truth.xyxy[index])
