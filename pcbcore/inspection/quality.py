"""What a network cannot say: whether a picture is fit to inspect, and what part of the board it leaves unjudged."""

from functools import cached_property

import cv2
import numpy as np

from pcbcore.alignment.refining import pooled, without_rim
from pcbcore.alignment.views import SHRINK, Views
from pcbcore.boxes import Array, grown
from pcbcore.errors import PcbError
from pcbcore.gauging import edge_power

# Sides in the small picture, which is a quarter of the one that the network sees.
SPOT_PX, CELL_PX, BLOCK_PX = 4, 12, 48
FAINT = 9  # an edge power: a slope of 1.5 grey levels a pixel
# Sharpness is edge power at half size over that at quarter size. Blur takes it down to a quarter.
NO_DETAIL, BLURRED, BLURRED_THROUGHOUT = 0.27, 0.335, 0.37
DETAIL_SHARE = 0.42  # of another picture's, below which this one is blurred beside it
UNLIKE, LIVELY, LEAST_CELLS = 0.3, 0.3, 3  # a correlation, a power of `structure`, and an area


class Edges:
    """Where a picture has edges, and how sharp they are."""

    def __init__(self, views: Views) -> None:
        self.views, self.power = views, edge_power(views.small).astype(np.float32)

    @cached_property
    def blocks(self) -> Array:
        return pooled(self.power, BLOCK_PX)

    @cached_property
    def sharpness(self) -> Array:
        fine = cv2.resize(edge_power(self.views.half), self.power.shape[::-1], interpolation=cv2.INTER_AREA)
        return pooled(fine.astype(np.float32), BLOCK_PX) / (self.blocks + 1e-6)

    @cached_property
    def spots(self) -> Array:
        """(n, 2), in the picture's pixels. Bare laminate and a plain background have none."""
        power = pooled(self.power, SPOT_PX)
        places = np.argwhere(power > max(FAINT, 0.1 * power.mean()))[:, ::-1]
        return (places + 0.5) * np.divide(self.views.grey.shape, power.shape)[::-1]

    def share_outside(self, homography: Array, other: Views) -> float:
        if not len(self.spots):
            return 0
        places = cv2.perspectiveTransform(self.spots[None], homography)[0]
        reach = SPOT_PX * SHRINK  # a spot on the frame's very edge is not lost
        return float(((places < -reach) | (places > np.add((other.width, other.height), reach))).any(1).mean())


def check_clear(edges: Edges, name: str, most_blurred: float, other: Edges | None = None) -> None:
    """`other` shows the same board, in register."""
    if not len(edges.spots):
        raise PcbError(f"{name} is blank: it shows no copper edge")
    blurred, power = edges.sharpness < BLURRED, edges.blocks
    if other:
        blurred |= edges.sharpness - NO_DETAIL < DETAIL_SHARE * (other.sharpness - NO_DETAIL)
        power = other.blocks
    judged = power >= 0.1 * power.max()
    if np.median(edges.sharpness[judged]) < BLURRED_THROUGHOUT:
        blurred |= edges.sharpness < BLURRED_THROUGHOUT
    if (share := blurred[judged].mean()) > most_blurred:
        raise PcbError(f"{name} is blurred: {share:.0%} of it is too soft to show a small defect")


def unexplained(image: Views, reference: Views, calls: Array) -> Array:
    """Boxes around whatever looks unlike the reference, away from the calls: glare, dirt, a missing piece."""
    ours, theirs = (without_rim(views.structure) for views in (image, reference))
    both, our_power, their_power = (pooled(plane, CELL_PX) for plane in (ours * theirs, ours**2, theirs**2))
    unlike = (both < UNLIKE * np.sqrt(our_power * their_power) + 0.02) & (np.maximum(our_power, their_power) > LIVELY)
    cell = np.tile(np.divide(image.grey.shape, unlike.shape)[::-1], 2)
    for x1, y1, x2, y2 in (grown(calls, SHRINK) // cell).clip(0).astype(int):
        unlike[y1 : y2 + 1, x1 : x2 + 1] = False
    stats = cv2.connectedComponentsWithStats(unlike.astype(np.uint8))[2][1:]
    stats = stats[stats[:, cv2.CC_STAT_AREA] >= LEAST_CELLS]
    return np.concatenate([stats[:, :2], stats[:, :2] + stats[:, 2:4]], 1) * cell
