"""What every reader gives, and the parsing that several share."""

import json
import math
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, ParseError, TreeBuilder

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser

MAX_LABEL_BYTES = 512 << 20

Corners = tuple[float, float, float, float]


class Problem(NamedTuple):
    file: Path
    line: int | None
    message: str
    stops: bool = True  # false for what is only worth knowing

    def __str__(self) -> str:
        return f"{self.file.as_posix()}{f', line {self.line}' if self.line else ''}: {self.message}"


class Mark(NamedTuple):
    label: str
    xyxy: Corners
    line: int | None
    item: str = ""  # which of a JSON file's, where lines say nothing


@dataclass
class Sheet:
    """One image's labels."""

    file: Path
    names: list[str]  # that its image may have, likeliest first
    size: tuple[float, float] | None = None  # as the file states it
    side: str | None = None
    fractions: bool = False  # the corners are shares of the image
    marks: list[Mark] = field(default_factory=list)


class Problems(list[Problem]):
    @contextmanager
    def noted(self, file: Path, line: int | None = None, item: str = "") -> Iterator[None]:
        """What goes wrong in the block is one more problem, and reading goes on after it."""
        try:
            yield
        except UnicodeDecodeError:
            self.append(Problem(file, line, "it is not UTF-8 text; save it as that"))
        except json.JSONDecodeError as error:
            self.append(Problem(file, error.lineno, f"it is not well-formed JSON: {error.msg}"))
        except (ParseError, DefusedXmlException, RecursionError) as error:
            self.append(
                Problem(file, getattr(error, "position", [line])[0], f"it is not plain, well-formed text: {error}")
            )
        except KeyError as error:
            self.append(Problem(file, line, f"{item or 'it'} lacks {error}"))
        except (ValueError, TypeError, AttributeError, LookupError, OSError) as error:
            self.append(Problem(file, line, f"{item}: {error}".removeprefix(": ")))


def content_of(path: Path) -> bytes:
    if path.stat().st_size > MAX_LABEL_BYTES:
        raise ValueError(f"it is larger than the limit of {MAX_LABEL_BYTES >> 20} MiB for a label file")
    return path.read_bytes()


def parse_json(path: Path) -> Any:
    return json.loads(content_of(path))


class Xml:
    """Entities are refused."""

    def __init__(self, path: Path) -> None:
        self.lines: dict[Element, int] = {}
        parser = DefusedXMLParser(target=TreeBuilder(self._element))
        self._expat = parser.parser
        parser.feed(content_of(path))
        self.root: Element = parser.close()

    def _element(self, tag: str, attributes: dict[str, str]) -> Element:
        element = Element(tag, attributes)
        self.lines[element] = self._expat.CurrentLineNumber
        return element


def numbers(values: Iterable[Any]) -> list[float]:
    values = list(values)
    try:
        if all(math.isfinite(float(value)) for value in values):
            return list(map(float, values))
    except (ValueError, TypeError):
        pass
    raise ValueError(f"a box needs a number for each coordinate, and has: {' '.join(map(repr, values[:8]))}")


def hull(values: Iterable[Any]) -> Corners:
    """Of x, y, x, y and so on; so swapped corners are put right."""
    flat = numbers(values)
    if len(flat) < 2 or len(flat) % 2:
        raise ValueError(f"a shape needs pairs of coordinates, and has {len(flat)} numbers")
    return min(flat[::2]), min(flat[1::2]), max(flat[::2]), max(flat[1::2])


def stated_size(width: Any, height: Any) -> tuple[float, float] | None:
    """Tools write 0, or nothing, where they do not know."""
    size = numbers(str(side or 0).strip() or 0 for side in (width, height))
    return (size[0], size[1]) if all(size) else None
