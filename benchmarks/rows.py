"""The rows, by name. Each imports only what it needs, since one of them measures memory."""

import signal
from pkgutil import resolve_name

from benchmarks.figures import Findings
from flagplot.app.interpreter import tune

ROWS = {
    "jutland": "battles:jutland",
    "deployed": "deployed:deployed",
    "campaign": "campaign:campaign",
    "ships": "battles:ships",
    "forecast": "forecast:forecast",
    "crowd": "crowd:crowd",
    "crowd-deployed": "crowd:crowd_deployed",
}


def measure(row: str) -> Findings:
    tune()
    # So that a row which is stopped still stops its servers and drops its database.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    findings: Findings = resolve_name(f"benchmarks.{ROWS[row]}")()
    return findings
