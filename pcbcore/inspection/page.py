"""report.html: one file that needs no network. It is written board by board, so memory stays flat."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from pcbcore.files import staged


def write_page(path: Path, header: dict[str, Any], reference: str | None, entries: Iterable[dict[str, Any]]) -> None:
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent), autoescape=True, undefined=StrictUndefined
    )
    stream = environment.get_template("page.html.j2").stream(header=header, reference=reference, entries=entries)
    with staged(path) as draft:
        stream.dump(str(draft), "utf-8")
