"""Leaders whose flagships have sunk (NCC 16.0)."""

from flagplot.engine.v1.events_pb2 import Event, Term
from flagplot.engine.v1.picture_pb2 import News
from flagplot.rules import luck
from flagplot.rules.leaders import hoist_flag
from flagplot.rules.names import name_of
from flagplot.rules.scene import Scene


def pick_up(scene: Scene) -> None:
    house = scene.theatre.house["upkeep"]
    for fleet in scene.world.fleets:
        adrift = [leader for leader in fleet.leaders if all(ship.id != leader.ship for ship in fleet.ships)]
        for leader in adrift:
            roll, flagship = scene.dice.roll(6, "rescue", leader.ship, leader.name), name_of(leader.ship)
            if roll.result >= house["rescue_needed"]:
                leader.ship = fleet.ships[0].id
                text = f"{leader.name} has been picked up, and hoists his flag in {name_of(leader.ship)}."
            else:
                text = f"{leader.name} was lost with {flagship}."
                fleet.leaders.remove(leader)
            terms = [Term(rule=house.citation, label="to be picked up", value=f"{house['rescue_needed']:g} or more")]
            chance, saved = (7 - house["rescue_needed"]) / 6, roll.result >= house["rescue_needed"]
            working = dict(rolls=[roll], expectations=[luck.hoped(fleet.id, "admirals picked up", chance, saved)])
            scene.record(Event.LEADER_CAST_AWAY, text, fleet.id, rule="NCC 16.0", terms=terms, **working)
            scene.tell(fleet.id, News.ORGANISATION, text, zone=fleet.zone)
        if adrift:
            hoist_flag(fleet)
