"""Average precision as pycocotools computes it, and precision and recall at a threshold."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from pcbcore.boxes import Array, Boxes, iou

COCO_IOUS = np.linspace(0.5, 0.95, 10)
DEEPPCB_IOU = 0.33
RECALL_POINTS = np.linspace(0, 1, 101)
COCO_MAX_CALLS = 100  # AP counts an image's best calls of each label, as COCO does


def assign(overlaps: Array, ious: Array) -> Array:
    """For each IoU and each call (rows, best first), the true box (column) that it claims, or -1.

    A call takes the free box that it overlaps most; of equals, the last.
    """
    claims = np.full((len(ious), len(overlaps)), -1)
    free = np.ones((len(ious), overlaps.shape[1]), bool)
    levels = np.arange(len(ious))
    for call in np.flatnonzero(overlaps.max(1, initial=0) >= ious.min()):
        offered = np.where(free, overlaps[call], -1)
        best = offered.shape[1] - 1 - offered[:, ::-1].argmax(1)
        hit = offered[levels, best] >= ious
        claims[hit, call] = best[hit]
        free[hit, best[hit]] = False
    return claims


class OperatingPoint(NamedTuple):
    """Counts pooled over the labels, one for each row of weights."""

    hits: Array
    false_calls: Array
    missed: Array

    @property
    def precision(self) -> Array:
        return self.hits / np.maximum(self.hits + self.false_calls, 1)

    @property
    def recall(self) -> Array:
        return self.hits / np.maximum(self.hits + self.missed, 1)

    @property
    def f_score(self) -> Array:
        return 2 * self.hits / np.maximum(2 * self.hits + self.false_calls + self.missed, 1)


@dataclass(frozen=True)
class Matches:
    """All calls on a set of images, best first, each judged at every IoU.

    A row of `weights` (rows, images) says how often each image counts, as a bootstrap draws them.
    Without weights there is one row, in which each counts once.
    """

    ious: Array
    hits: Array  # (ious, calls) bool
    scores: Array
    labels: Array
    images: Array
    ranks: Array  # among the calls of the same image and label
    truths: Array  # (images, labels) counts

    def _level(self, at_iou: float) -> int:
        return int(np.flatnonzero(np.isclose(self.ious, at_iou))[0])

    def _weights(self, weights: Array | None) -> Array:
        return np.ones((1, len(self.truths)), np.int32) if weights is None else weights

    def _curves(self, label: int, ious: Sequence[float] | Array, weights: Array) -> Iterator[tuple[Array, Array]]:
        """For each IoU, the best precision from each hit on, and how many recall points take that value."""
        calls = np.flatnonzero((self.labels == label) & (self.ranks < COCO_MAX_CALLS))
        counts = weights[:, self.images[calls]]
        made, total = np.maximum(counts.cumsum(1, np.int32), 1), np.maximum(weights @ self.truths[:, label, None], 1)
        for at_iou in ious:
            hits = self.hits[self._level(at_iou), calls]
            found = counts[:, hits].cumsum(1)
            envelope = np.maximum.accumulate((found / made[:, hits])[:, ::-1], 1)[:, ::-1]
            yield envelope, np.diff(np.searchsorted(RECALL_POINTS, found / total, "right"), axis=1, prepend=0)

    def precision_curve(self, at_iou: float) -> Array:
        """Precision at `RECALL_POINTS`, averaged over the labels that occur."""
        labels = np.flatnonzero(self.truths.any(0))
        curve = np.zeros(len(RECALL_POINTS))
        for label in labels:
            ((envelope, points),) = self._curves(int(label), [at_iou], self._weights(None))
            curve[: points.sum()] += np.repeat(envelope[0], points[0]) / len(labels)
        return curve

    def average_precision(self, ious: Sequence[float] | Array, weights: Array | None = None) -> Array:
        """(rows, labels), averaged over `ious`; NaN for a label with no true box."""
        weights = self._weights(weights)
        sums = [
            sum((envelope * points).sum(1) for envelope, points in self._curves(label, ious, weights))
            for label in range(self.truths.shape[1])
        ]
        return np.where(weights @ self.truths > 0, np.transpose(sums) / len(ious) / len(RECALL_POINTS), np.nan)

    def mean_ap(self, ious: Sequence[float] | Array, weights: Array | None = None) -> Array:
        """(rows,): the mean over the labels that occur; 0 if none does."""
        each = self.average_precision(ious, weights)
        return np.nansum(each, 1) / np.maximum(np.isfinite(each).sum(1), 1)

    def at(self, threshold: float, at_iou: float, weights: Array | None = None) -> OperatingPoint:
        weights, kept = self._weights(weights), self.scores >= threshold
        made, hits = (
            weights @ np.bincount(self.images[calls], minlength=len(self.truths))
            for calls in (kept, kept & self.hits[self._level(at_iou)])
        )
        return OperatingPoint(hits, made - hits, weights @ self.truths.sum(1) - hits)

    def best_threshold(self, at_iou: float) -> float:
        """The threshold with the best F-score, midway between the last call it keeps and the next."""
        if not len(self.scores):
            return 1.0
        following = np.append(self.scores[1:], 0)
        f_scores = (
            2 * self.hits[self._level(at_iou)].cumsum() / (np.arange(1, len(self.scores) + 1) + self.truths.sum())
        )
        best = np.where(following < self.scores, f_scores, -1).argmax()  # equal scores stay together
        return float(self.scores[best] + following[best]) / 2


def match(truths: Sequence[Boxes], calls: Sequence[Boxes], labels: int, extra_iou: float = 0.5) -> Matches:
    """Judge each image's calls at COCO's IoUs, DeepPCB's, and `extra_iou`."""
    ious = np.array([*COCO_IOUS, DEEPPCB_IOU, extra_iou])
    ordered = [found.best_first() for found in calls]
    hits, ranks = [], []
    for truth, found in zip(truths, ordered, strict=True):
        overlaps = iou(found.xyxy[:, None], truth.xyxy) * (found.labels[:, None] == truth.labels)
        hits.append(assign(overlaps, ious) >= 0)
        ranks.append((found.labels[:, None] == np.arange(labels)).cumsum(0)[np.arange(len(found)), found.labels] - 1)
    joined = Boxes.join(ordered)
    order = np.argsort(-joined.scores, kind="stable")
    return Matches(
        ious,
        np.concatenate(hits, 1)[:, order],
        joined.scores[order],
        joined.labels[order],
        np.repeat(np.arange(len(ordered)), [len(found) for found in ordered])[order],
        np.concatenate(ranks)[order],
        np.array([np.bincount(truth.labels, minlength=labels) for truth in truths]),
    )
