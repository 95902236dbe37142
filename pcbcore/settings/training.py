"""What is trained, and how."""

from typing import Annotated, Literal, Self

from pydantic import (
    Field,
    NonNegativeFloat,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    model_validator,
)

from pcbcore.models.spec import (
    STRIDE,
    Factor,
    InferenceSettings,
    NetworkSpec,
    Settings,
    Share,
)
from pcbcore.settings.names import Name, Rate

BUNDLED = "bundled"  # the model in the package, to start from
LOSS_TERMS = {
    "yolov5": {"box", "label", "objectness"},
    "yolov8": {"box", "label", "sides"},
    "loupe": {"box", "label", "background"},
}


class Loss(Settings):
    overlap: Literal["ciou", "diou", "siou"]
    nwd_share: Share
    nwd_px: PositiveFloat | None
    gains: dict[str, NonNegativeFloat]


class Painted(Settings):
    share: Annotated[float, Field(gt=0, le=1)]
    count: Annotated[int, Field(ge=1, le=200_000)]
    margin_px: Annotated[float, Field(ge=0, le=64)]
    margin_share: Share
    alone: bool = False
    fit_margins: bool = False

    @model_validator(mode="after")
    def _has_labels_to_fit(self) -> Self:
        if self.alone and self.fit_margins:
            raise ValueError("fit_margins needs labelled boxes, and alone leaves none")
        return self


class Jitter(Settings):
    share: Rate
    zoom: Annotated[float, Field(ge=0, le=1)]
    rotation_deg: Annotated[float, Field(ge=0, le=45)]
    least_contrast: Rate
    light: Share
    blur_sigma_px: Annotated[float, Field(ge=0, le=8)]
    noise: Annotated[float, Field(ge=0, le=48)]
    stretch: Annotated[float, Field(ge=0, le=2)] = 0


class Mistakes(Settings):
    share: Annotated[float, Field(gt=0, lt=1)]
    rounds: PositiveInt
    images: PositiveInt
    doubt: Annotated[float, Field(gt=0, le=0.5)]


class Variant(Settings):
    network: NetworkSpec
    loss: Loss | None
    augment: Name
    fit_px: Annotated[int, Field(ge=64)] | None
    scale_factor: Factor | None = None
    rate_share: Rate | None = None
    painted: Painted | None = None
    mistakes: Mistakes | None = None
    jitter: Jitter | None = None
    start_from: Name | None = None

    @model_validator(mode="after")
    def _has_one_scale(self) -> Self:
        if self.fit_px and self.scale_factor:
            raise ValueError("scale_factor has no effect while fit_px is set")
        return self

    @model_validator(mode="after")
    def _loss_fits_network(self) -> Self:
        family = self.network.family
        terms = LOSS_TERMS.get(family)
        if terms is None and self.loss is not None:
            raise ValueError(f"loss must be null: {family} brings its own")
        if terms is not None and (self.loss is None or set(self.loss.gains) != terms):
            raise ValueError(f"loss.gains of a {family} network are exactly: {', '.join(sorted(terms))}")
        if self.loss is not None and self.loss.nwd_px is not None and self.loss.nwd_share == 0:
            raise ValueError("loss.nwd_px has no effect while loss.nwd_share is 0")
        if self.loss and self.loss.nwd_share and self.loss.nwd_px is None and self.painted and self.painted.alone:
            raise ValueError("loss.nwd_px must be given: painted.alone leaves no labelled boxes to measure")
        return self


class MuonSettings(Settings):
    learning_rate: Rate
    max_weights: PositiveInt


class Schedule(Settings):
    steps: PositiveInt
    batch: PositiveInt
    canvas_px: Annotated[int, Field(ge=64, multiple_of=STRIDE)]
    mosaics: Annotated[list[PositiveInt], Field(min_length=1)]
    defect_share: Share
    clean_share: Share
    reference_shift_px: NonNegativeInt
    optimizer: Literal["adamw", "sgd"]
    learning_rate: Rate
    muon: MuonSettings | None
    final_rate_share: Share
    warmup_share: Share
    momentum: Annotated[float, Field(gt=0, lt=1)]
    weight_decay: Share
    max_gradient_norm: PositiveFloat
    ema_decay: Annotated[float, Field(ge=0, lt=1)]
    yolo_width: Factor | None
    validations: PositiveInt
    validation_images: PositiveInt
    upright_share: Share = 0
    large_share: Share = 0

    @model_validator(mode="after")
    def _shares_fit(self) -> Self:
        if self.defect_share + self.clean_share > 1:
            raise ValueError("defect_share and clean_share add up to more than 1")
        if self.canvas_px // max(self.mosaics) < STRIDE:
            raise ValueError(f"canvas_px over the largest of mosaics leaves crops of less than {STRIDE} pixels")
        return self


class Torchrun(Settings):
    processes: Annotated[int, Field(ge=1, le=64)]  # on each machine
    options: list[str] = []  # torchrun's own, to join several machines


class Train(Settings):
    device: Literal["auto", "cpu", "cuda"]
    precision: Literal["auto", "fp32", "bf16"]
    cache_mb: PositiveInt
    checkpoint_s: NonNegativeFloat
    monitor: InferenceSettings
    torchrun: Torchrun | None = None
