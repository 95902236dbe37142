"""Convolution blocks that the detectors share."""

from collections.abc import Callable

import torch
from torch import Tensor, nn

Attention = Callable[[int], nn.Module]  # channels -> a block that keeps its input's shape


def scaled_width(channels: int, width: float) -> int:
    """`channels` times the width factor, rounded up to a multiple of 8."""
    return int(-(-channels * width // 8) * 8)


def scaled_depth(repeats: int, depth: float) -> int:
    return max(round(repeats * depth), 1)


def upsample(features: Tensor) -> Tensor:
    return nn.functional.interpolate(features, scale_factor=2.0)


class Conv(nn.Module):
    """Convolution, batch norm and activation. The output is the input's size over the stride."""

    def __init__(
        self,
        inputs: int,
        outputs: int,
        kernel: int = 1,
        stride: int = 1,
        groups: int = 1,
        activation: Callable[..., nn.Module] = nn.SiLU,
    ) -> None:
        super().__init__()
        self.conv = nn.Conv2d(inputs, outputs, kernel, stride, (kernel - 1) // 2, groups=groups, bias=False)
        self.norm: nn.Module = nn.BatchNorm2d(outputs, eps=1e-3, momentum=0.03)
        self.activation = activation(inplace=activation is nn.ReLU)

    def forward(self, features: Tensor) -> Tensor:
        return self.activation(self.norm(self.conv(features)))

    def fuse(self) -> None:
        """Fold the batch norm into the convolution, for inference."""
        if isinstance(self.norm, nn.BatchNorm2d):
            self.conv = nn.utils.fuse_conv_bn_eval(self.conv, self.norm)
            self.norm = nn.Identity()
            self.activation.inplace = True  # type: ignore[assignment]


class GSConv(nn.Module):
    """Half dense, half depthwise, with the two halves' channels interleaved (Li et al., 2022)."""

    def __init__(self, inputs: int, outputs: int, kernel: int = 1, stride: int = 1) -> None:
        super().__init__()
        half = outputs // 2
        self.dense = Conv(inputs, half, kernel, stride)
        self.depthwise = Conv(half, half, 5, groups=half)

    def forward(self, features: Tensor) -> Tensor:
        dense = self.dense(features)
        halves = [half.permute(0, 2, 3, 1) for half in (dense, self.depthwise(dense))]
        return torch.stack(halves, -1).flatten(3).permute(0, 3, 1, 2)  # stays channels-last


class Bottleneck(nn.Module):
    """Two convolutions, then attention if any, then the residual sum if any."""

    def __init__(self, channels: int, first_kernel: int, residual: bool, attention: Attention = nn.Identity) -> None:
        super().__init__()
        self.body = nn.Sequential(
            Conv(channels, channels, first_kernel), Conv(channels, channels, 3), attention(channels)
        )
        self.residual = residual

    def forward(self, features: Tensor) -> Tensor:
        return features + self.body(features) if self.residual else self.body(features)


class C3(nn.Module):
    """YOLOv5's stage: half of the channels pass through bottlenecks, half go around."""

    def __init__(
        self, inputs: int, outputs: int, repeats: int, residual: bool, attention: Attention = nn.Identity
    ) -> None:
        super().__init__()
        half = outputs // 2
        self.through = nn.Sequential(
            Conv(inputs, half), *(Bottleneck(half, 1, residual, attention) for _ in range(repeats))
        )
        self.around = Conv(inputs, half)
        self.mix = Conv(2 * half, outputs)

    def forward(self, features: Tensor) -> Tensor:
        return self.mix(torch.cat([self.through(features), self.around(features)], 1))


class C2f(nn.Module):
    """YOLOv8's stage: like C3, but every bottleneck's output reaches the last convolution.

    The usual form has one entry convolution whose output is split. Two of half the width are the
    same function, and spare channels-last tensors a copy in each direction.
    """

    def __init__(self, inputs: int, outputs: int, repeats: int, residual: bool) -> None:
        super().__init__()
        half = outputs // 2
        self.around = Conv(inputs, half)
        self.entry = Conv(inputs, half)
        self.bottlenecks = nn.ModuleList(Bottleneck(half, 3, residual) for _ in range(repeats))
        self.mix = Conv((2 + repeats) * half, outputs)

    def forward(self, features: Tensor) -> Tensor:
        parts = [self.around(features), self.entry(features)]
        for bottleneck in self.bottlenecks:
            parts.append(bottleneck(parts[-1]))
        return self.mix(torch.cat(parts, 1))


class SPPF(nn.Module):
    """Spatial pyramid pooling: 5, 9 and 13 cells wide, as three 5x5 max pools in a row."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.entry = Conv(channels, channels // 2)
        self.mix = Conv(2 * channels, channels)

    def forward(self, features: Tensor) -> Tensor:
        parts = [self.entry(features)]
        for _ in range(3):
            parts.append(nn.functional.max_pool2d(parts[-1], 5, 1, 2))
        return self.mix(torch.cat(parts, 1))
