"""The seven kinds of defect, and the names that data sets give them."""

import re
import unicodedata

LABELS = ("open_circuit", "short", "mouse_bite", "spur", "spurious_copper", "pin_hole", "missing_hole")

_SPELLINGS = {label.replace("_", ""): label for label in LABELS} | {
    "open": "open_circuit",
    "shortcircuit": "short",
    "copper": "spurious_copper",
}


def canonical(name: str) -> str:
    """`Mouse_bite`, `mousebite` and `mouse bite` are one label. Other names stay as they are."""
    return _SPELLINGS.get(re.sub(r"[\s_-]", "", name.lower()), unicodedata.normalize("NFC", name.strip()))
