"""Write a model as ONNX or OpenVINO, and only if the written file finds what torch finds."""

import hashlib
import tempfile
from pathlib import Path

import numpy as np
import onnx

from pcbcore import hardware, images
from pcbcore.datasets.synthetic.camera import PALETTES, photograph, scan
from pcbcore.datasets.synthetic.defects import add_defects
from pcbcore.datasets.synthetic.design import draw_design
from pcbcore.errors import PcbError
from pcbcore.exporting.quantising import Quantiser
from pcbcore.files import staged
from pcbcore.inference.detector import Runtime
from pcbcore.models.file import load_model
from pcbcore.models.header import HEADER_KEY, write_header
from pcbcore.models.spec import Card, image_channels, takes_reference
from pcbcore.runtimes.loading import GRAPH_SUFFIXES
from pcbcore.runtimes.openvino_runtime import OpenVinoRuntime, from_onnx, load_graph, onnx_digest, ov
from pcbcore.runtimes.torch_runtime import TorchRuntime
from pcbcore.runtimes.tracing import to_onnx

BOX_TOLERANCE_PX, SCORE_TOLERANCE = 0.1, 0.001


def export(model: Path, target: Path, quantiser: Quantiser | None = None, replace: bool = False) -> str:
    """Returns what the check found. With a `quantiser` the graph is INT8."""
    suffix = target.suffix.lower()
    if suffix not in GRAPH_SUFFIXES or (quantiser and suffix != ".xml"):
        raise PcbError(f"{target.name} must end in .xml for OpenVINO, which INT8 needs, or in .onnx")
    files = [target.with_suffix(".bin"), target] if suffix == ".xml" else [target]
    if not replace and (taken := [path for path in files if path.exists()]):
        raise PcbError(f"{taken[0]} exists; choose another name, or pass --replace")
    network, card = load_model(model)
    content, exact = to_onnx(network, card), TorchRuntime(network, hardware.choose("cpu", "fp32"))

    with tempfile.TemporaryDirectory(prefix="pcbcore-") as scratch:
        draft = Path(scratch) / f"model{suffix}"
        if suffix == ".onnx":
            _save_onnx(content, card, draft)
        else:
            _save_openvino(
                quantiser.quantise(from_onnx(content), card) if quantiser else from_onnx(content), card, draft
            )
        graph, _ = load_graph(draft)
        if quantiser:
            finding = quantiser.check(OpenVinoRuntime(graph), exact, card)
        else:
            finding = _check(OpenVinoRuntime(graph, "fp32"), exact, card)
        for path in files:
            with staged(path) as final:
                final.write_bytes(draft.with_suffix(path.suffix.lower()).read_bytes())
    return finding


def _save_onnx(content: bytes, card: Card, path: Path) -> None:
    model = onnx.load_from_string(content)
    onnx.helper.set_model_props(model, {HEADER_KEY: write_header(card, onnx_digest(model))})
    path.write_bytes(model.SerializeToString())


def _save_openvino(graph: ov.Model, card: Card, path: Path) -> None:
    weights = path.with_suffix(".bin")
    ov.serialize(graph, path, weights)  # once for the digest, and once with it
    graph.set_rt_info(write_header(card, hashlib.sha256(weights.read_bytes()).hexdigest()), HEADER_KEY)
    ov.serialize(graph, path, weights)


def _check(runtime: Runtime, exact: Runtime, card: Card) -> str:
    """Every candidate box and score, on a generated photo and scan of two sizes."""
    rng, box_px, score = np.random.default_rng(0), 0.0, 0.0
    good = draw_design(384, rng)
    boards = [add_defects(good, 7, rng)[0], good][: 1 + takes_reference(card.network)]
    for captures in (
        [photograph(board, PALETTES[0], rng) for board in boards],
        [scan(board, rng)[:256] for board in boards],
    ):
        pixels = images.stack(captures, image_channels(card.network))[None]
        boxes, scores = (
            np.abs(ours - theirs).max() for ours, theirs in zip(runtime(pixels), exact(pixels), strict=True)
        )
        box_px, score = np.maximum(box_px, boxes), np.maximum(score, scores)
    finding = f"boxes differ from torch's by at most {box_px:.4f} pixels, and scores by {score:.6f}"
    if not (box_px <= BOX_TOLERANCE_PX and score <= SCORE_TOLERANCE):
        raise PcbError(f"nothing was written: the exported {finding}")
    return finding
