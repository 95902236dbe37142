"""Several data sets as one, for a model that has to serve any board."""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from pcbcore import images
from pcbcore.boxes import Boxes
from pcbcore.datasets.labels import LABELS
from pcbcore.datasets.store import Contents, Dataset, Entry


def mix(parts: list[tuple[Dataset, float]]) -> Contents:
    """Each part comes with the factor by which it is resized. Official lists are dropped: whole boards are held out."""
    labels = tuple(label for label in LABELS if any(label in dataset.labels for dataset, _ in parts))
    return Contents(
        labels,
        " ".join(f"Part {dataset.name}: {dataset.credit}" for dataset, _ in parts),
        all(dataset.generated for dataset, _ in parts),
        (entry for dataset, scale in parts for entry in _entries(dataset, scale, labels)),
    )


def _entries(dataset: Dataset, scale: float, labels: tuple[str, ...]) -> Iterator[Entry]:
    @lru_cache(2)
    def content(key: str) -> bytes:
        if scale == 1:
            return dataset.content(key)
        return images.encode(images.resize(dataset.picture(key), scale), ".jpg")

    numbers = np.array([labels.index(label) for label in dataset.labels])
    for record in dataset.records.values():
        size = record.width, record.height
        factors = np.divide(images.scaled(*size, scale), size)
        boxes = Boxes.of(record.boxes.xyxy * np.tile(factors, 2), numbers[record.boxes.labels])
        reference = content(record.reference) if record.reference else None
        yield Entry(
            record.name, f"{dataset.name}/{record.board}", content(record.image), boxes, reference, part=dataset.name
        )
