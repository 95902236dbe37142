"""Where training crops are taken: around labelled defects, painted ones and mistakes, or anywhere."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from pcbcore import images
from pcbcore.augment.samples import Sample
from pcbcore.boxes import Array, Boxes, transform
from pcbcore.config import Painted, Schedule, Variant
from pcbcore.errors import PcbError
from pcbcore.models.spec import image_channels
from pcbcore.painting.margins import Margin, fit_margins
from pcbcore.painting.painter import Painter, Patch
from pcbcore.training.mistakes import Mistakes
from pcbcore.training.sources import Sources, to_original

MARGIN_IMAGES = 200  # enough to fit two numbers a label


class Site(NamedTuple):
    """What a crop is to show."""

    sample: int
    focus: Array | None  # a box in the sample, at the network's scale; None is anywhere
    clean: bool = False  # the same place on the reference
    patch: Patch | None = None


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
        self.defects = [
            Site(index, box * self.scales[index])
            for index, sample in enumerate(samples)
            for box in sample.boxes(self.records[index].boxes).xyxy
        ]
        if not self.defects and not variant.painted:
            raise PcbError(f"the training samples of {dataset.name} show no defect")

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

    def prepare(self) -> None:
        self.sources.preload(self.images)
        if self.variant.painted:
            self.painted = list(self._paint(self.variant.painted))
            if not self.painted:
                raise PcbError(f"found no place in {self.dataset.name} to paint a defect of any of its labels")

    def add_mistakes(self, found: Iterable[Mistakes]) -> None:
        for image, clean, xyxy in found:
            self.mistakes += [site._replace(clean=clean) for _, site in self._shown(image, np.reshape(xyxy, (-1, 4)))]

    def _paint(self, settings: Painted) -> Iterator[Site]:
        margin = Margin(settings.margin_px, settings.margin_share)
        fitted = fit_margins(self._labelled_pairs()) if settings.fit_margins else {}
        for number, record in enumerate(self.images[: settings.count]):
            source, count = self.sources.in_colour(record), len(range(number, settings.count, len(self.images)))
            painter = Painter(source, margin, fitted, np.random.default_rng([self.seed, number, 1]))
            back = to_original(record, source)
            taken = transform(record.boxes.xyxy, np.linalg.inv(back))
            patches = list(painter.patches(self.dataset.labels, count, taken))
            if image_channels(self.sources.card.network) == 1:
                patches = [patch._replace(pixels=images.to_grey(patch.pixels)) for patch in patches]
            xyxy = transform(np.reshape([patch.xyxy for patch in patches], (-1, 4)), back)
            yield from (site._replace(patch=patches[row]) for row, site in self._shown(record.name, xyxy))

    def _labelled_pairs(self) -> Iterator[tuple[Array, Array, Boxes]]:
        for record in self.images[:: math.ceil(len(self.images) / MARGIN_IMAGES)]:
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

    def choose(self, rng: np.random.Generator) -> Site:
        """A painted defect or a mistake, if the variant has those; else a defect, the clean reference, or anywhere."""
        draw = rng.random()
        for settings, sites in ((self.variant.painted, self.painted), (self.variant.mistakes, self.mistakes)):
            if settings and sites:
                if draw < settings.share:
                    return sites[rng.integers(len(sites))]
                draw = (draw - settings.share) / (1 - settings.share)
        if draw < self.schedule.defect_share:
            defects = self.defects or self.painted
            return defects[rng.integers(len(defects))]
        index = int(rng.integers(len(self.samples)))
        # A repair from a second capture would show as a patch. Away from its defects, such a pair is clean anyway.
        can_be_clean = self.records[index].reference and not (self.sources.compares and self.sources.data.recapture)
        return Site(index, None, bool(can_be_clean) and draw >= 1 - self.schedule.clean_share)
