"""Defects painted in a board's own colours. Each is kept only if it changes the copper as its label says."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import cv2
import numpy as np

from pcbcore.boxes import Array, clip, grown, iou
from pcbcore.copper import ADDS_COPPER, TOPOLOGY, is_defect, topology
from pcbcore.painting.margins import Margin
from pcbcore.painting.pads import RING, usual_pads
from pcbcore.painting.shapes import Shapes
from pcbcore.painting.surface import read_surface

TRIES = 25
CONTEXT_PX = 5  # around an outline, within which the copper must change as the label says
SUBPIXEL_BITS = 3
MOST_PARTS = 9  # of copper and gaps around a site; more is a texture, such as a hatched pour
VISIBLE_SHARE = 0.45  # of the board's contrast, by which a defect must differ from what it covers


class Patch(NamedTuple):
    """One defect: the pixels that replace the picture's from (`left`, `top`) on, and its box in the picture."""

    pixels: Array
    left: int
    top: int
    xyxy: Array
    label: int


Window = tuple[slice, slice]


class Painter:
    def __init__(self, image: Array, margin: Margin, fitted: Mapping[int, Margin], rng: np.random.Generator) -> None:
        """`margin` is for the labels that `fitted` lacks. A pad's box is the whole pad, plus `margin.px`."""
        self.image, self.margin, self.fitted, self.rng = image, margin, fitted, rng
        self.surface = read_surface(image)
        self.shapes, self.pads = Shapes(self.surface, rng), usual_pads(image, self.surface.bare)
        self.near_bare = cv2.dilate(self.surface.bare, np.ones((5, 5))) > 0
        copper, cross = self.surface.copper, cv2.getStructuringElement(cv2.MORPH_CROSS, (3, 3))
        self.pure = [cv2.erode(material, cross) * ~self.near_bare for material in (1 - copper, copper)]

    def patches(self, labels: Sequence[str], count: int, taken: Array) -> Iterator[Patch]:
        """Up to `count` defects, each to be shown alone, clear of the boxes `taken`. Unknown labels get none."""
        known = [index for index, label in enumerate(labels) if label in TOPOLOGY]
        for index in np.resize(self.rng.permutation(known), count if known else 0):
            for _ in range(TRIES):
                patch = (
                    self._on_pad(index) if labels[index] == "missing_hole" else self._on_copper(labels[index], index)
                )
                if patch is not None and not iou(patch.xyxy, taken).any():
                    yield patch
                    break

    def _on_copper(self, label: str, index: int) -> Patch | None:
        outline, adds = self.shapes.propose(label), label in ADDS_COPPER
        if outline is None or (drawn := self._draw(outline)) is None:
            return None
        window, cover = drawn
        before = self.surface.copper[window]
        after = np.where(cover > 127, np.uint8(adds), before)
        changed = cv2.absdiff(after, before)
        if (
            self.near_bare[window][cover > 0].any()
            or cv2.countNonZero(changed) < 10
            or (parts := topology(before)).sum() > MOST_PARTS
            or not is_defect(label, topology(after) - parts)
        ):
            return None
        x, y, width, height = cv2.boundingRect(changed)
        tight = np.array([x, y, x + width, y + height]) + (window[1].start, window[0].start) * 2
        colour, covered = self._colour(adds, tight), self.image[window][changed > 0].mean(0)
        if colour is None or np.linalg.norm(colour - covered) < VISIBLE_SHARE * self.surface.contrast:
            return None
        return self._patch(window, cover, colour, self.fitted.get(index, self.margin).around(tight), index)

    def _on_pad(self, index: int) -> Patch | None:
        """A drilled pad is filled. Where pads are soldered, as in PKU, the defect is the hole left bare."""
        if not self.pads:
            return None
        pad = self.pads[self.rng.integers(len(self.pads))]
        tight = grown(np.tile(pad.centre + 0.5, 2), pad.radius)
        colour: Array | None
        if pad.hole_radius:
            radius, colour = pad.hole_radius + 2, pad.colour
        else:
            radius, colour = pad.radius * self.rng.uniform(0.3, 0.6), self._colour(False, tight)
        drawn = self._draw(pad.centre + RING * radius)
        if drawn is None or colour is None:
            return None
        return self._patch(*drawn, colour, grown(tight, self.margin.px), index)

    def _draw(self, outline: Array) -> tuple[Window, Array] | None:
        """A window around the outline, and how much of each pixel it covers, out of 255. None at the frame's edge."""
        corner = np.floor(outline.min(0)).astype(int) - CONTEXT_PX
        right, bottom = np.ceil(outline.max(0)).astype(int) + CONTEXT_PX + 1
        if corner.min() < 0 or bottom > self.image.shape[0] or right > self.image.shape[1]:
            return None
        window = np.s_[corner[1] : bottom, corner[0] : right]
        vertices = np.rint((outline - corner) * 2**SUBPIXEL_BITS).astype(np.int32)
        blank = np.zeros_like(self.surface.copper[window])
        return window, cv2.fillPoly(blank, [vertices], 255, cv2.LINE_AA, SUBPIXEL_BITS)

    def _colour(self, copper: bool, xyxy: Array) -> Array | None:
        """Of the copper, or the gap, nearest to a box."""
        if self.surface.scanned:
            return np.array(0 if copper else 255)
        for reach in (3, 9, 24, 64):
            x1, y1, x2, y2 = grown(xyxy, reach).clip(0).astype(int)
            near = self.image[y1:y2, x1:x2][self.pure[copper][y1:y2, x1:x2] > 0]
            if len(near) >= 8:
                return near.mean(0)
        return None

    def _patch(self, window: Window, cover: Array, colour: Array, xyxy: Array, index: int) -> Patch:
        pixels = self.image[window]
        shape = (*cover.shape, 1)[: pixels.ndim]
        if self.surface.scanned:
            share, paint = (cover > 127).astype(float), colour
        else:
            share = cv2.GaussianBlur(cover, (0, 0), self.rng.uniform(0.3, 0.8)) / 255
            paint = colour * (1 + self.rng.normal(0, 0.015 * self.rng.random(), shape))
        blended = np.rint(pixels + share.reshape(shape) * (paint - pixels)).clip(0, 255).astype(np.uint8)
        return Patch(blended, window[1].start, window[0].start, clip(xyxy, *self.image.shape[1::-1]), index)
