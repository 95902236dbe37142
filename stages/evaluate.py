"""Score the model of DATASET VARIANT SEED on whole boards, and store it with its thresholds."""

import sys

from pcbcore import layout
from pcbcore.config import Run, load_params
from pcbcore.datasets.prepared import Prepared
from pcbcore.errors import plain_errors
from pcbcore.evaluation.run import evaluate
from pcbcore.models.file import load_model, save_model
from pcbcore.runtimes.loading import load_detector

with plain_errors():
    run, params = Run.parse(sys.argv[1:]), load_params()
    data = Prepared.load(run.dataset, params)
    detectors = [
        load_detector(layout.weights(run, fold), params.inference, params.train.device, params.train.precision)
        for fold in range(len(data.folds))
    ]
    rules = evaluate(detectors, data, params, layout.evaluation(run))
    network, card = load_model(layout.weights(run))
    save_model(network, card.model_copy(update={"rules": rules}), layout.model(run))
