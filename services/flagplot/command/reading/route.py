"""The clauses that say where a fleet goes, and on what mission. Any new plot may name one (NCC 5.22)."""

import re

from flagplot.command.reading.draft import ZONE, Clauses, Draft
from flagplot.command.reading.lines import Illegal
from flagplot.command.reading.remedies import remedy_for
from flagplot.command.reading.spans import FOR_A_TIME, turns_in
from flagplot.engine.v1.orders_pb2 import Plot, Stage
from flagplot.rules.names import named
from flagplot.rules.plotting import feared_sides, way_home

CLAUSES = Clauses()
_MISSIONS = [name.lower() for name in Plot.Mission.keys()[1:]]
_KEYWORDS = (
    *("wait", "home", "stay", "fast", "cruise", "bombard", "unload", "lay mines", "sweep", "refuel", "detach", "join"),
    *("engage", "shadow", "avoid", "never run", "pursue", "wireless silence"),
)


def set_mission(draft: Draft, mission: Plot.Mission.ValueType) -> None:
    if draft.mission not in (Plot.MISSION_UNSPECIFIED, mission):
        raise Illegal("A fleet has one mission at a time (NCC 5.2). Take one of the two out.")
    draft.mission = mission


def go_home(draft: Draft) -> bool:
    """To the port that the fleet sailed from or, failing that or to abort, the nearest. False if it cannot."""
    port = draft.fleet.port or draft.fleet.home
    if port and draft.mission != Plot.ABORT and not draft.theatre.has_lost(draft.side, port):
        draft.mark(Stage.ENTER_PORT, draft.theatre.board.ports[port].zone, port)
        return True
    nearest = way_home(draft.theatre, draft.fleet.id, draft.zone, feared_sides(draft.picture), draft.fast)
    draft.marks += nearest
    return bool(nearest)


@CLAUSES.clause(rf"(?:mission )?({'|'.join(_MISSIONS)})(?: mission)?")
def _mission(draft: Draft, word: str) -> None:
    set_mission(draft, Plot.Mission.Value(word.upper()))


@CLAUSES.clause(rf"({'|'.join(_MISSIONS)}) ({ZONE})")
def _mission_and_zone(draft: Draft, word: str, zone: str) -> None:
    _mission(draft, word)
    _zones(draft, zone)


@CLAUSES.clause(rf"(?:wait|hold|patrol)(?: t?here)?{FOR_A_TIME}")
def _wait(draft: Draft, count: str | None, unit: str | None) -> None:
    draft.mark(Stage.WAIT, draft.zone, times=turns_in(count, unit))


@CLAUSES.clause(r"(?:go |return |back )?(?:home|to (?:base|port|harbou?r))|return")
def _home(draft: Draft) -> None:
    if not go_home(draft):
        raise Illegal(f"No harbour of yours can be reached from {draft.zone} (NCC 5.1).")


@CLAUSES.clause(r"(?:stay|remain)(?: in (?:port|harbou?r))?")
def _stay(draft: Draft) -> None:
    draft.stay = True


@CLAUSES.clause(rf"((?:{ZONE}(?:[ -]|$))+)")
def _zones(draft: Draft, typed: str) -> None:
    for zone in re.findall(ZONE, typed, re.IGNORECASE):
        draft.mark(Stage.STEAM, draft.zone_named(zone))


def read_place(draft: Draft, typed: str) -> None:
    """A fleet enters a harbour of its own side, and only passes by any other place."""
    if not named(typed, draft.theatre.board.ports) and (remedy := remedy_for(draft, typed)):
        raise Illegal(f'"{typed}" is not an order as it stands. {remedy}')
    port = draft.port_named(typed, also=(*_KEYWORDS, *_MISSIONS))
    if port.name in draft.theatre.harbours(draft.side):
        draft.mark(Stage.ENTER_PORT, port.zone, port.name)
    else:
        draft.mark(Stage.STEAM, port.zone)
