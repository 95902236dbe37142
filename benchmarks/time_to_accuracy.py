"""What Ultralytics' YOLOv8n scores after a fixed time of training on a CPU, on our split and by our scoring.

Run it on an idle machine, after `dvc repro` has prepared the data set. docs/results.md has the commands.
"""

import argparse
import subprocess
import tempfile
from pathlib import Path

from pcbcore.config import load_params
from pcbcore.datasets.exporting import write_yolo
from pcbcore.datasets.prepared import Prepared


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, help="a new folder for weights.pt, and predictions.csv for `pcbcore score`")
    parser.add_argument("--dataset", default="deeppcb")
    parser.add_argument("--minutes", type=float, default=60)
    parser.add_argument("--size-px", type=int, default=448)
    parser.add_argument("--peer-python", type=Path, default=Path("benchmarks/.venv/bin/python"))
    options = parser.parse_args()

    data = Prepared.load(options.dataset, load_params())
    options.out.mkdir(parents=True)
    with tempfile.TemporaryDirectory() as scratch:
        write_yolo(data, {side: data.side(side) for side in data.split.sides}, Path(scratch))
        script = Path(__file__).with_name("ultralytics_accuracy.py").absolute()
        arguments = scratch, options.out.absolute(), str(options.minutes), str(options.size_px)
        subprocess.run([options.peer_python.absolute(), script, *arguments], check=True, cwd=scratch, stdout=2)


if __name__ == "__main__":
    main()
