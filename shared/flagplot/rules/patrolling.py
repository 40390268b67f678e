"""A patrol's round: out to its station, home when it is spent, and out again (NCC 15.0; NW Submarines and MTBs).

The umpire moves the true patrols by these functions, and a headquarters reckons its own by the same.
"""

import math
from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache

from flagplot.engine.v1.fleet_pb2 import Weather
from flagplot.engine.v1.patrols_pb2 import Patrol, PatrolOrder
from flagplot.engine.v1.setting_pb2 import Setting
from flagplot.rules.missions import bases
from flagplot.rules.names import counted, side_of
from flagplot.rules.speed import ZONE_IN, zones_for_inches
from flagplot.rules.theatre import Theatre
from flagplot.sea.board import Board
from flagplot.sea.grid import zones_between
from flagplot.sea.units import TURN_MIN, TURNS_A_DAY

ENDURANCE_DAYS = {"small": 6, "medium": 10, "large": 16}  # NCC 15.0
_ZONES_A_TURN = {Patrol.SUBMARINE: 1, Patrol.MOTOR_TORPEDO_BOAT: 3}
_CLEAR_OF_THE_ENEMY_ZONES, _NEAR_HOME_ZONES = 2, 6


def endurance_turns(days: int) -> int:
    return days * TURNS_A_DAY


def afloat(patrol: Patrol) -> int:
    return patrol.boats - patrol.cruise.sunk


def as_it_reports(patrol: Patrol) -> Patrol:
    """Its boats work apart, so none knows that another has been sunk until they are home."""
    state = Patrol()
    state.CopyFrom(patrol)
    state.ClearField("cruise")
    return state


def is_on_station(patrol: Patrol) -> bool:
    return patrol.zone == patrol.assigned_zone and not (patrol.in_port or patrol.spent)


def is_homeward(patrol: Patrol) -> bool:
    return bool(patrol.base) and not patrol.in_port and (patrol.spent or not patrol.assigned_zone)


@lru_cache(maxsize=1_024)
def _way(board: Board, start: str, goal: str, side: str) -> list[str] | None:
    return board.route(start, goal, side_id=side)


def way(theatre: Theatre, patrol: Patrol, start: str, goal: str) -> list[str] | None:
    """The zones to enter; None if the sea does not lead there. No minefield stops a patrol (ruling R151)."""
    return _way(theatre.board, start, goal, side_of(patrol.id))


def turns_from_home(theatre: Theatre, patrol: Patrol, zone: str) -> int:
    zones = way(theatre, patrol, zone, theatre.board.ports[patrol.base].zone) if patrol.base else None
    return math.ceil(len(zones or ()) / _ZONES_A_TURN[patrol.kind])


def bar_to_station(theatre: Theatre, patrol: Patrol, zone: str) -> str:
    """Why a zone may not be this patrol's; empty if it may."""
    side, by_nw = side_of(patrol.id), "(NW Submarines and MTBs)"
    motor_boats = patrol.kind == Patrol.MOTOR_TORPEDO_BOAT
    for base in bases(theatre, theatre.enemy_of(side)) if motor_boats or theatre.setting.preset == Setting.NW else ():
        if zones_between(zone, base.zone) <= _CLEAR_OF_THE_ENEMY_ZONES:
            return f"{zone} is within {_CLEAR_OF_THE_ENEMY_ZONES} zones of the enemy's base at {base.name} {by_nw}"
    near_home = any(zones_between(zone, base.zone) <= _NEAR_HOME_ZONES for base in bases(theatre, side))
    if motor_boats and not (near_home and theatre.board.zones[zone].coast):
        return f"{zone} is not a coastal zone within {_NEAR_HOME_ZONES} zones of a friendly base {by_nw}"
    start = theatre.board.ports[patrol.base].zone if patrol.base else patrol.zone
    if way(theatre, patrol, start, zone) is None:
        return f"there is no way by sea from {patrol.base or start} to {zone}"
    if 0 < patrol.endurance_turns <= 2 * (turns := turns_from_home(theatre, patrol, zone)):
        at_most = counted(patrol.endurance_turns, "turn")
        return f"{zone} is {turns} turns from {patrol.base}, and it can be away for only {at_most} (NCC 15.0)"
    return ""


def obey(patrol: Patrol, order: PatrolOrder) -> None:
    """One that lies in port and is given a new base goes round to it."""
    if order.HasField("zone"):
        patrol.assigned_zone = order.zone
    if order.base and order.base != patrol.base:
        patrol.base, patrol.in_port = order.base, False
        patrol.spent |= patrol.ready_minute > patrol.minute
    if order.HasField("wireless_silence"):
        patrol.wireless_silence = order.wireless_silence
    patrol.quarry = order.quarry or patrol.quarry


def keep_turn(theatre: Theatre, patrol: Patrol, weather: Iterable[Weather]) -> bool:
    """Moves it through its next turn. Returns whether that has brought it into port."""
    began_minute = patrol.minute
    patrol.minute += TURN_MIN
    if patrol.in_port:
        _shun_a_captured_base(theatre, patrol)
    if patrol.in_port and not (patrol.assigned_zone and began_minute >= patrol.ready_minute):
        return False
    patrol.in_port = False
    zones = _zones_this_turn(theatre, patrol, theatre.weather_in(patrol.zone, weather))
    if patrol.assigned_zone and not patrol.spent:
        onward = _on_the_way(theatre, patrol, patrol.assigned_zone, zones)
        too_far = 0 < patrol.endurance_turns < patrol.turns_out + 1 + turns_from_home(theatre, patrol, onward)
        patrol.spent = bool(patrol.base) and (too_far or not patrol.torpedoes)
        patrol.zone = patrol.zone if patrol.spent else onward
    patrol.turns_out += 1
    if is_homeward(patrol):
        home = theatre.board.ports[patrol.base].zone
        patrol.zone = _on_the_way(theatre, patrol, home, zones)
        if patrol.zone == home and not _shun_a_captured_base(theatre, patrol):
            _berth(theatre, patrol)
    return patrol.in_port


def _zones_this_turn(theatre: Theatre, patrol: Patrol, weather: Weather) -> int:
    """Half a zone a turn is a zone on every second turn (NW Weather). NCC's weather slows no submarine."""
    rate, turn = Fraction(_ZONES_A_TURN[patrol.kind]), patrol.minute // TURN_MIN
    if patrol.kind == Patrol.MOTOR_TORPEDO_BOAT or theatre.setting.preset == Setting.NW:
        rate = zones_for_inches(rate * ZONE_IN, weather.state)
    return int(rate * turn) - int(rate * (turn - 1))


def _on_the_way(theatre: Theatre, patrol: Patrol, goal: str, zones: int) -> str:
    return [patrol.zone, *(way(theatre, patrol, patrol.zone, goal) or [])[:zones]][-1]


def _shun_a_captured_base(theatre: Theatre, patrol: Patrol) -> bool:
    """It learns of the capture when it is there, and makes for the nearest harbour. With none, it keeps the sea."""
    side = side_of(patrol.id)
    if not theatre.has_lost(side, patrol.base):
        return False
    patrol.base = theatre.board.nearest_port(patrol.zone, theatre.harbours(side)) or ""
    patrol.in_port, patrol.spent = False, bool(patrol.base)
    if not patrol.base:
        patrol.assigned_zone, patrol.endurance_turns = patrol.assigned_zone or patrol.zone, 0
    return True


def _berth(theatre: Theatre, patrol: Patrol) -> None:
    rest = "submarine_rest_turns" if patrol.kind == Patrol.SUBMARINE else "motor_boat_rest_turns"
    patrol.ready_minute = patrol.minute + theatre.house["patrols"].whole(rest) * TURN_MIN
    patrol.in_port, patrol.spent, patrol.turns_out, patrol.torpedoes = True, False, 0, patrol.outfit
