"""Boxes as `x1, y1, x2, y2` in pixels, where pixel (0, 0) covers 0..1 on both axes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


@dataclass(frozen=True)
class Boxes:
    """Labelled boxes of one image. True boxes have a score of 1."""

    xyxy: Array  # (n, 4) float
    labels: Array  # (n,) indices into a list of label names
    scores: Array  # (n,)

    def __post_init__(self) -> None:
        count = len(self.labels)
        if self.xyxy.shape != (count, 4) or self.scores.shape != (count,):
            raise ValueError(f"{count} labels, but boxes {self.xyxy.shape} and scores {self.scores.shape}")

    @classmethod
    def of(cls, xyxy: Any = (), labels: Any = (), scores: Any = None) -> Self:
        return cls(
            np.asarray(xyxy, np.float64).reshape(-1, 4),
            np.asarray(labels, np.int64),
            np.ones(len(labels)) if scores is None else np.asarray(scores, np.float64),
        )

    @classmethod
    def join(cls, parts: Sequence["Boxes"]) -> Self:
        if not parts:
            return cls.of()
        return cls(
            *(np.concatenate([getattr(part, field) for part in parts]) for field in ("xyxy", "labels", "scores"))
        )

    def __len__(self) -> int:
        return len(self.labels)

    def __getitem__(self, index: Array | slice) -> "Boxes":
        return Boxes(self.xyxy[index], self.labels[index], self.scores[index])

    def at(self, xyxy: Array) -> Self:
        """The same labels and scores at other coordinates."""
        return replace(self, xyxy=xyxy)

    def best_first(self) -> "Boxes":
        return self[np.argsort(-self.scores, kind="stable")]


def area(xyxy: Array) -> Array:
    return np.maximum(xyxy[..., 2] - xyxy[..., 0], 0) * np.maximum(xyxy[..., 3] - xyxy[..., 1], 0)


def intersect(first: Array, second: Array) -> Array:
    """The common part of boxes that broadcast; it has no area where they are apart."""
    return np.concatenate(
        [np.maximum(first[..., :2], second[..., :2]), np.minimum(first[..., 2:], second[..., 2:])], -1
    )


def iou(first: Array, second: Array) -> Array:
    """Intersection over union of boxes that broadcast: `iou(a[:, None], b)` compares all pairs."""
    across, down = (
        np.maximum(
            np.minimum(first[..., end], second[..., end]) - np.maximum(first[..., end - 2], second[..., end - 2]), 0
        )
        for end in (2, 3)
    )
    shared = across * down  # `intersect` would build four planes, in thrice the time
    return shared / np.maximum(area(first) + area(second) - shared, 1e-12)


def clip(xyxy: Array, width: float, height: float) -> Array:
    return np.minimum(np.maximum(xyxy, 0), (width, height, width, height))


def grown(xyxy: Array, margin: float | Array) -> Array:
    return xyxy + margin * np.array([-1, -1, 1, 1])


def transform(xyxy: Array, matrix: Array) -> Array:
    """The upright hull of each box's four corners under an affine matrix (2x3 or 3x3)."""
    corners = xyxy[:, [0, 1, 2, 1, 2, 3, 0, 3]].reshape(-1, 4, 2) @ matrix[:2, :2].T + matrix[:2, 2]
    return np.concatenate([corners.min(1), corners.max(1)], 1)
