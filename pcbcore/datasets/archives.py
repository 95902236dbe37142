"""Unpacking zip and tar archives, within a limit and within their folder."""

import lzma
import tarfile
import zipfile
import zlib
from collections.abc import Callable
from pathlib import Path, PurePosixPath

from tqdm import tqdm

from pcbcore.errors import PcbError

MAX_UNPACKED_BYTES, MAX_MEMBERS = 8 << 30, 1_000_000


def unpack(archive: Path, root: Path, place: Callable[[str], str | None] = str) -> Path:
    """`place` gives a member's path below `root`, or None to leave it out."""
    root.mkdir(parents=True, exist_ok=True)
    total = count = 0

    def admit(name: str, size: int) -> str | None:
        nonlocal total, count
        total, count = total + size, count + 1
        if total > MAX_UNPACKED_BYTES or count > MAX_MEMBERS:
            raise PcbError(
                f"{archive.name} unpacks to more than the limit of {MAX_UNPACKED_BYTES >> 30} GiB or "
                f"{MAX_MEMBERS:,} files; unpack it yourself, and name the folder"
            )
        if (path := PurePosixPath(name.replace("\\", "/"))).is_absolute() or ".." in path.parts:
            raise PcbError(f"cannot unpack {archive.name}: its member {name} would leave the folder")
        return place(path.as_posix())

    try:
        if zipfile.is_zipfile(archive) or archive.suffix.lower() == ".zip":
            with zipfile.ZipFile(archive) as members:
                for item, name in [(item, admit(item.filename, item.file_size)) for item in members.infolist()]:
                    if name and not item.filename.endswith(("/", "\\")):
                        item.filename = name
                        members.extract(item, root)
        else:
            with tarfile.open(archive) as tar:
                for member in tqdm(tar, f"unpack {archive.name}", unit=" files", mininterval=1, delay=1):
                    if (name := admit(member.name, member.size)) and not member.isdir():
                        tar.extract(member.replace(name=name), root, filter="data")
    except (tarfile.TarError, zipfile.BadZipFile, EOFError, lzma.LZMAError, zlib.error, OSError, RuntimeError) as error:
        raise PcbError(f"cannot unpack {archive.name}, which may be cut short or damaged: {error}") from error
    return root
