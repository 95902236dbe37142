"""A model file of any form, on the fastest runtime that can run it. Each is imported only if it is used."""

from pathlib import Path
from typing import TYPE_CHECKING

from pcbcore.inference.detector import Detector
from pcbcore.models.spec import Card, InferenceSettings, TorchvisionSpec

if TYPE_CHECKING:
    from pcbcore.models.network import Network
    from pcbcore.runtimes.openvino_runtime import OpenVinoRuntime
    from pcbcore.runtimes.torch_runtime import TorchRuntime

GRAPH_SUFFIXES = (".onnx", ".xml")


def load_runtime(
    path: Path, device: str = "auto", precision: str = "auto"
) -> tuple["OpenVinoRuntime | TorchRuntime", Card]:
    if path.suffix.lower() in GRAPH_SUFFIXES:
        from pcbcore.runtimes.openvino_runtime import OpenVinoRuntime, load_graph

        graph, card = load_graph(path)
        return OpenVinoRuntime(graph, precision), card

    from pcbcore.models.file import load_model

    network, card = load_model(path)
    return fastest_runtime(network, card, device, precision), card


def fastest_runtime(network: "Network", card: Card, device: str, precision: str) -> "OpenVinoRuntime | TorchRuntime":
    """On a GPU that is torch; on a CPU OpenVINO, except for the torchvision baselines."""
    from pcbcore import hardware
    from pcbcore.runtimes.torch_runtime import TorchRuntime

    compute = hardware.choose(device, precision)
    if compute.device.type == "cuda" or isinstance(card.network, TorchvisionSpec):
        return TorchRuntime(network, compute)

    from pcbcore.runtimes.openvino_runtime import OpenVinoRuntime, from_onnx
    from pcbcore.runtimes.tracing import to_onnx

    return OpenVinoRuntime(from_onnx(to_onnx(network, card)), precision)


def load_detector(path: Path, settings: InferenceSettings, device: str = "auto", precision: str = "auto") -> Detector:
    return Detector(*load_runtime(path, device, precision), settings)
