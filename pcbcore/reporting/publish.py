"""Copy a finished study out of DVC's reach, with what a reviewer needs to check it."""

import json
import platform
import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path
from typing import Any

from pcbcore import layout
from pcbcore.auditing.verify import FORMAT_VERSION, file_digests
from pcbcore.config import Params
from pcbcore.errors import PcbError
from pcbcore.evaluation.sets import TEST
from pcbcore.files import read_json, staged, write_json
from pcbcore.project import STAMP_STAGE
from pcbcore.reporting.report import page
from pcbcore.reporting.results import RunResult, load_results

COPIED = ("params.yaml", "dvc.lock")  # running a study changes these, so they may differ from the commit
PACKAGES = ("pcbcore", "dvc", "torch", "torchvision", "numpy", "opencv-python-headless", "pillow", "openvino")


def publish(params: Params, replace: bool = False) -> Path:
    target = layout.PUBLISHED / params.study.name
    if target.exists() and not replace:
        raise PcbError(f"{target} exists; rename the study, or pass --replace")
    commit = _clean_commit()
    if stale := json.loads(_output(sys.executable, "-m", "dvc", "status", "--json")).keys() - {STAMP_STAGE}:
        raise PcbError(f"the study is not finished; run `dvc repro` for: {', '.join(sorted(stale))}")

    datasets = load_results(params)
    with staged(target) as folder:
        shutil.copytree(layout.REPORT / "plots", folder / "plots")
        for path in (layout.REPORT / "results.csv", *map(Path, COPIED)):
            shutil.copyfile(path, folder / path.name)
        (folder / "README.md").write_text(page(params, datasets, pictures=False), encoding="utf-8")
        (folder / "predictions").mkdir()
        for run in params.study.runs:
            shutil.copyfile(layout.evaluation(run) / f"{TEST}.csv.gz", folder / "predictions" / f"{run}.csv.gz")
        for name, results in datasets.items():
            if results[0].data.dataset.generated:  # real boards' pictures are their owners' to publish
                shutil.copytree(layout.REPORT / "pictures" / name, folder / "pictures" / name)
        write_json(folder / "provenance.json", _provenance(params, datasets, commit) | {"sha256": file_digests(folder)})
    return target


def _provenance(params: Params, datasets: dict[str, list[RunResult]], commit: str) -> dict[str, Any]:
    runs, data = {}, {}
    for name, results in datasets.items():
        prepared = results[0].data
        data[name] = {
            "source": read_json(layout.SETTINGS / "sources" / f"{name}.json"),
            "packed_sha256": prepared.dataset.digest,
            "credit": prepared.dataset.credit,
            "split": prepared.split.sides,
        } | ({"folds": prepared.split.folds} if prepared.split.folds else {})
        for result in results:
            training = {key: result.history[key] for key in ("seconds", "hardware", "precision", "versions", "nwd_px")}
            runs[str(result.run)] = {"training": training, "timing_hardware": result.timing["hardware"]}
    versions = {"python": platform.python_version()} | {package: version(package) for package in PACKAGES}
    return {
        "format_version": FORMAT_VERSION,
        "study": params.study.name,
        "commit": commit,
        "versions": versions,
        "runs": runs,
        "datasets": data,
    }


def _clean_commit() -> str:
    changed = _output(
        "git", "status", "--porcelain", "--", ".", *(f":!{path}" for path in (*COPIED, layout.PUBLISHED.parent))
    )
    if changed:
        raise PcbError(f"a published study names its commit, so commit these first:\n{changed}")
    return _output("git", "rev-parse", "HEAD")


def _output(*command: str) -> str:
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode:
        raise PcbError(f"`{' '.join(command)}` failed: {done.stderr.strip()}")
    return done.stdout.rstrip()
