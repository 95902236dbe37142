"""Read a folder of labelled images whole, and find every problem with it at once."""

import hashlib
import unicodedata
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from tqdm import tqdm

from pcbcore import images
from pcbcore.boxes import Array, clip
from pcbcore.datasets.formats.sheets import Problem, Problems, Sheet
from pcbcore.datasets.labels import canonical
from pcbcore.datasets.own.finding import Finder, side_of
from pcbcore.datasets.own.grouping import Look, fit, look_at
from pcbcore.datasets.own.labelling import LISTING, listed_sides, read_sheets, side_of_sheet
from pcbcore.datasets.store import Side
from pcbcore.errors import PcbError
from pcbcore.folders import is_image, is_sidecar, visible_files
from pcbcore.settings.data import GOOD_BOARDS, OwnDataset

OVERHANG_PX, OVERHANG_SHARE = 2, 0.005  # what rounding explains; such a box is clipped
OTHER_IMAGES = {".heic", ".heif", ".avif", ".gif", ".jp2", ".jxl", ".dng", ".raw", ".cr2", ".cr3", ".nef", ".arw"}


@dataclass
class Photo:
    """One image file, with what is known of it so far."""

    path: Path  # below the root
    sheet: Sheet | None = None
    side: Side | None = None
    size: tuple[int, int] = (0, 0)
    digest: str = ""
    look: Look | None = None
    labels: list[str] = field(default_factory=list)
    xyxy: Array = field(default_factory=lambda: np.empty((0, 4)))
    board: str = ""
    original: str = ""  # the first of its copies
    reference: Path | None = None


def survey(root: Path, source: OwnDataset, problems: Problems) -> tuple[str | None, list[Photo]]:
    """The format, and the images that can be read, each with its sound boxes."""
    files = [path.relative_to(root) for path in visible_files(root)]
    files = [file for file in files if not (source.references and file.is_relative_to(source.references))]
    photos = {
        file: Photo(file, side=side_of(file)) for file in files if is_image(file) or file.suffix.lower() in OTHER_IMAGES
    }
    if not photos:
        raise PcbError(f"found no image in {source.path}")
    kind: str | None = GOOD_BOARDS
    if source.format != GOOD_BOARDS:
        sidecars = [file for file in files if is_sidecar(file) or file.suffix.lower() == ".names"]
        kind, sheets = read_sheets(root, sidecars, source.format, problems)
        _attach(root, sheets, photos, problems)
        for file, side in (
            listed_sides(root, sidecars, list(photos), problems) if not source.ignore_split else {}
        ).items():
            photos[file].side = side
        _settle_unlabelled(root, kind, photos, problems)
    for photo in photos.values() if source.ignore_split else ():
        photo.side = None

    def read(photo: Photo) -> str | None:
        try:
            seen = images.load(root / photo.path, True, fit)
        except PcbError as error:
            return str(error).replace(photo.path.name, "it", 1)
        photo.size, photo.look = (seen.width, seen.height), look_at(seen.pixels, not source.names_boards)
        photo.digest = hashlib.sha256((root / photo.path).read_bytes()).hexdigest()
        return None

    with ThreadPoolExecutor(images.workers()) as pool:
        faults = list(tqdm(pool.map(read, photos.values()), "read", len(photos), unit=" images", delay=2))
    problems += [Problem(root / file, None, fault) for file, fault in zip(photos, faults, strict=True) if fault]
    sound = [photo for photo in photos.values() if photo.digest]
    for photo in sound:
        _place_marks(photo, source.labels, problems)
    return kind, _without_duplicates(root, sound, problems)


def _attach(root: Path, sheets: list[Sheet], photos: dict[Path, Photo], problems: Problems) -> None:
    finder = Finder(photos)
    for sheet in sheets:
        file = sheet.file.relative_to(root)
        with problems.noted(sheet.file):
            side = side_of_sheet(sheet, file)
            path = next(filter(None, (finder.find(name, file, side) for name in sheet.names if name)), None)
            if path is None:
                name = next((each for each in sheet.names if each and each != file.name), file.stem)
                raise ValueError(f"its image '{name}' is missing")
            if earlier := photos[path].sheet:
                raise ValueError(f"{path.as_posix()} has labels in {earlier.file.relative_to(root).as_posix()} too")
            photos[path].sheet, photos[path].side = sheet, photos[path].side or side


def _settle_unlabelled(root: Path, kind: str | None, photos: dict[Path, Photo], problems: Problems) -> None:
    if kind is None:
        problems.append(
            Problem(root, None, f"it holds no labels; if these are all good boards, set `format: {GOOD_BOARDS}`")
        )
        return
    for file in [file for file, photo in photos.items() if photo.sheet is None]:
        if kind in LISTING:
            del photos[file]
        fate = (
            "no label file lists it, so it is left out"
            if kind in LISTING
            else "it has no label file, so it counts as clean"
        )
        problems.append(Problem(root / file, None, fate, stops=False))


def _place_marks(photo: Photo, known: list[str] | None, problems: Problems) -> None:
    if not (sheet := photo.sheet):
        return
    (width, height), kept = photo.size, []
    if sheet.size not in (None, photo.size):
        cause = "its EXIF rotation was ignored" if sheet.size == (height, width) else "it was resized"
        stated = "{:g} by {:g}".format(*sheet.size or ())
        message = (
            f"it labels {photo.path.name} at {stated} pixels, and the image is {width} by {height}: perhaps {cause}"
        )
        problems.append(Problem(sheet.file, None, message))
        return
    for mark in sheet.marks:
        with problems.noted(sheet.file, mark.line, mark.item):
            label, xyxy = (
                canonical(mark.label),
                np.multiply(mark.xyxy, photo.size * 2 if sheet.fractions else 1).round(3),
            )
            inside, box = clip(xyxy, width, height), ", ".join(f"{edge:.0f}" for edge in xyxy)
            if not label or (known and label not in map(canonical, known)):
                raise ValueError(
                    f"the class '{mark.label}' is " + (f"not one of: {', '.join(known)}" if known else "empty")
                )
            if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in label):
                raise ValueError(f"the class {label!r} holds a control character")
            if np.abs(xyxy - inside).max() > max(OVERHANG_PX, OVERHANG_SHARE * max(photo.size)):
                raise ValueError(f"the box {box} reaches outside {photo.path.name}, which is {width} by {height}")
            if (inside[2:] <= inside[:2]).any():
                raise ValueError(f"the box {box} has no area")
            if (label, *inside) in kept:
                problems.append(Problem(sheet.file, mark.line, f"the box {box} is there twice, and counts once", False))
            else:
                kept.append((label, *inside))
    photo.labels, photo.xyxy = [row[0] for row in kept], np.reshape([row[1:] for row in kept], (-1, 4))


def _without_duplicates(root: Path, photos: list[Photo], problems: Problems) -> list[Photo]:
    """Copies on two sides both stay, so that the split names them as a leak."""
    kept, seen = [], defaultdict[str, list[Photo]](list)
    for photo in photos:
        twins = seen[photo.digest]
        if twins:
            first = twins[0]
            boxes = [sorted(zip(each.labels, each.xyxy.round().tolist(), strict=True)) for each in (photo, first)]
            message = f"it is a duplicate of {first.path.as_posix()}" + ", with other labels" * (boxes[0] != boxes[1])
            problems.append(Problem(root / photo.path, None, message, stops=boxes[0] != boxes[1]))
        if all(twin.side != photo.side for twin in twins):
            kept.append(photo)
            twins.append(photo)
    return kept
