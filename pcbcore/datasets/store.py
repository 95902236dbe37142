"""A data set as one file: a zip of its images, byte for byte, and an index. It holds no timestamps."""

import hashlib
import json
import mmap
import zipfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, NamedTuple

from pcbcore import images
from pcbcore.boxes import Array, Boxes
from pcbcore.errors import PcbError
from pcbcore.files import staged

INDEX = "index.json"
Side = Literal["train", "val", "test"]


class Entry(NamedTuple):
    """An image as a reader finds it."""

    name: str
    board: str
    image: bytes
    boxes: Boxes
    reference: bytes | None  # the same view of a good board
    listed: Side | None = None  # where the set comes with a split
    part: str = ""  # of a mixed set
    original: str = ""  # the image that it is a copy of, where there are copies


class Contents(NamedTuple):
    labels: tuple[str, ...]
    credit: str
    generated: bool
    entries: Iterable[Entry]
    own: dict[str, Any] | None = None  # of a team's own data: its format, and what its checks noted


@dataclass(frozen=True)
class Record:
    name: str
    board: str
    width: int
    height: int
    boxes: Boxes
    image: str  # a key for `Dataset.picture`, as is `reference`
    reference: str | None
    listed: Side | None
    part: str = ""
    original: str = ""


def pack(contents: Contents, path: Path) -> None:
    """Every image is decoded once, so a damaged one stops the pipeline here."""
    with staged(path) as draft, zipfile.ZipFile(draft, "w") as archive:
        sizes: dict[str, tuple[int, ...]] = {}

        def add(content: bytes, name: str) -> str:
            key = hashlib.sha256(content).hexdigest()
            if key not in sizes:
                sizes[key] = images.checked_size(content, name)
                archive.writestr(zipfile.ZipInfo(key), content)
            return key

        def rows() -> Iterator[dict[str, object]]:
            for entry in contents.entries:
                image = add(entry.image, entry.name)
                reference = add(entry.reference, f"the reference of {entry.name}") if entry.reference else None
                if reference and sizes[reference] != sizes[image]:
                    raise PcbError(f"{entry.name} is {sizes[image]} pixels, but its reference is {sizes[reference]}")
                yield {
                    "name": entry.name,
                    "board": entry.board,
                    "width": sizes[image][0],
                    "height": sizes[image][1],
                    "boxes": [entry.boxes.xyxy.tolist(), entry.boxes.labels.tolist()],
                    "image": image,
                    "reference": reference,
                    "listed": entry.listed,
                } | {key: value for key in ("part", "original") if (value := getattr(entry, key))}

        index = {
            "labels": contents.labels,
            "credit": contents.credit,
            "generated": contents.generated,
            "records": list(rows()),
        } | ({"own": contents.own} if contents.own else {})
        archive.writestr(zipfile.ZipInfo(INDEX), json.dumps(index))


class _Mapped(mmap.mmap):
    def seekable(self) -> Literal[True]:
        return True


class Dataset:
    def __init__(self, path: Path) -> None:
        try:
            with path.open("rb") as file:
                # Mapped, not opened: forked data loaders would share one file position.
                self._mapped = _Mapped(file.fileno(), 0, access=mmap.ACCESS_READ)
            self._archive = zipfile.ZipFile(self._mapped)  # type: ignore[call-overload]
            content = self._archive.read(INDEX)
        except (OSError, ValueError, zipfile.BadZipFile) as error:
            raise PcbError(f"cannot open {path} ({error}); `dvc repro` rebuilds it") from error
        index = json.loads(content)
        self.name = path.stem
        self.digest = hashlib.sha256(content).hexdigest()  # the index names each image by its hash
        self.labels: tuple[str, ...] = tuple(index["labels"])
        self.credit: str = index["credit"]
        self.generated: bool = index["generated"]
        self.own: dict[str, Any] = index.get("own", {})
        self.records = {row["name"]: Record(**row | {"boxes": Boxes.of(*row["boxes"])}) for row in index["records"]}

    def content(self, key: str) -> bytes:
        content = self._archive.read(key)
        if hasattr(mmap, "MADV_DONTNEED"):  # or every page that was ever read would count as this process's memory
            self._mapped.madvise(mmap.MADV_DONTNEED)
        return content

    def is_intact(self) -> bool:
        """Whether each image still has the hash that names it."""
        keys = {key for record in self.records.values() for key in (record.image, record.reference) if key}
        try:
            return all(hashlib.sha256(self.content(key)).hexdigest() == key for key in keys)
        except (KeyError, zipfile.BadZipFile):
            return False

    def picture(self, key: str) -> Array:
        return images.decode(self.content(key), f"{self.name}/{key}")
