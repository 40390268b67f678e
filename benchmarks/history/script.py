"""An action on its historical tracks, fought by the game's own gunfire and damage rules."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from flagplot.engine.v1.battle_pb2 import Battle, BridgeOrder, FireOrder, Hull, Track
from flagplot.engine.v1.events_pb2 import Event
from flagplot.engine.v1.fleet_pb2 import Fleet
from flagplot.engine.v1.gunfire_pb2 import FireRequest
from flagplot.engine.v1.world_pb2 import World
from flagplot.gunfire.fire import fire
from flagplot.logistics import damage, stores
from flagplot.rules import luck
from flagplot.rules.ballistics import interpolated
from flagplot.rules.condition import exact_damage_pct
from flagplot.rules.names import name_of, side_of
from flagplot.rules.scene import Scene
from flagplot.rules.shells import common_pierces
from flagplot.rules.theatre import Theatre
from flagplot.scenario.loading import load
from flagplot.sea.dice import Dice
from flagplot.sea.geometry import Position, offset, position, range_yd, turn_deg
from flagplot.sea.units import MOVE_MIN, YD_PER_KNOT_MOVE, nearest

# She can make five knots at most (NWC C-209), and cannot get away.
LOST_AT_PCT = 80
_INTERVAL_YD = 500


class Fix(NamedTuple):
    """A line's course at a time of day, and where its leader was from that of the action's first line."""

    hhmm: int
    course_deg: int
    range_yd: int = 0
    bearing_deg: int = 0


@dataclass(frozen=True)
class Line:
    """Ships in line ahead. Between fixes everything changes evenly."""

    ships: Sequence[str]
    speed_kt: float
    fixes: Sequence[Fix]

    def at(self, minute: int) -> tuple[int, int, int]:
        """Course, range and bearing, at a minute of the day."""
        minutes = [_minutes(fix.hhmm) for fix in self.fixes]
        _, courses, ranges, bearings = zip(*self.fixes, strict=True)
        course_deg, out_yd, bearing_deg = (
            nearest(interpolated(list(zip(minutes, figures, strict=True)), minute))
            for figures in (_unwound(courses), ranges, _unwound(bearings))
        )
        return course_deg % 360, out_yd, bearing_deg % 360


@dataclass
class Result:
    """By ship's name."""

    rounds: Counter[str] = field(default_factory=Counter)
    made: Counter[str] = field(default_factory=Counter)
    taken: Counter[str] = field(default_factory=Counter)
    damage_pct: dict[str, int] = field(default_factory=dict)

    def lost(self, ships: Sequence[str]) -> int:
        return sum(self.damage_pct[ship] >= LOST_AT_PCT for ship in ships)


@dataclass(frozen=True)
class Action:
    # It gives the ships, their ratings, the weather and the sun.
    scenario: str | Path
    first_hhmm: int
    last_hhmm: int
    lines: Sequence[Line]
    # For each ship, the target of her main battery from each time; "" is to cease fire.
    targets: Mapping[str, Mapping[int, str]]

    @cached_property
    def _opening(self) -> tuple[Theatre, World]:
        """Each line is a fleet, and the scenario's other ships are left out."""
        opening = load(self.scenario)
        ships = {name_of(ship.id): ship for fleet in opening.world.fleets for ship in fleet.ships}
        first = next(fleet for fleet in opening.world.fleets if ships[self.lines[0].ships[0]] in fleet.ships)
        world = World(weather=opening.world.weather, battles=[Battle(zone=first.zone)])
        for line in self.lines:
            own = [ships[name] for name in line.ships]
            world.fleets.add(id=f"{own[0].id}'s line", ships=own, zone=first.zone, at=first.at, pace=Fleet.IN_ACTION)
        world.battles[0].fleets.extend(fleet.id for fleet in world.fleets)
        return Theatre(opening.setting.SerializeToString()), world

    @cached_property
    def _moves(self) -> dict[int, dict[str, Hull]]:
        """Every ship's move, by the minute of the day at which it ends."""
        fleets, moves = self._opening[1].fleets, dict[int, dict[str, Hull]]()
        datum = position(fleets[0].at)
        for minute in range(_minutes(self.first_hhmm), _minutes(self.last_hhmm) + 1, MOVE_MIN):
            datum = offset(datum, self.lines[0].at(minute)[0], self.lines[0].speed_kt * YD_PER_KNOT_MOVE)
            moves[minute], last = {}, moves.get(minute - MOVE_MIN, {})
            for line, fleet in zip(self.lines, fleets, strict=True):
                course_deg, out_yd, bearing_deg = line.at(minute)
                for place, ship in enumerate(fleet.ships):
                    at = offset(offset(datum, bearing_deg, out_yd), course_deg, -_INTERVAL_YD * place)
                    moves[minute][ship.id] = _hull(ship.id, fleet.id, at, course_deg, line.speed_kt, last.get(ship.id))
        del moves[_minutes(self.first_hhmm)]
        return moves

    def fight(self, seed: str) -> Result:
        """The tracks hold whatever the dice do. A ship that sinks leaves them, and her enemies shift to the nearest."""
        (theatre, opening), world, dice, result = self._opening, World(), Dice(seed), Result()
        world.CopyFrom(opening)
        battle, start = world.battles[0], theatre.clock(0)
        weather = theatre.weather_in(battle.zone, world.weather)
        for minute, hulls in self._moves.items():
            world.minute = minute - 60 * start.hour - start.minute
            afloat = [hulls[ship.id] for fleet in world.fleets for ship in fleet.ships]
            del battle.hulls[:], battle.tracks[:]
            battle.hulls.extend(afloat)
            orders = self._orders(world, minute)
            request = FireRequest(
                minute=world.minute, weather=weather, battle=battle, fleets=world.fleets, orders=orders
            )
            reply = fire(theatre, dice, request)
            del battle.layings[:]
            battle.layings.extend(reply.layings)
            for shoot in reply.outcome.events:
                result.made[name_of(shoot.subjects[0])] += luck.shell_hits(shoot)
                for struck in shoot.subjects[1:]:
                    result.taken[name_of(struck)] += _hits_on(shoot, struck)
            for spent in reply.spent:
                result.rounds[name_of(spent.ship)] += spent.rounds
            scene = Scene(theatre, dice, world)
            stores.expend(scene, reply.spent)
            damage.inflict(scene, reply.hits)
        result.damage_pct = {ship: 100 for line in self.lines for ship in line.ships} | {
            name_of(ship.id): exact_damage_pct(ship, theatre.class_of(ship))
            for fleet in world.fleets
            for ship in fleet.ships
        }
        return result

    def _orders(self, world: World, minute: int) -> list[BridgeOrder]:
        """Adds a track to the battle for each. Common shell is fired at a ship that it will pierce."""
        theatre, battle, orders = self._opening[0], world.battles[0], []
        classes = {ship.id: theatre.class_of(ship) for fleet in world.fleets for ship in fleet.ships}
        for number, hull in enumerate(battle.hulls, 1):
            told = [name for hhmm, name in self.targets[name_of(hull.ship)].items() if _minutes(hhmm) < minute]
            enemies = [other for other in battle.hulls if side_of(other.ship) != side_of(hull.ship)]
            if not (told and told[-1] and enemies):
                continue
            target = min(enemies, key=lambda other: (name_of(other.ship) != told[-1], range_yd(hull, other))).ship
            battle.tracks.append(Track(fleet=hull.fleet, number=number, ship=target, first_seen_minute=-60))
            common = classes[target].tons < 8_500 and common_pierces(
                classes[hull.ship].batteries[0].gun.calibre_in, classes[target]
            )
            shot = FireOrder(ship=hull.ship, track=number, common=common)
            orders.append(BridgeOrder(fleet=hull.fleet, ships=[hull.ship], fire=[shot]))
        return orders


def _hits_on(shoot: Event, ship: str) -> int:
    label = "hits, " if ship == shoot.subjects[1] else f"hits on {name_of(ship)}, "
    hostile = side_of(ship) != side_of(shoot.subjects[0])
    return sum(int(term.value) for term in shoot.terms if hostile and term.label.startswith(label))


def _hull(ship: str, fleet: str, at: Position, course_deg: int, speed_kt: float, last: Hull | None) -> Hull:
    hull = Hull(ship=ship, fleet=fleet, x_yd=at.x_yd, y_yd=at.y_yd, course_deg=course_deg, speed_kt=speed_kt)
    last = last or hull
    hull.from_x_yd, hull.from_y_yd = last.x_yd, last.y_yd
    hull.from_course_deg, hull.from_speed_kt = last.course_deg, last.speed_kt
    return hull


def _minutes(hhmm: int) -> int:
    return hhmm // 100 * 60 + hhmm % 100


def _unwound(degrees: Sequence[int]) -> list[int]:
    """So that each turn is made the short way round."""
    run = [degrees[0]]
    for each in degrees[1:]:
        run.append(run[-1] + turn_deg(run[-1] % 360, each))
    return run
