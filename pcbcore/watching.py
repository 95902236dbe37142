"""Files that tell DVC what it cannot look up itself.

dvc.yaml can name no key that is optional or in one of two sections, nor the path that such a key holds. So those
settings, with the digests of a team's own files, are written where the stages can depend on them.
"""

import hashlib
from pathlib import Path

from pcbcore import layout
from pcbcore.config import Params
from pcbcore.errors import PcbError
from pcbcore.files import read_json, staged, write_json
from pcbcore.folders import visible_files
from pcbcore.settings.data import OwnDataset


def digest_of(path: Path) -> str:
    """Of a file, or of the names and contents in a folder."""
    if not path.exists():
        raise PcbError(f"{path} does not exist")
    digest = hashlib.sha256()
    for each in visible_files(path) if path.is_dir() else [path]:
        with each.open("rb") as file:
            digest.update(bytes(each.relative_to(path)) + hashlib.file_digest(file, "sha256").digest())
    return digest.hexdigest()


def write_settings(params: Params) -> None:
    def watched(kind: str, name: str | None) -> str | None:
        path = layout.watched(kind, name or "")
        return read_json(path) if path.exists() else None

    with staged(layout.SETTINGS) as folder:
        for name in params.study.datasets:
            settings = params.dataset(name)
            values = settings.model_dump(mode="json")
            source = (
                values | {"sha256": watched("datasets", name)} if isinstance(settings, OwnDataset) else values["source"]
            )
            write_json(folder / "sources" / f"{name}.json", source)
            write_json(folder / "datasets" / f"{name}.json", values)
        for name in params.study.variants:
            start, torchrun = watched("models", params.variants[name].start_from), params.train.torchrun
            write_json(
                folder / "training" / f"{name}.json", {"start": start, "torchrun": torchrun and torchrun.model_dump()}
            )
