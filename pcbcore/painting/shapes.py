"""Where on a board each kind of defect fits, and its outline there. Sizes are in the pixels that a network sees."""

import math

import cv2
import numpy as np

from pcbcore.boxes import Array
from pcbcore.copper import ADDS_COPPER, points, span, uphill
from pcbcore.painting.surface import Surface

REACH_PX = 72  # the widest copper that an open cuts, and the widest gap that a short bridges
RING = np.exp(2j * np.pi * np.arange(24) / 24)


class Shapes:
    def __init__(self, surface: Surface, rng: np.random.Generator) -> None:
        self.copper, self.rng = surface.copper, rng
        covered = cv2.dilate(surface.bare, np.ones((7, 7))) == 0
        self.smooth = cv2.GaussianBlur(self.copper.astype(np.float32), (0, 0), 1.5)
        self.edges = points((self.copper > cv2.erode(self.copper, np.ones((3, 3)))) & covered)
        self.rooms = {
            "pin_hole": cv2.distanceTransform(self.copper * covered, cv2.DIST_L2, 3),
            "spurious_copper": cv2.distanceTransform((1 - self.copper) * covered, cv2.DIST_L2, 3),
        }
        # Most places are taken near edges, or bare laminate and pours would hold nearly all of them.
        self.places = {
            label: [points((room > 3.5) & (room < most)) for most in (8, 16, 48)] for label, room in self.rooms.items()
        }

    def propose(self, label: str) -> Array | None:
        """An outline (n, 2) at a random place, or None if that place does not suit the label."""
        places = self.places[label][self.rng.integers(3)] if label in self.places else self.edges
        if not len(places):
            return None
        point = places[self.rng.integers(len(places))]
        return self._island(label, point) if label in self.places else self._from_edge(label, point)

    def _between(self, low: float, high: float) -> float:
        """Log-uniform, so that small defects are the commoner."""
        return low * (max(high, low) / low) ** self.rng.random()

    def _island(self, label: str, point: Array) -> Array:
        room = self.rooms[label]
        most = room[point[1], point[0]] - 1.5
        if label == "spurious_copper" and self.rng.random() < 0.5:  # a line along the nearest edge
            along = complex(*uphill(room, point)) * 1j
            return self._outline(point, along, self._between(8, 40), self._between(1.3, min(most, 3.5)), 0.04)
        length = self._between(min(most, 3.5), min(most, 12))
        return self._outline(point, 1, length, length * self.rng.uniform(0.5, 1), math.pi)

    def _from_edge(self, label: str, point: Array) -> Array | None:
        adds = label in ADDS_COPPER
        direction = uphill(self.smooth, point) * (-1 if adds else 1)
        across, along = span(self.copper, point, direction, adds, REACH_PX), complex(*direction)
        if label in ("open_circuit", "short"):
            if across == REACH_PX:
                return None
            width = self._between(1.7, 7 if across < 24 else 5)
            return self._outline(point + direction * across / 2, along, across * 0.6 + 2.5, width, 0.25, bar=True)
        edge, depth = point - direction / 2, min(across * self.rng.uniform(0.35, 0.7), self._between(4, 15))
        if depth < 1.5:
            return None
        if depth > 6 and self.rng.random() < 0.5:  # a spike or a scratch
            return self._outline(edge, along, depth * 1.2, self._between(2, 5), 0.5)
        return self._outline(edge, along, depth, self._between(3, 28 if adds else 14), 0.02)

    def _outline(
        self, centre: Array, along: complex, length: float, width: float, tilt: float, bar: bool = False
    ) -> Array:
        """A superellipse with these half-axes, from a diamond to a rectangle; smooth or ragged, and perhaps bent."""
        power = 6 if bar or length > 3 * width + 8 else self._between(1.2, 8)
        ring = RING / (np.abs(RING.real) ** power + np.abs(RING.imag) ** power) ** (1 / power)
        ragged = self.rng.normal(0, 0.2 * self.rng.random() ** 2, len(RING))
        bend = self.rng.normal(0, 0.1 if bar else 0.02) * length * (ring.real**2 - 0.5)
        outline = ring.real * length + 1j * (ring.imag * width + bend) + RING * ragged * min(length, width)
        outline *= along * np.exp(1j * self.rng.normal(0, tilt))
        return centre + np.stack([outline.real, outline.imag], 1)
