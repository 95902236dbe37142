"""Measure the size and speed of the model of DATASET VARIANT SEED."""

import sys

from pcbcore import layout
from pcbcore.config import Run, load_params
from pcbcore.datasets.prepared import Prepared
from pcbcore.errors import plain_errors
from pcbcore.evaluation.timing import measure
from pcbcore.files import write_json

with plain_errors():
    run, params = Run.parse(sys.argv[1:]), load_params()
    timing = measure(layout.weights(run), Prepared.load(run.dataset, params), params)
    write_json(layout.timing(run), timing)
