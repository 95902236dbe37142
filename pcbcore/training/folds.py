"""A run is one model, or under the `folds` protocol one for each fold."""

from pathlib import Path

from pcbcore import layout
from pcbcore.config import Params, Run
from pcbcore.datasets.prepared import Prepared
from pcbcore.files import staged, write_json
from pcbcore.models.file import save_model
from pcbcore.training import ranks
from pcbcore.training.run import train


def train_and_store(params: Params, run: Run, data: Prepared, checkpoint_folder: Path) -> None:
    """The history is the first fold's, with the seconds of all."""
    first, *others = folds = [train(params, run, fold, checkpoint_folder) for fold in data.folds]
    if not ranks.current().first:
        return
    save_model(first.network, first.card, layout.weights(run))
    with staged(layout.further_folds(run)) as folder:
        folder.mkdir()
        for number, trained in enumerate(others, 1):
            save_model(trained.network, trained.card, folder / layout.weights(run, number).name)
    seconds = round(sum(trained.history["seconds"] for trained in folds), 1)
    write_json(layout.history(run), first.history | {"seconds": seconds})
    for trained in folds:
        trained.checkpoint.unlink(missing_ok=True)
