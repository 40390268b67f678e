"""One window's orders."""

from collections.abc import Iterator

from flagplot.command.admiralty import air_staff, boats, carriers, expeditions, operations, patrols, reactions
from flagplot.command.admiralty.operations import Operation
from flagplot.command.admiralty.staff import Staff
from flagplot.command.reading.bridge_sheet import LEAVE
from flagplot.command.reading.sheet import read_back, read_orders
from flagplot.engine.v1.command_pb2 import PlanRequest, PlanResponse
from flagplot.engine.v1.fleet_pb2 import Weather
from flagplot.engine.v1.orders_pb2 import Orders, Plot
from flagplot.rules.theatre import Theatre
from flagplot.sea.dice import Dice
from flagplot.sea.units import TURN_MIN, TURNS_A_DAY

# How much likelier he is to choose an operation that scores.
_KEENNESS = 12


def plan(theatre: Theatre, dice: Dice, request: PlanRequest) -> PlanResponse:
    """A fleet obeys the first line that he thinks of for it. He leaves out any that the umpire would return."""
    if request.window.HasField("stop"):
        return PlanResponse(text=LEAVE)
    theatre = theatre.as_held(request.picture.ashore.captures)
    staff = Staff(theatre, dice, request)
    opening = _opening_plan(staff)
    lines = [*reactions.recalls(staff), *(() if opening else expeditions.sailings(staff))]
    lines += reactions.interceptions(staff)
    if operation := opening or (None if any(lines) else _operation(staff)):
        lines += [*operation.lines, f"Memorandum: {operation.name}."]
    lines += [*reactions.housekeeping(staff), *reactions.shifts_of_berth(staff)]
    lines += expeditions.errands(staff)
    lines += [*boats.ambushes(staff), *patrols.stations(staff), *_waking(staff)]
    orders = _as_read(staff, lines)
    for afterthought in (carriers.stations, air_staff.air_orders) if theatre.aircraft else ():
        if more := list(afterthought(staff, orders)):
            lines += more
            orders = _as_read(staff, lines)
    return PlanResponse(text=read_back(orders))


def _as_read(staff: Staff, lines: list[str]) -> Orders:
    return read_orders(staff.theatre, staff.picture, staff.window, "\n".join(lines))[0]


def _opening_plan(staff: Staff) -> Operation | None:
    plans = staff.briefing.plans
    if staff.minute or not plans:
        return None
    chosen = plans[staff.choose(len(plans), "plan")]
    return Operation(chosen.name, [chosen.orders])


def _rest_left_turns(staff: Staff) -> int:
    rest_turns = min(staff.theatre.house["admiral"]["rest_days"] * TURNS_A_DAY, staff.theatre.setting.turns // 8)
    return max([0, *(int(rest_turns) - fleet.turns_in_port for fleet in staff.ready if fleet.leaders)])


def _waking(staff: Staff) -> Iterator[str]:
    """Where windows are weeks apart, he would otherwise sleep long past the end of his rest."""
    turns = _rest_left_turns(staff)
    if staff.window.chief and 0 < turns < staff.theatre.setting.wake_turns:
        yield f"Wake: {turns} turns"


def _operation(staff: Staff) -> Operation | None:
    """One at a time, with a rest between, and none in a storm. News that the enemy has sailed cuts the rest short.

    A subordinate begins none of his own.
    """
    if not (staff.window.chief and staff.fleets):
        return None
    busy = any(
        fleet.plot.stages and fleet.plot.mission != Plot.ABORT and staff.is_warlike(fleet) for fleet in staff.fleets
    )
    if busy or any(reactions.weather_of(staff, fleet) >= Weather.STORM for fleet in staff.ready):
        return None
    alarmed = staff.minute and staff.minute - staff.picture.enemy_sailed_minute < TURN_MIN
    if staff.minute and not alarmed and _rest_left_turns(staff):
        return None
    hat = [each for each in operations.possible(staff) for _ in range(_KEENNESS if each.scores and not alarmed else 1)]
    while hat:
        chosen = hat[staff.choose(len(hat), f"operation of {len(hat)}")]
        if staff.timetable(chosen.lines[0]):
            purpose, *support = chosen.lines
            return chosen._replace(
                lines=[purpose, *(each for each in support if staff.timetable(f"{each}\n{purpose}"))]
            )
        hat = [each for each in hat if each != chosen]
    return None
