"""Repairs in port: one ship to a berth, first come first served (NCC 11.28, App. B; ruling C09)."""

from collections import defaultdict

from flagplot.engine.v1.events_pb2 import Event, Term
from flagplot.engine.v1.fleet_pb2 import Fleet, Ship
from flagplot.engine.v1.picture_pb2 import News
from flagplot.engine.v1.world_pb2 import Incident
from flagplot.rules.condition import damage_millihits
from flagplot.rules.names import name_of, side_of
from flagplot.rules.repairs import counts_as_capital, restored_a_month_pct
from flagplot.rules.scene import Scene
from flagplot.sea.units import TURNS_A_MONTH


def work(scene: Scene) -> None:
    """At the end of a turn."""
    queues: dict[tuple[str, str, bool], list[tuple[Fleet, Ship]]] = defaultdict(list)
    for fleet in scene.world.fleets:
        at_a_yard = fleet.port and scene.theatre.board.ports[fleet.port].dockyard
        for ship in fleet.ships:
            if at_a_yard and damage_millihits(ship):
                ship.upkeep.queued = ship.upkeep.queued or scene.world.minute
                if fleet.pace == Fleet.AT_ANCHOR:
                    capital = counts_as_capital(scene.theatre.class_of(ship))
                    queues[side_of(fleet.id), fleet.port, capital].append((fleet, ship))
            elif ship.upkeep.queued:
                ship.upkeep.queued = ship.upkeep.turns_in_hand = 0
    for (side, _, capital), queue in queues.items():
        yards = scene.theatre.sides[side].dockyards
        berths = yards.capital_berths if capital else yards.light_berths
        queue.sort(key=lambda each: (each[1].upkeep.queued, -damage_millihits(each[1]), each[1].id))
        for fleet, ship in [] if scene.in_force(side, Incident.STRIKE) else _in_hand(queue, berths):
            _repair(scene, fleet, ship)


def _in_hand(queue: list[tuple[Fleet, Ship]], berths: int) -> list[tuple[Fleet, Ship]]:
    """Of ships that came in together the worst hurt goes first, and then keeps her berth."""
    return sorted(queue, key=lambda each: (each[1].upkeep.queued, not each[1].upkeep.turns_in_hand))[:berths]


def _repair(scene: Scene, fleet: Fleet, ship: Ship) -> None:
    """The holes under water first. Reckoned from the day that she was taken in hand, so that no fraction is lost."""
    life, upkeep = scene.theatre.class_of(ship).life_millihits, ship.upkeep
    monthly_pct = restored_a_month_pct(scene.theatre, ship)
    before, after = (
        life * monthly_pct * turns // (100 * TURNS_A_MONTH)
        for turns in (upkeep.turns_in_hand, upkeep.turns_in_hand + 1)
    )
    upkeep.turns_in_hand += 1
    below = min(after - before, ship.under_water_millihits)
    ship.under_water_millihits -= below
    ship.above_water_millihits = max(0, ship.above_water_millihits - (after - before - below))
    if damage_millihits(ship):
        return
    terms = [
        Term(rule="NCC App. B", label="restored in a month", value=f"{monthly_pct}%"),
        Term(rule="NCC App. B", label="turns in hand", value=str(upkeep.turns_in_hand)),
    ]
    text = f"{name_of(ship.id)} has been repaired at {fleet.port}."
    scene.record(Event.SHIP_REPAIRED, text, ship.id, at=fleet.at, rule="NCC 11.28", terms=terms)
    scene.tell(fleet.id, News.READY, text, zone=fleet.zone)
    ship.ClearField("injuries")
    ship.ClearField("engine_room")  # She leaves the dock with a clean bottom (NWC C-5).
    upkeep.queued = upkeep.turns_in_hand = 0
