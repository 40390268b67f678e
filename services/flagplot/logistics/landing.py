"""Transports putting their troops and stores ashore (NCC 5.2, 11.5)."""

from collections import Counter

from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.engine.v1.contact_pb2 import Contact
from flagplot.engine.v1.events_pb2 import Event, Term
from flagplot.engine.v1.fleet_pb2 import Fleet, Objective
from flagplot.engine.v1.orders_pb2 import Stage
from flagplot.engine.v1.picture_pb2 import News
from flagplot.engine.v1.troops_pb2 import Ashore
from flagplot.logistics.disembarking import into_the_boats, put_ashore
from flagplot.logistics.field import seen_by
from flagplot.logistics.victory import achieve, violate
from flagplot.rules.bunkers import hold_tons
from flagplot.rules.missions import turns_to_unload
from flagplot.rules.names import counted, name_of, side_of
from flagplot.rules.scene import Scene
from flagplot.rules.troops import enemy_words, men_words


def unload(scene: Scene, fleet: Fleet, stage: Stage) -> None:
    """One turn's work. A transport counts when her hold is empty. The enemy hears of a landing on his shore."""
    theatre, side, port = scene.theatre, side_of(fleet.id), scene.theatre.board.ports[stage.place]
    turns, landed_tons, emptied = turns_to_unload(theatre, side, port), 0, 0
    men = Counter[str]()
    for ship in fleet.ships:
        built = theatre.class_of(ship)
        if built.type == ShipClass.TRANSPORT and ship.cargo_tons:
            tons = min(ship.cargo_tons, -(-hold_tons(theatre.house["fuel"]["cargo_pct"], built) // turns))
            men += into_the_boats(ship, tons)
            ship.cargo_tons -= tons
            landed_tons, emptied = landed_tons + tons, emptied + (not ship.cargo_tons)
    if not landed_tons:
        return
    cargo = f"{men_words(men.total())} and {landed_tons:,} tons of" if men else f"{landed_tons:,} tons of troops and"
    summary = f"{name_of(fleet.id)} landed {cargo} stores at {port.name}."
    terms = [Term(rule=theatre.house["missions"].citation, label="turns to unload", value=str(turns))]
    scene.record(Event.TROOPS_LANDED, summary, fleet.id, at=fleet.at, rule="NCC 11.5", terms=terms)
    put_ashore(scene, fleet, port.name, men)
    if emptied:
        achieved = achieve(scene, fleet, Objective.UNLOAD, [port.name], count=emptied)
        text = f"Have unloaded {counted(emptied, 'transport')} at {port.name}."
        scene.tell(fleet.id, News.LANDING, text, zone=fleet.zone, achieved=achieved)
    if theatre.holds(enemy := theatre.enemy_of(side), port.country):
        violate(scene, fleet, port.name)
        contact = Contact(minute=scene.world.minute, source=port.name, zone=fleet.zone, at=fleet.at)
        text, seen = f"The enemy is landing at {port.name}.", seen_by(scene, enemy, port.name)
        text += f" He has ashore {enemy_words(seen)}." if men else ""
        ashore = Ashore(enemy=[seen]) if men else None
        scene.tell(enemy, News.COAST_WATCH, text, zone=fleet.zone, contact=contact, ashore=ashore)
