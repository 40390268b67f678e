"""What helm and engines do in one move (NWC C-200 to C-204): for the umpire who moves a ship, and her captain."""

from functools import lru_cache
from typing import NamedTuple

from flagplot.engine.v1.battle_pb2 import Silhouette
from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.engine.v1.fleet_pb2 import Ship
from flagplot.rules.condition import Size
from flagplot.rules.theatre import Theatre
from flagplot.sea.geometry import Located, Position, bearing_deg, offset, position, range_yd, relative, turn_deg
from flagplot.sea.units import YD_PER_KNOT_MOVE, nearest_half_knot

# NWC C-203: knots gained or lost in a move, for ships that can make under 20, under 30, and 30 or more.
SPEED_CHANGE_KT = {
    Silhouette.LARGE: (3, 4, 5),
    Silhouette.INTERMEDIATE: (4, 5, 6),
    Silhouette.SMALL: (5, 6, 8),
    Silhouette.DESTROYER: (6, 8, 10),
    Silhouette.SUBMARINE: (6, 8, 10),
}
_DEG_A_RADIAN = 57.29578
_ARC_STEP_DEG = 30
_ON_STATION_YD = 150
# From farther off than this, a ship simply steers for her station.
_ADRIFT_YD = 4_000


class Course(NamedTuple):
    """A move's track from its start to its end, and the heading at the end."""

    track: list[Position]
    course_deg: int


@lru_cache(maxsize=4_096)
def speed_after_kt(
    size: Size, max_kt: float, start_kt: float, ordered_kt: float, astern: bool = False, gain_kt: int | None = None
) -> float:
    """NWC C-203. Speed lost to damage is lost at once (NWC C-206). A submarine has her own `gain_kt`."""
    change_kt = SPEED_CHANGE_KT[size][0 if max_kt < 20 else 1 if max_kt < 30 else 2]
    most_kt = min(max_kt, start_kt + (gain_kt or change_kt))
    return max(0, min(most_kt, ordered_kt if astern else max(ordered_kt, start_kt - change_kt)))


def run_yd(start_kt: float, end_kt: float) -> float:
    """NWC C-204."""
    return (start_kt + end_kt) / 2 * YD_PER_KNOT_MOVE


def turning_radius_yd(theatre: Theatre, ship_class: ShipClass) -> int:
    house = theatre.house["manoeuvre"]
    lengths = house["destroyer_circle_lengths" if ship_class.type == ShipClass.DESTROYER else "circle_lengths"]
    return int(lengths * ship_class.length_ft / 6)


def interval_yd(theatre: Theatre, ship_class: ShipClass) -> int:
    """How far from her next ahead she keeps. Submarines allow for bad station, so as to dive well apart (NWC I-13)."""
    light, dives = ship_class.type == ShipClass.DESTROYER, ship_class.type == ShipClass.SUBMARINE
    return (
        theatre.house["manoeuvre"].whole("destroyer_interval_yd" if light else "interval_yd") + _ON_STATION_YD * dives
    )


def is_stunned(ship: Ship, minute: int) -> bool:
    """NWC H-21, in the move that ends at this minute."""
    return 0 < minute <= ship.injuries.stunned_until_minute


def can_steer(ship: Ship, minute: int) -> bool:
    """NWC G-226(e), in the move that ends at this minute."""
    if not ship.HasField("injuries"):
        return True
    injuries = ship.injuries
    return not (injuries.rudder or injuries.steering_jammed or 0 < minute <= injuries.stunned_until_minute)


def sweep(start: Located, course_deg: int, ordered_deg: int, distance_yd: float, radius_yd: int) -> Course:
    """She goes round her turning circle the shorter way, as far as her run allows, and then steadies."""
    wanted_deg = turn_deg(course_deg, ordered_deg)
    side, turned_deg = (1 if wanted_deg > 0 else -1), min(abs(wanted_deg), int(distance_yd * _DEG_A_RADIAN / radius_yd))
    track = [position(start)]
    if turned_deg:
        pivot = offset(start, course_deg, 0, side * radius_yd)
        swings_deg = (*range(_ARC_STEP_DEG, turned_deg, _ARC_STEP_DEG), turned_deg)
        track += [offset(pivot, course_deg + side * swing_deg, 0, -side * radius_yd) for swing_deg in swings_deg]
    course_deg = (course_deg + side * turned_deg) % 360
    track.append(offset(track[-1], course_deg, distance_yd - turned_deg * radius_yd / _DEG_A_RADIAN))
    return Course(track, course_deg)


def for_station(ship: Located, station: Located, course_deg: int, speed_kt: float) -> tuple[int, float]:
    """The course and speed to reach a station by the end of the move, in a formation on this course and speed.

    A ship that is ahead of her station eases down and lets it come up to her.
    """
    ahead_yd, starboard_yd = relative(ship, course_deg, station)
    steady_yd = speed_kt * YD_PER_KNOT_MOVE
    if abs(starboard_yd) <= _ON_STATION_YD and abs(ahead_yd - steady_yd) <= _ON_STATION_YD:
        return course_deg, speed_kt
    if ahead_yd > -_ADRIFT_YD:
        station = offset(station, course_deg, max(0, 0.6 * steady_yd - ahead_yd))
    distance_yd = range_yd(ship, station)
    wanted_kt = nearest_half_knot((speed_kt + distance_yd / YD_PER_KNOT_MOVE) / 2)
    return (bearing_deg(ship, station) if distance_yd else course_deg), wanted_kt
