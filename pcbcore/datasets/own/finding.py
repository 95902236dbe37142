"""Which image a label file means, and which side of a split a path names."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path, PurePosixPath

from pcbcore.datasets.store import Side

SIDES: dict[Side, str] = {"train": "train(ing|val)?", "val": "val(id|idation)?", "test": "test(ing)?"}


def side_named(name: str) -> Side | None:
    """`valid`, `Train`, `val2017`, `instances_test` and CVAT's `obj_train_data`, but not `test boards`."""
    for side, pattern in SIDES.items():
        if re.fullmatch(rf"(instances_|obj_)?{pattern}(_data|[_-]?set|20\d\d)?", name.strip().lower()):
            return side
    return None


def side_of(path: Path) -> Side | None:
    """By the innermost folder that names one."""
    return next(filter(None, map(side_named, reversed(path.parent.parts))), None)


def _plain(name: str | Path) -> PurePosixPath:
    """Systems differ in letter case, in how they compose accents, and in their slashes."""
    return PurePosixPath(unicodedata.normalize("NFC", str(name)).casefold().replace("\\", "/"))


class Finder:
    """Over paths below one folder."""

    def __init__(self, paths: Iterable[Path]) -> None:
        self._named: dict[str, list[Path]] = defaultdict(list)
        self._stemmed: dict[str, list[Path]] = defaultdict(list)
        for path in paths:
            self._named[_plain(path).name].append(path)
            self._stemmed[_plain(path).stem].append(path)

    def find(self, name: str, near: Path = Path(), side: Side | None = None) -> Path | None:
        """By name, else by stem. Of several, the one whose folders are most like `name`'s, then `near`'s."""
        stated, folders = _plain(name), _plain(near).parent.parts
        found = self._named.get(stated.name) or self._stemmed.get(stated.name) or self._stemmed.get(stated.stem, [])
        if len(found) < 2:
            return next((path for path in found if not side or side_of(path) in (None, side)), None)

        def likeness(path: Path) -> tuple[int, ...]:
            own = _plain(path).parent.parts
            return (
                not side or side_of(path) == side,
                (*folders, *stated.parent.parts) == own,
                len(set(own) & set(stated.parent.parts)),
                len(set(own) & set(folders)),
                -len(own),
            )

        best, second, *_ = sorted(found, key=likeness, reverse=True)
        if likeness(best) == likeness(second):
            raise ValueError(f"'{name}' could be {best.as_posix()} or {second.as_posix()}")
        return best if not side or side_of(best) in (None, side) else None
