"""Running a network with torch."""

import copy
from pathlib import Path

import torch

from pcbcore.boxes import Array
from pcbcore.hardware import Compute
from pcbcore.inference.detector import Detector
from pcbcore.models.file import load_model
from pcbcore.models.network import Network
from pcbcore.models.spec import InferenceSettings


class TorchRuntime:
    """Works on a fused copy. With bf16 only the layers use it: boxes are decoded in full precision."""

    def __init__(self, network: Network, compute: Compute) -> None:
        self.compute = compute
        self.network = copy.deepcopy(network).fuse().to(compute.device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        for layer in self.network.modules():
            if compute.bf16 and isinstance(layer, torch.nn.Conv2d | torch.nn.Linear):
                layer.bfloat16()  # once, and not on every call

    def __call__(self, pixels: Array) -> tuple[Array, Array]:
        with torch.inference_mode(), self.compute.autocast():
            boxes, scores = self.network.detect(torch.from_numpy(pixels).to(self.compute.device))
        return boxes.cpu().numpy(), scores.float().cpu().numpy()


def load_detector(path: Path | str, settings: InferenceSettings, compute: Compute) -> Detector:
    network, card = load_model(Path(path))
    return Detector(TorchRuntime(network, compute), card, settings)
