"""Loupe: a small detector for defects, which span a narrow range of sizes and so need one head.

Plain 3x3 convolutions go down to stride 32 and are summed back up to stride 8. A reference image,
if there is one, is stacked on the image as more channels.
"""

from functools import partial
from typing import NamedTuple

from torch import Tensor, nn

from pcbcore.models.blocks import Conv, upsample
from pcbcore.models.network import Network, cell_centres, cells_of, corners, normalise
from pcbcore.models.spec import LoupeSpec, input_channels

STRIDE = 8
TYPICAL_SIZE_PX = 32

ReluConv = partial(Conv, activation=nn.ReLU)


class LoupeOutput(NamedTuple):
    boxes: Tensor  # (batch, cells, 4) xyxy
    logits: Tensor  # (batch, cells, labels)
    centres: Tensor  # (cells, 2)


class Residual(nn.Module):
    def __init__(self, channels: int) -> None:
        super().__init__()
        self.body = ReluConv(channels, channels, 3)

    def forward(self, features: Tensor) -> Tensor:
        return features + self.body(features)


class Loupe(Network):
    def __init__(self, spec: LoupeSpec, labels: int) -> None:
        super().__init__()
        p1, p2, p3, p4, p5 = spec.widths
        inputs = input_channels(spec)
        self.to_p3 = nn.Sequential(
            ReluConv(inputs, p1, 3, 2), ReluConv(p1, p2, 3, 2), Residual(p2), ReluConv(p2, p3, 3, 2), Residual(p3)
        )
        self.to_p4 = nn.Sequential(ReluConv(p3, p4, 3, 2), Residual(p4))
        self.to_p5 = nn.Sequential(ReluConv(p4, p5, 3, 2), Residual(p5), ReluConv(p5, p4))
        self.down_p4 = nn.Sequential(Residual(p4), ReluConv(p4, p3))
        self.down_p3 = nn.Sequential(Residual(p3), ReluConv(p3, p3, 3))
        self.head = nn.Conv2d(p3, 4 + labels, 1)
        assert self.head.bias is not None
        self.head.weight.data *= 0.1
        self.head.bias.data[:4] = 0
        self.head.bias.data[4:] = -7  # a score of 0.001, well below any call

    def forward(self, pixels: Tensor) -> LoupeOutput:
        p3 = self.to_p3(normalise(pixels))
        p4 = self.to_p4(p3)
        middle = self.down_p4(p4 + upsample(self.to_p5(p4)))
        raw = cells_of(self.head(self.down_p3(p3 + upsample(middle))))
        centres, _ = cell_centres(pixels, (STRIDE,))
        boxes = corners(centres + raw[..., :2] * STRIDE, raw[..., 2:4].clamp(max=4).exp() * TYPICAL_SIZE_PX)
        return LoupeOutput(boxes, raw[..., 4:], centres)

    def detect(self, pixels: Tensor) -> tuple[Tensor, Tensor]:
        boxes, logits, _ = self(pixels)
        return boxes, logits.sigmoid()
