"""YOLO: a text file an image, and the names of the classes in `data.yaml`, `classes.txt` or `obj.names`."""

from pathlib import Path
from typing import Any

from ruamel.yaml import YAML, YAMLError

from pcbcore.datasets.formats.sheets import Mark, Problems, Sheet, content_of, hull, numbers

ROUNDING = 1.05  # a fraction that is larger cannot be one


def is_list_of_names(path: Path) -> bool:
    return path.name.lower() in ("classes.txt", "labels.txt") or path.suffix.lower() == ".names"


def read_index(path: Path) -> dict[str, Any]:
    """A `data.yaml` with every value as text, so that a class named `1e5` or `no` stays that."""
    try:
        index = YAML(typ="base", pure=True).load(content_of(path).decode("utf-8-sig"))
    except YAMLError as error:
        raise ValueError(f"it is not well-formed YAML: {' '.join(str(error).split())}") from error
    return index if isinstance(index, dict) else {}


def read_names(path: Path) -> dict[int, str]:
    """By number. Empty for a YAML file that names no classes."""
    if is_list_of_names(path):
        names: Any = [line for line in map(str.strip, content_of(path).decode("utf-8-sig").splitlines()) if line]
    else:
        names = read_index(path).get("names", [])
    if not isinstance(names, list | dict):
        raise ValueError("names must be a list, or a mapping from numbers")
    return {int(key): str(name) for key, name in (names.items() if isinstance(names, dict) else enumerate(names))}


def read(path: Path, names: dict[int, str], problems: Problems) -> list[Sheet]:
    sheet = Sheet(path, [path.name], fractions=True)
    for line, text in enumerate(content_of(path).decode("utf-8-sig").splitlines(), 1):
        if not text.strip():
            continue
        with problems.noted(path, line):
            if len(text.split()) < 5 or len(text.split()) % 2 == 0:
                raise ValueError(f"a row is 'class x y width height' or a class and a polygon, not {text[:60]!r}")
            number, *values = numbers(text.split())
            if number not in names:
                raise ValueError(f"class {number:g} is unknown: the list has {len(names)}, numbered from 0")
            if max(values) > ROUNDING:
                raise ValueError(f"coordinates must be fractions of the image, and {max(values):g} looks like pixels")
            if len(values) == 4:
                x, y, width, height = values
                values = [x - width / 2, y - height / 2, x + width / 2, y + height / 2]
            sheet.marks.append(Mark(names[int(number)], hull(values), line))
    return [sheet]
