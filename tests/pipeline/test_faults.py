import os
import resource
import signal
import time
from pathlib import Path

import numpy as np
import pytest

TRAIN = "python", "-m", "stages.train", "synthetic", "loupe-ref", "0"
RESULTS = [
    "data/sets/synthetic.zip",
    "runs/models/synthetic-loupe-ref-0.safetensors",
    "runs/evaluations/synthetic-loupe-ref-0/figures.json",
]
WEIGHTS = "runs/weights/synthetic-loupe-ref-0.safetensors"


def contents(project, names=RESULTS):
    return [(project.root / name).read_bytes() for name in names]


def wait_for(condition, process):
    while not condition():
        assert process.poll() is None
        time.sleep(0.002)


def test_a_pipeline_killed_as_each_stage_writes_ends_with_the_results_of_an_unbroken_one(finished, tmp_path):
    project, rng = finished.clone(tmp_path / "killed"), np.random.default_rng(0)
    for folder in ("data/sets", "data/samples", "runs/weights", "runs/evaluations", "reports"):
        with project.start("dvc", "repro") as process:
            written = project.root / folder
            wait_for(
                lambda written=written: any(written.glob(".partial-*" if written.name == "reports" else "*")), process
            )
            time.sleep(rng.uniform(0, 0.01))
            os.killpg(process.pid, signal.SIGKILL)
    project.run("dvc", "repro")
    assert contents(project) == contents(finished) and project.stages_run("repro") == set()


@pytest.mark.parametrize("stage", [("python", "-m", "stages.fetch", "synthetic"), TRAIN])
def test_a_full_disk_is_a_plain_error_that_keeps_the_earlier_result(finished, small_params, tmp_path, stage):
    project = finished.copy(tmp_path / "full")
    project.set_params(small_params({"train.checkpoint_s": 0}))
    project.env["PYTHONDONTWRITEBYTECODE"] = "1"
    output = project.run(
        *stage, status=2, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (50_000, 50_000))
    )
    assert "error: [Errno 27] File too large" in output and "Traceback" not in output
    assert contents(project, [RESULTS[0], WEIGHTS]) == contents(finished, [RESULTS[0], WEIGHTS])
    assert not [*project.root.glob("*/*/.partial-*"), *project.root.glob(".checkpoints/*")]


def test_the_same_run_twice_at_once_gives_its_usual_weights(finished, small_params, tmp_path):
    project = finished.copy(tmp_path / "twice")
    project.set_params(small_params({"train.checkpoint_s": 0}))
    (project.root / WEIGHTS).unlink()
    assert [process.wait() for process in [project.start(*TRAIN), project.start(*TRAIN)]] == [0, 0]
    assert contents(project, [WEIGHTS]) == contents(finished, [WEIGHTS])


@pytest.mark.skipif(not Path("/proc/self/task").exists(), reason="finds torchrun's processes as on Linux")
def test_training_in_two_processes_resumes_after_one_is_killed(finished, small_params, tmp_path):
    project = finished.copy(tmp_path / "ranks")
    project.set_params(
        small_params({"train.torchrun": {"processes": 2}, "train.checkpoint_s": 0, "schedules.quick.steps": 30})
    )
    project.run(*TRAIN)
    unbroken = contents(project, [WEIGHTS])
    (project.root / WEIGHTS).unlink()
    with project.start(*TRAIN) as process:
        wait_for(lambda: any(project.root.glob(".checkpoints/*.pt")), process)
        workers = Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()
        os.kill(int(workers[-1]), signal.SIGKILL)
    assert len(workers) == 2 and process.returncode and not (project.root / WEIGHTS).exists()
    assert "resumes after step" in project.run("sh", "-c", " ".join(TRAIN) + " 2>&1")
    assert contents(project, [WEIGHTS]) == unbroken
