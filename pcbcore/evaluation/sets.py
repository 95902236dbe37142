"""The sets of images that a run is scored on."""

from collections.abc import Iterator

from pcbcore.augment.recipes import shifted
from pcbcore.augment.render import picture, repaired
from pcbcore.augment.samples import Sample
from pcbcore.boxes import Array, transform
from pcbcore.config import Evaluate, Shift
from pcbcore.datasets.prepared import Prepared

TEST, UNSEEN = "test", "test-unseen"


def shift_name(shift: Shift) -> str:
    return f"shear{shift.shear:g}-rotate{shift.rotation_deg:g}"


def viewpoint_sets(test: list[Sample], settings: Evaluate) -> dict[str, list[Sample]]:
    return {
        shift_name(shift): [shifted(sample, shift, settings.seed) for sample in test] for shift in settings.viewpoints
    }


def unshifted_sets(data: Prepared) -> dict[str, list[Sample]]:
    """The test side; and its images of boards that training never shows, if those are some and not all."""
    trained, test = {sample.board for sample in data.side("train")}, data.side("test")
    unseen = [sample for sample in test if sample.board not in trained]
    return {TEST: test} | ({UNSEEN: unseen} if 0 < len(unseen) < len(test) else {})


def clean_inputs(
    data: Prepared, samples: list[Sample], with_reference: bool
) -> Iterator[tuple[Sample, Array, Array | None]]:
    """Images without defects: the set's own if it has any, else its references.

    A reference compared with itself would flatter a model. So it is compared with a second capture,
    or with the defective image, repaired, which has its own noise and misregistration.
    """
    records = data.dataset.records
    if own := [sample for sample in samples if not len(records[sample.image].boxes)]:
        yield from ((sample, *data.inputs(sample, with_reference)) for sample in own)
        return
    if with_reference and data.recapture:
        yield from ((sample, data.template(sample), data.reference(sample)) for sample in samples)
        return
    views = {
        (records[sample.image].reference, *sample.matrix.flat): sample
        for sample in samples
        if records[sample.image].reference
    }
    for sample in views.values():
        good = data.template(sample)
        xyxy = transform(records[sample.image].boxes.xyxy, sample.matrix)
        yield sample, good, repaired(picture(data.dataset, sample), good, xyxy) if with_reference else None
