"""Fleets seen from the shore as they enter a coastal zone by day (NCC 5.4)."""

from collections.abc import Iterable
from typing import Literal

from flagplot.engine.v1.battle_pb2 import Silhouette
from flagplot.engine.v1.contact_pb2 import Contact
from flagplot.engine.v1.events_pb2 import Event, Term
from flagplot.engine.v1.fleet_pb2 import Fleet, Leg
from flagplot.engine.v1.picture_pb2 import News
from flagplot.engine.v1.setting_pb2 import Setting, Side
from flagplot.rules import luck
from flagplot.rules.condition import size_of
from flagplot.rules.estimates import as_judged
from flagplot.rules.groups import grouped
from flagplot.rules.light import daylight_min
from flagplot.rules.names import country_words, name_of, side_of, strength
from flagplot.rules.passage import crossing_minute
from flagplot.rules.scene import Scene
from flagplot.sea.units import TURN_MIN, turn_end, turn_of

Shore = Literal["enemy", "enemy's ally", "neutral"]

_NEUTRAL_REPORTS_ON = 4


def shore_of(country: str, enemy: Side) -> Shore:
    return "enemy" if country in enemy.countries else "enemy's ally" if country in enemy.allies else "neutral"


def turns_to_report(shore: Shore, daylight: bool, neutral_die: int) -> int | None:
    """How many turns after that of entry the enemy is told, at its end; None if he never is."""
    if not daylight or (shore == "neutral" and neutral_die < _NEUTRAL_REPORTS_ON):
        return None
    return 0 if shore == "enemy" else 1


def keep(scene: Scene, entries: Iterable[tuple[Fleet, Leg]]) -> None:
    theatre = scene.theatre
    for fleet, leg in entries if theatre.setting.preset == Setting.NCC else ():
        zone, side = theatre.board.zones[leg.to_zone], side_of(fleet.id)
        if not zone.coast or theatre.holds(side, zone.coast):
            continue
        enemy, turn = theatre.sides[theatre.enemy_of(side)], turn_of(leg.end_minute - 1)
        shore = shore_of(zone.coast, enemy)
        daylight = daylight_min(scene.region_of(zone.code), crossing_minute(leg), leg.end_minute) > 0
        roll = scene.dice.roll(6, "coast watch", turn, fleet.id, zone.code)
        turns = turns_to_report(shore, daylight, roll.result)
        rolled = daylight and shore == "neutral"
        terms = [
            Term(rule="NCC 5.4", label="coast", value=f"{zone.coast}, {shore}"),
            Term(rule="NCC 5.4", label="light", value="day" if daylight else "night, when nothing is seen"),
            *[Term(rule="NCC 5.4", label="a neutral reports on", value=f"{_NEUTRAL_REPORTS_ON} or more")] * rolled,
        ]
        seen = luck.feared(side, "sightings by neutrals", (7 - _NEUTRAL_REPORTS_ON) / 6, turns is not None)
        scene.record(
            Event.COAST_WATCH_ROLLED,
            f"{name_of(fleet.id)} entered {zone.code}, {shore} coast, by {'day' if daylight else 'night'}, "
            f"and was {'not ' if turns is None else ''}reported.",
            fleet.id,
            minute=leg.end_minute,
            rule="NCC 5.4",
            terms=terms,
            rolls=[roll] * rolled,
            expectations=[seen] * rolled,
        )
        if turns is not None:
            news = _sighting(scene, fleet, leg)
            due_minute = turn_end(leg.end_minute - 1) + turns * TURN_MIN
            scene.outcome.observations.add(station=enemy.id, news=news, due_minute=due_minute)


def _sighting(scene: Scene, fleet: Fleet, leg: Leg) -> News:
    """A watcher ashore judges the ships only by their size, and places them only by the zone."""
    zone = scene.theatre.board.zones[leg.to_zone]
    seen = grouped(Silhouette(size=size_of(scene.theatre.class_of(ship))) for ship in fleet.ships)
    source = f"the coast of {country_words(zone.coast)} in {zone.code}"
    groups = as_judged(scene, seen, source, turn_of(leg.end_minute - 1))
    contact = Contact(minute=leg.end_minute, source=source, zone=zone.code, at=zone.sea_point, groups=groups)
    text = f"Enemy seen from {source} at {scene.theatre.hhmm(leg.end_minute)}: {strength(groups)}."
    return News(kind=News.COAST_WATCH, minute=leg.end_minute, text=text, zone=zone.code, contact=contact)
