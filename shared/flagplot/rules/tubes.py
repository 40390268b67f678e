"""What a ship's torpedo tubes can do: for the captain who orders a salvo and the umpire who fires it (NWC G-201)."""

from flagplot.engine.v1.battle_pb2 import Sighting, TorpedoRun, TubeLog
from flagplot.engine.v1.classes_pb2 import ShipClass, Torpedo
from flagplot.engine.v1.fleet_pb2 import Ship, Weather
from flagplot.engine.v1.submarines_pb2 import TorpedoRooms
from flagplot.rules.condition import above_water_pct, damage_pct, under_water_pct
from flagplot.rules.seaway import Sea, sea_of
from flagplot.rules.visibility import Visibility
from flagplot.sea.geometry import Located, Position, bearing_deg, offset, position, range_yd, turn_deg
from flagplot.sea.units import MOVE_MIN, YD_PER_KNOT_MOVE, nearest

SUBMERGED_LIMIT_KT = 18  # NWC G-206
_BLIND_ARC_DEG = 30  # NWC G-204


def tubes_a_side(ship: Ship, ship_class: ShipClass) -> int:
    """Those that damage has left (NWC G-217, G-218). An odd deck tube survives the loss of half."""
    tubes = ship_class.tubes
    if damage_pct(ship, ship_class) >= 80:
        return 0
    if tubes.submerged:
        return 0 if under_water_pct(ship, ship_class) >= 50 else tubes.broadside
    damage = above_water_pct(ship, ship_class)
    if damage >= 70:
        return 0
    return tubes.broadside - tubes.broadside // 2 if damage >= 50 else tubes.broadside


def salvo_size(ship: Ship, ship_class: ShipClass, speed_kt: float, weather: Weather) -> int:
    """How many torpedoes she could fire now, to one side; 0 if none."""
    if weather.state >= Weather.SQUALL:  # NCC 11.73
        return 0
    if ship_class.tubes.submerged and speed_kt > SUBMERGED_LIMIT_KT:
        return 0
    return min(ship.torpedoes, tubes_a_side(ship, ship_class))


def loaded(ship: Ship, ship_class: ShipClass, log: TubeLog | None, to_starboard: bool, minute: int) -> int:
    """How many torpedoes are at the tubes for that side, at the end of the move that ends at this minute."""
    tubes = ship_class.tubes
    if log is None:
        return ship.torpedoes
    if not tubes.submerged:
        return tubes.tubes - log.empty
    # NWC G-208, G-211: once a side has fired its half, the other's are brought across one at a time.
    half = (ship.torpedoes + log.fired_to_port + log.fired_to_starboard + 1) // 2
    left = half - (log.fired_to_starboard if to_starboard else log.fired_to_port)
    return left if left > 0 else int(minute - log.last_fired_minute >= MOVE_MIN * (2 if left else 3))


def room_for(course_deg: int, torpedo_course_deg: int) -> str:
    """A submarine's tubes point fore and aft, and her torpedoes are angled up to 90 degrees (NWC G-202, G-205)."""
    return "bow" if abs(turn_deg(course_deg, torpedo_course_deg)) <= 90 else "stern"


def _tubes_in(ship_class: ShipClass, room: str) -> int:
    return ship_class.tubes.broadside if room == "bow" else ship_class.tubes.tubes - ship_class.tubes.broadside


def when_reloaded(ship: Ship, ship_class: ShipClass, rooms: TorpedoRooms, room: str) -> int:
    """The most that a submarine's bow or stern can still fire at once. None is shifted between them (NWC G-210)."""
    tubes, outfit = ship_class.tubes, ship.torpedoes + rooms.bow.fired + rooms.stern.fired
    forward = -(-outfit * tubes.broadside // max(1, tubes.tubes))  # NWC G-208
    left = forward - rooms.bow.fired if room == "bow" else outfit - forward - rooms.stern.fired
    return max(0, min(_tubes_in(ship_class, room), left))


def loaded_in(ship: Ship, ship_class: ShipClass, rooms: TorpedoRooms, room: str, reloading: bool = False) -> int:
    """Now, or after a move's reloading (NWC G-213)."""
    state: TorpedoRooms.Room = getattr(rooms, room)
    filled = _tubes_in(ship_class, room) - max(0, state.empty - reloading)
    return max(0, min(filled, when_reloaded(ship, ship_class, rooms, room)))


def collision_course(tubes: Located, target: Sighting, torpedo: Torpedo) -> int:
    """For a torpedo fired now, if she holds her course and speed."""
    meeting = position(target)
    for _ in range(6):
        meeting = offset(target, target.course_deg, range_yd(tubes, meeting) * target.speed_kt / torpedo.speed_kt)
    return bearing_deg(tubes, meeting)


def as_set(torpedo: Torpedo, fast: bool) -> Torpedo:
    """NWC G-200."""
    if not (fast and torpedo.fast_kt and torpedo.fast_run_yd):
        return torpedo
    return Torpedo(
        name=torpedo.name,
        speed_kt=torpedo.fast_kt,
        run_yd=torpedo.fast_run_yd,
        warhead_millihits=torpedo.warhead_millihits,
    )


def can_train(ship_class: ShipClass, course_deg: int, torpedo_course_deg: int) -> bool:
    """Whether a ship on one course can send a torpedo away on another.

    Deck tubes train from 30 to 150 degrees on either side (NWC G-204, ruling C39). Submerged tubes are fixed on the
    beam, and their torpedoes are angled up to 90 degrees from it (G-202, G-205), which reaches every course.
    Angle fire is not allowed to deck tubes as well, since G-204 would then limit nothing.
    """
    if not ship_class.tubes.broadside:
        return False
    off_bow_deg = abs(turn_deg(course_deg, torpedo_course_deg))
    return ship_class.tubes.submerged or _BLIND_ARC_DEG <= off_bow_deg <= 180 - _BLIND_ARC_DEG


def torpedo_place(run: TorpedoRun, torpedo: Torpedo, minute: int) -> Position | None:
    """Where it is at the end of a move; None if its run is over."""
    torpedo = as_set(torpedo, run.fast)
    run_yd = nearest(torpedo.speed_kt * YD_PER_KNOT_MOVE) * (minute - run.fired_minute) // MOVE_MIN
    return offset(run.origin, run.course_deg, run_yd) if run_yd < torpedo.run_yd else None


def tracks_show(visibility: Visibility, weather: Weather) -> bool:
    """NWC G-223(a) leaves it to the Director: not at night, in thick fog, or in a rough sea."""
    return not (visibility.dark or visibility.fog) and sea_of(weather) < Sea.ROUGH
