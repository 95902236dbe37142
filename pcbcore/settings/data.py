"""Where data comes from, and how it is augmented and split."""

import re
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import (
    AfterValidator,
    Field,
    NonNegativeInt,
    PositiveInt,
    model_validator,
)

from pcbcore.models.spec import (
    Factor,
    Range,
    Settings,
    Share,
)
from pcbcore.settings.names import Digest, Name, distinct

GOOD_BOARDS = "good-boards"  # the format of a folder without labels
PLAIN = "none"  # the recipe of unaugmented images
Protocol = Literal["held-out", "folds", "cgn", "vr"]


class Generated(Settings):
    kind: Literal["generated"]
    seed: NonNegativeInt
    designs: Annotated[int, Field(ge=3)]
    images_per_design: PositiveInt
    size_px: Annotated[int, Field(ge=256, le=2048)]
    defects_per_image: PositiveInt
    clean_share: Annotated[float, Field(ge=0, lt=1)]
    colour_share: Share


class Download(Settings):
    kind: Literal["deeppcb", "pku", "pku-sample"]
    url: Annotated[str, Field(pattern=r"^https?://")]
    images_sha256: Digest
    labels_sha256: Digest | None


class Part(Settings):
    source: Annotated[Generated | Download, Field(discriminator="kind")]
    scale: Factor


class Mixed(Settings):
    kind: Literal["mixed"]
    parts: Annotated[dict[Name, Part], Field(min_length=2)]


Source = Generated | Download | Mixed


def is_painted_on_its_template(source: Source) -> bool:
    if isinstance(source, Mixed):
        return any(is_painted_on_its_template(part.source) for part in source.parts.values())
    return source.kind.startswith("pku")


class Recapture(Settings):
    seed: NonNegativeInt
    rotation_deg: Annotated[float, Field(ge=0, le=180)]
    zoom: Annotated[float, Field(ge=0, le=0.5)]
    light: Annotated[float, Field(ge=0, le=0.9)]
    blur_sigma_px: Annotated[float, Field(ge=0, le=16)]
    noise: Annotated[float, Field(ge=0, le=24)]
    jpeg_quality: Annotated[int, Field(ge=10, le=95)]


class Viewing(Settings):
    """What any data set has, wherever it comes from."""

    scale: Factor
    cgn_samples: NonNegativeInt = 0
    recapture: Recapture | None = None
    pixels_per_mm: Range | None = None
    trace_px: Range | None = None


class DatasetSettings(Viewing):
    source: Annotated[Source, Field(discriminator="kind")]


def _compiles(pattern: str) -> str:
    try:
        re.compile(pattern)
    except re.error as error:
        raise ValueError(f"is not a regular expression: {error}") from error
    return pattern


def _stays_inside(path: str) -> str:
    if Path(path).is_absolute() or ".." in Path(path).parts:
        raise ValueError("must lie inside the data set's own folder or archive, so that DVC notices when it changes")
    return path


Inside = Annotated[str, Field(min_length=1), AfterValidator(_stays_inside)]


class OwnFile(Settings):
    path: Annotated[str, Field(min_length=1)]


class OwnDataset(OwnFile, Viewing):
    format: Literal["yolo", "voc", "coco", "labelme", "cvat", "good-boards"] | None = None
    labels: Annotated[list[str], AfterValidator(distinct)] | None = None
    board_pattern: Annotated[str, AfterValidator(_compiles)] | None = None
    board_folder: PositiveInt | None = None
    board_csv: Inside | None = None
    references: Inside | None = None
    ignore_split: bool = False
    terms: str | None = None

    @property
    def names_boards(self) -> bool:
        return bool(self.board_pattern or self.board_folder or self.board_csv)

    @model_validator(mode="after")
    def _boards_are_named_one_way(self) -> Self:
        if sum(map(bool, (self.board_pattern, self.board_folder, self.board_csv))) > 1:
            raise ValueError("give only one of board_pattern, board_folder and board_csv")
        return self


class Own(Settings):
    datasets: dict[Name, OwnDataset] = {}
    models: dict[Name, OwnFile] = {}


class Shift(Settings):
    shear: Annotated[float, Field(ge=0, le=0.5)]
    rotation_deg: Annotated[float, Field(ge=0, le=180)]


class SceneRecipe(Shift):
    """DSE, or a part of it."""

    kind: Literal["scene"]
    grid: Annotated[int, Field(ge=1, le=8)]
    blur_probability: Share
    blur_radius_px: tuple[PositiveInt, PositiveInt]


class CropRecipe(Settings):
    """CGN's expansion by crops, rotation and lighting."""

    kind: Literal["crops"]
    size_px: Annotated[int, Field(ge=64)]
    rotation_deg: Annotated[float, Field(ge=0, le=180)]
    gain: Annotated[float, Field(ge=0, lt=1)]
    bias: Annotated[float, Field(ge=0, le=128)]


class Augment(Settings):
    seed: NonNegativeInt
    recipes: dict[Name, Annotated[SceneRecipe | CropRecipe, Field(discriminator="kind")]]


class Shares(Settings):
    val: Annotated[float, Field(gt=0, lt=0.5)]
    test: Annotated[float, Field(gt=0, lt=0.5)]


class SplitSettings(Settings):
    seed: NonNegativeInt
    held_out: Shares
    cgn: Shares
    cgn_expanded: Shares
    vr: Shares
    folds: Annotated[int, Field(ge=2, le=20)] | None = None
