"""The JSON that every form of model file carries: its format, a digest of its weights, and its card."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pydantic import ValidationError

from pcbcore.errors import PcbError
from pcbcore.models.spec import Card

FORMAT_VERSION = 2
HEADER_KEY = "pcbcore"


def write_header(card: Card, weights_sha256: str) -> str:
    return json.dumps(
        {"format_version": FORMAT_VERSION, "weights_sha256": weights_sha256, "card": card.model_dump(mode="json")}
    )


def read_header(text: str, weights_sha256: str, path: Path) -> Card:
    header = json.loads(text)
    if header["format_version"] > FORMAT_VERSION:
        raise PcbError(
            f"{path} has model format {header['format_version']}; this pcbcore reads up to {FORMAT_VERSION}: upgrade it"
        )
    if weights_sha256 != header["weights_sha256"]:
        raise PcbError(f"{path} is damaged: its weights do not match their digest")
    return Card.model_validate(header["card"])


@contextmanager
def reading(path: Path, *faults: type[Exception]) -> Iterator[None]:
    """Turn what a reader raises on a foreign or damaged file into one plain error."""
    expected: tuple[type[Exception], ...] = (OSError, KeyError, json.JSONDecodeError, ValidationError, RuntimeError)
    try:
        yield
    except expected + faults as error:
        raise PcbError(f"{path} is not a readable pcbcore model file: {error}") from error
