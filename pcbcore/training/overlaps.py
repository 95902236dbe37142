"""How alike two boxes are, 1 at best. Each function takes xyxy pairs (n, 4) in pixels; a loss is 1 minus it."""

import math

import torch
from torch import Tensor

from pcbcore.settings.training import Loss

EPSILON = 1e-7


def _size(boxes: Tensor) -> Tensor:
    return boxes[..., 2:] - boxes[..., :2]


def _offset(first: Tensor, second: Tensor) -> Tensor:
    """From centre to centre."""
    return (first[..., :2] + first[..., 2:] - second[..., :2] - second[..., 2:]) / 2


def _hull(first: Tensor, second: Tensor) -> Tensor:
    """The size of the box around both."""
    return torch.maximum(first[..., 2:], second[..., 2:]) - torch.minimum(first[..., :2], second[..., :2]) + EPSILON


def _area(size: Tensor) -> Tensor:
    return size[..., 0] * size[..., 1]


def iou(first: Tensor, second: Tensor) -> Tensor:
    shared = _area(
        (torch.minimum(first[..., 2:], second[..., 2:]) - torch.maximum(first[..., :2], second[..., :2])).clamp(min=0)
    )
    return shared / (_area(_size(first)) + _area(_size(second)) - shared + EPSILON)


def _distance(first: Tensor, second: Tensor) -> Tensor:
    return _offset(first, second).square().sum(-1) / _hull(first, second).square().sum(-1)


def diou(first: Tensor, second: Tensor) -> Tensor:
    """IoU less the centres' distance (Zheng et al., 2020)."""
    return iou(first, second) - _distance(first, second)


def ciou(first: Tensor, second: Tensor) -> Tensor:
    """DIoU less the difference in aspect ratio (Zheng et al., 2020)."""
    angles = [torch.atan(size[..., 0] / (size[..., 1] + EPSILON)) for size in (_size(first), _size(second))]
    aspect = 4 / math.pi**2 * (angles[0] - angles[1]).square()
    overlap = iou(first, second)
    return overlap - _distance(first, second) - aspect * (aspect / (1 - overlap + aspect + EPSILON)).detach()


def siou(first: Tensor, second: Tensor) -> Tensor:
    """VR-YOLO's equations 5 and 6, with θ = 4 (Gevorgyan, 2022).

    The angle cost 1 - 2 sin²(α - π/4) equals sin 2α = 2|dx·dy| / (dx² + dy²). In that form it needs no
    root or arcsine, so it and its gradient stay finite when the centres meet.
    """
    offset = _offset(first, second)
    angle = 2 * _area(offset).abs() / (offset.square().sum(-1) + 1e-4)
    distance = 1 - torch.exp((angle[..., None] - 2) * (offset / _hull(first, second)).square())
    sizes = _size(first), _size(second)
    shape = (1 - torch.exp(-(sizes[0] - sizes[1]).abs() / (torch.maximum(*sizes) + EPSILON))) ** 4
    return iou(first, second) - (distance + shape).sum(-1) / 2


def nwd(first: Tensor, second: Tensor, constant_px: float) -> Tensor:
    """The normalised Wasserstein distance between the boxes as Gaussians (Xu et al., 2022)."""
    squared = _offset(first, second).square().sum(-1) + (_size(first) - _size(second)).square().sum(-1) / 4
    return torch.exp(-(squared + EPSILON).sqrt() / constant_px)


def similarity(first: Tensor, second: Tensor, loss: Loss) -> Tensor:
    """The variant's overlap measure, mixed with NWD by `nwd_share`."""
    overlap = {"ciou": ciou, "diou": diou, "siou": siou}[loss.overlap](first, second)
    if loss.nwd_share == 0:
        return overlap
    assert loss.nwd_px is not None
    return torch.lerp(overlap, nwd(first, second, loss.nwd_px), loss.nwd_share)
