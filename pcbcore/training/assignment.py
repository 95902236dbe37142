"""Which cells answer for which defect. Results index a batch: image, slot of the true box, cell."""

import torch
from torch import Tensor

from pcbcore.training.sampling import IGNORED, Batch

ANCHOR_RATIO = 4  # the most that YOLOv5's decoding can grow an anchor
ALIGNED_CELLS, SCORE_POWER, OVERLAP_POWER = 10, 0.5, 6
FINEST_STRIDE = 8
CENTRE_RADIUS_PX = 8


def _offsets(batch: Batch, centres: Tensor) -> tuple[Tensor, Tensor]:
    """How far each box's centre is from each cell's, along x and along y: (batch, slots, cells) each."""
    middles = (batch.boxes[..., :2] + batch.boxes[..., 2:]) / 2
    return (middles[..., 0:1] - centres[:, 0]).abs(), (middles[..., 1:2] - centres[:, 1]).abs()


def _inside(batch: Batch, centres: Tensor) -> Tensor:
    """A box smaller than a cell counts as one cell large, or no cell would see it."""
    half = (batch.boxes[..., 2:] - batch.boxes[..., :2]).clamp(min=FINEST_STRIDE) / 2
    dx, dy = _offsets(batch, centres)
    return (dx <= half[..., 0:1]) & (dy <= half[..., 1:2])


def counted_cells(batch: Batch, centres: Tensor, images: Tensor, cells: Tensor) -> Tensor:
    """(batch, cells): false on the slivers of cut defects, which are neither defect nor background."""
    counted = ~(_inside(batch, centres) & (batch.labels == IGNORED)[..., None]).any(1)
    counted[images, cells] = True
    return counted


def by_anchor(batch: Batch, centres: Tensor, strides: Tensor, anchors: Tensor) -> tuple[Tensor, ...]:
    """YOLOv5: on each level, the centre's cell and its two nearest neighbours, with each anchor of a like size.

    Returns images, slots, cells and anchors.
    """
    dx, dy = (offset / strides[:, 0] for offset in _offsets(batch, centres))
    near = (torch.minimum(dx, dy) <= 0.5) & (torch.maximum(dx, dy) < 1) & (batch.labels >= 0)[..., None]
    images, slots, cells = near.nonzero(as_tuple=True)
    boxes = batch.boxes[images, slots]
    ratios = (boxes[:, None, 2:] - boxes[:, None, :2]) / anchors[cells]
    pairs, which = (torch.maximum(ratios, 1 / ratios).amax(-1) < ANCHOR_RATIO).nonzero(as_tuple=True)
    return images[pairs], slots[pairs], cells[pairs], which


def candidates(batch: Batch, centres: Tensor) -> tuple[Tensor, ...]:
    """Every cell inside a true box."""
    return (_inside(batch, centres) & (batch.labels >= 0)[..., None]).nonzero(as_tuple=True)


def by_alignment(
    pairs: tuple[Tensor, ...], scores: Tensor, overlaps: Tensor, shape: tuple[int, int, int]
) -> tuple[Tensor, Tensor]:
    """Task-aligned assignment (Feng et al., 2021): a box takes the candidates that score and overlap best.

    `scores` and `overlaps` go with the candidate `pairs`; `shape` is (batch, slots, cells). A cell that two
    boxes want goes to the one it overlaps more. Returns a mask of the chosen pairs, and their label targets:
    alignment, scaled so that a box's best cell has its best overlap.
    """

    def spread(values: Tensor) -> Tensor:
        return values.new_full(shape, -1).index_put_(pairs, values)

    images, slots, cells = pairs
    alignment = scores**SCORE_POWER * overlaps**OVERLAP_POWER
    best = spread(alignment).topk(min(ALIGNED_CELLS, shape[2])).indices
    chosen = (best[images, slots] == cells[:, None]).any(1)
    chosen &= spread(overlaps.where(chosen, -1)).max(1).indices[images, cells] == slots
    peaks = [spread(values * chosen).amax(2)[images, slots] for values in (overlaps, alignment)]
    return chosen, (alignment * peaks[0] / (peaks[1] + 1e-12))[chosen]


def by_centre(batch: Batch, centres: Tensor) -> tuple[Tensor, ...]:
    """Loupe: the cells around a defect's centre, each for the nearest defect."""
    distance = torch.maximum(*_offsets(batch, centres)).masked_fill((batch.labels < 0)[..., None], torch.inf)
    nearest, slots = distance.min(1)
    images, cells = (nearest <= CENTRE_RADIUS_PX).nonzero(as_tuple=True)
    return images, slots[images, cells], cells
