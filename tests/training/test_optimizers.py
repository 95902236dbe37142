import pytest
import torch

from pcbcore.models.file import build
from pcbcore.training.optimizers import Muon, build_optimizers, orthogonalise


@pytest.mark.parametrize("shape", [(16, 72), (72, 16)])
def test_orthogonalising_levels_the_singular_values_and_keeps_the_directions(shape):
    matrices = torch.randn(3, *shape, generator=torch.Generator().manual_seed(0)) * torch.logspace(-1, 0, shape[1])
    left, _, right = torch.linalg.svd(matrices, full_matrices=False)
    levelled = left.mT @ orthogonalise(matrices, torch.float32) @ right.mT
    assert torch.allclose(levelled, 0.9 * torch.eye(16), atol=0.3)


def test_a_zero_gradient_gives_a_zero_step():
    assert not orthogonalise(torch.zeros(1, 4, 9), torch.bfloat16).any()


def test_muon_moves_kernels_as_torch_moves_the_same_matrices():
    torch.manual_seed(0)
    kernels = [torch.nn.Parameter(torch.randn(8, 4, 3, 3).to(memory_format=torch.channels_last)) for _ in range(2)]
    matrices = [torch.nn.Parameter(kernel.detach().flatten(1).clone()) for kernel in kernels]
    ours = Muon(kernels, 0.1, 0.9, 0.05, torch.bfloat16)
    theirs = torch.optim.Muon(matrices, 0.1, 0.05, 0.9, adjust_lr_fn="match_rms_adamw")
    for _ in range(3):
        for kernel, matrix in zip(kernels, matrices, strict=True):
            kernel.grad = torch.randn_like(kernel)
            matrix.grad = kernel.grad.flatten(1).clone()
        ours.step()
        theirs.step()
    assert torch.allclose(torch.stack(kernels).flatten(2), torch.stack(matrices), atol=0.005)


@pytest.mark.parametrize(("schedule", "kinds"), [("cpu", ["Muon", "AdamW"]), ("paper", ["SGD"])])
@pytest.mark.parametrize("variant", ["cgn", "vr-yolo", "loupe"])
def test_each_weight_is_in_one_optimiser(params, variant, schedule, kinds):
    network = build(params.network(variant), 6)
    optimizers = build_optimizers(network, params.schedules[schedule], bf16=False)
    held = [id(weight) for optimizer in optimizers for group in optimizer.param_groups for weight in group["params"]]
    assert [type(optimizer).__name__ for optimizer in optimizers] == kinds
    assert sorted(held) == sorted(id(weight) for weight in network.parameters() if weight.requires_grad)
