"""The rows, by name. Each imports only what it needs, since one of them measures memory."""

from pkgutil import resolve_name

from benchmarks.figures import Findings
from flagplot.app.interpreter import tune

ROWS = {
    "jutland": "battles:jutland",
    "deployed": "deployed:deployed",
    "campaign": "campaign:campaign",
    "ships": "battles:ships",
    "crowd": "crowd:crowd",
    "crowd-deployed": "crowd:crowd_deployed",
    "forecast": "forecast:forecast",
}


def measure(row: str) -> Findings:
    tune()
    findings: Findings = resolve_name(f"benchmarks.{ROWS[row]}")()
    return findings
