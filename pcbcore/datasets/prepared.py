"""A data set with its samples and split: what training, evaluation and reports read."""

from dataclasses import dataclass
from typing import Self

from pcbcore import layout
from pcbcore.augment.render import picture
from pcbcore.augment.samples import Sample, read_samples
from pcbcore.boxes import Array, Boxes
from pcbcore.datasets.splits import Side, Split
from pcbcore.datasets.store import Dataset


@dataclass(frozen=True)
class Prepared:
    dataset: Dataset
    samples: list[Sample]
    split: Split

    @classmethod
    def load(cls, name: str) -> Self:
        return cls(Dataset(layout.dataset(name)), read_samples(layout.samples(name)), Split.load(layout.split(name)))

    def side(self, side: Side) -> list[Sample]:
        return self.split.members(self.samples, side)

    def truth(self, sample: Sample) -> Boxes:
        return sample.boxes(self.dataset.records[sample.image].boxes)

    def inputs(self, sample: Sample, with_reference: bool) -> tuple[Array, Array | None]:
        return picture(self.dataset, sample), picture(self.dataset, sample, reference=True) if with_reference else None
