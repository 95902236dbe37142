"""A prepared data set with its split, as YOLO or COCO, for other tools."""

import json
from collections.abc import Iterator, Mapping
from pathlib import Path

import numpy as np

from pcbcore import images
from pcbcore.augment.render import picture
from pcbcore.augment.samples import Sample
from pcbcore.datasets.prepared import Prepared

Sides = Mapping[str, list[Sample]]


def _write_pictures(data: Prepared, samples: list[Sample], folder: Path) -> Iterator[tuple[Sample, Path]]:
    """Decoded and saved as PNG, so that no tool can turn or scale a picture differently from us."""
    folder.mkdir(parents=True)
    for sample in samples:
        path = folder / f"{sample.name}.png"
        path.parent.mkdir(parents=True, exist_ok=True)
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
