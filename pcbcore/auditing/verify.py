"""`pcbcore verify`: fetch the data again, split it again, and score the stored predictions again."""

import hashlib
import math
import re
import subprocess
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import pandas as pd

from pcbcore import layout
from pcbcore.auditing.page import page_differences
from pcbcore.augment.recipes import expand
from pcbcore.config import Params, Run, load_params
from pcbcore.datasets.fetch import mirrored, prepare
from pcbcore.datasets.prepared import Prepared
from pcbcore.datasets.splits import find_leaks, make_split
from pcbcore.datasets.store import Dataset
from pcbcore.errors import PcbError
from pcbcore.evaluation.figures import score
from pcbcore.evaluation.predictions import read_predictions
from pcbcore.evaluation.sets import TEST, unshifted_sets
from pcbcore.files import read_json
from pcbcore.settings.data import PLAIN, OwnDataset

FORMAT_VERSION = 1  # of a published study
TOLERANCE = 1.5e-6  # results.csv has six decimals
CODE = ("pcbcore", "stages", "dvc.yaml")
NAMING = ("dataset", "variant", "seed", "test_set")


@dataclass
class Audit:
    differences: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    figures: int = 0
    unchecked_columns: set[str] = field(default_factory=set)
    unchecked_sets: set[str] = field(default_factory=set)

    def lines(self) -> Iterator[str]:
        yield from self.notes
        yield f"not checked, as the stored predictions do not give them: {', '.join(sorted(self.unchecked_columns))}"
        if self.unchecked_sets:
            yield f"not checked, as their predictions are not stored: the sets {', '.join(sorted(self.unchecked_sets))}"
        yield "not checked: the plots, the ablation's intervals, and that training gives these predictions"
        yield from (f"DIFFERENT: {each}" for each in self.differences)
        yield f"{self.figures} figures computed again; differences: {len(self.differences)}"


def file_digests(folder: Path) -> dict[str, str]:
    """Of the files that hold a study's results. Line ends may change in a checkout."""
    paths = [
        folder / "results.csv",
        folder / "README.md",
        folder / "params.yaml",
        *sorted(folder.glob("predictions/*")),
    ]
    contents = ((path, path.read_bytes()) for path in paths)
    return {
        path.relative_to(folder).as_posix(): hashlib.sha256(
            each if path.suffix == ".gz" else each.replace(b"\r\n", b"\n")
        ).hexdigest()
        for path, each in contents
    }


def verify(folder: Path, mirror: Path | None) -> Audit:
    try:
        provenance, results = (
            read_json(folder / "provenance.json"),
            pd.read_csv(folder / "results.csv", dtype={"dataset": str, "variant": str}),
        )
        if provenance["format_version"] > FORMAT_VERSION:
            raise PcbError(f"{folder} has format {provenance['format_version']}; upgrade pcbcore to verify it")
        return _audit(folder, provenance, results, mirror)
    except (FileNotFoundError, KeyError, ValueError, TypeError) as error:
        raise PcbError(f"{folder} is not a whole published study: {type(error).__name__}: {error}") from error


def _audit(folder: Path, provenance: dict[str, Any], results: pd.DataFrame, mirror: Path | None) -> Audit:
    params, audit = load_params(folder / "params.yaml"), Audit(notes=[_code_since(folder, provenance["commit"])])
    if stated := provenance.get("sha256"):
        found = file_digests(folder)
        changed = sorted(name for name in stated.keys() | found.keys() if stated.get(name) != found.get(name))
        audit.differences += [f"{name} is not the file that was published" for name in changed]
    else:
        audit.notes.append("it records no digests of its files, so a change that moves no figure would go unseen")
    audit.differences += page_differences((folder / "README.md").read_text("utf-8"), results)
    listed = [str(Run(*row)) for row in results[results["test_set"] == TEST][list(NAMING[:3])].itertuples(index=False)]
    if sorted(listed) != sorted(map(str, params.study.runs)) or results.duplicated(list(NAMING)).any():
        audit.differences.append(f"results.csv has the runs {', '.join(listed)}, which are not those of params.yaml")

    with tempfile.TemporaryDirectory(prefix="pcbcore-") as scratch:
        for name in params.study.datasets:
            stated = provenance["datasets"][name]
            dataset = _dataset(name, params, stated["packed_sha256"], Path(scratch), mirror)
            if dataset.digest != stated["packed_sha256"]:
                audit.differences.append(
                    f"the data {name} has the digest {dataset.digest}, not {stated['packed_sha256']}"
                )
                continue
            data = _split_again(dataset, params, stated, audit)
            for run in (each for each in params.study.runs if each.dataset == name):
                rows = results[(results[list(NAMING[:3])] == list(run)).all(axis=1)]
                _score_again(folder / "predictions" / f"{run}.csv.gz", rows, data, params, audit)
    return audit


def _dataset(name: str, params: Params, digest: str, scratch: Path, mirror: Path | None) -> Dataset:
    """The pipeline's own copy will do if it is this very data."""
    settings = params.dataset(name)
    if isinstance(settings, OwnDataset):
        settings = (
            settings.model_copy(update={"path": str(mirrored(name, mirror))})
            if mirror and not Path(settings.path).exists()
            else settings
        )
    elif (
        layout.dataset(name).exists() and (held := Dataset(layout.dataset(name))).digest == digest and held.is_intact()
    ):
        return held
    prepare(name, settings, scratch / f"{name}.zip", mirror)
    return Dataset(scratch / f"{name}.zip")


def _split_again(dataset: Dataset, params: Params, stated: dict[str, Any], audit: Audit) -> Prepared:
    name, protocol = dataset.name, params.study.protocol
    samples = list(expand(dataset, params.dataset(name), params.augment))
    split = make_split(dataset, samples, protocol, params.split, params.crop_recipe(name))
    if (split.sides, split.folds) != (stated["split"], stated.get("folds", [])):
        audit.differences.append(f"the split of {name} in provenance.json is not the one that params.yaml gives")
    for sides in (stated.get("folds") or [stated["split"]]) if split.recipe == PLAIN else ():
        known = {side: [each for each in names if each in dataset.records] for side, names in sides.items()}
        audit.differences += [f"the split of {name} leaks {leak}" for leak in find_leaks(known, dataset, False)]
    shared = split.sharing(samples)
    audit.notes.append(
        f"{name}, {protocol} protocol: {shared['shared_boards']} of {shared['test_boards']} test boards and "
        f"{shared['shared_images']} of {shared['test_images']} test source images also train"
    )
    return Prepared(dataset, samples, split)


def _score_again(path: Path, rows: pd.DataFrame, data: Prepared, params: Params, audit: Audit) -> None:
    try:
        calls = read_predictions(path, data.dataset.labels)
    except PcbError as error:
        audit.differences.append(str(error))
        return
    if strangers := calls.keys() - set(data.split.sides["test"]):
        audit.differences.append(f"{path.name} has calls on {min(strangers)}, which is no test image")
    sets, study = unshifted_sets(data), params.study
    common = data.split.sharing(data.samples) | {
        "protocol": study.protocol,
        "schedule": study.schedule,
        "steps": params.schedule.steps,
    }
    for row in rows.to_dict("records"):
        if row["test_set"] not in sets:
            audit.unchecked_sets.add(row["test_set"])
            continue
        figures = score(data, sets[row["test_set"]], calls, row["threshold"], params.evaluate).figures | common
        del figures["threshold"]  # it was given
        audit.unchecked_columns |= {
            re.sub("_(low|high)$", "", key) for key in row.keys() - figures.keys() - set(NAMING) if pd.notna(row[key])
        }
        audit.figures += len(figures)
        changed = [key for key, value in figures.items() if not _same(row.get(key), value)]
        if changed:
            shown = "; ".join(
                f"{key} is {row.get(key)} in results.csv, and is now {figures[key]}" for key in changed[:3]
            )
            more = f"; and {len(changed) - 3} more" * (len(changed) > 3)
            audit.differences.append(f"{path.name} on {row['test_set']}: {shown}{more}")


def _same(stated: Any, found: Any) -> bool:
    if found is None or pd.isna(stated):
        return found is None and pd.isna(stated)
    return (
        stated == found if isinstance(found, str) else math.isclose(float(stated), found, rel_tol=0, abs_tol=TOLERANCE)
    )


def _code_since(folder: Path, commit: str) -> str:
    if not re.fullmatch("[0-9a-f]{40,64}", commit):
        raise ValueError(f"its commit is {commit!r}")
    command = ["git", "diff", "--name-only", commit, "--", *(f":/{path}" for path in CODE)]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    if done.returncode:
        return f"code: cannot tell whether it has changed, as no repository here has the commit {commit[:12]}"
    changed = done.stdout.splitlines()
    if not changed:
        return f"code: unchanged since {commit[:12]}"
    return f"code: {len(changed)} files have changed since {commit[:12]}, such as {', '.join(changed[:3])}"
