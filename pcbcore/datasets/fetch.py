"""Get a data set from its pinned source or a mirror, check its contents, and pack it."""

import hashlib
import http.client
import json
import lzma
import shutil
import tarfile
import tempfile
import urllib.request
import zlib
from collections.abc import Iterable
from pathlib import Path, PurePosixPath

from tqdm import tqdm

from pcbcore.config import Download, Generated, Mixed, Source
from pcbcore.datasets import deeppcb, pku, synthetic
from pcbcore.datasets.mixing import mix
from pcbcore.datasets.store import Dataset, Entry, pack
from pcbcore.errors import PcbError

READERS = {
    "deeppcb": (deeppcb.read, deeppcb.FOLDERS),
    "pku": (pku.read, pku.FOLDERS),
    "pku-sample": (pku.read_sample, pku.FOLDERS),
}
MAX_UNPACKED_BYTES = 8 << 30
TIMEOUT_S = 30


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
        origin = _mirrored(name, mirror) if mirror else _download(name, source.url, Path(scratch) / name)
        root = origin if origin.is_dir() else _unpack(origin, folders, Path(scratch) / "unpacked")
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


def _mirrored(name: str, mirror: Path) -> Path:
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


def _unpack(archive: Path, folders: tuple[str, ...], root: Path) -> Path:
    """Extract the files below `folders`, whatever folders the archive wraps around those."""
    total = 0
    try:
        with tarfile.open(archive) as members:
            for member in tqdm(members, f"unpack {archive.name}", unit=" files", mininterval=1):
                total += member.size
                if total > MAX_UNPACKED_BYTES:
                    raise PcbError(f"{archive.name} unpacks to more than the limit of {MAX_UNPACKED_BYTES >> 30} GiB")
                parts = PurePosixPath(member.name).parts
                start = next((index for index, part in enumerate(parts) if part in folders), None)
                if start is not None and member.isfile():
                    members.extract(member.replace(name="/".join(parts[start:])), root, filter="data")
    except (tarfile.TarError, EOFError, lzma.LZMAError, zlib.error, OSError) as error:
        raise PcbError(f"cannot unpack {archive.name}, which may be cut short or damaged: {error}") from error
    return root
