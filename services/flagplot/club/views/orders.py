"""Windows, receipts, and orders as they are read back."""

from collections.abc import Iterator

from flagplot.api.v1 import orders_pb2 as api
from flagplot.api.v1 import picture_pb2
from flagplot.api.v1.club_pb2 import CheckOrdersResponse
from flagplot.club.views.aircraft import flight_plans
from flagplot.club.views.fleets import fleet_view
from flagplot.club.views.latitude import abilities
from flagplot.club.views.signals import prospect_view, signal_view
from flagplot.club.views.words import game_time, point, word
from flagplot.engine.v1 import command_pb2
from flagplot.engine.v1.deadlines_pb2 import Timing
from flagplot.engine.v1.eventlog_pb2 import Receipt, SeatWindow
from flagplot.engine.v1.fleet_pb2 import Fleet
from flagplot.engine.v1.orders_pb2 import Alarms, Berth, Plot, Stage
from flagplot.engine.v1.picture_pb2 import Picture
from flagplot.rules.names import name_of
from flagplot.rules.organisation import part, start_at
from flagplot.rules.passage import IN_HARBOUR
from flagplot.rules.theatre import Theatre


def receipt_view(receipt: Receipt) -> api.Receipt:
    return api.Receipt(
        code=receipt.code, number=receipt.number, filed_at=receipt.filed_at, entered_by=receipt.entered_by
    )


def window_view(window: SeatWindow, is_open: bool, read_back: str) -> api.Window:
    stop, timing = window.window.stop, window.timing if is_open else Timing()
    return api.Window(
        number=window.number,
        reasons=window.window.reasons,
        deadline=window.deadline if is_open and window.HasField("deadline") and not timing.paused else None,
        extension_days=timing.extension_days,
        extension_days_left=timing.extension_days_left,
        umpire_asked=timing.umpire_asked,
        paused=timing.paused,
        missed=window.missed,
        fleets=map(name_of, window.window.fleets) if is_open else None,
        text=window.text,
        read_back=read_back,
        receipt=receipt_view(window.receipt) if window.HasField("receipt") else None,
        signals=map(signal_view, window.orders.letters),
        abort_only=map(name_of, window.window.abort_only) if is_open else None,
        alarms=[word(Alarms.Cause, cause) for cause in window.window.alarms.causes],
        stop=api.Stop(fleet=name_of(window.window.station), number=stop.number) if stop.number else None,
    )


def check_view(
    theatre: Theatre, picture: Picture, read: command_pb2.CheckOrdersResponse, coaching: bool
) -> CheckOrdersResponse:
    fleets = {force.fleet.id: force.fleet for force in picture.forces}
    return CheckOrdersResponse(
        faults=[api.Fault(line=fault.line, text=fault.text) for fault in read.faults],
        read_back=read.read_back,
        timetables=[_timetable(theatre, timetable) for timetable in read.timetables],
        advice=read.advice if coaching else None,
        prospects=map(prospect_view, read.prospects),
        flight_plans=flight_plans(theatre, picture, read.orders.air),
        detachments=[
            parted
            for order in read.orders.fleets
            for parted in _detachments(theatre, picture, fleets[order.fleet], order.start, order.plot)
        ],
    )


def _detachments(
    theatre: Theatre, picture: Picture, fleet: Fleet, start: Berth, plot: Plot
) -> Iterator[picture_pb2.Fleet]:
    parent = Fleet()
    parent.CopyFrom(fleet)
    start_at(parent, start)
    for stage in plot.stages:
        if stage.task != Stage.DIVIDE:
            parent.ClearField("may_start_at")
        if stage.task not in IN_HARBOUR:
            parent.zone, parent.port = stage.zone, stage.place if stage.task == Stage.ENTER_PORT else ""
            board = theatre.board
            parent.at.CopyFrom(board.ports[parent.port].anchorage if parent.port else board.zones[stage.zone].sea_point)
        if stage.task == Stage.DIVIDE and (parted := part(parent, stage.parting, ())):
            parted.ClearField("plot")
            view = fleet_view(theatre, parted, picture.minute)
            view.MergeFrom(abilities(theatre, picture, parted))
            view.may_be_ordered = True
            if not parted.port:  # NCC 5.24
                view.missions[:] = [word(Plot.Mission, plot.mission)]
            yield view
            yield from _detachments(theatre, picture, parted, stage.parting.start, stage.parting.plot)


def _timetable(theatre: Theatre, timetable: command_pb2.Timetable) -> api.Timetable:
    return api.Timetable(
        fleet=name_of(timetable.fleet),
        order=timetable.order,
        turns=[
            api.Timetable.Turn(
                end=game_time(theatre, turn.minute),
                zones=turn.zones,
                doing=turn.doing,
                daylight_min=turn.daylight_min,
                fuel_pct=turn.fuel_pct,
            )
            for turn in timetable.turns
        ],
        route=map(point, timetable.route),
    )
