"""A World being worked on: the truth, the rules' tools, and what there is to tell so far."""

from typing import Any

from flagplot.engine.v1.battle_pb2 import Battle
from flagplot.engine.v1.bridge_pb2 import BattleTerms
from flagplot.engine.v1.events_pb2 import Event, Outcome
from flagplot.engine.v1.fleet_pb2 import Fleet, Weather
from flagplot.engine.v1.picture_pb2 import News
from flagplot.engine.v1.setting_pb2 import Region
from flagplot.engine.v1.world_pb2 import Incident, World
from flagplot.rules.theatre import Theatre
from flagplot.rules.visibility import Visibility
from flagplot.sea.dice import Dice
from flagplot.sea.units import DAY_MIN


class Scene:
    def __init__(self, theatre: Theatre, dice: Dice, world: World) -> None:
        self.theatre = theatre.as_held(world.ashore.captures)
        self.dice = dice
        self.world = world
        self.outcome = Outcome()
        self.fleets = {fleet.id: fleet for fleet in world.fleets}

    def add_fleet(self, fleet: Fleet) -> Fleet:
        self.world.fleets.append(fleet)
        self.fleets[fleet.id] = self.world.fleets[-1]
        return self.fleets[fleet.id]

    def remove_fleet(self, fleet_id: str) -> None:
        del self.world.fleets[list(self.fleets).index(fleet_id)]
        del self.fleets[fleet_id]

    def weather_in(self, zone: str) -> Weather:
        return self.theatre.weather_in(zone, self.world.weather)

    def region_of(self, zone: str) -> Region:
        return self.theatre.regions[self.theatre.board.zones[zone].region]

    def visibility(self, zone: str, minute: int) -> Visibility:
        return Visibility(self.region_of(zone), self.weather_in(zone), minute)

    def record(self, kind: Event.Kind.ValueType, summary: str, *subjects: str, **working: Any) -> None:
        """Logs an event, at the World's minute unless the working gives another."""
        working.setdefault("minute", self.world.minute)
        self.outcome.events.add(kind=kind, summary=summary, subjects=subjects, **working)

    def tell(self, station: str, kind: News.Kind.ValueType, text: str, **details: Any) -> None:
        """Lets a station see something. The text must say no more than it could make out."""
        news = News(kind=kind, minute=self.world.minute, text=text, **details)
        self.outcome.observations.add(station=station, news=news)

    def in_force(self, side: str, effect: Incident.Effect.ValueType) -> bool:
        """Whether a monthly event of this kind is troubling the side (NCC 4.24)."""
        drawn = (each for each in self.world.incidents if each.drawn_minute and each.side == side)
        return any(
            each.effect == effect and self.world.minute <= each.drawn_minute + each.days * DAY_MIN for each in drawn
        )

    def held(self) -> set[str]:
        """The fleets in battles that were fought outside, which do nothing until their results apply."""
        return {fleet for battle in self.world.battles for fleet in battle.ruling.fleets if fleet in battle.fleets}


def is_outside(battle: Battle) -> bool:
    return battle.ruling.way == BattleTerms.OUTSIDE
