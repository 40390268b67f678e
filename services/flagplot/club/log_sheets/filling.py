"""A log sheet filled with a seat's fleets and their plots."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise, takewhile

from flagplot.club.log_sheets.boxes import Turn, boxes_of, turns_of
from flagplot.club.log_sheets.plotter import Plotter
from flagplot.club.views.patrols import situation_words
from flagplot.engine.v1.aircraft_pb2 import Load, Squadron
from flagplot.engine.v1.fleet_pb2 import Fleet
from flagplot.engine.v1.orders_pb2 import FleetOrder, Orders, Plot, Stage
from flagplot.engine.v1.patrols_pb2 import Patrol
from flagplot.rules.aviation import planes_words
from flagplot.rules.flight_plans import radius_yd
from flagplot.rules.leaders import commands
from flagplot.rules.names import folded, name_of
from flagplot.rules.notation import handled_words, mission_word, order_words, parts_of, standing_words
from flagplot.rules.patrol_words import QUARRY_WORDS
from flagplot.rules.plotting import feared_sides, is_adrift, replotted
from flagplot.sea.units import MILE_YD


@dataclass
class Entry:
    """One row: a fleet, a patrol, or another line of the notation, such as a signal."""

    name: str
    start: str = ""
    mission: str = ""
    orders: str = ""
    # By turn. None is empty.
    boxes: dict[int, str] = field(default_factory=dict)
    notes: str = ""


@dataclass
class Plotted:
    """A fleet's row, or that of one which it is to divide off."""

    entry: Entry
    # The fleet that is there now.
    parent: Fleet
    first_turn: int
    turns: list[Turn]


def _notes_on(plotter: Plotter, patrol: Patrol) -> str:
    now = f"{situation_words(plotter.theatre, patrol)}; {QUARRY_WORDS[patrol.quarry]}"
    return f"Now {now}. To move it, write: patrol, and a zone; or home."


def filled(plotter: Plotter, text: str) -> list[Entry]:
    """As these orders would leave things. A line with a fault is copied as it was typed."""
    checked = plotter.check(text)
    entries = [each.entry for each in plotted(plotter, checked.orders)]
    written = {folded(entry.name) for entry in entries}
    entries += [
        Entry(name_of(patrol.id), patrol.zone, notes=_notes_on(plotter, patrol))
        for patrol in plotter.picture.patrols
        if commands(plotter.window, patrol.seat)
    ]
    entries += [
        Entry(name_of(troops.id), troops.place, notes="Write: march to, or assault, and a place.")
        for troops in plotter.picture.ashore.troops
        if commands(plotter.window, troops.seat) and (troops.men or troops.men_afloat)
    ]
    entries += [
        Entry(name_of(squadron.id), name_of(base.id), notes=notes_on_squadron(plotter, squadron))
        for base, squadron in plotter.squadrons
    ]
    named = {folded(entry.name): entry for entry in entries}
    others = [line for line in checked.read_back.splitlines() if folded(line.partition(":")[0]) not in written]
    for line in [*others, *_as_typed(text, [fault.line for fault in checked.faults])]:
        name, _, said = (words.strip() for words in parts_of(line))
        if (entry := named.get(folded(name))) and not entry.orders:
            entry.orders = said
        else:
            entries.append(Entry(name, orders=said))
    return entries


def _as_typed(text: str, numbers: list[int]) -> Iterator[str]:
    """The orders that begin on these lines, each joined to the lines that it runs on to."""
    typed = text.splitlines()
    for number, following in pairwise([*numbers, len(typed) + 1]):
        below = (line for line in typed[number : following - 1] if line.strip() and not line.lstrip().startswith("#"))
        lines = [typed[number - 1], *takewhile(lambda line: not parts_of(line)[1], below)]
        yield ", ".join(line.strip().rstrip(",") for line in lines)


def plotted(plotter: Plotter, orders: Orders) -> Iterator[Plotted]:
    """The fleets that the seat may order, each followed by those that it is to divide off."""
    given = {order.fleet: order for order in orders.fleets}
    for fleet in plotter.commanded:
        order = given.get(fleet.id, FleetOrder())
        plot = order.plot if order.HasField("plot") else _standing_plot(plotter, fleet)
        entry = Entry(name_of(fleet.id), fleet.port or fleet.zone, orders=_but_the_route(order))
        entry.notes = notes_on(plotter, fleet)
        yield from _with_detachments(plotter, fleet, entry, plot, plotter.next_turn)


def _with_detachments(plotter: Plotter, fleet: Fleet, entry: Entry, plot: Plot, first: int) -> Iterator[Plotted]:
    turns = turns_of(plot, plotter.fast_zones(fleet))
    if turns:
        entry.mission = f"{mission_word(plot.mission)} {name_of(plot.convoy)}".strip()
        entry.boxes = {number: box for number, box in enumerate(boxes_of(plot, turns), first) if box}
    yield Plotted(entry, fleet, first, turns)
    for number, turn in enumerate(turns, first):
        for parting in (stage.parting for stage in turn.stages if stage.task == Stage.DIVIDE):
            parted = Entry(parting.name, orders=order_words(FleetOrder(standing=parting.standing, start=parting.start)))
            parted.notes = f"Parts from {entry.name} in Turn {number}."
            if parting.plot.stages or parted.orders:
                yield from _with_detachments(plotter, fleet, parted, parting.plot, number)


def _standing_plot(plotter: Plotter, fleet: Fleet) -> Plot:
    if is_adrift(plotter.theatre.board, fleet):
        return replotted(plotter.theatre, fleet, feared_sides(plotter.picture))
    return fleet.plot


def _but_the_route(order: FleetOrder) -> str:
    rest = FleetOrder()
    rest.CopyFrom(order)
    if rest.plot.stages:
        rest.ClearField("plot")
    return handled_words(rest)


def notes_on(plotter: Plotter, fleet: Fleet) -> str:
    bound = "" if fleet.id in plotter.window.fleets else "May not be replotted in this window. "
    bound = "May only abort. " if fleet.id in plotter.window.abort_only else bound
    if fleet.seat != plotter.window.seat:
        bound += "".join(f"Under {each.title}. " for each in plotter.picture.commanders if each.seat == fleet.seat)
    ships = ", ".join(name_of(ship.id) for ship in fleet.ships)
    return f"{bound}Standing orders: {standing_words(fleet.standing)}. Ships: {ships}."


def notes_on_squadron(plotter: Plotter, squadron: Squadron) -> str:
    make = plotter.theatre.aircraft[squadron.aircraft]
    miles = radius_yd(plotter.theatre, make, Load()) // MILE_YD
    return (
        f"{make.name}: {planes_words(make, squadron.planes)} at home, reaching {miles} miles unarmed. "
        "Give each flight its own line, such as: search N12, 1 plane, at dawn."
    )
