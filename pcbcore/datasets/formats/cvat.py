"""CVAT for images 1.1: one XML file for a task or a project."""

import math
import re
from pathlib import Path
from xml.etree.ElementTree import Element

from pcbcore.datasets.formats.sheets import Corners, Mark, Problems, Sheet, Xml, hull, numbers, stated_size


def read(path: Path, xml: Xml, problems: Problems) -> list[Sheet]:
    if xml.root.find("track") is not None:
        raise ValueError("it holds video tracks; export the task as 'CVAT for images'")
    sheets = []
    for image in xml.root.findall("image"):
        with problems.noted(path, xml.lines[image]):
            size = stated_size(image.get("width"), image.get("height"))
            sheets.append(Sheet(path, [image.attrib["name"]], size, image.get("subset")))
            for shape in (each for each in image if each.tag != "tag"):
                with problems.noted(path, xml.lines[shape]):
                    sheets[-1].marks.append(Mark(shape.attrib["label"], _corners(shape), xml.lines[shape]))
    return sheets


def _corners(shape: Element) -> Corners:
    def values(*names: str) -> list[float]:
        return numbers(shape.get(name) for name in names)

    if shape.tag in ("polygon", "polyline", "points"):
        return hull(re.split("[,;]", shape.attrib["points"]))
    if shape.tag == "mask":
        left, top, width, height = values("left", "top", "width", "height")
        return left, top, left + width, top + height
    turn = math.radians(*numbers([shape.get("rotation", 0)]))
    cos, sin = abs(math.cos(turn)), abs(math.sin(turn))
    if shape.tag == "box":
        x1, y1, x2, y2 = hull(values("xtl", "ytl", "xbr", "ybr"))
        x, y, across, down = (x1 + x2) / 2, (y1 + y2) / 2, (x2 - x1) / 2, (y2 - y1) / 2
        across, down = across * cos + down * sin, across * sin + down * cos
    elif shape.tag == "ellipse":
        x, y, across, down = values("cx", "cy", "rx", "ry")
        across, down = math.hypot(across * cos, down * sin), math.hypot(across * sin, down * cos)
    else:
        raise ValueError(f"a {shape.tag} is not read; draw a box, an ellipse, a polygon or a mask")
    return x - across, y - down, x + across, y + down
