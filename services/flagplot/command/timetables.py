"""How a plot would run, turn by turn, by dead reckoning in the weather of the day."""

from collections.abc import Iterator
from itertools import pairwise

from flagplot.command.reading.draft import MOST_STAGES
from flagplot.engine.v1.command_pb2 import Timetable
from flagplot.engine.v1.fleet_pb2 import Fleet, Leg
from flagplot.engine.v1.orders_pb2 import FleetOrder, Orders, Plot, Stage
from flagplot.engine.v1.picture_pb2 import Picture
from flagplot.rules.fuel import least_fuel_pct
from flagplot.rules.light import daylight_min
from flagplot.rules.names import name_of, side_of
from flagplot.rules.notation import mission_word, order_lines, stage_words
from flagplot.rules.plotting import feared_sides, obey
from flagplot.rules.reckoning import reckon_turn
from flagplot.rules.theatre import Theatre
from flagplot.sea import grid
from flagplot.sea.units import TURN_MIN

_WORK = {
    Plot.BOMBARDMENT: (Stage.BOMBARD, "what to bombard"),
    Plot.TRANSPORT: (Stage.UNLOAD, "where to unload"),
    Plot.MINELAYING: (Stage.LAY_MINES, "where to lay mines"),
    Plot.MINESWEEPING: (Stage.SWEEP, "where to sweep"),
}


def timetables(theatre: Theatre, picture: Picture, orders: Orders, only: str = "") -> list[Timetable]:
    """For each fleet that has an order or a plot, and each that will be divided off; or for the `only` one named."""
    given, fleets, tables = {order.fleet: order for order in orders.fleets}, [], {}
    lines = {line.partition(":")[0]: line for order in orders.fleets for line in order_lines(order)}
    for force in picture.forces:
        fleets.append(Fleet())
        fleets[-1].CopyFrom(force.fleet)
        if force.fleet.id in given:
            obey(fleets[-1], given[force.fleet.id])
        if force.fleet.id in given or force.fleet.plot.stages:
            tables[force.fleet.id] = Timetable(fleet=force.fleet.id, route=[fleets[-1].at])
    driven_out = (fleet.id for fleet in fleets if theatre.has_lost(side_of(fleet.id), fleet.port))
    fleets = _bearing_on({only} if only else {*tables, *driven_out}, fleets)
    for minute in range(picture.minute, picture.minute + 2 * MOST_STAGES * TURN_MIN, TURN_MIN):
        plotted = {fleet.id for fleet in fleets if fleet.plot.stages}
        if not plotted:
            break
        before = {fleet.id for fleet in fleets}
        reckoned = reckon_turn(theatre, picture, fleets, minute)
        fleets = [fleet for fleet, _ in reckoned]
        for fleet, legs in reckoned:
            if fleet.id in plotted or (fleet.id not in before and not fleet.port):
                if fleet.id not in tables:
                    tables[fleet.id] = Timetable(fleet=fleet.id, route=[(legs or fleet.legs)[0].path[0]])
                _enter(theatre, tables[fleet.id], fleet, legs, minute)
    for table in tables.values():
        table.order = lines.get(name_of(table.fleet), "")
    return [tables[only]] if only else list(tables.values())


def _bearing_on(wanted: set[str], fleets: list[Fleet]) -> list[Fleet]:
    """Leaves out the others that keep to themselves, since reckoning them on would change nothing for these."""
    tied = set(wanted)
    for fleet in fleets:
        stages = fleet.plot.stages[:]
        if any(stage.task in (Stage.DIVIDE, Stage.REFUEL) for stage in stages):
            return fleets
        hosts = (stage.place for stage in stages if stage.task == Stage.JOIN)
        if others := {fleet.parent, fleet.plot.convoy, *hosts} - {""}:
            tied |= {fleet.id, *others}
    return [fleet for fleet in fleets if fleet.id in tied]


def _enter(theatre: Theatre, table: Timetable, fleet: Fleet, legs: list[Leg], minute: int) -> None:
    region = theatre.regions[theatre.board.zones[fleet.zone].region]
    table.turns.add(
        minute=minute + TURN_MIN,
        zones=[leg.to_zone for leg in legs] or [fleet.zone],
        doing=_doing(fleet, legs),
        daylight_min=daylight_min(region, minute, minute + TURN_MIN),
        fuel_pct=least_fuel_pct(theatre, fleet),
    )
    for start, *corners in (leg.path[:] for leg in legs):
        table.route.extend([place for place in corners if place != start])


def _doing(fleet: Fleet, legs: list[Leg]) -> str:
    stage = legs[-1].stage if legs else Stage(task=Stage.STEAM)
    if stage.task == Stage.ENTER_PORT:
        return f"enter {stage.place}"
    if stage.task == Stage.STEAM:
        return "steam fast" if len(legs) > 1 else "steam"
    if stage.task == Stage.JOIN:
        return f"wait for {name_of(stage.place)}"
    return f"lie at {fleet.port}" if fleet.port else stage_words(stage) or "wait"


def advice_on(theatre: Theatre, picture: Picture, table: Timetable) -> Iterator[str]:
    """What a friend at the commander's elbow would point out."""
    name = name_of(table.fleet)
    if dry := next((turn for turn in table.turns if not turn.fuel_pct), None):
        yield f"{name} will have a ship out of fuel by {theatre.date_and_time(dry.minute)}."
    mined = feared_sides(picture)
    for left, entered in pairwise(
        [grid.zone_at(table.route[0]), *(zone for turn in table.turns for zone in turn.zones)]
    ):
        if grid.side(left, entered) in mined:
            yield f"{name} will cross the minefield between {left} and {entered}."
    for turn in table.turns:
        if turn.doing.startswith("bombard"):
            if turn.minute > theatre.last_minute:
                yield f"The campaign will be over before {name} can {turn.doing}."
            elif not turn.daylight_min:
                yield f"{name} will {turn.doing} in the dark, which counts for less."


def idle_mission(order: FleetOrder) -> Iterator[str]:
    """A mission whose plot has none of its work in it."""
    task, work = _WORK.get(order.plot.mission, (None, ""))
    if task and all(stage.task != task for stage in order.plot.stages):
        yield f"{name_of(order.fleet)} is on a {mission_word(order.plot.mission)} mission, but is not told {work}."
