"""Running a detector over a set of images."""

from collections.abc import Iterable
from statistics import fmean
from typing import Any, NamedTuple

import numpy as np

from pcbcore.alignment.align import NotAligned
from pcbcore.augment.samples import Sample
from pcbcore.boxes import Array, Boxes
from pcbcore.datasets.prepared import Prepared
from pcbcore.inference.detector import Detector


class Finding(NamedTuple):
    calls: Boxes  # none if the image could not be aligned
    aligned: bool | None  # None where nothing is aligned
    unseen_share: float
    unmatched_share: float


Findings = dict[str, Finding]


def examine(detector: Detector, image: Array, reference: Array | None) -> Finding:
    try:
        boxes, alignment = detector.examine(image, reference)
    except NotAligned:
        return Finding(Boxes.of(), False, 1, 1)
    lost = (alignment.unseen_share, alignment.unmatched_share) if alignment else (0, 0)
    return Finding(boxes, True if alignment else None, *lost)


def examine_all(detector: Detector, inputs: Iterable[tuple[Sample, Array, Array | None]]) -> Findings:
    return {sample.name: examine(detector, image, reference) for sample, image, reference in inputs}


def calls_of(findings: Findings) -> dict[str, Boxes]:
    return {name: finding.calls for name, finding in findings.items()}


def calls_on(detector: Detector, data: Prepared, samples: list[Sample]) -> dict[str, Boxes]:
    return calls_of(examine_all(detector, ((each, *data.inputs(each, detector.takes_reference)) for each in samples)))


def alignment_figures(findings: list[Finding]) -> dict[str, Any]:
    if all(finding.aligned is None for finding in findings):
        return {}
    return {
        "not_aligned": sum(not finding.aligned for finding in findings),
        "unseen_share": fmean(finding.unseen_share for finding in findings),
        "unmatched_share": fmean(finding.unmatched_share for finding in findings),
    }


def top_score(finding: Finding) -> float:
    """A board that could not be aligned does not pass, so it counts as a certain call."""
    return 1 if finding.aligned is False else float(finding.calls.scores.max(initial=0))


def evenly(samples: list[Sample], limit: int) -> list[Sample]:
    """Up to `limit`, evenly spaced."""
    places = np.linspace(0, len(samples), min(limit, len(samples)), endpoint=False)
    return [samples[index] for index in places.astype(int)]
