"""What a captain has before him at the start of a move."""

from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

import numpy as np

from flagplot.command.strength import enemy_strength, own_strength, taken_for, worth, worths_by_type
from flagplot.command.tactics.standing import InForce
from flagplot.engine.v1.battle_pb2 import Sighting, Silhouette
from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.engine.v1.fleet_pb2 import Fleet
from flagplot.engine.v1.picture_pb2 import Picture
from flagplot.rules.condition import Size
from flagplot.rules.names import side_of
from flagplot.rules.sightlines import seen_from
from flagplot.rules.theatre import Theatre
from flagplot.rules.visibility import Visibility
from flagplot.sea.arrays import Array, Mask, coordinates, ranges_yd
from flagplot.sea.geometry import Located, bearing_deg, offset, range_yd
from flagplot.sea.units import MILE_YD, TURN_MIN

CAPITAL = (ShipClass.BATTLESHIP, ShipClass.BATTLECRUISER, ShipClass.PRE_DREADNOUGHT)
# With no more than this between sighting and gun range, there is no keeping one's distance.
_CLOSE_QUARTERS_YD = 7_000
# Supports that were reckoned to be this near, and are not in sight, are somewhere else.
_MET_YD = 6_000
# A ship that is seen to be heavily damaged counts for a third.
_CRIPPLED_SHARE = 3


class Support(NamedTuple):
    strength: int
    bearing_deg: int


class Situation:
    def __init__(
        self, theatre: Theatre, picture: Picture, fleet: Fleet, minute: int, orders: Mapping[str, InForce]
    ) -> None:
        """`orders` are those from the flag, by ship."""
        self.orders = orders
        self.theatre, self.picture, self.fleet, self.minute = theatre, picture, fleet, minute
        self.lookout, self.action, self.house = picture.lookout, picture.action, theatre.house["captains"]
        self.weather = theatre.weather_in(fleet.zone, picture.weather)
        self.visibility = Visibility(theatre.regions[self.weather.region], self.weather, minute)
        self.ships = {ship.id: ship for ship in fleet.ships}
        self.built = {ship_id: theatre.particulars[ship.ship_class] for ship_id, ship in self.ships.items()}
        self.hulls = {hull.ship: hull for hull in self.lookout.own}
        self.row = {ship: index for index, ship in enumerate(self.hulls)}
        self.tubes = {log.ship: log for log in self.lookout.tubes}
        self.flagship = self.hulls[fleet.ships[0].id]
        # Those in sight, and then those that he reckons to be just out of it.
        self.sightings = [*self.lookout.sightings, *self.action.reckoned]
        self.close_quarters = self.sight_yd(Silhouette.LARGE, Silhouette.LARGE) <= _CLOSE_QUARTERS_YD

        # One entry for each sighting.
        self.places = coordinates(self.sightings)
        silhouettes = [each.silhouette for each in self.sightings]
        self.types = np.array([taken_for(each) for each in silhouettes], np.int64)
        self.sizes = np.array([each.size for each in silhouettes], np.int64)
        self.crippled = np.array([each.heavily_damaged for each in self.sightings], np.bool_)
        self.in_sight: Mask = np.arange(len(self.sightings)) < len(self.lookout.sightings)
        self.worths: Array = np.array(worths_by_type(theatre))[self.types] // np.where(
            self.crippled, _CRIPPLED_SHARE, 1
        )
        self.heavy: Mask = self.types <= ShipClass.ARMOURED_CRUISER

    def sight_yd(self, observer: Size, target: Size) -> int:
        return self.visibility.reach(observer, target).sighting_yd

    def column(self, sighting: Sighting) -> int:
        """Its place among the sightings."""
        return next(column for column, each in enumerate(self.sightings) if each is sighting)

    @cached_property
    def own_strength(self) -> int:
        return own_strength(self.theatre, self.ships.values())

    @cached_property
    def friends(self) -> tuple[Array, Array]:
        """Where each ship is that he sees of the side's other fleets, and what she is worth."""
        seen = list(self.lookout.friends)
        worths = [worth(self.theatre, e.silhouette) // (_CRIPPLED_SHARE if e.heavily_damaged else 1) for e in seen]
        return coordinates(seen), np.array(worths, np.int64)

    def worth_of_friends_near(self, place: Located, reach_yd: int) -> int:
        places, worths = self.friends
        return int(worths @ (ranges_yd(coordinates([place]), places)[0] <= reach_yd))

    @cached_property
    def own_places(self) -> Array:
        return coordinates(self.hulls.values())

    @cached_property
    def ranges_yd(self) -> Array:
        """From each own ship, by her `row`, to each sighting."""
        return ranges_yd(self.own_places, self.places)

    @cached_property
    def nearest_yd(self) -> dict[str, int]:
        """For each own ship, of all the sightings. There must be one."""
        return dict(zip(self.row, self.ranges_yd.min(axis=1).tolist(), strict=True))

    @cached_property
    def seen_from(self) -> Mask:
        unseen = np.zeros((len(self.hulls), len(self.action.reckoned)), np.bool_)
        return np.hstack((seen_from(self.lookout.sightings, len(self.hulls)), unseen))

    def nearest(self, ranges: Array, among: Mask) -> Sighting | None:
        columns = among.nonzero()[0]
        return self.sightings[columns[ranges[columns].argmin()]] if columns.size else None

    @cached_property
    def support(self) -> Support | None:
        """The strongest fleet of his side that should be near, if it is stronger than his own and not yet with him."""
        own, friends, reckoned = self.own_strength, enemy_strength(self.theatre, self.action.most_friends), []
        for consort in self.picture.consorts:
            age_min, strength = self.minute - consort.minute, enemy_strength(self.theatre, consort.groups)
            run_yd = self.theatre.house["manoeuvre"]["cruising_speed_kt"] * MILE_YD * age_min / 60
            place = offset(consort.at, consort.course_deg, run_yd)
            near = _MET_YD < range_yd(self.flagship, place) <= self.house["support_nm"] * MILE_YD
            met = 2 * friends >= strength
            if near and age_min <= TURN_MIN and strength > own and not met:
                reckoned.append(Support(strength, bearing_deg(self.flagship, place)))
        return max(reckoned, default=None)

    @cached_property
    def home_deg(self) -> int | None:
        """The bearing of his supports, or else of the nearest harbour."""
        if self.support:
            return self.support.bearing_deg
        board = self.theatre.board
        ports = (board.ports[name].anchorage for name in self.theatre.harbours(side_of(self.fleet.id)))
        port = min(ports, key=lambda port: range_yd(self.flagship, port), default=None)
        return bearing_deg(self.flagship, port) if port else None

    @cached_property
    def plotted_deg(self) -> int:
        """The course for the next zone of the plot."""
        board, fleet = self.theatre.board, self.fleet
        zone = next((stage.zone for stage in fleet.plot.stages[:3] if stage.zone != fleet.zone), None)
        if zone is None:
            return self.flagship.course_deg
        return self.course_for(board.zones[zone].sea_point)

    def course_for(self, place: Located) -> int:
        return bearing_deg(self.flagship, self.theatre.board.track(self.flagship, place)[1])
