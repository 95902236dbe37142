"""`pcbcore init`: a DVC project outside the checkout, made from the checkout's own files."""

import hashlib
import re
import subprocess
from collections.abc import Iterator
from importlib.metadata import version
from pathlib import Path

from pcbcore.errors import PcbError
from pcbcore.files import staged, write_json

PACKAGE = Path(__file__).parent
PIPELINE = ("dvc.yaml", "stages/*.py", "reports/by-run.json")  # what an update replaces
SETTINGS = (
    "params.yaml",
    ".dvc/config",
    ".dvc/.gitignore",
    ".dvcignore",
    ".gitignore",
    "data/.gitignore",
    "data/watched/.gitignore",
)
STAMP_STAGE, STAMP = "version", "data/pcbcore.json"
STAMPING = f"""# Written by `pcbcore init`. Every stage depends on the installed pcbcore through {STAMP}.
stages:
  {STAMP_STAGE}:
    desc: Notice a new pcbcore.
    cmd: python -m pcbcore.project
    always_changed: true
    outs:
      - {STAMP}

"""


def template_files(root: Path, patterns: tuple[str, ...] = PIPELINE + SETTINGS) -> Iterator[Path]:
    return (path.relative_to(root) for pattern in patterns for path in sorted(root.glob(pattern)))


def init(folder: Path, update: bool = False) -> None:
    """A wheel holds the files in `template`; setup.py puts them there."""
    root = PACKAGE / "template" if (PACKAGE / "template").exists() else PACKAGE.parent
    files = list(template_files(root, PIPELINE) if update else template_files(root))
    if update and not ((pipeline := folder / "dvc.yaml").exists() and STAMP in pipeline.read_text("utf-8")):
        raise PcbError(f"{folder} is not a project that `pcbcore init` wrote")
    if not update and (taken := [file for file in files if (folder / file).exists()]):
        raise PcbError(f"{folder} already has {taken[0]}; choose another folder, or pass --update for a newer pipeline")
    for file in files:
        text = (root / file).read_text("utf-8")
        with staged(folder / file) as draft:
            draft.write_text(_for_installed(text) if file.name == "dvc.yaml" else text, encoding="utf-8")
    if not (folder / ".git").exists():
        subprocess.run(["git", "init", "-q"], cwd=folder, check=True)


def _for_installed(pipeline: str) -> str:
    """The library's files are not in the project, so one stamp stands for them."""
    stages = pipeline.partition("stages:\n")[2]
    return STAMPING + re.sub(r"(?m)^( +- )pcbcore/.*\n(?: +- pcbcore/.*\n)*", rf"\g<1>{STAMP}\n", stages)


def write_stamp() -> None:
    """With a digest of the code, since two installs from git may share a version."""
    digest = hashlib.sha256()
    for path in sorted(PACKAGE.rglob("*.*")):
        if path.is_file() and path.suffix != ".pyc":
            digest.update(path.read_bytes())
    write_json(Path(STAMP), {"version": version("pcbcore"), "code_sha256": digest.hexdigest()})


if __name__ == "__main__":
    write_stamp()
