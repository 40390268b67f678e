"""A seat's signal pad."""

from flagplot.api.v1 import club_pb2
from flagplot.api.v1 import signals_pb2 as api
from flagplot.club import desks, limits
from flagplot.club.denials import Invalid, blaming
from flagplot.club.game import Sitting
from flagplot.club.ports import Club
from flagplot.club.views.orders import receipt_view
from flagplot.club.views.signals import prospect_view
from flagplot.engine.v1.eventlog_pb2 import FileRequest
from flagplot.engine.v1.orders_pb2 import Letter
from flagplot.rules.names import did_you_mean, name_of, named
from flagplot.rules.signals.drafting import NO_SHIP_LEFT, Drafter, bar_to_letter, is_cast_away, most_characters
from flagplot.rules.signals.handling import HINT, tick
from flagplot.rules.signals.prospects import expect

_MOST_ADDRESSEES, _MOST_TICKS = 200, 10


def check_signal(club: Club, sitting: Sitting, request: api.CheckSignalRequest) -> api.CheckSignalResponse:
    theatre, picture = sitting.theatre, sitting.shown.picture
    dispatch = Drafter(theatre, picture, sitting.seat).letter(_letter(sitting, request.signal, blank="Test"))
    return api.CheckSignalResponse(prospect=prospect_view(expect(theatre, picture, dispatch)))


def send_signal(club: Club, sitting: Sitting, request: club_pb2.SendSignalRequest) -> club_pb2.SendSignalResponse:
    def check() -> tuple[FileRequest, str]:
        letter = _letter(sitting, request.signal)
        if is_cast_away(sitting.shown.picture):
            raise Invalid(NO_SHIP_LEFT)
        if len(sitting.shown.window.orders.letters) >= limits.SIGNALS_A_WINDOW:
            raise Invalid(f"At most {limits.SIGNALS_A_WINDOW} signals can be sent in one window.")
        return FileRequest(letter=letter), ""

    receipt, _ = desks.file(club, sitting, request, check)
    return club_pb2.SendSignalResponse(receipt=receipt_view(receipt))


@blaming("signal")
def _letter(sitting: Sitting, signal: api.Signal, blank: str = "") -> Letter:
    letter = Letter(
        text=limits.line(signal.text, "the signal", most_characters(sitting.theatre), "signal.text") or blank
    )
    if not letter.text:
        raise Invalid("The signal has no words.", "signal.text")
    limits.within(len(signal.also_to) + len(signal.for_information), "a signal's addressees", _MOST_ADDRESSEES)
    limits.within(len(signal.handling), "a signal's instructions", _MOST_TICKS)
    addressed = [_station(sitting, signal.to, "to"), *(_station(sitting, typed, "also_to") for typed in signal.also_to)]
    letter.to_stations.extend(dict.fromkeys(addressed))
    copied = dict.fromkeys(_station(sitting, typed, "for_information") for typed in signal.for_information)
    letter.for_information.extend(station for station in copied if station not in letter.to_stations)
    for typed in (limits.line(each, "a signal's instruction") for each in signal.handling):
        if not tick(letter.handling, typed):
            raise Invalid(f'"{typed}" is not a way to send a signal. {HINT}', "signal.handling")
    if bar := bar_to_letter(sitting.theatre, letter):
        raise Invalid(bar)
    return letter


def _station(sitting: Sitting, typed: str, field: str) -> str:
    typed = limits.line(typed, "the signal's address", field=f"signal.{field}")
    stations = {name_of(station): station for station in sitting.signal_stations}
    if name := named(typed, stations):
        return stations[name]
    raise Invalid(f'You have no station "{typed}" to signal to.{did_you_mean(typed, stations)}', f"signal.{field}")
