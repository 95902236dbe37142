"""Score one model on whole boards, and store its predictions and figures."""

from pathlib import Path

import pandas as pd
from tqdm import tqdm

from pcbcore.augment.samples import Sample
from pcbcore.config import Evaluate
from pcbcore.datasets.prepared import Prepared
from pcbcore.evaluation import sets
from pcbcore.evaluation.figures import clean_figures, judge, score
from pcbcore.evaluation.predictions import Calls, rounded, write_predictions
from pcbcore.files import staged, write_json
from pcbcore.inference.detector import Detector


def evaluate(detector: Detector, data: Prepared, settings: Evaluate, viewpoints: bool, target: Path) -> None:
    """Writes `<set>.csv.gz` for each set that was predicted, `figures.json` and `draws.csv`."""

    def predict(name: str, samples: list[Sample]) -> Calls:
        progress = tqdm(samples, f"{target.name} on {name}", unit=" images", mininterval=2)
        calls = {
            sample.name: rounded(detector.detect(*data.inputs(sample, detector.takes_reference))) for sample in progress
        }
        write_predictions(calls, data.dataset.labels, folder / f"{name}.csv.gz")
        return calls

    with staged(target) as folder:
        folder.mkdir()
        val, test = data.side("val"), data.side("test")
        validation = judge(data, val, predict("val", val), settings.match_iou)
        threshold = validation.best_threshold(settings.match_iou)

        calls = predict(sets.TEST, test)
        parts = sets.unshifted_sets(data)
        scored = {name: score(data, samples, calls, threshold, settings) for name, samples in parts.items()}

        clean = tqdm(
            sets.clean_inputs(data, test, detector.takes_reference),
            f"{target.name} on clean",
            unit=" images",
            mininterval=2,
        )
        top = {sample.name: float(rounded(detector.detect(*inputs)).scores.max(initial=0)) for sample, *inputs in clean}
        for name, samples in parts.items():
            scored[name].figures.update(
                clean_figures([top[sample.name] for sample in samples if sample.name in top], threshold, settings)
            )

        for name, samples in (sets.viewpoint_sets(test, settings) if viewpoints else {}).items():
            scored[name] = score(data, samples, predict(name, samples), threshold, settings)

        figures = {name: result.figures for name, result in scored.items()}
        write_json(folder / "figures.json", {"val_map50": validation.mean_ap([0.5]).item(), "sets": figures})
        pd.DataFrame({name: result.draws for name, result in scored.items()}).to_csv(
            folder / "draws.csv", index=False, float_format="%.6f"
        )
