import os
import pickle
import subprocess
import sys

import torch

from pcbcore.config import Run
from pcbcore.training.run import train

RANK = """
import pickle, sys, torch
from pathlib import Path
from pcbcore.config import Run
from pcbcore.datasets.prepared import Prepared
from pcbcore.datasets.store import Dataset
from pcbcore.training import ranks
from pcbcore.training.run import train

params, path, samples, split = pickle.loads(Path("inputs").read_bytes())
with ranks.joined(torch.device("cpu")):
    trained = train(params, Run("synthetic", "loupe-ref", 0), Prepared(Dataset(path), samples, split), Path())
    torch.save((trained.network.state_dict(), trained.history), f"rank-{ranks.current().rank}")
"""


def test_two_processes_hold_equal_weights_and_learn_as_well_as_one(make_params, data, tmp_path, dataset_path):
    schedule = {"steps": 250, "batch": 2, "mosaics": [3], "canvas_px": 160, "validations": 1, "validation_images": 9}
    changes = {f"schedules.quick.{key}": value for key, value in schedule.items()}
    params = make_params(
        changes | {"variants.loupe-ref.mistakes": {"share": 0.1, "rounds": 1, "images": 2, "doubt": 0.2}}
    )
    (tmp_path / "inputs").write_bytes(pickle.dumps((params, dataset_path, data.samples, data.split)))
    (tmp_path / "rank.py").write_text(RANK)
    torchrun = [sys.executable, "-m", "torch.distributed.run", "--standalone", "--local-addr=127.0.0.1"]
    environment = (
        os.environ | {"OMP_NUM_THREADS": "1"} | ({"GLOO_SOCKET_IFNAME": "lo"} if sys.platform == "linux" else {})
    )
    subprocess.run([*torchrun, "--nproc-per-node=2", "rank.py"], cwd=tmp_path, env=environment, check=True)
    (first, history), (second, _) = (torch.load(tmp_path / f"rank-{rank}") for rank in (0, 1))
    assert all(torch.equal(first[name], second[name]) for name in first)
    alone = train(params, Run("synthetic", "loupe-ref", 0), data, tmp_path).history
    together, single = (each["validation"][-1]["map50"] for each in (history, alone))
    assert single > 0.4 and abs(together - single) < 0.2  # three validation images are this noisy
