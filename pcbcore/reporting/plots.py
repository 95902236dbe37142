"""One data set's plots, of each variant's first seed. A variant has one colour throughout."""

import math
from collections.abc import Iterator

import numpy as np
import pandas as pd
from matplotlib import colormaps, rcParams
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.figure import Figure
from matplotlib.ticker import LogLocator, NullFormatter, StrMethodFormatter

from pcbcore.evaluation.sets import TEST, shift_name
from pcbcore.reporting.results import UNDERTRAINED, RunResult, by_variant

rcParams["text.parse_math"] = False  # a label may hold dollar signs
TITLES = {
    "map50": "mAP50",
    "map50_95": "mAP50-95",
    "iou": "IoU that a hit needs",
    "box": "box loss",
    "label": "label loss",
    "loss": "total loss",
    "miss_rate": "share of defects missed",
    "false_calls": "false calls a board",
}
PANEL_INCHES = (4.2, 3.4)


def _plain_log_ticks(axis: Axis, digits: tuple[int, ...]) -> None:
    axis.set(
        major_locator=LogLocator(subs=digits),
        major_formatter=StrMethodFormatter("{x:g}"),
        minor_formatter=NullFormatter(),
    )


class Plots:
    def __init__(self, results: list[RunResult], curves: dict[str, pd.DataFrame]) -> None:
        self.results = {
            variant + f" {UNDERTRAINED}" * seeds[0].undertrained: seeds[0]
            for variant, seeds in by_variant(results).items()
        }
        self.colours = {
            variant: colormaps["tab20"](2 * index % 20 + index // 10 % 2) for index, variant in enumerate(self.results)
        }
        self.curves, self.params, self.labels = curves, results[0].params, results[0].data.dataset.labels
        # Recipes with more samples have longer epochs, and then only steps compare.
        self.clock = "epoch" if len({result.history["samples"] for result in results}) == 1 else "step"

    def all(self) -> Iterator[tuple[str, Figure]]:
        yield "precision-recall", self._precision_recall()
        yield "labels", self._labels()
        yield "strictness", self._lines("strictness", "iou", ["precision", "recall"], "At the chosen threshold")
        yield (
            "validation",
            self._lines("validation", self.clock, ["map50", "map50_95"], "Validation score during training"),
        )
        yield "loss", self._loss()
        if self.params.evaluate.verdicts:
            yield "trade-off", self._trade_off()
        yield "confusion", self._confusion()
        yield "speed", self._speed()
        if self.params.study.viewpoints:
            yield "viewpoints", self._viewpoints()

    def _figure(self, title: str, panels: int) -> tuple[Figure, list[Axes]]:
        figure = Figure(figsize=(PANEL_INCHES[0] * panels + 1.8, PANEL_INCHES[1]), layout="constrained")
        figure.suptitle(title)
        axes = list(figure.subplots(1, panels, squeeze=False)[0])
        for panel in axes:
            panel.grid(alpha=0.25)
            panel.set_axisbelow(True)
            panel.spines[["top", "right"]].set_visible(False)
        return figure, axes

    def _legend(self, figure: Figure) -> Figure:
        figure.legend(*figure.axes[0].get_legend_handles_labels(), loc="outside right center", frameon=False)
        return figure

    def _lines(self, curve: str, x: str, ys: list[str], title: str) -> Figure:
        figure, axes = self._figure(title, len(ys))
        for panel, y in zip(axes, ys, strict=True):
            for variant, result in self.results.items():
                rows = self.curves[curve][self.curves[curve]["run"] == str(result.run)]
                panel.plot(
                    rows[x],
                    rows[y].astype(float),
                    color=self.colours[variant],
                    label=variant,
                    marker="." if len(rows) <= 20 else None,
                )
            panel.set(xlabel=TITLES.get(x, x), ylabel=TITLES.get(y, y))
        return self._legend(figure)

    def _precision_recall(self) -> Figure:
        figure = self._lines(
            "precision-recall", "recall", ["precision"] * 2, "Precision against recall at IoU 0.5, mean over labels"
        )
        figure.axes[0].set(xlim=(0, 1.01), ylim=(0, 1.01))
        figure.axes[1].set(xlim=(0.7, 1.003), ylim=(0.7, 1.003), title="the top corner")
        return figure

    def _trade_off(self) -> Figure:
        figure = self._lines(
            "trade-off", "false_calls", ["miss_rate"], "As the threshold moves; a dot marks the chosen one"
        )
        for variant, result in self.results.items():
            chosen = result.test.get("false_calls_a_board", np.nan), result.test.get("miss_rate", np.nan)
            figure.axes[0].plot(*chosen, "o", color=self.colours[variant])
        figure.axes[0].set_xscale("symlog", linthresh=0.01)
        figure.axes[0].set_yscale("symlog", linthresh=0.01)
        figure.axes[0].set(xlim=(-0.001, None), ylim=(-0.001, 1))
        for axis in (figure.axes[0].xaxis, figure.axes[0].yaxis):
            axis.set_major_formatter(StrMethodFormatter("{x:g}"))
        return figure

    def _loss(self) -> Figure:
        figure = self._lines(
            "loss",
            self.clock,
            ["loss", "box", "label"],
            "Training loss. Losses of different kinds are not on one scale: compare shapes, not heights",
        )
        for panel in figure.axes:
            if any(np.nansum(line.get_ydata()) > 0 for line in panel.lines):
                panel.set_yscale("log")
                _plain_log_ticks(panel.yaxis, (1, 2, 3, 5, 7))
        return figure

    def _labels(self) -> Figure:
        figure, (panel,) = self._figure("AP50 by label", 1)
        figure.set_figwidth(2 * PANEL_INCHES[0] + 1.8)
        for index, (variant, result) in enumerate(self.results.items()):
            places = np.arange(len(self.labels)) + 0.6 * ((index + 0.5) / len(self.results) - 0.5)
            panel.plot(
                places,
                np.array([result.test[f"ap50_{label}"] for label in self.labels], float),
                "o",
                color=self.colours[variant],
                label=variant,
            )
        panel.set_xticks(range(len(self.labels)), self.labels)
        return self._legend(figure)

    def _speed(self) -> Figure:
        figure, axes = self._figure("Accuracy against speed", 2)
        for panel, key in zip(axes, ("map50", "map50_95"), strict=True):
            for variant, result in self.results.items():
                value = result.test[key]
                error = np.abs([[value - result.test[f"{key}_low"]], [result.test[f"{key}_high"] - value]])
                panel.errorbar(result.timing["fps"], value, error, fmt="o", color=self.colours[variant], label=variant)
            panel.set(xscale="log", xlabel="images a second", ylabel=TITLES[key])
            _plain_log_ticks(panel.xaxis, (1, 2, 5))
        return self._legend(figure)

    def _viewpoints(self) -> Figure:
        keys, shifts = ("precision", "recall", "map50", "map50_95"), self.params.evaluate.viewpoints
        figure, axes = self._figure("Under a shift of viewpoint", len(keys))
        for panel, key in zip(axes, keys, strict=True):
            for variant, result in self.results.items():
                panel.plot(
                    [result.sets[name][key] for name in (TEST, *map(shift_name, shifts))],
                    "o-",
                    color=self.colours[variant],
                    label=variant,
                )
            panel.set_xticks(
                range(len(shifts) + 1), ["none", *(f"{shift.shear:g}, {shift.rotation_deg:g}°" for shift in shifts)]
            )
            panel.set(xlabel="shear, rotation", ylabel=TITLES.get(key, key))
        return self._legend(figure)

    def _confusion(self) -> Figure:
        columns, size = min(3, len(self.results)), len(self.labels) + 1
        rows = math.ceil(len(self.results) / columns)
        figure = Figure(figsize=(3.5 * columns + 1.3, 3.3 * rows + 1.3), layout="constrained")
        figure.supxlabel("called")
        figure.supylabel("true")
        for index, (variant, result) in enumerate(self.results.items()):
            counts = np.zeros((size, size), int)
            for _, outcome in result.outcomes:
                counts[outcome.truth, outcome.called] += 1  # NOTHING indexes the last row or column
            shade = np.sqrt(counts / max(counts.max(), 1))
            panel = figure.add_subplot(rows, columns, index + 1, title=variant)
            panel.imshow(shade, cmap="Blues", vmin=0, vmax=1)
            for row, column in np.argwhere(counts):
                panel.text(
                    column,
                    row,
                    str(counts[row, column]),
                    ha="center",
                    va="center",
                    size=8,
                    color="white" if shade[row, column] > 0.6 else "black",
                )
            panel.set_xticks(
                range(size),
                [*self.labels, "(missed)"] if index + columns >= len(self.results) else [],
                rotation=40,
                ha="right",
            )
            panel.set_yticks(range(size), [*self.labels, "(no defect)"] if index % columns == 0 else [])
        return figure
