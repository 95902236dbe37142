"""Defects cut into a board's copper. Each is kept only if it changes the circuit as its label says."""

from collections.abc import Iterator
from itertools import islice

import cv2
import numpy as np

from pcbcore.boxes import Array, Boxes, iou
from pcbcore.copper import ADDS_COPPER, is_defect, points, span, topology, uphill
from pcbcore.datasets.labels import LABELS
from pcbcore.datasets.synthetic.design import Board

MARGIN_PX = 7  # between the changed pixels and the box, as people draw them
TRIES = 60


class _Sites:
    """Proposes the outline of a defect on the clean board."""

    def __init__(self, board: Board, rng: np.random.Generator) -> None:
        self.board, self.rng = board, rng
        self.solid = np.maximum(board.copper, board.holes)
        self.smooth = cv2.GaussianBlur(self.solid.astype(np.float32), (0, 0), 2)
        off_pads = cv2.dilate(np.maximum(board.holes, board.exposed), np.ones((15, 15), np.uint8)) == 0
        self.edges = points((self.solid > cv2.erode(self.solid, np.ones((3, 3), np.uint8))) & off_pads)
        self.inside = cv2.distanceTransform(self.solid, cv2.DIST_L2, 3) * off_pads
        self.outside = cv2.distanceTransform(1 - self.solid, cv2.DIST_L2, 3)

    def outlines(self, label: str) -> Iterator[Array]:
        if label == "missing_hole":
            holes = cv2.findContours(self.board.holes, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)[0]
            yield from (holes[index][:, 0] for index in self.rng.permutation(len(holes)))
        elif label in ("pin_hole", "spurious_copper"):
            room = self.inside if label == "pin_hole" else self.outside
            for point in self._pick(points(room > 6)):
                most = min(room[point[1], point[0]] - 2.5, 6 if label == "pin_hole" else 9)
                yield self._blob(
                    point, self.rng.normal(size=2), most * self.rng.uniform(0.75, 1), most * self.rng.uniform(0.55, 0.9)
                )
        else:
            for point in self._pick(self.edges):
                if (outline := self._at_edge(label, point)) is not None:
                    yield outline

    def _pick(self, places: Array) -> Array:
        return places[self.rng.integers(len(places), size=TRIES)] if len(places) else places

    def _at_edge(self, label: str, point: Array) -> Array | None:
        """Measure the copper, or the gap, straight across from an edge; then span all or part of it."""
        pitch, adds = self.board.pitch, label in ADDS_COPPER
        direction = uphill(self.smooth, point) * (-1 if adds else 1)
        across = span(self.solid, point, direction, adds, pitch)
        if label in ("open_circuit", "short"):
            if not 5 <= across <= pitch * (0.85 if adds else 0.55):
                return None
            return self._blob(point + direction * across / 2, direction, across * 0.75 + 3, self.rng.uniform(2.5, 5.5))
        depth = min(across * self.rng.uniform(0.42, 0.6), 11)
        return self._blob(point, direction, depth, self.rng.uniform(4, 7)) if across >= 7 else None

    def _blob(self, centre: Array, direction: Array, length: float, width: float) -> Array:
        """A ragged ellipse with the given half-axes."""
        angles = np.linspace(0, 2 * np.pi, 12, endpoint=False)
        along = direction / (np.linalg.norm(direction) + 1e-9)
        ring = np.outer(np.cos(angles) * length, along) + np.outer(np.sin(angles) * width, (-along[1], along[0]))
        return centre + ring * self.rng.uniform(0.85, 1.1, (12, 1))


def add_defects(clean: Board, count: int, rng: np.random.Generator) -> tuple[Board, Boxes]:
    """Up to `count` defects that do not touch; fewer if the design has no place for a kind."""
    if count == 0:
        return clean, Boxes.of()
    sites, copper, before = _Sites(clean, rng), clean.copper, topology(clean.copper)
    xyxy: list[Array] = []
    labels = []
    for index in np.resize(rng.permutation(len(LABELS)), count):
        label = LABELS[index]
        for outline in islice(sites.outlines(label), TRIES):
            trial = cv2.fillPoly(copper.copy(), [np.rint(outline).astype(np.int32)], int(label in ADDS_COPPER))
            changed = trial ^ copper
            x, y, width, height = cv2.boundingRect(changed)
            box = np.array([x - MARGIN_PX, y - MARGIN_PX, x + width + MARGIN_PX, y + height + MARGIN_PX])
            if (
                cv2.countNonZero(changed) < 20
                or box.min() < 0
                or box.max() > len(copper)
                or (xyxy and iou(box, np.array(xyxy)).any())
            ):
                continue
            after = topology(trial)
            if is_defect(label, after - before):
                copper, before = trial, after
                xyxy.append(box)
                labels.append(index)
                break
    return clean._replace(copper=copper, holes=clean.holes & ~copper), Boxes.of(xyxy, labels)
