"""What a network is and how it looks at an image: written in params.yaml, stored in the model file."""

from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    PositiveFloat,
    PositiveInt,
    model_validator,
)

STRIDE = 32  # every network's input sides are multiples of this

Share = Annotated[float, Field(ge=0, le=1)]
Factor = Annotated[float, Field(gt=0, le=4)]
Anchor = tuple[PositiveFloat, PositiveFloat]
LevelAnchors = tuple[Anchor, Anchor, Anchor]


def padded(side_px: int) -> int:
    return side_px + -side_px % STRIDE


class Settings(BaseModel):
    """Typed values that refuse unknown keys."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)

    @model_validator(mode="before")
    @classmethod
    def _keys_are_known(cls, values: Any) -> Any:
        for key, value in values.items() if isinstance(values, dict) else ():
            if key not in cls.model_fields:
                raise ValueError(f"unknown key {key!r}; the keys are: {', '.join(cls.model_fields)}")
            if isinstance(value, bool) and cls.model_fields[key].annotation in (int, float):
                raise ValueError(f"{key} must be a number")
        return values


class Yolov5Spec(Settings):
    family: Literal["yolov5"]
    depth: Factor
    width: Factor
    attention: Literal["none", "coordinate"]
    neck_conv: Literal["plain", "gsconv"]
    anchors_px: tuple[LevelAnchors, LevelAnchors, LevelAnchors]


class Yolov8Spec(Settings):
    family: Literal["yolov8"]
    depth: Factor
    width: Factor
    attention: Literal["none", "cbam"]


class LoupeSpec(Settings):
    family: Literal["loupe"]
    widths: tuple[PositiveInt, PositiveInt, PositiveInt, PositiveInt, PositiveInt]  # at strides 2 to 32
    colour: bool
    reference: bool


class TorchvisionSpec(Settings):
    family: Literal["faster-rcnn", "ssd"]


NetworkSpec = Annotated[Yolov5Spec | Yolov8Spec | LoupeSpec | TorchvisionSpec, Field(discriminator="family")]


def takes_reference(network: NetworkSpec) -> bool:
    return isinstance(network, LoupeSpec) and network.reference


def image_channels(network: NetworkSpec) -> int:
    return 1 if isinstance(network, LoupeSpec) and not network.colour else 3


def input_channels(network: NetworkSpec) -> int:
    return image_channels(network) * (2 if takes_reference(network) else 1)


class View(Settings):
    """The scale at which a network sees a board.

    The board is cut `grid` by `grid`. Each part is shrunk to fit `fit_px`, and never enlarged;
    without `fit_px` it is resized by `scale`.
    """

    scale: PositiveFloat
    fit_px: PositiveInt | None
    grid: PositiveInt

    def scale_for(self, width: int, height: int) -> float:
        if self.fit_px is None:
            return self.scale
        return min(1.0, self.fit_px * self.grid / max(width, height))


class AlignmentSettings(Settings):
    min_agreement: Annotated[float, Field(gt=0, le=1)]


class FirstPass(Settings):
    threshold: Annotated[float, Field(gt=0, le=4)]
    context_px: Annotated[int, Field(ge=16, le=96, multiple_of=8)]


class InferenceSettings(Settings):
    min_score: Annotated[float, Field(gt=0, lt=1)]
    nms_iou: Share
    tile_px: Annotated[int, Field(ge=256, multiple_of=STRIDE)]
    overlap_px: Annotated[int, Field(ge=16, le=192)]
    alignment: AlignmentSettings | None = None
    first_pass: FirstPass | None = None


class Limits(Settings):
    """How much of a board may go uninspected."""

    unseen_share: Share  # of the reference's edges, out of the image's view, beyond which a board is for review
    unmatched_share: Share  # likewise of the image's edges, beyond the reference
    error_share: Share  # of either, beyond which it is an error
    blurred_share: Share


def _ascending(pair: tuple[float, float]) -> tuple[float, float]:
    if pair[0] > pair[1]:
        raise ValueError("needs the least first, then the most")
    return pair


Range = Annotated[tuple[PositiveFloat, PositiveFloat], AfterValidator(_ascending)]


class Rules(Settings):
    """How a model inspects. The ranges are those that it trained on, at its own scale."""

    review_score: Share
    fail_score: Share
    miss_rate: Share  # that was asked for
    val_miss_rate: Share | None = None
    limits: Limits
    inference: InferenceSettings
    trace_px: Range | None
    pixels_per_mm: Range | None


class Card(Settings):
    """All that a model file says about itself."""

    network: NetworkSpec
    labels: tuple[str, ...]
    view: View
    origin: dict[str, str | int | float]
    rules: Rules | None = None
