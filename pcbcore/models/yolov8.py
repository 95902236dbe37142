"""YOLOv8, with VR-YOLO's CBAM as an option."""

import math
from typing import NamedTuple

import torch
from torch import Tensor, nn

from pcbcore.models.attention import CBAM
from pcbcore.models.blocks import SPPF, Attention, C2f, Conv, scaled_depth, scaled_width, upsample
from pcbcore.models.network import Network, cell_centres, cells_of, normalise
from pcbcore.models.spec import Yolov8Spec

STRIDES = (8, 16, 32)
BINS = 16  # a box side's distance from the cell is a distribution over 0..15 cells


class Yolov8Output(NamedTuple):
    sides: Tensor  # (batch, cells, 4, BINS) logits for left, top, right, bottom
    logits: Tensor  # (batch, cells, labels)
    centres: Tensor  # (cells, 2)
    strides: Tensor  # (cells, 1)


class Head(nn.Module):
    """Separate box and label branches for one level."""

    def __init__(self, channels: int, finest: int, stride: int, labels: int) -> None:
        super().__init__()
        self.box = _branch(channels, finest, 4 * BINS, -0.5 * torch.arange(BINS).repeat(4))
        self.label = _branch(
            channels, max(finest, labels), labels, torch.tensor(math.log(5 / labels / (640 / stride) ** 2))
        )


def _branch(inputs: int, hidden: int, outputs: int, bias: Tensor) -> nn.Sequential:
    last = nn.Conv2d(hidden, outputs, 1)
    assert last.bias is not None
    last.bias.data[:] = bias
    return nn.Sequential(Conv(inputs, hidden, 3), Conv(hidden, hidden, 3), last)


class Yolov8(Network):
    """Departs from the usual start, equal odds for all bins, which makes boxes 15 cells wide.

    Ours start three cells wide: near a defect's size, so the assigner has overlaps to rank at once.
    """

    def __init__(self, spec: Yolov8Spec, labels: int) -> None:
        super().__init__()
        p1, p2, p3, p4, p5 = (scaled_width(channels, spec.width) for channels in (64, 128, 256, 512, 1024))
        short, long = (scaled_depth(repeats, spec.depth) for repeats in (3, 6))
        attention: Attention = CBAM if spec.attention == "cbam" else nn.Identity

        self.to_p2 = nn.Sequential(Conv(3, p1, 3, 2), Conv(p1, p2, 3, 2), C2f(p2, p2, short, True), attention(p2))
        self.to_p3 = nn.Sequential(Conv(p2, p3, 3, 2), C2f(p3, p3, long, True), attention(p3))
        self.to_p4 = nn.Sequential(Conv(p3, p4, 3, 2), C2f(p4, p4, long, True), attention(p4))
        self.to_p5 = nn.Sequential(Conv(p4, p5, 3, 2), C2f(p5, p5, short, True), SPPF(p5))

        self.down_p4 = C2f(p5 + p4, p4, short, False)
        self.down_p3 = C2f(p4 + p3, p3, short, False)
        self.shrink_p3 = Conv(p3, p3, 3, 2)
        self.up_p4 = C2f(p3 + p4, p4, short, False)
        self.shrink_p4 = Conv(p4, p4, 3, 2)
        self.up_p5 = C2f(p4 + p5, p5, short, False)

        self.heads = nn.ModuleList(
            Head(channels, p3, stride, labels) for channels, stride in zip((p3, p4, p5), STRIDES, strict=True)
        )
        self.bins = nn.Parameter(torch.arange(BINS, dtype=torch.float32), requires_grad=False)

    def forward(self, pixels: Tensor) -> Yolov8Output:
        p3 = self.to_p3(self.to_p2(normalise(pixels)))
        p4 = self.to_p4(p3)
        p5 = self.to_p5(p4)
        middle = self.down_p4(torch.cat([upsample(p5), p4], 1))
        fine = self.down_p3(torch.cat([upsample(middle), p3], 1))
        medium = self.up_p4(torch.cat([self.shrink_p3(fine), middle], 1))
        coarse = self.up_p5(torch.cat([self.shrink_p4(medium), p5], 1))

        levels = list(zip(self.heads, (fine, medium, coarse), strict=True))
        sides = torch.cat([cells_of(head.box(level)) for head, level in levels], 1)  # type: ignore[operator]
        logits = torch.cat([cells_of(head.label(level)) for head, level in levels], 1)  # type: ignore[operator]
        return Yolov8Output(sides.unflatten(2, (4, BINS)), logits, *cell_centres(pixels, STRIDES))

    def decode_boxes(self, sides: Tensor, centres: Tensor, strides: Tensor) -> Tensor:
        with torch.autocast(sides.device.type, enabled=False):
            reach = sides.softmax(-1) @ self.bins * strides
        return torch.cat([centres - reach[..., :2], centres + reach[..., 2:]], -1)

    def detect(self, pixels: Tensor) -> tuple[Tensor, Tensor]:
        sides, logits, centres, strides = self(pixels)
        return self.decode_boxes(sides, centres, strides), logits.sigmoid()
