"""A bundled scenario that a caller has named."""

from flagplot.club import limits
from flagplot.club.denials import Invalid, Missing
from flagplot.rules.names import listed
from flagplot.scenario import loading
from flagplot.scenario.opening import Opening


def bundled_opening(typed: str) -> Opening:
    return loading.load(bundled_name(typed, "scenario"))


def bundled_name(typed: str, field: str) -> str:
    name = limits.line(typed, "the scenario's name", field=field)
    if not name:
        raise Invalid("Name a bundled scenario, or one of your own.")
    # `load` would take anything else for a path on the server.
    if name not in loading.bundled():
        raise Missing(f'There is no bundled scenario "{name}". Choose {listed(loading.bundled(), "or")}.')
    return name
