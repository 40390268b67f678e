"""Where everything is at the World's minute, while fleets are still at the start of the step."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from flagplot.engine.v1.aircraft_pb2 import Aircraft, AirStation, Flight
from flagplot.engine.v1.fleet_pb2 import Fleet, Weather
from flagplot.engine.v1.patrols_pb2 import Patrol
from flagplot.engine.v1.picture_pb2 import News
from flagplot.rules.air_sighting import AirVisibility
from flagplot.rules.aviation import Base, bases_in
from flagplot.rules.deck.deck import Deck
from flagplot.rules.light import is_night
from flagplot.rules.names import side_of
from flagplot.rules.passage import crossing_minute, leg_at, place_at
from flagplot.rules.scene import Scene
from flagplot.sea.geometry import Located, Position, bearing_deg, position, range_yd, relative

# Places and ranges are each rounded to the yard.
_ROUNDING_YD = 10


class Whereabouts(NamedTuple):
    at: Position
    zone: str
    course_deg: int


class _Bounded(NamedTuple):
    """A fleet whose legs keep it within `run_yd` of `start`."""

    fleet: Fleet
    start: Position
    run_yd: int

    @classmethod
    def of(cls, fleet: Fleet) -> "_Bounded":
        start = position(fleet.at)
        farthest_yd = max((range_yd(start, corner) for leg in fleet.legs for corner in leg.path), default=0)
        return cls(fleet, start, farthest_yd + _ROUNDING_YD)


class Sky:
    def __init__(self, scene: Scene) -> None:
        self.scene, self.theatre, self.world = scene, scene.theatre, scene.world
        self.house = scene.theatre.house["air_search"]
        self.bases = {base.id: base for base in bases_in(scene.world)}
        self._known: dict[tuple[str, int | None], Whereabouts] = {}
        self._seeing: dict[tuple[str, int], AirVisibility] = {}

    def make(self, flight: Flight) -> Aircraft:
        return self.theatre.aircraft[flight.aircraft]

    def weather(self, flight: Flight) -> Weather:
        return self.scene.weather_in(flight.zone)

    def is_dark(self, zone: str, later_min: int = 0) -> bool:
        return is_night(self.scene.region_of(zone), self.world.minute + later_min)

    def seeing(self, zone: str) -> AirVisibility:
        region, minute = self.theatre.board.zones[zone].region, self.world.minute
        if (key := (region, minute)) not in self._seeing:
            self._seeing[key] = AirVisibility(self.theatre.regions[region], self.scene.weather_in(zone), minute)
        return self._seeing[key]

    def where(self, station: Fleet | AirStation) -> Whereabouts:
        if isinstance(station, AirStation):
            return Whereabouts(position(station.at), station.zone, 0)
        minute = self.world.minute if station.legs and not station.port else None
        if (key := (station.id, minute)) not in self._known:
            self._known[key] = _whereabouts(station, minute)
        return self._known[key]

    def enemies_within(self, flight: Flight, reach_yd: int) -> list[Fleet]:
        at, side = position(flight.at), side_of(flight.id)
        near = (each for each in self._enemies[side] if range_yd(at, each.start) <= reach_yd + each.run_yd)
        return [each.fleet for each in near if range_yd(at, self.where(each.fleet).at) <= reach_yd]

    @cached_property
    def _enemies(self) -> dict[str, list[_Bounded]]:
        """By side."""
        fleets = [_Bounded.of(fleet) for fleet in self.world.fleets]
        return {side: [each for each in fleets if side_of(each.fleet.id) != side] for side in self.theatre.sides}

    @cached_property
    def patrols_in(self) -> dict[str, list[Patrol]]:
        """By zone."""
        zones: dict[str, list[Patrol]] = {}
        for patrol in self.world.patrols:
            zones.setdefault(patrol.zone, []).append(patrol)
        return zones

    def escorts_of(self, strike: Flight) -> list[Flight]:
        return [each for each in self.world.flights if each.quarry == strike.id and each.planes and is_escorting(each)]

    def base_of(self, flight: Flight) -> Base | None:
        """None if it has been sunk or taken."""
        return self.bases.get(flight.base)

    def deck(self, base: Base, aircraft: str) -> Deck:
        return Deck.of(self.theatre, self.theatre.aircraft[aircraft], base, self.world.weather, self.world.minute)

    def tell(self, base: Base, text: str, kind: News.Kind.ValueType = News.FLIGHT) -> None:
        self.scene.tell(base.station.id, kind, text, zone=base.station.zone)


def _whereabouts(fleet: Fleet, minute: int | None) -> Whereabouts:
    """With no minute, it is where it lies."""
    if minute is None:
        return Whereabouts(position(fleet.at), fleet.zone, fleet.course_deg)
    leg, (at, course_deg) = leg_at(fleet, minute), place_at(fleet, minute)
    return Whereabouts(at, leg.to_zone if minute > crossing_minute(leg) else leg.from_zone, course_deg)


def is_escorting(flight: Flight) -> bool:
    """It sees, and is seen, as part of its strike."""
    return flight.mission == Flight.ESCORT and flight.stage == Flight.ON_STATION


def is_in_attendance(flight: Flight) -> bool:
    """Over a fleet, the enemy's or its own, that it is watching."""
    return flight.stage == Flight.ON_STATION and flight.mission in (Flight.SHADOW, Flight.ATTEND)


def passed_yd(start: Located, end: Located, place: Located) -> int:
    """How near a straight run came to a place."""
    ahead_yd, abeam_yd = relative(start, bearing_deg(start, end), place)
    nearest_yd = min(range_yd(start, place), range_yd(end, place))
    return min(nearest_yd, abs(abeam_yd)) if 0 < ahead_yd < range_yd(start, end) else nearest_yd


def assists_contact(scene: Scene, fleets: Sequence[Fleet], weather: Weather.State.ValueType) -> bool:
    """NCC 5.46, 11.73: aircraft over either fleet help the two to meet."""
    ids = {fleet.id for fleet in fleets}
    return weather < Weather.SQUALL and any(
        (flight.quarry if flight.mission == Flight.SHADOW else flight.order.fleet) in ids
        for flight in scene.world.flights
        if flight.planes and is_in_attendance(flight)
    )
