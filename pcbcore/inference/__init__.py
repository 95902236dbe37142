"""The one path from an image to boxes."""

from importlib import import_module
from typing import Any


def __getattr__(name: str) -> Any:
    """`Inspector` is built on this package, so it is imported only when it is asked for."""
    if name != "Inspector":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return import_module("pcbcore.inspection.inspector").Inspector
