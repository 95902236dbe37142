"""A finished study's files, read back. It goes by the study's runs: folders may hold older ones too."""

from dataclasses import dataclass
from functools import cached_property
from statistics import fmean
from typing import Any

import pandas as pd

from pcbcore import layout
from pcbcore.augment.samples import Sample
from pcbcore.boxes import Boxes
from pcbcore.config import Params, Run
from pcbcore.datasets.prepared import Prepared
from pcbcore.evaluation.confusion import Outcome, outcomes
from pcbcore.evaluation.figures import judge
from pcbcore.evaluation.predictions import Calls, read_predictions
from pcbcore.evaluation.scores import Matches
from pcbcore.evaluation.sets import TEST
from pcbcore.files import read_json

UNDERTRAINED = "†"
KEY_COLUMNS = ["dataset", "protocol", "schedule", "variant", "seed", "test_set", "map50", "map50_95"]


@dataclass
class RunResult:
    run: Run
    data: Prepared
    params: Params

    def __post_init__(self) -> None:
        evaluation = read_json(layout.evaluation(self.run) / "figures.json")
        self.sets: dict[str, dict[str, Any]] = evaluation["sets"]
        self.rules: dict[str, Any] | None = evaluation["rules"]
        self.not_aligned = set(evaluation["not_aligned"])
        self.val_map50: float = evaluation["val_map50"]
        self.history: dict[str, Any] = read_json(layout.history(self.run))
        self.timing: dict[str, Any] = read_json(layout.timing(self.run))
        self.draws = pd.read_csv(layout.evaluation(self.run) / "draws.csv")

    @property
    def test(self) -> dict[str, Any]:
        return self.sets[TEST]

    @property
    def undertrained(self) -> bool:
        """Judged on validation: the score is low, or still rose steeply at the last check."""
        curve, limits = [point["map50"] for point in self.history["validation"]], self.params.report
        return self.val_map50 < limits.trained_map50 or (
            len(curve) > 1 and curve[-1] - curve[-2] > limits.settled_map50_gain
        )

    def epochs(self, steps: int) -> float:
        """An epoch draws as many crops, or whole frames, as there are training samples."""
        schedule = self.params.schedule
        return steps * schedule.batch * fmean(side**2 for side in schedule.mosaics) / self.history["samples"]

    @cached_property
    def calls(self) -> Calls:
        return read_predictions(layout.evaluation(self.run) / f"{TEST}.csv.gz", self.data.dataset.labels)

    @cached_property
    def matches(self) -> Matches:
        return judge(self.data, self.data.side("test"), self.calls, self.params.evaluate.match_iou)

    def made(self, sample: Sample) -> Boxes:
        """The calls on a test image that reach the threshold."""
        calls = self.calls.get(sample.name, Boxes.of())
        return calls[calls.scores >= self.test["threshold"]]

    @cached_property
    def outcomes(self) -> list[tuple[Sample, Outcome]]:
        match_iou = self.params.evaluate.match_iou
        return [
            (sample, outcome)
            for sample in self.data.side("test")
            for outcome in outcomes(self.data.truth(sample), self.made(sample), match_iou)
        ]

    def rows(self) -> list[dict[str, Any]]:
        study = self.params.study
        common = self.run._asdict() | {
            "protocol": study.protocol,
            "schedule": study.schedule,
            "steps": self.params.schedule.steps,
        }
        common |= {key: self.rules[key] for key in ("review_score", "fail_score") if self.rules}
        common |= {"val_map50": self.val_map50, "undertrained": self.undertrained, "train_s": self.history["seconds"]}
        common |= {
            key: value for key, value in self.timing.items() if key not in ("hardware", "precision")
        } | self.data.split.sharing(self.data.samples)
        return [figures | common | {"test_set": name} for name, figures in self.sets.items()]


def load_results(params: Params) -> dict[str, list[RunResult]]:
    """By data set."""
    prepared = {name: Prepared.load(name, params) for name in params.study.datasets}
    return {
        name: [RunResult(run, data, params) for run in params.study.runs if run.dataset == name]
        for name, data in prepared.items()
    }


def by_variant(results: list[RunResult]) -> dict[str, list[RunResult]]:
    return {
        result.run.variant: [other for other in results if other.run.variant == result.run.variant]
        for result in results
    }


def results_table(rows: list[dict[str, Any]]) -> pd.DataFrame:
    table = pd.DataFrame(rows).convert_dtypes().round(6)
    return table[KEY_COLUMNS + [column for column in table if column not in KEY_COLUMNS]]
