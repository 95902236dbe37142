import json
from pathlib import Path
from xml.sax.saxutils import escape, quoteattr

import numpy as np
import pytest

from pcbcore import images
from pcbcore.datasets.fetch import pack_own
from pcbcore.datasets.store import Dataset
from pcbcore.settings.data import OwnDataset

WIDTH, HEIGHT = 96, 80


def yolo(labelled):
    names = sorted({label for boxes in labelled.values() for label, *_ in boxes})
    files = {"data.yaml": json.dumps({"names": names or ["unused"]}, ensure_ascii=False)}
    for image, boxes in labelled.items():
        files[str(Path(image).with_suffix(".txt"))] = "\n".join(
            f"{names.index(label)} {(x1 + x2) / 2 / WIDTH} {(y1 + y2) / 2 / HEIGHT} "
            f"{(x2 - x1) / WIDTH} {(y2 - y1) / HEIGHT}"
            for label, x1, y1, x2, y2 in boxes
        )
    return files


def voc(labelled):
    box = "<object><name>{}</name><bndbox>"
    box += "<xmin>{}</xmin><ymin>{}</ymin><xmax>{}</xmax><ymax>{}</ymax></bndbox></object>\n"
    head = "<annotation><filename>old.jpg</filename><path>C:\\gone\\old.jpg</path><size><width>0</width></size>\n"
    return {
        str(Path(image).with_suffix(".xml")): head
        + "".join(box.format(escape(label), float(x2), y1, x1, y2) for label, x1, y1, x2, y2 in boxes)
        + "</annotation>"
        for image, boxes in labelled.items()
    }


def coco(labelled):
    names = ["dummy", *sorted({label for boxes in labelled.values() for label, *_ in boxes})]
    content = {
        "categories": [{"id": 7 * index, "name": name} for index, name in enumerate(names)],
        "images": [{"id": id, "file_name": name, "width": WIDTH, "height": HEIGHT} for id, name in enumerate(labelled)],
        "annotations": [
            {"image_id": id, "category_id": 7 * names.index(label), "bbox": [x1, y1, x2 - x1, y2 - y1]}
            for id, boxes in enumerate(labelled.values())
            for label, x1, y1, x2, y2 in boxes
        ],
    }
    return {"_annotations.coco.json": json.dumps(content, indent=1, ensure_ascii=False)}


def labelme(labelled):
    return {
        str(Path(image).with_suffix(".json")): json.dumps(
            {
                "shapes": [{"label": label, "points": [[x2, y2], [x1, y1]]} for label, x1, y1, x2, y2 in boxes],
                "imagePath": "..\\" + Path(image).name,
            }
        )
        for image, boxes in labelled.items()
    }


def cvat(labelled):
    box = '<box label={} xtl="{}" ytl="{}" xbr="{}" ybr="{}"/>\n'
    body = "".join(
        f'<image name={quoteattr(image)} width="{WIDTH}" height="{HEIGHT}">\n'
        + "".join(box.format(quoteattr(label), *xyxy) for label, *xyxy in boxes)
        + "</image>\n"
        for image, boxes in labelled.items()
    )
    return {"annotations.xml": f"<annotations>\n{body}</annotations>"}


class Folder:
    """A team's folder, filled by a test."""

    writers = {"yolo": yolo, "voc": voc, "coco": coco, "labelme": labelme, "cvat": cvat}

    def __init__(self, parent):
        self.parent, self.root, self.rng = parent, parent / "boards", np.random.default_rng(0)

    def write(self, files, encoding="utf-8", newline="\n"):
        """Text, bytes, a picture, or None for a picture unlike any other."""
        for name, content in files.items():
            if content is None:
                content = self.rng.integers(0, 255, (HEIGHT, WIDTH), np.uint8)
            if isinstance(content, np.ndarray):
                content = images.encode(content, Path(name).suffix.lower())
            (self.root / name).parent.mkdir(parents=True, exist_ok=True)
            (self.root / name).write_bytes(
                content.replace("\n", newline).encode(encoding) if isinstance(content, str) else content
            )
        return self

    def label(self, kind, labelled, pictures=None, **saving):
        return self.write((pictures or dict.fromkeys(labelled)) | self.writers[kind](labelled), **saving)

    def read(self, **settings):
        """Its boxes by image, and its problems as text."""
        problems = pack_own(OwnDataset(**{"path": str(self.root), "scale": 1} | settings), self.parent / "mine.zip")
        self.dataset, self.problems = Dataset(self.parent / "mine.zip"), problems
        boxes = {
            name: [
                (self.dataset.labels[label], *box)
                for label, box in zip(record.boxes.labels, record.boxes.xyxy.tolist(), strict=True)
            ]
            for name, record in self.dataset.records.items()
        }
        return boxes, list(map(str, problems))


@pytest.fixture
def folder(tmp_path):
    return Folder(tmp_path)


@pytest.fixture(scope="session")
def new_folder(tmp_path_factory):
    return lambda: Folder(tmp_path_factory.mktemp("team"))
