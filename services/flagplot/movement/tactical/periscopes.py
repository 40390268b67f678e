"""What submerged boats see through their periscopes (NWC D-4, D-9, D-10)."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from flagplot.engine.v1.battle_pb2 import Hull, Sighting, Silhouette
from flagplot.engine.v1.events_pb2 import Event, Roll, Term
from flagplot.engine.v1.fleet_pb2 import Ship
from flagplot.rules import periscope
from flagplot.rules.condition import HEAVILY_DAMAGED_PCT, apparent_size, exact_damage_pct
from flagplot.rules.diving import is_submerged
from flagplot.rules.names import counted, name_of
from flagplot.rules.scene import Scene
from flagplot.rules.sightlines import Sightlines
from flagplot.rules.visibility import Visibility
from flagplot.sea.geometry import bearing_deg, offset, point, range_yd, turn_deg
from flagplot.sea.units import MOVE_MIN, nearest, nearest_half_knot

# Where a ship is plotted whose range is known only to lie in a band.
_UNDER_6000_YD, _OVER_6000_YD, _OVER_14000_YD = 4_000, 8_000, 16_000
_FAR_BEARING_DEG = 5
# The steps of a die that runs from the greatest error one way to the greatest the other.
_ERROR_STEPS = 100


class Glimpse(NamedTuple):
    sighting: Sighting
    # The boats that saw her.
    by: list[str]


class Periscopes:
    """Those of one board."""

    def __init__(self, scene: Scene, visibility: Visibility, lines: Sightlines, ships: Mapping[str, Ship]) -> None:
        self._scene, self._visibility, self._lines, self._ships = scene, visibility, lines, ships

    def glimpses(self, own: Sequence[Hull], others: Sequence[Hull], tracked: set[str]) -> dict[str, Glimpse]:
        """The best view that any of a fleet's boats has of each ship. `tracked` were in sight a move ago."""
        best: dict[str, Glimpse] = {}
        for boat in (hull for hull in own if self._ships[hull.ship].boat.look.seconds and not self._visibility.dark):
            rolls: list[Roll] = []
            views = {
                hull.ship: view
                for hull in self._in_view(boat, others)
                if (view := self._view(boat, hull, hull.ship in tracked, rolls)) is not None
            }
            for ship, view in views.items():
                held = best.get(ship, Glimpse(view, []))
                best[ship] = Glimpse(min(held.sighting, view, key=lambda each: each.glimpse), [*held.by, boat.ship])
            if any(view.glimpse for view in views.values()):
                self._record(boat, len(views), rolls)
        return best

    def _in_view(self, boat: Hull, others: Sequence[Hull]) -> list[Hull]:
        afloat = (hull for hull in others if not is_submerged(self._ships[hull.ship]))
        near = [h for h in afloat if range_yd(boat, h) <= self._visibility.through_periscope(self._size(h)).sighting_yd]
        return [hull for hull, hidden in zip(near, self._lines.hidden(boat, near), strict=True) if not hidden]

    def _size(self, hull: Hull) -> Silhouette.Size.ValueType:
        return apparent_size(self._scene.theatre.class_of(self._ships[hull.ship]))

    def _view(self, boat: Hull, hull: Hull, seen_before: bool, rolls: list[Roll]) -> Sighting | None:
        """Every exposure follows a look all round, made a minute before (NWC D-8(d), ruling R143)."""
        look, size = self._ships[boat.ship].boat.look, self._size(hull)
        distance_yd, bearing = range_yd(boat, hull), bearing_deg(boat, hull)
        bearings_deg = look.bearings_deg[: periscope.bearings_in(look.seconds)]
        view = Sighting(silhouette=Silhouette(size=size))
        if look.seconds >= periscope.KEPT_UP_S:
            view.course_deg, view.speed_kt = hull.course_deg, hull.speed_kt
            if distance_yd <= self._visibility.through_periscope(size).recognition_yd:
                self._recognise(view, hull)
            view.x_yd, view.y_yd = hull.x_yd, hull.y_yd
            return view
        if all(abs(turn_deg(each, bearing)) > periscope.FIELD_DEG for each in bearings_deg):
            if distance_yd > periscope.ALL_ROUND_YD:
                return None
            view.glimpse, view.silhouette.size = Sighting.ALL_ROUND, min(size, Silhouette.SMALL)
            distance_yd = _UNDER_6000_YD if distance_yd <= periscope.ALL_ROUND_NEAR_YD else _OVER_6000_YD
        elif distance_yd > periscope.FAR_YD:
            view.glimpse, distance_yd = Sighting.FAR, _OVER_14000_YD
            bearing = nearest(bearing / _FAR_BEARING_DEG) * _FAR_BEARING_DEG
        else:
            angle_deg = periscope.target_angle_as_seen((bearing + 180 - hull.course_deg) % 360)
            view.glimpse, view.course_deg = Sighting.MIDDLING, (bearing + 180 - angle_deg) % 360
            if distance_yd <= periscope.NEAR_YD:
                error_kt = periscope.speed_error_kt(distance_yd, seen_before) * self._error("speed", boat, hull, rolls)
                view.glimpse, view.speed_kt = Sighting.NEAR, max(0, nearest_half_knot(hull.speed_kt + error_kt))
                self._recognise(view, hull)
            distance_yd += nearest(periscope.range_error_yd(distance_yd) * self._error("range", boat, hull, rolls))
        view.x_yd, view.y_yd = offset(boat, bearing, distance_yd)
        return view

    def _recognise(self, view: Sighting, hull: Hull) -> None:
        ship = self._ships[hull.ship]
        ship_class = self._scene.theatre.class_of(ship)
        view.silhouette.type = ship_class.type
        view.heavily_damaged = exact_damage_pct(ship, ship_class) >= HEAVILY_DAMAGED_PCT

    def _error(self, matter: str, boat: Hull, hull: Hull, rolls: list[Roll]) -> float:
        """From -1 to 1. A look misjudges all of one fleet alike, so that its ships cannot be averaged."""
        move = self._scene.world.minute // MOVE_MIN
        roll = self._scene.dice.roll(2 * _ERROR_STEPS + 1, f"periscope {matter}", move, boat.ship, hull.fleet)
        rolls += [] if roll in rolls else [roll]
        return (roll.result - 1 - _ERROR_STEPS) / _ERROR_STEPS

    def _record(self, boat: Hull, seen: int, rolls: list[Roll]) -> None:
        look = self._ships[boat.ship].boat.look
        bearings = ", ".join(f"{each:03}" for each in look.bearings_deg) or "all round"
        terms = [Term(rule="NWC D-10(a)", label=f"{look.seconds} seconds", value=bearings)]
        summary = f"{name_of(boat.ship)} raises her periscope, and sees {counted(seen, 'ship')}."
        working = dict(at=point(boat), rule="NWC D-10", terms=terms, rolls=rolls)
        self._scene.record(Event.PERISCOPE_RAISED, summary, boat.ship, **working)
