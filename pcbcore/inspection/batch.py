"""Inspecting many boards: on every core, in order, with each result stored as it comes."""

import hashlib
import os
import threading
from collections import Counter, deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import nullcontext, suppress
from pathlib import Path
from typing import Any

from tqdm import tqdm

from pcbcore import images
from pcbcore.errors import PcbError
from pcbcore.folders import is_sidecar, visible_files
from pcbcore.inspection.inspector import Inspector, Reference
from pcbcore.inspection.pictures import field_px, pictures_of, thumbnail
from pcbcore.inspection.results import Result
from pcbcore.inspection.store import Store


def find_images(paths: Sequence[Path], reference: Path | None) -> dict[str, Path]:
    """By name, which is the path below the folder that holds them all.

    Only clutter, text and the reference are left out of a folder: any other file is a board, if only as an error.
    """
    found: dict[Path, None] = {}
    paths = [Path(os.path.abspath(path)) for path in paths]  # noqa: PTH100 (a link keeps its own name)
    for path in paths:
        inside = (file for file in visible_files(path) if not is_sidecar(file) and not _same(file, reference))
        found |= dict.fromkeys(inside if path.is_dir() else [path])
    if not found:
        raise PcbError(f"found no image in {', '.join(map(str, paths))}")
    root = os.path.commonpath([path if path.is_dir() else path.parent for path in paths])
    return {path.relative_to(root).as_posix(): path for path in found}


def _same(path: Path, other: Path | None) -> bool:
    return other is not None and path.exists() and path.samefile(other)


def inspect_files(
    inspector: Inspector, paths: Sequence[Path], reference: Path | None, pixels_per_mm: float | None, store: Store
) -> Counter[str]:
    """Returns how many boards got each verdict. If it is interrupted, the files hold the boards finished so far."""
    inspector.check_call(reference is not None, pixels_per_mm)
    files = find_images(paths, reference)
    good = inspector.prepare(reference, pixels_per_mm) if reference else None
    conditions: dict[str, Any] = {
        "model": inspector.card.model_copy(update={"rules": inspector.rules}).model_dump(mode="json"),
        "pixels_per_mm": pixels_per_mm,
        "reference": None,
    }
    if reference and good:
        with reference.open("rb") as file:
            digest = hashlib.file_digest(file, "sha256").hexdigest()
        size = {"width": good.seen.width, "height": good.seen.height}
        conditions["reference"] = {"image": reference.name, "sha256": digest} | size
    with store.opened(conditions, list(files), thumbnail(good.seen.pixels) if good else None) as finished:
        waiting = {name: path for name, path in files.items() if name not in finished}
        results = _in_order(inspector, waiting, good, pixels_per_mm)
        for name, result, pictures in tqdm(results, "inspect", len(files), initial=len(finished), unit=" boards"):
            store.add(name, result, [round(field_px(each, result.scale or 1), 1) for each in result.defects], pictures)
    return store.verdicts


def _in_order(
    inspector: Inspector, files: dict[str, Path], reference: Reference | None, pixels_per_mm: float | None
) -> Iterator[tuple[str, Result, list[str]]]:
    """Only a few boards are under way at a time, so memory does not grow with their number; and only one panel."""
    panel = threading.Lock()

    def work(name: str) -> tuple[str, Result, list[str]]:
        large = False
        with suppress(PcbError):
            large = images.pixel_count(files[name]) > images.LARGE_PIXELS
        with panel if large else nullcontext():
            try:
                result, sight = inspector.examine(files[name], reference, pixels_per_mm, colour=True)
                return name, result, pictures_of(result, sight, reference)
            except Exception as error:  # one board stops no other, whatever it does to a library
                return name, Result("error", reason=f"{type(error).__name__}: {error}"), []

    workers = images.workers()
    pending: deque[Future[tuple[str, Result, list[str]]]] = deque()
    pool = ThreadPoolExecutor(workers)
    try:
        for name in files:
            pending.append(pool.submit(work, name))
            while len(pending) > 2 * workers or (pending and pending[0].done()):
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)
