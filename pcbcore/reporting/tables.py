"""One data set's Markdown tables."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

import numpy as np
from tabulate import tabulate

from pcbcore.boxes import Array
from pcbcore.datasets.summary import summarise, summary_rows
from pcbcore.evaluation.comparison import compare, seed_noise
from pcbcore.evaluation.sets import TEST, UNSEEN, shift_name
from pcbcore.reporting import papers
from pcbcore.reporting.results import UNDERTRAINED, RunResult, by_variant
from pcbcore.settings.data import DatasetSettings, OwnDataset

NONE = "–"


def markdown(rows: Sequence[dict[str, Any]]) -> str:
    return tabulate(rows, "keys", "pipe", disable_numparse=True, missingval=NONE) if rows else ""


def escaped(text: str) -> str:
    """A user's text stays text in Markdown. An underscore inside a word already does."""
    return re.sub(r"[\\`*\[\]<>|&$~!#]|(?<!\w)_|_(?!\w)", lambda found: f"&#{ord(found[0])};", " ".join(text.split()))


def _name(result: RunResult, seeds: list[RunResult]) -> str:
    return (
        f"`{result.run.variant}`"
        + (f" seed {result.run.seed}" if len(seeds) > 1 else "")
        + (f" {UNDERTRAINED}" if result.undertrained else "")
    )


def _score(figures: dict[str, Any], key: str, interval: bool = True) -> str:
    if figures.get(key) is None:
        return NONE
    return f"{figures[key]:.3f}" + (f" ({figures[f'{key}_low']:.3f}–{figures[f'{key}_high']:.3f})" if interval else "")


def _change(interval: Array | None) -> str:
    return "not measured" if interval is None else f"{100 * interval[0]:+.1f} to {100 * interval[1]:+.1f}"


class Tables:
    """A row a run, unless a table says otherwise. A table with no rows is the empty string."""

    def __init__(self, results: list[RunResult]) -> None:
        self.variants = by_variant(results)
        self.named = [(_name(result, self.variants[result.run.variant]), result) for result in results]
        self.params, self.labels, self.sets = results[0].params, results[0].data.dataset.labels, list(results[0].sets)
        self.data, settings = results[0].data, self.params.dataset(results[0].run.dataset)
        self.kind = settings.source.kind if isinstance(settings, DatasetSettings) else "own"
        self.source = self.kind.removesuffix("-sample")
        self.origin = (
            escaped(settings.path) if isinstance(settings, OwnDataset) else getattr(settings.source, "url", self.kind)
        )

    def contents(self) -> str:
        """By source image; under `folds`, the first fold's sides."""
        first = self.data.folds[0]
        sides = {side: sorted({sample.image for sample in first.side(side)}) for side in first.split.sides}
        rows = summary_rows(summarise(self.data.dataset, sides))
        return markdown([row | {"": escaped(row[""])} for row in rows])

    def accuracy(self, test_set: str = TEST) -> str:
        columns = {
            "mAP50": "map50",
            "mAP50-95": "map50_95",
            "mAP at IoU 0.33": "map33",
            "F-score at IoU 0.33": "f_score33",
        }
        named = self.named if test_set in self.sets else []
        return markdown(
            [
                {"Variant": name} | {title: _score(result.sets[test_set], key) for title, key in columns.items()}
                for name, result in named
            ]
        )

    def unseen(self) -> str:
        return self.accuracy(UNSEEN)

    def line(self) -> str:
        rows = []
        for name, result in self.named:
            test = result.test
            row = {"Variant": name, "Threshold": f"{test['threshold']:.2f}"}
            row |= {
                title: _score(test, key, False)
                for title, key in (("Precision", "precision"), ("Recall", "recall"), ("F-score", "f_score"))
            }
            row |= {"Missed": test["missed"], "Unflagged": test["unflagged"], "False calls": test["false_calls"]}
            clean = f"{test['clean_false_call_share']:.1%} of {test['clean_images']}" if test["clean_images"] else NONE
            rows.append(
                row
                | {"Defective images passed": test["defective_images_passed"], "Clean images with a false call": clean}
            )
        return markdown(rows)

    def verdicts(self) -> str:
        return markdown(
            [
                {
                    "Variant": name,
                    "Test set": test_set,
                    "Review, fail from": f"{result.rules['review_score']:.2f}, {result.rules['fail_score']:.2f}",
                    "Miss rate": _score(figures, "miss_rate"),
                    "False calls a board": _score(figures, "false_calls_a_board"),
                    "Defective boards passed": figures["defective_boards_passed"],
                    "Errors": f"{figures['error_boards']} of {figures['images']}",
                    "Good boards that pass": _score(figures, "good_pass_share"),
                    "Good boards failed": figures.get("good_boards_failed"),
                }
                for name, result in self.named
                for test_set, figures in result.sets.items()
                if result.rules and "error_boards" in figures
            ]
        )

    def per_label(self) -> str:
        rows = [
            {"Variant": name} | {escaped(label): _score(result.test, f"ap50_{label}", False) for label in self.labels}
            for name, result in self.named
        ]
        for variant, quoted in papers.LABEL_AP50.get(self.source, {}).items():
            if variant in self.variants:
                rows.append(
                    {"Variant": f"`{variant}`, quoted from CGN"}
                    | {label: _score(quoted, label, False) for label in self.labels}
                )
        return markdown(rows)

    def cost(self) -> str:
        return markdown(
            [
                {
                    "Variant": f"`{variant}`",
                    "Parameters": f"{first.timing['parameters']:,}",
                    "GFLOPs": f"{first.timing['gflops']:.1f}",
                    "Runtime": f"{first.timing['runtime']}, {first.timing['precision']}",
                    "Latency (ms)": f"{first.timing['latency_ms']:.1f}",
                    "FPS": f"{first.timing['fps']:.1f}",
                    "Training (min)": f"{first.history['seconds'] / 60:.1f}",
                }
                for variant, (first, *_) in self.variants.items()
            ]
        )

    def _scores(self, variant: str, key: str = "map50", test_set: str = TEST) -> list[float]:
        return [result.sets[test_set][key] for result in self.variants[variant]]

    def seeds(self) -> str:
        def spread(scores: list[float]) -> str:
            return f"{np.mean(scores):.3f} ± {np.std(scores, ddof=1):.3f}"

        return markdown(
            [
                {
                    "Variant": f"`{variant}`",
                    "Seeds": len(seeds),
                    "mAP50": spread(self._scores(variant)),
                    "mAP50-95": spread(self._scores(variant, "map50_95")),
                    "F-score at IoU 0.33": spread(self._scores(variant, "f_score33")),
                }
                for variant, seeds in self.variants.items()
                if len(seeds) > 1
            ]
        )

    def shifted_sets(self) -> list[str]:
        return [name for name in self.sets if not name.startswith(TEST)]

    def viewpoints(self) -> str:
        shifts = self.shifted_sets()
        return markdown(
            [
                {"Variant": name} | {shift: _score(result.sets[shift], "map50") for shift in (TEST, *shifts)}
                for name, result in self.named
                if shifts
            ]
        )

    def alignment(self) -> str:
        return markdown(
            [
                {
                    "Variant": name,
                    "Test set": test_set,
                    "Images not aligned": f"{figures['not_aligned']} of {figures['images']}",
                    "Reference out of view": f"{figures['unseen_share']:.1%}",
                    "Image beyond the reference": f"{figures['unmatched_share']:.1%}",
                }
                for name, result in self.named
                for test_set, figures in result.sets.items()
                if "not_aligned" in figures
            ]
        )

    def ablations(self) -> str:
        return markdown(
            [row for test_set in (TEST, *self.shifted_sets()[-1:]) for row in self._ablation_rows(test_set)]
        )

    def _ablation_rows(self, test_set: str) -> Iterator[dict[str, str]]:
        trained = [
            variant for variant, seeds in self.variants.items() if not any(result.undertrained for result in seeds)
        ]
        noise = seed_noise([self._scores(variant, test_set=test_set) for variant in trained])
        for chain in self.params.report.ablations.values():
            for pair in pairwise(variant for variant in chain if variant in self.variants):
                before, after = (
                    np.array([[run.sets[test_set]["map50"], *run.draws[test_set]] for run in self.variants[variant]])
                    for variant in pair
                )
                step = compare(before, after, noise, self.params.evaluate)
                judged = set(pair) <= set(trained) and self.params.schedule.steps >= self.params.report.ranking_steps
                yield {
                    "Step": f"`{pair[0]}` → `{pair[1]}`",
                    "Test set": test_set,
                    "Change in mAP50 (points)": f"{100 * step.change:+.1f}",
                    "Over test images": _change(step.images_interval),
                    "Over images and seeds": _change(step.full_interval),
                    "Verdict": step.verdict if judged else "none: undertrained",
                }

    def quoted(self) -> str:
        """The papers' figures for the study's variants, and under a paper's protocol its rivals too."""
        shifts = {(shift.shear, shift.rotation_deg): shift_name(shift) for shift in self.params.evaluate.viewpoints}
        rows = []
        for variant, figures in papers.FIGURES.get(self.source, {}).items():
            for figure in figures:
                test_set = shifts.get((0.06, 10), "") if figure.shifted else TEST
                ran = variant in self.variants and test_set in self.sets
                if ran or (variant not in self.params.variants and figure.protocol == self.params.study.protocol):
                    mark = (
                        f" {UNDERTRAINED}"
                        if ran and any(result.undertrained for result in self.variants[variant])
                        else ""
                    )
                    rows.append(
                        {
                            "Variant": (f"`{variant}`" if ran else variant) + (", shifted" if figure.shifted else ""),
                            "Our mAP50": f"{np.mean(self._scores(variant, test_set=test_set)):.3f}{mark}"
                            if ran
                            else "quoted only",
                            "Paper's mAP50": f"{figure.map50:.3f}",
                            "Paper's protocol": figure.protocol,
                            "Paper's FPS": figure.fps,
                            "Paper's parameters (M)": figure.parameters_m,
                            "Source": figure.source,
                        }
                    )
        return markdown(rows)
