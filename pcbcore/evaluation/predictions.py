"""Predictions on disk: our CSV, and other tools' COCO results."""

import gzip
from collections import defaultdict
from collections.abc import Iterable, Mapping
from pathlib import Path

import numpy as np
import pandas as pd
from pydantic import BaseModel, TypeAdapter, ValidationError

from pcbcore.boxes import Boxes
from pcbcore.datasets.labels import canonical
from pcbcore.errors import PcbError

CORNERS = ["x1", "y1", "x2", "y2"]
COLUMNS = ["image", "label", "score", *CORNERS]
Calls = dict[str, Boxes]  # by image name


def rounded(boxes: Boxes) -> Boxes:
    """As stored. Scores are taken from rounded boxes, so that a stored file gives the same figures again."""
    return Boxes(boxes.xyxy.round(1), boxes.labels, boxes.scores.round(5))


def write_predictions(calls: Mapping[str, Boxes], labels: tuple[str, ...], path: Path) -> None:
    rows = [
        (name, labels[label], score, *xyxy)
        for name, boxes in calls.items()
        for label, score, xyxy in zip(boxes.labels, boxes.scores, boxes.xyxy, strict=True)
    ]
    text = pd.DataFrame(rows, columns=COLUMNS).to_csv(index=False, lineterminator="\n")
    path.write_bytes(gzip.compress(text.encode(), mtime=0))


def read_predictions(path: Path, labels: tuple[str, ...]) -> Calls:
    """Split by commas, semicolons or tabs, whichever the header has. Further columns are ignored."""
    options = {
        "dtype": str,
        "keep_default_na": False,
        "encoding": "utf-8-sig",
        "skip_blank_lines": False,
        "skipinitialspace": True,
    }
    try:
        header = pd.read_csv(path, sep="\0", nrows=0, **options).columns[0]
        separator = max(",;\t", key=header.count)
        table = pd.read_csv(path, sep=separator, header=None, **options)
    except (OSError, EOFError, ValueError, IndexError) as error:
        raise PcbError(f"cannot read {path} as UTF-8 CSV with a header on line 1: {error}") from error
    table = table.apply(lambda column: column.str.strip())
    names = table.iloc[0].str.lower().tolist()
    if any(names.count(column) != 1 for column in COLUMNS):
        raise PcbError(
            f"{path}, line 1: the header needs each of {', '.join(COLUMNS)} once, and has: {', '.join(names)}"
        )
    table = table.set_axis(names, axis=1)[COLUMNS].iloc[1:]
    table = table[(table != "").any(axis=1)].rename(index=lambda index: f"line {index + 1}")
    if separator != ",":  # spreadsheets that split by semicolons write decimal commas
        table[COLUMNS[2:]] = table[COLUMNS[2:]].apply(lambda column: column.str.replace(",", "."))
    return _calls(table, labels, path)


class _Result(BaseModel):
    image_id: int | str
    category_id: int
    bbox: tuple[float, float, float, float]
    score: float


class _Image(BaseModel):
    id: int | str
    file_name: str


class _Category(BaseModel):
    id: int
    name: str


class _Annotations(BaseModel):
    images: list[_Image]
    categories: list[_Category]


def read_coco_results(path: Path, annotations: Path, labels: tuple[str, ...]) -> Calls:
    """`annotations` is the COCO file whose image and category numbers the results use."""
    reading = path
    try:
        results = TypeAdapter(list[_Result]).validate_json(path.read_text("utf-8-sig"))
        reading = annotations
        index = _Annotations.model_validate_json(annotations.read_text("utf-8-sig"))
    except ValidationError as error:
        problem = error.errors()[0]
        raise PcbError(f"{reading} is not in COCO's format, at {list(problem['loc'])}: {problem['msg']}") from error
    except (OSError, UnicodeDecodeError) as error:
        raise PcbError(f"cannot read {reading}: {error}") from error
    images = {str(image.id): image.file_name for image in index.images}
    categories = {category.id: category.name for category in index.categories}
    rows = {}
    for number, result in enumerate(results, 1):
        if str(result.image_id) not in images or result.category_id not in categories:
            raise PcbError(
                f"{path}, result {number}: image {result.image_id} "
                f"or category {result.category_id} is not in {annotations}"
            )
        x, y, width, height = result.bbox
        rows[f"result {number}"] = (
            images[str(result.image_id)],
            categories[result.category_id],
            result.score,
            x,
            y,
            x + width,
            y + height,
        )
    return _calls(pd.DataFrame(rows.values(), list(rows), COLUMNS), labels, path)


def _calls(table: pd.DataFrame, labels: tuple[str, ...], path: Path) -> Calls:
    """`table` is indexed by each row's place in the file."""
    indices = table["label"].map(
        {name: labels.index(canonical(name)) for name in set(table["label"]) if canonical(name) in labels}
    )
    numbers = table[COLUMNS[2:]].apply(pd.to_numeric, errors="coerce").to_numpy(float)
    scores, xyxy = numbers[:, 0], numbers[:, 1:]
    faults = {
        f"the label is not one of: {', '.join(labels)}": indices.isna().to_numpy(),
        "score and corners must be plain numbers": ~np.isfinite(numbers).all(1),
        "the score must be from 0 to 1": (scores < 0) | (scores > 1),
        "x2 and y2 must not be less than x1 and y1": (xyxy[:, 2:] < xyxy[:, :2]).any(1),
    }
    for message, rows in faults.items():
        if rows.any():
            row = table.iloc[rows.argmax()]
            raise PcbError(f"{path}, {row.name}: {message} (got {', '.join(map(str, row))})")
    if len(table) and xyxy.max() <= 1:
        raise PcbError(f"{path}: no corner is above 1, so these look like fractions of the image; give pixels")
    boxes = Boxes.of(xyxy, indices, scores)
    return {str(name): boxes[rows] for name, rows in table.groupby("image", sort=False).indices.items()}


def by_known_name(calls: Calls, names: Iterable[str], path: Path) -> Calls:
    """Other tools keep folders and change suffixes; the bare stem names the image."""

    def stem(name: str) -> str:
        base = name.replace("\\", "/").rpartition("/")[2].lower()
        return base if "#" in base else base.removesuffix(Path(base).suffix)

    known = {stem(name): name for name in names}
    spellings = defaultdict(list)
    for name in calls:
        if stem(name) not in known:
            raise PcbError(
                f"{path}: the data set has no image '{name}'; its images are named like '{next(iter(known.values()))}'"
            )
        spellings[known[stem(name)]].append(calls[name])
    return {name: Boxes.join(parts) for name, parts in spellings.items()}
