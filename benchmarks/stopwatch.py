"""One way of timing, for us and for the peer."""

import statistics
import time
from collections.abc import Callable, Sequence
from typing import Any


def median_ms(work: Callable[[Any], object], inputs: Sequence[Any]) -> float:
    """Every input goes through once to warm up, so that each shape is compiled, and once on the clock."""
    times = []
    for item in [*inputs, *inputs]:
        start = time.perf_counter()
        work(item)
        times.append(time.perf_counter() - start)
    return 1000 * statistics.median(times[len(inputs) :])
