"""The kinds of value that several sections share."""

from typing import Annotated, Any

from pydantic import (
    Field,
)


def distinct(items: list[Any]) -> list[Any]:
    if not items or len(set(items)) < len(items):
        raise ValueError("needs at least one entry, and each entry only once")
    return items


Name = Annotated[str, Field(pattern=r"^[a-z0-9][a-z0-9_-]*$")]  # names become paths and DVC keys
Digest = Annotated[str, Field(pattern=r"^[0-9a-f]{64}$")]
Rate = Annotated[float, Field(gt=0, le=1)]
