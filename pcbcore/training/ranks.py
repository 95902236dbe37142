"""Training in several processes, which `torchrun` starts. In one process, all of this does nothing."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple, TypeVar

import torch
import torch.distributed as dist
from torch import Tensor

from pcbcore.settings.training import Torchrun

Value = TypeVar("Value")


class Ranks(NamedTuple):
    rank: int = 0
    size: int = 1

    @property
    def first(self) -> bool:
        """It alone writes."""
        return self.rank == 0

    def from_first(self, value: Value) -> Value:
        box = [value]
        if self.size > 1:
            dist.broadcast_object_list(box)
        return box[0]

    def average(self, tensors: list[Tensor]) -> None:
        """In place, in one exchange."""
        if self.size > 1 and tensors:
            flat = torch.cat([tensor.flatten() for tensor in tensors])
            dist.all_reduce(flat)
            for tensor, total in zip(tensors, flat.split([tensor.numel() for tensor in tensors]), strict=True):
                tensor.copy_(total.view_as(tensor) / self.size)


def current() -> Ranks:
    return Ranks(dist.get_rank(), dist.get_world_size()) if dist.is_initialized() else Ranks()


def restart_under_torchrun(settings: Torchrun | None, module: str) -> None:
    """Replace this process, unless torchrun started it. One machine's processes talk over loopback."""
    if settings is None or dist.is_torchelastic_launched():
        return
    options = settings.options or ["--standalone", "--local-addr=127.0.0.1"]
    if not settings.options and sys.platform == "linux":
        os.environ.setdefault("GLOO_SOCKET_IFNAME", "lo")
    launcher = [sys.executable, "-m", "torch.distributed.run", f"--nproc-per-node={settings.processes}", *options]
    os.execv(sys.executable, [*launcher, "-m", module, *sys.argv[1:]])


@contextmanager
def joined(device: torch.device) -> Iterator[None]:
    if not dist.is_torchelastic_launched():
        yield
        return
    if device.type == "cuda":
        torch.cuda.set_device(int(os.environ["LOCAL_RANK"]))
    dist.init_process_group("nccl" if device.type == "cuda" else "gloo")
    try:
        yield
    finally:
        dist.destroy_process_group()
