"""Whole games under the automatic captains: ships sunk, and how destroyers' torpedoes fare by night."""

import re
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from flagplot.app.wiring import without_a_log
from flagplot.engine.v1.bridge_pb2 import BattleTerms
from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.engine.v1.events_pb2 import Event
from flagplot.orchestrator.founding import begin
from flagplot.orchestrator.unlogged import unlogged_steps
from flagplot.rules.light import is_day
from flagplot.rules.names import side_of
from flagplot.scenario.loading import load
from flagplot.scenario.opening import Opening
from flagplot.sea.geometry import offset, point

_MET_AT_YD = 6_000


@dataclass
class Game:
    sunk: Counter[str] = field(default_factory=Counter)
    # Destroyers' torpedoes fired between sunset and sunrise, and those of them that hit an enemy.
    fired: int = 0
    hits: int = 0


def jutlands() -> list[Game]:
    return [jutland(seed) for seed in range(1, 31)]


def night_attacks() -> list[Game]:
    return [night_attack(seed) for seed in range(1, 61)]


def jutland(seed: int) -> Game:
    """The game that `flagplot simulate jutland-1916` plays with this seed."""
    return _played(load("jutland-1916"), seed)


def night_attack(seed: int) -> Game:
    """Each seed brings the flotillas in from another bearing, anywhere before the squadron's quarters."""
    opening = load(Path(__file__).with_name("night.yaml"))
    flotillas, squadron = opening.world.fleets
    bearing_deg = squadron.course_deg - 120 + seed * 149 % 240
    flotillas.at.CopyFrom(point(offset(squadron.at, bearing_deg, _MET_AT_YD)))
    flotillas.course_deg = opening.world.battles[0].standing[0].course_deg = (bearing_deg + 180) % 360
    return _played(opening, seed)


def _played(opening: Opening, seed: int) -> Game:
    opening = opening.with_battles(BattleTerms(way=BattleTerms.AUTOMATIC))
    (umpires, first), game = begin(without_a_log(), opening, str(seed)), Game()
    theatre, world = umpires.theatre, opening.world
    types = {ship.id: theatre.class_of(ship).type for fleet in world.fleets for ship in fleet.ships}
    region, by_night = theatre.regions[theatre.board.zones[world.fleets[0].zone].region], set[str]()
    start = first.step.world, first.pictures, first.step.windows
    for done in unlogged_steps(umpires, opening.briefings, *start, theatre.last_minute):
        for event in done.step.events:
            if event.kind == Event.SHIP_SUNK:
                game.sunk[ShipClass.Type.Name(types[event.subjects[0]]).lower().replace("_", " ")] += 1
            elif event.kind == Event.TORPEDOES_FIRED and types[event.subjects[0]] == ShipClass.DESTROYER:
                if is_day(region, event.minute):
                    by_night.discard(event.subjects[0])
                else:
                    by_night.add(event.subjects[0])
                    game.fired += int(re.findall(r"fires (\d+)", event.summary)[0])
            elif event.kind == Event.TORPEDO_HIT and event.subjects[0] in by_night:
                game.hits += side_of(event.subjects[0]) != side_of(event.subjects[1])
    return game
