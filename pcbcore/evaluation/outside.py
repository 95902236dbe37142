"""Score another tool's predictions on one of our splits."""

from pathlib import Path
from typing import Any

from pcbcore.datasets.prepared import Prepared
from pcbcore.errors import PcbError
from pcbcore.evaluation import sets
from pcbcore.evaluation.figures import judge, score
from pcbcore.evaluation.predictions import by_known_name, read_coco_results, read_predictions
from pcbcore.settings.scoring import Evaluate


def score_file(path: Path, annotations: Path | None, data: Prepared, settings: Evaluate) -> dict[str, dict[str, Any]]:
    """Figures by test set. The threshold comes from the file's calls on validation images, if it has any."""
    labels = data.dataset.labels
    if (path.suffix.lower() == ".json") != (annotations is not None):
        raise PcbError(
            "COCO results (.json), and only they, need --annotations: "
            "the COCO file whose image and category numbers they use"
        )
    calls = read_coco_results(path, annotations, labels) if annotations else read_predictions(path, labels)
    calls = by_known_name(calls, [name for names in data.split.sides.values() for name in names], path)
    if not calls.keys() & data.split.sides["test"]:
        raise PcbError(f"{path} has no prediction on a test image of {data.dataset.name}'s {data.split.protocol} split")
    threshold = None
    if calls.keys() & data.split.sides["val"]:
        threshold = judge(data, data.side("val"), calls, settings.match_iou).best_threshold(settings.match_iou)
    return {
        name: score(data, samples, calls, threshold, settings).figures
        for name, samples in sets.unshifted_sets(data).items()
    }
