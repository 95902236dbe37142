"""Training batches: crops around defects, packed into mosaics. A batch depends only on the seed and the step."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from pcbcore import images
from pcbcore.augment.geometry import scaling, symmetry, translation
from pcbcore.augment.recipes import place_window
from pcbcore.augment.render import render, repaired
from pcbcore.augment.samples import Sample, split_by_window
from pcbcore.boxes import Array, Boxes, transform
from pcbcore.config import Schedule
from pcbcore.datasets.store import Dataset
from pcbcore.errors import PcbError
from pcbcore.models.spec import Card, image_channels, input_channels, padded, takes_reference

GUTTER_PX = 4  # of padding between a mosaic's crops, so that a seam looks like an edge and not like an open
EMPTY, IGNORED = -1, -2


class Batch(NamedTuple):
    pixels: Tensor  # uint8 (batch, height, width, channels)
    boxes: Tensor  # (batch, slots, 4) xyxy
    labels: Tensor  # (batch, slots); EMPTY for an unused slot, IGNORED for the sliver of a defect that a crop cut

    def to(self, device: torch.device) -> "Batch":
        return Batch(*(tensor.to(device, non_blocking=True) for tensor in self))


class Batches(torch.utils.data.Dataset[Batch]):
    """Item `step` is that step's batch, so a resumed run needs no sampler state."""

    def __init__(
        self, dataset: Dataset, samples: Sequence[Sample], card: Card, schedule: Schedule, seed: int, cache_mb: int
    ) -> None:
        self.dataset, self.samples, self.schedule, self.seed, self.view = dataset, samples, schedule, seed, card.view
        self.channels, self.with_reference = image_channels(card.network), takes_reference(card.network)
        self.depth = input_channels(card.network)
        self.records = [dataset.records[sample.image] for sample in samples]
        if self.with_reference and (lacking := [record.name for record in self.records if record.reference is None]):
            raise PcbError(f"this variant needs a reference for every image, and {lacking[0]} has none")

        grid = self.view.grid
        self.scales = [self.view.scale_for(sample.width * grid, sample.height * grid) for sample in samples]
        self.sizes = [
            (round(sample.width * scale), round(sample.height * scale))
            for sample, scale in zip(samples, self.scales, strict=True)
        ]
        self.defects = [
            (index, box * self.scales[index])
            for index, sample in enumerate(samples)
            for box in sample.boxes(self.records[index].boxes).xyxy
        ]
        if not self.defects:
            raise PcbError(f"the training samples of {dataset.name} show no defect")
        self.canvas_px = min(schedule.canvas_px, padded(max(map(max, self.sizes))))

        self._cache: dict[str, Array] = {}
        self._cache_room = cache_mb << 20

    @property
    def mean_box_px(self) -> float:
        """The mean sqrt(w·h) as the network sees it: NWD's constant."""
        xyxy = np.array([box for _, box in self.defects])
        return float(np.sqrt((xyxy[:, 2:] - xyxy[:, :2]).prod(1)).mean())

    def __len__(self) -> int:
        return self.schedule.steps

    def __getitem__(self, step: int) -> Batch:
        rng = np.random.default_rng([self.seed, step])
        count, mosaics = self.schedule.batch, self.schedule.mosaics
        pixels = np.full((count, self.canvas_px, self.canvas_px, self.depth), images.PADDING, np.uint8)
        joined = [
            self._fill(pixels[canvas], mosaics[(step * count + canvas) % len(mosaics)], rng) for canvas in range(count)
        ]
        slots = max(1, *map(len, joined))
        xyxy, labels = np.zeros((count, slots, 4), np.float32), np.full((count, slots), EMPTY)
        for canvas, boxes in enumerate(joined):
            xyxy[canvas, : len(boxes)], labels[canvas, : len(boxes)] = boxes.xyxy, boxes.labels
        return Batch(*map(torch.from_numpy, (pixels, xyxy, labels)))

    def _fill(self, canvas: Array, mosaic: int, rng: np.random.Generator) -> Boxes:
        """Paste `mosaic` by `mosaic` crops, and return their boxes."""
        cell, parts = len(canvas) // mosaic, []
        for top, left in product(range(0, cell * mosaic, cell), repeat=2):
            crop, boxes = self._crop(cell - GUTTER_PX * (mosaic > 1), rng)
            canvas[top : top + crop.shape[0], left : left + crop.shape[1]] = crop
            parts.append(boxes.at(boxes.xyxy + (left, top, left, top)))
        return Boxes.join(parts)

    def preload(self) -> None:
        """Decode images until the cache is full. Draws are uniform, so replacing entries would gain nothing."""
        for key in dict.fromkeys(key for record in self.records for key in (record.image, record.reference) if key):
            image = self._source(key)
            self._cache_room -= image.nbytes
            if self._cache_room < 0:
                return
            self._cache[key] = image

    def _source(self, key: str) -> Array:
        if key in self._cache:
            return self._cache[key]
        image = self.dataset.picture(key)
        image = images.resize(image, self.view.scale_for(image.shape[1], image.shape[0]))
        return images.to_grey(image) if self.channels == 1 else image

    def _crop(self, side: int, rng: np.random.Generator) -> tuple[Array, Boxes]:
        """Around a defect, on the clean reference, or anywhere; flipped or transposed at random."""
        draw = rng.random()
        index, focus = (
            self.defects[rng.integers(len(self.defects))]
            if draw < self.schedule.defect_share
            else (int(rng.integers(len(self.samples))), None)
        )
        sample, record, scale, size = self.samples[index], self.records[index], self.scales[index], self.sizes[index]
        clean = draw >= 1 - self.schedule.clean_share and record.reference is not None

        window = min(side, size[0]), min(side, size[1])
        left, top = place_window(size, window, focus, rng)
        flip, width, height = symmetry(int(rng.integers(8)), *window)
        matrix = flip @ translation(-left, -top) @ scaling(scale, scale) @ sample.matrix
        boxes = record.boxes.at(transform(record.boxes.xyxy, matrix))
        shift = rng.integers(-self.schedule.reference_shift_px, self.schedule.reference_shift_px + 1, 2)

        def view(key: str | None, matrix: Array) -> Array:
            source = self._source(str(key))
            to_original = scaling(record.width / source.shape[1], record.height / source.shape[0])
            return render(source, matrix @ to_original, width, height, sample, scale)

        pair = [view(record.reference if clean else record.image, matrix)]
        if self.with_reference:
            moved = translation(*shift) @ matrix
            pair.append(view(record.reference, moved))
            if clean:
                pair[1] = repaired(view(record.image, moved), pair[1], boxes.xyxy + np.tile(shift, 2))
        if clean:
            return images.stack(pair, self.channels), Boxes.of()
        shown, slivers = split_by_window(boxes, width, height)
        return images.stack(pair, self.channels), Boxes.join([shown, Boxes.of(slivers.xyxy, [IGNORED] * len(slivers))])
