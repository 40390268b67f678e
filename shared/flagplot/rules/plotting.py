"""Filling in a plot between its waypoints, on the chart of whoever is plotting (NCC 5.1, 5.12)."""

from collections.abc import Collection, Iterable

from flagplot.engine.v1.chart_pb2 import ZoneSide
from flagplot.engine.v1.fleet_pb2 import Fleet
from flagplot.engine.v1.orders_pb2 import FleetOrder, Plot, Stage
from flagplot.engine.v1.picture_pb2 import Picture
from flagplot.rules.leaders import hoist_flag
from flagplot.rules.names import side_of
from flagplot.rules.organisation import start_at
from flagplot.rules.passage import IN_HARBOUR, MOVING, can_begin
from flagplot.rules.theatre import Theatre
from flagplot.sea.board import Board


class NoRoute(Exception):
    def __init__(self, start: str, mark: Stage) -> None:
        super().__init__(f"There is no way by sea from {start} to {mark.place or mark.zone} (NCC 2.1).")


def feared_sides(picture: Picture) -> list[ZoneSide]:
    """The enemy's minefields, so far as they are known. A side's own have swept channels (NCC 13.2)."""
    return [known.side for known in picture.minefields if not known.own]


def marks_of(plot: Plot) -> list[Stage]:
    """The stages that the commander asked for, without those that were filled in."""
    return [stage for stage in plot.stages if stage.waypoint or stage.task != Stage.STEAM]


def filled(board: Board, fleet: Fleet, marks: Iterable[Stage], mined: Collection[ZoneSide]) -> list[Stage]:
    """Every stage from where the fleet is, through each mark in turn. Raises NoRoute."""
    stages: list[Stage] = []
    zone, port = fleet.zone, fleet.port
    for mark in marks:
        route = board.route(zone, mark.zone, mined, side_of(fleet.id))
        if route is None:
            raise NoRoute(zone, mark)
        already_there = port == mark.place if mark.task == Stage.ENTER_PORT else mark.task == Stage.STEAM and not port
        if already_there and not route:
            continue
        between = route[:-1] if mark.task in MOVING else route
        stages += [Stage(task=Stage.STEAM, zone=step, fast=mark.fast) for step in between]
        if between and mark.task in (*IN_HARBOUR, Stage.REFUEL):  # Its own words would not say where.
            stages[-1].waypoint = True
        stages.append(mark)
        zone = mark.zone
        if route or mark.task not in IN_HARBOUR:
            port = mark.place if mark.task == Stage.ENTER_PORT else ""
    return stages


def way_home(
    theatre: Theatre, fleet_id: str, zone: str, mined: Collection[ZoneSide], fast: bool, for_repair: bool = False
) -> list[Stage]:
    """The mark that takes a fleet into its nearest harbour; none if it has no harbour that it can reach."""
    harbours = theatre.harbours(side_of(fleet_id))
    dockyards = [name for name in harbours if for_repair and theatre.board.ports[name].dockyard]
    port = theatre.board.nearest_port(zone, dockyards, mined) or theatre.board.nearest_port(zone, harbours, mined)
    if port is None:
        return []
    return [Stage(task=Stage.ENTER_PORT, zone=theatre.board.ports[port].zone, place=port, fast=fast)]


def turns_home(theatre: Theatre, fleet: Fleet, mined: Collection[ZoneSide]) -> int:
    """For a fleet at sea, the length of the plot that `aborted` would give it."""
    board, side = theatre.board, side_of(fleet.id)
    port = board.nearest_port(fleet.zone, theatre.harbours(side), mined)
    return len(board.route(fleet.zone, board.ports[port].zone, mined, side) or [port]) if port else 0


def replotted(theatre: Theatre, fleet: Fleet, mined: Collection[ZoneSide]) -> Plot:
    """The fleet's plot, filled in afresh from where it is. If the sea does not allow that, it goes home.

    It passes by a port that the enemy has taken, and ends at the nearest that he has not.
    """
    side, marks = side_of(fleet.id), marks_of(fleet.plot)
    kept = [mark for mark in marks if not (mark.task == Stage.ENTER_PORT and theatre.has_lost(side, mark.place))]
    if marks and kept[-1:] != marks[-1:]:
        kept += way_home(theatre, fleet.id, kept[-1].zone if kept else fleet.zone, mined, marks[-1].fast)
    try:
        stages = filled(theatre.board, fleet, kept, mined)
        return Plot(mission=fleet.plot.mission, convoy=fleet.plot.convoy, stages=stages)
    except NoRoute:
        return aborted(theatre, fleet, mined)


def aborted(theatre: Theatre, fleet: Fleet, mined: Collection[ZoneSide], for_repair: bool = False) -> Plot:
    """The shortest way to the nearest harbour (NCC 5.2)."""
    home = way_home(theatre, fleet.id, fleet.zone, mined, fast=False, for_repair=for_repair)
    return Plot(mission=Plot.ABORT, stages=filled(theatre.board, fleet, home, mined))


def is_adrift(board: Board, fleet: Fleet) -> bool:
    """Whether the fleet is not where its plot supposes, as after a battle."""
    if not fleet.plot.stages:
        return False
    first = fleet.plot.stages[0]
    overrun = first.task == Stage.STEAM and first.zone == fleet.zone and not fleet.port
    return overrun or not can_begin(board, fleet.zone, first)


def obey(fleet: Fleet, order: FleetOrder) -> None:
    """Takes on whatever the order gives. Legs already begun no longer count towards a new plot."""
    start_at(fleet, order.start)
    fleet.standing.MergeFrom(order.standing)
    if order.HasField("plot"):
        fleet.plot.CopyFrom(order.plot)
        for leg in fleet.legs:
            leg.ClearField("stage")
    if replaced := {each.battle_order for each in order.battle_orders}:
        kept = [each for each in fleet.battle_orders if each.battle_order not in replaced]
        filed = Fleet(battle_orders=[*kept, *(each for each in order.battle_orders if each.hoists)])
        fleet.ClearField("battle_orders")
        fleet.battle_orders.extend(sorted(filed.battle_orders, key=lambda each: each.battle_order))
    divisions = {posting.ship: posting.division for posting in order.postings}
    for ship in fleet.ships if divisions or order.repair_first else ():
        ship.division = divisions.get(ship.id, ship.division)
        if ship.id in order.repair_first and ship.upkeep.queued:
            ship.upkeep.queued = list(order.repair_first).index(ship.id) - len(order.repair_first)
    if order.formation:
        stations = {each.division: each for each in (*fleet.formation, *order.formation)}
        fleet.ClearField("formation")
        fleet.formation.extend(stations.values())
    appointed = {each.name: each for each in order.leaders if any(ship.id == each.ship for ship in fleet.ships)}
    if appointed:
        for leader in fleet.leaders:
            leader.CopyFrom(appointed.get(leader.name, leader))
        hoist_flag(fleet)
