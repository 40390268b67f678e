"""What a seat might order a fleet to do, so that a client offers only that. The order check has the last word."""

from flagplot.api.v1 import picture_pb2 as api
from flagplot.club.views.words import word
from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.engine.v1.fleet_pb2 import Fleet
from flagplot.engine.v1.orders_pb2 import Plot, Window
from flagplot.engine.v1.picture_pb2 import Picture
from flagplot.rules.bunkers import SUPPLIES
from flagplot.rules.leaders import commands
from flagplot.rules.missions import can_bombard, sweeping_skill
from flagplot.rules.names import counted, name_of, side_of
from flagplot.rules.organisation import RESTED_TURNS, sailing
from flagplot.rules.speed import least_for_fast_kt, passage_speed_kt
from flagplot.rules.theatre import Theatre


def raids_left(theatre: Theatre, picture: Picture) -> int:
    return max(0, theatre.sides[side_of(picture.station)].raids - picture.raids_ordered)


def abilities(theatre: Theatre, picture: Picture, fleet: Fleet) -> api.Fleet:
    """The fields that follow from the fleet's ships, whatever the window."""
    classes = [theatre.class_of(ship) for ship in fleet.ships]
    friends = [force.fleet for force in picture.forces]
    raiding = fleet.plot.mission == Plot.RAID and fleet.plot.stages
    enemy_trade = any(route.side != side_of(fleet.id) for route in theatre.setting.trade_routes)
    fit_for = {
        Plot.INTERCEPT: True,
        Plot.BOMBARDMENT: any(can_bombard(theatre, built) for built in classes),
        Plot.TRANSPORT: any(built.type == ShipClass.TRANSPORT for built in classes),
        Plot.ESCORT: any(built.batteries for built in classes) and any(each.id != fleet.id for each in friends),
        Plot.MINELAYING: any(ship.mines or (fleet.port and theatre.class_of(ship).mines) for ship in fleet.ships),
        Plot.MINESWEEPING: any(map(sweeping_skill, classes)),
        Plot.RAID: raiding
        or (enemy_trade and raids_left(theatre, picture) and any(each.batteries for each in classes)),
        Plot.ABORT: not fleet.port or fleet.plot.stages,
    }
    supplies = {SUPPLIES.get(theatre.class_of(ship).type) for each in friends for ship in each.ships}
    fast_kt, _ = least_for_fast_kt(theatre.setting)
    return api.Fleet(
        too_slow_for_fast=any(
            passage_speed_kt(theatre, ship) < fast_kt for ship in sailing(theatre, fleet, list(fleet.ships))
        ),
        missions=[word(Plot.Mission, mission) for mission, fit in fit_for.items() if fit],
        may_start_at=[] if picture.minute or not fleet.port else fleet.may_start_at,
        may_refuel=any(built.fuel in supplies for built in classes),
    )


def entitlement(window: Window, fleet: Fleet) -> api.Fleet:
    """The fields that follow from an open window (NCC 4.2)."""
    name = name_of(fleet.id)
    if not commands(window, fleet.seat):
        return api.Fleet(restriction=f"{name} is not under your command (NCC 16.0). You can send it a signal.")
    if fleet.id in window.abort_only:
        why = f"Only the weather lets you change the plot of {name}, so it can only abort (NCC 4.23)."
        return api.Fleet(may_be_ordered=True, abort_only=True, restriction=why)
    if fleet.id in window.fleets:
        return api.Fleet(may_be_ordered=True, may_be_arranged=True)
    if fleet.port:
        to_wait = counted(RESTED_TURNS - fleet.turns_in_port, "more turn")
        why = f"{name} needs {to_wait} in port before it can have a new plot, unless there is news (NCC 4.25)."
        return api.Fleet(may_be_arranged=True, restriction=why)
    return api.Fleet(restriction=f"{name} keeps its orders: it is at sea, and no news lets you change them (NCC 4.2).")
