"""From an image to boxes: resize, tile, run, suppress, merge. NumPy and OpenCV around a runtime."""

from collections.abc import Callable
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
        boxes = merge([self._detect_tile(pixels, tile) for tile in tiles], tiles)
        return boxes.at(clip(boxes.xyxy * ((width / pixels.shape[1], height / pixels.shape[0]) * 2), width, height))

    def _detect_tile(self, pixels: Array, tile: Array) -> Boxes:
        left, top, right, bottom = tile
        width, height = right - left, bottom - top
        tile_pixels = np.full((1, padded(height), padded(width), pixels.shape[2]), images.PADDING, np.uint8)
        tile_pixels[0, :height, :width] = pixels[top:bottom, left:right]
        (xyxy,), (scores,) = self.runtime(tile_pixels)
        cells, labels = np.divmod(np.flatnonzero(scores >= self.settings.min_score), scores.shape[1])
        boxes = Boxes.of(clip(xyxy[cells], width, height), labels, scores[cells, labels])
        boxes = suppress(boxes[area(boxes.xyxy) >= 1], self.settings.nms_iou)
        return boxes.at(boxes.xyxy + (left, top, left, top))
