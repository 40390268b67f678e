"""Where each seat is: flags that shift, commands that pass on, and who is near enough to talk (NWC B-4, NCC 16.0)."""

from flagplot.communications import forwarding, signals, stations
from flagplot.communications.office import Office
from flagplot.engine.v1.events_pb2 import Event, Term
from flagplot.engine.v1.fleet_pb2 import Fleet
from flagplot.engine.v1.picture_pb2 import Commander, News
from flagplot.engine.v1.world_pb2 import Seat
from flagplot.rules.leaders import hoist_flag
from flagplot.rules.names import name_of, side_of


def follow_flags(office: Office) -> None:
    """A seat goes where its flag officer goes. If he is lost, it plays the next in rank."""
    for seat in (each for each in office.world.seats if each.leader):
        own = (office.fleets[each] for each in office.fleets_of(side_of(seat.station)))
        fleet = next((each for each in own if any(leader.name == seat.leader for leader in each.leaders)), None)
        if fleet and fleet.id != seat.station:
            fleet.seat = seat.id
            _leave(office, seat, fleet.id)
            _make_known(office, seat, f"{seat.leader} has gone with {name_of(fleet.id)}.")
        elif not fleet and seat.station in office.fleets:
            _succeed(office, seat, f"{seat.leader} is lost.")


def _leave(office: Office, seat: Seat, station: str) -> None:
    forwarding.send_after(office, seat, station)
    stations.move(office, seat, station)


def go_with_the_fleet(office: Office, seat: Seat, joined: str) -> None:
    """Its colleagues must be told, or they would go on signalling to a fleet that is no more."""
    commanders = office.revise(seat.station).commanders
    for commander in (each for each in commanders if each.seat == seat.id):
        commander.station = seat.station
    if len(commanders) > 1:
        _make_known(office, seat, f"The command has shifted from {name_of(joined)} to {name_of(seat.station)}.")


def _succeed(office: Office, seat: Seat, cause: str) -> None:
    fleet = office.fleets.get(seat.station)
    seat.leader = _next_in_rank(office, fleet) if fleet else ""
    successor = seat.leader or (f"the captain of {name_of(fleet.ships[0].id)}" if fleet else name_of(seat.station))
    _make_known(office, seat, f"{cause} The command passes to {successor}.")


def _next_in_rank(office: Office, fleet: Fleet) -> str:
    played = {seat.leader for seat in office.seats_at(fleet.id)}
    return next((leader.name for leader in fleet.leaders if leader.name not in played), "")


def shift_flag(office: Office, seat: Seat, station: str) -> None:
    """To another station in the same harbour, or before play begins to any."""
    if not (office.exists(seat.station) and office.exists(station) and office.are_together(seat.station, station)):
        return
    left, fleet = office.fleets.get(seat.station), office.fleets.get(station)
    if left and fleet and seat.leader:
        leader = next(each for each in left.leaders if each.name == seat.leader)
        leader.ship = fleet.ships[0].id
        fleet.leaders.append(leader)
        left.leaders.remove(leader)
        for each in (left, fleet):
            hoist_flag(each)
    else:
        seat.leader = _next_in_rank(office, fleet) if fleet else ""
    was = name_of(seat.station)
    _leave(office, seat, station)
    _make_known(office, seat, f"The command has shifted from {was} to {name_of(station)}.")


def pass_on_commands(office: Office) -> list[Seat]:
    """At a turn's end, for seats whose fleets are gone. Returns those that have just been left with nothing.

    Such a seat joins a colleague only once he has missed the fleet, or its coming would tell him of the loss.
    """
    stranded = []
    for seat in (each for each in office.world.seats if not office.exists(each.station)):
        lost, side, picture = seat.station, side_of(seat.station), office.revise(seat.station)
        for force in [force for force in picture.forces if force.fleet.id == lost]:
            picture.forces.remove(force)
        colleagues = office.headquarters(side)
        places = [each for each in (*office.fleets, *office.posts) if side_of(each) == side and each not in colleagues]
        own = [each for each in places if each in office.fleets and office.fleets[each].seat == seat.id]
        aware = [each for each in colleagues if _has_missed(office, each, lost)]
        if station := next(iter([*own, *(aware if colleagues else places)]), None):
            seat.leader, seat.cast_away = "", False
            stations.move(office, seat, station)
            _succeed(office, seat, f"{name_of(lost)} is lost.")
        elif not seat.cast_away:
            seat.cast_away = True
            sequel = " You will join a colleague when he has missed you." if colleagues else ""
            news = News(kind=News.COMMAND, minute=office.world.minute, text=f"{name_of(lost)} is lost.{sequel}")
            office.log(seat.id, office.world.minute, "", news)
            stranded.append(seat)
    return stranded


def _has_missed(office: Office, station: str, fleet: str) -> bool:
    if any(post.id == fleet for post in office.pictures[station].posts):
        return False
    return all(force.overdue_minute for force in office.pictures[station].forces if force.fleet.id == fleet)


def _make_known(office: Office, seat: Seat, text: str) -> None:
    terms = [Term(rule="NCC 16.0", label="now with", value=name_of(seat.station))]
    office.record(Event.FLAG_SHIFTED, text, seat.id, seat.station, rule="NCC 16.0", terms=terms)
    commander = Commander(seat=seat.id, station=seat.station)
    news = News(kind=News.COMMAND, minute=office.world.minute, text=text, commander=commander)
    office.world.signals.add(
        from_station=seat.station,
        to_station=seat.station,
        news=news,
        made_minute=news.minute,
        delivery_minute=news.minute,
    )
    signals.report(office, seat.station, news)


def company_of(office: Office, seat: Seat) -> list[str]:
    """The side's other seats with whom it can talk freely. Where that is all of them, a loss must not show here."""
    others = [each for each in office.world.seats if each != seat and side_of(each.station) == side_of(seat.station)]
    if office.is_shared:
        return [each.id for each in others]
    afloat = (each for each in others if office.exists(each.station) and office.exists(seat.station))
    return [each.id for each in afloat if office.are_together(seat.station, each.station)]
