"""Predictions on disk: our CSV, and other tools' COCO results."""

import gzip
from collections import defaultdict
from collections.abc import Iterable, Mapping
from pathlib import Path

import numpy as np
import pandas as pd
from pydantic import BaseModel, TypeAdapter, ValidationError

from pcbcore.augment.samples import flat_name
from pcbcore.boxes import Boxes
from pcbcore.datasets.labels import canonical
from pcbcore.errors import PcbError
from pcbcore.spreadsheets import as_text, read_table

CORNERS = ["x1", "y1", "x2", "y2"]
COLUMNS = ["image", "label", "score", *CORNERS]
Calls = dict[str, Boxes]  # by image name


def rounded(boxes: Boxes) -> Boxes:
    """As stored. Scores are taken from rounded boxes, so that a stored file gives the same figures again."""
    return Boxes(boxes.xyxy.round(1), boxes.labels, boxes.scores.round(5))


def write_predictions(calls: Mapping[str, Boxes], labels: tuple[str, ...], path: Path) -> None:
    rows = [
        (as_text(name), as_text(labels[label]), score, *xyxy)
        for name, boxes in calls.items()
        for label, score, xyxy in zip(boxes.labels, boxes.scores, boxes.xyxy, strict=True)
    ]
    text = pd.DataFrame(rows, columns=COLUMNS).to_csv(index=False, lineterminator="\n")
    path.write_bytes(gzip.compress(text.encode(), mtime=0))


def read_predictions(path: Path, labels: tuple[str, ...]) -> Calls:
    """Further columns are ignored."""
    return _calls(read_table(path, COLUMNS, decimals=COLUMNS[2:]).rename(index="line {}".format), labels, path)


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
    """Other tools keep folders and change suffixes; the bare stem names the image, unless two share it."""

    def stem(name: str) -> str:
        base = name.replace("\\", "/").rpartition("/")[2].lower()
        return base if "#" in base and not base.endswith(".png") else base.removesuffix(Path(base).suffix)

    exact, known = set(names), defaultdict(set)
    for name in exact:
        for spelling in (name, flat_name(name)):
            known[stem(spelling)].add(name)
    spellings = defaultdict(list)
    for name in calls:
        found = {name} & exact or known[stem(name)]
        if not found:
            raise PcbError(f"{path}: the data set has no image '{name}'; its images are named like '{min(exact)}'")
        if len(found) > 1:
            raise PcbError(f"{path}: '{name}' could be {' or '.join(sorted(found))}; give one of these names")
        spellings[min(found)].append(calls[name])
    return {name: Boxes.join(parts) for name, parts in spellings.items()}
