"""The README and the published reports, against the studies' own results."""

import re
from pathlib import Path

import pandas as pd
import pytest

from pcbcore.auditing.page import agrees, page_differences, table_rows

ROOT = Path(__file__).parents[1]
PUBLISHED = ROOT / "reports/published"
COLUMNS = {
    "Steps": "steps",
    "Seconds": "train_s",
    "mAP50": "map50",
    "mAP50-95": "map50_95",
    "Missed, of 3,140": "missed",
    "Clean images with a false call": "clean_false_call_share",
    "Parameters": "parameters",
}
SPEED = "ms"  # from a benchmark, not from a study


@pytest.mark.parametrize("page", ["README.md", "docs/results.md"])
def test_accuracy_figures_are_the_published_ones(page):
    rows = [row.cells for row in table_rows((ROOT / page).read_text()) if {"Model", "Study"} <= row.cells.keys()]
    assert len(rows) >= 6
    for cells in rows:
        linked = (ROOT / page).parent / re.search(r"\((.+?)\)", cells["Study"])[1]
        results = pd.read_csv(linked.with_name("results.csv"))
        runs = results[(results["variant"] == cells["Model"].split("`")[1]) & (results["test_set"] == "test")]
        runs = runs[runs["dataset"] == cells["Data"].strip("`")] if "Data" in cells else runs
        for title in {title for title, cell in cells.items() if cell} - {"Model", "Study", "Data", SPEED}:
            assert agrees(cells[title], runs[COLUMNS[title]].mean()), (cells, title)


@pytest.mark.parametrize("study", sorted(path.name for path in PUBLISHED.iterdir()))
def test_a_published_report_shows_its_own_results(study):
    page, results = (PUBLISHED / study / "README.md").read_text(), pd.read_csv(PUBLISHED / study / "results.csv")
    assert not list(page_differences(page, results))
    assert list(page_differences(page, results.assign(map50=results["map50"] + 0.002)))


@pytest.mark.parametrize("page", [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))], ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for file, heading in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        assert (target := page.parent / file if file else page).exists()
        if heading:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text())
            assert heading in [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings], (
                file,
                heading,
            )
