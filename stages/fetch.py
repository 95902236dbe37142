"""Download, generate or read DATASET, check it, and pack it into one file."""

import sys

from pcbcore import layout
from pcbcore.config import load_params
from pcbcore.datasets.fetch import SHOWN_PROBLEMS, prepare
from pcbcore.errors import plain_errors

with plain_errors():
    name = sys.argv[1]
    notes = prepare(name, load_params().dataset(name), layout.dataset(name), layout.mirror())
    for note in notes[:SHOWN_PROBLEMS]:
        print(f"note: {note}")
    if len(notes) > SHOWN_PROBLEMS:
        print(f"`pcbcore check {name}` lists all {len(notes)} notes")
