"""Training batches: crops around defects, packed into mosaics."""

from itertools import product
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from pcbcore import images
from pcbcore.augment.jitter import jittered_looks, jittered_pose
from pcbcore.augment.recipes import place_window
from pcbcore.augment.render import finish, repaired
from pcbcore.augment.samples import split_by_window
from pcbcore.boxes import Array, Boxes, transform
from pcbcore.geometry import paste, scaling, symmetry, translation, warp
from pcbcore.inference.first_pass import GUTTER_PX
from pcbcore.models.spec import image_channels, input_channels, padded
from pcbcore.painting.painter import Patch
from pcbcore.training.ranks import Ranks
from pcbcore.training.sites import Sites
from pcbcore.training.sources import Kind, to_original

EMPTY, IGNORED = -1, -2


class Batch(NamedTuple):
    pixels: Tensor  # uint8 (batch, height, width, channels)
    boxes: Tensor  # (batch, slots, 4) xyxy
    labels: Tensor  # (batch, slots); EMPTY for an unused slot, IGNORED for the sliver of a defect that a crop cut

    def to(self, device: torch.device) -> "Batch":
        return Batch(*(tensor.to(device, non_blocking=True) for tensor in self))


class Batches(torch.utils.data.Dataset[Batch]):
    """Item `step` is this rank's share of that step's batch.

    So a resumed run needs no sampler state but the mistakes found so far.
    """

    def __init__(self, sites: Sites, ranks: Ranks | None = None) -> None:
        self.ranks = ranks or Ranks()
        self.sites, self.sources, self.schedule = sites, sites.sources, sites.schedule
        self.channels, self.depth = image_channels(self.sources.card.network), input_channels(self.sources.card.network)
        self.canvas_px = min(self.schedule.canvas_px, padded(max(map(max, sites.sizes))))

    def __len__(self) -> int:
        return self.schedule.steps

    def __getitem__(self, step: int) -> Batch:
        rng = np.random.default_rng([self.sites.seed, step, self.ranks.rank])
        count, mosaics = self.schedule.batch // self.ranks.size, self.schedule.mosaics
        first = step * self.schedule.batch + self.ranks.rank * count
        pixels = np.full((count, self.canvas_px, self.canvas_px, self.depth), images.PADDING, np.uint8)
        symmetries = 8 if step < (1 - self.schedule.upright_share) * self.schedule.steps else 1
        joined = [
            self._fill(pixels[canvas], mosaics[(first + canvas) % len(mosaics)], symmetries, rng)
            for canvas in range(count)
        ]
        slots = max(1, *map(len, joined))
        xyxy, labels = np.zeros((count, slots, 4), np.float32), np.full((count, slots), EMPTY)
        for canvas, boxes in enumerate(joined):
            xyxy[canvas, : len(boxes)], labels[canvas, : len(boxes)] = boxes.xyxy, boxes.labels
        return Batch(*map(torch.from_numpy, (pixels, xyxy, labels)))

    def _fill(self, canvas: Array, mosaic: int, symmetries: int, rng: np.random.Generator) -> Boxes:
        """Paste `mosaic` by `mosaic` crops, and return their boxes."""
        cell, parts = len(canvas) // mosaic, []
        for top, left in product(range(0, cell * mosaic, cell), repeat=2):
            crop, boxes = self._crop(cell - GUTTER_PX * (mosaic > 1), symmetries, rng)
            canvas[top : top + crop.shape[0], left : left + crop.shape[1]] = crop
            parts.append(boxes.at(boxes.xyxy + (left, top, left, top)))
        return Boxes.join(parts)

    def _crop(self, side: int, symmetries: int, rng: np.random.Generator) -> tuple[Array, Boxes]:
        """In one of the first `symmetries` flips and transposes."""
        sites = self.sites
        index, focus, clean, patch = sites.choose(side, rng)
        sample, record, scale, size = (
            sites.samples[index],
            sites.records[index],
            sites.scales[index],
            sites.sizes[index],
        )
        window = min(side, size[0]), min(side, size[1])
        left, top = place_window(size, window, focus, rng)
        flip, width, height = symmetry(int(rng.integers(symmetries)), *window)
        matrix = flip @ translation(-left, -top)
        jitter = sites.variant.jitter if sites.variant.jitter and rng.random() < sites.variant.jitter.share else None
        if jitter:
            centre = np.add((left, top), np.divide(window, 2)) if focus is None else (focus[:2] + focus[2:]) / 2
            matrix = matrix @ jittered_pose(jitter, centre, rng)
        matrix = matrix @ scaling(scale, scale) @ sample.matrix
        boxes = record.boxes.at(transform(record.boxes.xyxy, matrix))
        shift = rng.integers(-self.schedule.reference_shift_px, self.schedule.reference_shift_px + 1, 2)

        def view(kind: Kind, matrix: Array, patch: Patch | None = None) -> Array:
            source = self.sources.get(record, kind)
            matrix = matrix @ to_original(record, source)
            image = warp(source, matrix, width, height)
            if patch:
                paste(patch.pixels, matrix @ translation(patch.left, patch.top), image)
            return finish(image, sample, scale)

        pair = [view("good" if clean else "image", matrix, patch)]
        if self.sources.compares:
            moved = translation(*shift) @ matrix
            pair.append(view("good", moved))
            if clean:
                pair[1] = repaired(view("image", moved), pair[1], boxes.xyxy + np.tile(shift, 2))
        if jitter:
            pair = jittered_looks(pair, jitter, rng)
        if clean:
            return images.stack(pair, self.channels), Boxes.of()
        if patch:
            xyxy = transform(patch.xyxy[None], matrix @ to_original(record, self.sources.get(record, "image")))
            boxes = Boxes.join([boxes, Boxes.of(xyxy, [patch.label])])
        shown, slivers = split_by_window(boxes, width, height)
        return images.stack(pair, self.channels), Boxes.join([shown, Boxes.of(slivers.xyxy, [IGNORED] * len(slivers))])
