"""A network as an ONNX graph, from uint8 pixels to decoded boxes, for any batch and any size."""

import copy
import io
import warnings

import torch
from torch import Tensor, nn

from pcbcore.errors import PcbError
from pcbcore.models.network import Network
from pcbcore.models.spec import Card, TorchvisionSpec, input_channels

OPSET = 18


class _Detecting(nn.Module):
    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network

    def forward(self, pixels: Tensor) -> tuple[Tensor, Tensor]:
        return self.network.detect(pixels)


def to_onnx(network: Network, card: Card) -> bytes:
    """By tracing, which takes under a second: the exporter built on torch.export is too slow to run on loading."""
    if isinstance(card.network, TorchvisionSpec):
        raise PcbError(f"{card.network.family} runs in torch only; Loupe and the YOLO variants can be exported")
    example, content = torch.zeros(2, 64, 96, input_channels(card.network), dtype=torch.uint8), io.BytesIO()
    cells = {0: "batch", 1: "cells"}
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        torch.onnx.export(
            _Detecting(copy.deepcopy(network).fuse()).eval(),
            (example,),
            content,  # type: ignore[arg-type]
            dynamo=False,
            opset_version=OPSET,
            input_names=["pixels"],
            output_names=["boxes", "scores"],
            dynamic_axes={"pixels": {0: "batch", 1: "height", 2: "width"}, "boxes": cells, "scores": cells},
        )
    return content.getvalue()
