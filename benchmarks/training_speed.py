"""Images a second that YOLOv8n trains at on a CPU: ours against Ultralytics, on the same full frames and batch.

Run it on an idle machine, after `dvc repro` has prepared the data set. docs/results.md has the commands.
"""

import argparse
import json
import subprocess
import tempfile
import time
from pathlib import Path

import numpy as np
import torch

from pcbcore import hardware
from pcbcore.augment.samples import Sample
from pcbcore.config import Params, Run, load_params
from pcbcore.datasets.exporting import write_yolo
from pcbcore.datasets.prepared import Prepared
from pcbcore.models.file import build
from pcbcore.models.spec import Card
from pcbcore.training.sampling import Batches
from pcbcore.training.sites import Sites
from pcbcore.training.sources import Sources
from pcbcore.training.trainer import Trainer, tune_process

WARMUP_STEPS = 2


def ours(params: Params, data: Prepared, samples: list[Sample], steps: int) -> list[float]:
    """When each step ended. Making the batch is part of a step."""
    tune_process()
    variant, schedule = params.variants["yolov8n"], params.schedules["paper"]
    view = params.view(Run(data.dataset.name, "yolov8n", 0))
    card = Card(network=variant.network, labels=data.dataset.labels, view=view, origin={})
    batches = Batches(Sites(Sources(data, card, None, params.train.cache_mb), samples, variant, schedule, 0))
    batches.sites.prepare()
    trainer = Trainer(build(card.network, len(card.labels)), variant.loss, schedule, hardware.choose("cpu"))
    ends = []
    for step in range(steps):
        trainer.step(batches[step])
        ends.append(time.perf_counter())
    return ends


def peer(python: Path, mode: str, data: Prepared, samples: list[Sample], batch: int) -> list[float]:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        write_yolo(data, {"train": samples, "val": samples[:1]}, folder)
        script = Path(__file__).with_name("ultralytics_training.py")
        subprocess.run(
            [python.absolute(), script.absolute(), folder, str(batch), mode], check=True, cwd=folder, stdout=2
        )
        return json.loads((folder / "ends.json").read_text())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dataset", default="deeppcb")
    parser.add_argument("--peer-python", type=Path, default=Path("benchmarks/.venv/bin/python"))
    parser.add_argument("--steps", type=int, default=6, help="timed steps for each contender")
    options = parser.parse_args()

    params = load_params()
    data = Prepared.load(options.dataset, params)
    batch, steps = params.schedules["paper"].batch, WARMUP_STEPS + options.steps
    samples = data.side("train")[: batch * steps]
    ends = {
        f"Ultralytics, {mode}": peer(options.peer_python, mode, data, samples, batch) for mode in ("defaults", "tuned")
    }
    ends["pcbcore"] = ours(params, data, samples, steps)
    rates = {name: batch / np.median(np.diff(times[WARMUP_STEPS - 1 :])) for name, times in ends.items()}
    print(f"{hardware.describe(torch.device('cpu'))}; batch {batch}; median of {options.steps} steps")
    for name, rate in rates.items():
        print(f"{name:22} {rate:5.2f} images a second; pcbcore is {rates['pcbcore'] / rate:.2f}x that")


if __name__ == "__main__":
    main()
