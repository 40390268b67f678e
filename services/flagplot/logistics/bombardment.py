"""Shelling a place ashore for a turn (NCC 5.2, 11.1). It gives the fleet away to the enemy."""

from flagplot.engine.v1.battle_pb2 import Silhouette
from flagplot.engine.v1.contact_pb2 import Contact
from flagplot.engine.v1.events_pb2 import Event, Term
from flagplot.engine.v1.fleet_pb2 import Fleet, Objective
from flagplot.engine.v1.orders_pb2 import Stage
from flagplot.engine.v1.picture_pb2 import News
from flagplot.engine.v1.troops_pb2 import Ashore
from flagplot.logistics.field import watch_the_shelling
from flagplot.logistics.victory import achieve, violate
from flagplot.rules.condition import silhouette_of
from flagplot.rules.groups import grouped
from flagplot.rules.light import daylight_min
from flagplot.rules.missions import can_bombard
from flagplot.rules.names import name_of, side_of, strength
from flagplot.rules.scene import Scene
from flagplot.sea.units import TURN_MIN


def bombard(scene: Scene, fleet: Fleet, stage: Stage) -> None:
    theatre, house, minute = scene.theatre, scene.theatre.house["bombardment"], scene.world.minute
    won = next((each for each in scene.world.ashore.captures if each.place == stage.place), None)
    won = won if won and won.side == side_of(fleet.id) else None
    if won and won.minute <= minute - TURN_MIN:
        text = f"Our flag is flying over {stage.place}, so have not opened fire."
        scene.tell(fleet.id, News.BOMBARDMENT, text, zone=fleet.zone, ashore=Ashore(captures=[won]))
        return
    firing, rounds = _fire(scene, fleet, house.whole("outfit_spent_pct"))
    if not firing:
        scene.tell(fleet.id, News.BOMBARDMENT, f"No guns fit to bombard {stage.place}.", zone=fleet.zone)
        return

    by_day = daylight_min(scene.region_of(fleet.zone), minute - TURN_MIN, minute) > 0
    terms = [Term(rule=house.citation, label="rounds", value=str(rounds))]
    summary = f"{name_of(fleet.id)} bombarded {stage.place} by {'day' if by_day else 'night'}."
    scene.record(Event.SHORE_BOMBARDED, summary, fleet.id, at=fleet.at, rule="NCC 11.1", terms=terms)
    achieved = achieve(
        scene, fleet, Objective.BOMBARD, [stage.place], 100 if by_day else house.whole("night_value_pct")
    )
    violate(scene, fleet, stage.place)
    text = f"Have bombarded {stage.place}{'' if by_day else ' in the dark'}, firing {rounds:,} rounds."
    scene.tell(fleet.id, News.BOMBARDMENT, text, zone=fleet.zone, achieved=achieved)
    if won:
        return
    watch_the_shelling(scene, side_of(fleet.id), stage.place)

    groups = grouped(firing) if by_day else []
    contact = Contact(minute=minute, source=stage.place, zone=fleet.zone, at=fleet.at, groups=groups)
    text = f"{stage.place} is being shelled by {strength(groups) if groups else 'ships unseen'}."
    scene.tell(theatre.enemy_of(side_of(fleet.id)), News.COAST_WATCH, text, zone=fleet.zone, contact=contact)


def support(scene: Scene, fleet: Fleet, place: str) -> int:
    """The fire that prepares an assault is paid for at once, since the fleet may not stay. Returns the rounds."""
    _, rounds = _fire(scene, fleet, scene.theatre.house["troops"].whole("support_outfit_pct"))
    text = f"Have fired {rounds} rounds to prepare the assault on {place}."
    scene.tell(fleet.id, News.BOMBARDMENT, text, zone=fleet.zone)
    return rounds


def _fire(scene: Scene, fleet: Fleet, outfit_pct: int) -> tuple[list[Silhouette], int]:
    """Spends that share of each main battery's full outfit. Gives the ships that fired, and the rounds."""
    firing, rounds = [], 0
    for ship in fleet.ships:
        ship_class = scene.theatre.class_of(ship)
        if can_bombard(scene.theatre, ship_class):
            fired = min(ship.rounds[0], ship_class.batteries[0].rounds * outfit_pct // 100)
            ship.rounds[0] -= fired
            rounds += fired
            firing += [silhouette_of(ship_class)] if fired else []
    return firing, rounds
