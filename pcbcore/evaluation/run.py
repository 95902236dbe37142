"""Score one run on whole boards, and store its predictions and figures."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from statistics import fmean

import numpy as np
import pandas as pd
from tqdm import tqdm

from pcbcore.augment.render import picture
from pcbcore.augment.samples import Sample
from pcbcore.boxes import Array, Boxes
from pcbcore.config import Evaluate
from pcbcore.datasets.prepared import Prepared
from pcbcore.evaluation import sets
from pcbcore.evaluation.figures import clean_figures, judge, score
from pcbcore.evaluation.findings import Findings, Inputs, alignment_figures, calls_of, examine_all, top_score
from pcbcore.evaluation.predictions import rounded, write_predictions
from pcbcore.files import staged, write_json
from pcbcore.inference.detector import Detector

VAL, CLEAN = "val", "clean"
POOLED_THRESHOLD = 0.5


def evaluate(detectors: Sequence[Detector], data: Prepared, settings: Evaluate, viewpoints: bool, target: Path) -> None:
    """One detector a fold. Writes `<set>.csv.gz` for each set that was predicted, `figures.json` and `draws.csv`."""
    found: dict[str, Findings] = defaultdict(dict)
    val_scores, pooled = [], len(detectors) > 1
    for detector, fold in zip(detectors, data.folds, strict=True):
        findings = {
            name: examine_all(detector, tqdm(inputs, f"{target.name} on {name}", unit=" images", mininterval=2))
            for name, inputs in _inputs(fold, detector.takes_reference, settings, viewpoints)
        }
        val_calls = {image: rounded(calls) for image, calls in calls_of(findings[VAL]).items()}
        validation = judge(fold, fold.side("val"), val_calls, settings.match_iou)
        threshold = validation.best_threshold(settings.match_iou)
        val_scores.append(validation.mean_ap([0.5]).item())
        for name, each in findings.items():
            for image, finding in each.items() if name != VAL or not pooled else ():
                calls = _on_common_scale(finding.calls, threshold) if pooled else finding.calls
                found[name][image] = finding._replace(calls=rounded(calls))
    if pooled:
        threshold = POOLED_THRESHOLD

    scored, unshifted = {}, sets.unshifted_sets(data)
    for name, samples in (unshifted | (sets.viewpoint_sets(data.side("test"), settings) if viewpoints else {})).items():
        predicted = found[sets.TEST if name in unshifted else name]
        scored[name] = score(data, samples, calls_of(predicted), threshold, settings)
        if name in unshifted:
            tops = [top_score(found[CLEAN][sample.name]) for sample in samples if sample.name in found[CLEAN]]
            scored[name].figures.update(clean_figures(tops, threshold, settings))
        scored[name].figures.update(alignment_figures([predicted[sample.name] for sample in samples]))

    with staged(target) as folder:
        folder.mkdir()
        for name in found.keys() - {CLEAN}:
            write_predictions(calls_of(found[name]), data.dataset.labels, folder / f"{name}.csv.gz")
        figures = {name: result.figures for name, result in scored.items()}
        write_json(folder / "figures.json", {"val_map50": fmean(val_scores), "sets": figures})
        pd.DataFrame({name: result.draws for name, result in scored.items()}).to_csv(
            folder / "draws.csv", index=False, float_format="%.6f"
        )


def _inputs(data: Prepared, with_reference: bool, settings: Evaluate, viewpoints: bool) -> Iterator[tuple[str, Inputs]]:
    """Each set by name. Under a shift of viewpoint the reference stays where it was."""

    def pairs(samples: list[Sample], unshifted: list[Sample]) -> Iterator[tuple[Sample, Array, Array | None]]:
        for sample, plain in zip(samples, unshifted, strict=True):
            yield sample, picture(data.dataset, sample), data.reference(plain) if with_reference else None

    val, test = data.side("val"), data.side("test")
    yield VAL, pairs(val, val)
    yield sets.TEST, pairs(test, test)
    yield CLEAN, sets.clean_inputs(data, test, with_reference)
    for name, samples in (sets.viewpoint_sets(test, settings) if viewpoints else {}).items():
        yield name, pairs(samples, test)


def _on_common_scale(calls: Boxes, threshold: float) -> Boxes:
    """Stretch one fold's scores, keeping their order, so that its own threshold becomes the pooled one."""
    return replace(calls, scores=np.interp(calls.scores, [0, threshold, 1], [0, POOLED_THRESHOLD, 1]))
