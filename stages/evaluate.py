"""Score the model of DATASET VARIANT SEED on whole boards."""

import sys

from pcbcore import hardware, layout
from pcbcore.config import Run, load_params
from pcbcore.datasets.prepared import Prepared
from pcbcore.errors import plain_errors
from pcbcore.evaluation.run import evaluate
from pcbcore.inference.torch_runtime import load_detector

with plain_errors():
    run, params = Run.parse(sys.argv[1:]), load_params()
    compute = hardware.choose(params.train.device, params.train.precision)
    detector = load_detector(layout.model(run), params.inference, compute)
    evaluate(
        detector, Prepared.load(run.dataset, params), params.evaluate, params.study.viewpoints, layout.evaluation(run)
    )
