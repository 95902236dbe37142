"""`pcbcore check`: the pipeline's own reading and splitting, in a scratch folder, reporting all that it finds."""

import tempfile
from pathlib import Path
from typing import Any

from tabulate import tabulate

from pcbcore.augment.samples import Sample
from pcbcore.config import Params
from pcbcore.datasets.fetch import fetch, pack_own
from pcbcore.datasets.formats.sheets import Problem
from pcbcore.datasets.splits import Sides, find_leaks, listed_sides, make_split
from pcbcore.datasets.store import Dataset
from pcbcore.datasets.summary import summarise, summary_rows
from pcbcore.errors import PcbError
from pcbcore.settings.data import DatasetSettings, OwnDataset


def check(
    name: str, settings: DatasetSettings | OwnDataset, params: Params | None, mirror: Path | None
) -> dict[str, Any]:
    """Without `params` there is only the split that comes with the data."""
    with tempfile.TemporaryDirectory(prefix="pcbcore-") as scratch:
        path, problems = Path(scratch, f"{name}.zip"), []
        if isinstance(settings, OwnDataset):
            problems = pack_own(settings, path)
        else:
            fetch(name, settings.source, path, mirror)
        dataset = Dataset(path)
    sides: Sides = listed_sides(dataset)
    leaks = find_leaks(sides, dataset, boards=bool(dataset.own))
    if params and not leaks:
        try:
            samples = [Sample.plain(record) for record in dataset.records.values()]
            sides = make_split(dataset, samples, params.study.protocol, params.split, None).parts()[0].sides
        except PcbError as error:
            problems.append(Problem(Path(), None, str(error)))
    found = [
        {"file": each.file.as_posix(), "line": each.line, "message": each.message, "stops": each.stops}
        for each in problems
    ]
    summary = summarise(dataset, {side: names for side, names in sides.items() if names})
    return summary | {
        "format": dataset.own.get("format"),
        "problems": found,
        "leaks": [each._asdict() for each in leaks],
    }


def as_text(result: dict[str, Any]) -> str:
    lines = [tabulate(summary_rows(result), "keys", disable_numparse=True), ""]
    for each in result["problems"]:
        lines.append(f"{'problem' if each['stops'] else 'note'}: {Problem(**each | {'file': Path(each['file'])})}")
    for leak in result["leaks"]:
        lines.append(f"leak: {leak['what']} is in {' and '.join(leak['files'])}")
        lines += [f"  {side}: {name}" for side, names in leak["files"].items() for name in names]
    stopping = sum(each["stops"] for each in result["problems"])
    return "\n".join(
        [*lines, f"problems: {stopping}, leaks: {len(result['leaks'])}, notes: {len(result['problems']) - stopping}"]
    )
