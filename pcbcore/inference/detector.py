"""From an image to boxes: resize, tile, run, suppress, merge. NumPy and OpenCV around a runtime."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np

from pcbcore import images
from pcbcore.boxes import Array, Boxes, area, clip
from pcbcore.errors import PcbError
from pcbcore.inference.tiling import merge, plan_tiles, suppress
from pcbcore.models.spec import Card, InferenceSettings, image_channels, padded, takes_reference

# uint8 (batch, height, width, channels) -> xyxy (batch, n, 4) and scores (batch, n, labels)
Runtime = Callable[[Array], tuple[Array, Array]]


@dataclass(frozen=True)
class Detector:
    runtime: Runtime
    card: Card
    settings: InferenceSettings

    @property
    def takes_reference(self) -> bool:
        return takes_reference(self.card.network)

    def detect(self, image: Array, reference: Array | None = None) -> Boxes:
        """Boxes in the image's own pixels, best first. A reference must be in register with the image."""
        height, width = image.shape[:2]
        if self.takes_reference != (reference is not None):
            raise PcbError(f"this model {'needs a' if self.takes_reference else 'takes no'} reference image")
        if reference is not None and reference.shape[:2] != (height, width):
            raise PcbError(
                f"the image is {width}x{height}, but its reference is {reference.shape[1]}x{reference.shape[0]}"
            )
        view, settings = self.card.view, self.settings
        scale = view.scale_for(width, height)
        resized = [images.resize(source, scale) for source in (image, reference) if source is not None]
        pixels = images.stack(resized, image_channels(self.card.network))
        tiles = plan_tiles(pixels.shape[1], pixels.shape[0], settings.tile_px, settings.overlap_px, view.grid)
        boxes = merge(list(self._detect_tiles(pixels, tiles)), tiles)
        return boxes.at(clip(boxes.xyxy * ((width / pixels.shape[1], height / pixels.shape[0]) * 2), width, height))

    def _detect_tiles(self, pixels: Array, tiles: Array) -> Iterator[Boxes]:
        """Small tiles run together, as many as hold the pixels of the largest allowed."""
        width, height = tiles[0, 2:] - tiles[0, :2]
        together = max(1, self.settings.tile_px**2 // (width * height))
        for start in range(0, len(tiles), together):
            group = tiles[start : start + together]
            batch = np.full((len(group), padded(height), padded(width), pixels.shape[2]), images.PADDING, np.uint8)
            for canvas, (left, top, right, bottom) in zip(batch, group, strict=True):
                canvas[:height, :width] = pixels[top:bottom, left:right]
            for tile, xyxy, scores in zip(group, *self.runtime(batch), strict=True):
                cells, labels = np.divmod(np.flatnonzero(scores >= self.settings.min_score), scores.shape[1])
                boxes = Boxes.of(clip(xyxy[cells], width, height), labels, scores[cells, labels])
                boxes = suppress(boxes[area(boxes.xyxy) >= 1], self.settings.nms_iou)
                yield boxes.at(boxes.xyxy + np.tile(tile[:2], 2))
