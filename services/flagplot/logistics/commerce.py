"""Raiders on the enemy's trade routes (NCC 10.2, 10.22). A sinking gives the raider away (NCC 10.24)."""

from flagplot.engine.v1.contact_pb2 import Contact
from flagplot.engine.v1.events_pb2 import Event, Term
from flagplot.engine.v1.fleet_pb2 import Fleet, Objective
from flagplot.engine.v1.orders_pb2 import Plot
from flagplot.engine.v1.picture_pb2 import News
from flagplot.logistics.victory import award, score_of
from flagplot.rules import luck
from flagplot.rules.light import daylight_min
from flagplot.rules.names import counted, name_of, side_of
from flagplot.rules.scene import Scene
from flagplot.rules.weather import CONTACT_MODIFIER
from flagplot.sea.units import TURN_MIN, turn_of


def raid(scene: Scene, fleet: Fleet) -> None:
    """At the end of a turn."""
    theatre, minute, side = scene.theatre, scene.world.minute, side_of(fleet.id)
    if fleet.plot.mission != Plot.RAID or fleet.pace == Fleet.IN_ACTION:
        return
    routes = [route for route in theatre.setting.trade_routes if route.side != side and fleet.zone in route.zones]
    if not routes or not any(ship.rounds and ship.rounds[0] for ship in fleet.ships):
        return
    house, score, route = theatre.house["missions"], score_of(scene, side), max(routes, key=lambda each: each.major)
    needed = house.whole("major_route_needed" if route.major else "minor_route_needed")
    dark = not daylight_min(scene.region_of(fleet.zone), minute - TURN_MIN, minute)
    modifiers = {
        "night": dark * house.whole("raid_at_night"),
        "weather": CONTACT_MODIFIER.get(scene.weather_in(fleet.zone).state, 0),
        "shipping warned": -(score.merchants_sunk // house.whole("merchants_a_warning")),
    }
    roll = scene.dice.roll(6, "raid", turn_of(minute - 1), fleet.id)
    margin = roll.result + sum(modifiers.values()) - needed
    sunk = 1 + margin // 2 if margin >= 0 else 0
    terms = [Term(rule=house.citation, label="needed", value=f"{needed} or more")]
    terms += [Term(rule=house.citation, label=label, value=f"{value:+}") for label, value in modifiers.items() if value]
    deed = f"{counted(sunk, 'merchant ship')} on the {route.name} route, in {fleet.zone}"
    summary = f"{name_of(fleet.id)} sank {deed}."
    odds = luck.hoped(side, "raids that found shipping", (7 + sum(modifiers.values()) - needed) / 6, bool(sunk))
    working = dict(rule="NCC 10.23", terms=terms, rolls=[roll], expectations=[odds])
    scene.record(Event.TRADE_RAIDED, summary, fleet.id, at=fleet.at, **working)
    if not sunk:
        return
    score.merchants_sunk += sunk
    achieved = Objective(kind=Objective.RAID, count=sunk, points=sunk * house.whole("merchant_points"))
    award(scene, side, achieved.points, f"sank {deed}")
    scene.tell(fleet.id, News.RAID, f"Have sunk {deed}.", zone=fleet.zone, achieved=achieved)
    place = theatre.board.zones[fleet.zone].sea_point
    contact = Contact(minute=minute, source=f"shipping on the {route.name} route", zone=fleet.zone, at=place)
    scene.tell(theatre.enemy_of(side), News.COAST_WATCH, f"A raider has sunk {deed}.", zone=fleet.zone, contact=contact)
