"""Signals reaching their addressees: orders obeyed or held, plans adopted, and receipts sent back."""

from flagplot.communications import army, aviation, forces, intelligence, knowledge, patrols, signals, superseding
from flagplot.communications.office import Office
from flagplot.engine.v1.orders_pb2 import FleetOrder
from flagplot.engine.v1.picture_pb2 import News
from flagplot.engine.v1.signals_pb2 import CommunicationPlan
from flagplot.engine.v1.world_pb2 import Signal
from flagplot.rules import patrolling
from flagplot.rules.names import name_of
from flagplot.rules.signals.handling import minute_at
from flagplot.rules.signals.plans import SHIFT_MIN, guarded_kc
from flagplot.rules.signals.stations import sets_of
from flagplot.sea.units import turn_of

_OVERTAKEN = "A later order has come first, and stands where they differ."


def deliver(office: Office) -> None:
    """Each is entered at its own minute and in its own order, so it does not matter where the steps fell."""
    world = office.world
    while due := [
        (s.delivery_minute, s.made_minute, s.number, i)
        for i, s in enumerate(world.signals)
        if s.delivery_minute <= world.minute
    ]:
        signal = world.signals.pop(min(due)[-1])
        aviation.receive(office, signal)
        if signal.to_station in office.patrols and signal.HasField("patrol"):
            _order_a_patrol(office, signal)
        elif signal.HasField("troops"):
            _order_troops(office, signal)
        elif signal.to_station in office.pictures:
            _receive(office, signal)
    _give_executives(office)
    superseding.forget(world)


def _order_a_patrol(office: Office, signal: Signal) -> None:
    superseding.give_way(office.world, signal.to_station, signal.patrol, signal.made_minute)
    superseding.note(office.world, signal.to_station, signal.patrol, signal.made_minute)
    patrolling.obey(office.patrols[signal.to_station], signal.patrol)


def _order_troops(office: Office, signal: Signal) -> None:
    overtaken = superseding.give_way(office.world, signal.troops.troops, signal.troops, signal.made_minute)
    if not overtaken:
        superseding.note(office.world, signal.troops.troops, signal.troops, signal.made_minute)
        army.obey(office, signal.troops, signal.delivery_minute)
    if signal.HasField("receipt_min"):
        _acknowledge(office, signal, overtaken)


def _receive(office: Office, signal: Signal) -> None:
    station, minute = signal.to_station, signal.delivery_minute
    picture, news = office.revise(station), signal.news
    if signal.HasField("state") and signal.from_station != station:
        knowledge.note_sender(office, picture, signal)
    overtaken = False
    if signal.order.fleet == station:
        overtaken = _take_order(office, signal)
    elif signal.HasField("order") and office.seats_at(station):
        forces.suppose(picture, signal.order, _when_due(office, signal))
        own = signal.order.fleet == signal.from_station
        news.text = f"{'I intend' if own else f'To {name_of(signal.order.fleet)}'}: {news.text}"
    patrols.take_in(office, picture, signal)
    if signal.HasField("plan"):
        adopt(office, station, signal.plan, minute)
    if signal.acknowledges:
        forces.note_receipt(picture, signal.acknowledges, news.minute)
    elif signal.number and minute > signal.made_minute:
        picture.last_signal_minute = minute
    if signal.HasField("receipt_min"):
        _acknowledge(office, signal, overtaken)
    if news.kind == News.INTERCEPT and signal.from_station == station:
        signals.keep(office, station, news)
    if signal.HasField("news"):
        knowledge.learn(office, station, news, signal.from_station, minute, signal)


def _when_due(office: Office, signal: Signal) -> int:
    """NWC E-15."""
    return max(signal.delivery_minute, minute_at(office.theatre, signal.order.handling.execute_at, signal.made_minute))


def _take_order(office: Office, signal: Signal) -> bool:
    """Returns whether it has been overtaken."""
    overtaken = superseding.give_way(office.world, signal.to_station, signal.order, signal.made_minute)
    if overtaken and signal.HasField("news"):
        signal.news.text += f" {_OVERTAKEN}"
    held = Signal(from_station=signal.from_station, to_station=signal.to_station, order=signal.order)
    held.made_minute, held.delivery_minute = signal.made_minute, _when_due(office, signal)
    held.order.ClearField("handling")
    if signal.order.handling.executive:
        office.world.awaiting_executive.append(held)
    elif held.delivery_minute > signal.delivery_minute:
        office.world.signals.append(held)
    else:
        _pass_to_the_captain(office, held.order, signal.made_minute, signal.delivery_minute)
    return overtaken


def _pass_to_the_captain(office: Office, order: FleetOrder, made_minute: int, minute: int) -> None:
    if fleet := office.fleets.get(order.fleet):
        office.revise(fleet.id).orders.append(order)
        superseding.note(office.world, fleet.id, order, made_minute)
        if order.HasField("plot") and made_minute:
            intelligence.hear_replot(office, fleet, order.plot.mission or fleet.plot.mission, turn_of(minute))


def _give_executives(office: Office) -> None:
    """Orders that were sent together are obeyed together, once the last that will arrive has done so (NWC E-15)."""
    world = office.world
    coming = [each for each in world.signals if each.order.fleet == each.to_station]
    coming += [
        traffic.content
        for traffic in world.traffic
        if any(
            a.reached and not (a.for_information or a.HasField("delivered_minute")) for a in traffic.dispatch.addressees
        )
    ]
    outstanding = {(each.from_station, each.made_minute) for each in coming if each.order.handling.executive}
    for held in [each for each in world.awaiting_executive if (each.from_station, each.made_minute) not in outstanding]:
        superseding.give_way(world, held.to_station, held.order, held.made_minute)
        _pass_to_the_captain(office, held.order, held.made_minute, world.minute)
        world.awaiting_executive.remove(held)


def adopt(office: Office, station: str, plan: CommunicationPlan, minute: int) -> None:
    """A fleet with no spare set takes some minutes to shift one (NWC E-16(d))."""
    if plan.edition <= office.pictures[station].plan.edition:
        return
    picture = office.revise(station)
    if fleet := office.fleets.get(station):
        sets = sets_of(office.theatre, fleet)
        if len({*guarded_kc(picture.plan, station, sets), *guarded_kc(plan, station, sets)}) > sets:
            picture.in_tune_minute = minute + SHIFT_MIN
    picture.plan.CopyFrom(plan)


def _acknowledge(office: Office, signal: Signal, overtaken: bool) -> None:
    hhmm, minute = office.theatre.hhmm, signal.delivery_minute
    what = {News.ORDER: "order", News.PLAN: "communication plan"}.get(signal.news.kind, "signal")
    text, ordered = f"Your {what} of {hhmm(signal.news.minute)} received.", signal.order.fleet
    if ordered and ordered != signal.to_station:
        text, ordered = f"{text} {name_of(ordered)} has joined {name_of(signal.to_station)}, so it lapses.", ""
    elif overtaken:
        text, ordered = f"{text} {_OVERTAKEN}", ""
    office.world.signals.add(
        from_station=signal.to_station,
        to_station=signal.from_station,
        made_minute=minute,
        delivery_minute=minute + signal.receipt_min,
        number=signal.number,
        acknowledges=ordered,
        news=News(kind=News.RECEIPT, minute=minute, text=text),
    )
