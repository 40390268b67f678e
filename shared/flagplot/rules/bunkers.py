"""Taking in fuel: in port, and at sea from a collier, an oiler or a warship (NCC 12.3 to 12.6; NWC C-116, C-117).

All navies coal at one rate (NCC 12.54). A house rule limits and restocks suppliers (NCC 12.51, 12.52, 12.61, 12.62).
"""

import math
from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from flagplot.engine.v1.battle_pb2 import Silhouette
from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.engine.v1.fleet_pb2 import Fleet, Ship, Weather
from flagplot.rules.condition import size_of
from flagplot.rules.seaway import Sea, sea_of
from flagplot.rules.theatre import Theatre
from flagplot.sea.units import TURN_MIN

SUPPLIES = {ShipClass.COLLIER: ShipClass.COAL, ShipClass.OILER: ShipClass.OIL}
_TURN_H = TURN_MIN / 60


class Hose(NamedTuple):
    """How one supplier can serve ships of one kind."""

    at_once: int
    tons_an_hour: float
    rigging_h: float


# NWC C-117. A heavy sea allows none.
_OILING_DESTROYERS = {Sea.SMOOTH: Hose(2, 120, 0.5), Sea.MODERATE: Hose(2, 120, 0.5), Sea.ROUGH: Hose(1, 50, 0.75)}
_OILING_SUBMARINES = {Sea.SMOOTH: Hose(2, 15, 0.5), Sea.MODERATE: Hose(1, 15, 0.5)}
_OILING_OTHERS = {Sea.SMOOTH: Hose(2, 100, 0.75), Sea.MODERATE: Hose(2, 100, 0.75), Sea.ROUGH: Hose(1, 100, 1)}
# What a warship can pump to a destroyer, at the low end of the book's figures (ruling R28). Any other gives 15.
_WARSHIP_TONS_AN_HOUR = {ShipClass.BATTLESHIP: 80, ShipClass.BATTLECRUISER: 80, ShipClass.LIGHT_CRUISER: 60}
_WITH_DECK_COAL_PCT = 110  # NWC C-116


def bunker_tons(theatre: Theatre, built: ShipClass) -> int:
    return max(1, int(built.tons * theatre.house["fuel"]["bunkers_pct"] / 100))


def hold_tons(cargo_pct: float, built: ShipClass) -> int:
    """A full cargo, given the house rule's share of her displacement."""
    carries = built.type == ShipClass.TRANSPORT or built.type in SUPPLIES
    return int(built.tons * cargo_pct / 100) if carries else 0


def refuel_in_port(theatre: Theatre, fleet: Fleet, coal_to_be_had: bool = True) -> None:
    """For one whole turn."""
    deck_coal = theatre.setting.steaming.deck_coal
    for ship in fleet.ships:
        built = theatre.class_of(ship)
        on_deck = deck_coal and built.fuel == ShipClass.COAL
        full_min = built.fuel_min * _WITH_DECK_COAL_PCT // 100 if on_deck else built.fuel_min
        if ship.fuel_min < full_min and (coal_to_be_had or built.fuel != ShipClass.COAL):
            taken_min = math.ceil(built.fuel_min / _turns_in_port(theatre, built))
            ship.fuel_min = min(full_min, ship.fuel_min + taken_min)


def _turns_in_port(theatre: Theatre, built: ShipClass) -> float:
    coal = built.fuel == ShipClass.COAL
    if not theatre.setting.HasField("steaming"):
        return theatre.house["fuel"]["turns_to_coal" if coal else "turns_to_oil"]
    hose = Hose(1, 200, 0.5) if size_of(built) >= Silhouette.DESTROYER else Hose(1, 250, 1)  # NWC C-117
    hose = Hose(1, 15, 0.5) if built.type == ShipClass.SUBMARINE else hose
    return 8 / _TURN_H if coal else bunker_tons(theatre, built) / hose.tons_an_hour / (_TURN_H - hose.rigging_h)


def refuel_at_sea(theatre: Theatre, fleet: Fleet, friends: Iterable[Fleet], weather: Weather) -> int:
    """For one turn, the emptiest ship first, from every supplier at sea in the zone. Returns the tons taken."""
    nearby = (friend for friend in friends if friend.zone == fleet.zone and not friend.port)
    suppliers = [ship for friend in nearby for ship in friend.ships if theatre.class_of(ship).type in SUPPLIES]
    tons = 0
    for supplier in suppliers:
        fuel = SUPPLIES[theatre.class_of(supplier).type]
        ships = [ship for ship in fleet.ships if theatre.class_of(ship).fuel == fuel]
        given = _serve(theatre, supplier.cargo_tons, ships, lambda built: _hose(theatre, built, fleet.zone, weather))
        supplier.cargo_tons -= given
        tons += given
    has_oiler = any(ship.cargo_tons and theatre.class_of(ship).type == ShipClass.OILER for ship in suppliers)
    if theatre.setting.HasField("steaming") and not has_oiler and sea_of(weather) <= Sea.MODERATE:
        tons += _share_oil(theatre, fleet)
    return tons


def _share_oil(theatre: Theatre, fleet: Fleet) -> int:
    """NWC C-117: the larger ships oil the destroyers, one at a time, and keep half of their own bunkers."""
    oil_fired = [ship for ship in fleet.ships if theatre.class_of(ship).fuel == ShipClass.OIL]
    boats, tons = [ship for ship in oil_fired if size_of(theatre.class_of(ship)) >= Silhouette.DESTROYER], 0
    for ship in sorted((ship for ship in oil_fired if ship not in boats), key=lambda ship: ship.id):
        built = theatre.class_of(ship)
        hose, capacity_tons = Hose(1, _WARSHIP_TONS_AN_HOUR.get(built.type, 15), 0.5), bunker_tons(theatre, built)
        spare_tons = (ship.fuel_min - built.fuel_min // 2) * capacity_tons // built.fuel_min
        given = _serve(theatre, spare_tons, boats, partial(_as_taken, hose))
        ship.fuel_min -= math.ceil(given * built.fuel_min / capacity_tons)
        tons += given
    return tons


def _as_taken(hose: Hose, built: ShipClass) -> Hose:
    return hose._replace(tons_an_hour=15) if built.type == ShipClass.SUBMARINE else hose


def _serve(theatre: Theatre, stock_tons: int, ships: Iterable[Ship], hose_to: Callable[..., Hose | None]) -> int:
    """One supplier's turn. Returns the tons given."""
    hours_left, given = _TURN_H, 0
    for ship in sorted(ships, key=lambda ship: (ship.fuel_min / theatre.class_of(ship).fuel_min, ship.id)):
        built = theatre.class_of(ship)
        if not (hose := hose_to(built)):
            continue
        capacity_tons = bunker_tons(theatre, built)
        room_tons = (built.fuel_min - ship.fuel_min) * capacity_tons // built.fuel_min
        pumping_h = min(_TURN_H, hours_left * hose.at_once) - hose.rigging_h
        if (tons := min(room_tons, stock_tons - given, int(pumping_h * hose.tons_an_hour))) > 0:
            ship.fuel_min += tons * built.fuel_min // capacity_tons
            given += tons
            hours_left -= (hose.rigging_h + tons / hose.tons_an_hour) / hose.at_once
    return given


def _hose(theatre: Theatre, built: ShipClass, zone: str, weather: Weather) -> Hose | None:
    coal, house = built.fuel == ShipClass.COAL, theatre.house["fuel"]
    if theatre.setting.HasField("steaming"):
        if coal:  # NWC C-116
            return Hose(1, bunker_tons(theatre, built) / 20, 2) if sea_of(weather) == Sea.SMOOTH else None
        if built.type == ShipClass.SUBMARINE:
            return _OILING_SUBMARINES.get(sea_of(weather))
        return (_OILING_DESTROYERS if size_of(built) >= Silhouette.DESTROYER else _OILING_OTHERS).get(sea_of(weather))
    if weather.state >= Weather.SQUALL or (coal and not theatre.board.zones[zone].coast):  # NCC 1.1
        return None
    turns = house["turns_to_coal_at_sea" if coal else "turns_to_oil_at_sea"]
    return Hose(house.whole("ships_alongside"), bunker_tons(theatre, built) / turns / _TURN_H, 0)
