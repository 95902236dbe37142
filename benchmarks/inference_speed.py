"""Milliseconds from an image file to boxes on a CPU: our models against Ultralytics' YOLO26n.

Run it on an idle machine, after `dvc repro` has prepared the model's data set. docs/results.md has the commands.
"""

import argparse
import json
import subprocess
import tempfile
from dataclasses import replace
from pathlib import Path

from stopwatch import median_ms

from pcbcore import hardware, images
from pcbcore.config import load_params
from pcbcore.datasets.prepared import Prepared
from pcbcore.evaluation.findings import evenly
from pcbcore.inference.detector import Detector
from pcbcore.runtimes.loading import load_detector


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


def ours(detector: Detector, pairs: list[tuple[Path, Path | None]], registered: bool) -> dict[str, float]:
    if not detector.takes_reference:
        return {"file to boxes": median_ms(lambda pair: detector.detect(pair[0]), pairs)}
    prepared = [(image, detector.prepare(reference)) for image, reference in pairs]
    times = {
        "two files to boxes, aligning": median_ms(lambda pair: detector.detect(*pair), pairs),
        "file to boxes, aligning a loaded reference": median_ms(lambda pair: detector.detect(*pair), prepared),
    }
    if registered:
        plain = replace(detector, settings=detector.settings.model_copy(update={"alignment": None}))
        times["two files to boxes, not aligning"] = median_ms(lambda pair: plain.detect(*pair), pairs)
    return times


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
        subprocess.run(command, check=True, cwd=scratch, stdout=2)
        peers = json.loads((Path(scratch) / "times.json").read_text())
        results = [ours(detector, pairs, data.recapture is None) for detector in detectors]

    print(f"{hardware.describe(hardware.choose('cpu').device)}; median of {len(pairs)} images of {data.dataset.name}")
    for model, times in peers.items():
        for name, milliseconds in times.items():
            print(f"{model}, {name}: {milliseconds:.2f} ms")
    peer = peers["YOLO26n"]
    fastest = {name.split(",")[0]: peer[name] for name in sorted(peer, key=peer.get, reverse=True)}
    for detector, times in zip(detectors, results, strict=True):
        model = f"{detector.card.origin['variant']} in {detector.runtime.precision}"
        for name, milliseconds in times.items():
            ratios = ", ".join(f"{theirs / milliseconds:.1f}x YOLO26n's {kind}" for kind, theirs in fastest.items())
            print(f"{model}, {name}: {milliseconds:.2f} ms; {ratios}")


if __name__ == "__main__":
    main()
