"""Checking a seat's orders, and showing how they would run."""

from flagplot.command.courses_ahead import courses_ahead
from flagplot.command.reading.bridge_sheet import bridge_read_back, read_bridge_sheet
from flagplot.command.reading.sheet import read_back, read_orders
from flagplot.command.timetables import advice_on, idle_mission, timetables
from flagplot.engine.v1.command_pb2 import CheckOrdersRequest, CheckOrdersResponse
from flagplot.engine.v1.orders_pb2 import Orders
from flagplot.engine.v1.picture_pb2 import Picture
from flagplot.engine.v1.signals_pb2 import Prospect
from flagplot.rules.conning import checks_needed
from flagplot.rules.signals.drafting import Drafter, takes_time
from flagplot.rules.signals.plans import amended
from flagplot.rules.signals.prospects import expect
from flagplot.rules.theatre import Theatre
from flagplot.sea.dice import Dice


def check_orders(theatre: Theatre, dice: Dice, request: CheckOrdersRequest) -> CheckOrdersResponse:
    theatre = theatre.as_held(request.picture.ashore.captures)
    if request.window.HasField("stop"):
        return _check_bridge_sheet(theatre, request)
    orders, faults = read_orders(theatre, request.picture, request.window, request.text)
    tables = timetables(theatre, request.picture, orders)
    advice = [remark for table in tables if table.order for remark in advice_on(theatre, request.picture, table)]
    advice += [remark for order in orders.fleets for remark in idle_mission(order)]
    return CheckOrdersResponse(
        orders=orders,
        faults=faults,
        read_back=read_back(orders),
        timetables=tables,
        advice=advice,
        prospects=_prospects(theatre, request.picture, orders),
    )


def _prospects(theatre: Theatre, picture: Picture, orders: Orders) -> list[Prospect]:
    drafter = Drafter(theatre, picture, orders.seat)
    drafts = [
        *map(drafter.order, orders.fleets),
        *map(drafter.patrol_order, orders.patrols),
        *map(drafter.air_order, orders.air),
        *map(drafter.troop_order, orders.troops),
        *map(drafter.letter, orders.letters),
        *([drafter.plan(amended(picture.plan, orders.circuits))] if orders.circuits else []),
    ]
    return [expect(theatre, picture, each) for each in drafts if takes_time(theatre, each.origin_minute)]


def _check_bridge_sheet(theatre: Theatre, request: CheckOrdersRequest) -> CheckOrdersResponse:
    sheet, faults = read_bridge_sheet(theatre, request.picture, request.text)
    return CheckOrdersResponse(
        orders=Orders(seat=request.window.seat, bridge=sheet),
        faults=faults,
        read_back=bridge_read_back(sheet),
        timetables=courses_ahead(theatre, request.picture, sheet),
        advice=dict.fromkeys(check.warning for check in checks_needed(theatre, request.picture, sheet.orders)),
    )
