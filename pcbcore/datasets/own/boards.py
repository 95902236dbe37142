"""The board that each image shows, the photo that it is a copy of, and its reference."""

import re
import unicodedata
from pathlib import Path

import numpy as np

from pcbcore import images
from pcbcore.datasets.formats.sheets import Problem, Problems
from pcbcore.datasets.own.finding import Finder, side_named
from pcbcore.datasets.own.grouping import Groups, fit, framed_alike, join_aligned
from pcbcore.datasets.own.survey import Photo
from pcbcore.errors import PcbError
from pcbcore.folders import is_image, visible_files
from pcbcore.settings.data import OwnDataset
from pcbcore.spreadsheets import read_table

ROBOFLOW_COPY = re.compile(r"(.+)\.rf\.[0-9a-zA-Z]{16,}")
SAME_BOX_SHARE = 0.01  # of the image's side


def name_boards(root: Path, source: OwnDataset, photos: list[Photo], problems: Problems) -> None:
    """Copies of one photo are one board, whatever else is said of them."""
    looks = [photo.look for photo in photos if photo.look]
    copies, boards = Groups(len(photos)), Groups(len(photos))
    copies.join_equal(photo.digest for photo in photos)
    copies.join_equal(copy[1] if (copy := ROBOFLOW_COPY.fullmatch(each.path.stem)) else each.path for each in photos)
    shapes = [_box_pattern(photo) for photo in photos]
    counts = np.array([len(shape) for shape in shapes])
    for index, others in framed_alike(looks):
        for other in others[(counts[others] == counts[index]) & (counts[index] > 0)]:
            if copies[index] != copies[other] and np.abs(shapes[index] - shapes[other]).max() < SAME_BOX_SHARE:
                message = f"it is a near-duplicate of {photos[other].path.as_posix()}, and stays with it"
                problems.append(Problem(root / photos[index].path, None, message, stops=False))
                copies.join(index, other)
        for other in {boards[other] for other in others[:8]} if not source.names_boards else ():
            boards.join(index, other)

    boards.join_equal(copies[index] for index in range(len(photos)))
    if source.names_boards:
        _read_names(root, source, photos, problems)
        boards.join_equal(photo.board or photo.path for photo in photos)
    else:
        join_aligned(looks, boards, lambda index: images.load(root / photos[index].path, True, fit).pixels)
    if source.references:
        _find_references(root / source.references, root, photos, problems)
    names = [
        photos[boards[index]].board or f"like {photos[boards[index]].path.as_posix()}" for index in range(len(photos))
    ]
    for index, photo in enumerate(photos):
        photo.board, photo.original = names[index], photos[copies[index]].path.as_posix()


def _box_pattern(photo: Photo) -> np.ndarray:
    """How far its boxes lie from the middle, which no flip or quarter turn changes."""
    middles = (photo.xyxy[:, :2] + photo.xyxy[:, 2:]) / 2 / photo.size
    return np.sort(np.sort(np.abs(middles - 0.5), 1), 0)


def _plain(board: str) -> str:
    """Names that look alike are one board: to tell them apart would leak."""
    return " ".join(unicodedata.normalize("NFKC", board).casefold().split())


def _read_names(root: Path, source: OwnDataset, photos: list[Photo], problems: Problems) -> None:
    if source.board_csv:
        _read_csv(root / source.board_csv, photos, problems)
    for photo in photos:
        folders = photo.path.parent.parts
        if source.board_pattern and (found := re.search(source.board_pattern, photo.path.name)):
            photo.board = _plain(found[1 if found.lastindex else 0] or "")
        elif source.board_folder and len(folders) >= source.board_folder:
            photo.board = _plain(folders[-source.board_folder])
        if not photo.board:
            rule = "board_csv" if source.board_csv else "board_pattern" if source.board_pattern else "board_folder"
            problems.append(Problem(root / photo.path, None, f"{rule} gives it no board"))


def _read_csv(path: Path, photos: list[Photo], problems: Problems) -> None:
    by_path = {photo.path: photo for photo in photos}
    finder = Finder(by_path)
    for line, row in read_table(path, ["image", "board"], ["split"]).to_dict("index").items():
        with problems.noted(path, line):
            if not (file := finder.find(row["image"])):
                problems.append(Problem(path, line, f"the data has no image '{row['image']}'", stops=False))
                continue
            photo = by_path[file]
            if photo.board not in ("", _plain(row["board"])):
                raise ValueError(f"'{row['image']}' is given as board '{photo.board}' too")
            if row.get("split") and not side_named(row["split"]):
                raise ValueError(f"the split '{row['split']}' is not one of: train, val, test")
            photo.board, photo.side = _plain(row["board"]), side_named(row.get("split", "")) or photo.side


def _find_references(place: Path, root: Path, photos: list[Photo], problems: Problems) -> None:
    """One file for all; or in a folder, the file named as the image, or else as its board."""
    if not place.exists():
        raise PcbError(f"references: {place} does not exist")
    finder = Finder(path.relative_to(place) for path in visible_files(place) if is_image(path))
    for photo in photos:
        with problems.noted(root / photo.path):
            if place.is_file():
                photo.reference = place
            elif found := finder.find(photo.path.as_posix()) or (photo.board and finder.find(f"{photo.board}.png")):
                photo.reference = place / found
            else:
                message = f"{place.name} has no reference named as this image or its board"
                problems.append(Problem(root / photo.path, None, message, stops=False))
