"""Where a model in training errs on its own training images. Look-alikes of defects are too rare to meet by chance."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from pcbcore.alignment.align import NotAligned
from pcbcore.augment.samples import Sample
from pcbcore.boxes import Array, Boxes, iou
from pcbcore.datasets.prepared import Prepared
from pcbcore.datasets.store import Record
from pcbcore.evaluation.scores import DEEPPCB_IOU
from pcbcore.inference.detector import Detector

MOST_AN_IMAGE = 12  # false calls, so that one odd image cannot take over


class Mistakes(NamedTuple):
    image: str
    clean: bool  # on the image's template
    xyxy: list[list[float]]


def find_mistakes(detector: Detector, data: Prepared, records: Iterable[Record], doubt: float) -> Iterator[Mistakes]:
    """A model that takes no reference is also shown the templates, on which every call is false."""
    # A young model makes thousands of faint calls an image. None is a mistake, and merging them is slow.
    detector = replace(detector, settings=detector.settings.model_copy(update={"min_score": doubt}))
    seen: set[str | None] = {None}
    for record in records:
        sample = Sample.plain(record)
        with suppress(NotAligned):
            calls = detector.detect(*data.inputs(sample, detector.takes_reference))
            yield Mistakes(record.name, False, wrong_places(record.boxes, calls, doubt).tolist())
        if not detector.takes_reference and record.reference not in seen:
            seen.add(record.reference)
            calls = detector.detect(data.template(sample))
            yield Mistakes(record.name, True, wrong_places(Boxes.of(), calls, doubt).tolist())


def wrong_places(truth: Boxes, calls: Boxes, doubt: float) -> Array:
    """The false calls that score `doubt` or more, and the defects whose best call scores under twice that."""
    right = (iou(calls.xyxy[:, None], truth.xyxy) >= DEEPPCB_IOU) & (calls.labels[:, None] == truth.labels)
    false = calls[~right.any(1) & (calls.scores >= doubt)].best_first()[:MOST_AN_IMAGE]
    missed = (right * calls.scores[:, None]).max(0, initial=0) < 2 * doubt
    return np.concatenate([false.xyxy, truth.xyxy[missed]])
