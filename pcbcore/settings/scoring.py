"""How models are scored, timed, exported and reported."""

from typing import Annotated

from pydantic import (
    Field,
    NonNegativeInt,
    PositiveInt,
)

from pcbcore.models.spec import (
    Limits,
    Settings,
    Share,
)
from pcbcore.settings.data import (
    Shift,
)
from pcbcore.settings.names import Name, Rate


class Verdicts(Settings):
    miss_rate: Annotated[float, Field(ge=0, lt=1)]
    least_score: Rate
    false_fail_share: Share
    limits: Limits


class Evaluate(Settings):
    match_iou: Annotated[float, Field(gt=0, lt=1)]
    seed: NonNegativeInt
    bootstrap_draws: Annotated[int, Field(ge=20, le=10_000)]
    confidence: Annotated[float, Field(ge=0.5, lt=1)]
    viewpoints: list[Shift]
    verdicts: Verdicts | None = None


class Benchmark(Settings):
    warmup_images: PositiveInt
    timed_images: PositiveInt


class Export(Settings):
    calibration_images: PositiveInt
    max_map50_loss: Share


class Report(Settings):
    gallery_examples: PositiveInt
    ranking_steps: NonNegativeInt
    trained_map50: Share
    settled_map50_gain: Share
    ablations: dict[Name, list[Name]]
