"""Checkpoints, named by all that decides a run's result, so that a stale one is never picked up."""

import hashlib
import io
import pickle
import sys
import zipfile
from pathlib import Path
from typing import Any

import torch

from pcbcore.files import staged

# What the weights depend on.
CODE = (
    "alignment",
    "augment",
    "inference",
    "models",
    "painting",
    "runtimes",
    "training",
    "boxes.py",
    "copper.py",
    "geometry.py",
    "images.py",
)


def fingerprint(*settings: object) -> str:
    digest = hashlib.sha256(repr((settings, str(torch.__version__))).encode())
    for part in CODE:
        path = Path(__file__).parents[1] / part
        for file in sorted(path.rglob("*.py")) if path.is_dir() else [path]:
            digest.update(file.read_bytes())
    return digest.hexdigest()[:20]


def save(state: dict[str, Any], path: Path) -> None:
    torch.save(state, content := io.BytesIO())  # on a full disk, torch's own writer gives no plain error
    with staged(path) as draft:
        draft.write_bytes(content.getbuffer())


def load(path: Path) -> dict[str, Any] | None:
    """None if there is none to trust: starting over gives the same weights, only later."""
    try:
        content = io.BytesIO(path.read_bytes())  # at once: the same run in another experiment may replace the file
        with zipfile.ZipFile(content) as archive:
            if archive.testzip() is None:  # torch does not check the sums that it writes
                content.seek(0)
                return torch.load(content, map_location="cpu", weights_only=True)
    except FileNotFoundError:
        return None
    except (zipfile.BadZipFile, RuntimeError, ValueError, EOFError, pickle.UnpicklingError):
        pass
    print(f"{path} is damaged; training starts over", file=sys.stderr)
    return None
