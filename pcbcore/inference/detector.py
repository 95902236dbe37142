"""From an image to boxes: resize, align, tile or pick windows, run, suppress, merge."""

import os
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from pcbcore import images
from pcbcore.alignment.align import Alignment, align
from pcbcore.alignment.views import Views
from pcbcore.boxes import Array, Boxes, area, clip
from pcbcore.errors import PcbError
from pcbcore.inference.first_pass import SHEET_PX, Layout, where_to_look
from pcbcore.inference.tiling import merge, merge_apart, plan_tiles, suppress
from pcbcore.models.spec import Card, InferenceSettings, LoupeSpec, image_channels, padded, takes_reference

# uint8 (batch, height, width, channels) -> xyxy (batch, n, 4) and scores (batch, n, labels)
Runtime = Callable[[Array], tuple[Array, Array]]


def as_seen(image: Array | Path, card: Card, grey: bool = False) -> images.Seen:
    """At the model's scale, and grey if it sees no colour."""
    return images.load(image, grey or image_channels(card.network) == 1, card.view.scale_for)


@cache
def _readers(_process: int) -> ThreadPoolExecutor:
    """Kept, as a new thread costs more than a small file. A forked process has none of its parent's."""
    return ThreadPoolExecutor(images.workers())


class Examined(NamedTuple):
    boxes: Boxes  # in the image's own pixels, best first
    alignment: Alignment | None


@dataclass(frozen=True)
class Detector:
    runtime: Runtime
    card: Card
    settings: InferenceSettings

    @property
    def takes_reference(self) -> bool:
        return takes_reference(self.card.network)

    def prepare(self, reference: Array | Path) -> Views:
        """Do once the work on a reference that serves many images."""
        return self._views(as_seen(reference, self.card).pixels)

    def _views(self, pixels: Array) -> Views:
        views = Views(pixels)
        if self.settings.alignment:
            _ = views.structure
        return views

    def detect(self, image: Array | Path, reference: Array | Path | Views | None = None) -> Boxes:
        return self.examine(image, reference).boxes

    def examine(self, image: Array | Path, reference: Array | Path | Views | None = None) -> Examined:
        """Raises `NotAligned` if the reference does not fit. With alignment off, it must be in register."""
        if self.takes_reference != (reference is not None):
            raise PcbError(f"this model {'needs a' if self.takes_reference else 'takes no'} reference image")
        # The two files are decoded, and made ready to align, at once.
        reading = _readers(os.getpid()).submit(self.prepare, reference) if isinstance(reference, Path) else None
        seen = as_seen(image, self.card)
        planes, alignment = [seen.pixels], None
        if reference is not None:
            ours = self._views(seen.pixels)
            if not isinstance(reference, Views):
                reference = reading.result() if reading else self.prepare(reference)
            if self.settings.alignment:
                alignment = align(ours, reference, self.settings.alignment.min_agreement)
            elif reference.grey.shape != ours.grey.shape:
                raise PcbError("the image and its reference differ in size, and inference.alignment is off")
            planes.append(alignment.reference if alignment else reference.pixels)
        boxes = self._find(planes)
        back = np.divide((seen.width, seen.height), seen.pixels.shape[1::-1])
        return Examined(boxes.at(clip(boxes.xyxy * np.tile(back, 2), seen.width, seen.height)), alignment)

    def _find(self, planes: list[Array]) -> Boxes:
        settings, channels = self.settings, image_channels(self.card.network)
        planes = [images.to_grey(plane) if channels == 1 else images.to_rgb(plane) for plane in planes]
        tiles = plan_tiles(
            planes[0].shape[1], planes[0].shape[0], settings.tile_px, settings.overlap_px, self.card.view.grid
        )
        first_pass = settings.first_pass if self.takes_reference and len(tiles) > 1 else None  # one tile is as quick
        if first_pass and (layout := where_to_look(planes[0], planes[1], first_pass, settings.overlap_px)):
            return self._detect_windows(planes, layout)
        return merge(list(self._detect_tiles(images.stack(planes, channels), tiles)), tiles)

    def _detect_windows(self, planes: list[Array], layout: Layout) -> Boxes:
        """One sheet at a time, so that the runtime sees one shape."""
        found: dict[int, Boxes] = {}
        for number in range(layout.sheet_count):
            sheet = images.stack(layout.sheet(number, *planes), image_channels(self.card.network))
            (xyxy,), (scores,) = self.runtime(sheet[None])
            found |= layout.in_windows(number, self._calls(xyxy, scores, SHEET_PX, SHEET_PX))
        return merge_apart([found[index] for index in range(len(found))], layout.windows)

    def _detect_tiles(self, pixels: Array, tiles: Array) -> Iterator[Boxes]:
        """Small tiles run together, as many as hold the pixels of the largest allowed."""
        width, height = tiles[0, 2:] - tiles[0, :2]
        together = max(1, self.settings.tile_px**2 // (width * height))
        for start in range(0, len(tiles), together):
            group = tiles[start : start + together]
            for tile, xyxy, scores in zip(group, *self.runtime(_batch(pixels, group)), strict=True):
                boxes = self._calls(xyxy, scores, width, height)
                yield boxes.at(boxes.xyxy + tile[[0, 1, 0, 1]])

    def _calls(self, xyxy: Array, scores: Array, width: int, height: int) -> Boxes:
        vote = isinstance(self.card.network, LoupeSpec)  # the papers' models are run as their papers ran them
        cells, labels = np.divmod(np.flatnonzero(scores >= self.settings.min_score), scores.shape[1])
        boxes = Boxes.of(clip(xyxy[cells], width, height), labels, scores[cells, labels])
        return suppress(boxes[area(boxes.xyxy) >= 1], self.settings.nms_iou, vote)


def _batch(pixels: Array, tiles: Array) -> Array:
    width, height = tiles[0, 2:] - tiles[0, :2]
    shape = len(tiles), padded(height), padded(width), pixels.shape[2]
    if shape == (1, *pixels.shape):
        return np.require(pixels, requirements=["C", "W"])[None]
    batch = np.full(shape, images.PADDING, np.uint8)
    for canvas, (left, top, right, bottom) in zip(batch, tiles, strict=True):
        canvas[:height, :width] = pixels[top:bottom, left:right]
    return batch
