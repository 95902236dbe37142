"""The label files in a folder: their format, their sheets, and any split that comes with them."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from pcbcore.datasets.formats import coco, cvat, labelme, voc, yolo
from pcbcore.datasets.formats.sheets import Problem, Problems, Sheet, Xml, content_of, parse_json
from pcbcore.datasets.own.finding import SIDES, Finder, side_named, side_of
from pcbcore.datasets.store import Side

LISTING = ("coco", "cvat")  # formats that list every image they cover, so that any other was never labelled


def read_sheets(
    root: Path, files: list[Path], wanted: str | None, problems: Problems
) -> tuple[str | None, list[Sheet]]:
    """The format, and its sheets. `files` are below `root`; sheets and problems name them so."""
    found: dict[str, list[Sheet]] = defaultdict(list)
    faults: dict[str, Problems] = defaultdict(Problems)
    for file in files:
        path, suffix = root / file, file.suffix.lower()
        if suffix == ".xml" and wanted in (None, "voc", "cvat"):
            with problems.noted(path):
                xml = Xml(path)
                if kind := {"annotation": "voc", "annotations": "cvat"}.get(xml.root.tag):
                    found[kind] += (voc if kind == "voc" else cvat).read(path, xml, faults[kind])
        elif suffix == ".json" and wanted in (None, "coco", "labelme"):
            with problems.noted(path):
                content = parse_json(path)
                keys = set(content) if isinstance(content, dict) else set()
                if kind := "labelme" if "shapes" in keys else "coco" if {"images", "annotations"} <= keys else None:
                    found[kind] += (coco if kind == "coco" else labelme).read(path, content, faults[kind])
    if wanted in (None, "yolo") and (sheets := list(_read_yolo(root, files, faults["yolo"], not found))):
        found["yolo"] = sheets
    kinds = [wanted] if wanted else list(found) or ["yolo"]
    if len(kinds) > 1:
        problems.append(Problem(root, None, f"it holds labels as {' and as '.join(kinds)}; choose one with `format`"))
    problems += faults[kinds[0]]
    return kinds[0] if found[kinds[0]] else None, found[kinds[0]]


def _read_yolo(root: Path, files: list[Path], problems: Problems, alone: bool) -> Iterator[Sheet]:
    """Each label file takes the nearest list of names, as labelImg writes one into every folder."""
    lists: dict[Path, dict[int, str]] = {}
    for file in files:
        if yolo.is_list_of_names(file) or file.suffix.lower() in (".yaml", ".yml"):
            with problems.noted(root / file):
                if names := yolo.read_names(root / file):
                    lists[file] = names
    texts = [file for file in files if file.suffix.lower() == ".txt" and file not in lists and not _is_other_text(file)]
    if texts and not lists:
        message = "no data.yaml or classes.txt names the classes of this YOLO file"
        problems += [Problem(root / texts[0], None, message)] * alone
        return
    for file in texts:
        ranks = {
            each: (file.is_relative_to(each.parent), len(set(each.parent.parts) & set(file.parent.parts)))
            for each in lists
        }
        nearest = [each for each in lists if ranks[each] == max(ranks.values())]
        if differing := [each for each in nearest if lists[each] != lists[nearest[0]]]:
            problems.append(Problem(root / differing[0], None, f"its classes differ from those of {nearest[0].name}"))
            return
        with problems.noted(root / file):
            yield from yolo.read(root / file, lists[nearest[0]], problems)


def _is_other_text(file: Path) -> bool:
    notes = ("readme", "license", "licence", "notes", "labelmap", "requirements")
    return file.name.lower().startswith(notes) or "ImageSets" in file.parts or side_named(file.stem) is not None


def listed_sides(root: Path, files: list[Path], images: list[Path], problems: Problems) -> dict[Path, Side]:
    """From lists such as `train.txt`, and from the folders or lists that a `data.yaml` names."""
    sides: dict[Path, Side] = {}
    finder, lists = Finder(images), {}

    def assign(image: Path, side: Side) -> None:
        if sides.setdefault(image, side) != side:
            raise ValueError(f"it puts {image.as_posix()} into {side}, which is in {sides[image]} too")

    for file in files:
        if file.suffix.lower() == ".txt" and (side := side_named(file.stem)) and "Segmentation" not in file.parts:
            if file.stem.lower() != "trainval" or not (root / file).with_stem("train").exists():
                lists[file] = side
        elif file.suffix.lower() in (".yaml", ".yml"):
            with problems.noted(root / file):
                index = yolo.read_index(root / file)
                for side in (each for each in SIDES if "names" in index and index.get(each)):
                    for entry in [index[side]] if isinstance(index[side], str) else index[side]:
                        place = file.parent.joinpath(*(part for part in Path(entry).parts if part != ".."))
                        if place in files:
                            lists[place] = side
                        for image in (each for each in images if each.parts[: len(place.parts)] == place.parts):
                            assign(image, side)
    for file, side in lists.items():
        with problems.noted(root / file):
            for line, text in enumerate(content_of(root / file).decode("utf-8-sig").splitlines(), 1):
                with problems.noted(root / file, line):
                    if listed := text.strip() and finder.find(text.strip(), file):
                        assign(listed, side)
    return sides


def side_of_sheet(sheet: Sheet, file: Path) -> Side | None:
    """A file for many images may have its side in its own name."""
    return side_named(sheet.side or "") or (sheet.names[0] != file.name and side_named(file.stem)) or side_of(file)
