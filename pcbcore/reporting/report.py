"""A study's report: a page with its tables, plots and pictures, and the files that DVC compares."""

import shutil
from pathlib import Path
from typing import Any

from jinja2 import Environment, StrictUndefined

from pcbcore import layout
from pcbcore.config import Params
from pcbcore.files import staged, write_json
from pcbcore.reporting.curves import curve_tables
from pcbcore.reporting.gallery import gallery, side_by_side
from pcbcore.reporting.plots import Plots
from pcbcore.reporting.results import RunResult, by_variant, load_results, results_table
from pcbcore.reporting.tables import Tables, escaped

SUMMARY = ("map50", "map50_95", "f_score", "missed", "clean_false_call_share")


def write_report(params: Params) -> None:
    datasets = load_results(params)
    everything = [result for results in datasets.values() for result in results]
    curves = curve_tables(everything)
    with staged(layout.REPORT) as folder:
        for part in ("plots", "curves"):
            (folder / part).mkdir(parents=True)
        for name, table in curves.items():
            table.to_csv(folder / "curves" / f"{name}.csv", index=False)
        for name, results in datasets.items():
            for kind, figure in Plots(results, curves).all():
                figure.savefig(folder / "plots" / f"{name}-{kind}.png", dpi=100)
            _write_pictures(results, folder / "pictures" / name)
        results_table([row for result in everything for row in result.rows()]).to_csv(
            folder / "results.csv", index=False
        )
        (folder / "README.md").write_text(page(params, datasets, pictures=True), encoding="utf-8")
    write_json(layout.METRICS, {str(result.run): _summary(result) for result in everything})


def page(params: Params, datasets: dict[str, list[RunResult]], pictures: bool) -> str:
    """Without `pictures`, the page shows only generated boards."""
    sections = [
        {
            "name": name,
            "results": results,
            "tables": Tables(results),
            "sharing": results[0].data.split.sharing(results[0].data.samples),
            "undertrained": any(result.undertrained for result in results),
        }
        for name, results in datasets.items()
    ]
    environment = Environment(trim_blocks=True, lstrip_blocks=True, undefined=StrictUndefined)
    environment.filters |= {"escaped": escaped, "variant": params.variants.get}
    template = environment.from_string(Path(__file__).with_name("report.md.j2").read_text("utf-8"))
    return template.render(params=params, sections=sections, pictures=pictures)


def _summary(result: RunResult) -> dict[str, Any]:
    return {key: round(result.test[key], 4) for key in SUMMARY if key in result.test} | {"fps": result.timing["fps"]}


def _write_pictures(results: list[RunResult], folder: Path) -> None:
    folder.mkdir(parents=True)
    firsts = [seeds[0] for seeds in by_variant(results).values()]
    shutil.copyfile(layout.contact_sheet(results[0].run.dataset), folder / "samples.jpg")
    (folder / "side-by-side.jpg").write_bytes(side_by_side(firsts))
    for result in firsts:
        (folder / f"outcomes-{result.run.variant}.jpg").write_bytes(
            gallery(result, result.params.report.gallery_examples)
        )
