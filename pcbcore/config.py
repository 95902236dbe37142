"""params.yaml as typed values, checked as a whole before any work starts."""

import re
from collections.abc import Collection, Iterator
from itertools import product
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple, Self, TypeVar

from pydantic import (
    AfterValidator,
    Field,
    NonNegativeFloat,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    ValidationError,
    model_validator,
)
from ruamel.yaml import YAML, YAMLError

from pcbcore.errors import PcbError
from pcbcore.models.spec import (
    STRIDE,
    Factor,
    InferenceSettings,
    Limits,
    NetworkSpec,
    Range,
    Settings,
    Share,
    View,
    Yolov5Spec,
    Yolov8Spec,
    takes_reference,
)

GOOD_BOARDS, BUNDLED = "good-boards", "bundled"  # a format, and a model to start from
PLAIN = "none"  # the recipe of unaugmented images
SSD_INPUT_PX = 288  # the largest multiple of the stride inside SSD's fixed 300 pixels
LOSS_TERMS = {
    "yolov5": {"box", "label", "objectness"},
    "yolov8": {"box", "label", "sides"},
    "loupe": {"box", "label", "background"},
}


def _distinct(items: list[Any]) -> list[Any]:
    if not items or len(set(items)) < len(items):
        raise ValueError("needs at least one entry, and each entry only once")
    return items


Name = Annotated[str, Field(pattern=r"^[a-z0-9][a-z0-9_-]*$")]  # names become paths and DVC keys
Digest = Annotated[str, Field(pattern=r"^[0-9a-f]{64}$")]
Rate = Annotated[float, Field(gt=0, le=1)]
SomeSettings = TypeVar("SomeSettings", bound=Settings)
Protocol = Literal["held-out", "folds", "cgn", "vr"]


class Run(NamedTuple):
    dataset: str
    variant: str
    seed: int

    @classmethod
    def parse(cls, words: list[str]) -> Self:
        dataset, variant, seed = words
        return cls(dataset, variant, int(seed))

    def __str__(self) -> str:
        return f"{self.dataset}-{self.variant}-{self.seed}"


class Study(Settings):
    name: Name
    datasets: Annotated[list[Name], AfterValidator(_distinct)]
    variants: Annotated[list[Name], AfterValidator(_distinct)]
    seeds: Annotated[list[NonNegativeInt], AfterValidator(_distinct)]
    schedule: Name
    protocol: Protocol
    viewpoints: bool
    repeated: list[Name]  # variants that also run with `repeat_seeds`, to measure the spread over seeds
    repeat_seeds: list[NonNegativeInt]

    @property
    def runs(self) -> list[Run]:
        return [
            Run(dataset, variant, seed)
            for dataset, variant in product(self.datasets, self.variants)
            for seed in self.seeds + self.repeat_seeds * self.repeated.count(variant)
        ]

    @model_validator(mode="after")
    def _runs_are_distinct(self) -> Self:
        if bool(self.repeated) != bool(self.repeat_seeds) or not set(self.repeated) <= set(self.variants):
            raise ValueError("repeated must name variants of the study, and repeat_seeds their further seeds")
        if len({str(run) for run in self.runs}) < len(self.runs):
            raise ValueError("two runs would have the same <dataset>-<variant>-<seed> name")
        return self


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
    labels: Annotated[list[str], AfterValidator(_distinct)] | None = None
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
    rate_share: Rate | None = None
    painted: Painted | None = None
    mistakes: Mistakes | None = None
    jitter: Jitter | None = None
    start_from: Name | None = None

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


class Params(Settings):
    study: Study
    studies: dict[Name, Study]
    datasets: dict[Name, DatasetSettings]
    augment: Augment
    split: SplitSettings
    variants: dict[Name, Variant]
    schedules: dict[Name, Schedule]
    train: Train
    inference: InferenceSettings
    evaluate: Evaluate
    benchmark: Benchmark
    report: Report
    export: Export | None = None
    own: Own = Own()

    def dataset(self, name: str) -> DatasetSettings | OwnDataset:
        return self.datasets.get(name) or self.own.datasets[name]

    @property
    def schedule(self) -> Schedule:
        return self.schedules[self.study.schedule]

    def network(self, variant: str) -> NetworkSpec:
        """The variant's network, narrowed if the schedule says so."""
        network, width = self.variants[variant].network, self.schedule.yolo_width
        if width is not None and isinstance(network, Yolov5Spec | Yolov8Spec):
            return network.model_copy(update={"width": width})
        return network

    def crop_recipe(self, dataset: str) -> str | None:
        """The recipe by which CGN expands this data set, if it does."""
        names = (name for name, recipe in self.augment.recipes.items() if isinstance(recipe, CropRecipe))
        return next(names, None) if self.dataset(dataset).cgn_samples else None

    def view(self, run: Run) -> View:
        variant = self.variants[run.variant]
        recipe = self.augment.recipes.get(variant.augment)
        grid = recipe.grid if isinstance(recipe, SceneRecipe) else 1
        return View(scale=self.dataset(run.dataset).scale, fit_px=variant.fit_px, grid=grid)

    @model_validator(mode="after")
    def _parts_agree(self) -> Self:
        problems = list(self._unknown_names()) or list(self._conflicts())
        if problems:
            raise ValueError("\n  ".join(problems))
        return self

    def _unknown_names(self) -> Iterator[str]:
        if PLAIN in self.augment.recipes:
            yield f"augment.recipes.{PLAIN}: that name stands for no augmentation"
        for key, study in {
            "study": self.study,
            **{f"studies.{name}": study for name, study in self.studies.items()},
        }.items():
            yield from _unknown(f"{key}.datasets", study.datasets, [*self.datasets, *self.own.datasets])
            yield from _unknown(f"{key}.variants", study.variants, self.variants)
            yield from _unknown(f"{key}.schedule", [study.schedule], self.schedules)
        for name, variant in self.variants.items():
            yield from _unknown(f"variants.{name}.augment", [variant.augment], [PLAIN, *self.augment.recipes])
            starts = [variant.start_from] if variant.start_from else []
            yield from _unknown(f"variants.{name}.start_from", starts, [BUNDLED, *self.own.models])
        for name in self.own.datasets.keys() & self.datasets.keys():
            yield f"own.datasets.{name}: that name is under datasets too"
        if BUNDLED in self.own.models:
            yield f"own.models.{BUNDLED}: that name stands for the model in the package"
        for name, steps in self.report.ablations.items():
            yield from _unknown(f"report.ablations.{name}", steps, self.variants)

    def _conflicts(self) -> Iterator[str]:
        if self.train.torchrun and self.schedule.batch % self.train.torchrun.processes:
            yield f"train.torchrun.processes: must divide the schedule's batch, which is {self.schedule.batch}"
        if self.study.protocol == "folds" and self.split.folds is None:
            yield "study.protocol: folds needs their number in split.folds"
        if sum(isinstance(recipe, CropRecipe) for recipe in self.augment.recipes.values()) != 1:
            yield "augment.recipes: needs exactly one recipe of kind 'crops'"
        for dataset_name, name in product(self.study.datasets, self.study.variants):
            dataset, variant = self.dataset(dataset_name), self.variants[name]
            edited = isinstance(dataset, DatasetSettings) and is_painted_on_its_template(dataset.source)
            if takes_reference(variant.network) and edited and not dataset.recapture:
                yield (
                    f"study.variants: {name} would compare {dataset_name}'s images with "
                    f"the very photo they were painted on; set datasets.{dataset_name}.recapture"
                )
            aligning = self.inference.alignment and self.train.monitor.alignment
            if takes_reference(variant.network) and dataset.recapture and not aligning:
                yield f"datasets.{dataset_name}.recapture: {name} needs alignment under inference and train.monitor"
            if takes_reference(variant.network) and self.study.viewpoints and not self.inference.alignment:
                yield f"study.viewpoints: {name} needs inference.alignment to compare a shifted image"
            if self.study.protocol == "cgn" and self.crop_recipe(dataset_name) not in (None, variant.augment):
                yield (
                    f"study.protocol: cgn splits {dataset_name}'s crops, "
                    f"so variants.{name}.augment must be their recipe"
                )
            if variant.network.family == "ssd" and (variant.fit_px is None or variant.fit_px > SSD_INPUT_PX):
                yield f"variants.{name}.fit_px: ssd takes at most {SSD_INPUT_PX} pixels"


def _unknown(key: str, names: list[str], choices: Collection[str]) -> Iterator[str]:
    for name in names:
        if name not in choices:
            yield f"{key}: '{name}' is not one of: {', '.join(choices)}"


def load_params(path: Path = Path("params.yaml")) -> Params:
    try:
        return validated(Params, YAML(typ="safe", pure=True).load(path), str(path))
    except (OSError, YAMLError) as error:
        raise PcbError(f"cannot read {path}: {error}") from error


def validated(kind: type[SomeSettings], values: Any, name: str) -> SomeSettings:
    try:
        return kind.model_validate(values)
    except ValidationError as error:
        raise PcbError("\n  ".join([f"{name} is not valid:", *_explain(error)])) from error


def _explain(error: ValidationError) -> Iterator[str]:
    for problem in error.errors():
        message = problem["msg"].removeprefix("Value error, ")
        if not isinstance(problem["input"], dict):
            message += f" (got {problem['input']!r})"
        yield f"{'.'.join(map(str, problem['loc']))}: {message}".removeprefix(": ")
