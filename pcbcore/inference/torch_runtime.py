"""Running a network with torch."""

import copy
from pathlib import Path

import torch

from pcbcore.boxes import Array
from pcbcore.inference.detector import Detector
from pcbcore.models.file import load_model
from pcbcore.models.network import Network
from pcbcore.models.spec import InferenceSettings


class TorchRuntime:
    """Works on a fused copy, in full precision."""

    def __init__(self, network: Network, device: torch.device) -> None:
        self.device = device
        self.network = copy.deepcopy(network).fuse().to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]

    def __call__(self, pixels: Array) -> tuple[Array, Array]:
        with torch.inference_mode():
            boxes, scores = self.network.detect(torch.from_numpy(pixels).to(self.device))
        return boxes.cpu().numpy(), scores.cpu().numpy()


def load_detector(path: Path | str, settings: InferenceSettings, device: torch.device) -> Detector:
    network, card = load_model(Path(path))
    return Detector(TorchRuntime(network, device), card, settings)
