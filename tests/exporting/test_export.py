import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from pcbcore import hardware
from pcbcore.config import Run
from pcbcore.datasets.prepared import Prepared
from pcbcore.errors import PcbError
from pcbcore.exporting import export as exporting
from pcbcore.exporting.export import export
from pcbcore.exporting.quantising import Quantiser
from pcbcore.models.file import load_model, save_model
from pcbcore.models.spec import input_channels
from pcbcore.runtimes.loading import load_detector
from pcbcore.runtimes.torch_runtime import TorchRuntime
from pcbcore.training.run import train

STORED = Path(__file__).parents[1] / "models/version-1"
LOUPE = STORED / "loupe.safetensors"


@pytest.mark.parametrize("family", ["loupe", "yolov5", "yolov8"])
@pytest.mark.parametrize("suffix", [".onnx", ".xml", None])
def test_every_form_gives_the_boxes_of_torch_at_any_size(params, rng, tmp_path, family, suffix):
    path = model = STORED / f"{family}.safetensors"
    if suffix:
        export(model, path := tmp_path / f"model{suffix}")
    (network, card), detector = load_model(model), load_detector(path, params.inference, "cpu", "fp32")
    assert (detector.card, detector.runtime.name, detector.runtime.precision) == (card, "OpenVINO", "fp32")
    pixels = rng.integers(0, 256, (3, 160, 32, input_channels(card.network)), np.uint8)
    for ours, exact in zip(
        detector.runtime(pixels), TorchRuntime(network, hardware.choose("cpu", "fp32"))(pixels), strict=True
    ):
        np.testing.assert_allclose(ours, exact, atol=0.01, rtol=1e-4)


@pytest.mark.parametrize(("name", "weights"), [("m.onnx", "m.onnx"), ("m.xml", "m.bin")])
def test_damaged_and_foreign_files_are_refused(params, tmp_path, name, weights):
    export(LOUPE, tmp_path / name)
    content = bytearray((tmp_path / weights).read_bytes())
    content[len(content) // 2] ^= 1
    (tmp_path / weights).write_bytes(content)
    with pytest.raises(PcbError, match="is damaged|not a readable"):
        load_detector(tmp_path / name, params.inference)
    for junk in (b"", b"not a model"):
        (tmp_path / name).write_bytes(junk)
        with pytest.raises(PcbError, match="not a readable"):
            load_detector(tmp_path / name, params.inference)


def test_nothing_is_overwritten_unasked_and_nothing_written_unchecked(tmp_path, monkeypatch):
    (tmp_path / "m.bin").write_text("mine")
    with pytest.raises(PcbError, match="m.bin exists"):
        export(LOUPE, tmp_path / "m.xml")
    with pytest.raises(PcbError, match="must end in"):
        export(LOUPE, tmp_path / "m.pt")
    monkeypatch.setattr(exporting, "BOX_TOLERANCE_PX", -1)
    with pytest.raises(PcbError, match="nothing was written"):
        export(LOUPE, tmp_path / "m.xml", replace=True)
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"m.bin": "mine"}


def test_an_exported_model_runs_without_torch_and_opens_no_socket(tmp_path):
    export(LOUPE, tmp_path / "m.xml")
    script = """
import sys, pathlib, numpy
sockets = []
watched = ("socket.connect", "socket.getaddrinfo", "os.fork")
sys.addaudithook(lambda event, _: event in watched and sockets.append(event))
from pcbcore.models.spec import InferenceSettings
from pcbcore.runtimes.loading import load_detector
settings = InferenceSettings(min_score=0.1, nms_iou=0.5, tile_px=256, overlap_px=32)
detector, image = load_detector(pathlib.Path(sys.argv[1]), settings), numpy.zeros((64, 64), "uint8")
detector.detect(image, image if detector.takes_reference else None)
print("torch" in sys.modules, sockets)
"""
    assert subprocess.check_output([sys.executable, "-c", script, tmp_path / "m.xml"], text=True) == "False []\n"


def test_int8_keeps_what_a_model_learnt_or_is_refused(make_params, data, tmp_path, monkeypatch):
    short = {"schedules.quick.steps": 200, "schedules.quick.canvas_px": 192, "schedules.quick.mosaics": [3]}
    params = make_params(short | {"export.max_map50_loss": 0.1})
    trained, model = train(params, Run("synthetic", "loupe-ref", 0), data, tmp_path), tmp_path / "m.safetensors"
    save_model(trained.network, trained.card, model)
    monkeypatch.setattr(Prepared, "load", lambda *_: data)
    export(model, tmp_path / "m.xml", Quantiser(params))
    exact, rounded = (load_detector(path, params.inference, "cpu", "fp32") for path in (model, tmp_path / "m.xml"))
    inputs = data.inputs(max(data.side("train"), key=lambda sample: len(data.truth(sample))), True)
    best, calls = exact.detect(*inputs)[:1], rounded.detect(*inputs)
    assert rounded.runtime.precision == "int8" and best.scores > 0.2
    assert np.abs(calls.xyxy[calls.scores > best.scores - 0.1] - best.xyxy).max(1).min() < 2

    def blind(pixels):
        return np.zeros((len(pixels), 0, 4)), np.zeros((len(pixels), 0, 7))

    with pytest.raises(PcbError, match="nothing was written: in INT8"):
        Quantiser(params).check(blind, exact.runtime, trained.card)
    with pytest.raises(PcbError, match="needs the model's own data"):
        export(LOUPE, tmp_path / "other.xml", Quantiser(make_params({"study.datasets": ["deeppcb"]})))


def test_int8_leaves_the_channel_gates_of_cbam_exact(make_params, data, monkeypatch):
    monkeypatch.setattr(Quantiser, "_data", lambda *_: data)
    params = make_params({"export.calibration_images": 1})
    detector = load_detector(STORED / "yolov8.safetensors", params.inference, "cpu")
    graph = Quantiser(params).quantise(detector.runtime.graph, detector.card)
    rounded = {
        target.get_node().get_type_name()
        for node in graph.get_ops()
        if node.get_type_name() == "FakeQuantize"
        for target in node.output(0).get_target_inputs()
    }
    assert "MatMul" in {node.get_type_name() for node in graph.get_ops()}
    assert "Convolution" in rounded and "MatMul" not in rounded
