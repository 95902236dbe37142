"""LabelMe: a JSON file an image."""

import math
from pathlib import Path
from typing import Any

from pcbcore.datasets.formats.sheets import Mark, Problems, Sheet, hull, numbers, stated_size


def read(path: Path, content: dict[str, Any], problems: Problems) -> list[Sheet]:
    size = stated_size(content.get("imageWidth"), content.get("imageHeight"))
    sheet = Sheet(path, [path.name, str(content.get("imagePath") or "")], size)
    for number, shape in enumerate(content["shapes"], 1):
        with problems.noted(path, item=f"shape {number}"):
            points = numbers(value for point in shape["points"] for value in point)
            if shape.get("shape_type") == "circle":  # its centre, then a point on it
                (x, y), radius = points[:2], math.dist(points[:2], points[2:])
                points = [x - radius, y - radius, x + radius, y + radius]
            sheet.marks.append(Mark(str(shape["label"] or ""), hull(points), None, f"shape {number}"))
    return [sheet]
