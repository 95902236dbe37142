"""The files in a user's folder, without the clutter that systems leave there."""

import os
from collections.abc import Iterator
from pathlib import Path

CLUTTER = {"thumbs.db", "desktop.ini", "__macosx", "@eadir"}
SIDECARS = {".txt", ".xml", ".json", ".jsonl", ".csv", ".yaml", ".yml", ".md", ".html", ".log", ".xmp", ".xlsx"}
IMAGES = {".jpg", ".jpeg", ".png", ".tif", ".tiff", ".bmp", ".webp", ".pgm", ".ppm"}


def visible_files(folder: Path, _above: frozenset[Path] = frozenset()) -> Iterator[Path]:
    """At any depth, in order of name. A link is followed unless it leads back up."""
    if not folder.is_dir() or (real := folder.resolve()) in _above:
        return
    with os.scandir(folder) as entries:
        listed = sorted((entry.name, entry.is_dir()) for entry in entries)
    for name, is_folder in listed:
        if not name.startswith(".") and name.lower() not in CLUTTER:
            yield from visible_files(folder / name, _above | {real}) if is_folder else [folder / name]


def is_sidecar(path: Path) -> bool:
    return path.suffix.lower() in SIDECARS


def is_image(path: Path) -> bool:
    return path.suffix.lower() in IMAGES
