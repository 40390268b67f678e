"""The seats' orders and letters, put on their way. The sender is told that they were sent, and no more."""

from flagplot.communications import (
    air,
    aviation,
    bridges,
    commanders,
    delivery,
    flags,
    forces,
    intelligence,
    patrols,
    renaming,
    superseding,
    umpire,
)
from flagplot.communications.office import Office
from flagplot.engine.v1.communications_pb2 import SendRequest, SendResponse
from flagplot.engine.v1.orders_pb2 import FleetOrder, Orders
from flagplot.engine.v1.picture_pb2 import News
from flagplot.engine.v1.signals_pb2 import Dispatch
from flagplot.engine.v1.troops_pb2 import TroopOrder
from flagplot.engine.v1.world_pb2 import Seat, Signal
from flagplot.rules.names import UMPIRE_SEAT, listed, name_of
from flagplot.rules.signals.drafting import Drafter
from flagplot.rules.signals.handling import for_action, minute_at
from flagplot.rules.signals.plans import amended
from flagplot.rules.signals.prospects import expect
from flagplot.rules.theatre import Theatre
from flagplot.sea.dice import Dice
from flagplot.sea.units import TURN_MIN, turn_of


def send(theatre: Theatre, dice: Dice, request: SendRequest) -> SendResponse:
    """Where a commander and his chief give a fleet orders in the same minute, the commander has the last word."""
    new_ids = renaming.rename(request)
    office = Office(theatre, dice, request.world, request.pictures)
    renaming.make_known(office, new_ids)
    seats = {seat.id: seat for seat in office.world.seats}
    for orders in sorted(request.orders, key=lambda each: not seats.get(each.seat, Seat()).chief):
        if orders.seat == UMPIRE_SEAT:
            umpire.enter(office, orders.ruling)
        elif bridges.is_stopped(office, seats[orders.seat]):
            flags.hoist(office, seats[orders.seat], orders.bridge)
            _post(office, seats[orders.seat], orders)
        else:
            _issue(office, seats[orders.seat], orders)
    delivery.deliver(office)
    for orders in (each for each in request.orders if each.flag_to):
        commanders.shift_flag(office, seats[orders.seat], orders.flag_to)
    for fleet in office.fleets:
        if office.pictures[fleet].orders and fleet not in office.world.attending:
            office.world.attending.append(fleet)
            forces.take_stock(office, fleet)
    held = office.held()
    office.world.attending[:] = [fleet for fleet in office.world.attending if fleet not in held]
    reply = SendResponse()
    office.close(reply.tidings)
    return reply


def _drafter(office: Office, seat: Seat) -> Drafter:
    return Drafter(office.theatre, office.revise(seat.station), seat.id)


def _issue(office: Office, seat: Seat, orders: Orders) -> None:
    seat.wake_minute = office.world.minute + (orders.wake_in_turns or office.theatre.setting.wake_turns) * TURN_MIN
    if orders.HasField("alarms"):
        seat.alarms.CopyFrom(orders.alarms)
    if not office.exists(seat.station):
        return
    drafter, picture = _drafter(office, seat), office.revise(seat.station)
    for assignment in orders.patrols:
        dispatch = drafter.patrol_order(assignment)
        _make(office, seat, dispatch, News.ORDER, Signal(patrol=assignment))
        patrols.suppose(picture, assignment, dispatch.origin_minute)
    for errands in orders.troops:
        _order_troops(office, seat, errands, drafter.troop_order(errands))
    for order in orders.fleets:
        _order(office, seat, order, drafter.order(order))
    for flying in orders.air:
        _make(office, seat, drafter.air_order(flying), News.ORDER, Signal(air=flying))
        aviation.suppose(picture, flying)
    _post(office, seat, orders)
    if orders.circuits:
        plan = amended(picture.plan, orders.circuits)
        _make(office, seat, drafter.plan(plan), News.PLAN, Signal(plan=plan))
        delivery.adopt(office, seat.station, plan, office.world.minute)


def _order(office: Office, seat: Seat, order: FleetOrder, dispatch: Dispatch) -> None:
    """The commander supposes that it is obeyed when his signal officer says that it should arrive."""
    picture = office.revise(seat.station)
    expected = expect(office.theatre, picture, dispatch)
    execute_minute = minute_at(office.theatre, order.handling.execute_at, dispatch.origin_minute)
    due_minute = max(picture.minute + expected.delay_min, execute_minute) if expected.HasField("delay_min") else None
    for earlier in (each for each in picture.suppositions if each.order.fleet == order.fleet):
        if due_minute is not None and earlier.minute > due_minute:
            superseding.strike_out(earlier.order, superseding.matters_of(order))
    forces.suppose(picture, order, due_minute)
    _make(office, seat, dispatch, News.ORDER, Signal(order=order))


def _order_troops(office: Office, seat: Seat, order: TroopOrder, dispatch: Dispatch) -> None:
    picture = office.revise(seat.station)
    if expect(office.theatre, picture, dispatch).HasField("delay_min"):
        believed = next(each for each in picture.ashore.troops if each.id == order.troops)
        del believed.errands[:]
        believed.errands.extend(order.errands)
    _make(office, seat, dispatch, News.ORDER, Signal(troops=order))


def _post(office: Office, seat: Seat, orders: Orders) -> None:
    for letter in orders.letters if office.exists(seat.station) else ():
        _make(office, seat, _drafter(office, seat).letter(letter), News.LETTER, Signal())


def _make(office: Office, seat: Seat, dispatch: Dispatch, kind: News.Kind.ValueType, content: Signal) -> None:
    minute, origin_minute = office.world.minute, dispatch.origin_minute
    content.MergeFrom(Signal(seat=seat.id, news=News(kind=kind, minute=origin_minute, text=dispatch.text)))
    # An order may make sense only to one who knows what places have changed hands.
    if content.HasField("order") and (captures := office.pictures[seat.station].ashore.captures):
        content.news.ashore.captures.extend(captures)
    routed = air.hand_in(office, dispatch, content)
    if minute and not content.HasField("patrol"):
        intelligence.hear_message(office, routed, turn_of(minute))
    to = listed([name_of(each.station) for each in for_action(dispatch)])
    deed = f"To be sent at {dispatch.handling.send_at}" if dispatch.handling.send_at else "Sent"
    heading = "Ordered" if content.order.fleet == seat.station and deed == "Sent" else f"{deed} to {to}"
    if deed == "Sent" and heading != "Ordered" and origin_minute != minute:
        heading += f", timed {office.theatre.hhmm(origin_minute)}"
    office.log(seat.id, minute, seat.station, News(kind=News.SENT, minute=minute, text=f"{heading}: {dispatch.text}"))
