"""The hydrophone watch: bearings of ships that a fleet cannot see (NWC D-27 to D-31)."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from flagplot.engine.v1.battle_pb2 import Battle, Hull, Sign
from flagplot.engine.v1.events_pb2 import Event, Roll, Term
from flagplot.movement.tactical.roster import Roster
from flagplot.rules import hydrophones
from flagplot.rules.condition import size_of
from flagplot.rules.diving import is_submarine, is_submerged
from flagplot.rules.hydrophones import BEARING_ERROR_DEG, COUNTED_APART_DEG, Hearing, Vessel
from flagplot.rules.names import counted, listed, name_of
from flagplot.rules.scene import Scene
from flagplot.rules.seaway import sea_of
from flagplot.sea.geometry import bearing_deg, point, range_yd, turn_deg
from flagplot.sea.units import MOVE_MIN


class Listening:
    """On one board. A friend's propellers sound like an enemy's."""

    def __init__(self, scene: Scene, battle: Battle, roster: Roster) -> None:
        self._scene, self._battle, self._roster, self._ships = scene, battle, roster, roster.ships
        self._sea = sea_of(scene.weather_in(battle.zone))

    @cached_property
    def _vessels(self) -> dict[str, Vessel]:
        """A fleet on its plot keeps its engines turning, even while it waits."""
        stopped = {ship for order in self._battle.standing if not order.speed_kt for ship in order.ships}
        vessels = {}
        for hull in self._battle.hulls:
            ship, quiet = self._ships[hull.ship], hull.ship in stopped
            of = self._scene.theatre.class_of(ship)
            boat = ship.boat
            vessels[ship.id] = Vessel(size_of(of), hull.speed_kt, is_submarine(of), boat.depth_ft, quiet, boat.charging)
        return vessels

    def heard(self, own: Sequence[int], seen: set[str]) -> Iterator[Sign]:
        """Every boat that is down listens, and every ship that has stopped to. Of the rest, one keeps the watch."""
        fitted = [self._roster.hulls[row] for row in own if self._roster.built[row].hydrophones]
        able = [hull for hull in fitted if hydrophones.can_listen(self._vessels[hull.ship])]
        intent = [h for h in able if is_submerged(self._ships[h.ship]) or self._vessels[h.ship].engines_stopped]
        for listener in intent or able[:1]:
            yield from self._listen(listener, seen)

    def _hearing(self, listener: Hull, heard: Hull, other_sounds: bool) -> Hearing:
        poor_pct = self._scene.theatre.house["submarines"]["poor_listening_pct"]
        vessels = self._vessels[listener.ship], self._vessels[heard.ship]
        return hydrophones.hearing(*vessels, self._sea, other_sounds, poor_pct)

    def _sounds(self, listener: Hull) -> list[Hull]:
        """All that would reach her if there were no other, the nearest first."""
        near = [
            hull
            for hull in self._battle.hulls
            if hull.ship != listener.ship and range_yd(listener, hull) <= self._hearing(listener, hull, False).heard_yd
        ]
        return sorted(near, key=lambda hull: (range_yd(listener, hull), hull.ship))

    def _listen(self, listener: Hull, seen: set[str]) -> list[Sign]:
        """One fleet makes one sound. Boats that are down with her make too little to matter (ruling R144)."""
        sounds = self._sounds(listener)
        noisy = {h.fleet for h in sounds if h.fleet != listener.fleet or not is_submerged(self._ships[h.ship])}
        signs: dict[int, Sign] = {}
        rolls: dict[str, Roll] = {}
        for hull in (hull for hull in sounds if hull.ship not in seen):
            hearing, bearing = self._hearing(listener, hull, len(noisy) > 1), bearing_deg(listener, hull)
            deaf = hydrophones.is_deaf_to(self._vessels[listener.ship], abs(turn_deg(listener.course_deg, bearing)))
            if deaf or range_yd(listener, hull) > hearing.heard_yd:
                continue
            if not self._scene.theatre.board.waters.clear(listener, hull):
                continue
            told = range_yd(listener, hull) <= hearing.identified_yd
            ship_type = self._scene.theatre.class_of(self._ships[hull.ship]).type if told else Sign().heard_type
            if merged := next((s for deg, s in signs.items() if abs(turn_deg(deg, bearing)) < COUNTED_APART_DEG), None):
                merged.heard_type = merged.heard_type if merged.heard_type == ship_type else Sign().heard_type
                continue
            key = "hydrophone", self._scene.world.minute // MOVE_MIN, listener.ship, hull.fleet
            roll = rolls.setdefault(hull.fleet, self._scene.dice.roll(2 * BEARING_ERROR_DEG + 1, *key))
            signs[bearing] = Sign(
                kind=Sign.PROPELLERS, at=point(listener), heard_by=listener.ship, heard_type=ship_type
            )
            signs[bearing].bearing_deg = (bearing + roll.result - 1 - BEARING_ERROR_DEG) % 360
        heard = sorted(signs.values(), key=lambda sign: sign.bearing_deg)
        if heard:
            bearings = listed([f"{sign.bearing_deg:03}" for sign in heard])
            terms = [Term(rule="NWC D-30", label=f"within {BEARING_ERROR_DEG} degrees", value=bearings)]
            summary = f"{name_of(listener.ship)} hears propellers on {counted(len(heard), 'bearing')}."
            working = dict(at=point(listener), rule="NWC D-30", terms=terms, rolls=rolls.values())
            self._scene.record(Event.PROPELLERS_HEARD, summary, listener.ship, **working)
        return heard
