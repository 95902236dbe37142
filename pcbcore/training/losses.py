"""Each family's loss, as named terms before their gains. A batch without defects has only background terms."""

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits as bce
from torch.nn.functional import one_hot

from pcbcore.models import yolov5, yolov8
from pcbcore.models.loupe import LoupeOutput
from pcbcore.models.network import Network
from pcbcore.settings.training import Loss
from pcbcore.training import assignment
from pcbcore.training.overlaps import ciou, iou, similarity
from pcbcore.training.sampling import Batch

Terms = dict[str, Tensor]
OBJECTNESS_BALANCE = (4.0, 1.0, 0.4)  # by level, finest first


def compute_loss(network: Network, batch: Batch, loss: Loss | None) -> Terms:
    """Run the network, and return the terms whose sum is to be minimised."""
    if loss is None:
        return _baseline_loss(network, batch)
    output = network(batch.pixels)
    with torch.autocast(batch.pixels.device.type, enabled=False):
        if isinstance(network, yolov5.Yolov5):
            terms = yolov5_loss(output, batch, loss)
        elif isinstance(network, yolov8.Yolov8):
            terms = yolov8_loss(network, output, batch, loss)
        else:
            terms = loupe_loss(output, batch, loss)
    return {name: term * loss.gains[name] for name, term in terms.items()}


def yolov5_loss(output: yolov5.Yolov5Output, batch: Batch, loss: Loss) -> Terms:
    """Means within each level, summed over the levels. Objectness learns the box's similarity.

    Boxes are compared in input pixels, not grid cells, so NWD's constant means the same on every level.
    """
    raw, centres, strides, anchors = output
    images, slots, cells, which = assignment.by_anchor(batch, centres, strides, anchors)
    chosen = raw[images, cells, which]
    boxes = yolov5.decode_boxes(chosen, centres[cells], strides[cells], anchors[cells, which])
    alike = similarity(boxes, batch.boxes[images, slots], loss)
    labels = one_hot(batch.labels[images, slots], chosen.shape[1] - 5).float()

    levels = (strides == strides.new_tensor(yolov5.STRIDES)).float()  # (cells, levels), one-hot
    per_match = levels[cells] @ (1 / levels[cells].sum(0).clamp(min=1))
    per_cell = levels @ (levels.new_tensor(OBJECTNESS_BALANCE) / levels.sum(0))
    targets = raw.new_zeros(raw.shape[:3])
    flat = (images * raw.shape[1] + cells) * raw.shape[2] + which
    targets.view(-1).scatter_reduce_(0, flat, alike.detach(), "amax")
    objectness = bce(raw[..., 4], targets, reduction="none").mean(2) * assignment.counted_cells(
        batch, centres, images, cells
    )
    return {
        "box": (1 - alike) @ per_match,
        "label": bce(chosen[:, 5:], labels, reduction="none").mean(1) @ per_match,
        "objectness": objectness.mean(0) @ per_cell,
    }


def yolov8_loss(network: yolov8.Yolov8, output: yolov8.Yolov8Output, batch: Batch, loss: Loss) -> Terms:
    """Only the cells inside a true box are decoded. `sides` is the distribution focal loss (Li et al., 2020)."""
    sides, logits, centres, strides = output
    pairs = images, slots, cells = assignment.candidates(batch, centres)
    sides, truths, labels = sides[images, cells], batch.boxes[images, slots], batch.labels[images, slots]
    boxes = network.decode_boxes(sides, centres[cells], strides[cells])
    with torch.no_grad():
        shape = (len(logits), batch.labels.shape[1], len(centres))
        chosen, quality = assignment.by_alignment(
            pairs, logits[images, cells, labels].sigmoid(), ciou(boxes, truths).clamp(min=0), shape
        )
    images, cells, sides, truths, labels, boxes = (
        values[chosen] for values in (images, cells, sides, truths, labels, boxes)
    )

    targets = torch.zeros_like(logits).index_put_((images, cells, labels), quality)
    counted = assignment.counted_cells(batch, centres, images, cells)
    reach = torch.cat([centres[cells] - truths[:, :2], truths[:, 2:] - centres[cells]], 1) / strides[cells]
    two_hot = (1 - (reach.clamp(0, yolov8.BINS - 1.01)[..., None] - network.bins).abs()).clamp(min=0)
    total = quality.sum().clamp(min=1)
    return {
        "box": (1 - similarity(boxes, truths, loss)) @ quality / total,
        "label": bce(logits, targets, counted[..., None].float(), reduction="sum") / total,
        "sides": -(two_hot * sides.log_softmax(-1)).sum(-1).mean(-1) @ quality / total,
    }


def loupe_loss(output: LoupeOutput, batch: Batch, loss: Loss) -> Terms:
    """Quality focal loss (Li et al., 2020): a label's score learns the IoU of its box.

    That loss stops pulling near a score of 0.01, so every cell of a board would make a faint call.
    `background` is plain cross-entropy on the scores that should be zero, and takes them the rest of the way.
    """
    boxes, logits, centres = output
    images, slots, cells = assignment.by_centre(batch, centres)
    boxes, truths = boxes[images, cells], batch.boxes[images, slots]
    targets = torch.zeros_like(logits).index_put_(
        (images, cells, batch.labels[images, slots]), iou(boxes.detach(), truths)
    )
    counted = assignment.counted_cells(batch, centres, images, cells)[..., None].float()
    entropy = bce(logits, targets, counted, reduction="none")
    total = max(len(cells), 1)
    return {
        "box": (1 - similarity(boxes, truths, loss)).sum() / total,
        "label": (entropy * (logits.sigmoid() - targets).square()).sum() / total,
        "background": (entropy * (targets == 0)).sum() / total,
    }


def _baseline_loss(network: Network, batch: Batch) -> Terms:
    """torchvision's own, which knows no ignored regions."""
    targets = [
        {"boxes": boxes[labels >= 0], "labels": labels[labels >= 0] + 1}
        for boxes, labels in zip(batch.boxes, batch.labels, strict=True)
    ]
    return network.model(network.prepare(batch.pixels), targets)  # type: ignore[operator]
