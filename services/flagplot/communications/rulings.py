"""Who learns of a ruling, and the rulings that change only what is known.

No signal is carried here, and no Picture is revised but those that the ruling touches. So it shows any other seat
nothing, not even what was about to reach it.
"""

from collections.abc import Iterable

from flagplot.communications import agreements, air, bridges, commanders, forces, informing, knowledge, signals, windows
from flagplot.communications.office import Office
from flagplot.engine.v1.communications_pb2 import PromulgateRequest, PromulgateResponse
from flagplot.engine.v1.events_pb2 import Event, Term
from flagplot.engine.v1.orders_pb2 import Window
from flagplot.engine.v1.picture_pb2 import News, Observation, Picture, Report
from flagplot.engine.v1.ruling_pb2 import Ruling
from flagplot.engine.v1.world_pb2 import Seat
from flagplot.rules.names import listed, side_of
from flagplot.rules.overruling import RULE, enter
from flagplot.rules.theatre import Theatre
from flagplot.rules.weather import describe
from flagplot.sea.dice import Dice
from flagplot.sea.units import TURN_MIN

_CALLED = "The umpire calls for your orders"
_WOUND_BACK = "The umpire has wound the game back. Whatever is marked as withdrawn has not happened."


def promulgate(theatre: Theatre, dice: Dice, request: PromulgateRequest) -> PromulgateResponse:
    office, ruling = Office(theatre, dice, request.world, request.pictures), request.ruling
    _follow_forces(office)
    _make_known(office, ruling, request.observations)
    reply, reworded = PromulgateResponse(), []
    match ruling.WhichOneof("act"):
        case "weather":
            _tell_the_weather(office, ruling)
        case "write":
            _write(office, ruling)
        case "amend":
            reworded = _amend(office, ruling)
        case "window":
            reply.windows.extend(_call(office, ruling))
        case "end":
            air.close_the_record(office)
            informing.declare_result(office)
        case "release":
            office.record(Event.HOLD_RELEASED, "The umpire released the game to the players.", rule=RULE)
        case "agreement":
            agreements.carry(office, ruling)
        case "rewind":
            _wind_back(office, ruling)
            agreements.uphold(office, ruling)
            reply.windows.extend(ruling.rewind.windows)
    office.close(reply.tidings)
    reply.tidings.reports.extend(reworded)
    return reply


def _follow_forces(office: Office) -> None:
    """A new fleet has its commander's chart. One that is gone, or off the board, has no bridge to be on."""
    world = office.world
    for fleet in (each for each in world.fleets if each.id not in office.pictures):
        staff = office.pictures[_seat(office, fleet.seat).station]
        office.pictures[fleet.id] = Picture(
            station=fleet.id, minefields=staff.minefields, plan=staff.plan, posts=staff.posts
        )
        knowledge.note_the_land(office.pictures[fleet.id], staff.ashore)
    world.attending[:] = [fleet for fleet in world.attending if fleet in office.fleets]
    on_a_board = {fleet for battle in world.battles for fleet in battle.fleets}
    for seat in (each for each in world.seats if each.HasField("bridge") and each.bridge.fleet not in on_a_board):
        seat.ClearField("bridge")
    for fleet_id in (each for each in world.attending if each not in on_a_board):
        if office.pictures[fleet_id].HasField("lookout"):
            office.revise(fleet_id).ClearField("lookout")
            forces.take_stock(office, fleet_id)


def _make_known(office: Office, ruling: Ruling, observations: Iterable[Observation]) -> None:
    """A fleet knows what befalls it, and so does whoever is in touch with it. Others wait for its next signal."""
    minute = office.world.minute
    for observation in observations:
        station, news, side = observation.station, observation.news, side_of(observation.station)
        others = [each for each in office.headquarters(side) if each != station]
        told = others if station == side or side == ruling.tell_side else []
        if station in office.fleets:
            told = told or [each for each in others if forces.is_in_touch(office, each, station)]
            forces.take_stock(office, station)
            knowledge.learn(office, station, news, "", minute)
            if len(told) < len(others):
                signals.keep(office, station, news)
            if not told:
                bridges.overhear(office, station, news)
        for headquarters in told:
            _bring_up_to_date(office, headquarters, station)
            knowledge.learn(office, headquarters, news, station if news.kind == News.CONTACT else "", minute)


def _bring_up_to_date(office: Office, headquarters: str, fleet: str) -> None:
    picture = office.revise(headquarters)
    if fleet in office.fleets:
        forces.hear_from(picture, office.fleets[fleet], office.world.minute)
    else:
        for force in [each for each in picture.forces if each.fleet.id == fleet]:
            picture.forces.remove(force)


def _notify(office: Office, ruling: Ruling, seat: str, kind: News.Kind.ValueType, text: str) -> None:
    """For a waiting seat it is dated from the turn's start, since the minute would say where the clock stood."""
    minute = office.world.minute
    minute -= 0 if seat in ruling.open_seats else minute % TURN_MIN
    office.log(seat, minute, "", News(kind=kind, minute=minute, text=text))


def _tell_the_weather(office: Office, ruling: Ruling) -> None:
    """Every seat is told the weather of every region (NCC 4.1)."""
    world = office.world
    for station in sorted({*world.attending, *(seat.station for seat in world.seats)}):
        picture = office.revise(station)
        picture.ClearField("weather")
        picture.weather.extend(world.weather)
    weather = next(each for each in world.weather if each.region == ruling.weather.region)
    for seat in world.seats:
        _notify(office, ruling, seat.id, News.WEATHER, f"{weather.region}: {describe(weather)}.")


def _write(office: Office, ruling: Ruling) -> None:
    seats, text = ruling.write.seats, ruling.write.text
    for seat in seats:
        _notify(office, ruling, seat, News.RULING, text)
    enter(office, ruling, Event.REPORT_RULED, f"wrote to {_titles(office, seats)}: “{text}”", *seats)


def _amend(office: Office, ruling: Ruling) -> list[Report]:
    """A report that is struck out takes with it its mark on the chart, and its reason for a window."""
    was, text = ruling.amend.report, ruling.amend.text
    seat, to = _seat(office, was.seat), _titles(office, [was.seat])
    if text:
        terms = [Term(rule=RULE, label="it had read", value=was.news.text)]
        enter(office, ruling, Event.REPORT_RULED, f"reworded a report to {to}: “{text}”", seat.id, terms=terms)
        reworded = Report()
        reworded.CopyFrom(was)
        reworded.news.text = text
        return [reworded]
    enter(office, ruling, Event.REPORT_RULED, f"struck out a report to {to}: “{was.news.text}”", seat.id)
    knowledge.unlearn(office, seat.station, was.news)
    reason = windows.reason_for(was.news, was.from_station)
    for call in [each for each in seat.calls if each.reason == reason]:
        seat.calls.remove(call)
    for window in (each for each in office.world.held.windows if each.seat == seat.id):
        window.reasons[:] = [each for each in window.reasons if each != reason] or [_CALLED]
    return []


def _call(office: Office, ruling: Ruling) -> list[Window]:
    """In which every fleet may be replotted. Like any other it opens at a turn's end, so that its time says nothing."""
    seat, minute = _seat(office, ruling.window), office.world.minute
    at_once = minute % TURN_MIN == 0 and office.exists(seat.station) and not bridges.is_stopped(office, seat)
    deed = f"opened a window for {_titles(office, [seat.id])}" + ("" if at_once else " at the end of the turn")
    enter(office, ruling, Event.WINDOW_RULED, deed, seat.id)
    if not at_once:
        seat.calls.add(reason=_CALLED, all_fleets=True, wakes=True)
        return []
    seat.ClearField("calls")
    believed = (force.fleet for force in office.pictures[seat.station].forces)
    held = [reason for each in office.world.held.windows if each.seat == seat.id for reason in each.reasons]
    window = Window(
        seat=seat.id,
        station=seat.station,
        minute=minute,
        reasons=dict.fromkeys([*held, _CALLED]),
        fleets=[fleet.id for fleet in believed if seat.chief or fleet.seat == seat.id],
        company=commanders.company_of(office, seat),
        alarms=seat.alarms,
        chief=seat.chief,
    )
    return [window]


def _wind_back(office: Office, ruling: Ruling) -> None:
    for seat in ruling.rewind.seats:
        _notify(office, ruling, seat, News.RULING, _WOUND_BACK)
    deed = f"wound the game back to {office.theatre.date_and_time(office.world.minute)}"
    told = Term(rule=RULE, label="who had seen any of it", value=_titles(office, ruling.rewind.seats) or "nobody")
    enter(office, ruling, Event.REWIND_RULED, deed, terms=[told])


def _seat(office: Office, seat_id: str) -> Seat:
    return next(seat for seat in office.world.seats if seat.id == seat_id)


def _titles(office: Office, seats: Iterable[str]) -> str:
    titles = {each.seat: each.title for picture in office.pictures.values() for each in picture.commanders}
    return listed([titles.get(seat, seat) for seat in seats])
