"""Round pads in a photo, and which of them are drilled."""

from typing import NamedTuple

import cv2
import numpy as np

from pcbcore import images
from pcbcore.boxes import Array

RADIUS_PX = (6, 32)
DRILLED_SHARE = 0.25  # of the solid pads, which on a bare board are for surface mounting
RING = np.stack([np.cos(np.arange(16) * np.pi / 8), np.sin(np.arange(16) * np.pi / 8)], 1)


class Pad(NamedTuple):
    centre: Array
    radius: float
    colour: Array
    hole_radius: float  # 0 if solder covers the pad


def usual_pads(image: Array, bare: Array) -> list[Pad]:
    """The drilled pads, or the soldered ones if few are drilled: the state that is right for this board."""
    outlines = cv2.findContours(bare, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]
    small = [outline for outline in outlines if cv2.contourArea(outline) < np.pi * RADIUS_PX[1] ** 2 / 4]
    bare = bare.copy()
    for outline in small:  # what shows through a hole may have the solder mask's tint
        cv2.fillPoly(bare, [outline], 1)
    grey, room = images.to_grey(image), cv2.distanceTransform(bare, cv2.DIST_L2, 5)
    peaks = (room == cv2.dilate(room, np.ones((11, 11)))) & (room >= RADIUS_PX[0]) & (room <= RADIUS_PX[1])
    kinds: tuple[list[Pad], list[Pad]] = [], []
    margin = 2 * RADIUS_PX[1]
    centres = cv2.connectedComponentsWithStats(peaks.astype(np.uint8))[3][1:].round().astype(int)
    for centre in centres[((centres >= margin) & (centres < np.subtract(bare.shape[::-1], margin))).all(1)]:
        radius = max(float(room[centre[1], centre[0]]), RADIUS_PX[0])
        steps = np.arange(round(1.5 * radius))
        xs, ys = np.rint(centre + steps[:, None, None] * RING).astype(int).transpose(2, 0, 1)  # (steps, directions)
        rim = round(0.7 * radius)
        if bare[ys[-1], xs[-1]].mean() < 0.4:
            profile = np.median(grey[ys, xs], 1)
            hole = float(np.argmax(profile > 0.5 * profile[rim]))
            kinds[hole > 0].append(Pad(centre, radius, np.median(image[ys[rim], xs[rim]], 0), hole))
    soldered, drilled = kinds
    return drilled if len(drilled) >= DRILLED_SHARE * len(soldered) else soldered
