"""One way of timing, for us and for the peer."""

import os
import statistics
import subprocess
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

ROUNDS = 3


def median_ms(work: Callable[[Any], object], inputs: Sequence[Any]) -> float:
    """The least median of several rounds, as a shared machine only ever adds time. An earlier round warms up."""
    times = []
    for item in [*inputs] * (1 + ROUNDS):
        start = time.perf_counter()
        work(item)
        times.append(time.perf_counter() - start)
    count = len(inputs)
    return 1000 * min(statistics.median(times[start : start + count]) for start in range(count, len(times), count))


class Cost(NamedTuple):
    seconds: float
    peak_mb: float
    status: int
    output: str


def cost_of(command: Sequence[Any], folder: Path) -> Cost:
    """Of a whole process, on Linux."""
    start = time.perf_counter()
    process = subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    output = process.stdout.read()
    _, status, usage = os.wait4(process.pid, 0)
    return Cost(time.perf_counter() - start, usage.ru_maxrss / 1024, os.waitstatus_to_exitcode(status), output)
