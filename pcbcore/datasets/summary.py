"""What a data set holds, by label and side: for `pcbcore check` and for the report's data card."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from pcbcore.boxes import Boxes, area
from pcbcore.datasets.store import Dataset

QUANTILES = {"least": 0, "median": 0.5, "most": 1}


def summarise(dataset: Dataset, sides: Mapping[Any, list[str]]) -> dict[str, Any]:
    """`sides` names source images. A box's size is sqrt(w·h) in the image's own pixels."""

    def counts(names: list[str]) -> dict[str, Any]:
        records = [dataset.records[name] for name in names]
        labels = Boxes.join([record.boxes for record in records]).labels
        return {
            "images": len(records),
            "clean_images": sum(not len(record.boxes) for record in records),
            "boards": len({record.board for record in records}),
            "boxes": len(labels),
            "classes": dict(
                zip(dataset.labels, np.bincount(labels, minlength=len(dataset.labels)).tolist(), strict=True)
            ),
        }

    boxes = Boxes.join([record.boxes for record in dataset.records.values()])
    sizes = {
        label: dict(
            zip(QUANTILES, np.quantile(np.sqrt(area(own.xyxy)), [*QUANTILES.values()]).round(1).tolist(), strict=True)
        )
        for index, label in enumerate(dataset.labels)
        if len(own := boxes[boxes.labels == index])
    }
    return counts(list(dataset.records)) | {
        "splits": {side: counts(names) for side, names in sides.items()},
        "box_px": sizes,
    }


def summary_rows(summary: dict[str, Any]) -> list[dict[str, Any]]:
    columns = {"All": summary} | summary["splits"]
    rows = [
        {"": key.replace("_", " ")} | {title: counts[key] for title, counts in columns.items()}
        for key in ("images", "clean_images", "boards", "boxes")
    ]
    for label in summary["classes"]:
        sizes = " / ".join(f"{size:.0f}" for size in summary["box_px"].get(label, {}).values())
        row = {"": label} | {title: counts["classes"][label] for title, counts in columns.items()}
        rows.append(row | {"Box side in pixels: least / median / most": sizes})
    return rows
