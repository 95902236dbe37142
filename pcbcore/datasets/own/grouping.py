"""Which images show the same board, judged by their content.

Images in the same framing are found by their thumbnails. One of each such group is then matched by its corners with
the likeliest others, and joined to one if the two can be aligned.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

import cv2
import numpy as np

from pcbcore import images
from pcbcore.alignment.align import agreement_under
from pcbcore.alignment.guesses import matched
from pcbcore.alignment.views import Features, Views
from pcbcore.boxes import Array

SIDE_PX, THUMB_PX = 640, 20
SAME_FRAMING = 0.95  # the correlation of two thumbnails' detail
CORNERS, LEAST_MATCHES, LEAST_AGREEMENT = 400, 12, 0.8
WORDS = np.random.default_rng(0).integers(0, 2, (256, 512)).astype(np.float32) - 0.5
CANDIDATES, ALL_PAIRS_UP_TO = 3, 40
ROWS_AT_ONCE = 512


class Look(NamedTuple):
    thumb: Array
    corners: Features
    words: Array  # how often its corners are nearest to each of WORDS


class Groups:
    """Disjoint sets of numbers, each named by its least."""

    def __init__(self, count: int) -> None:
        self._parents = list(range(count))

    def __getitem__(self, member: int) -> int:
        while (parent := self._parents[member]) != member:
            self._parents[member] = member = self._parents[parent]
        return member

    def join(self, first: int, second: int) -> None:
        low, high = sorted((self[first], self[second]))
        self._parents[high] = low

    def join_equal(self, keys: Iterable[object]) -> None:
        firsts: dict[object, int] = {}
        for member, key in enumerate(keys):
            self.join(member, firsts.setdefault(key, member))


def fit(width: int, height: int) -> float:
    return min(1, SIDE_PX / max(width, height))


def look_at(grey: Array, with_corners: bool) -> Look:
    """`grey` is resized by `fit`."""
    thumb = cv2.resize(grey, (THUMB_PX,) * 2, interpolation=cv2.INTER_AREA).astype(np.float32)
    thumb -= cv2.GaussianBlur(thumb, (0, 0), 1.5)
    corners, words = Features(np.empty((0, 2)), None), np.zeros(WORDS.shape[1], np.float32)
    if with_corners and min(grey.shape) > 32:
        found, descriptors = cv2.ORB.create(CORNERS, 1.3, 4, 16, fastThreshold=12).detectAndCompute(grey, None)
        if descriptors is not None:
            corners = Features(np.array([point.pt for point in found], np.float32), descriptors)
            np.add.at(words, (np.unpackbits(descriptors.view(np.uint8), axis=1) @ WORDS).argmax(1), 1)
    return Look(thumb / (np.linalg.norm(thumb) + 1), corners, words)


def framed_alike(looks: list[Look]) -> Iterator[tuple[int, Array]]:
    """Each image, with the earlier ones in the same framing, also flipped or turned by a right angle."""
    thumbs = np.stack([look.thumb for look in looks])
    turns = [np.rot90(each, turn, (1, 2)).reshape(len(looks), -1) for each in (thumbs, thumbs.mT) for turn in range(4)]
    for start in range(0, len(looks), ROWS_AT_ONCE):
        end = start + ROWS_AT_ONCE
        alike = np.any([turned[start:end] @ turns[0][:end].T >= SAME_FRAMING for turned in turns], 0)
        for row, matches in enumerate(alike, start):
            yield row, np.flatnonzero(matches[:row])


def join_aligned(looks: list[Look], groups: Groups, load: Callable[[int], Array]) -> None:
    """Round by round, since a board's images may first gather in several groups."""
    tried: set[tuple[int, int]] = set()
    while True:
        firsts = sorted({groups[index] for index in range(len(looks))})
        for pair in _candidates(looks, firsts):
            if pair not in tried and groups[pair[0]] != groups[pair[1]]:
                tried.add(pair)
                if _same_board(looks, pair, load):
                    groups.join(*pair)
        if all(groups[first] == first for first in firsts):
            return


def _candidates(looks: list[Look], members: list[int]) -> Iterator[tuple[int, int]]:
    words = np.sqrt([looks[member].words for member in members])
    words -= words.mean(0)
    words /= np.linalg.norm(words, axis=1, keepdims=True) + 1e-6
    count = len(members) if len(members) <= ALL_PAIRS_UP_TO else CANDIDATES + 1
    for start in range(0, len(members), ROWS_AT_ONCE):
        nearest = np.argpartition(-words[start : start + ROWS_AT_ONCE] @ words.T, count - 1)[:, :count]
        for row, others in enumerate(nearest, start):
            yield from ((members[min(row, other)], members[max(row, other)]) for other in others)


def _same_board(looks: list[Look], pair: tuple[int, int], load: Callable[[int], Array]) -> bool:
    source, target = matched(looks[pair[0]].corners, looks[pair[1]].corners, cv2.NORM_HAMMING)
    if len(source) < LEAST_MATCHES:
        return False
    affine, inliers = cv2.estimateAffine2D(source, target, ransacReprojThreshold=4, maxIters=500)
    if affine is None or inliers.sum() < LEAST_MATCHES:
        return False
    first, second = (Views(images.to_grey(load(index))) for index in pair)
    return agreement_under(first, second, np.vstack([affine, (0, 0, 1)])) >= LEAST_AGREEMENT
