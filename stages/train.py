"""Train DATASET VARIANT SEED, or resume it."""

import sys

from pcbcore import layout
from pcbcore.config import Run, load_params
from pcbcore.datasets.prepared import Prepared
from pcbcore.errors import plain_errors
from pcbcore.files import write_json
from pcbcore.models.file import save_model
from pcbcore.training.run import train

with plain_errors():
    run, params = Run.parse(sys.argv[1:]), load_params()
    trained = train(params, run, Prepared.load(run.dataset, params), layout.workspace() / layout.CHECKPOINTS)
    save_model(trained.network, trained.card, layout.model(run))
    write_json(layout.history(run), trained.history)
    trained.checkpoint.unlink(missing_ok=True)
