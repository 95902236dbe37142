"""Pascal VOC label files."""

import math
from pathlib import Path

from defusedxml import ElementTree

from pcbcore.boxes import Boxes
from pcbcore.datasets.labels import canonical
from pcbcore.errors import PcbError


def read_boxes(path: Path, labels: tuple[str, ...]) -> Boxes:
    """The file's own `size` and `path` are often wrong, and are not read."""
    try:
        objects = ElementTree.parse(path).findall("object")
    except (ElementTree.ParseError, ValueError) as error:
        raise PcbError(f"{path.name} is not plain, well-formed XML: {error}") from error
    xyxy, indices = [], []
    for number, item in enumerate(objects, 1):
        where = f"{path.name}, object {number}"
        label = canonical(item.findtext("name", ""))
        if label not in labels:
            raise PcbError(f"{where}: '{label}' is not one of: {', '.join(labels)}")
        try:
            x1, y1, x2, y2 = (float(item.findtext(f"bndbox/{tag}", "")) for tag in ("xmin", "ymin", "xmax", "ymax"))
        except ValueError as error:
            raise PcbError(f"{where}: bndbox needs a number in each of xmin, ymin, xmax and ymax") from error
        if not 0 < abs((x2 - x1) * (y2 - y1)) < math.inf:
            raise PcbError(f"{where}: the box has no area")
        xyxy.append([min(x1, x2), min(y1, y2), max(x1, x2), max(y1, y2)])
        indices.append(labels.index(label))
    return Boxes.of(xyxy, indices)
