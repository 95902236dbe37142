"""The thresholds for `review` and `fail`, and what they miss and call falsely on a line.

An operator looks at every call, whatever its label. So here a defect is found if any call touches it, and a call is
false if it touches no defect.
"""

import math
from collections import defaultdict
from statistics import NormalDist
from typing import Any, NamedTuple

import numpy as np

from pcbcore.boxes import Array, Boxes, iou
from pcbcore.datasets.prepared import Prepared
from pcbcore.evaluation.figures import bootstrap_weights, interval
from pcbcore.evaluation.findings import Finding, Findings
from pcbcore.inspection.calls import Verdict, one_a_place, verdict_of
from pcbcore.models.spec import Rules
from pcbcore.settings.scoring import Evaluate, Verdicts


class Sorted(NamedTuple):
    """One board's scores."""

    defects: Array  # of the best call on each; 0 if there is none
    true: Array
    false: Array


class Thresholds(NamedTuple):
    review: float
    fail: float
    miss_rate: float | None  # that `review` reaches; None without a defect


class Tally(NamedTuple):
    verdict: Verdict
    defects: int
    missed: int
    false_calls: int


def sort_calls(truth: Boxes, boxes: Boxes) -> Sorted:
    calls = one_a_place(boxes, 0)
    touch = iou(calls.xyxy[:, None], truth.xyxy) > 0
    true = touch.any(1)
    return Sorted((touch * calls.scores[:, None]).max(0, initial=0), calls.scores[true], calls.scores[~true])


def choose_thresholds(data: Prepared, found: Findings, settings: Verdicts, best_f_score: float) -> Thresholds:
    """On the validation images, where every part of a mixed set must meet the miss rate.

    `review` is never above the threshold of the best F-score: no defect is given away just because the rate allows it.
    """
    parts = defaultdict(list)
    for sample in data.side("val"):
        if found[sample.name].aligned is not False:
            parts[data.part(sample)].append(sort_calls(data.truth(sample), found[sample.name].calls))
    review = best_f_score
    for boards in parts.values():
        if len(scores := np.sort(np.concatenate([board.defects for board in boards]))):
            review = min(review, float(scores[int(settings.miss_rate * len(scores))]))
    review = max(review, settings.least_score)

    boards = [board for part in parts.values() for board in part]
    defects, true, false = (np.sort(np.concatenate([[], *(board[kind] for board in boards)])) for kind in range(3))
    candidates = np.append(review, true[true > review])
    right, wrong = (len(scores) - np.searchsorted(scores, candidates) for scores in (true, false))
    sure = candidates[(wrong <= settings.false_fail_share * (right + wrong)) & (right > 0)]
    return Thresholds(review, float(sure.min(initial=1)), float(np.mean(defects < review)) if len(defects) else None)


def tally(truth: Boxes, finding: Finding, rules: Rules) -> Tally:
    """A board that cannot be aligned does not pass, so its defects do not ship: it counts only as an error."""
    if finding.aligned is False:
        return Tally("error", 0, 0, 0)
    scores = sort_calls(truth, finding.calls)
    missed, false = (scores.defects < rules.review_score).sum(), (scores.false >= rules.review_score).sum()
    return Tally(verdict_of(finding.calls.scores.max(initial=0), rules), len(truth), int(missed), int(false))


def verdict_figures(boards: list[Tally], good: list[Tally], settings: Evaluate) -> dict[str, Any]:
    """`good` are the clean images."""
    defects, missed, false = np.array([board[1:] for board in boards]).T
    inspected = np.array([board.verdict != "error" for board in boards])
    figures = _rate("miss_rate", missed, defects, settings, True)
    figures |= _rate("false_calls_a_board", false, inspected, settings, False)
    figures["error_boards"] = int((~inspected).sum())
    figures["defective_boards_passed"] = sum(board.verdict == "pass" and board.defects > 0 for board in boards)
    if good:
        passed = np.array([board.verdict == "pass" for board in good])
        figures |= _rate("good_pass_share", passed, np.ones(len(good)), settings, True)
        figures["good_boards_failed"] = sum(board.verdict == "fail" for board in good)
    return figures


def _rate(name: str, counts: Array, totals: Array, settings: Evaluate, share: bool) -> dict[str, Any]:
    """The bounds cover a bootstrap over boards and a score interval, as a bootstrap of no events has no width."""
    count, total = float(counts.sum()), float(totals.sum())
    if not total:
        return {}
    weights = bootstrap_weights(len(counts), settings)
    low, high = interval(weights @ counts / np.maximum(weights @ totals, 1), settings.confidence)
    z = NormalDist().inv_cdf((1 + settings.confidence) / 2)
    spread = z * math.sqrt(count * (1 - share * count / total) + z * z / 4)  # Wilson's, or Poisson's
    middle, scale = count + z * z / 2, total + share * z * z
    bounds = min(low, max(middle - spread, 0) / scale), max(high, (middle + spread) / scale)
    return {name: count / total, f"{name}_low": float(bounds[0]), f"{name}_high": float(bounds[1])}
