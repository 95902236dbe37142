"""Where the pipeline keeps things, relative to the project. dvc.yaml names the same paths."""

import os
from pathlib import Path

from pcbcore.config import Run

REPORT = Path("reports/latest")
METRICS = Path("reports/metrics.json")
PUBLISHED = Path("reports/published")
SETTINGS = Path("data/settings")
CHECKPOINTS = Path(".checkpoints")


def workspace() -> Path:
    """The user's own checkout, also when a queued experiment runs in a temporary copy of it."""
    return Path(os.environ.get("DVC_ROOT", "."))


def mirror() -> Path | None:
    folder = os.environ.get("PCBCORE_MIRROR")
    return workspace() / folder if folder else None


def watched(kind: str, name: str) -> Path:
    return Path(f"data/watched/{kind}-{name}.json")


def dataset(name: str) -> Path:
    return Path(f"data/sets/{name}.zip")


def samples(name: str) -> Path:
    return Path(f"data/samples/{name}.csv")


def contact_sheet(name: str) -> Path:
    return Path(f"data/samples/{name}.jpg")


def split(name: str) -> Path:
    return Path(f"data/splits/{name}.json")


def weights(run: Run, fold: int = 0) -> Path:
    """A model as training leaves it, without thresholds."""
    return further_folds(run) / f"{fold}.safetensors" if fold else Path(f"runs/weights/{run}.safetensors")


def model(run: Run) -> Path:
    return Path(f"runs/models/{run}.safetensors")


def further_folds(run: Run) -> Path:
    """Empty under every protocol but `folds`."""
    return Path(f"runs/folds/{run}")


def history(run: Run) -> Path:
    return Path(f"runs/histories/{run}.json")


def evaluation(run: Run) -> Path:
    return Path(f"runs/evaluations/{run}")


def timing(run: Run) -> Path:
    """One for all seeds of a variant."""
    return Path(f"runs/timings/{run.dataset}-{run.variant}.json")
