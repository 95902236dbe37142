"""The output folder of an inspection.

While boards are being inspected, each is appended to a journal and to the two tables, so a killed run loses nothing.
`results.json` and the page are written from the journal when the run ends or is interrupted.
"""

import csv
import json
import uuid
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import fields
from pathlib import Path
from typing import Any, TextIO

from filelock import FileLock, Timeout

from pcbcore.errors import PcbError
from pcbcore.files import staged
from pcbcore.inspection.page import write_page
from pcbcore.inspection.results import Defect, Result
from pcbcore.spreadsheets import as_text

FORMAT_VERSION = 1
BOARDS, DEFECTS, RESULTS, PAGE, JOURNAL = "boards.csv", "defects.csv", "results.json", "report.html", "journal.jsonl"
BOARD_COLUMNS = ["image", *(field.name for field in fields(Result))]
DEFECT_COLUMNS = ["image", *Defect._fields]


class Store:
    def __init__(self, folder: Path, resume: bool = False, replace: bool = False) -> None:
        self.folder, self.resume, self.replace, self.verdicts = folder, resume, replace, Counter[str]()
        if resume and replace:
            raise PcbError("choose one of --resume and --replace")
        self._check_free()

    def _check_free(self) -> None:
        taken = [name for name in (BOARDS, DEFECTS, RESULTS, PAGE, JOURNAL) if (self.folder / name).exists()]
        if JOURNAL in taken and not (self.resume or self.replace):
            raise PcbError(f"{self.folder} holds an unfinished inspection; pass --resume to go on, or --replace")
        if taken and JOURNAL not in taken and not self.replace:
            raise PcbError(
                f"{self.folder} already holds results ({taken[0]}); choose another folder, or pass --replace"
            )

    @contextmanager
    def opened(self, conditions: dict[str, Any], names: list[str], reference: str | None) -> Iterator[set[str]]:
        """Yields the boards that an earlier run has finished."""
        self.folder.mkdir(parents=True, exist_ok=True)
        with ExitStack() as stack:
            try:
                stack.enter_context(FileLock(self.folder / ".lock", timeout=0))
            except Timeout as error:
                raise PcbError(f"another inspection is writing to {self.folder}") from error
            stack.callback((self.folder / ".lock").unlink, missing_ok=True)
            self._check_free()
            header = self._start({"format_version": FORMAT_VERSION} | conditions, set(names))
            self._journal = stack.enter_context((self.folder / JOURNAL).open("a", encoding="ascii"))
            self._tables = [
                stack.enter_context(
                    (self.folder / name).open("w", encoding="utf-8", errors="backslashreplace", newline="")
                )
                for name in (BOARDS, DEFECTS)
            ]
            for table, columns in zip(self._tables, (BOARD_COLUMNS, DEFECT_COLUMNS), strict=True):
                _append(table, [columns])
            finished = {self._tabulate(entry["board"]) for entry in self._entries()}
            try:
                yield finished
            finally:
                self._finish(header, names, reference)
            (self.folder / JOURNAL).unlink()

    def _start(self, conditions: dict[str, Any], names: set[str]) -> dict[str, Any]:
        """The journal's first line holds the conditions. A line that a kill cut short is dropped."""
        journal, header = self.folder / JOURNAL, conditions | {"id": uuid.uuid4().hex}
        with staged(journal) as draft, draft.open("w", encoding="ascii") as file:
            if resumed := self.resume and journal.exists():
                with journal.open(encoding="ascii") as earlier:
                    header = json.loads(earlier.readline())
                if changed := [key for key, value in conditions.items() if header.get(key) != value]:
                    raise PcbError(
                        f"cannot resume {self.folder}: its {changed[0]} differs; pass --replace to start anew"
                    )
            file.write(json.dumps(header) + "\n")
            for entry in self._entries() if resumed else ():
                if (name := entry["board"]["image"]) not in names:
                    raise PcbError(f"cannot resume {self.folder}: it has a result for {name}, which is not among these")
                file.write(json.dumps(entry) + "\n")
        for name in (RESULTS, PAGE):
            (self.folder / name).unlink(missing_ok=True)
        return header

    def _entries(self) -> Iterator[dict[str, Any]]:
        with (self.folder / JOURNAL).open(encoding="ascii") as file:
            next(file)
            yield from (json.loads(line) for line in file if line.endswith("\n"))

    def add(self, name: str, result: Result, fields_px: list[float], pictures: list[str]) -> None:
        board = {"image": name} | vars(result) | {"defects": [defect._asdict() for defect in result.defects]}
        self._journal.write(json.dumps({"board": board, "fields_px": fields_px, "pictures": pictures}) + "\n")
        self._journal.flush()
        self._tabulate(board)

    def _tabulate(self, board: dict[str, Any]) -> str:
        _append(self._tables[1], ([board["image"], *defect.values()] for defect in board["defects"]))
        _append(self._tables[0], [(board | {"defects": len(board["defects"])}).values()])
        self.verdicts[board["verdict"]] += 1
        return board["image"]

    def _finish(self, header: dict[str, Any], names: list[str], reference: str | None) -> None:
        done = {entry["board"]["image"] for entry in self._entries()}
        header = header | {"not_inspected": [name for name in names if name not in done]}
        with staged(self.folder / RESULTS) as draft, draft.open("w", encoding="ascii") as file:
            file.write(json.dumps(header).removesuffix("}") + ', "boards": [')
            for number, entry in enumerate(self._entries()):
                file.write(("," if number else "") + "\n" + json.dumps(entry["board"]))
            file.write("\n]}\n")
        write_page(self.folder / PAGE, header, reference, self._entries())


def _append(table: TextIO, rows: Iterable[Iterable[Any]]) -> None:
    csv.writer(table).writerows(map(as_text, row) for row in rows)
    table.flush()
