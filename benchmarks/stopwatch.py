"""One way of timing, for us and for the peer."""

import os
import statistics
import subprocess
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

Job = tuple[Callable[[Any], object], Sequence[Any]]  # some work, and its inputs


def medians_ms(jobs: Mapping[str, Job]) -> dict[str, float]:
    """One round: each job's median over its inputs."""
    medians = {}
    for name, (work, inputs) in jobs.items():
        times = []
        for item in inputs:
            start = time.perf_counter()
            work(item)
            times.append(time.perf_counter() - start)
        medians[name] = 1000 * statistics.median(times)
    return medians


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
