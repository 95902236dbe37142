"""A data set with its samples and split: what training, evaluation and reports read."""

import copy
from dataclasses import dataclass, replace
from typing import Self

from pcbcore import layout
from pcbcore.augment.recapture import recaptured, unedited
from pcbcore.augment.render import picture, view_of
from pcbcore.augment.samples import Sample, generator, read_samples
from pcbcore.boxes import Array, Boxes
from pcbcore.config import Params
from pcbcore.datasets.splits import Split
from pcbcore.datasets.store import Dataset, Side
from pcbcore.errors import PcbError
from pcbcore.settings.data import Recapture


@dataclass(frozen=True)
class Prepared:
    dataset: Dataset
    samples: list[Sample]
    split: Split
    recapture: Recapture | None = None
    fold: int | None = None

    @classmethod
    def load(cls, name: str, params: Params) -> Self:
        samples, split = read_samples(layout.samples(name)), Split.load(layout.split(name))
        return cls(Dataset(layout.dataset(name)), samples, split, params.dataset(name).recapture)

    @classmethod
    def of_study(cls, name: str, params: Params) -> Self:
        """For a name that a user gives: any other data set's files may be left from another protocol."""
        if name not in params.study.datasets:
            raise PcbError(f"the active study has no data set '{name}', only: {', '.join(params.study.datasets)}")
        return cls.load(name, params)

    @property
    def folds(self) -> list[Self]:
        """What each model of a run trains and is tested on: without folds, this."""
        parts = enumerate(self.split.parts())
        return [replace(self, split=split, fold=number) for number, split in parts] if self.split.folds else [self]

    def good_boards(self) -> Self:
        """The same split with each image's template in its place, and so without a label."""
        dataset = copy.copy(self.dataset)
        dataset.records = {
            name: replace(record, image=record.reference, boxes=Boxes.of())
            for name, record in dataset.records.items()
            if record.reference
        }
        samples = [sample for sample in self.samples if sample.image in dataset.records]
        if not self.split.members(samples, "train"):
            raise PcbError(f"painted.alone trains on templates, and the training images of {dataset.name} have none")
        return replace(self, dataset=dataset, samples=samples)

    def side(self, side: Side) -> list[Sample]:
        return self.split.members(self.samples, side)

    def part(self, sample: Sample) -> str:
        return self.dataset.records[sample.image].part

    def truth(self, sample: Sample) -> Boxes:
        return sample.boxes(self.dataset.records[sample.image].boxes)

    def template(self, sample: Sample) -> Array:
        """The same view of a good board, in register."""
        record = self.dataset.records[sample.image]
        if not record.reference and not self.recapture:
            raise PcbError(
                f"this variant needs a reference for every image, and {record.name} has none. "
                "Give the data set `references`; or for good boards with one photo each, `recapture`"
            )
        return view_of(unedited(self.dataset, record), record, sample)

    def reference(self, sample: Sample) -> Array:
        """What a model may compare the sample with: never the photo that its defects were painted on."""
        template, settings = self.template(sample), self.recapture
        return recaptured(template, settings, generator(settings.seed, sample.name)) if settings else template

    def inputs(self, sample: Sample, with_reference: bool) -> tuple[Array, Array | None]:
        return picture(self.dataset, sample), self.reference(sample) if with_reference else None
