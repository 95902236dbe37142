"""Write the digest of NAME, one of the team's own KIND: datasets or models."""

import sys
from pathlib import Path

from pcbcore import layout
from pcbcore.config import load_params
from pcbcore.errors import plain_errors
from pcbcore.files import write_json
from pcbcore.watching import digest_of

with plain_errors():
    kind, name = sys.argv[1:]
    write_json(layout.watched(kind, name), digest_of(Path(getattr(load_params().own, kind)[name].path)))
