"""Split DATASET by the study's protocol."""

import sys

from pcbcore import layout
from pcbcore.augment.samples import read_samples
from pcbcore.config import load_params
from pcbcore.datasets.splits import make_split
from pcbcore.datasets.store import Dataset
from pcbcore.errors import plain_errors

with plain_errors():
    name, params = sys.argv[1], load_params()
    samples = read_samples(layout.samples(name))
    split = make_split(
        Dataset(layout.dataset(name)), samples, params.study.protocol, params.split, params.crop_recipe(name)
    )
    split.save(layout.split(name))
    for part in split.parts():
        print(", ".join(f"{len(names)} {side}" for side, names in part.sides.items()))
