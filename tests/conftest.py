import copy
from pathlib import Path

import numpy as np
import pytest
from hypothesis import settings
from ruamel.yaml import YAML

from pcbcore.augment.recipes import expand
from pcbcore.config import Params
from pcbcore.datasets.fetch import fetch
from pcbcore.datasets.prepared import Prepared
from pcbcore.datasets.splits import make_split
from pcbcore.datasets.store import Dataset

ROOT = Path(__file__).parents[1]
SHIPPED = YAML(typ="safe", pure=True).load(ROOT / "params.yaml")
TINY = {
    "datasets.synthetic.source.designs": 6,
    "datasets.synthetic.source.images_per_design": 3,
    "datasets.synthetic.source.size_px": 256,
    "datasets.synthetic.source.clean_share": 0.3,
    "schedules.quick.steps": 6,
    "schedules.quick.canvas_px": 128,
    "schedules.quick.mosaics": [2, 1],
    "schedules.quick.validations": 2,
    "schedules.quick.validation_images": 1,
    "variants.vr-yolo-painted.painted.count": 60,
    "variants.vr-yolo-painted.mistakes.images": 2,
    "variants.loupe.mistakes": None,
    "variants.loupe-ref.mistakes": None,
    "evaluate.bootstrap_draws": 50,
    "benchmark.warmup_images": 1,
    "benchmark.timed_images": 2,
}

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def raw_params():
    """The shipped params with the demo study made tiny, then changed by dotted keys."""

    def make(changes=None):
        raw = copy.deepcopy(SHIPPED) | {"study": copy.deepcopy(SHIPPED["studies"]["demo"])}
        for key, value in (TINY | (changes or {})).items():
            *sections, last = key.split(".")
            section = raw
            for name in sections:
                section = section[name]
            section[last] = value
        return raw

    return make


@pytest.fixture(scope="session")
def make_params(raw_params):
    return lambda changes=None: Params.model_validate(raw_params(changes))


@pytest.fixture(scope="session")
def params(make_params):
    return make_params()


@pytest.fixture(scope="session")
def dataset_path(params, tmp_path_factory):
    path = tmp_path_factory.mktemp("sets") / "synthetic.zip"
    fetch("synthetic", params.datasets["synthetic"].source, path)
    return path


@pytest.fixture(scope="session")
def data(params, dataset_path):
    dataset, settings = Dataset(dataset_path), params.datasets["synthetic"]
    samples = list(expand(dataset, settings, params.augment))
    return Prepared(dataset, samples, make_split(dataset, samples, "held-out", params.split, None))


@pytest.fixture
def rng():
    return np.random.default_rng(0)
