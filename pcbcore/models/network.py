"""What every network offers to training and inference."""

from typing import Self

import torch
from torch import Tensor, nn

from pcbcore.models.blocks import Conv


class Network(nn.Module):
    """Takes `pixels`: uint8, (batch, height, width, channels), with the reference's channels last."""

    def detect(self, pixels: Tensor) -> tuple[Tensor, Tensor]:
        """Candidates before NMS: xyxy in pixels (batch, n, 4) and scores (batch, n, labels)."""
        raise NotImplementedError

    def fuse(self) -> Self:
        """Make this network inference-only, and faster."""
        for module in self.eval().modules():
            if isinstance(module, Conv):
                module.fuse()
        return self


def normalise(pixels: Tensor) -> Tensor:
    """Channels-last floats in -1..1, so that mid-grey padding equals a convolution's own."""
    return pixels.permute(0, 3, 1, 2).float().sub_(128).div_(128)


def cells_of(output: Tensor) -> Tensor:
    """(batch, channels, height, width) as (batch, cells, channels), in full precision."""
    return output.permute(0, 2, 3, 1).flatten(1, 2).float()


def cell_centres(pixels: Tensor, strides: tuple[int, ...]) -> tuple[Tensor, Tensor]:
    """Each cell's centre in pixels (cells, 2) and its stride (cells, 1), level after level."""
    centres, sizes = [], []
    for stride in strides:
        ys, xs = (torch.arange(side // stride, device=pixels.device) + 0.5 for side in pixels.shape[1:3])
        centres.append(torch.stack(torch.meshgrid(xs, ys, indexing="xy"), -1).flatten(0, 1) * stride)
        sizes.append(torch.full_like(centres[-1][:, :1], stride))
    return torch.cat(centres), torch.cat(sizes)


def corners(centres: Tensor, sizes: Tensor) -> Tensor:
    return torch.cat([centres - sizes / 2, centres + sizes / 2], -1)
