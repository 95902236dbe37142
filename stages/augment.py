"""List every recipe's samples of DATASET, and draw a contact sheet."""

import sys

import numpy as np

from pcbcore import layout
from pcbcore.augment.recipes import expand
from pcbcore.augment.samples import write_samples
from pcbcore.config import load_params
from pcbcore.datasets.store import Dataset
from pcbcore.errors import plain_errors
from pcbcore.files import staged
from pcbcore.reporting.contact_sheet import contact_sheet

with plain_errors():
    name, params = sys.argv[1], load_params()
    dataset = Dataset(layout.dataset(name))
    samples = list(expand(dataset, params.dataset(name), params.augment))
    write_samples(samples, layout.samples(name))
    with staged(layout.contact_sheet(name)) as draft:
        draft.write_bytes(contact_sheet(dataset, samples, np.random.default_rng(params.augment.seed)))
