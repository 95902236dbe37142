"""The optimisers that a schedule asks for."""

from collections import defaultdict

import torch
from torch import Tensor, nn
from torch.optim import SGD, AdamW, Optimizer

from pcbcore.settings.training import Schedule

NEWTON_SCHULZ_STEPS = 5
NEWTON_SCHULZ = (3.4445, -4.7750, 2.0315)  # the quintic that lifts small singular values fastest
ADAM_STEP_RMS = 0.2  # steps are scaled to AdamW's usual size, so that the two rates read alike


def orthogonalise(matrices: Tensor, dtype: torch.dtype) -> Tensor:
    """(batch, rows, columns) with the same singular vectors, and singular values near 1. Zeros stay zeros."""
    if matrices.shape[1] > matrices.shape[2]:
        return orthogonalise(matrices.mT, dtype).mT
    linear, cubic, quintic = NEWTON_SCHULZ
    matrices = (matrices / (matrices.norm(dim=(1, 2), keepdim=True) + 1e-7)).to(dtype)
    for _ in range(NEWTON_SCHULZ_STEPS):
        gram = matrices @ matrices.mT
        matrices = matrices.baddbmm(gram.baddbmm(gram, gram, beta=cubic, alpha=quintic), matrices, beta=linear)
    return matrices


class Muon(Optimizer):
    """Nesterov momentum, orthogonalised layer by layer (Jordan et al., 2024).

    torch's own takes only matrices, one at a time. This takes convolution kernels, and those of one shape together.
    """

    def __init__(
        self, kernels: list[nn.Parameter], lr: float, momentum: float, weight_decay: float, dtype: torch.dtype
    ) -> None:
        shapes = defaultdict(list)
        for kernel in kernels:
            shapes[kernel.shape].append(kernel)
        super().__init__([{"params": alike} for alike in shapes.values()], {"lr": lr})
        self.momentum, self.weight_decay, self.dtype = momentum, weight_decay, dtype

    @torch.no_grad()
    def step(self) -> None:  # type: ignore[override]
        for group in self.param_groups:
            kernels, rate = group["params"], group["lr"]
            gradients = torch.stack([kernel.grad.permute(0, 2, 3, 1) for kernel in kernels])  # in their memory order
            state = self.state[kernels[0]]
            if not state:
                state["velocity"] = torch.zeros_like(gradients)
            velocity = state["velocity"].lerp_(gradients, 1 - self.momentum)
            steps = orthogonalise(gradients.lerp_(velocity, self.momentum).flatten(2), self.dtype)
            size = rate * ADAM_STEP_RMS * max(steps.shape[1:]) ** 0.5
            for kernel, step in zip(kernels, steps.reshape_as(gradients).permute(0, 1, 4, 2, 3), strict=True):
                kernel.mul_(1 - rate * self.weight_decay).add_(step, alpha=-size)


def build_optimizers(network: nn.Module, schedule: Schedule, bf16: bool) -> list[Optimizer]:
    """Each weight is in exactly one, which starts at its peak rate. Biases and norms do not decay."""
    muon, optimizers = schedule.muon, list[Optimizer]()
    hidden = [
        layer.weight
        for layer in network.modules()
        if isinstance(layer, nn.Conv2d) and layer.groups == 1 and layer.bias is None  # an output layer has a bias
        if muon and layer.weight.numel() <= muon.max_weights
    ]
    if muon and hidden:
        dtype = torch.bfloat16 if bf16 else torch.float32
        optimizers.append(Muon(hidden, muon.learning_rate, schedule.momentum, schedule.weight_decay, dtype))  # type: ignore[arg-type]

    taken = set(hidden)
    rest = [weight for weight in network.parameters() if weight.requires_grad and weight not in taken]
    groups = [
        {"params": [weight for weight in rest if weight.ndim > 1], "weight_decay": schedule.weight_decay},
        {"params": [weight for weight in rest if weight.ndim <= 1], "weight_decay": 0.0},
    ]
    if schedule.optimizer == "adamw":
        return [*optimizers, AdamW(groups, schedule.learning_rate, (schedule.momentum, 0.99), fused=True)]
    return [*optimizers, SGD(groups, schedule.learning_rate, schedule.momentum, nesterov=True, foreach=True)]
