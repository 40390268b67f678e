"""Guns ashore, firing at ships (NWC F-49)."""

import math
from typing import NamedTuple

from flagplot.engine.v1.battle_pb2 import Hit
from flagplot.engine.v1.classes_pb2 import ShipClass, ShoreBattery
from flagplot.engine.v1.events_pb2 import Event
from flagplot.engine.v1.fleet_pb2 import Ship
from flagplot.engine.v1.gunfire_pb2 import FireRequest, FireResponse
from flagplot.gunfire.battle_scale import Rated, Scales, aim
from flagplot.gunfire.effect import Line, fire_effect
from flagplot.gunfire.hits import HITS_SIDES, hits_rolled
from flagplot.gunfire.scene import Scene
from flagplot.gunfire.shoot import Shoot
from flagplot.gunfire.tables import entry
from flagplot.rules import luck
from flagplot.rules.ballistics import Ordnance
from flagplot.rules.condition import apparent_size
from flagplot.rules.diving import is_submerged
from flagplot.rules.gunnery import in_thousands
from flagplot.rules.names import counted, name_of, side_of
from flagplot.rules.penetration import penetration, target_angle_deg
from flagplot.rules.theatre import Theatre
from flagplot.sea.dice import Dice
from flagplot.sea.geometry import bearing_deg, range_yd
from flagplot.sea.units import MOVE_MIN, nearest


class Cannonade(NamedTuple):
    """Fire to or from the shore, over one move or many, on the book's scale."""

    rounds: float
    hits: float
    value_hits: float
    range_yd: int
    calibre_in: float
    working: list[Line]

    def times(self, share: float, line: Line) -> "Cannonade":
        return self._replace(rounds=self.rounds * share, hits=self.hits * share, working=[*self.working, line])


def id_of(battery: ShoreBattery) -> str:
    return f"{battery.owner}/{battery.name} battery"


def from_shore(battery: ShoreBattery, target: ShipClass, shoot: Shoot, angle_deg: int = 90) -> Cannonade:
    """One move's fire, in the conditions of a shoot whose base effect has still to be found."""
    gun = Ordnance.of(battery.gun)
    pierced = penetration(gun, shoot.range_kyd, target, angle_deg)
    tabled = entry(gun, battery.guns, shoot.range_kyd, apparent_size(target), pierced, plane_spot=True)
    shoot.base_effect_hits, shoot.calibre_in, shoot.shore_battery = tabled.effect_hits, gun.calibre_in, True
    effect = fire_effect(shoot)
    hits = tabled.hits * effect.inflicted_hits / tabled.effect_hits
    working = [tabled.line, *effect.working]
    return Cannonade(tabled.rounds, hits, tabled.value_hits, shoot.range_yd, gun.calibre_in, working)


def tell_off(theatre: Theatre, dice: Dice, fire: Cannonade, event: Event, aboard: Ship | None = None) -> int:
    """The damage in battle, in thousandths of a hit. The event has its minute, and the firer and target as subjects."""
    house, scales, rated = theatre.house["gunnery"], Scales.of(theatre), Rated.usual(theatre.clock(0).year)
    rated = rated.aboard(aboard, theatre.class_of(aboard)) if aboard else rated
    scale = aim(scales, rated, fire.calibre_in, in_thousands(fire.range_yd))
    rounds, hits = math.ceil(fire.rounds * scale.rounds), fire.hits * scale.rounds * scale.hits
    worth = 1_000 * fire.value_hits * (house["battle_damage"] if scales.in_battle else 1)
    expected = Line(house.citation, "hits expected in battle", f"{hits:.2f}")
    event.kind = Event.GUNS_FIRED
    for number, label, figure in (*fire.working, *scale.working, expected):
        event.terms.add(rule=number, label=label, value=figure)
    told = []
    if house["rolled"] and hits:
        event.rolls.append(dice.roll(HITS_SIDES, "shore guns", event.minute // MOVE_MIN, *event.subjects))
        chance, hits = hits / rounds, hits_rolled(rounds, hits, event.rolls[0].result)
        told.append(counted(hits, "hit"))
        event.expectations.append(
            luck.hoped(event.subjects[0], "hits to or from the shore", chance, hits, rounds, worth)
        )
    millihits = nearest(hits * worth)
    result = ", ".join([*told, f"damage {millihits / 1_000:g}"]) if millihits else "no hits"
    firer, target = map(name_of, event.subjects)
    event.summary = (
        f"{firer} fires {counted(rounds, 'round')} at {target}, {round(fire.range_yd, -2):,} yards: {result}."
    )
    return millihits


def guard_the_coast(theatre: Theatre, dice: Dice, request: FireRequest, scene: Scene, reply: FireResponse) -> None:
    """In a battle, each battery fires at the nearest enemy that it can see and reach from its place's anchorage."""
    for battery in sorted((each for each in request.shore if each.guns and not scene.night), key=id_of):
        guns = theatre.board.ports[battery.place].anchorage
        enemies = (ship for ship in scene.ships.values() if side_of(ship.id) != battery.owner)
        enemies = (ship for ship in enemies if not is_submerged(ship.ship))
        for ship in sorted(enemies, key=lambda ship: range_yd(guns, ship)):
            sight_yd = scene.visibility.reach(ship.size, ship.size).sighting_yd
            if range_yd(guns, ship) > min(sight_yd, battery.gun.range_yd) or not theatre.board.waters.clear(guns, ship):
                continue
            shoot = Shoot(
                base_effect_hits=0,
                range_yd=range_yd(guns, ship),
                target_kt=ship.speed_kt,
                target_turn_deg=ship.turn_deg,
                range_change_yd=abs(range_yd(guns, ship) - range_yd(guns, ship.start)),
                visibility_yd=sight_yd,
            )
            fire = from_shore(
                battery, ship.ship_class, shoot, target_angle_deg(bearing_deg(guns, ship), ship.course_deg)
            )
            event = reply.outcome.events.add(
                minute=scene.minute, subjects=(id_of(battery), ship.id), at=guns, rule="NWC F-49"
            )
            if millihits := tell_off(theatre, dice, fire, event):
                reply.hits.add(ship=ship.id, cause=Hit.SHELL, above_water_millihits=millihits)
            break
