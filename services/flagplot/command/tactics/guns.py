"""Distributing a fleet's fire, and at night its lights."""

from collections.abc import Sequence

import numpy as np

from flagplot.command.tactics.ranges import middling
from flagplot.command.tactics.situation import Situation
from flagplot.command.tactics.squadrons import Role, Squadron
from flagplot.engine.v1.battle_pb2 import BridgeOrder, Light, Sign, Silhouette
from flagplot.engine.v1.classes_pb2 import Battery
from flagplot.engine.v1.fleet_pb2 import Ship
from flagplot.rules.air_sighting import AirVisibility
from flagplot.rules.gunnery import END_ON_DEG
from flagplot.rules.illumination import star_shell_of
from flagplot.rules.shells import common_pierces
from flagplot.rules.spotting import Spotters
from flagplot.rules.visibility import LINE
from flagplot.sea.arrays import Array, some
from flagplot.sea.geometry import cos, sin

_HEAVY_GUN_IN, _MEDIUM_GUN_IN = 7.5, 5.5
# By the target's size, from large down to a destroyer: how much farther off she seems for being the wrong target,
# and the longest range worth a salvo.
_DISTASTE = {_HEAVY_GUN_IN: (10, 12, 25, 50), _MEDIUM_GUN_IN: (30, 20, 10, 10), 0: (40, 30, 12, 10)}
_WORTH_YD = {
    _HEAVY_GUN_IN: (50_000, 50_000, 16_000, 7_000),
    _MEDIUM_GUN_IN: (9_000, 12_000, 14_000, 10_000),
    0: (4_000, 6_000, 12_000, 7_500),
}
# More than this on one target only spoil each other's aim (NWC F-28).
_MOST_ON_ONE = 3
_SEARCHLIGHT_YD = (6_000, 5_000, 4_000, 4_000)
_NEVER = 1 << 40


class FireControl:
    """A battery keeps its target while she is about as good as any, and otherwise takes one that is not engaged."""

    def __init__(self, at: Situation) -> None:
        self._at = at
        columns = {sighting.track: column for column, sighting in enumerate(at.sightings)}
        self._last = {(f.ship, f.battery): columns[f.track] for f in at.lookout.engaged if f.track in columns}
        self._on = np.bincount(np.array(list(self._last.values()), np.int64), minlength=len(at.sightings))
        kinds = np.minimum(at.sizes, Silhouette.DESTROYER) - Silhouette.LARGE
        self._distaste = {gun: np.array(row)[kinds] * (1 + at.crippled) for gun, row in _DISTASTE.items()}
        self._worth_yd = {gun: np.array(row)[kinds] for gun, row in _WORTH_YD.items()}
        lamps_yd = np.array([_SEARCHLIGHT_YD[LINE[size]] for size in at.sizes.tolist()])
        self._lamps_yd = (
            lamps_yd * at.in_sight * (at.visibility.dark and not at.visibility.fog) // (1 + at.visibility.low)
        )

        sky = AirVisibility(at.theatre.regions[at.weather.region], at.weather, at.minute) if at.lookout.planes else None
        self._spotters = sky and Spotters(at.theatre, sky, at.lookout.planes)

    def lay(self, squadron: Squadron, order: BridgeOrder) -> None:
        at = self._at
        # Destroyers that are stealing in by night do not give themselves away.
        if at.close_quarters and order.duty == BridgeOrder.ATTACK:
            return
        for ship in squadron.ships:
            built = at.built[ship.id]
            if not built.reach_yd or at.nearest_yd[ship.id] > built.reach_yd:
                continue
            row, batteries = at.row[ship.id], built.ship_class.batteries
            ranges_yd = at.ranges_yd[row]
            turning = order.turn == BridgeOrder.TOGETHER or ship.id == order.ships[0]
            course_deg = order.course_deg if turning else at.hulls[ship.id].course_deg
            east, north = (at.places - at.own_places[row]).T
            ahead_yd = east * sin(course_deg) + north * cos(course_deg)
            arcs = np.sign(ahead_yd).astype(np.int64) * (np.abs(ahead_yd) > ranges_yd * cos(END_ON_DEG))
            lit = (ranges_yd <= self._lamps_yd) & (squadron.role != Role.FLOTILLA)
            direct_yd = np.where(at.seen_from[row] | lit, ranges_yd, _NEVER)
            main_yd = self._with_plane_spot(ship, direct_yd, ranges_yd)
            targets = [
                self._choose(ship, index, battery, direct_yd if index else main_yd, arcs, order)
                for index, battery in enumerate(batteries)
            ]
            if (
                at.visibility.dark
                and (target := next((each for each in targets if each is not None), None)) is not None
            ):
                self._light_up(ship, target, bool(lit[target]), order)

    def _with_plane_spot(self, ship: Ship, direct_yd: Array, ranges_yd: Array) -> Array:
        """If she can see no heavy ship, those too that her plane can range on for her (NWC F-19)."""
        at = self._at
        if not self._spotters or ship.id not in self._spotters.of or (at.heavy & (direct_yd < _NEVER)).any():
            return direct_yd
        spots = (self._spotters.spot(ship, at.hulls[ship.id], each, each.silhouette.size) for each in at.sightings)
        return np.where(at.in_sight & np.array([bool(spot and spot.ranging) for spot in spots]), ranges_yd, direct_yd)

    def _choose(
        self, ship: Ship, index: int, battery: Battery, ranges_yd: Array, arcs: Array, order: BridgeOrder
    ) -> int | None:
        if (old := self._last.get((ship.id, index))) is not None:
            self._on[old] -= 1
        kind = next(least_in for least_in in _DISTASTE if battery.gun.calibre_in >= least_in)
        guns = np.array((battery.broadside, battery.ahead, battery.astern))[arcs]
        fair = (ranges_yd <= np.minimum(self._worth_yd[kind], battery.gun.range_yd * 19 // 20)) & (guns > 0)
        fair &= (self._on < _MOST_ON_ONE) | (ranges_yd < 4_000)
        if not (ship.rounds[index] and some(fair)):
            return None
        cost = ranges_yd * self._distaste[kind] * (2 + self._on) * (1 + (guns < battery.broadside))
        if old is not None:
            cost[old] //= 2
        target = int(np.where(fair, cost, _NEVER).argmin())
        self._on[target] += 1
        at = self._at
        common = common_pierces(battery.gun.calibre_in, middling(at.theatre, int(at.types[target])))
        light = at.sizes[target] >= Silhouette.SMALL
        order.fire.add(ship=ship.id, battery=index, track=at.sightings[target].track, common=bool(common and light))
        return target

    def _light_up(self, ship: Ship, target: int, in_beam: bool, order: BridgeOrder) -> None:
        track = self._at.sightings[target].track
        if in_beam:
            order.lights.add(kind=Light.SEARCHLIGHT, ship=ship.id, track=track)
        if star_shell_of(self._at.theatre.class_of(ship)):
            order.lights.add(kind=Light.STAR_SHELL, ship=ship.id, track=track)


def search_by_star_shell(at: Situation, ships: Sequence[Ship], order: BridgeOrder) -> None:
    """One ship fires towards each thing that has been seen or heard close by in the dark."""
    signs = (sign for sign in at.lookout.signs if sign.kind in (Sign.GUN_FLASHES, Sign.DESTROYERS_HEARD))
    able = ((ship, shell) for ship in ships if (shell := star_shell_of(at.theatre.class_of(ship))))
    for sign, (ship, shell) in zip(signs, able, strict=False):
        burst_yd = min(shell.range_yd, 8_000)
        order.lights.add(kind=Light.STAR_SHELL, ship=ship.id, bearing_deg=sign.bearing_deg, range_yd=burst_yd)
