"""Fuel, shells, torpedoes, mines and cargo: spent at sea and made good in port (NCC 12).

That includes fuel in combat, and rearming (NCC 12.4, 12.7).
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from flagplot.engine.v1.battle_pb2 import Expenditure
from flagplot.engine.v1.chart_pb2 import Port
from flagplot.engine.v1.events_pb2 import Event, Term
from flagplot.engine.v1.fleet_pb2 import Fleet, Ship
from flagplot.engine.v1.orders_pb2 import Stage
from flagplot.engine.v1.picture_pb2 import News
from flagplot.engine.v1.world_pb2 import Incident
from flagplot.rules.bunkers import hold_tons, refuel_at_sea, refuel_in_port
from flagplot.rules.diving import depth_charges_aboard
from flagplot.rules.fuel import least_fuel_pct
from flagplot.rules.names import listed, name_of, side_of
from flagplot.rules.organisation import RESTED_TURNS
from flagplot.rules.scene import Scene
from flagplot.rules.shells import note_common
from flagplot.rules.speed import slowest_kt
from flagplot.rules.theatre import Theatre
from flagplot.rules.weather import describe


def expend(scene: Scene, spent: Sequence[Expenditure]) -> None:
    ships = {ship.id: (fleet, ship) for fleet in scene.world.fleets for ship in fleet.ships} if spent else {}
    for used in spent:
        fleet, ship = ships[used.ship]
        fleet.fought = True
        ship.torpedoes -= used.torpedoes
        ship.mines -= used.mines
        ship.depth_charges_used += used.depth_charges
        note_common(ship, scene.theatre.class_of(ship), used)
        if used.rounds:
            ship.rounds[used.battery] -= used.rounds


def report_the_dry(scene: Scene, fleet: Fleet) -> None:
    """Once for each ship that has run out (NCC 12.2)."""
    changed = [ship for ship in fleet.ships if ship.upkeep.known_dry != (not ship.fuel_min)]
    for ship in changed:
        ship.upkeep.known_dry = not ship.fuel_min
    dry = [ship for ship in changed if not ship.fuel_min]
    if dry and not fleet.port:
        names = listed([name_of(ship.id) for ship in dry])
        text = f"{names} out of fuel, and can make only {slowest_kt(scene.theatre, dry):g} knots."
        scene.tell(fleet.id, News.FUEL, text, zone=fleet.zone)


def refuel(scene: Scene, fleet: Fleet, stage: Stage) -> None:
    """One turn alongside a collier or an oiler."""
    friends = (each for each in scene.world.fleets if side_of(each.id) == side_of(fleet.id))
    weather, had_pct = scene.weather_in(fleet.zone), least_fuel_pct(scene.theatre, fleet)
    tons = refuel_at_sea(scene.theatre, fleet, friends, weather)
    rule = "NWC C-116, C-117" if scene.theatre.setting.HasField("steaming") else "NCC 12.5, 12.6"
    summary = f"{name_of(fleet.id)} took in {tons:,} tons of fuel in {fleet.zone}."
    terms = [
        Term(rule=rule, label="weather", value=describe(weather)),
        Term(rule=rule, label="the ship with least", value=f"{had_pct}% to {least_fuel_pct(scene.theatre, fleet)}%"),
    ]
    scene.record(Event.FUELLED_AT_SEA, summary, fleet.id, at=fleet.at, rule=rule, terms=terms)
    if not fleet.plot.stages or fleet.plot.stages[0].task != Stage.REFUEL:
        text = f"Have cast off. The ship with least has {least_fuel_pct(scene.theatre, fleet)}% of her fuel."
        scene.tell(fleet.id, News.FUELLED, text, zone=fleet.zone)


def replenish(scene: Scene, fleet: Fleet) -> None:
    """One whole turn in port. Any port has fuel, and a base or a dockyard has everything else (NCC 11.33)."""
    theatre, port = scene.theatre, scene.theatre.board.ports[fleet.port]
    refuel_in_port(theatre, fleet, not scene.in_force(side_of(fleet.id), Incident.COAL_SHORTAGE))
    if fleet.turns_in_port + 1 == RESTED_TURNS and not fleet.plot.stages and not fleet.parent:
        scene.tell(fleet.id, News.READY, "Ready for a new mission.", zone=fleet.zone)
    if port.kind != Port.BASE and not port.dockyard:
        return
    for ship in fleet.ships:
        outfit = _outfit(theatre, ship.ship_class)
        if ship.depth_charges_used or (ship.rounds[:], ship.torpedoes, ship.mines, ship.cargo_tons) != outfit:
            _rearm(theatre, ship, outfit)
        if ship.HasField("gas"):
            ship.gas.ClearField("rounds_fired")
            ship.gas.ClearField("screen_laid_min")


class _Outfit(NamedTuple):
    rounds: list[int]
    torpedoes: int
    mines: int
    cargo_tons: int


@lru_cache(maxsize=512)
def _outfit(theatre: Theatre, ship_class: str) -> _Outfit:
    built = theatre.classes[ship_class]
    cargo_tons = hold_tons(theatre.house["fuel"]["cargo_pct"], built)
    return _Outfit([battery.rounds for battery in built.batteries], built.tubes.torpedoes, built.mines, cargo_tons)


def _rearm(theatre: Theatre, ship: Ship, outfit: _Outfit) -> None:
    built, turns = theatre.class_of(ship), theatre.house["fuel"].whole("turns_to_rearm")

    def topped_up(aboard: int, full: int) -> int:
        return min(full, aboard - (-full // turns))

    ship.rounds[:] = [topped_up(aboard, full) for aboard, full in zip(ship.rounds, outfit.rounds, strict=True)]
    ship.torpedoes = topped_up(ship.torpedoes, outfit.torpedoes)
    ship.mines = topped_up(ship.mines, outfit.mines)
    ship.depth_charges_used = built.depth_charges - topped_up(depth_charges_aboard(ship, built), built.depth_charges)
    ship.cargo_tons = topped_up(ship.cargo_tons, outfit.cargo_tons)
