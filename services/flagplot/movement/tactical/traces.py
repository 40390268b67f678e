"""What gives a submerged boat away to lookouts (NWC D-8, D-9, I-2, I-8, I-10). Nothing else does, but her sound."""

from collections.abc import Iterator, Sequence

from flagplot.engine.v1.battle_pb2 import Battle, Hull, Sign, Silhouette
from flagplot.engine.v1.events_pb2 import Event, Term
from flagplot.engine.v1.fleet_pb2 import Fleet
from flagplot.movement.tactical.roster import Roster
from flagplot.rules import diving, periscope
from flagplot.rules.condition import size_of
from flagplot.rules.names import name_of, side_of
from flagplot.rules.scene import Scene
from flagplot.sea.geometry import Located, Position, along, bearing_deg, point, position, range_yd
from flagplot.sea.units import MOVE_MIN


def _start(hull: Hull) -> Position:
    return Position(hull.from_x_yd, hull.from_y_yd)


class Traces:
    """Those on one board. A friend's periscope looks like any other, until she makes her recognition signal."""

    def __init__(self, scene: Scene, battle: Battle, roster: Roster) -> None:
        self._scene, self._battle, self._lines, self._ships = scene, battle, roster.lines, roster.ships
        self._force = scene.weather_in(battle.zone).wind_force
        self._visibility = roster.visibility
        boats = ((roster.hulls[row], roster.ships[roster.ids[row]].boat) for row in roster.lines.boats)
        self._boats = [hull for hull, boat in boats if boat.depth_ft or boat.from_depth_ft]
        self._fired = {log.ship for log in battle.tubes if log.last_fired_minute == scene.world.minute - MOVE_MIN}

    def noticed(self, fleet: Fleet, afloat: Sequence[Hull], tracked: set[str]) -> Iterator[Sign]:
        """`afloat` are the fleet's ships on the surface, and `tracked` those that it had in sight a move ago."""
        for boat in (boat for boat in self._boats if boat.fleet != fleet.id and afloat):
            friendly = side_of(boat.fleet) == side_of(fleet.id)
            if not (friendly and self.identifies(boat, afloat)):
                for kind, place in self._shown(boat, afloat, boat.ship in tracked):
                    yield Sign(kind=kind, at=point(place), bearing_deg=bearing_deg(afloat[0], place))

    def friends_known(self, fleet: Fleet, afloat: Sequence[Hull]) -> list[Hull]:
        """NWC I-8: the side's other boats whose recognition signals are seen."""
        friends = (boat for boat in self._boats if boat.fleet != fleet.id and side_of(boat.fleet) == side_of(fleet.id))
        return [boat for boat in friends if self.identifies(boat, afloat)]

    def identifies(self, boat: Hull, afloat: Sequence[Hull]) -> bool:
        """Her smoke shows as far as she would herself, on the surface."""
        signalled = self._ships[boat.ship].boat.signalled
        return signalled and any(range_yd(boat, hull) <= self._sees_yd(hull) for hull in self._open_to(boat, afloat))

    def _sees_yd(self, hull: Hull) -> int:
        size = size_of(self._scene.theatre.class_of(self._ships[hull.ship]))
        return self._visibility.reach(size, Silhouette.SUBMARINE).sighting_yd

    def _open_to(self, place: Located, afloat: Sequence[Hull]) -> list[Hull]:
        return [hull for hull, hidden in zip(afloat, self._lines.hidden(place, afloat), strict=True) if not hidden]

    def _nearest(self, place: Located, afloat: Sequence[Hull], within_yd: int) -> Hull | None:
        """Of those that could see it by daylight."""
        near = [hull for hull in afloat if range_yd(place, hull) <= min(within_yd, self._sees_yd(hull))]
        lookouts = [] if self._visibility.dark else self._open_to(place, near)
        return min(lookouts, key=lambda hull: range_yd(place, hull), default=None)

    def _shown(
        self, boat: Hull, afloat: Sequence[Hull], was_in_sight: bool
    ) -> Iterator[tuple[Sign.Kind.ValueType, Located]]:
        ship, start = self._ships[boat.ship], _start(boat)
        if was_in_sight and diving.is_diving(ship):
            yield Sign.SUBMARINE_DIVING, along([start, position(boat)], diving.DIVE_MIN, MOVE_MIN)[0]
        if boat.ship in self._fired and 0 < ship.boat.from_depth_ft <= diving.PERISCOPE_DEPTH_FT:
            then = [Hull(ship=hull.ship, x_yd=hull.from_x_yd, y_yd=hull.from_y_yd) for hull in afloat]
            if self._nearest(start, then, periscope.swirl_seen_yd(self._force)):
                yield Sign.SWIRL, start
        oil_yd = self._scene.theatre.house["submarines"].whole("oil_seen_yd")
        if ship.boat.leaking and diving.is_under(ship) and self._nearest(start, afloat, oil_yd):
            yield Sign.OIL, start
        if self.identifies(boat, afloat):
            yield Sign.RECOGNITION_SIGNAL, boat
        if ship.boat.look.seconds and self._periscope_is_seen(boat, afloat):
            yield Sign.PERISCOPE, boat

    def _periscope_is_seen(self, boat: Hull, afloat: Sequence[Hull]) -> bool:
        if not (lookout := self._nearest(boat, afloat, periscope.SEEN_WITHIN_YD)):
            return False
        look = self._ships[boat.ship].boat.look
        craft = (
            h for h in self._battle.hulls if h.fleet != boat.fleet and not diving.is_submerged(self._ships[h.ship])
        )
        nearest_yd = min(range_yd(boat, hull) for hull in craft)
        seconds = periscope.KEPT_UP_S if look.aerial else look.seconds
        if not periscope.gives_away(seconds, boat.speed_kt, nearest_yd, self._force):
            return False
        allowed = f"{periscope.allowed_s(nearest_yd, self._force)} seconds at {periscope.UNSEEN_KT} knots"
        terms = [
            Term(rule="NWC D-8(a)", label=f"allowed at {nearest_yd:,} yd, in force {self._force}", value=allowed),
            Term(rule="NWC D-8(a)", label="shown", value=f"{seconds} seconds at {boat.speed_kt:g} knots"),
        ]
        summary = f"{name_of(lookout.ship)} sights the periscope of {name_of(boat.ship)}."
        working = dict(at=point(boat), rule="NWC D-8(b)", terms=terms)
        self._scene.record(Event.PERISCOPE_SIGHTED, summary, lookout.ship, boat.ship, **working)
        return True
