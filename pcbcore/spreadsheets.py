"""CSV as people's spreadsheets save it, and as they can safely open it."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pcbcore.errors import PcbError

if TYPE_CHECKING:
    import pandas as pd

FORMULA = r" *[=+\-@\t\r]"


def as_text(cell: Any) -> Any:
    """A spreadsheet would run a name such as `=1+1` as a formula. `read_table` takes the apostrophe off again."""
    return f"'{cell}" if isinstance(cell, str) and re.match(FORMULA, cell) else cell


def read_table(
    path: Path, columns: Sequence[str], optional: Sequence[str] = (), decimals: Sequence[str] = ()
) -> "pd.DataFrame":
    """Text, indexed by line. Split by commas, semicolons or tabs, whichever the header has."""
    import pandas as pd  # inspection writes tables, and starts without it

    options = {
        "dtype": str,
        "keep_default_na": False,
        "encoding": "utf-8-sig",
        "skip_blank_lines": False,
        "skipinitialspace": True,
    }
    try:
        header = pd.read_csv(path, sep="\0", nrows=0, **options).columns[0]
        separator = max(",;\t", key=header.count)
        table = pd.read_csv(path, sep=separator, header=None, **options)
    except (OSError, EOFError, ValueError, IndexError) as error:
        raise PcbError(f"cannot read {path} as UTF-8 CSV with a header on line 1: {error}") from error
    table = table.apply(lambda column: column.str.strip().str.replace(f"^'(?={FORMULA})", "", regex=True))
    names = table.iloc[0].str.lower().tolist()
    wanted = [*columns, *(column for column in optional if column in names)]
    if any(names.count(column) != 1 for column in wanted):
        raise PcbError(
            f"{path}, line 1: the header needs each of {', '.join(wanted)} once, and has: {', '.join(names)}"
        )
    table = table.set_axis(names, axis=1)[wanted].iloc[1:]
    table = table[(table != "").any(axis=1)].rename(index=lambda index: index + 1)
    for column in decimals if separator != "," else ():  # spreadsheets that split by semicolons write decimal commas
        table[column] = table[column].str.replace(",", ".")
    return table
