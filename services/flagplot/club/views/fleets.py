"""A fleet."""

from flagplot.api.v1 import picture_pb2 as api
from flagplot.club.views.ships import ship_view
from flagplot.club.views.words import game_time, point, word
from flagplot.engine.v1.fleet_pb2 import Fleet
from flagplot.engine.v1.orders_pb2 import FleetOrder, Plot, Stage, StandingOrders
from flagplot.rules.codes import signal_line
from flagplot.rules.names import name_of, side_of, strength_of
from flagplot.rules.notation import order_lines, plot_words, standing_words
from flagplot.rules.theatre import Theatre
from flagplot.sea.geometry import Position, position


def fleet_view(theatre: Theatre, fleet: Fleet, heard_minute: int) -> api.Fleet:
    ships = [ship_view(theatre, fleet, ship) for ship in fleet.ships]
    return api.Fleet(
        name=name_of(fleet.id),
        side=side_of(fleet.id),
        leader=fleet.leaders[0].name if fleet.leaders else "",
        zone=fleet.zone,
        at=point(fleet.at),
        course_deg=fleet.course_deg,
        port=fleet.port,
        pace=word(Fleet.Pace, fleet.pace),
        wake=map(point, fleet.wake),
        route=map(point, _route(theatre, fleet)),
        mission=word(Plot.Mission, fleet.plot.mission),
        plot=plot_words(fleet.plot),
        stance=word(StandingOrders.Stance, fleet.standing.stance),
        standing_orders=standing_words(fleet.standing),
        last_heard=game_time(theatre, heard_minute),
        strength=strength_of(map(theatre.class_of, fleet.ships)),
        fuel_pct=min((ship.fuel_pct for ship in ships), default=0),
        speed_kt=min((ship.speed_kt for ship in ships), default=0),
        ships=ships,
        leaders=[
            api.Leader(name=each.name, ship=name_of(each.ship), reports_to=each.reports_to, major=each.major)
            for each in fleet.leaders
        ],
        formation=[
            api.CruisingStation(division=each.division, ahead_yd=each.ahead_yd, starboard_yd=each.starboard_yd)
            for each in fleet.formation
        ],
        turns_in_port=fleet.turns_in_port if fleet.port else 0,
        detachment_orders=list(order_lines(FleetOrder(fleet=fleet.id, plot=fleet.plot)))[1:],
        battle_orders=battle_orders_view(fleet),
    )


def battle_orders_view(fleet: Fleet) -> list[api.BattleOrder]:
    return [api.BattleOrder(number=order.battle_order, signal=signal_line(order)) for order in fleet.battle_orders]


def _route(theatre: Theatre, fleet: Fleet) -> list[Position]:
    board, route = theatre.board, [position(fleet.at)]
    # Legs of a plot that has since been changed are still run to their end.
    for leg in fleet.legs:
        if not leg.HasField("stage") and position(leg.path[-1]) != route[-1]:
            route += board.track(route[-1], leg.path[-1])[1:]
    for stage in fleet.plot.stages:
        if stage.place in board.ports:
            route += board.track(route[-1], board.ports[stage.place].anchorage)[1:]
        elif stage.task == Stage.STEAM:
            route += board.track(route[-1], board.zones[stage.zone].sea_point)[1:]
    return route if len(route) > 1 else []
