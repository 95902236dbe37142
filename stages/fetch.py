"""Download or generate DATASET, check it, and pack it into one file."""

import os
import sys

from pcbcore import layout
from pcbcore.config import load_params
from pcbcore.datasets.fetch import fetch
from pcbcore.errors import plain_errors

with plain_errors():
    name, mirror = sys.argv[1], os.environ.get("PCBCORE_MIRROR")
    fetch(
        name, load_params().datasets[name].source, layout.dataset(name), layout.workspace() / mirror if mirror else None
    )
