"""Milliseconds from an image file to boxes on a CPU: our models against Ultralytics' YOLO26n.

Run it on an idle machine, after `dvc repro` has prepared the model's data set. docs/results.md has the commands.
"""

import argparse
import json
import subprocess
import tempfile
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from stopwatch import Job, medians_ms

from pcbcore import hardware, images
from pcbcore.config import load_params
from pcbcore.datasets.prepared import Prepared
from pcbcore.evaluation.findings import evenly
from pcbcore.inference.detector import Detector
from pcbcore.runtimes.loading import load_detector

ROUNDS = 3  # after one that warms up


def write_files(data: Prepared, count: int, with_reference: bool, folder: Path) -> list[tuple[Path, Path | None]]:
    """Test images byte for byte, each with its reference."""
    (folder / "images").mkdir()
    pairs = []
    for sample in evenly(data.side("test"), count):
        record, reference = data.dataset.records[sample.image], None
        (image := folder / "images" / record.name).write_bytes(data.dataset.content(record.image))
        if with_reference:
            stored = data.dataset.content(record.reference) if record.reference and not data.recapture else None
            (reference := folder / record.name).write_bytes(stored or images.encode(data.reference(sample), ".jpg"))
        pairs.append((image, reference))
    return pairs


def jobs_of(detector: Detector, pairs: list[tuple[Path, Path | None]], registered: bool) -> dict[str, Job]:
    def without(*steps: str) -> Callable[[tuple], object]:
        changed = replace(detector, settings=detector.settings.model_copy(update=dict.fromkeys(steps)))
        return lambda pair: changed.detect(*pair)

    if not detector.takes_reference:
        jobs = {"file to boxes": (without(), [(image,) for image, _ in pairs])}
    else:
        prepared = [(image, detector.prepare(reference)) for image, reference in pairs]
        jobs = {
            "two files to boxes, aligning": (without(), pairs),
            "file to boxes, aligning a loaded reference": (without(), prepared),
        }
        if registered:
            jobs["two files to boxes, not aligning"] = without("alignment"), pairs
        if max(prepared[0][1].grey.shape) > detector.settings.tile_px:
            jobs["two files to boxes, aligning, without the first pass"] = without("first_pass"), pairs
    model = f"{detector.card.origin['variant']} in {detector.runtime.precision}"
    return {f"{model}, {name}": job for name, job in jobs.items()}


def in_turns(peer: subprocess.Popen, jobs: dict[str, Job]) -> list[dict[str, float]]:
    """The peer's times and ours. We take turns, as a shared machine's speed drifts; and it only ever adds time."""
    rounds = []
    for _ in range(1 + ROUNDS):
        print(file=peer.stdin, flush=True)
        rounds.append((json.loads(peer.stdout.readline()), medians_ms(jobs)))
    return [{name: min(each[name] for each in side) for name in side[0]} for side in zip(*rounds[1:], strict=True)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("models", type=Path, nargs="+", help="of one data set: .safetensors, .onnx or .xml")
    parser.add_argument("--images", type=int, default=100)
    parser.add_argument("--peer-python", type=Path, default=Path("benchmarks/.venv/bin/python"))
    parser.add_argument("--peer-weights", type=Path, help="time this Ultralytics model too, at its own input size")
    options = parser.parse_args()

    params = load_params()
    detectors = [load_detector(path, params.inference, "cpu") for path in options.models]
    card = detectors[0].card
    data = Prepared.load(str(card.origin["dataset"]), params)
    with tempfile.TemporaryDirectory() as scratch:
        pairs = write_files(data, options.images, any(each.takes_reference for each in detectors), Path(scratch))
        script = Path(__file__).with_name("ultralytics_inference.py").absolute()
        command = [options.peer_python.absolute(), script, scratch, str(len(card.labels)), str(card.view.scale)]
        command += [options.peer_weights.absolute()] if options.peer_weights else []
        jobs = {name: job for each in detectors for name, job in jobs_of(each, pairs, not data.recapture).items()}
        with subprocess.Popen(command, cwd=scratch, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as peer:
            theirs, ours = in_turns(peer, jobs)

    print(f"{hardware.describe(hardware.choose('cpu').device)}; median of {len(pairs)} images of {data.dataset.name}")
    for name, milliseconds in theirs.items():
        print(f"{name}: {milliseconds:.2f} ms")
    slowest_first = sorted(theirs, key=theirs.get, reverse=True)
    fastest = {name.split(", ")[1]: theirs[name] for name in slowest_first if name.startswith("YOLO26n,")}
    for name, milliseconds in ours.items():
        ratios = ", ".join(f"{best / milliseconds:.1f}x YOLO26n's {kind}" for kind, best in fastest.items())
        print(f"{name}: {milliseconds:.2f} ms; {ratios}")


if __name__ == "__main__":
    main()
