"""What a fleet may be ordered to do, judged only by what its commander knows (NCC 5.1, 5.11, 5.2)."""

from flagplot.command.reading.draft import MOST_STAGES, Draft
from flagplot.command.reading.lines import Illegal
from flagplot.command.reading.route import go_home
from flagplot.engine.v1.orders_pb2 import FleetOrder, Plot, Stage
from flagplot.rules.departure import escorting
from flagplot.rules.names import counted, name_of
from flagplot.rules.notation import mission_word, order_words, stage_words
from flagplot.rules.organisation import may_combine, sailing
from flagplot.rules.passage import IN_HARBOUR
from flagplot.rules.plotting import NoRoute, feared_sides, filled, marks_of
from flagplot.rules.signals.drafting import bar_to_handling
from flagplot.rules.speed import least_for_fast_kt, passage_speed_kt
from flagplot.sea.units import TURNS_A_DAY

# The first is taken if the order names no mission.
_MISSIONS_FOR = {
    Stage.BOMBARD: (Plot.BOMBARDMENT, Plot.RAID),
    Stage.UNLOAD: (Plot.TRANSPORT,),
    Stage.LAY_MINES: (Plot.MINELAYING,),
    Stage.SWEEP: (Plot.MINESWEEPING,),
}


def order_from(draft: Draft) -> FleetOrder:
    """Raises Illegal."""
    order = draft.order
    if draft.marks or draft.mission or draft.stay:
        order.plot.CopyFrom(_staying(draft) if draft.stay else _plot(draft))
    elif all(field.name == "handling" for field, _ in order.ListFields()):
        raise Illegal("There is no order here. Give a route, as in: N12, wait 2, home. Or take the line out.")
    order.fleet = draft.fleet.id
    if bar := bar_to_handling(draft.theatre, order.handling, order_words(order)):
        raise Illegal(bar)
    return order


def _staying(draft: Draft) -> Plot:
    if draft.marks:
        raise Illegal('"Stay" keeps a fleet in port, and cannot go with a route. To pause, write: wait 2.')
    if not draft.fleet.port:
        name = name_of(draft.fleet.id)
        raise Illegal(f"{name} is at sea, and a plot must end in port (NCC 5.1). Write: wait 2, home.")
    return Plot()


def _plot(draft: Draft) -> Plot:
    mission, mined = _mission(draft), feared_sides(draft.picture)
    if mission == Plot.ESCORT:
        _follow_the_convoy(draft)
    if mission == Plot.ABORT and any(mark.task in (Stage.STEAM, Stage.WAIT) for mark in draft.marks):
        raise Illegal("A fleet that aborts goes straight to a harbour of its own side (NCC 5.2). Name one, or none.")
    if not draft.marks and mission != Plot.ABORT:
        raise Illegal(f"Say where {name_of(draft.fleet.id)} is to go, as in: {mission_word(mission)}, N12, home.")
    if not draft.port:
        go_home(draft)
    try:
        stages = filled(draft.theatre.board, draft.fleet, draft.marks, mined)
    except NoRoute as no_route:
        raise Illegal(str(no_route)) from None
    if len(stages) > MOST_STAGES:
        raise Illegal(
            f"This plot has {len(stages)} stages; the limit is {MOST_STAGES}. Send the rest in a later window."
        )
    _check_speed(draft, stages)
    _check_absence(draft, stages)
    return Plot(mission=mission, convoy=draft.convoy, stages=stages) if stages else Plot()


def _mission(draft: Draft) -> Plot.Mission.ValueType:
    """If none is named, it is the one that the tasks call for, or that of the fleet to be joined at sea."""
    tasks = [mark for mark in draft.marks if mark.task in _MISSIONS_FOR]
    host = draft.friends.get(_joined_at_sea(draft))
    implied = _MISSIONS_FOR[tasks[0].task][0] if tasks else host.plot.mission if host else None
    mission = draft.mission or implied or Plot.INTERCEPT
    for task in (task for task in tasks if mission not in _MISSIONS_FOR[task.task]):
        needed, given = mission_word(_MISSIONS_FOR[task.task][0]), mission_word(mission)
        raise Illegal(f"To {stage_words(task)} needs a {needed} mission, and this one is {given} (NCC 5.2).")
    if host and host.plot.stages and not may_combine(mission, host.plot.mission):
        theirs = f"{name_of(host.id)}'s is {mission_word(host.plot.mission)}"
        raise Illegal(f"Fleets combine at sea only if their missions are the same, and {theirs} (NCC 5.21).")
    return mission


def _joined_at_sea(draft: Draft) -> str:
    in_port = bool(draft.fleet.port)
    for mark in draft.marks:
        if mark.task == Stage.JOIN and not in_port:
            return mark.place
        in_port = in_port if mark.task in IN_HARBOUR else mark.task == Stage.ENTER_PORT
    return ""


def _follow_the_convoy(draft: Draft) -> None:
    """An escort needs a whole plot of its own (NCC 5.2). If it is given none, it has the convoy's."""
    if not draft.convoy:
        raise Illegal("Say which fleet to escort, as in: escort Convoy.")
    convoy = draft.friends[draft.convoy]
    if draft.marks:
        return
    if not convoy.plot.stages:
        raise Illegal(
            f"{name_of(convoy.id)} has no plot to follow. Give it one or mend its line, or give the escort a route "
            "(NCC 5.2)."
        )
    draft.marks += marks_of(escorting(convoy))


def _check_speed(draft: Draft, stages: list[Stage]) -> None:
    theatre, ships = draft.theatre, list(draft.fleet.ships)
    least_kt, rule = least_for_fast_kt(theatre.setting)
    for stage in stages:
        if parting := stage.parting.ships:
            ships = [ship for ship in ships if ship.id not in parting]
        if stage.fast:
            speed_kt, slowest = min(
                (passage_speed_kt(theatre, ship), ship.id) for ship in sailing(theatre, draft.fleet, ships)
            )
            if speed_kt >= least_kt:
                return
            raise Illegal(
                f"{name_of(draft.fleet.id)} cannot steam two zones a turn: {name_of(slowest)} makes {speed_kt:g} "
                f'knots, and every ship needs {least_kt} ({rule}). Take out "fast".'
            )


def _check_absence(draft: Draft, stages: list[Stage]) -> None:
    waits = next((count for count, stage in enumerate(stages) if stage.task not in IN_HARBOUR), None)
    first = min(draft.fleet.ships, key=lambda ship: ship.upkeep.absent_turns)
    if draft.fleet.port and waits is not None and first.upkeep.absent_turns > waits:
        days = counted(-(-first.upkeep.absent_turns // TURNS_A_DAY), "day")
        raise Illegal(f"{name_of(first.id)} is {first.upkeep.absence}, and cannot sail for {days} (NCC 20.1).")
