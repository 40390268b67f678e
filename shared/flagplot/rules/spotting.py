"""Plane spot, and the fire at an unseen target that it allows (NWC F-7, F-9, F-19, J-26; ruling R133)."""

from collections.abc import Iterable
from typing import NamedTuple, Protocol

from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.engine.v1.fleet_pb2 import Ship
from flagplot.engine.v1.overhead_pb2 import Plane
from flagplot.rules.air_sighting import AirVisibility, Group
from flagplot.rules.condition import Size, above_water_pct, size_of
from flagplot.rules.names import listed, name_of
from flagplot.rules.theatre import Theatre
from flagplot.sea.geometry import Located, bearing_deg, range_yd, turn_deg
from flagplot.sea.units import MILE_YD

# How nearly a plane must be in line between ship and target to give her the bearing.
_IN_LINE_DEG = 5
_DUTIES = {
    Plane.GUARD: "keeping guard",
    Plane.SPOT: "watching the enemy",
    Plane.SCOUT: "scouting",
    Plane.SMOKE: "laying smoke",
    Plane.FLARES: "dropping flares",
    Plane.PHOTOGRAPH: "taking a photograph",
    Plane.RETURN: "returning",
}


class Target(Located, Protocol):
    @property
    def speed_kt(self) -> float: ...


class Spot(NamedTuple):
    """What a plane in spotting position does for a ship that cannot see her target."""

    # She can keep up fire whose range is established (NWC F-9, F-20).
    indirect: bool
    # She can also establish it (NWC F-19).
    ranging: bool


def can_use_plane_spot(ship: Ship, ship_class: ShipClass) -> bool:
    """NWC F-7(a), (c)."""
    return bool(ship_class.batteries) and ship_class.batteries[0].director and above_water_pct(ship, ship_class) < 50


def spotting_range_yd(sky: AirVisibility, altitude_ft: int, target: Size) -> int:
    """NWC F-7(b). No splash is seen at night."""
    if altitude_ft < 1_000 or sky.surface.dark:
        return 0
    range_yd = max(0, sky.ship(altitude_ft, target).recognition_yd - MILE_YD)
    return range_yd if altitude_ft >= 1_500 else min(range_yd, 20_000)


def group_of(theatre: Theatre, plane: Plane) -> Group:
    return Group(theatre.aircraft[plane.aircraft].role, plane.planes, plane.altitude_ft)


def duty_words(plane: Plane) -> str:
    """As in "spotting for Lion"."""
    ships = listed([name_of(ship) for ship in plane.spots_for])
    return f"spotting for {ships}" if ships else _DUTIES[plane.duty]


class Spotters:
    """The planes over a battle: all of them for the umpire, and his own for a captain."""

    def __init__(self, theatre: Theatre, sky: AirVisibility, planes: Iterable[Plane]) -> None:
        self._theatre, self._sky = theatre, sky
        self.of = {ship: plane for plane in planes if plane.in_touch for ship in plane.spots_for[: plane.planes]}

    def spot(self, ship: Ship, place: Located, target: Target, size: Size) -> Spot | None:
        """For her main battery. None if it has only top spot."""
        plane, ship_class = self.of.get(ship.id), self._theatre.class_of(ship)
        if plane is None or not can_use_plane_spot(ship, ship_class):
            return None
        reach_yd = spotting_range_yd(self._sky, plane.altitude_ft, size)
        if not reach_yd or range_yd(plane, target) > reach_yd:
            return None
        # NWC F-9(b), (c).
        indirect = ship_class.batteries[0].stable_zenith or not (target.speed_kt or self._sky.surface.low)
        by_radio = ship_class.type in (ShipClass.BATTLESHIP, ShipClass.BATTLECRUISER)
        by_radio = by_radio and self._theatre.aircraft[plane.aircraft].wireless_nm > 0
        return Spot(indirect, indirect and (by_radio or self._shows_bearing(plane, place, size_of(ship_class), target)))

    def _shows_bearing(self, plane: Plane, place: Located, size: Size, target: Located) -> bool:
        """NWC F-19(b)."""
        plane_deg = bearing_deg(place, plane)
        seen_yd = self._sky.aircraft(group_of(self._theatre, plane), bearing_deg=plane_deg).sighting_yd
        in_view = range_yd(place, plane) <= min(seen_yd, self._sky.ship(plane.altitude_ft, size).recognition_yd)
        return in_view and abs(turn_deg(plane_deg, bearing_deg(place, target))) <= _IN_LINE_DEG
