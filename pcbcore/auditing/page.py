"""A report's Markdown tables, held to its results.csv."""

import html
import re
from collections.abc import Iterator
from typing import NamedTuple

import pandas as pd

from pcbcore.evaluation.sets import TEST, UNSEEN

COLUMNS = {
    "mAP50": "map50",
    "Our mAP50": "map50",
    "mAP50-95": "map50_95",
    "mAP at IoU 0.33": "map33",
    "F-score at IoU 0.33": "f_score33",
    "Threshold": "threshold",
    "Precision": "precision",
    "Recall": "recall",
    "F-score": "f_score",
    "Missed": "missed",
    "Unflagged": "unflagged",
    "False calls": "false_calls",
    "Defective images passed": "defective_images_passed",
    "Clean images with a false call": "clean_false_call_share",
    "Miss rate": "miss_rate",
    "False calls a board": "false_calls_a_board",
    "Good boards that pass": "good_pass_share",
    "Parameters": "parameters",
    "Latency (ms)": "latency_ms",
    "FPS": "fps",
}
NUMBER = r"\d[\d,]*(?:\.\d+)?%?"


class Row(NamedTuple):
    line: int
    section: str  # the last heading of the second level
    lead: str  # the last line of text above its table
    cells: dict[str, str]


def table_rows(markdown: str) -> Iterator[Row]:
    section = lead = ""
    titles: list[str] = []
    for number, line in enumerate(markdown.splitlines(), 1):
        if not line.startswith("|"):
            section, lead, titles = line[3:] if line.startswith("## ") else section, line or lead, []
            continue
        cells = [html.unescape(cell.strip()) for cell in line.strip().strip("|").split("|")]
        if not titles:
            titles = cells
        elif set(line) - set("|:- "):
            yield Row(number, section, lead, dict(zip(titles, cells, strict=False)))


def agrees(shown: str, value: float) -> bool:
    """To the digits that are shown."""
    digits = shown.rstrip("%").replace(",", "")
    scale, half = 100 if shown.endswith("%") else 1, 0.5 * 10 ** -len(digits.partition(".")[2])
    return abs(float(digits) - value * scale) <= half + 1e-6 * scale


def page_differences(markdown: str, results: pd.DataFrame) -> Iterator[str]:
    """A row without a seed stands for the mean of its seeds."""
    for row in table_rows(markdown):
        if not (named := re.fullmatch(r"`([^`]+)`(?: seed (\d+))?(?: †)?", row.cells.get("Variant", ""))):
            continue
        runs = results[(results["dataset"] == row.section) & (results["variant"] == named[1])]
        runs = runs[runs["seed"] == int(named[2])] if named[2] else runs
        test_set = row.cells.get("Test set", UNSEEN if "absent from training" in row.lead else TEST)
        for title, cell in row.cells.items():
            is_set = title in set(results["test_set"])
            key = "map50" if is_set else COLUMNS.get(title, f"ap50_{title}")
            chosen = runs[runs["test_set"] == (title if is_set else test_set)]
            keys = [key, f"{key}_low", f"{key}_high"] if "(" in cell else [key]
            for shown, column in zip(re.findall(NUMBER, cell) if key in results else (), keys, strict=False):
                if not agrees(shown, value := chosen[column].astype(float).mean()):
                    place = f"README.md, line {row.line}: {title} of {row.cells['Variant']}"
                    yield f"{place} is {shown}, and {value:g} in results.csv"
