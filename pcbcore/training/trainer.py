"""One optimisation step, for every network."""

import copy
import ctypes
import math
import os
import platform
from typing import Any

import torch
from torch.nn.parallel import DistributedDataParallel

from pcbcore.errors import PcbError
from pcbcore.hardware import Compute
from pcbcore.models.network import Network
from pcbcore.settings.training import Loss, Schedule
from pcbcore.training import ranks
from pcbcore.training.losses import Terms, compute_loss
from pcbcore.training.optimizers import build_optimizers
from pcbcore.training.sampling import Batch

M_TRIM_THRESHOLD, M_MMAP_MAX = -1, -4  # from glibc's malloc.h


def tune_process() -> None:
    """Make torch deterministic, and keep freed memory: else each step faults its activations in anew."""
    os.environ.setdefault("CUBLAS_WORKSPACE_CONFIG", ":4096:8")
    torch.use_deterministic_algorithms(True, warn_only=True)
    torch.utils.deterministic.fill_uninitialized_memory = False  # type: ignore[attr-defined]
    if platform.libc_ver()[0] == "glibc":
        libc = ctypes.CDLL(None)
        libc.mallopt(M_MMAP_MAX, 0)
        libc.mallopt(M_TRIM_THRESHOLD, 2**31 - 1)


def rate_share(schedule: Schedule, step: int) -> float:
    """Of the peak learning rate: a linear rise over the warm-up, times a linear fall over the whole schedule."""
    rise = min(1, (step + 1) / max(schedule.warmup_share * schedule.steps, 1))
    return rise * (1 - (1 - schedule.final_rate_share) * step / schedule.steps)


class _Objective(torch.nn.Module):
    """The network and its loss as one module, which DistributedDataParallel can wrap."""

    def __init__(self, network: Network, loss: Loss | None) -> None:
        super().__init__()
        self.network, self.loss = network, loss

    def forward(self, batch: Batch) -> Terms:
        return compute_loss(self.network, batch, self.loss)


class Trainer:
    """Holds a network, its optimisers, and `average`: the moving average of its weights, which is the result."""

    def __init__(self, network: Network, loss: Loss | None, schedule: Schedule, compute: Compute) -> None:
        self.schedule, self.compute, self.ranks = schedule, compute, ranks.current()
        self.network = network.to(compute.device).train()
        self._objective: torch.nn.Module = _Objective(network, loss)
        if self.ranks.size > 1:
            self._objective = DistributedDataParallel(self._objective, broadcast_buffers=False)
        self._statistics = [buffer for buffer in network.buffers() if buffer.is_floating_point()]
        self.average = copy.deepcopy(self.network).eval()
        self.steps_done = 0
        self._weights = [weight for weight in network.parameters() if weight.requires_grad]
        self._live, self._averaged = (
            [tensor for tensor in net.state_dict().values() if tensor.is_floating_point()]
            for net in (network, self.average)
        )
        self.optimizers = build_optimizers(network, schedule, compute.bf16)
        self._peak_rates = [[group["lr"] for group in optimizer.param_groups] for optimizer in self.optimizers]

    def step(self, batch: Batch) -> dict[str, float]:
        with self.compute.autocast():
            terms = self._objective(batch.to(self.compute.device))
        values = torch.stack(list(terms.values()))
        self.network.zero_grad()
        (values.sum() * len(batch.pixels) * self.ranks.size).backward()  # YOLO's rates are for a sum over the batch
        values = values.detach()
        self.ranks.average([values, *self._statistics])  # so that every rank holds the same model
        norm = torch.nn.utils.clip_grad_norm_(self._weights, self.schedule.max_gradient_norm, foreach=True)
        *losses, gradient = torch.cat([values, norm[None]]).tolist()
        if not math.isfinite(sum(losses) + gradient):
            raise PcbError(
                f"the loss or its gradient is not finite at step {self.steps_done + 1}; "
                "lower the schedule's learning_rate"
            )
        for optimizer, peaks in zip(self.optimizers, self._peak_rates, strict=True):
            for group, peak in zip(optimizer.param_groups, peaks, strict=True):
                group["lr"] = peak * rate_share(self.schedule, self.steps_done)
            optimizer.step()
        self.steps_done += 1
        decay = min(self.schedule.ema_decay, self.steps_done / (self.steps_done + 10))  # forgets the random start
        torch._foreach_lerp_(self._averaged, self._live, 1 - decay)
        return dict(zip(terms, losses, strict=True))

    def state_dict(self) -> dict[str, Any]:
        return {"steps_done": self.steps_done, "parts": [part.state_dict() for part in self._parts()]}

    def load_state_dict(self, state: dict[str, Any]) -> None:
        self.steps_done = state["steps_done"]
        for part, stored in zip(self._parts(), state["parts"], strict=True):
            part.load_state_dict(stored)

    def _parts(self) -> list[Network | torch.optim.Optimizer]:
        return [self.network, self.average, *self.optimizers]
