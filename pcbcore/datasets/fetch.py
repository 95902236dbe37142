"""Get a data set from its pinned source or a mirror, check its contents, and pack it."""

import hashlib
import http.client
import json
import shutil
import tempfile
import urllib.request
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path

from tqdm import tqdm

from pcbcore.datasets import deeppcb, pku, synthetic
from pcbcore.datasets.archives import unpack
from pcbcore.datasets.formats.sheets import Problem
from pcbcore.datasets.mixing import mix
from pcbcore.datasets.own.entries import read_own
from pcbcore.datasets.store import Dataset, Entry, pack
from pcbcore.errors import PcbError
from pcbcore.files import staged
from pcbcore.settings.data import DatasetSettings, Download, Generated, Mixed, OwnDataset, Source

READERS = {
    "deeppcb": (deeppcb.read, deeppcb.FOLDERS),
    "pku": (pku.read, pku.FOLDERS),
    "pku-sample": (pku.read_sample, pku.FOLDERS),
}
SHOWN_PROBLEMS = 40
TIMEOUT_S = 30


def prepare(name: str, settings: DatasetSettings | OwnDataset, target: Path, mirror: Path | None) -> list[Problem]:
    """Returns what is only worth knowing."""
    if isinstance(settings, DatasetSettings):
        fetch(name, settings.source, target, mirror)
        return []
    with staged(target) as draft:
        problems = pack_own(settings, draft)
        if stopping := [str(each) for each in problems if each.stops]:
            more = [f"and more: `pcbcore check {name}` lists all {len(stopping)}"] * (len(stopping) > SHOWN_PROBLEMS)
            raise PcbError(
                "\n  ".join([f"{name} has problems, in {settings.path}:", *stopping[:SHOWN_PROBLEMS], *more])
            )
    return problems


def pack_own(settings: OwnDataset, target: Path) -> list[Problem]:
    """Pack all that is sound, and return what is not."""
    with read_own(settings) as read:
        own = dict(read.contents.own or {})

        def entries() -> Iterator[Entry]:
            yield from tqdm(read.contents.entries, "pack", unit=" images", delay=2)
            own["notes"] = list(map(str, read.findings()))

        pack(read.contents._replace(entries=entries(), own=own), target)
        return read.findings()


def fetch(name: str, source: Source, target: Path, mirror: Path | None = None) -> None:
    """Write `target` only if all of the data arrived and matches its digests."""
    if isinstance(source, Generated):
        pack(synthetic.generate(source), target)
        return
    if isinstance(source, Mixed):
        with tempfile.TemporaryDirectory(prefix="pcbcore-") as scratch:
            for key, part in source.parts.items():
                fetch(key, part.source, Path(scratch, key), mirror)
            pack(mix([(Dataset(Path(scratch, key)), part.scale) for key, part in source.parts.items()]), target)
        return
    read, folders = READERS[source.kind]
    with tempfile.TemporaryDirectory(prefix="pcbcore-") as scratch:
        origin = mirrored(name, mirror) if mirror else _download(name, source.url, Path(scratch) / name)
        root = origin if origin.is_dir() else unpack(origin, Path(scratch) / "unpacked", partial(_below, folders))
        try:
            contents = read(root)
            _check(name, source, tqdm(contents.entries, f"check {name}", unit=" images", mininterval=1))
        except (OSError, UnicodeDecodeError) as error:
            raise PcbError(
                f"{name} from {origin if mirror else source.url} is incomplete or altered: {error}"
            ) from error
        pack(contents._replace(entries=tqdm(read(root).entries, f"pack {name}", unit=" images", mininterval=1)), target)


def digests(entries: Iterable[Entry]) -> tuple[str, str]:
    """SHA-256 of the images, and of all else: boxes, references and official lists.

    Both cover contents, not archives, whose bytes change while their files do not. The first is the
    hash of `sha256sum`'s lines for the images' bare names, in order of name.
    """
    pictures, labels = hashlib.sha256(), hashlib.sha256()
    rows = []
    for entry in entries:
        image, reference = (hashlib.sha256(content or b"").hexdigest() for content in (entry.image, entry.reference))
        rows.append(
            (
                entry.name,
                image,
                json.dumps(
                    [entry.name, entry.boxes.xyxy.tolist(), entry.boxes.labels.tolist(), reference, entry.listed]
                ),
            )
        )
    for name, image, rest in sorted(rows):
        pictures.update(f"{image}  {name}\n".encode())
        labels.update(f"{rest}\n".encode())
    return pictures.hexdigest(), labels.hexdigest()


def _check(name: str, source: Download, entries: Iterable[Entry]) -> None:
    for part, pinned, found in zip(
        ("images", "labels"), (source.images_sha256, source.labels_sha256), digests(entries), strict=True
    ):
        if pinned not in (None, found):
            raise PcbError(
                f"{name} is incomplete or altered: its {part} have the digest {found}, "
                f"but datasets.{name}.source.{part}_sha256 is {pinned}"
            )


def mirrored(name: str, mirror: Path) -> Path:
    for path in (mirror / f"{name}.tar.xz", mirror / name):
        if path.exists():
            return path
    raise PcbError(f"PCBCORE_MIRROR is {mirror}, which holds neither {name}.tar.xz nor a folder {name}")


def _download(name: str, url: str, path: Path) -> Path:
    try:
        with urllib.request.urlopen(url, timeout=TIMEOUT_S) as response, path.open("wb") as file:
            with tqdm.wrapattr(
                response, "read", total=response.length, desc=f"download {name}", mininterval=1
            ) as counted:
                shutil.copyfileobj(counted, file)
            if response.length:
                raise OSError(f"the connection closed {response.length} bytes early")
    except (OSError, http.client.HTTPException) as error:
        raise PcbError(
            f"cannot download {name} from {url}: {error}\n"
            f"Without a network, set PCBCORE_MIRROR to a folder that holds {name}.tar.xz or {name}/"
        ) from error
    return path


def _below(folders: tuple[str, ...], name: str) -> str | None:
    """Only the files below `folders`, whatever folders the archive wraps around those."""
    parts = name.split("/")
    return next(("/".join(parts[index:]) for index, part in enumerate(parts) if part in folders), None)
