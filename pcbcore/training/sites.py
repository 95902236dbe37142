"""Where training crops are taken: around labelled defects, painted ones and mistakes, or anywhere."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import numpy as np

from pcbcore import images
from pcbcore.augment.samples import Sample
from pcbcore.boxes import Array, Boxes, transform
from pcbcore.datasets.store import Record
from pcbcore.errors import PcbError
from pcbcore.models.spec import image_channels
from pcbcore.painting.margins import Margin, fit_margins
from pcbcore.painting.painter import Painter, Patch
from pcbcore.settings.training import Painted, Schedule, Variant
from pcbcore.training.mistakes import Mistakes
from pcbcore.training.sources import Sources, to_original

MARGIN_IMAGES = 200  # enough to fit two numbers a label
LARGE = 0.6  # of a crop's side


class Site(NamedTuple):
    """What a crop is to show."""

    sample: int
    focus: Array | None  # a box in the sample, at the network's scale; None is anywhere
    clean: bool = False  # the same place on the reference
    patch: Patch | None = None


@dataclass
class _Part:
    """The parts of a mixed set get equal shares of the crops, whatever their sizes. Any other set is one part."""

    samples: list[int] = field(default_factory=list)
    defects: list[Site] = field(default_factory=list)
    painted: list[Site] = field(default_factory=list)
    mistakes: list[Site] = field(default_factory=list)

    @cached_property
    def _lengths(self) -> Array:
        xyxy = np.reshape([site.focus for site in self.defects], (-1, 4))
        return (xyxy[:, 2:] - xyxy[:, :2]).max(1)

    def filling(self, side: int) -> Array:
        """The rows of the defects that just fit a crop. Smaller crops cut them, so they are seldom seen whole."""
        return np.flatnonzero((self._lengths > LARGE * side) & (self._lengths <= side))


class Sites:
    def __init__(
        self, sources: Sources, samples: Sequence[Sample], variant: Variant, schedule: Schedule, seed: int
    ) -> None:
        self.sources, self.samples, self.variant, self.schedule, self.seed = sources, samples, variant, schedule, seed
        dataset = self.dataset = sources.data.dataset
        self.records = [dataset.records[sample.image] for sample in samples]

        view, grid = sources.card.view, sources.card.view.grid
        self.scales = [view.scale_for(sample.width * grid, sample.height * grid) for sample in samples]
        self.sizes = [
            (round(sample.width * scale), round(sample.height * scale))
            for sample, scale in zip(samples, self.scales, strict=True)
        ]
        self.parts: dict[str, _Part] = defaultdict(_Part)
        self._samples_of = defaultdict(list)
        for index, (sample, record) in enumerate(zip(samples, self.records, strict=True)):
            self._samples_of[sample.image].append(index)
            part = self.parts[record.part]
            part.samples.append(index)
            part.defects += [Site(index, box * self.scales[index]) for box in sample.boxes(record.boxes).xyxy]
        if not all(part.defects for part in self.parts.values()) and not variant.painted:
            raise PcbError(
                f"the training samples of {dataset.name} show no defect; a variant with `painted` needs none"
            )
        self.images = [dataset.records[name] for name in self._samples_of]

    @property
    def mean_box_px(self) -> float:
        """The mean sqrt(w·h) as the network sees it: NWD's constant."""
        xyxy = np.array([site.focus for part in self.parts.values() for site in part.defects])
        return float(np.sqrt((xyxy[:, 2:] - xyxy[:, :2]).prod(1)).mean())

    def prepare(self) -> None:
        self.sources.preload(self.images)
        if not (settings := self.variant.painted):
            return
        for name, part in self.parts.items():
            records = [record for record in self.images if record.part == name]
            part.painted = list(self._paint(settings, records, math.ceil(settings.count / len(self.parts))))
            if not part.painted:
                raise PcbError(
                    f"found no place in {self.dataset.name} to paint a defect of any of its labels; "
                    "take a variant without `painted`"
                )

    def add_mistakes(self, found: Iterable[Mistakes]) -> None:
        for image, clean, xyxy in found:
            sites = self._shown(image, np.reshape(xyxy, (-1, 4)))
            self.parts[self.dataset.records[image].part].mistakes += [site._replace(clean=clean) for _, site in sites]

    def _paint(self, settings: Painted, records: list[Record], total: int) -> Iterator[Site]:
        margin = Margin(settings.margin_px, settings.margin_share)
        fitted = fit_margins(self._labelled_pairs(records)) if settings.fit_margins else {}
        for number, record in enumerate(records[:total]):
            source, count = self.sources.in_colour(record), len(range(number, total, len(records)))
            painter = Painter(source, margin, fitted, np.random.default_rng([self.seed, number, 1]))
            back = to_original(record, source)
            taken = transform(record.boxes.xyxy, np.linalg.inv(back))
            patches = list(painter.patches(self.dataset.labels, count, taken))
            if image_channels(self.sources.card.network) == 1:
                patches = [patch._replace(pixels=images.to_grey(patch.pixels)) for patch in patches]
            xyxy = transform(np.reshape([patch.xyxy for patch in patches], (-1, 4)), back)
            yield from (site._replace(patch=patches[row]) for row, site in self._shown(record.name, xyxy))

    def _labelled_pairs(self, records: list[Record]) -> Iterator[tuple[Array, Array, Boxes]]:
        for record in records[:: math.ceil(len(records) / MARGIN_IMAGES)]:
            if record.reference and len(record.boxes):
                image = self.sources.get(record, "image")
                xyxy = transform(record.boxes.xyxy, np.linalg.inv(to_original(record, image)))
                yield image, self.sources.template(record), record.boxes.at(xyxy)

    def _shown(self, image: str, xyxy: Array) -> Iterator[tuple[int, Site]]:
        """For boxes in a source image: the row of each, and its site, in every sample that shows it."""
        for index in self._samples_of[image]:
            shown = self.samples[index].boxes(Boxes.of(xyxy, range(len(xyxy))))
            for row, box in zip(shown.labels, shown.xyxy * self.scales[index], strict=True):
                yield row, Site(index, box)

    def choose(self, side: int, rng: np.random.Generator) -> Site:
        """A painted defect or a mistake, if the variant has those; else a defect, the clean reference, or anywhere."""
        part, draw = list(self.parts.values())[rng.integers(len(self.parts))], rng.random()
        for settings, sites in ((self.variant.painted, part.painted), (self.variant.mistakes, part.mistakes)):
            if settings and sites:
                if draw < settings.share:
                    return sites[rng.integers(len(sites))]
                draw = (draw - settings.share) / (1 - settings.share)
        if draw < self.schedule.defect_share * self.schedule.large_share and len(rows := part.filling(side)):
            return part.defects[rng.choice(rows)]
        if draw < self.schedule.defect_share:
            defects = part.defects or part.painted
            return defects[rng.integers(len(defects))]
        index = part.samples[rng.integers(len(part.samples))]
        # A repair from a second capture would show as a patch. Away from its defects, such a pair is clean anyway.
        can_be_clean = self.records[index].reference and not (self.sources.compares and self.sources.data.recapture)
        return Site(index, None, bool(can_be_clean) and draw >= 1 - self.schedule.clean_share)
