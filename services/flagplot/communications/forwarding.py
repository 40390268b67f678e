"""Signals that are on their way to a fleet when it joins another, or to a seat when it moves."""

from flagplot.communications.office import Office
from flagplot.engine.v1.picture_pb2 import News
from flagplot.engine.v1.signals_pb2 import Dispatch
from flagplot.engine.v1.world_pb2 import Seat, Signal


def readdress(office: Office, joined: str, host: str) -> None:
    """What was on its way to or from a fleet that has joined another goes to, or from, that one."""
    world = office.world
    for signal in [each for each in world.signals if each.to_station == joined]:
        # An order that was only waiting for its hour lapses with the fleet.
        if _has_its_own(office, signal, host) or not signal.HasField("news"):
            world.signals.remove(signal)
        else:
            signal.to_station = host
    for dispatch in (each.dispatch for each in (*world.traffic, *world.postdated)):
        stations = [each.station for each in dispatch.addressees]
        for addressee in (each for each in dispatch.addressees if each.station == joined and host not in stations):
            addressee.station = host
        dispatch.from_station = host if dispatch.from_station == joined else dispatch.from_station
        for hop in (hop for hop in dispatch.hops if hop.from_station == joined):
            hop.from_station = host


def send_after(office: Office, seat: Seat, station: str) -> None:
    """A seat that leaves a station gets a copy of what was coming to it there.

    Where it joins a colleague, he is being sent the side's reports already.
    """
    world, left, alone = office.world, seat.station, not office.seats_at(station)

    def is_wanted(content: Signal) -> bool:
        return content.seat != seat.id and (alone or content.news.kind in (News.LETTER, News.RECEIPT))

    for signal in [each for each in world.signals if each.to_station == left and each.HasField("news")]:
        if is_wanted(signal) and not _has_its_own(office, signal, station):
            world.signals.append(signal)
            world.signals[-1].to_station = station
            world.signals[-1].ClearField("receipt_min")
    for traffic in (each for each in (*world.traffic, *world.postdated) if is_wanted(each.content)):
        addressees = {each.station: each for each in traffic.dispatch.addressees}
        if (was := addressees.get(left)) and station not in addressees and not was.HasField("delivered_minute"):
            copy = Dispatch.Addressee(station=station, hop=was.hop, reached=was.reached, tail_min=was.tail_min)
            copy.for_information = True
            traffic.dispatch.addressees.append(copy)


def _has_its_own(office: Office, signal: Signal, station: str) -> bool:
    """A copy of an order must not reach the fleet that was to obey it, or it would be obeyed twice."""
    coming = (each for each in office.world.signals if each.to_station == station and each.news == signal.news)
    # A station's note to itself has no number.
    return signal.order.fleet == station or any(
        each.from_station == signal.from_station and (each.number == signal.number or 0 in (each.number, signal.number))
        for each in coming
    )
