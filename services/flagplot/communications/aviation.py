"""Signals to and from squadrons, air stations and flights (NWC E-14, J-39).

What a flight cannot signal is kept in the World, and told when it lands. If it never lands, nobody is told.
"""

from flagplot.communications import air, signals
from flagplot.communications.office import Office
from flagplot.engine.v1.aircraft_pb2 import AirOrder, AirStation, Flight, Squadron
from flagplot.engine.v1.picture_pb2 import News, Picture
from flagplot.engine.v1.signals_pb2 import Dispatch, Handling
from flagplot.engine.v1.world_pb2 import Signal, Transmission
from flagplot.rules.aviation import bases_in, bases_on, enter_order, may_signal, squadrons_of
from flagplot.rules.flight_plans import by_naval_warfare
from flagplot.rules.names import name_of, side_of
from flagplot.rules.signals.handling import is_answered
from flagplot.rules.signals.routing import groups_in
from flagplot.sea.units import turn_of


def suppose(picture: Picture, order: AirOrder) -> None:
    """Until its base is next heard from, a commander takes it that the squadron has his order."""
    for _, squadron in squadrons_of(bases_on(picture)):
        if squadron.id == order.squadron:
            enter_order(squadron, order)


def receive(office: Office, signal: Signal) -> None:
    """Whatever in a delivered signal concerns aircraft."""
    station = signal.to_station
    if signal.HasField("air_station") and station in office.pictures:
        _hear_from(office.revise(station), signal.air_station, signal.made_minute)
    if not signal.HasField("air"):
        return
    if flight := office.flights.get(station):
        flight.stage = max(flight.stage, Flight.HOMEWARD)
        flight.ClearField("quarry")
        return
    held = (each for base, each in squadrons_of(bases_in(office.world)) if base.station.id == station)
    if squadron := next((each for each in held if each.id == signal.air.squadron), None):
        enter_order(squadron, signal.air)
        if not signal.air.mission:
            _recall(office, station, squadron)
    elif station in office.fleets:
        text = f"{name_of(signal.air.squadron)} is no longer with this fleet, so its order lapses."
        signals.report(office, station, News(kind=News.FLIGHT, minute=office.world.minute, text=text))


def _recall(office: Office, station: str, squadron: Squadron) -> None:
    """The base calls each of its flights, whether or not it is still there to hear."""
    for sortie in squadron.sorties if office.theatre.aircraft[squadron.aircraft].wireless_nm else ():
        text, form = "Return to base.", Handling.GENERAL_SIGNAL
        dispatch = Dispatch(
            from_station=station,
            origin_minute=office.world.minute,
            handling=Handling(form=form, precedence=Handling.PRIORITY, method=Handling.BROADCAST),
            text=text,
            groups=groups_in(text, form),
            addressees=[Dispatch.Addressee(station=sortie.flight)],
        )
        air.hand_in(office, dispatch, Signal(air=AirOrder(squadron=squadron.id)))


def report(office: Office, station: str, news: News) -> None:
    """From an air station or a flight."""
    if station in office.air_stations:
        air.hand_in(office, signals.drafted(office, station, news, office.world.minute), Signal(news=news))
    elif not _signal(office, office.flights[station], news):
        office.world.flight_notes.add(station=station, news=news)


def try_again(office: Office) -> None:
    """Once a turn."""
    notes = office.world.flight_notes
    for note in list(notes):
        if note.station in office.flights and _signal(office, office.flights[note.station], note.news, again=True):
            notes.remove(note)


def _signal(office: Office, flight: Flight, news: News, again: bool = False) -> bool:
    """Whether it has reached a headquarters."""
    if not may_signal(office.theatre.aircraft[flight.aircraft], flight):
        return False
    dispatch = signals.drafted(office, flight.id, news, office.world.minute)
    if again and not air.would_be_answered(office, dispatch):
        return False
    dispatch = air.hand_in(office, dispatch, Signal(news=news))
    made = Transmission(station=flight.id, zone=flight.zone, turn=turn_of(office.world.minute - 1))
    if by_naval_warfare(office.theatre) and made not in office.world.transmissions:  # NW Messages
        office.world.transmissions.append(made)
    return is_answered(dispatch)


def muster(office: Office, station: str) -> None:
    """At a turn's end, a headquarters on the land line knows how its air stations stand."""
    if office.world.air_stations and (office.is_shared or office.is_ashore(station)):
        for each in (each for each in office.world.air_stations if side_of(each.id) == side_of(station)):
            _hear_from(office.revise(station), each, office.world.minute)


def _hear_from(picture: Picture, state: AirStation, minute: int) -> None:
    for known in (each for each in picture.air_stations if each.id == state.id and each.reported_minute <= minute):
        known.CopyFrom(state)
        known.reported_minute = minute
