import math

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from torchvision import ops

from pcbcore.models.file import build
from pcbcore.models.loupe import LoupeOutput
from pcbcore.models.network import cell_centres
from pcbcore.models.spec import input_channels
from pcbcore.training import assignment, overlaps
from pcbcore.training.losses import compute_loss, loupe_loss
from pcbcore.training.sampling import EMPTY, IGNORED, Batch

BOX = st.builds(
    lambda x, y, w, h: torch.tensor([[x, y, x + w, y + h]], dtype=torch.float64),
    *[st.integers(0, 60)] * 2,
    *[st.integers(1, 60)] * 2,
)


def batch_of(boxes, labels, channels=3):
    return Batch(
        torch.randint(0, 255, (1, 64, 64, channels), dtype=torch.uint8),
        torch.tensor([boxes]).float(),
        torch.tensor([labels]),
    )


@given(BOX, BOX)
def test_ciou_and_diou_equal_torchvisions(first, second):
    assert 1 - overlaps.ciou(first, second).item() == pytest.approx(
        ops.complete_box_iou_loss(first, second).item(), abs=1e-5
    )
    assert 1 - overlaps.diou(first, second).item() == pytest.approx(
        ops.distance_box_iou_loss(first, second).item(), abs=1e-5
    )


@given(BOX, BOX)
def test_siou_equals_the_papers_equations(first, second):
    (x1, y1, x2, y2), (u1, v1, u2, v2) = first[0].tolist(), second[0].tolist()
    dx, dy = (x1 + x2 - u1 - u2) / 2, (y1 + y2 - v1 - v2) / 2
    angle = 1 - 2 * math.sin(math.asin(abs(dy) / (math.hypot(dx, dy) or 1)) - math.pi / 4) ** 2
    rhos = (dx / (max(x2, u2) - min(x1, u1))) ** 2, (dy / (max(y2, v2) - min(y1, v1))) ** 2
    distance = sum(1 - math.exp(-(2 - angle) * rho) for rho in rhos)
    shape = sum((1 - math.exp(-abs(a - b) / max(a, b))) ** 4 for a, b in ((x2 - x1, u2 - u1), (y2 - y1, v2 - v1)))
    assert overlaps.siou(first, second).item() == pytest.approx(
        ops.box_iou(first, second).item() - (distance + shape) / 2, abs=1e-4
    )


def test_nwd_of_a_worked_example():
    """Centres 3 and 0 apart, widths 8 apart: sqrt(9 + 64 / 4) = 5."""
    assert overlaps.nwd(torch.tensor([0, 0, 10, 10.0]), torch.tensor([-1, 0, 17, 10.0]), 37).item() == pytest.approx(
        math.exp(-5 / 37)
    )


@pytest.mark.parametrize("measure", [overlaps.ciou, overlaps.diou, overlaps.siou, lambda a, b: overlaps.nwd(a, b, 37)])
def test_equal_boxes_have_similarity_one_and_a_finite_gradient(measure):
    box = torch.tensor([[4, 5, 20, 30.0]], requires_grad=True)
    value = measure(box, box.detach())
    value.backward()
    assert value.item() == pytest.approx(1, abs=1e-4) and box.grad.isfinite().all()


@pytest.mark.parametrize("variant", ["yolov5s", "vr-yolo", "loupe-ref"])
def test_images_without_boxes_teach_only_background(params, variant):
    spec = params.network(variant)
    network = build(spec, 7)
    terms = compute_loss(
        network, batch_of([[0, 0, 0, 0]], [EMPTY], input_channels(spec)), params.variants[variant].loss
    )
    sum(terms.values()).backward()
    assert terms["box"] == 0 < sum(terms.values())
    assert all(weight.grad.isfinite().all() for weight in network.parameters() if weight.requires_grad)
    ignored = compute_loss(
        network, batch_of([[0, 0, 64, 64]], [IGNORED], input_channels(spec)), params.variants[variant].loss
    )
    assert sum(ignored.values()) == 0


def test_loupe_still_lowers_a_faint_background_score(params):
    """Else a frame's 6,400 cells each make a call."""
    batch = batch_of([[0, 0, 0, 0]], [EMPTY])
    centres, _ = cell_centres(batch.pixels, (8,))
    logits = torch.full((1, len(centres), 7), 0.01).logit().requires_grad_()
    output = LoupeOutput(torch.zeros(1, len(centres), 4), logits, centres)
    sum(loupe_loss(output, batch, params.variants["loupe"].loss).values()).backward()
    assert logits.grad.numpy() == pytest.approx(0.01, rel=0.01)


def test_yolov5_takes_the_centres_cell_and_two_neighbours_with_anchors_that_fit():
    batch = batch_of([[8, 20, 28, 40]], [0])  # centre (18, 30): left and low in the cell from (16, 24)
    centres, strides = cell_centres(batch.pixels, (8,))
    anchors = torch.tensor([[4, 20], [16, 30], [90, 20]]).expand(len(centres), 3, 2)
    _, _, cells, which = assignment.by_anchor(batch, centres, strides, anchors)
    assert centres[cells].tolist() == [[12, 28], [20, 28], [20, 36]] and which.tolist() == [1, 1, 1]


def test_task_alignment_takes_the_ten_best_and_gives_a_shared_cell_to_the_better_overlap():
    pairs = torch.zeros(13, dtype=int), torch.tensor([0] * 12 + [1]), torch.tensor([*range(12), 0])
    overlap = torch.cat([torch.linspace(0.8, 0.25, 12), torch.tensor([0.9])])
    chosen, quality = assignment.by_alignment(pairs, torch.full((13,), 0.5), overlap, (1, 2, 12))
    assert chosen.tolist() == [False] + [True] * 9 + [False, False, True]
    assert quality[[0, 1, -1]].tolist() == pytest.approx([0.75, 0.75 * (0.7 / 0.75) ** 6, 0.9])


def test_a_box_smaller_than_a_cell_still_has_a_candidate():
    batch = batch_of([[14, 14, 17, 17]], [0])
    assert len(assignment.candidates(batch, cell_centres(batch.pixels, (8,))[0])[0]) == 1
