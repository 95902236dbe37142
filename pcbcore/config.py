"""params.yaml as typed values, checked as a whole before any work starts."""

from collections.abc import Collection, Iterator
from itertools import product
from pathlib import Path
from typing import Annotated, Any, NamedTuple, Self, TypeVar

from pydantic import (
    AfterValidator,
    NonNegativeInt,
    ValidationError,
    model_validator,
)
from ruamel.yaml import YAML, YAMLError

from pcbcore.errors import PcbError
from pcbcore.models.spec import (
    InferenceSettings,
    NetworkSpec,
    Settings,
    View,
    Yolov5Spec,
    Yolov8Spec,
    takes_reference,
)
from pcbcore.settings.data import (
    PLAIN,
    Augment,
    CropRecipe,
    DatasetSettings,
    Own,
    OwnDataset,
    Protocol,
    SceneRecipe,
    SplitSettings,
    is_painted_on_its_template,
)
from pcbcore.settings.names import Name, distinct
from pcbcore.settings.scoring import Benchmark, Evaluate, Export, Report
from pcbcore.settings.training import (
    BUNDLED,
    Schedule,
    Train,
    Variant,
)

SSD_INPUT_PX = 288  # the largest multiple of the stride inside SSD's fixed 300 pixels
SomeSettings = TypeVar("SomeSettings", bound=Settings)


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
    datasets: Annotated[list[Name], AfterValidator(distinct)]
    variants: Annotated[list[Name], AfterValidator(distinct)]
    seeds: Annotated[list[NonNegativeInt], AfterValidator(distinct)]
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
        scale = self.dataset(run.dataset).scale * (variant.scale_factor or 1)
        return View(scale=scale, fit_px=variant.fit_px, grid=grid)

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
