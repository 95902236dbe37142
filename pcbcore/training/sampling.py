"""Training batches: crops around defects, packed into mosaics."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from pcbcore import images
from pcbcore.augment.recipes import place_window
from pcbcore.augment.render import finish, repaired
from pcbcore.augment.samples import Sample, split_by_window
from pcbcore.boxes import Array, Boxes, transform
from pcbcore.config import Painted, Schedule, Variant
from pcbcore.datasets.store import Record
from pcbcore.errors import PcbError
from pcbcore.geometry import paste, scaling, symmetry, translation, warp
from pcbcore.models.spec import image_channels, input_channels, padded
from pcbcore.painting.painter import Painter, Patch
from pcbcore.training.mistakes import Mistakes
from pcbcore.training.sources import Kind, Sources

GUTTER_PX = 4  # of padding between a mosaic's crops, so that a seam looks like an edge and not like an open
EMPTY, IGNORED = -1, -2


class Batch(NamedTuple):
    pixels: Tensor  # uint8 (batch, height, width, channels)
    boxes: Tensor  # (batch, slots, 4) xyxy
    labels: Tensor  # (batch, slots); EMPTY for an unused slot, IGNORED for the sliver of a defect that a crop cut

    def to(self, device: torch.device) -> "Batch":
        return Batch(*(tensor.to(device, non_blocking=True) for tensor in self))


class Site(NamedTuple):
    """What a crop is to show."""

    sample: int
    focus: Array | None  # a box in the sample, at the network's scale; None is anywhere
    clean: bool = False  # the same place on the reference
    patch: Patch | None = None


class Batches(torch.utils.data.Dataset[Batch]):
    """Item `step` is that step's batch, so a resumed run needs no sampler state but the mistakes found so far."""

    def __init__(
        self, sources: Sources, samples: Sequence[Sample], variant: Variant, schedule: Schedule, seed: int
    ) -> None:
        self.sources, self.samples, self.variant, self.schedule, self.seed = sources, samples, variant, schedule, seed
        dataset = self.dataset = sources.data.dataset
        self.channels, self.depth = image_channels(sources.card.network), input_channels(sources.card.network)
        self.records = [dataset.records[sample.image] for sample in samples]

        view, grid = sources.card.view, sources.card.view.grid
        self.scales = [view.scale_for(sample.width * grid, sample.height * grid) for sample in samples]
        self.sizes = [
            (round(sample.width * scale), round(sample.height * scale))
            for sample, scale in zip(samples, self.scales, strict=True)
        ]
        self.defects = [
            Site(index, box * self.scales[index])
            for index, sample in enumerate(samples)
            for box in sample.boxes(self.records[index].boxes).xyxy
        ]
        if not self.defects:
            raise PcbError(f"the training samples of {dataset.name} show no defect")
        self.canvas_px = min(schedule.canvas_px, padded(max(map(max, self.sizes))))

        self.painted: list[Site] = []
        self.mistakes: list[Site] = []
        self._samples_of = defaultdict(list)
        for index, sample in enumerate(samples):
            self._samples_of[sample.image].append(index)
        self.images = [dataset.records[name] for name in self._samples_of]

    @property
    def mean_box_px(self) -> float:
        """The mean sqrt(w·h) as the network sees it: NWD's constant."""
        xyxy = np.array([site.focus for site in self.defects])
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

    def prepare(self) -> None:
        self.sources.preload(self.images)
        if self.variant.painted:
            self.painted = list(self._paint(self.variant.painted))
            if not self.painted:
                raise PcbError(f"found no place in {self.dataset.name} to paint a defect of any of its labels")

    def add_mistakes(self, found: Iterable[Mistakes]) -> None:
        for image, clean, xyxy in found:
            self.mistakes += [site._replace(clean=clean) for _, site in self._sites(image, np.reshape(xyxy, (-1, 4)))]

    def _paint(self, settings: Painted) -> Iterator[Site]:
        for number, record in enumerate(self.images[: settings.count]):
            source, count = self.sources.get(record, "image"), len(range(number, settings.count, len(self.images)))
            painter = Painter(source, settings, np.random.default_rng([self.seed, number, 1]))
            to_original = _to_original(record, source)
            taken = transform(record.boxes.xyxy, np.linalg.inv(to_original))
            patches = list(painter.patches(self.dataset.labels, count, taken))
            xyxy = transform(np.reshape([patch.xyxy for patch in patches], (-1, 4)), to_original)
            yield from (site._replace(patch=patches[row]) for row, site in self._sites(record.name, xyxy))

    def _sites(self, image: str, xyxy: Array) -> Iterator[tuple[int, Site]]:
        """For boxes in a source image: the row of each, and its site, in every sample that shows it."""
        for index in self._samples_of[image]:
            shown = self.samples[index].boxes(Boxes.of(xyxy, range(len(xyxy))))
            for row, box in zip(shown.labels, shown.xyxy * self.scales[index], strict=True):
                yield row, Site(index, box)

    def _choose(self, rng: np.random.Generator) -> Site:
        """A painted defect or a mistake, if the variant has those; else a defect, the clean reference, or anywhere."""
        draw = rng.random()
        for settings, sites in ((self.variant.painted, self.painted), (self.variant.mistakes, self.mistakes)):
            if settings and sites:
                if draw < settings.share:
                    return sites[rng.integers(len(sites))]
                draw = (draw - settings.share) / (1 - settings.share)
        if draw < self.schedule.defect_share:
            return self.defects[rng.integers(len(self.defects))]
        index = int(rng.integers(len(self.samples)))
        # A repair from a second capture would show as a patch. Away from its defects, such a pair is clean anyway.
        can_be_clean = self.records[index].reference and not (self.sources.compares and self.sources.data.recapture)
        return Site(index, None, bool(can_be_clean) and draw >= 1 - self.schedule.clean_share)

    def _crop(self, side: int, rng: np.random.Generator) -> tuple[Array, Boxes]:
        """Flipped or transposed at random."""
        index, focus, clean, patch = self._choose(rng)
        sample, record, scale, size = self.samples[index], self.records[index], self.scales[index], self.sizes[index]
        window = min(side, size[0]), min(side, size[1])
        left, top = place_window(size, window, focus, rng)
        flip, width, height = symmetry(int(rng.integers(8)), *window)
        matrix = flip @ translation(-left, -top) @ scaling(scale, scale) @ sample.matrix
        boxes = record.boxes.at(transform(record.boxes.xyxy, matrix))
        shift = rng.integers(-self.schedule.reference_shift_px, self.schedule.reference_shift_px + 1, 2)

        def view(kind: Kind, matrix: Array, patch: Patch | None = None) -> Array:
            source = self.sources.get(record, kind)
            matrix = matrix @ _to_original(record, source)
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
        if clean:
            return images.stack(pair, self.channels), Boxes.of()
        if patch:
            xyxy = transform(patch.xyxy[None], matrix @ _to_original(record, self.sources.get(record, "image")))
            boxes = Boxes.join([boxes, Boxes.of(xyxy, [patch.label])])
        shown, slivers = split_by_window(boxes, width, height)
        return images.stack(pair, self.channels), Boxes.join([shown, Boxes.of(slivers.xyxy, [IGNORED] * len(slivers))])


def _to_original(record: Record, source: Array) -> Array:
    return scaling(record.width / source.shape[1], record.height / source.shape[0])
