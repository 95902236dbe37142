"""The sets of images that a run is scored on."""

from collections import defaultdict
from collections.abc import Iterable

from pcbcore.augment.recipes import shifted
from pcbcore.augment.render import picture, repaired
from pcbcore.augment.samples import Sample
from pcbcore.boxes import Array, transform
from pcbcore.datasets.prepared import Prepared
from pcbcore.settings.data import Shift
from pcbcore.settings.scoring import Evaluate

Inputs = Iterable[tuple[Sample, Array, Array | None]]  # each with its picture and reference
TEST, UNSEEN = "test", "test-unseen"


def shift_name(shift: Shift) -> str:
    return f"shear{shift.shear:g}-rotate{shift.rotation_deg:g}"


def viewpoint_sets(test: list[Sample], settings: Evaluate) -> dict[str, list[Sample]]:
    return {
        shift_name(shift): [shifted(sample, shift, settings.seed) for sample in test] for shift in settings.viewpoints
    }


def unshifted_sets(data: Prepared) -> dict[str, list[Sample]]:
    """The test side; its images of boards that training never shows, if those are some and not all; and each part."""
    trained, test = {sample.board for sample in data.side("train")}, data.side("test")
    unseen = [sample for sample in test if sample.board not in trained]
    found = {TEST: test} | ({UNSEEN: unseen} if 0 < len(unseen) < len(test) else {})
    return found | {f"{TEST}-{part}": samples for part, samples in _by_part(data, test).items() if part}


def _by_part(data: Prepared, samples: list[Sample]) -> dict[str, list[Sample]]:
    parts = defaultdict(list)
    for sample in samples:
        parts[data.part(sample)].append(sample)
    return parts


def clean_inputs(data: Prepared, samples: list[Sample], with_reference: bool) -> Inputs:
    """Images without defects: a set's own if it has any, else its references.

    A reference compared with itself would flatter a model. So it is compared with the defective image, repaired,
    which has its own noise and misregistration.
    """
    for part in _by_part(data, samples).values():
        own = [sample for sample in part if not len(data.dataset.records[sample.image].boxes)]
        yield from ((sample, *data.inputs(sample, with_reference)) for sample in own)
        if not own:
            yield from _from_references(data, part, with_reference)


def _from_references(data: Prepared, samples: list[Sample], with_reference: bool) -> Inputs:
    """Each distinct one once; but every image has a second capture of its own."""
    records, recaptured = data.dataset.records, with_reference and data.recapture
    views = {
        (records[sample.image].reference, *sample.matrix.flat): sample
        for sample in samples
        if records[sample.image].reference
    }
    for sample in samples if recaptured else views.values():
        good = data.template(sample)
        if not with_reference:
            yield sample, good, None
            continue
        mended = repaired(
            picture(data.dataset, sample), good, transform(records[sample.image].boxes.xyxy, sample.matrix)
        )
        yield (sample, mended, data.reference(sample)) if recaptured else (sample, good, mended)
