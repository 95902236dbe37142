"""A board's artwork: footprints and vias on a grid, traces routed between them, and a pour."""

import heapq
import math
from typing import NamedTuple

import cv2
import numpy as np

from pcbcore.boxes import Array

Cell = tuple[int, int]
HEADINGS = ((1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1))
TURN_COST = 1.5  # in cells; keeps traces straight
DETOUR_LIMIT = 12  # in cells, turns included; too little for a loop
SEARCH_LIMIT = 600


class Board(NamedTuple):
    """Masks of 0 and 1."""

    copper: Array
    exposed: Array  # where the solder mask leaves copper bare
    holes: Array
    pitch: int  # of the routing grid, in pixels


class _Router:
    """Traces turn by 45 degrees and share no cell, which keeps nets apart."""

    def __init__(self, cells: int) -> None:
        self.cells = cells
        self.pads: set[Cell] = set()
        self.wired: set[Cell] = set()

    def free(self, cell: Cell) -> bool:
        return min(cell) >= 0 and max(cell) < self.cells and cell not in self.pads and cell not in self.wired

    def route(self, start: Cell, goal: Cell) -> list[Cell]:
        """A* over cell and heading. Empty if there is no way."""
        queue: list[tuple[float, float, int, list[Cell]]] = [(0, 0, -1, [start])]
        seen: set[tuple[Cell, int]] = set()
        longest = math.dist(start, goal) + DETOUR_LIMIT
        while queue and len(seen) < SEARCH_LIMIT:
            _, cost, heading, path = heapq.heappop(queue)
            x, y = path[-1]
            if (x, y) == goal:
                self.wired.update(path)
                return path
            if ((x, y), heading) in seen:
                continue
            seen.add(((x, y), heading))
            for turned in range(8) if heading < 0 else ((heading - 1) % 8, heading, (heading + 1) % 8):
                dx, dy = HEADINGS[turned]
                step, sides = (x + dx, y + dy), {(x + dx, y), (x, y + dy)}
                if (step != goal and not self.free(step)) or (dx and dy and (sides & self.pads or sides <= self.wired)):
                    continue
                spent = cost + math.hypot(dx, dy) + TURN_COST * (turned != heading)
                if spent + math.dist(step, goal) < longest and step not in path:
                    heapq.heappush(queue, (spent + 1.3 * math.dist(step, goal), spent, turned, [*path, step]))
        return []


def draw_design(size: int, rng: np.random.Generator) -> Board:
    pitch = int(rng.integers(23, 32))
    router = _Router(size // pitch + 3)  # one cell beyond the frame on each side
    board = Board(*(np.zeros((size, size), np.uint8) for _ in range(3)), pitch)  # type: ignore[call-arg, arg-type]
    offset = rng.integers(0, pitch // 2, 2) - pitch

    terminals: list[Cell] = []
    for _ in range(router.cells**2 // 16):
        terminals += _place_footprint(board, router, offset, rng)
    last = router.cells - 1
    exits = [cell for at in range(1, last) for cell in ((0, at), (last, at), (at, 0), (at, last))]
    terminals += [exits[index] for index in rng.permutation(len(exits))[: 2 * router.cells]]

    width = round(pitch * rng.uniform(0.3, 0.38))
    waiting = [terminals[index] for index in rng.permutation(len(terminals))]
    while len(waiting) > 1:
        start = waiting.pop()
        near = sorted(
            (cell for cell in waiting if cell not in router.wired), key=lambda cell: abs(math.dist(cell, start) - 6)
        )
        for goal in [] if start in router.wired else near[:3]:
            if path := router.route(start, goal):
                cv2.polylines(board.copper, [np.array(path) * pitch + offset], False, 1, width)
                break

    if rng.random() < 0.65:
        _pour(board, rng)
    board.copper[board.holes > 0] = 0
    return board


def _place_footprint(board: Board, router: _Router, offset: Array, rng: np.random.Generator) -> list[Cell]:
    """A row of through-hole pads, a row of surface pads, or a via. Empty if there is no room."""
    kind = rng.choice(["through", "surface", "via"], p=[0.4, 0.3, 0.3])
    along = np.array(HEADINGS[2 * rng.integers(2)])
    first = rng.integers(1, router.cells - 1, 2)
    count = 1 if kind == "via" else rng.integers(2, 5)
    row = [first + along * index * (2 if kind == "through" else 1) for index in range(count)]
    cells = [(int(x), int(y)) for x, y in row]
    if not all(router.free((x + dx, y + dy)) for x, y in cells for dx, dy in ((0, 0), *HEADINGS)):
        return []
    router.pads.update(cells)
    for index, cell in enumerate(row):
        centre = cell * board.pitch + offset
        radius = round(board.pitch * (0.43 if kind == "via" else 0.52))
        half = np.rint(board.pitch * (0.5 - 0.22 * along)).astype(int) if kind == "surface" else radius - 1
        for layer in (board.copper,) if kind == "via" else (board.copper, board.exposed):
            if kind == "surface" or (kind == "through" and index == 0):
                cv2.rectangle(layer, (centre - half).tolist(), (centre + half).tolist(), 1, -1)
            else:
                cv2.circle(layer, centre.tolist(), radius, 1, -1)
        if kind != "surface":
            cv2.circle(board.holes, centre.tolist(), round(radius * 0.45), 1, -1)
    return cells


def _pour(board: Board, rng: np.random.Generator) -> None:
    """Flood a part of the board with copper, clear of all nets, leaving out slivers and islands."""
    size = len(board.copper)
    zone = np.zeros_like(board.copper)
    zone[: int(size * rng.uniform(0.35, 1))] = 1
    clear = cv2.distanceTransform(1 - board.copper, cv2.DIST_L2, 5) > board.pitch * 0.42
    brush = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (board.pitch // 2 | 1,) * 2)
    pour = cv2.morphologyEx(np.rot90(zone, int(rng.integers(4))) * clear, cv2.MORPH_OPEN, brush)
    _, parts, stats, _ = cv2.connectedComponentsWithStats(pour)
    board.copper[np.isin(parts, np.flatnonzero(stats[:, cv2.CC_STAT_AREA] > 4 * board.pitch**2)) & (pour > 0)] = 1
