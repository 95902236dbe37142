"""The error that users can act on."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager


class PcbError(Exception):
    """Bad input or settings."""


@contextmanager
def plain_errors() -> Iterator[None]:
    """For commands and stages: print such an error, or a file system's, without a traceback, and exit with 2."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a user's names may not fit the terminal's encoding
    try:
        yield
    except (PcbError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(2)
