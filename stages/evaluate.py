"""Score the model of DATASET VARIANT SEED on whole boards."""

import sys

from pcbcore import layout
from pcbcore.config import Run, load_params
from pcbcore.datasets.prepared import Prepared
from pcbcore.errors import plain_errors
from pcbcore.evaluation.run import evaluate
from pcbcore.hardware import choose_device
from pcbcore.inference.torch_runtime import load_detector

with plain_errors():
    run, params = Run.parse(sys.argv[1:]), load_params()
    detector = load_detector(layout.model(run), params.inference, choose_device(params.train.device))
    evaluate(detector, Prepared.load(run.dataset), params.evaluate, params.study.viewpoints, layout.evaluation(run))
