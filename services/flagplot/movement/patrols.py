"""Submarines and motor torpedo boats in their patrol zones (NW Submarines and MTBs)."""

from collections.abc import Sequence

from flagplot.engine.v1.battle_pb2 import Hit
from flagplot.engine.v1.contact_pb2 import Contact
from flagplot.engine.v1.events_pb2 import Event, Roll, Term
from flagplot.engine.v1.fleet_pb2 import Fleet, Leg, Patrol, Weather
from flagplot.engine.v1.picture_pb2 import News
from flagplot.movement.search import nw_contact_at_most
from flagplot.rules import luck
from flagplot.rules.condition import silhouette_of
from flagplot.rules.groups import grouped
from flagplot.rules.light import is_night
from flagplot.rules.names import counted, name_of, side_of
from flagplot.rules.patrolling import make_passage
from flagplot.rules.scene import Scene
from flagplot.rules.scouts import as_a_scout_has_it
from flagplot.sea.units import TURN_MIN, turn_end, turn_of

_TORPEDOES_A_BOAT = 2
_HIT_MILLIHITS = 3_000  # NWC H-20


def spots_and_reports(at_most: int, contact_die: int, report_die: int) -> tuple[bool, bool]:
    """The second roll is two harder (ruling C11)."""
    return contact_die <= at_most, contact_die <= at_most and report_die <= at_most - 2


def keep(scene: Scene, entries: Sequence[tuple[Fleet, Leg]]) -> list[Hit]:
    """Each patrol on its station has its chance at the enemy fleets that have entered it. Then the rest move."""
    hits = [
        hit
        for patrol in scene.world.patrols
        for fleet, leg in entries
        if patrol.zone == patrol.assigned_zone == leg.to_zone and side_of(patrol.id) != side_of(fleet.id)
        for hit in _meet(scene, patrol, fleet, leg)
    ]
    for patrol in scene.world.patrols if scene.world.minute % TURN_MIN == 0 else ():
        make_passage(scene.theatre, patrol, scene.weather_in(patrol.zone), scene.world.minute)
    return hits


def _meet(scene: Scene, patrol: Patrol, fleet: Fleet, leg: Leg) -> list[Hit]:
    minute, weather = leg.end_minute, scene.weather_in(patrol.zone).state
    occasion = turn_of(minute - 1), patrol.id, fleet.id
    at_most = nw_contact_at_most(weather, is_night(scene.region_of(patrol.zone), minute))
    rolls = [scene.dice.roll(6, purpose, *occasion) for purpose in ("patrol contact", "patrol report")]
    spotted, reported = spots_and_reports(at_most, rolls[0].result, rolls[1].result)
    target = max(fleet.ships, key=lambda ship: (scene.theatre.class_of(ship).tons, ship.id))
    fired = patrol.boats * _TORPEDOES_A_BOAT if spotted and weather < Weather.SQUALL else 0
    house = scene.theatre.house["naval_warfare"]
    runs: list[tuple[bool, Roll]] = [
        scene.dice.chance(house["torpedo_hits_pct"] / 100, "patrol torpedo", *occasion, each) for each in range(fired)
    ]
    struck = sum(hit for hit, _ in runs)
    attack = f", and hit {name_of(target.id)} with {struck} of {counted(fired, 'torpedo')}" if fired else ""
    scene.record(
        Event.PATROL_ROLLED,
        f"{name_of(patrol.id)} {'spotted' if spotted else 'missed'} {name_of(fleet.id)} in {patrol.zone}{attack}.",
        patrol.id,
        fleet.id,
        minute=minute,
        rule="NW Submarines and MTBs",
        terms=[
            Term(rule="NW Weather", label="to spot, and to report", value=f"{at_most} or less; {at_most - 2} or less"),
            Term(rule=house.citation, label="each torpedo hits", value=f"{house['torpedo_hits_pct']:g}%"),
        ],
        rolls=[*rolls[: 1 + spotted], *(roll for _, roll in runs)],
        expectations=[
            luck.hoped(patrol.id, "sightings by patrols", at_most / 6, spotted),
            luck.hoped(patrol.id, "hits by patrols", house["torpedo_hits_pct"] / 100, struck, fired, _HIT_MILLIHITS),
        ][: 1 + bool(fired)],
    )
    if reported:
        _report(scene, patrol, fleet, minute, f" Attacked, and heard {counted(struck, 'explosion')}." if fired else "")
    if fired:
        text = f"Attacked with torpedoes in {patrol.zone}, by an enemy unseen."
        scene.tell(fleet.id, News.PATROL, text, zone=patrol.zone)
    return [Hit(ship=target.id, cause=Hit.TORPEDO, under_water_millihits=_HIT_MILLIHITS) for _ in range(struck)]


def _report(scene: Scene, patrol: Patrol, fleet: Fleet, minute: int, sequel: str) -> None:
    """It comes in a turn later."""
    groups, words = as_a_scout_has_it(grouped(silhouette_of(scene.theatre.class_of(ship)) for ship in fleet.ships))
    zone, name = scene.theatre.board.zones[patrol.zone], name_of(patrol.id)
    contact = Contact(minute=minute, source=name, zone=zone.code, at=zone.sea_point, groups=groups)
    text = f"{name} sighted {words} in {zone.code} at {scene.theatre.hhmm(minute)}.{sequel}"
    news = News(kind=News.CONTACT, minute=minute, text=text, zone=zone.code, contact=contact)
    scene.outcome.observations.add(station=patrol.id, news=news, due_minute=turn_end(minute - 1) + TURN_MIN)
