"""How a fleet follows its plot from zone to zone.

The umpire moves the true fleets by these functions, and a commander reckons his own by the same.
A place is always worked out from the start of its leg, so it does not matter how a turn is cut into steps.
"""

import math
from collections.abc import Iterable, Sequence
from fractions import Fraction

from flagplot.engine.v1.fleet_pb2 import Fleet, Leg, Weather
from flagplot.engine.v1.orders_pb2 import Stage
from flagplot.rules.engine_room import Passage
from flagplot.rules.speed import ONE_ZONE, STOPPED, UNDER_TOW, rate_of_advance, slowest_kt
from flagplot.rules.theatre import Theatre
from flagplot.rules.towing import tows
from flagplot.sea import grid
from flagplot.sea.board import Board
from flagplot.sea.geometry import Position, along, bearing_deg, position
from flagplot.sea.units import TURN_MIN, next_move, turn_end

MOVING = (Stage.STEAM, Stage.ENTER_PORT)
# What a fleet can do without leaving port.
IN_HARBOUR = (Stage.WAIT, Stage.DIVIDE, Stage.JOIN)
_BOAT_WORK = (Stage.UNLOAD, Stage.LAY_MINES, Stage.SWEEP)

# A fleet that starts this late in a turn can still make up its whole move, or at 16 knots one zone.
_LATE_START_MIN = 60
_LATEST_START_MIN, _LATEST_START_KT = 120, 16
_WAKE_POINTS = 16


def best_rate(theatre: Theatre, fleet: Fleet, weather: Iterable[Weather]) -> Fraction:
    """The most zones that the fleet could enter this turn, by the rules in force."""
    local = theatre.weather_in(fleet.zone, weather)
    if theatre.setting.HasField("steaming"):
        return Passage(theatre, fleet, local, _heading_deg(fleet)).rate()
    if rate := rate_of_advance(theatre, fleet, local.state):
        return rate
    all_in_tow = all(tow.tower for tow in tows(theatre, fleet.ships))
    return UNDER_TOW if all_in_tow and local.state < Weather.STORM else STOPPED


def ring_on(theatre: Theatre, fleet: Fleet, weather: Iterable[Weather], zones: Fraction) -> None:
    """Sets the engines for so many zones a turn, where the rules in force take account of them."""
    if theatre.setting.HasField("steaming"):
        Passage(theatre, fleet, theatre.weather_in(fleet.zone, weather), _heading_deg(fleet)).ring_on(zones)


def _heading_deg(fleet: Fleet) -> int:
    zone = next((stage.zone for stage in fleet.plot.stages if stage.zone != fleet.zone), None)
    return bearing_deg(grid.centre(fleet.zone), grid.centre(zone)) if zone else fleet.course_deg


def can_begin(board: Board, zone: str, stage: Stage) -> bool:
    """Whether a fleet in this zone is where it must be to begin the stage."""
    return stage.zone == zone or (stage.task in MOVING and stage.zone in board.exits(zone))


def in_time_to_move(theatre: Theatre, fleet: Fleet, minute: int) -> bool:
    late_min = minute % TURN_MIN
    return late_min <= _LATE_START_MIN or (
        late_min <= _LATEST_START_MIN and slowest_kt(theatre, fleet.ships) >= _LATEST_START_KT
    )


def lay_legs(
    theatre: Theatre, fleet: Fleet, minute: int, weather: Sequence[Weather], held_to: Fraction | None = None
) -> None:
    """Gives the fleet its movement for the rest of the turn. What it cannot do, it waits for."""
    run, rate = list[Stage](), STOPPED
    if fleet.plot.stages and in_time_to_move(theatre, fleet, minute):
        late = ONE_ZONE if minute % TURN_MIN > _LATE_START_MIN else None
        rate = min([limit for limit in (best_rate(theatre, fleet, weather), held_to, late) if limit is not None])
        run = _run(theatre.board, fleet, rate) if _can_work(theatre, fleet, weather, rate) else []
    if theatre.setting.HasField("steaming"):
        ring_on(theatre, fleet, weather, min(rate, Fraction(sum(stage.task not in IN_HARBOUR for stage in run))))
    if run:
        follow(theatre.board, fleet, minute, run, rate)
    else:
        lie_still(fleet, minute)


def _can_work(theatre: Theatre, fleet: Fleet, weather: Iterable[Weather], rate: Fraction) -> bool:
    task = fleet.plot.stages[0].task
    if task in IN_HARBOUR:
        return task != Stage.DIVIDE
    held_in_port = fleet.port and any(ship.upkeep.absent_turns for ship in fleet.ships)
    too_rough = task in _BOAT_WORK and theatre.weather_in(fleet.zone, weather).state >= Weather.STORM
    return bool(rate) and not (held_in_port or too_rough)


def _run(board: Board, fleet: Fleet, rate: Fraction) -> list[Stage]:
    """The stages of one turn."""
    run: list[Stage] = []
    zone = fleet.zone
    for stage in fleet.plot.stages[: max(1, math.floor(rate))]:
        if (run and not _runs_on(run[-1], stage)) or not can_begin(board, zone, stage):
            break
        run.append(stage)
        zone = stage.zone
    return run


def _runs_on(last: Stage, then: Stage) -> bool:
    return last.fast and then.fast and last.task == Stage.STEAM and then.task in MOVING


def follow(board: Board, fleet: Fleet, minute: int, run: Sequence[Stage], rate: Fraction) -> None:
    """The stages share what is left of the turn. A fleet that makes less than a zone a turn takes several over one."""
    start, end = minute, turn_end(minute)
    if rate < 1 and run[0].zone != fleet.zone:
        end += (math.ceil(1 / rate) - 1) * TURN_MIN
    del fleet.legs[:]
    zone, place = fleet.zone, position(fleet.at)
    for number, stage in enumerate(run, 1):
        path = board.track(place, _goal(board, stage, place))
        leg = fleet.legs.add(from_zone=zone, to_zone=stage.zone, start_minute=minute)
        leg.stage.CopyFrom(stage)
        for x_yd, y_yd in path:
            leg.path.add(x_yd=x_yd, y_yd=y_yd)
        leg.end_minute = next_move(start + (end - start) * number // len(run))
        zone, place, minute = stage.zone, path[-1], leg.end_minute
    if fleet.port and run[0].task not in IN_HARBOUR:
        fleet.home, fleet.port = fleet.port, ""
    fleet.pace = Fleet.AT_ANCHOR if fleet.port else Fleet.FAST if len(run) > 1 else Fleet.CRUISING


def lie_still(fleet: Fleet, minute: int) -> None:
    """Until the turn ends."""
    del fleet.legs[:]
    fleet.legs.add(
        from_zone=fleet.zone, to_zone=fleet.zone, start_minute=minute, end_minute=turn_end(minute), path=[fleet.at]
    )
    fleet.pace = Fleet.AT_ANCHOR if fleet.port else Fleet.CRUISING


def _goal(board: Board, stage: Stage, place: Position) -> Position:
    if stage.place in board.ports:
        return position(board.ports[stage.place].anchorage)
    return position(board.zones[stage.zone].sea_point) if stage.task == Stage.STEAM else place


def crossing_minute(leg: Leg) -> int:
    """When the fleet is on the side between its two zones. It is in the second only after this."""
    return next_move((leg.start_minute + leg.end_minute) // 2)


def leg_at(fleet: Fleet, minute: int) -> Leg:
    """The leg that the fleet is on, or has just finished. After its last leg it stays at the end of that."""
    for leg in fleet.legs:
        if minute <= leg.end_minute:
            return leg
    return fleet.legs[-1]


def place_at(fleet: Fleet, minute: int) -> tuple[Position, int]:
    """Where the fleet's legs put it, and on what course."""
    return _place_on(leg_at(fleet, minute), fleet, minute)


def _place_on(leg: Leg, fleet: Fleet, minute: int) -> tuple[Position, int]:
    place, course_deg = along(leg.path[:], minute - leg.start_minute, leg.end_minute - leg.start_minute)
    return place, fleet.course_deg if course_deg is None else course_deg


def sail(fleet: Fleet, minute: int) -> list[Leg]:
    """Moves the fleet along its legs to this minute, and returns the legs that it finished."""
    leg = leg_at(fleet, minute)
    at = fleet.at
    (at.x_yd, at.y_yd), fleet.course_deg = _place_on(leg, fleet, minute)
    fleet.zone = leg.to_zone if minute > crossing_minute(leg) else leg.from_zone
    finished = []
    while fleet.legs and fleet.legs[0].end_minute <= minute:
        leg = fleet.legs.pop(0)
        finished.append(leg)
        fleet.zones_entered += leg.from_zone != leg.to_zone
        _add_to_the_wake(fleet, [(corner.x_yd, corner.y_yd) for corner in leg.path[:]])
        if leg.HasField("stage"):
            del fleet.plot.stages[0]
        if leg.stage.task == Stage.ENTER_PORT:
            fleet.port, fleet.anchored_minute = leg.stage.place, leg.end_minute
    return finished


def _add_to_the_wake(fleet: Fleet, path: Sequence[tuple[int, int]]) -> None:
    if path[0] != path[-1]:
        wake = fleet.wake
        for x_yd, y_yd in path[1:] if wake and position(wake[-1]) == path[0] else path:
            wake.add(x_yd=x_yd, y_yd=y_yd)
        del wake[:-_WAKE_POINTS]
