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
from pcbcore.config import Params
from pcbcore.datasets.prepared import Prepared
from pcbcore.evaluation import sets
from pcbcore.evaluation.figures import clean_figures, judge, score
from pcbcore.evaluation.findings import Findings, alignment_figures, calls_of, examine, examine_all, top_score
from pcbcore.evaluation.predictions import rounded, write_predictions
from pcbcore.evaluation.rules import make_rules
from pcbcore.evaluation.verdicts import Tally, tally, verdict_figures
from pcbcore.files import staged, write_json
from pcbcore.inference.detector import Detector
from pcbcore.models.spec import Rules

VAL, CLEAN = "val", "clean"
POOLED_THRESHOLD = 0.5


class _Fold(NamedTuple):
    found: dict[str, Findings]  # by set
    threshold: float
    val_map50: float
    rules: Rules | None
    tallies: dict[str, dict[str, Tally]]  # of the test and the clean images, if there are rules


def evaluate(detectors: Sequence[Detector], data: Prepared, params: Params, target: Path) -> Rules | None:
    """One detector a fold; the rules are the first's.

    Writes `<set>.csv.gz` for each set that was predicted, `figures.json` and `draws.csv`.
    """
    settings, viewpoints = params.evaluate, params.study.viewpoints
    folds = [
        _examine(detector, fold, params, target.name) for detector, fold in zip(detectors, data.folds, strict=True)
    ]
    found, threshold, val_map50, rules, counts = folds[0] if len(folds) == 1 else _pooled(folds)

    scored, unshifted = {}, sets.unshifted_sets(data)
    for name, samples in (unshifted | (sets.viewpoint_sets(data.side("test"), settings) if viewpoints else {})).items():
        predicted = found[sets.TEST if name in unshifted else name]
        scored[name] = score(data, samples, calls_of(predicted), threshold, settings)
        if name in unshifted:
            tops = [top_score(found[CLEAN][sample.name]) for sample in samples if sample.name in found[CLEAN]]
            scored[name].figures.update(clean_figures(tops, threshold, settings))
            if counts:
                boards, good = (
                    [counts[key][sample.name] for sample in samples if sample.name in counts[key]]
                    for key in (sets.TEST, CLEAN)
                )
                scored[name].figures.update(verdict_figures(boards, good, settings))
        scored[name].figures.update(alignment_figures([predicted[sample.name] for sample in samples]))

    with staged(target) as folder:
        folder.mkdir()
        for name in found.keys() - {CLEAN}:
            write_predictions(calls_of(found[name]), data.dataset.labels, folder / f"{name}.csv.gz")
        errors = [image for image, finding in found[sets.TEST].items() if finding.aligned is False]
        figures = {name: result.figures for name, result in scored.items()}
        write_json(
            folder / "figures.json",
            {"val_map50": val_map50, "sets": figures, "rules": rules and rules.model_dump(), "not_aligned": errors},
        )
        pd.DataFrame({name: result.draws for name, result in scored.items()}).to_csv(
            folder / "draws.csv", index=False, float_format="%.6f"
        )
    return rules


def _examine(detector: Detector, data: Prepared, params: Params, title: str) -> _Fold:
    """Under a shift of viewpoint the reference stays where it was."""
    val, test, compares = data.side("val"), data.side("test"), detector.takes_reference
    settings = params.evaluate
    shown = {sets.TEST: test} | (sets.viewpoint_sets(test, settings) if params.study.viewpoints else {})
    found: dict[str, Findings] = {name: {} for name in shown}
    for index, plain in enumerate(tqdm(test, title, unit=" images", mininterval=2)):
        reference = data.reference(plain) if compares else None
        for name, samples in shown.items():
            found[name][samples[index].name] = examine(detector, picture(data.dataset, samples[index]), reference)
    found[VAL] = examine_all(detector, ((sample, *data.inputs(sample, compares)) for sample in val))
    found[CLEAN] = examine_all(detector, sets.clean_inputs(data, test, compares))
    found = {name: _changed(findings, rounded) for name, findings in found.items()}
    validation = judge(data, val, calls_of(found[VAL]), settings.match_iou)
    threshold, counts = validation.best_threshold(settings.match_iou), {}
    if rules := make_rules(detector.card, data, found[VAL], threshold, params):
        counts[sets.TEST] = {each.name: tally(data.truth(each), found[sets.TEST][each.name], rules) for each in test}
        counts[CLEAN] = {name: tally(Boxes.of(), finding, rules) for name, finding in found[CLEAN].items()}
    return _Fold(found, threshold, validation.mean_ap([0.5]).item(), rules, counts)


def _changed(findings: Findings, change: Callable[[Boxes], Boxes]) -> Findings:
    return {image: finding._replace(calls=change(finding.calls)) for image, finding in findings.items()}


def _pooled(folds: list[_Fold]) -> _Fold:
    """An image may validate several folds, so those calls are not pooled."""
    found: dict[str, Findings] = defaultdict(dict)
    counts: dict[str, dict[str, Tally]] = defaultdict(dict)
    for fold in folds:
        for name, each in fold.tallies.items():
            counts[name] |= each
        for name in fold.found.keys() - {VAL}:
            found[name] |= _changed(fold.found[name], partial(_on_common_scale, threshold=fold.threshold))
    return _Fold(found, POOLED_THRESHOLD, fmean(fold.val_map50 for fold in folds), folds[0].rules, counts)


def _on_common_scale(calls: Boxes, threshold: float) -> Boxes:
    """Stretch one fold's scores, keeping their order, so that its own threshold becomes the pooled one."""
    return rounded(replace(calls, scores=np.interp(calls.scores, [0, threshold, 1], [0, POOLED_THRESHOLD, 1])))
