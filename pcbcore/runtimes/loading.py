"""A model file of any form, on the fastest runtime that can run it. Each is imported only if it is used."""

from pathlib import Path

from pcbcore.inference.detector import Detector
from pcbcore.models.spec import InferenceSettings, TorchvisionSpec

GRAPH_SUFFIXES = (".onnx", ".xml")


def load_detector(path: Path, settings: InferenceSettings, device: str = "auto", precision: str = "auto") -> Detector:
    """On a GPU that is torch; on a CPU OpenVINO, except for the torchvision baselines."""
    from pcbcore.runtimes.openvino_runtime import OpenVinoRuntime, from_onnx, load_graph

    if path.suffix.lower() in GRAPH_SUFFIXES:
        graph, card = load_graph(path)
        return Detector(OpenVinoRuntime(graph, precision), card, settings)

    from pcbcore import hardware
    from pcbcore.models.file import load_model
    from pcbcore.runtimes.torch_runtime import TorchRuntime
    from pcbcore.runtimes.tracing import to_onnx

    (network, card), compute = load_model(path), hardware.choose(device, precision)
    if compute.device.type == "cuda" or isinstance(card.network, TorchvisionSpec):
        return Detector(TorchRuntime(network, compute), card, settings)
    return Detector(OpenVinoRuntime(from_onnx(to_onnx(network, card)), precision), card, settings)
