"""Signals on their way: each transmission waits for its circuit, in order of precedence (NWC E-3, E-9, E-12).

A signal's route is settled when it is handed in. The queue is then worked minute by minute, so it does not matter
where the steps fall.
"""

from bisect import insort
from collections import defaultdict
from collections.abc import Iterator

from flagplot.communications import errors, network, overhearing, record
from flagplot.communications.office import Office
from flagplot.engine.v1.picture_pb2 import News
from flagplot.engine.v1.setting_pb2 import Setting
from flagplot.engine.v1.signals_pb2 import Dispatch, Handling
from flagplot.engine.v1.world_pb2 import Signal, Traffic
from flagplot.rules.names import side_of
from flagplot.rules.signals.drafting import route_for_a_seat, takes_time
from flagplot.rules.signals.handling import is_answered
from flagplot.rules.signals.routing import end_minute, ready_minute
from flagplot.rules.signals.stations import has_a_shore


def hand_in(office: Office, dispatch: Dispatch, content: Signal, again: bool = False) -> Dispatch:
    """Returns it as routed. A station that tries `again` does not call unless it will be answered."""
    world, sender = office.world, dispatch.from_station
    traffic = Traffic(dispatch=dispatch, content=content)
    if dispatch.handling.send_at and dispatch.origin_minute > world.minute:
        world.postdated.append(traffic)
        return traffic.dispatch
    dispatch, content = traffic.dispatch, traffic.content
    if not takes_time(office.theatre, dispatch.origin_minute):
        _share(office, traffic)
    else:
        sailing = sender if content.news.kind == News.SAILED and not again else ""
        stations = network.true_network(office, side_of(sender), sailing)
        stations = network.with_aircraft(office, stations, dispatch)
        if content.seat:
            route_for_a_seat(stations, dispatch)
        else:
            stations.route(dispatch, in_vain=not again)
        overhearing.listen(office, traffic, stations)
    if not (content.seat or dispatch.hops or any(each.reached for each in dispatch.addressees)):
        return dispatch
    world.dispatches_filed += 1
    content.number = dispatch.number = world.dispatches_filed
    content.from_station, content.made_minute = sender, min(dispatch.origin_minute, world.minute)
    if sender in office.fleets:
        content.state.CopyFrom(errors.as_reckoned(office, office.fleets[sender]))
    elif sender in office.air_stations:
        content.air_station.CopyFrom(office.air_stations[sender])
    _deliver_by(office, traffic, hop=0, minute=world.minute)
    if dispatch.hops:
        world.traffic.append(traffic)
    else:
        record.enter(office, dispatch)
    return dispatch


def would_be_answered(office: Office, dispatch: Dispatch) -> bool:
    """By one to whom it is addressed for action. Nothing is sent."""
    trial = Dispatch()
    trial.CopyFrom(dispatch)
    stations = network.true_network(office, side_of(dispatch.from_station))
    network.with_aircraft(office, stations, trial).route(trial, in_vain=False)
    return is_answered(trial)


def _share(office: Office, traffic: Traffic) -> None:
    relayed = network.is_relayed(office, traffic.dispatch.from_station)
    traffic.content.unrelayed = not relayed and office.theatre.setting.signals == Setting.SHARED
    for addressee in traffic.dispatch.addressees:
        there = office.exists(addressee.station) or office.is_an_outpost(addressee.station)
        addressee.reached = there and bool(not traffic.content.unrelayed or office.seats_at(addressee.station))


def send_postdated(office: Office) -> Iterator[Dispatch]:
    """Those whose hour has come (NWC B-111). One with no addressee is the shore's, for wherever the seats now are."""
    world = office.world
    for traffic in [each for each in world.postdated if each.dispatch.origin_minute <= world.minute]:
        world.postdated.remove(traffic)
        dispatch = traffic.dispatch
        if not dispatch.addressees:
            _address_to_the_seats(office, traffic)
        if dispatch.addressees and not office.is_lost(dispatch.from_station):
            yield hand_in(office, dispatch, traffic.content)


def _address_to_the_seats(office: Office, traffic: Traffic) -> None:
    """A post has the shore's news without a signal."""
    dispatch, news = traffic.dispatch, traffic.content.news
    side = side_of(dispatch.from_station)
    for station in office.headquarters(side):
        away = station in office.fleets or not office.is_ashore(station)
        if away and has_a_shore(office.theatre, side, office.world.posts):
            dispatch.addressees.add(station=station)
        else:
            office.world.signals.add(
                to_station=station, news=news, made_minute=news.minute, delivery_minute=dispatch.origin_minute
            )


def work(office: Office) -> None:
    """Begins every transmission that can have begun before this minute."""
    world = office.world
    while waiting := list(_waiting(office)):
        start_minute, _, _, index, number = min(waiting)
        if start_minute >= world.minute:
            break
        traffic = world.traffic[index]
        hop = traffic.dispatch.hops[number - 1]
        hop.start_minute = start_minute
        _deliver_by(office, traffic, number, end_minute(hop))
        overhearing.take_in(office, traffic, number)
        if not _unsent(traffic):
            record.enter(office, traffic.dispatch)
    for traffic in [each for each in world.traffic if not _unsent(each)]:
        if all(end_minute(hop) < world.minute for hop in traffic.dispatch.hops):
            world.traffic.remove(traffic)


def _unsent(traffic: Traffic) -> list[Dispatch.Hop]:
    return [hop for hop in traffic.dispatch.hops[:] if not (hop.HasField("start_minute") or hop.cancelled)]


def _channel(hop: Dispatch.Hop) -> tuple[str, int]:
    """Each side's circuits are its own, and a bridge's signals do not wait for the wireless (NWC E-9)."""
    return (side_of(hop.from_station), hop.kc) if hop.means == Handling.WIRELESS else (hop.from_station, 0)


def _waiting(office: Office) -> Iterator[tuple[int, int, int, int, int]]:
    """For each transmission that is ready or soon will be: when it could begin, and its place in the queue."""
    busy_until, unsent = defaultdict[tuple[str, int], list[int]](list), []
    for index, traffic in enumerate(office.world.traffic):
        dispatch = traffic.dispatch
        for number, hop in enumerate(dispatch.hops[:], 1):
            if not hop.HasField("start_minute"):
                unsent.append((dispatch, hop, index, number))
            elif hop.at_once:
                insort(busy_until[_channel(hop)], end_minute(hop))
    for dispatch, hop, index, number in unsent:
        if (start_minute := ready_minute(dispatch, hop)) is None:
            continue
        if 0 < hop.at_once <= len(ends := busy_until[_channel(hop)]):
            start_minute = max(start_minute, ends[-hop.at_once])
        yield start_minute, dispatch.handling.precedence, dispatch.origin_minute, index, number


def _deliver_by(office: Office, traffic: Traffic, hop: int, minute: int) -> None:
    for addressee in (each for each in traffic.dispatch.addressees if each.reached and each.hop == hop):
        addressee.delivered_minute = minute + addressee.tail_min
        office.world.signals.append(traffic.content)
        signal = office.world.signals[-1]
        signal.to_station, signal.delivery_minute = addressee.station, addressee.delivered_minute
        if addressee.HasField("receipt_min"):
            signal.receipt_min = addressee.receipt_min


def strike_off_the_lost(office: Office) -> None:
    """A station that has gone down sends, passes on and receives no more."""
    world = office.world
    for signal in [each for each in world.signals if office.is_lost(each.to_station)]:
        world.signals.remove(signal)
    for traffic in [each for each in world.postdated if office.is_lost(each.dispatch.from_station)]:
        world.postdated.remove(traffic)
    for traffic in (each for each in world.traffic if _unsent(each)):
        dispatch = traffic.dispatch
        for hop in _unsent(traffic):
            hop.cancelled = office.is_lost(hop.from_station) or bool(
                hop.after and dispatch.hops[hop.after - 1].cancelled
            )
        for each in (each for each in dispatch.addressees if each.hop and not each.HasField("delivered_minute")):
            each.reached &= not (office.is_lost(each.station) or dispatch.hops[each.hop - 1].cancelled)
        if not _unsent(traffic):
            record.enter(office, dispatch)


def close_the_record(office: Office) -> None:
    """The game has ended with these still waiting."""
    for traffic in (each for each in office.world.traffic if _unsent(each)):
        record.enter(office, traffic.dispatch)
