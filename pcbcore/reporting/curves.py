"""Curves as long tables, for our plots and for `dvc plots` alike."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd

from pcbcore.boxes import Boxes
from pcbcore.evaluation.scores import COCO_IOUS, RECALL_POINTS
from pcbcore.evaluation.verdicts import sort_calls
from pcbcore.reporting.results import RunResult

LOSS_POINTS = 60


def _precision_recall(result: RunResult) -> Iterator[dict[str, Any]]:
    for recall, precision in zip(RECALL_POINTS, result.matches.precision_curve(0.5), strict=True):
        yield {"recall": recall, "precision": precision}


def _loss(result: RunResult) -> Iterator[dict[str, Any]]:
    """Each point is the mean of the steps since the one before."""
    terms = {name: np.array(values) for name, values in result.history["losses"].items()}
    total = np.sum(list(terms.values()), 0)
    for steps in np.array_split(np.arange(len(total)), min(LOSS_POINTS, len(total))):
        shown = {name: terms[name][steps].mean() if name in terms else None for name in ("box", "label")}
        yield {"step": steps[-1] + 1, "epoch": result.epochs(steps[-1] + 1), "loss": total[steps].mean()} | shown


def _validation(result: RunResult) -> Iterator[dict[str, Any]]:
    for point in result.history["validation"]:
        yield point | {"epoch": result.epochs(point["step"])}


def _strictness(result: RunResult) -> Iterator[dict[str, Any]]:
    for at_iou in COCO_IOUS:
        point = result.matches.at(result.test["threshold"], at_iou)
        yield {"iou": at_iou, "precision": point.precision.item(), "recall": point.recall.item()}


def _trade_off(result: RunResult) -> Iterator[dict[str, Any]]:
    """Without the boards that could not be aligned, as in the table of verdicts."""
    data = result.data
    test = [sample for sample in data.side("test") if sample.name not in result.not_aligned] or data.side("test")
    boards = [sort_calls(data.truth(each), result.calls.get(each.name, Boxes.of())) for each in test]
    defects, _, false = map(np.concatenate, zip(*boards, strict=True))
    for score in np.linspace(0.02, 0.9, 45):
        yield {
            "score": score,
            "miss_rate": (defects < score).mean(),
            "false_calls": (false >= score).sum() / len(boards),
        }


def curve_tables(results: list[RunResult]) -> dict[str, pd.DataFrame]:
    makers = {
        "precision-recall": _precision_recall,
        "loss": _loss,
        "validation": _validation,
        "strictness": _strictness,
        "trade-off": _trade_off,
    }
    return {
        name: pd.DataFrame({"run": str(result.run)} | row for result in results for row in maker(result)).round(5)
        for name, maker in makers.items()
    }
