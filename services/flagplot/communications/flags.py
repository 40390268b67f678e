"""A seat's orders at a stop in a played battle: flag signals, and their command checks (SOP 2.1 to 2.5)."""

from flagplot.communications import bridges
from flagplot.communications.office import Office
from flagplot.engine.v1.bridge_pb2 import BridgeSheet, Hoist
from flagplot.engine.v1.events_pb2 import Event, Term
from flagplot.engine.v1.picture_pb2 import News
from flagplot.engine.v1.world_pb2 import Seat
from flagplot.rules import luck
from flagplot.rules.codes import EVERYONE, code_words, signal_line
from flagplot.rules.conning import Check, checks_needed, moves_to_next_stop
from flagplot.rules.names import name_of
from flagplot.sea.units import MOVE_MIN


def hoist(office: Office, seat: Seat, given: BridgeSheet) -> None:
    sheet, fleet, minute = BridgeSheet(), seat.bridge.fleet, office.world.minute
    sheet.CopyFrom(given)
    seat.bridge.next_minute = minute + moves_to_next_stop(office.theatre, sheet) * MOVE_MIN
    if sheet.orders:
        made = "; ".join(map(signal_line, sheet.orders))
        office.log(seat.id, minute, fleet, News(kind=News.SENT, minute=minute, text=f"By flag: {made}."))
        terms = [Term(rule="SOP 2.1", label="divisions signalled", value=str(len(sheet.orders)))]
        office.record(Event.SIGNAL_SENT, f"{name_of(fleet)} by flag: {made}.", fleet, rule="SOP 2.1", terms=terms)
        picture = office.revise(fleet)
        # A missed signal puts its hoists back a move, so those are checked first.
        for check in sorted(checks_needed(office.theatre, picture, sheet.orders), key=lambda each: each.hoist is None):
            _check(office, seat, check)
        picture.signals.extend(sheet.orders)
    if sheet.leave:
        bridges.leave(office, seat)


def _check(office: Office, seat: Seat, check: Check) -> None:
    order, minute = check.order, office.world.minute
    whom = order.address or EVERYONE
    if check.hoist is not None:
        for place, code in enumerate(order.hoists[check.hoist].codes):
            code.failed = _fails(office, seat, check, f"{code_words(code)} to {whom}", check.hoist, place + 1)
    elif _fails(office, seat, check, f"the signal to {whom}", 0, 0):
        order.hoists.insert(0, Hoist())
        text = f"{whom} missed the signal, and it was repeated a move later ({check.rule})."
        office.log(seat.id, minute + MOVE_MIN, seat.bridge.fleet, News(kind=News.BRIDGE, minute=minute, text=text))


def _fails(office: Office, seat: Seat, check: Check, what: str, later_moves: int, place: int) -> bool:
    house, fleet, move = office.theatre.house["command"], seat.bridge.fleet, office.world.minute // MOVE_MIN
    key = ("command check", move + later_moves, fleet, check.order.address, place)
    failed, roll = office.dice.chance(house["failure_pct"] / 100, *key)
    terms = [Term(rule=house.citation, label=check.why, value=f"{house['failure_pct']:g}% fail")]
    summary = f"{name_of(fleet)}: {what} {'fails' if failed else 'passes'} its check."
    odds = luck.feared(fleet, "command checks failed", house["failure_pct"] / 100, failed)
    office.record(Event.ORDER_CHECKED, summary, fleet, rule=check.rule, terms=terms, rolls=[roll], expectations=[odds])
    return failed
