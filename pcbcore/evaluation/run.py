"""Score one run on whole boards, and store its predictions and figures."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

import numpy as np
import pandas as pd
from tqdm import tqdm

from pcbcore.augment.render import picture
from pcbcore.boxes import Boxes
from pcbcore.config import Evaluate
from pcbcore.datasets.prepared import Prepared
from pcbcore.evaluation import sets
from pcbcore.evaluation.figures import clean_figures, judge, score
from pcbcore.evaluation.findings import Findings, alignment_figures, calls_of, examine, examine_all, top_score
from pcbcore.evaluation.predictions import rounded, write_predictions
from pcbcore.files import staged, write_json
from pcbcore.inference.detector import Detector

VAL, CLEAN = "val", "clean"
POOLED_THRESHOLD = 0.5


class _Fold(NamedTuple):
    found: dict[str, Findings]  # by set
    threshold: float
    val_map50: float


def evaluate(detectors: Sequence[Detector], data: Prepared, settings: Evaluate, viewpoints: bool, target: Path) -> None:
    """One detector a fold. Writes `<set>.csv.gz` for each set that was predicted, `figures.json` and `draws.csv`."""
    folds = [
        _examine(detector, fold, settings, viewpoints, target.name)
        for detector, fold in zip(detectors, data.folds, strict=True)
    ]
    found, threshold, val_map50 = folds[0] if len(folds) == 1 else _pooled(folds)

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
        write_json(folder / "figures.json", {"val_map50": val_map50, "sets": figures})
        pd.DataFrame({name: result.draws for name, result in scored.items()}).to_csv(
            folder / "draws.csv", index=False, float_format="%.6f"
        )


def _examine(detector: Detector, data: Prepared, settings: Evaluate, viewpoints: bool, title: str) -> _Fold:
    """Under a shift of viewpoint the reference stays where it was."""
    val, test, compares = data.side("val"), data.side("test"), detector.takes_reference
    shown = {sets.TEST: test} | (sets.viewpoint_sets(test, settings) if viewpoints else {})
    found: dict[str, Findings] = {name: {} for name in shown}
    for index, plain in enumerate(tqdm(test, title, unit=" images", mininterval=2)):
        reference = data.reference(plain) if compares else None
        for name, samples in shown.items():
            found[name][samples[index].name] = examine(detector, picture(data.dataset, samples[index]), reference)
    found[VAL] = examine_all(detector, ((sample, *data.inputs(sample, compares)) for sample in val))
    found[CLEAN] = examine_all(detector, sets.clean_inputs(data, test, compares))
    found = {name: _changed(findings, rounded) for name, findings in found.items()}
    validation = judge(data, val, calls_of(found[VAL]), settings.match_iou)
    return _Fold(found, validation.best_threshold(settings.match_iou), validation.mean_ap([0.5]).item())


def _changed(findings: Findings, change: Callable[[Boxes], Boxes]) -> Findings:
    return {image: finding._replace(calls=change(finding.calls)) for image, finding in findings.items()}


def _pooled(folds: list[_Fold]) -> _Fold:
    """An image may validate several folds, so those calls are not pooled."""
    found: dict[str, Findings] = defaultdict(dict)
    for fold in folds:
        for name in fold.found.keys() - {VAL}:
            found[name] |= _changed(fold.found[name], partial(_on_common_scale, threshold=fold.threshold))
    return _Fold(found, POOLED_THRESHOLD, fmean(fold.val_map50 for fold in folds))


def _on_common_scale(calls: Boxes, threshold: float) -> Boxes:
    """Stretch one fold's scores, keeping their order, so that its own threshold becomes the pooled one."""
    return rounded(replace(calls, scores=np.interp(calls.scores, [0, threshold, 1], [0, POOLED_THRESHOLD, 1])))
