"""YOLOv5 (v6), with CGN's coordinate attention and GSConv as options."""

import math
from typing import NamedTuple

import torch
from torch import Tensor, nn

from pcbcore.models.attention import CoordinateAttention
from pcbcore.models.blocks import C3, SPPF, Attention, Conv, GSConv, scaled_depth, scaled_width, upsample
from pcbcore.models.network import Network, cell_centres, cells_of, corners, normalise
from pcbcore.models.spec import Yolov5Spec

STRIDES = (8, 16, 32)
ANCHORS_PER_CELL = 3


class Yolov5Output(NamedTuple):
    raw: Tensor  # (batch, cells, anchors, 4 box + 1 objectness + labels)
    centres: Tensor  # (cells, 2)
    strides: Tensor  # (cells, 1)
    anchors: Tensor  # (cells, anchors, 2), in pixels


def decode_boxes(raw: Tensor, centres: Tensor, strides: Tensor, anchors: Tensor) -> Tensor:
    """A centre within one cell of the cell's own, and a size of up to four times the anchor's."""
    unit = raw[..., :4].sigmoid() * 2
    return corners(centres + (unit[..., :2] - 1) * strides, unit[..., 2:] ** 2 * anchors)


class Yolov5(Network):
    def __init__(self, spec: Yolov5Spec, labels: int) -> None:
        super().__init__()
        p1, p2, p3, p4, p5 = (scaled_width(channels, spec.width) for channels in (64, 128, 256, 512, 1024))
        short, medium, long = (scaled_depth(repeats, spec.depth) for repeats in (3, 6, 9))
        attention: Attention = CoordinateAttention if spec.attention == "coordinate" else nn.Identity
        neck_conv = GSConv if spec.neck_conv == "gsconv" else Conv

        self.to_p3 = nn.Sequential(
            Conv(3, p1, 6, 2),
            Conv(p1, p2, 3, 2),
            C3(p2, p2, short, True, attention),
            Conv(p2, p3, 3, 2),
            C3(p3, p3, medium, True, attention),
        )
        self.to_p4 = nn.Sequential(Conv(p3, p4, 3, 2), C3(p4, p4, long, True, attention))
        self.to_p5 = nn.Sequential(Conv(p4, p5, 3, 2), C3(p5, p5, short, True, attention), SPPF(p5))

        self.narrow_p5 = neck_conv(p5, p4)
        self.down_p4 = nn.Sequential(C3(2 * p4, p4, short, False), neck_conv(p4, p3))
        self.down_p3 = C3(2 * p3, p3, short, False)
        self.shrink_p3 = neck_conv(p3, p3, 3, 2)
        self.up_p4 = C3(2 * p3, p4, short, False)
        self.shrink_p4 = neck_conv(p4, p4, 3, 2)
        self.up_p5 = C3(2 * p4, p5, short, False)

        self.heads = nn.ModuleList(
            _head(channels, stride, labels) for channels, stride in zip((p3, p4, p5), STRIDES, strict=True)
        )
        self.anchors: Tensor
        self.register_buffer("anchors", torch.tensor(spec.anchors_px), persistent=False)

    def forward(self, pixels: Tensor) -> Yolov5Output:
        p3 = self.to_p3(normalise(pixels))
        p4 = self.to_p4(p3)
        top = self.narrow_p5(self.to_p5(p4))
        middle = self.down_p4(torch.cat([upsample(top), p4], 1))
        fine = self.down_p3(torch.cat([upsample(middle), p3], 1))
        medium = self.up_p4(torch.cat([self.shrink_p3(fine), middle], 1))
        coarse = self.up_p5(torch.cat([self.shrink_p4(medium), top], 1))

        levels = [cells_of(head(level)) for head, level in zip(self.heads, (fine, medium, coarse), strict=True)]
        anchors = torch.cat(
            [sizes.expand(level.shape[1], -1, -1) for sizes, level in zip(self.anchors.unbind(), levels, strict=True)]
        )
        raw = torch.cat(levels, 1).unflatten(2, (ANCHORS_PER_CELL, -1))
        return Yolov5Output(raw, *cell_centres(pixels, STRIDES), anchors)

    def detect(self, pixels: Tensor) -> tuple[Tensor, Tensor]:
        raw, centres, strides, anchors = self(pixels)
        boxes = decode_boxes(raw, centres[:, None], strides[:, None], anchors)
        scores = raw[..., 4:5].sigmoid() * raw[..., 5:].sigmoid()
        return boxes.flatten(1, 2), scores.flatten(1, 2)


def _head(channels: int, stride: int, labels: int) -> nn.Conv2d:
    """Starts out expecting eight objects in a 640-pixel frame, each label as likely as the next."""
    head = nn.Conv2d(channels, ANCHORS_PER_CELL * (5 + labels), 1)
    assert head.bias is not None
    bias = head.bias.data.view(ANCHORS_PER_CELL, -1)
    bias[:, 4] = math.log(8 / (640 / stride) ** 2)
    bias[:, 5:] = -math.log(labels)
    return head
