"""The men in a fleet's transports going ashore with their stores."""

from collections import Counter

from flagplot.engine.v1.fleet_pb2 import Fleet, Ship
from flagplot.engine.v1.orders_pb2 import Stage
from flagplot.engine.v1.picture_pb2 import News
from flagplot.engine.v1.troops_pb2 import Troops
from flagplot.logistics.field import defence_against, halt, report, sight_each_other
from flagplot.rules.names import name_of, side_of
from flagplot.rules.organisation import free_id, stations_besides_fleets
from flagplot.rules.scene import Scene
from flagplot.rules.troops import men_aboard, men_words
from flagplot.sea.units import TURN_MIN


def into_the_boats(ship: Ship, tons: int) -> Counter[str]:
    """The men of each body who go with so much of what is left of her cargo."""
    going = Counter[str]()
    for party in list(ship.embarked):
        going[party.troops] = -(-party.men * tons // ship.cargo_tons)
        party.men -= going[party.troops]
        if not party.men:
            ship.embarked.remove(party)
    return going


def put_ashore(scene: Scene, fleet: Fleet, place: str, going: Counter[str]) -> None:
    """They wait on the beach while more of their own are to follow in the next turn."""
    minute = scene.world.minute
    unloading = any((stage.task, stage.place) == (Stage.UNLOAD, place) for stage in fleet.plot.stages[:1])
    for body, men in going.items():
        troops = _joined(scene, fleet, next(each for each in scene.world.ashore.troops if each.id == body), place)
        if not troops.men:
            halt(troops, place, minute)
        troops.men += men
        # The beach cannot know what has become of those in other fleets.
        troops.men_afloat = max(troops.men_afloat - men, men_aboard(troops, fleet))
        more = unloading and men_aboard(troops, fleet) > 0
        troops.ready_minute = max(troops.ready_minute, minute + TURN_MIN * more)
        deed = f"{'Am landing' if more else 'Have landed'} at {place}"
        if defence_against(scene, side_of(troops.id), place).worth:
            sight_each_other(scene, troops, deed)
        else:
            kind = News.MARCH if more or troops.errands else News.TROOPS
            report(scene, troops, kind, f"{deed}, with {men_words(troops.men)} ashore.")


def _joined(scene: Scene, fleet: Fleet, troops: Troops, place: str) -> Troops:
    """Their own body, or a new one if that is somewhere else."""
    world = scene.world
    if not (troops.lost or troops.HasField("march") or troops.place not in ("", place)):
        return troops
    stations = [*(each.id for each in world.fleets), *stations_besides_fleets(world)]
    new_id = free_id(side_of(troops.id), name_of(troops.id), stations)
    for party in (each for ship in fleet.ships for each in ship.embarked if each.troops == troops.id):
        party.troops = new_id
    return world.ashore.troops.add(id=new_id, seat=troops.seat, tools=troops.tools)
