"""A data set with its samples and split: what training, evaluation and reports read."""

from dataclasses import dataclass
from typing import Self

from pcbcore import layout
from pcbcore.augment.recapture import recaptured, unedited
from pcbcore.augment.render import picture, view_of
from pcbcore.augment.samples import Sample, generator, read_samples
from pcbcore.boxes import Array, Boxes
from pcbcore.config import Params, Recapture
from pcbcore.datasets.splits import Side, Split
from pcbcore.datasets.store import Dataset
from pcbcore.errors import PcbError


@dataclass(frozen=True)
class Prepared:
    dataset: Dataset
    samples: list[Sample]
    split: Split
    recapture: Recapture | None = None

    @classmethod
    def load(cls, name: str, params: Params) -> Self:
        samples, split = read_samples(layout.samples(name)), Split.load(layout.split(name))
        return cls(Dataset(layout.dataset(name)), samples, split, params.datasets[name].recapture)

    def side(self, side: Side) -> list[Sample]:
        return self.split.members(self.samples, side)

    def truth(self, sample: Sample) -> Boxes:
        return sample.boxes(self.dataset.records[sample.image].boxes)

    def template(self, sample: Sample) -> Array:
        """The same view of a good board, in register."""
        record = self.dataset.records[sample.image]
        if not record.reference and not self.recapture:
            raise PcbError(f"this variant needs a reference for every image, and {record.name} has none")
        return view_of(unedited(self.dataset, record), record, sample)

    def reference(self, sample: Sample) -> Array:
        """What a model may compare the sample with: never the photo that its defects were painted on."""
        template, settings = self.template(sample), self.recapture
        return recaptured(template, settings, generator(settings.seed, sample.name)) if settings else template

    def inputs(self, sample: Sample, with_reference: bool) -> tuple[Array, Array | None]:
        return picture(self.dataset, sample), self.reference(sample) if with_reference else None
