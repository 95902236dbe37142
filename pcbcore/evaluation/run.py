"""Score one model on whole boards, and store its predictions and figures."""

from collections.abc import Iterable
from pathlib import Path
from statistics import fmean
from typing import Any

import pandas as pd
from tqdm import tqdm

from pcbcore.alignment.align import NotAligned
from pcbcore.augment.render import picture
from pcbcore.augment.samples import Sample
from pcbcore.boxes import Array, Boxes
from pcbcore.config import Evaluate
from pcbcore.datasets.prepared import Prepared
from pcbcore.evaluation import sets
from pcbcore.evaluation.figures import clean_figures, judge, score
from pcbcore.evaluation.predictions import Calls, rounded, write_predictions
from pcbcore.files import staged, write_json
from pcbcore.inference.detector import Detector

Inputs = Iterable[tuple[Sample, Array, Array | None]]


class Findings:
    """A detector's calls on a set of images. An image that could not be aligned has none."""

    def __init__(self, detector: Detector, inputs: Inputs) -> None:
        self.calls: Calls = {}
        self.not_aligned: set[str] = set()
        self._lost: dict[str, float] = {}
        for sample, image, reference in inputs:
            try:
                boxes, alignment = detector.examine(image, reference)
            except NotAligned:
                boxes, alignment = Boxes.of(), None
                self.not_aligned.add(sample.name)
                self._lost[sample.name] = 1
            self.calls[sample.name] = rounded(boxes)
            if alignment:
                self._lost[sample.name] = alignment.unseen_share

    def alignment_figures(self, samples: list[Sample]) -> dict[str, Any]:
        if not self._lost:
            return {}
        names = [sample.name for sample in samples]
        return {
            "not_aligned": len(self.not_aligned & set(names)),
            "unseen_share": fmean(map(self._lost.__getitem__, names)),
        }

    def top_scores(self, samples: list[Sample]) -> list[float]:
        """A board that could not be aligned does not pass, so it counts as a certain call."""
        return [
            1 if sample.name in self.not_aligned else float(self.calls[sample.name].scores.max(initial=0))
            for sample in samples
            if sample.name in self.calls
        ]


def evaluate(detector: Detector, data: Prepared, settings: Evaluate, viewpoints: bool, target: Path) -> None:
    """Writes `<set>.csv.gz` for each set that was predicted, `figures.json` and `draws.csv`."""

    def examine(name: str, inputs: Inputs, count: int | None = None) -> Findings:
        return Findings(detector, tqdm(inputs, f"{target.name} on {name}", count, unit=" images", mininterval=2))

    def predict(name: str, samples: list[Sample], unshifted: list[Sample]) -> Findings:
        inputs = (
            (sample, picture(data.dataset, sample), data.reference(plain) if detector.takes_reference else None)
            for sample, plain in zip(samples, unshifted, strict=True)
        )
        found = examine(name, inputs, len(samples))
        write_predictions(found.calls, data.dataset.labels, folder / f"{name}.csv.gz")
        return found

    with staged(target) as folder:
        folder.mkdir()
        val, test = data.side("val"), data.side("test")
        validation = judge(data, val, predict("val", val, val).calls, settings.match_iou)
        threshold = validation.best_threshold(settings.match_iou)

        found, scored = predict(sets.TEST, test, test), {}
        clean = examine("clean", sets.clean_inputs(data, test, detector.takes_reference))
        for name, samples in sets.unshifted_sets(data).items():
            scored[name] = score(data, samples, found.calls, threshold, settings)
            scored[name].figures.update(clean_figures(clean.top_scores(samples), threshold, settings))
            scored[name].figures.update(found.alignment_figures(samples))

        for name, samples in (sets.viewpoint_sets(test, settings) if viewpoints else {}).items():
            found = predict(name, samples, test)
            scored[name] = score(data, samples, found.calls, threshold, settings)
            scored[name].figures.update(found.alignment_figures(samples))

        figures = {name: result.figures for name, result in scored.items()}
        write_json(folder / "figures.json", {"val_map50": validation.mean_ap([0.5]).item(), "sets": figures})
        pd.DataFrame({name: result.draws for name, result in scored.items()}).to_csv(
            folder / "draws.csv", index=False, float_format="%.6f"
        )
