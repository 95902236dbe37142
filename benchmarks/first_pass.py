"""What the first pass costs a reference model: its scores with and without it, on the model's own split.

Run it after `dvc repro` has prepared the model's data set. docs/results.md has the commands.
"""

import argparse
from dataclasses import replace
from pathlib import Path

from pcbcore.config import load_params
from pcbcore.datasets.prepared import Prepared
from pcbcore.evaluation.figures import judge
from pcbcore.evaluation.findings import calls_on
from pcbcore.evaluation.scores import COCO_IOUS
from pcbcore.evaluation.verdicts import sort_calls
from pcbcore.runtimes.loading import load_detector


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", type=Path, help="one with thresholds: from runs/models/, or its export")
    parser.add_argument("--side", choices=["val", "test"], default="test")
    options = parser.parse_args()

    params = load_params()
    detector = load_detector(options.model, params.inference, "cpu")
    origin, review = detector.card.origin, detector.card.rules.review_score
    data = Prepared.load(str(origin["dataset"]), params).folds[int(origin.get("fold", 0))]
    samples = data.side(options.side)
    print(f"{origin['variant']} in {detector.runtime.precision}, {len(samples)} images, calls from {review:.2f}")
    for first_pass in (None, params.inference.first_pass):
        settings = params.inference.model_copy(update={"first_pass": first_pass})
        calls = calls_on(replace(detector, settings=settings), data, samples)
        matches = judge(data, samples, calls, params.evaluate.match_iou)
        boards = [sort_calls(data.truth(sample), calls[sample.name]) for sample in samples]
        print(
            f"first pass {first_pass}: mAP50 {matches.mean_ap([0.5]).item():.4f}, "
            f"mAP50-95 {matches.mean_ap(COCO_IOUS).item():.4f}, "
            f"{sum((board.defects < review).sum() for board in boards)} "
            f"of {sum(len(board.defects) for board in boards)} defects missed, "
            f"{sum((board.false >= review).sum() for board in boards)} false calls"
        )


if __name__ == "__main__":
    main()
