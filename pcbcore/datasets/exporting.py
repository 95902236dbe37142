"""A prepared data set with its split, as YOLO or COCO, for other tools."""

import csv
import json
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any

import numpy as np

from pcbcore import images
from pcbcore.augment.render import picture
from pcbcore.augment.samples import Sample, flat_name
from pcbcore.datasets.prepared import Prepared
from pcbcore.errors import PcbError
from pcbcore.files import staged, write_json
from pcbcore.spreadsheets import as_text

Sides = Mapping[str, list[Sample]]


def _write_pictures(data: Prepared, samples: list[Sample], folder: Path) -> Iterator[tuple[Sample, Path]]:
    """Decoded and saved as PNG, so that no tool can turn or scale a picture differently from us."""
    folder.mkdir(parents=True)
    for sample in samples:
        path = folder / flat_name(sample.name)
        path.write_bytes(images.encode(picture(data.dataset, sample), ".png"))
        yield sample, path.relative_to(folder)


def write_yolo(data: Prepared, sides: Sides, folder: Path) -> None:
    for side, samples in sides.items():
        for sample, path in _write_pictures(data, samples, folder / "images" / side):
            truth, target = data.truth(sample), folder / "labels" / side / path.with_suffix(".txt")
            low, high = np.hsplit(truth.xyxy / ((sample.width, sample.height) * 2), 2)
            target.parent.mkdir(parents=True, exist_ok=True)
            np.savetxt(target, np.column_stack([truth.labels, (low + high) / 2, high - low]), "%.8g")
    index = {side: f"images/{side}" for side in sides} | {"names": data.dataset.labels}
    (folder / "data.yaml").write_text(json.dumps(index, indent=1, ensure_ascii=False), encoding="utf-8")


def write_coco(data: Prepared, sides: Sides, folder: Path) -> None:
    categories = [{"id": number, "name": label} for number, label in enumerate(data.dataset.labels, 1)]
    for side, samples in sides.items():
        listed, annotations = [], list[dict[str, Any]]()
        for number, (sample, path) in enumerate(_write_pictures(data, samples, folder / "images" / side), 1):
            listed.append({"id": number, "file_name": path.name, "width": sample.width, "height": sample.height})
            truth = data.truth(sample)
            for label, (x1, y1, x2, y2) in zip(truth.labels.tolist(), truth.xyxy.tolist(), strict=True):
                numbers = {"id": len(annotations) + 1, "image_id": number, "category_id": label + 1}
                annotations.append(
                    numbers | {"bbox": [x1, y1, x2 - x1, y2 - y1], "area": (x2 - x1) * (y2 - y1), "iscrowd": 0}
                )
        content = {"images": listed, "annotations": annotations, "categories": categories}
        write_json(
            folder / "annotations" / f"instances_{side}.json", {"info": {"description": data.dataset.credit}} | content
        )


def export_data(data: Prepared, write: Callable[[Prepared, Sides, Path], None], target: Path) -> None:
    """With `boards.csv`, which gives each file's board, side and name here."""
    if target.exists() and any(target.iterdir()):
        raise PcbError(f"{target} is not empty; choose another folder")
    sides: Sides = {side: data.side(side) for side in data.split.sides}
    rows = [(flat_name(each.name), each.board, side, each.name) for side, samples in sides.items() for each in samples]
    with staged(target) as folder:
        write(data, sides, folder)
        with (folder / "boards.csv").open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows(map(as_text, row) for row in [("image", "board", "split", "source"), *rows])
