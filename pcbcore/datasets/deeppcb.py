"""DeepPCB in its own layout."""

from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import Literal

from pcbcore.boxes import Boxes
from pcbcore.datasets.labels import LABELS
from pcbcore.datasets.store import Contents, Entry
from pcbcore.errors import PcbError

FOLDERS = ("PCBData",)
CLASSES = LABELS[:6]  # numbered from 1 in the label files
CREDIT = (
    "DeepPCB, made and labelled by Tang and colleagues, Shanghai Jiao Tong University. "
    "Its licence file is MIT, but its README allows research use only."
)
LISTS: dict[Literal["train", "test"], str] = {"train": "trainval.txt", "test": "test.txt"}


def read(root: Path) -> Contents:
    return Contents(CLASSES, CREDIT, False, _entries(root / FOLDERS[0]))


def _entries(folder: Path) -> Iterator[Entry]:
    for side, listing in LISTS.items():
        # A row names X.jpg, which stands for X_test.jpg, X_temp.jpg and ../<folder>_not/X.txt.
        listed = [
            PurePosixPath(word) for word in (folder / listing).read_text("utf-8-sig").split() if word.endswith(".jpg")
        ]
        for row in sorted(listed):
            group, number = f"group{row.parent.name}", row.parent.name
            image = folder / group / number / f"{row.stem}_test.jpg"
            boxes = read_boxes(folder / group / f"{number}_not" / f"{row.stem}.txt")
            yield Entry(
                image.name, group, image.read_bytes(), boxes, image.with_name(f"{row.stem}_temp.jpg").read_bytes(), side
            )


def read_boxes(path: Path) -> Boxes:
    """Rows of `x1 y1 x2 y2 class`. The set's README says commas and its files have spaces."""
    rows = []
    for number, line in enumerate(path.read_text("utf-8-sig").splitlines(), 1):
        fields = line.replace(",", " ").split()
        if not fields:
            continue
        if (
            len(fields) != 5
            or not all(field.isdecimal() for field in fields)
            or not 1 <= int(fields[4]) <= len(CLASSES)
        ):
            raise PcbError(
                f"{path.name}, line {number}: expected 'x1 y1 x2 y2 class' with a class from 1 to 6, got {line!r}"
            )
        rows.append([int(field) for field in fields])
    return Boxes.of([row[:4] for row in rows], [row[4] - 1 for row in rows])
