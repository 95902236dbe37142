"""PCB_DATASET ("PKU") in its own layout, whole or as the 135-image sample."""

from collections.abc import Iterator
from pathlib import Path

from pcbcore.boxes import Boxes
from pcbcore.datasets.formats import voc
from pcbcore.datasets.formats.sheets import Problems, Xml
from pcbcore.datasets.labels import LABELS, canonical
from pcbcore.datasets.store import Contents, Entry
from pcbcore.errors import PcbError

FOLDERS = ("Annotations", "images", "PCB_USED")
CLASSES = tuple(label for label in LABELS if label != "pin_hole")
CREDIT = "PCB_DATASET, made and labelled by Huang and Wei, Peking University (arXiv 1901.08204). It states no licence."
SAMPLE_TEMPLATES = ("01", "05", "07", "08", "10")


def read(root: Path) -> Contents:
    return Contents(CLASSES, CREDIT, False, _entries(root, _images(root), sorted(root.glob("PCB_USED/??.JPG"))))


def read_sample(root: Path) -> Contents:
    """The same data set from a copy of the sample as from the full set."""
    names = set(Path(__file__).with_name("pku-sample.txt").read_text().split())
    chosen = [path for path in _images(root) if path.stem in names]
    templates = [root / "PCB_USED" / f"{board}.JPG" for board in SAMPLE_TEMPLATES]
    return Contents(CLASSES, f"A sample, 135 of the 693 images, of {CREDIT}", False, _entries(root, chosen, templates))


def _images(root: Path) -> list[Path]:
    return sorted(root.glob("images/*/[0-9]*.jpg"), key=lambda path: path.name)


def _boxes(path: Path) -> Boxes:
    problems = Problems()
    with problems.noted(Path(path.name)):
        (sheet,) = voc.read(Path(path.name), Xml(path), problems)
        boxes = Boxes.of(
            [mark.xyxy for mark in sheet.marks], [CLASSES.index(canonical(mark.label)) for mark in sheet.marks]
        )
    if problems:
        raise PcbError(f"the labels are incomplete or altered: {problems[0]}")
    return boxes


def _entries(root: Path, paths: list[Path], templates: list[Path]) -> Iterator[Entry]:
    references = {path.stem: path.read_bytes() for path in templates}
    for path in paths:
        board = path.name[:2]
        boxes = _boxes(root / "Annotations" / path.parent.name / f"{path.stem}.xml")
        yield Entry(path.name, board, path.read_bytes(), boxes, references.get(board))
