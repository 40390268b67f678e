"""Each battle's board, move by move, and each ship's damage through the game."""

from collections import defaultdict
from collections.abc import Sequence

from flagplot.api.v1.critique_pb2 import Career, Engagement
from flagplot.club.critique.describing import conditions_in
from flagplot.club.critique.tracks import Fix, fixes_view
from flagplot.club.views.words import game_time
from flagplot.engine.v1.battle_pb2 import Battle
from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.engine.v1.events_pb2 import Event
from flagplot.engine.v1.world_pb2 import World
from flagplot.rules.condition import damage_millihits, exact_damage_pct
from flagplot.rules.luck import shell_hits
from flagplot.rules.names import name_of, side_of, strength_of, type_name
from flagplot.rules.scene import is_outside
from flagplot.rules.theatre import Theatre
from flagplot.rules.tubes import as_set
from flagplot.sea.geometry import Located, offset, position
from flagplot.sea.units import MILE_YD, MOVE_MIN


class Careers:
    def __init__(self, theatre: Theatre) -> None:
        self._theatre = theatre
        self.all: list[Career] = []
        self.places: dict[str, int] = {}
        self.classes: dict[str, ShipClass] = {}

    def read(self, world: World, events: Sequence[Event]) -> None:
        for ship in (ship for fleet in world.fleets for ship in fleet.ships):
            career = self._of(ship.id, ship.ship_class)
            if career.minutes or damage_millihits(ship):
                _mark(career, world.minute, exact_damage_pct(ship, self.classes[ship.id]))
        for wreck in world.wrecks:
            _mark(self._of(wreck.ship, wreck.ship_class), wreck.minute, 100)
        for event in (event for event in events if event.kind == Event.SHIP_SUNK):
            self.all[self.places[event.subjects[0]]].fate = event.summary

    def _of(self, ship: str, class_name: str) -> Career:
        if ship not in self.places:
            built = self.classes[ship] = self._theatre.classes[class_name]
            self.places[ship] = len(self.all)
            self.all.append(Career(name=name_of(ship), side=side_of(ship), type=type_name(built.type), tons=built.tons))
            self.all[-1].life_hits = built.life_millihits / 1_000
        return self.all[self.places[ship]]


def _mark(career: Career, minute: int, damage_pct: int) -> None:
    if damage_pct != (career.damage_pct[-1] if career.damage_pct else 0):
        career.minutes.append(minute)
        career.damage_pct.append(damage_pct)


class Boards:
    def __init__(self, theatre: Theatre, careers: Careers) -> None:
        self._theatre, self._careers = theatre, careers
        self._boards: dict[str, _Board] = {}
        # For each pair of enemy fleets, the minutes at which either saw the other.
        self.in_sight: defaultdict[frozenset[str], list[int]] = defaultdict(list)

    def read(self, before: World, world: World, events: Sequence[Event]) -> None:
        for battle in world.battles:
            if battle.id not in self._boards:
                self._boards[battle.id] = _Board(self._theatre, self._careers, world, battle)
            fleets = {hull.ship: hull.fleet for hull in battle.hulls}
            pairs = {frozenset((track.fleet, fleets[track.ship])) for track in battle.tracks if track.ship in fleets}
            if is_outside(battle):
                pairs = {frozenset((a, b)) for a in battle.fleets for b in battle.fleets if side_of(a) != side_of(b)}
            for pair in pairs:
                self.in_sight[pair].append(world.minute)
            self._boards[battle.id].plot(world, battle, {fleet for pair in pairs for fleet in pair})
        aboard = {hull.ship: self._boards[each.id] for each in (*before.battles, *world.battles) for hull in each.hulls}
        for event in events:
            if board := next((aboard[each] for each in event.subjects if each in aboard), None):
                board.score(event)

    def engagements(self) -> list[Engagement]:
        return [board.engagement() for board in self._boards.values()]


class _Board:
    def __init__(self, theatre: Theatre, careers: Careers, world: World, battle: Battle) -> None:
        self._theatre, self._careers, self._minute = theatre, careers, world.minute
        self._told = Engagement(
            name=battle.id,
            zone=battle.zone,
            opened=game_time(theatre, min(battle.opened_minute, world.minute)),
            conditions=conditions_in(theatre, world, battle.zone, world.minute),
        )
        self._forces = {side: self._told.forces.add(side=side) for side in theatre.sides}
        self._hulls: dict[str, Engagement.Hull] = {}
        self._runs: dict[tuple[str, int, int], list[Fix]] = {}
        # The ships of the fleets that saw or were seen.
        self._engaged: set[str] = set()

    def plot(self, world: World, battle: Battle, engaged: set[str]) -> None:
        self._minute, self._told.outside = world.minute, is_outside(battle)
        seen, leaders = {track.ship for track in battle.tracks}, _leaders(world, battle)
        for hull in battle.hulls:
            self._fix(hull.ship, hull, world.minute, hull.course_deg, hull.ship in seen).leads |= hull.ship in leaders
            if hull.fleet in engaged and hull.ship not in self._engaged:
                self._engaged.add(hull.ship)
                fleets = self._forces[side_of(hull.fleet)].fleets
                fleets.extend({name_of(hull.fleet)}.difference(fleets))
        for run in battle.torpedoes:
            torpedo = as_set(self._theatre.classes[run.ship_class].tubes.torpedo, run.fast)
            run_yd = min(torpedo.run_yd, torpedo.speed_kt * MILE_YD / 60 * (world.minute - run.fired_minute))
            ends = Fix(run.fired_minute, position(run.origin)), offset(run.origin, run.course_deg, run_yd)
            self._runs[run.ship, run.fired_minute, run.number] = [ends[0], Fix(world.minute, ends[1])]

    def _fix(self, ship: str, at: Located, minute: int, course_deg: int, seen: bool) -> Engagement.Hull:
        hull = self._hulls.get(ship)
        if hull is None or hull.fixes.minutes[-1] < minute - MOVE_MIN:
            hull = self._hulls[ship] = self._told.hulls.add(ship=self._careers.places[ship])
        if minute not in hull.fixes.minutes[-1:]:
            hull.fixes.minutes.append(minute)
            hull.fixes.x_yd.append(at.x_yd)
            hull.fixes.y_yd.append(at.y_yd)
            hull.course_deg.append(course_deg)
            hull.seen.append(seen)
        return hull

    def score(self, event: Event) -> None:
        first, places = event.subjects[0], self._careers.places
        force = self._forces.get(side_of(first), Engagement.Force())
        if event.kind == Event.GUNS_FIRED and first in places and event.subjects[1] in places:
            hits = shell_hits(event)
            self._told.shoots.add(minute=event.minute, firer=places[first], target=places[event.subjects[1]], hits=hits)
            force.rounds += sum(each.tries for each in event.expectations[:1])
            force.hits += hits
        elif event.kind == Event.TORPEDO_HIT:
            force.torpedo_hits += side_of(event.subjects[1]) != force.side
        elif event.kind == Event.SHIP_SUNK and (hull := self._hulls.get(first)):
            self._fix(first, event.at, event.minute, hull.course_deg[-1], hull.seen[-1])
            self._minute = max(self._minute, event.minute)
            force.lost.append(name_of(first))

    def engagement(self) -> Engagement:
        self._told.closed.CopyFrom(game_time(self._theatre, self._minute))
        for (ship, _, _), fixes in self._runs.items():
            self._told.torpedoes.add(side=side_of(ship), fixes=fixes_view(fixes))
            self._forces[side_of(ship)].torpedoes += 1
        for side, force in self._forces.items():
            ships = (ship for ship in self._engaged or self._hulls if side_of(ship) == side)
            force.strength = strength_of(self._careers.classes[ship] for ship in ships)
        return self._told


def _leaders(world: World, battle: Battle) -> set[str]:
    """The first ship of each division."""
    fleets = (fleet for fleet in world.fleets if fleet.id in battle.fleets)
    return set({(fleet.id, ship.division): ship.id for fleet in fleets for ship in reversed(fleet.ships)}.values())
