"""From a team's folder or archive to the entries of a data set."""

import tempfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from pcbcore import images
from pcbcore.alignment.align import NotAligned, align
from pcbcore.alignment.views import Views
from pcbcore.boxes import Boxes
from pcbcore.datasets.archives import unpack
from pcbcore.datasets.formats.sheets import Problem, Problems
from pcbcore.datasets.labels import LABELS, canonical
from pcbcore.datasets.own.boards import name_boards
from pcbcore.datasets.own.grouping import LEAST_AGREEMENT
from pcbcore.datasets.own.survey import Photo, survey
from pcbcore.datasets.store import Contents, Entry
from pcbcore.errors import PcbError
from pcbcore.folders import visible_files
from pcbcore.painting.copies import painted_copies
from pcbcore.settings.data import GOOD_BOARDS, OwnDataset


class Read(NamedTuple):
    contents: Contents
    problems: Problems  # complete once the entries have been gone through
    root: Path

    def findings(self) -> list[Problem]:
        """By file and line, with paths below the data's folder."""
        named = [
            each._replace(file=each.file.relative_to(self.root) if each.file.is_relative_to(self.root) else each.file)
            for each in dict.fromkeys(self.problems)
        ]
        return sorted(named, key=lambda each: (not each.stops, each.file, each.line or 0))


@contextmanager
def read_own(settings: OwnDataset) -> Iterator[Read]:
    """Nothing is written into the user's folder."""
    problems = Problems()
    with tempfile.TemporaryDirectory(prefix="pcbcore-") as scratch:
        root = Path(settings.path)
        if not root.exists():
            raise PcbError(f"{root} does not exist")
        if not root.is_dir():
            root = _without_wrapper(unpack(root, Path(scratch) / "data"))
        kind, photos = survey(root, settings, problems)
        if photos:
            name_boards(root, settings, photos, problems)
        used = dict.fromkeys(map(canonical, settings.labels or ())) or {
            label: None for each in photos for label in each.labels
        }
        if kind == GOOD_BOARDS:
            used = used or dict.fromkeys(LABELS)
        labels = (*(label for label in LABELS if label in used), *sorted(used.keys() - set(LABELS)))
        entries = _Entries(root, settings, labels, problems)
        credit = settings.terms or "The team's own data; its terms are not stated."
        made = entries.painted(photos) if kind == GOOD_BOARDS else map(entries.labelled, photos)
        yield Read(Contents(labels, credit, False, made, {"format": kind}), problems, root)


def _without_wrapper(root: Path) -> Path:
    """An archive of a folder reads as that folder."""
    tops = {path.relative_to(root).parts[0] for path in visible_files(root)}
    return root / top if len(tops) == 1 and (root / (top := tops.pop())).is_dir() else root


class _Entries:
    def __init__(self, root: Path, settings: OwnDataset, labels: tuple[str, ...], problems: Problems) -> None:
        self.root, self.settings, self.labels = root, settings, labels
        self.problems = problems
        self._views = lru_cache(2)(lambda path: Views(images.load(path).pixels))

    def labelled(self, photo: Photo) -> Entry:
        boxes = Boxes.of(photo.xyxy, [self.labels.index(label) for label in photo.labels])
        reference = self._in_register(photo, photo.reference, True) if photo.reference else None
        content = (self.root / photo.path).read_bytes()
        return Entry(photo.path.as_posix(), photo.board, content, boxes, reference, photo.side, original=photo.original)

    def _in_register(self, photo: Photo, path: Path, must_fit: bool) -> bytes | None:
        """A reference is stored in its image's frame, as the public sets' templates are."""
        try:
            views = self._views(path)
            laid_over = align(Views(images.load(self.root / photo.path).pixels), views, LEAST_AGREEMENT).reference
        except PcbError as error:
            if must_fit:
                cause = f"{path.name}: {error}" if isinstance(error, NotAligned) else str(error)
                self.problems.append(Problem(self.root / photo.path, None, cause))
            return None
        return path.read_bytes() if laid_over is views.pixels else images.encode(laid_over, ".jpg")

    def painted(self, photos: list[Photo]) -> Iterator[Entry]:
        """Each photo, and copies with painted defects. Their reference is the next photo of that board."""
        boards = defaultdict(list)
        for photo in photos:
            boards[photo.board].append(photo)
        for board in boards.values():
            for index, photo in enumerate(board):
                other = board[(index + 1) % len(board)]
                good = self.labelled(photo)
                if good.reference is None and other.original != photo.original:
                    good = good._replace(reference=self._in_register(photo, self.root / other.path, False))
                if good.reference is None and self.settings.recapture:
                    good = good._replace(reference=good.image)
                yield good
                copies = list(self._copies(good))
                if not copies:
                    message = "found no place to paint a defect: it needs a colour photo, or a scan with black copper"
                    self.problems.append(Problem(self.root / photo.path, None, message, stops=False))
                yield from copies

    def _copies(self, good: Entry) -> Iterator[Entry]:
        picture = images.decode(good.image, good.name)
        rng = np.random.default_rng(list(good.name.encode(errors="replace")))
        for number, (pixels, boxes) in enumerate(painted_copies(picture, self.settings.scale, self.labels, rng)):
            yield good._replace(name=f"{good.name}#painted-{number}", image=images.encode(pixels, ".jpg"), boxes=boxes)
