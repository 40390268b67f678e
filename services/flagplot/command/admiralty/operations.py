"""The operations that the automatic admiral can think of for the fleets that he has ready."""

from collections.abc import Iterator
from typing import NamedTuple

from flagplot.command.admiralty.staff import Staff
from flagplot.engine.v1.chart_pb2 import Port
from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.engine.v1.fleet_pb2 import Fleet, Objective
from flagplot.rules import missions
from flagplot.rules.names import listed, name_of
from flagplot.rules.plotting import feared_sides
from flagplot.sea import grid
from flagplot.sea.units import TURNS_A_DAY

_SWEEPING_REACH_ZONES = 6


class Operation(NamedTuple):
    name: str
    # The first is its purpose, and the rest support it.
    lines: list[str]
    scores: bool = True


def possible(staff: Staff) -> list[Operation]:
    """There are always three sweeps to choose from, if any warship is ready."""
    kinds = (_bombardments, _passages, _convoys, _minelaying, _raids, _minesweeping, _sweeps)
    return [operation for kind in kinds for operation in kind(staff)]


def _places(staff: Staff, objective: Objective) -> list[Port]:
    theatre = staff.theatre
    if objective.place:
        return [theatre.board.ports[objective.place]]
    hostile = [
        port for port in theatre.board.ports.values() if theatre.holds(theatre.enemy_of(staff.side), port.country)
    ]
    undefended = [port for port in hostile if port.kind == Port.TOWN] or hostile
    return sorted(undefended, key=lambda port: grid.zones_between(port.zone, staff.fleets[0].zone))[:1]


def _bombardments(staff: Staff) -> Iterator[Operation]:
    gunned = [
        f
        for f in staff.ready
        if staff.fights_with_guns(f) and staff.has(f, lambda b: missions.can_bombard(staff.theatre, b))
    ]
    fleet = max(gunned, key=lambda each: (staff.is_fast(each), staff.strength(each)), default=None)
    targets = {port.name: port for each in staff.objectives(Objective.BOMBARD) for port in _places(staff, each)}
    for zone in dict.fromkeys(port.zone for port in targets.values()) if fleet else ():
        assert fleet
        towns = [port.name for port in targets.values() if port.zone == zone][:2]
        work = ", ".join(f"bombard {town}" for town in towns)
        waits = max(
            range(TURNS_A_DAY), key=lambda turns: _daylight_at_work(staff, staff.sortie(fleet, _wait(turns), work))
        )
        lines = [staff.sortie(fleet, _wait(waits), work), *_support(staff, fleet, zone, waits)]
        yield Operation(f"Bombard {listed(towns)}", lines)


def _wait(turns: int) -> str:
    return f"wait {turns}" if turns > 0 else ""


def _daylight_at_work(staff: Staff, line: str) -> int:
    table = staff.timetable(line)
    return sum(bool(turn.daylight_min) for turn in table.turns if turn.doing.startswith("bombard")) if table else -1


def _support(staff: Staff, fleet: Fleet, zone: str, waits: int) -> Iterator[str]:
    """The strongest fleet left waits short of the place, with scouts ahead of it, to be there when the work is done."""
    route, others = staff.route(fleet.zone, zone), [each for each in staff.ready if each.id != fleet.id]
    cover = max(filter(staff.is_heavy, others), key=staff.strength, default=None)
    scouts = staff.nearest(filter(staff.is_light, others), fleet.zone)
    for helper, short_by, stance in ((cover, 4, "engage"), (scouts, 3, "shadow")):
        if helper and len(route) > short_by + 1:
            post = route[-short_by]
            late = waits + len(route) - len(staff.route(helper.zone, post)) - 1
            yield staff.sortie(helper, "intercept", stance, _wait(late), post, "wait 3")


def _passages(staff: Staff) -> Iterator[Operation]:
    """All that are ready go together, the strongest first."""
    fleets = sorted(staff.ready, key=staff.strength, reverse=True)
    for objective in staff.objectives(Objective.REACH) if fleets else ():
        yield Operation(f"Make for {objective.place}", [f"{name_of(f.id)}: avoid, {objective.place}" for f in fleets])


def _convoys(staff: Staff) -> Iterator[Operation]:
    for objective in staff.objectives(Objective.UNLOAD):
        for port in _places(staff, objective):
            laden = (each for each in staff.ready if staff.has(each, lambda built: built.type == ShipClass.TRANSPORT))
            if convoy := staff.nearest(laden, port.zone):
                lines = [staff.sortie(convoy, "avoid", f"unload at {port.name}")]
                if escort := staff.nearest(filter(staff.is_light, staff.ready), convoy.zone):
                    waits = _wait(len(staff.route(escort.zone, convoy.zone)) - 1)
                    lines = [staff.sortie(convoy, "avoid", waits, f"unload at {port.name}")]
                    meeting = f"{convoy.port}, {port.zone}, " if escort.port != convoy.port else ""
                    lines.append(f"{name_of(escort.id)}: escort {name_of(convoy.id)}, {meeting}engage")
                yield Operation(f"Convoy to {port.name}", lines)


def _minelaying(staff: Staff) -> Iterator[Operation]:
    theatre, layers = staff.theatre, [each for each in staff.ready if any(ship.mines for ship in each.ships)]
    fleet = min(layers, key=staff.strength, default=None)
    for port in (port for each in staff.objectives(Objective.MINE) for port in _places(staff, each)):
        open_to_it = (
            each for each in theatre.board.exits(port.zone) if not missions.bar_to_mining(theatre, staff.side, each)
        )
        if fleet and (offing := min(open_to_it, key=lambda zone: grid.zones_between(fleet.zone, zone), default=None)):
            yield Operation(
                f"Mine the approach to {port.name}", [staff.sortie(fleet, f"lay mines {offing}/{port.zone}")]
            )


def _raids(staff: Staff) -> Iterator[Operation]:
    lanes = [zone for route in staff.theatre.setting.trade_routes if route.side != staff.side for zone in route.zones]
    offshore = [zone for zone in lanes if not staff.theatre.board.zones[zone].coast] or lanes
    raiders = [
        each for each in staff.ready if staff.is_light(each) and staff.has(each, lambda b: b.type < ShipClass.DESTROYER)
    ]
    if offshore and raiders and staff.picture.raids_ordered < staff.theatre.sides[staff.side].raids:
        fleet, zone = min(
            ((f, z) for f in raiders for z in offshore), key=lambda pair: grid.zones_between(pair[0].zone, pair[1])
        )
        yield Operation("Raid the enemy's trade", [staff.sortie(fleet, "raid", zone, "wait 4")])


def _minesweeping(staff: Staff) -> Iterator[Operation]:
    fleets = (each for each in staff.ready if staff.has(each, lambda built: built.type == ShipClass.MINESWEEPER))
    for fleet in fleets:
        sides = [
            pair
            for side in feared_sides(staff.picture)
            for pair in ((side.first, side.second), (side.second, side.first))
        ]
        here, there = min(sides, key=lambda pair: len(staff.route(fleet.zone, pair[0])), default=("", ""))
        if here and grid.zones_between(fleet.zone, here) <= _SWEEPING_REACH_ZONES:
            line = staff.sortie(fleet, f"sweep {here}/{there} for 6 turns")
            yield Operation(f"Sweep between {here} and {there}", [line], scores=False)


def _sweeps(staff: Staff) -> Iterator[Operation]:
    """Towards the enemy by one of three ways: scouts, then the strongest fast fleet, then the battle fleet."""
    warships = [
        each
        for each in staff.free
        if staff.fights_with_guns(each) and (each in staff.ready or not (each.port or each.plot.stages))
    ]
    main = max(warships, key=lambda each: (staff.is_fast(each), staff.strength(each)), default=None)
    if main is None:
        return
    route = staff.route(main.zone, min(staff.enemy_zones(), key=lambda zone: grid.zones_between(main.zone, zone)))
    middle = route[len(route) * 3 // 5]
    scouts = staff.nearest((each for each in warships if staff.is_light(each) and each.id != main.id), middle)
    cover = max(
        (each for each in warships if staff.is_heavy(each) and each.id != main.id), key=staff.strength, default=None
    )
    flanks = sorted(staff.theatre.board.exits(middle), key=grid.row_and_column)
    for zone in (middle, *flanks[:1], *flanks[-1:]):
        lines = [staff.sortie(main, "intercept", zone, "wait 3")]
        if scouts:
            ahead = route[min(len(route) - 1, len(route) * 3 // 5 + 1)]
            late = len(staff.route(main.zone, zone)) - len(staff.route(scouts.zone, ahead)) - 1
            lines.append(staff.sortie(scouts, "intercept", "shadow", _wait(late), ahead, "wait 4"))
        if cover:
            lines.append(staff.sortie(cover, "intercept", staff.route(cover.zone, zone)[-3:][0], "wait 2"))
        yield Operation(f"Sweep to {zone}", lines, scores=False)
