"""Write the study's report and summary metrics."""

from pcbcore import layout
from pcbcore.config import load_params
from pcbcore.errors import plain_errors
from pcbcore.reporting.report import write_report

with plain_errors():
    write_report(load_params())
    print(f"wrote {layout.REPORT / 'README.md'}")
