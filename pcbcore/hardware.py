"""What this machine computes on."""

import os
import platform
import re
from pathlib import Path
from typing import NamedTuple

import torch

from pcbcore.errors import PcbError


class Compute(NamedTuple):
    device: torch.device
    bf16: bool

    @property
    def precision(self) -> str:
        return "bf16" if self.bf16 else "fp32"

    def autocast(self) -> torch.autocast:
        return torch.autocast(self.device.type, torch.bfloat16, enabled=self.bf16)


def choose(wanted: str = "auto", precision: str = "auto") -> Compute:
    if wanted == "cuda" and not torch.cuda.is_available():
        raise PcbError("train.device is cuda, but torch finds no CUDA device")
    device = torch.device("cuda" if wanted != "cpu" and torch.cuda.is_available() else "cpu")
    return Compute(device, has_bf16(device) if precision == "auto" else precision == "bf16")


def has_bf16(device: torch.device) -> bool:
    """In hardware only: emulated bf16 is slower than fp32."""
    if device.type == "cuda":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    return torch.cpu._is_avx512_bf16_supported()


def describe(device: torch.device) -> str:
    if device.type == "cuda":
        return torch.cuda.get_device_name(device)
    info = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", info.read_text()) if info.exists() else None
    name = model[1] if model else platform.processor() or platform.machine()
    features = torch.backends.cpu.get_cpu_capability() + (", bf16" if has_bf16(device) else "")
    return f"{name} ({features}), {torch.get_num_threads()} threads on {os.cpu_count()} cores"
