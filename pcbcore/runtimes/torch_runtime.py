"""Running a network with torch."""

import copy

import torch

from pcbcore.boxes import Array
from pcbcore.hardware import Compute
from pcbcore.models.network import Network


class TorchRuntime:
    """Works on a fused copy. With bf16 only the layers use it: boxes are decoded in full precision."""

    name = "torch"

    def __init__(self, network: Network, compute: Compute) -> None:
        self.compute, self.precision = compute, compute.precision
        self.network = copy.deepcopy(network).fuse().to(compute.device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        for layer in self.network.modules():
            if compute.bf16 and isinstance(layer, torch.nn.Conv2d | torch.nn.Linear):
                layer.bfloat16()  # once, and not on every call

    def __call__(self, pixels: Array) -> tuple[Array, Array]:
        with torch.inference_mode(), self.compute.autocast():
            boxes, scores = self.network.detect(torch.from_numpy(pixels).to(self.compute.device))
        return boxes.cpu().numpy(), scores.float().cpu().numpy()
