"""The clauses that give a fleet work to do (NCC 5.2)."""

from flagplot.command.reading.draft import ZONE, Clauses, Draft
from flagplot.command.reading.lines import Illegal
from flagplot.command.reading.route import set_mission
from flagplot.command.reading.spans import FOR_A_TIME, turns_in
from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.engine.v1.orders_pb2 import Plot, Stage
from flagplot.rules import missions
from flagplot.rules.names import name_of

CLAUSES = Clauses()
_SIDE = rf"(?: (?:on |between )?({ZONE})(?: ?/ ?|-| and )({ZONE}))?"


def _need(draft: Draft, has_it: bool, lack: str) -> None:
    if not has_it:
        raise Illegal(f"{name_of(draft.fleet.id)} has no {lack}.")


def _classes(draft: Draft) -> list[ShipClass]:
    return [draft.theatre.class_of(ship) for ship in draft.ships]


@CLAUSES.clause(rf"(?:bombard|shell)(?: (.+?))??{FOR_A_TIME}")
def _bombard(draft: Draft, typed: str | None, count: str | None, unit: str | None) -> None:
    if not typed:
        raise Illegal("Say what to bombard, as in: bombard Whitby.")
    theatre, port = draft.theatre, draft.port_named(typed)
    if not theatre.holds(theatre.enemy_of(draft.side), port.country):
        raise Illegal(f"{port.name} is not the enemy's, and may not be bombarded (NCC 5.2).")
    guns = f"guns of {theatre.house['bombardment']['least_calibre_in']:g} inches or more to bombard with (NCC 11.1)"
    _need(draft, any(missions.can_bombard(theatre, built) for built in _classes(draft)), guns)
    draft.mark(Stage.BOMBARD, port.zone, port.name, times=turns_in(count, unit))


@CLAUSES.clause(r"(?:unload|land(?: troops)?)(?: (?:at )?(.+))?")
def _unload(draft: Draft, typed: str | None) -> None:
    if not typed:
        raise Illegal("Say where to unload, as in: unload at Dunkirk.")
    theatre, port = draft.theatre, draft.port_named(typed)
    if not any(theatre.holds(side, port.country) for side in theatre.sides):
        raise Illegal(f"{port.name} is neutral, and no troops may be landed there (NCC 11.5).")
    _need(draft, any(built.type == ShipClass.TRANSPORT for built in _classes(draft)), "transports (NCC 5.2)")
    draft.mark(Stage.UNLOAD, port.zone, port.name, times=missions.turns_to_unload(theatre, draft.side, port))


def _side(draft: Draft, verb: str, first: str | None, second: str | None) -> tuple[str, str]:
    """The fleet works from the zone that is named first."""
    if not (first and second):
        raise Illegal(f"Name the zone side, beginning with the zone to work from, as in: {verb} P12/P13 (NCC 13.1).")
    here, there = draft.zone_named(first), draft.zone_named(second)
    if there not in draft.theatre.board.exits(here):
        around = " ".join(draft.theatre.board.exits(here))
        raise Illegal(f"{here} and {there} have no open side between them (NCC 13.1). Next to {here} are {around}.")
    return here, there


@CLAUSES.clause(rf"(?:lay mines|mine){_SIDE}")
def _lay_mines(draft: Draft, first: str | None, second: str | None) -> None:
    zones = _side(draft, "lay mines", first, second)
    if bar := next(filter(None, (missions.bar_to_mining(draft.theatre, draft.side, zone) for zone in zones)), ""):
        raise Illegal(f"No mines may be laid there: {bar} (NCC 13.34).")
    layers = sum(bool(ship.mines or (draft.fleet.port and draft.theatre.class_of(ship).mines)) for ship in draft.ships)
    _need(draft, layers > 0, "ship that carries mines (NCC 13.3)")
    fields = sum(mark.task == Stage.LAY_MINES for mark in draft.marks)
    _need(draft, layers > fields, "ship left for another field: each lays only one in a mission (NCC 13.31)")
    draft.mark(Stage.LAY_MINES, zones[0], "/".join(zones))


@CLAUSES.clause(rf"sweep(?: mines)?{_SIDE}{FOR_A_TIME}")
def _sweep(draft: Draft, first: str | None, second: str | None, count: str | None, unit: str | None) -> None:
    zones = _side(draft, "sweep", first, second)
    _need(draft, any(map(missions.sweeping_skill, _classes(draft))), "minesweepers or destroyers (NCC 13.6)")
    draft.mark(Stage.SWEEP, zones[0], "/".join(zones), times=turns_in(count, unit))


@CLAUSES.clause(rf"(?:refuel|coal|oil){FOR_A_TIME}")
def _refuel(draft: Draft, count: str | None, unit: str | None) -> None:
    """In port a fleet fuels by lying there."""
    draft.mark(Stage.WAIT if draft.port else Stage.REFUEL, draft.zone, times=turns_in(count, unit))


@CLAUSES.clause(r"escort (?!mission$)(.+)")
def _escort(draft: Draft, typed: str) -> None:
    set_mission(draft, Plot.ESCORT)
    draft.convoy = draft.friend_named(typed).id
