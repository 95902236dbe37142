"""COCO: one JSON file for many images."""

from pathlib import Path
from typing import Any

from pcbcore.datasets.formats.sheets import Mark, Problems, Sheet, hull, numbers, stated_size


def read(path: Path, content: dict[str, Any], problems: Problems) -> list[Sheet]:
    """Categories are only looked up, so one that nothing uses makes no label."""
    names = {str(category["id"]): str(category["name"] or "") for category in content["categories"]}
    if len(names) < len(content["categories"]):
        raise ValueError("two categories have the same id")
    sheets: dict[str, Sheet] = {}
    for number, image in enumerate(content["images"], 1):
        with problems.noted(path, item=f"image {number}"):
            if str(image["id"]) in sheets:
                raise ValueError(f"another image has the id {image['id']} too")
            size = stated_size(image.get("width"), image.get("height"))
            sheets[str(image["id"])] = Sheet(path, [str(image["file_name"])], size)
    for number, each in enumerate(content["annotations"], 1):
        with problems.noted(path, item=f"annotation {number}"):
            for key, known in (("image_id", sheets), ("category_id", names)):
                if str(each[key]) not in known:
                    raise ValueError(f"the file lists no {key.removesuffix('_id')} with the id {each[key]}")
            if each.get("bbox") or not isinstance(each.get("segmentation"), list):
                x, y, width, height = numbers(each["bbox"])
                xyxy = hull([x, y, x + width, y + height])
            else:
                xyxy = hull(value for outline in each["segmentation"] for value in outline)
            mark = Mark(names[str(each["category_id"])], xyxy, None, f"annotation {number}")
            sheets[str(each["image_id"])].marks.append(mark)
    return list(sheets.values())
