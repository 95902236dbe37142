"""Refuse a faulty params.yaml, even when every other stage is cached; and an unknown PRESET, if one is given."""

import sys

from pcbcore.config import load_params
from pcbcore.errors import PcbError, plain_errors
from pcbcore.watching import write_settings

with plain_errors():
    params = load_params()
    if unknown := set(sys.argv[1:]) - set(params.studies):
        raise PcbError(f"params.yaml has no study '{unknown.pop()}'; its studies are: {', '.join(params.studies)}")
    write_settings(params)
