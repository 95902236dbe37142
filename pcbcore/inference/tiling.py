"""Cutting a board into overlapping tiles, and merging what was found on them."""

import math
from itertools import compress, product

import cv2
import numpy as np

from pcbcore.boxes import Array, Boxes, area, intersect, iou

EDGE_PX = 3  # a box that ends nearer than this to a tile's edge may go on beyond it
SAME_DEFECT_IOU, VOTING_IOU = 0.4, 0.5
VOTES_AT_ONCE = 64  # bounds memory


def plan_tiles(width: int, height: int, tile_px: int, overlap_px: int, grid: int = 1) -> Array:
    """Equal windows (n, 4) of at most `tile_px`, at least `grid` a side, that overlap by at least `overlap_px`."""
    if grid == 1 and max(width, height) <= tile_px:
        return np.array([[0, 0, width, height]])
    spans = []
    for side in (width, height):
        count = 1 if side <= 2 * overlap_px else max(grid, math.ceil((side - overlap_px) / (tile_px - overlap_px)))
        length = math.ceil((side + (count - 1) * overlap_px) / count)
        spans.append([(start, start + length) for start in np.linspace(0, side - length, count).round().astype(int)])
    return np.array([(x1, y1, x2, y2) for (y1, y2), (x1, x2) in product(spans[1], spans[0])])


def survivors(boxes: Boxes, nms_iou: float, groups: Array) -> Array:
    """The rows, best first, that no better box of their group overlaps by more than `nms_iou`."""
    xywh = np.concatenate([boxes.xyxy[:, :2], boxes.xyxy[:, 2:] - boxes.xyxy[:, :2]], 1)
    kept = cv2.dnn.NMSBoxesBatched(xywh, boxes.scores.astype(np.float32), groups.astype(np.int32), 0, nms_iou)  # type: ignore[arg-type]
    return np.asarray(kept, np.int64)


def suppress(boxes: Boxes, nms_iou: float, vote: bool = False) -> Boxes:
    """Non-maximum suppression within each label, with no cap on the count.

    With `vote`, each kept box moves to the mean of those that it overlaps, weighted by their squared scores.
    """
    best = boxes[survivors(boxes, nms_iou, boxes.labels)]
    for start in range(0, len(best) * vote, VOTES_AT_ONCE):
        part = best[start : start + VOTES_AT_ONCE]
        weights = (iou(part.xyxy[:, None], boxes.xyxy) >= VOTING_IOU) & (part.labels[:, None] == boxes.labels)
        weights = weights * boxes.scores**2
        part.xyxy[:] = (weights / weights.sum(1, keepdims=True)) @ boxes.xyxy
    return best


def merge_apart(found: list[Boxes], windows: Array) -> Boxes:
    """Like `merge`, and quicker where most windows overlap no other."""
    joined = (area(intersect(windows[:, None], windows)) > 0).sum(1) > 1
    parts = list(compress(found, ~joined))
    if joined.any():
        parts.append(merge(list(compress(found, joined)), windows[joined]))
    return Boxes.join(parts).best_first()


def merge(found: list[Boxes], tiles: Array) -> Boxes:
    """One box a defect, from each tile's boxes in board coordinates.

    Two tiles' boxes are compared only where both tiles could see, so the halves of a defect that is
    longer than the overlap match too. The better box stays, and grows over the other if it was cut.
    """
    if len(tiles) == 1:
        return found[0].best_first()
    inner = np.concatenate([tiles[:, :2] > 0, tiles[:, 2:] < tiles[:, 2:].max(0)], 1)  # edges inside the board
    shared = intersect(tiles[:, None], tiles)
    neighbours = (area(shared) > 0) & ~np.eye(len(tiles), dtype=bool)

    parts, cuts = [], []
    for index, boxes in enumerate(found):
        cut = ((np.abs(boxes.xyxy - tiles[index]) < EDGE_PX) & inner[index]).any(1)
        # A cut box that lies well inside a neighbour is a fragment: the neighbour saw more of it.
        cores = (tiles + inner * np.array([1, 1, -1, -1]) * EDGE_PX)[neighbours[index]]
        fragment = cut & (intersect(boxes.xyxy[:, None], cores) == boxes.xyxy[:, None]).all(2).any(1)
        parts.append(boxes[~fragment])
        cuts.append(cut[~fragment])

    boxes, cut = Boxes.join(parts), np.concatenate(cuts)
    starts = np.cumsum([0, *map(len, parts)])
    twins: dict[int, list[int]] = {}
    for first, second in zip(*np.nonzero(neighbours), strict=True):
        ours, theirs = (intersect(parts[index].xyxy, shared[first, second]) for index in (first, second))
        rows, columns = np.flatnonzero(area(ours)), np.flatnonzero(area(theirs))
        same = (iou(ours[rows, None], theirs[columns]) > SAME_DEFECT_IOU) & (
            parts[first].labels[rows, None] == parts[second].labels[columns]
        )
        for row, column in zip(*np.nonzero(same), strict=True):
            twins.setdefault(starts[first] + rows[row], []).append(starts[second] + columns[column])

    xyxy, kept, settled = boxes.xyxy.copy(), np.ones(len(boxes), bool), np.zeros(len(boxes), bool)
    for best in sorted(twins, key=lambda index: -boxes.scores[index]):
        if settled[best]:
            continue
        settled[best] = True
        group = [best]
        for member in group:  # a cut box leads on to its own twins, tile after tile
            for twin in twins[member] if member == best or cut[member] else ():
                if not settled[twin]:
                    settled[twin], kept[twin] = True, False
                    group.append(twin)
        if cut[best]:
            xyxy[best] = np.concatenate([xyxy[group, :2].min(0), xyxy[group, 2:].max(0)])
    return boxes.at(xyxy)[kept].best_first()
