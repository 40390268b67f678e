"""Orders in the words that a player would type. The command service reads what is written here."""

import re
from collections.abc import Iterator
from itertools import groupby

from flagplot.engine.v1.fleet_pb2 import Objective
from flagplot.engine.v1.orders_pb2 import Alarms, CruisingStation, FleetOrder, Letter, Plot, Stage, StandingOrders
from flagplot.rules.codes import battle_order_line
from flagplot.rules.names import counted, name_of, type_name
from flagplot.rules.plotting import marks_of
from flagplot.rules.signals.handling import handling_clauses

_VERBS = {Stage.BOMBARD: "bombard", Stage.UNLOAD: "unload at", Stage.LAY_MINES: "lay mines", Stage.SWEEP: "sweep"}
_COUNTED = (Stage.WAIT, Stage.REFUEL, Stage.SWEEP, Stage.JOIN)
# For off and on. Those after the first are left out of a fleet's full standing orders while they are off.
SWITCHES = {
    "press_on_through_mines": ("turn back at mines", "press on through mines"),
    "wireless_silence": ("use wireless", "wireless silence"),
    "pursue": ("do not pursue", "pursue"),
    "steam_for_full_speed": ("economical steam", "steam for full speed"),
    "jam": ("do not jam", "jam"),
    "withhold_gas": ("use gas", "withhold gas"),
}
# How a line begins if it is for no fleet or patrol.
OTHER_LINES = re.compile(r"(signal|circuit|(shift )?flag|wake|memo|memorandum|battle order)\b", re.IGNORECASE)
_END_OF_ADDRESS = re.compile(r"(?<!\bat \d\d):|:(?!\d\d)", re.IGNORECASE)


def parts_of(line: str) -> tuple[str, str, str]:
    """Its address, colon and words, as `partition` gives them. The colon in "at 07:05" ends no address."""
    colon = _END_OF_ADDRESS.search(line)
    return (line[: colon.start()], ":", line[colon.end() :]) if colon else (line, "", "")


def mission_word(mission: Plot.Mission.ValueType) -> str:
    return Plot.Mission.Name(mission).lower()


def stage_words(stage: Stage) -> str:
    if stage.task in _VERBS:
        return f"{_VERBS[stage.task]} {stage.place}"
    if stage.task == Stage.DIVIDE:
        return f"detach {' and '.join(map(name_of, stage.parting.ships))} as {stage.parting.name}"
    if stage.task == Stage.JOIN:
        return f"join {name_of(stage.place)}"
    return {Stage.WAIT: "wait", Stage.REFUEL: "refuel"}.get(stage.task) or stage.place or stage.zone


def plot_words(plot: Plot) -> str:
    """As in "bombardment, fast N12, bombard Whitby, cruise Wilhelmshaven"; empty if nothing remains of the plot."""
    if not plot.stages:
        return ""
    clauses, fast = [f"{mission_word(plot.mission)} {name_of(plot.convoy)}".strip()], False
    for mark, same in groupby(marks_of(plot)):
        count = len(list(same))
        if mark.task in (Stage.WAIT, Stage.REFUEL):
            clauses.append(f"{stage_words(mark)} {count}")
        elif mark.task == Stage.DIVIDE:
            clauses.append(stage_words(mark))
        else:
            pace, fast = "" if mark.fast == fast else "fast " if mark.fast else "cruise ", mark.fast
            if mark.task in _COUNTED:
                clauses.append(f"{pace}{stage_words(mark)} for {counted(count, 'turn')}")
            else:  # One order to unload takes several turns.
                clauses += [pace + stage_words(mark), *[stage_words(mark)] * (count - 1) * (mark.task != Stage.UNLOAD)]
    return ", ".join(clauses)


def _standing_clauses(standing: StandingOrders) -> Iterator[str]:
    if standing.stance:
        yield StandingOrders.Stance.Name(standing.stance).lower()
    if standing.HasField("run_at_odds_pct"):
        yield f"run at {standing.run_at_odds_pct}%" if standing.run_at_odds_pct else "never run"
    for field, value in standing.ListFields():
        if field.name in SWITCHES:
            yield SWITCHES[field.name][value]
    if standing.wake_for:
        yield f"wake me for {StandingOrders.WakeFor.Name(standing.wake_for).lower().replace('_', ' ')}"


def standing_words(standing: StandingOrders) -> str:
    """A fleet's standing orders in full, as in "engage, run at 200%, turn back at mines"."""
    usual = {"wake me for any contact", *(off for off, _ in list(SWITCHES.values())[1:])}
    return ", ".join(clause for clause in _standing_clauses(standing) if clause not in usual)


def _station_words(station: CruisingStation) -> str:
    along = f"{abs(station.ahead_yd)} {'astern' if station.ahead_yd < 0 else 'ahead'}"
    across = f"{abs(station.starboard_yd)} {'port' if station.starboard_yd < 0 else 'starboard'}"
    return f"station {station.division} {along} {across}"


def _organisation_clauses(order: FleetOrder) -> Iterator[str]:
    if order.start.port:
        yield f"start at {order.start.port}"
    if order.new_name:
        yield f"rename as {order.new_name}"
    for division, postings in groupby(order.postings, key=lambda posting: posting.division):
        yield f"form {' and '.join(name_of(posting.ship) for posting in postings)} as {division}"
    yield from map(_station_words, order.formation)
    for leader in order.leaders:
        yield f"flag of {leader.name} in {name_of(leader.ship)}"
        yield f"{leader.name} reports to {leader.reports_to or 'the Admiralty'}"
    if order.repair_first:
        yield f"repair {' and '.join(map(name_of, order.repair_first))} first"


def order_words(order: FleetOrder) -> str:
    """An order without its address."""
    plot = [plot_words(order.plot) or "stay"] if order.HasField("plot") else []
    return ", ".join([*_organisation_clauses(order), *plot, *_standing_clauses(order.standing)])


def handled_words(order: FleetOrder) -> str:
    """With how it is to be sent, and when it is to be obeyed."""
    return ", ".join(filter(None, [order_words(order), *handling_clauses(order.handling)]))


def signal_words(order: FleetOrder) -> str:
    """The whole of an order, as it is sent."""
    battle_orders = (battle_order_line(order.fleet, each) for each in order.battle_orders)
    handling = order.handling
    execution = f"Execute at {handling.execute_at}" if handling.execute_at else "Executive" * handling.executive
    return ". ".join(filter(None, [order_words(order), *battle_orders, execution]))


def order_line(order: FleetOrder) -> str:
    return f"{name_of(order.fleet)}: {signal_words(order)}"


def order_lines(order: FleetOrder) -> Iterator[str]:
    """Its own line, its battle orders, and then one for each fleet that it divides off and has something to tell."""
    words = handled_words(order)
    if words or not order.battle_orders:
        yield f"{name_of(order.fleet)}: {words}"
    yield from (battle_order_line(order.fleet, each) for each in order.battle_orders)
    for parting in (stage.parting for stage in order.plot.stages if stage.task == Stage.DIVIDE):
        plot = parting.plot if parting.plot.stages else None
        if plot or parting.standing.ListFields() or parting.start.port:
            own = FleetOrder(fleet=f"/{parting.name}", plot=plot, standing=parting.standing, start=parting.start)
            yield from order_lines(own)


def letter_line(letter: Letter) -> str:
    """As in "Signal Beatty, Warrender, info Jellicoe (urgent, by lamp): any words"."""
    names = [*map(name_of, letter.to_stations), *(f"info {name_of(each)}" for each in letter.for_information)]
    ticks = ", ".join(handling_clauses(letter.handling))
    return f"Signal {', '.join(names)}{f' ({ticks})' if ticks else ''}: {letter.text}"


def cause_word(cause: Alarms.Cause.ValueType) -> str:
    return Alarms.Cause.Name(cause).lower().replace("_", " ")


def alarm_words(alarms: Alarms) -> str:
    return ", ".join(map(cause_word, alarms.causes)) or "nothing"


def objective_words(objective: Objective) -> str:
    """As in "bombard Whitby"."""
    place = objective.place or "any enemy place"
    return {
        Objective.BOMBARD: f"bombard {place}",
        Objective.UNLOAD: f"unload {counted(objective.count, 'transport')} at {place}",
        Objective.MINE: f"lay mines off {place}",
        Objective.GUARD: f"keep {place} from being shelled or landed at",
        Objective.TAKE: f"take {place}, and keep it",
        Objective.HOLD: f"hold {place}",
        Objective.REACH: f"have {counted(objective.count, 'ship')} at {place} at the end",
        Objective.SINK: f"sink {counted(objective.count, type_name(objective.ship_type))}",
        Objective.RAID: f"sink {counted(objective.count, 'merchant ship')}",
    }[objective.kind]
