"""Whether one variant beats another, given the luck of the test images and of the seed."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from pcbcore.boxes import Array
from pcbcore.evaluation.figures import interval
from pcbcore.settings.scoring import Evaluate

HELPS, HURTS, NOISE = "helps", "hurts", "cannot be told from noise"


class SeedNoise(NamedTuple):
    deviation: float
    freedom: int


class Step(NamedTuple):
    change: float
    images_interval: Array
    full_interval: Array | None  # with the seeds' noise too, where it was measured
    verdict: str


def seed_noise(groups: Sequence[Sequence[float]]) -> SeedNoise | None:
    """The standard deviation over seeds, pooled over the variants that have several."""
    freedom = sum(len(scores) - 1 for scores in groups)
    return (
        SeedNoise(float(np.sqrt(sum(np.var(scores) * len(scores) for scores in groups) / freedom)), freedom)
        if freedom
        else None
    )


def compare(before: Array, after: Array, noise: SeedNoise | None, settings: Evaluate) -> Step:
    """A row a seed: the score, then its bootstrap draws, made on the same images for both variants.

    The seeds' noise is added to the draws as Student's t. Where it was not measured, no step can be told from it.
    """
    change, *draws = after.mean(0) - before.mean(0)
    paired = interval(np.array(draws), settings.confidence)
    if noise is None:
        return Step(change, paired, None, NOISE)
    luck = np.random.default_rng(settings.seed).standard_t(noise.freedom, (100, len(draws)))
    low, high = full = interval(
        draws + luck * noise.deviation * np.sqrt(1 / len(before) + 1 / len(after)), settings.confidence
    )
    return Step(change, paired, full, HELPS if low > 0 else HURTS if high < 0 else NOISE)
