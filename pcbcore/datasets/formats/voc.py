"""Pascal VOC: an XML file an image."""

from pathlib import Path

from pcbcore.datasets.formats.sheets import Mark, Problems, Sheet, Xml, hull, stated_size


def read(path: Path, xml: Xml, problems: Problems) -> list[Sheet]:
    """Its `path` is that of the labeller's machine, and is not read."""
    size = stated_size(xml.root.findtext("size/width"), xml.root.findtext("size/height"))
    sheet = Sheet(path, [path.name, xml.root.findtext("filename", "").strip()], size)
    for item in xml.root.findall("object"):
        with problems.noted(path, xml.lines[item]):
            xyxy = hull(item.findtext(f"bndbox/{tag}") for tag in ("xmin", "ymin", "xmax", "ymax"))
            sheet.marks.append(Mark(item.findtext("name", ""), xyxy, xml.lines[item]))
    return [sheet]
