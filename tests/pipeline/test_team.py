"""The steps of docs/teams.md."""

import io
import json
import os
import re

import pandas as pd
import pytest

MODEL = "runs/models/synthetic-loupe-ref-0.safetensors"


def test_a_queued_sweep_on_two_workers_shows_as_a_table_and_commits_compare(finished, tmp_path):
    project = finished.copy(tmp_path / "team")
    project.run("dvc", "exp", "run", "--queue", "-S", "schedules.quick.learning_rate=0.002,0.004")
    project.run("dvc", "exp", "run", "--run-all", "--jobs", "2")
    keep = r"Experiment|.*\.map50$|schedules.quick.learning_rate"
    table = pd.read_csv(io.StringIO(project.run("dvc", "exp", "show", "--drop", ".*", "--keep", keep, "--csv")))
    assert list(table) == ["Experiment", "synthetic-loupe-ref-0.map50", "schedules.quick.learning_rate"]
    swept = table.dropna().set_index("schedules.quick.learning_rate")["Experiment"]
    assert sorted(swept.index) == [0.002, 0.004]

    project.run("dvc", "exp", "apply", swept[0.004])
    project.commit()
    assert (project.root / MODEL).read_bytes() != (finished.root / MODEL).read_bytes()
    changes = json.loads(project.run("dvc", "metrics", "diff", "HEAD~", "HEAD", "--json"))
    assert "synthetic-loupe-ref-0.fps" in changes["reports/metrics.json"]


@pytest.mark.parametrize("remote", ["folder", "s3"])
def test_a_second_clone_pulls_and_retrains_nothing(finished, tmp_path, remote):
    first = finished.copy(tmp_path / "first")
    if remote == "folder":
        first.run("dvc", "remote", "add", "--default", "team", tmp_path / "storage")
    elif endpoint := os.environ.get("PCBCORE_TEST_S3"):
        first.run("dvc", "remote", "add", "--default", "team", f"s3://pcbcore/{tmp_path.parent.name}")
        first.run("dvc", "remote", "modify", "team", "endpointurl", endpoint)
    else:
        pytest.skip("`.ci/run` starts an S3 server and names it in PCBCORE_TEST_S3")
    first.run("dvc", "push")
    first.commit()
    second = first.clone(tmp_path / "second")
    second.run("dvc", "pull")
    assert second.stages_run("repro") == set()
    assert (second.root / MODEL).read_bytes() == (first.root / MODEL).read_bytes()


def test_two_clones_share_a_studys_runs_through_the_run_cache(finished, small_params, tmp_path):
    first = finished.copy(tmp_path / "first")
    first.set_params(small_params({"study.seeds": [0, 1]}))
    first.run("dvc", "remote", "add", "--default", "team", tmp_path / "storage")
    first.run("dvc", "push", "--run-cache")
    first.commit()
    second = first.clone(tmp_path / "second")
    assert second.stages_run("repro", "--pull", "evaluate@synthetic-loupe-ref-1") == {
        "train@synthetic-loupe-ref-1",
        "evaluate@synthetic-loupe-ref-1",
    }
    second.run("dvc", "push", "--run-cache", "--with-deps", "evaluate@synthetic-loupe-ref-1")
    assert first.stages_run("repro", "--pull") == {"report"}
    assert re.findall(r"seed (\d)", (first.root / "reports/latest/README.md").read_text())[:2] == ["0", "1"]
