"""Train DATASET VARIANT SEED, or resume it."""

import sys

from pcbcore import hardware, layout
from pcbcore.config import Run, load_params
from pcbcore.datasets.prepared import Prepared
from pcbcore.errors import plain_errors
from pcbcore.training.folds import train_and_store
from pcbcore.training.ranks import joined, restart_under_torchrun

with plain_errors():
    run, params = Run.parse(sys.argv[1:]), load_params()
    restart_under_torchrun(params.train.torchrun, "stages.train")
    with joined(hardware.choose(params.train.device).device):
        train_and_store(params, run, Prepared.load(run.dataset, params), layout.workspace() / layout.CHECKPOINTS)
