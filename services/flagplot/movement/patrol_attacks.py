"""A patrol's attack on a fleet, and the screen's on the patrol (NCC 15.0; NW Submarines and MTBs)."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from flagplot.engine.v1.battle_pb2 import Hit, Silhouette
from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.engine.v1.events_pb2 import Event, Term
from flagplot.engine.v1.fleet_pb2 import Fleet, Ship, Weather
from flagplot.engine.v1.patrols_pb2 import Patrol
from flagplot.engine.v1.picture_pb2 import News
from flagplot.engine.v1.setting_pb2 import Setting
from flagplot.rules import luck
from flagplot.rules.condition import is_capital, max_speed_kt, size_of
from flagplot.rules.names import counted, name_of, side_of
from flagplot.rules.patrol_words import QUARRY_WORDS, boats_words
from flagplot.rules.patrolling import afloat
from flagplot.rules.scene import Scene
from flagplot.sea.units import turn_of

_TORPEDOES_A_BOAT = 2
_USUAL_MILLIHITS = 3_000  # NWC H-20

_FAIR_GAME: Mapping[Patrol.Quarry.ValueType, Callable[[ShipClass], bool]] = {
    Patrol.ANYTHING: lambda built: True,
    Patrol.CRUISERS: lambda built: size_of(built) <= Silhouette.SMALL or built.type == ShipClass.LIGHT_CRUISER,
    Patrol.CAPITAL_SHIPS: lambda built: is_capital(built) or built.aviation.flight_deck,
    Patrol.TRANSPORTS: lambda built: built.type in (ShipClass.TRANSPORT, ShipClass.COLLIER, ShipClass.OILER),
    Patrol.NOTHING: lambda built: False,
}


class Attack(NamedTuple):
    fired: int
    hits: list[Hit]

    @property
    def words(self) -> str:
        """What the boats can tell of it."""
        heard = counted(len(self.hits), "explosion") if self.hits else "no explosion"
        return f" Attacked, and heard {heard}." if self.fired else ""


def attack(scene: Scene, patrol: Patrol, fleet: Fleet, minute: int, at_anchor: bool = False) -> Attack:
    """If its orders, its torpedoes and the weather allow (NCC 11.73; NW Weather)."""
    class_of = scene.theatre.class_of
    wanted = [ship for ship in fleet.ships if _FAIR_GAME[patrol.quarry](class_of(ship))]
    if not (wanted and patrol.torpedoes) or scene.weather_in(patrol.zone).state >= Weather.SQUALL:
        return Attack(0, [])
    target, destroyers = max(wanted, key=lambda ship: (class_of(ship).tons, ship.id)), _screen(scene, fleet, at_anchor)
    made = _fire(scene, patrol, fleet, target, minute, destroyers, at_anchor)
    sunk = _hunt(scene, patrol, fleet, minute, destroyers) if destroyers else 0
    where = f"at anchor at {fleet.port}" if at_anchor else f"in {patrol.zone}"
    if patrol.kind == Patrol.SUBMARINE:
        text = f"Attacked with torpedoes {where}, by an enemy unseen."
        text += f" Destroyers hunted, {'and brought up wreckage' if sunk else 'without result'}." * bool(destroyers)
    else:
        text = f"Attacked by motor torpedo boats {where}." + f" {sunk} seen to sink." * bool(sunk)
    scene.tell(fleet.id, News.PATROL, text, zone=patrol.zone, of_scouting=not made.hits)
    return made


def _screen(scene: Scene, fleet: Fleet, at_anchor: bool) -> int:
    """Destroyers guard an anchorage only if they are at sea in its zone (NCC 15.0)."""
    friends = (each for each in scene.world.fleets if side_of(each.id) == side_of(fleet.id))
    guards = [each for each in friends if each.zone == fleet.zone and not each.port] if at_anchor else [fleet]
    ships = ((ship, scene.theatre.class_of(ship)) for each in guards for ship in each.ships)
    return sum(built.type == ShipClass.DESTROYER and max_speed_kt(ship, built) > 0 for ship, built in ships)


def _fire(
    scene: Scene, patrol: Patrol, fleet: Fleet, target: Ship, minute: int, destroyers: int, at_anchor: bool
) -> Attack:
    theatre, house, each_boat = scene.theatre, scene.theatre.house["patrols"], min(_TORPEDOES_A_BOAT, patrol.torpedoes)
    patrol.torpedoes -= each_boat
    fired, hits_pct = each_boat * afloat(patrol), house["at_anchor_hits_pct" if at_anchor else "torpedo_hits_pct"]
    terms = [
        Term(rule="NCC 15.0", label="standing orders", value=QUARRY_WORDS[patrol.quarry]),
        Term(
            rule=house.citation,
            label=f"each hits{' at anchor' * at_anchor}",
            value=f"{hits_pct:g}%",
        ),
    ]
    if destroyers >= house["screen"]:
        hits_pct *= house["screened_pct"] / 100
        terms.append(Term(rule=house.citation, label=f"screened by {destroyers} destroyers", value=f"{hits_pct:g}%"))
    built = theatre.classes.get(patrol.ship_class)
    millihits = built.tubes.torpedo.warhead_millihits if built else _USUAL_MILLIHITS
    terms.append(Term(rule="NWC G-225" if built else "NWC H-20", label="each does", value=f"{millihits / 1000:g} hits"))
    occasion = turn_of(minute - 1), patrol.id, fleet.id
    runs = [scene.dice.chance(hits_pct / 100, "patrol torpedo", *occasion, each) for each in range(fired)]
    struck, where = sum(hit for hit, _ in runs), f"at anchor at {fleet.port}" if at_anchor else f"in {patrol.zone}"
    scene.record(
        Event.PATROL_ATTACKED,
        f"{name_of(patrol.id)} fired {counted(fired, 'torpedo')} at {name_of(target.id)} {where}, "
        f"and {f'hit with {struck}' if struck else 'missed'}.",
        patrol.id,
        target.id,
        minute=minute,
        at=theatre.board.zones[patrol.zone].sea_point,
        rule="NW Submarines and MTBs" if theatre.setting.preset == Setting.NW and not at_anchor else "NCC 15.0",
        terms=terms,
        rolls=[roll for _, roll in runs],
        expectations=[luck.hoped(patrol.id, "hits by patrols", hits_pct / 100, struck, fired, millihits)],
    )
    return Attack(fired, [Hit(ship=target.id, cause=Hit.TORPEDO, under_water_millihits=millihits)] * struck)


def _hunt(scene: Scene, patrol: Patrol, fleet: Fleet, minute: int, destroyers: int) -> int:
    """Returns how many boats are sunk."""
    house, boats = scene.theatre.house["patrols"], afloat(patrol)
    pct = min(destroyers * house["sunk_by_each_pct"], house["sunk_at_most_pct"])
    occasion = turn_of(minute - 1), patrol.id, fleet.id
    hunts = [scene.dice.chance(pct / 100, "patrol hunted", *occasion, boat) for boat in range(boats)]
    sunk = sum(found for found, _ in hunts)
    patrol.cruise.sunk += sunk
    patrol.cruise.sinkings.extend([minute] * sunk)
    chance = f"{house['sunk_by_each_pct']:g}% for each, and at most {house['sunk_at_most_pct']:g}%: {pct:g}%"
    scene.record(
        Event.PATROL_SUNK if sunk else Event.PATROL_HUNTED,
        f"{counted(destroyers, 'destroyer')} hunted {name_of(patrol.id)} in {patrol.zone}, "
        f"and sank {boats_words(patrol, sunk) if sunk else 'nothing'}.",
        fleet.id,
        patrol.id,
        minute=minute,
        at=scene.theatre.board.zones[patrol.zone].sea_point,
        rule="NCC 15.0",
        terms=[Term(rule=house.citation, label="each boat is sunk", value=chance)],
        rolls=[roll for _, roll in hunts],
        expectations=[luck.feared(patrol.id, "boats lost on patrol", pct / 100, sunk, boats)],
    )
    return sunk
