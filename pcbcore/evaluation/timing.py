"""A model's size and speed."""

import time
from contextlib import suppress
from itertools import cycle, islice
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch.utils.flop_counter import FlopCounterMode

from pcbcore import hardware
from pcbcore.alignment.align import NotAligned
from pcbcore.config import Params
from pcbcore.datasets.prepared import Prepared
from pcbcore.inference.detector import Detector
from pcbcore.models.file import load_model
from pcbcore.models.spec import input_channels
from pcbcore.runtimes.loading import fastest_runtime

FLOPS_SIDE_PX = 640  # the size at which detectors' GFLOPs are quoted; SSD always runs at 300


def measure(model: Path, data: Prepared, params: Params) -> dict[str, Any]:
    """The median time from a decoded test image to its merged boxes, one image at a time."""
    network, card = load_model(model)
    with torch.no_grad(), FlopCounterMode(display=False) as flops:
        network.detect(torch.zeros(1, FLOPS_SIDE_PX, FLOPS_SIDE_PX, input_channels(card.network), dtype=torch.uint8))

    runtime = fastest_runtime(network, card, params.train.device, params.train.precision)
    detector = Detector(runtime, card, params.inference)
    settings, seconds = params.benchmark, []
    for sample in islice(cycle(data.side("test")), settings.warmup_images + settings.timed_images):
        inputs = data.inputs(sample, detector.takes_reference)
        start = time.perf_counter()
        with suppress(NotAligned):
            detector.detect(*inputs)
        seconds.append(time.perf_counter() - start)
    latency_s = float(np.median(seconds[settings.warmup_images :]))
    return {
        "parameters": sum(weight.numel() for weight in network.parameters()),
        "gflops": round(flops.get_total_flops() / 1e9, 2),
        "latency_ms": round(latency_s * 1000, 2),
        "fps": round(1 / latency_s, 2),
        "hardware": hardware.describe(hardware.choose(params.train.device).device),
        "runtime": runtime.name,
        "precision": runtime.precision,
    }
