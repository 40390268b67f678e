"""How what reaches a station changes its Picture, and its seat's log."""

from collections.abc import MutableSequence
from typing import Any

from flagplot.communications import fixes, forces, windows
from flagplot.communications.office import Office
from flagplot.engine.v1.contact_pb2 import Consort, Contact
from flagplot.engine.v1.picture_pb2 import KnownMinefield, News, Picture
from flagplot.engine.v1.troops_pb2 import Ashore
from flagplot.engine.v1.world_pb2 import Signal
from flagplot.rules.condition import silhouette_of
from flagplot.rules.groups import each_loss, grouped
from flagplot.rules.names import side_of
from flagplot.rules.troops import take_in
from flagplot.sea.units import DAY_MIN, TURN_MIN

_CONTACT_KEPT_MIN = 3 * DAY_MIN


def note_sender(office: Office, picture: Picture, signal: Signal) -> None:
    """A signal from a fleet gives its state and, at sea, its position and course."""
    sender = signal.state
    if office.seats_at(picture.station):
        forces.hear_from(picture, sender, signal.made_minute)
    known = next((each for each in picture.consorts if each.fleet == sender.id), None)
    if picture.station in office.posts or sender.port or (known and known.minute > signal.made_minute):
        return
    classes = [ship.ship_class for ship in sender.ships]
    silhouettes = {name: silhouette_of(office.theatre.classes[name]) for name in set(classes)}
    groups = grouped(silhouettes[name] for name in classes)
    (known or picture.consorts.add()).CopyFrom(
        Consort(fleet=sender.id, minute=signal.made_minute, at=sender.at, course_deg=sender.course_deg, groups=groups)
    )


def learn(office: Office, station: str, news: News, source: str, minute: int, signal: Signal | None = None) -> None:
    """`source` is the station that the news came from, or empty for the umpire. `signal` brought it, if one did."""
    picture, signal = office.revise(station), signal or Signal()
    # Word of a capture comes by many ways, and is worth a line in the log only once.
    if news.HasField("ashore") and not note_the_land(picture, news.ashore) and news.kind == News.CAPTURE:
        return
    if news.HasField("fix") and office.seats_at(station) and (fixed := fixes.plot(office.theatre, picture, news.fix)):
        note_contact(picture, fixed)
    alarm = windows.alarm_for(office, picture, news, source)
    _enter(picture, news, minute)
    if news.kind == News.ENEMY_AIRCRAFT and news.zone and office.seats_at(station):
        _note_aircraft(picture, news, source)
    for seat in (each for each in office.seats_at(station) if each.id != signal.seat):
        office.log(seat.id, minute, source, news)
        windows.heed(office, seat, news, source, signal, alarm)


def _enter(picture: Picture, news: News, minute: int) -> None:
    for commander in (each for each in picture.commanders if each.seat == news.commander.seat):
        commander.station = news.commander.station
    if news.HasField("contact"):
        note_contact(picture, news.contact)
    if news.swept:
        _forget_minefield(picture, news.minefield)
    elif news.HasField("minefield"):
        note_minefield(picture, news.minefield)
    if news.HasField("demand"):
        picture.demands.append(news.demand)
    if news.kind == News.ENEMY_SAILED:
        picture.enemy_sailed_minute = minute
    if news.HasField("loss"):
        (picture.losses if news.loss.ship else picture.claims).extend(each_loss(news.loss))
    if news.HasField("achieved"):
        picture.achieved.append(news.achieved)


def note_the_land(picture: Picture, news: Ashore) -> bool:
    """Returns whether any of it was new."""
    if not news.ListFields():
        return False
    before = _gist(picture.ashore)
    take_in(picture.ashore, news)
    lost = {each.place for each in picture.ashore.captures if each.side != side_of(picture.station)}
    for post in [each for each in picture.posts if each.port in lost]:
        picture.posts.remove(post)
    for station in [each for each in picture.air_stations if each.port in lost]:
        picture.air_stations.remove(station)
    return _gist(picture.ashore) != before


def _gist(ashore: Ashore) -> list[object]:
    return [*((each.place, each.side) for each in ashore.captures), *(e.SerializeToString() for e in ashore.troops)]


def _note_aircraft(picture: Picture, news: News, source: str) -> None:
    for known in [each for each in picture.aircraft_seen if (each.source, each.zone) == (source, news.zone)]:
        if known.minute > news.minute:
            return
        picture.aircraft_seen.remove(known)
    picture.aircraft_seen.add(minute=news.minute, source=source, zone=news.zone, text=news.text)


def unlearn(office: Office, station: str, news: News) -> None:
    """Takes off the chart what the news said of the enemy's ships."""
    picture, seen = office.revise(station), (news.contact.source, news.contact.minute)
    for contact in [each for each in picture.contacts if (each.source, each.minute) == seen]:
        picture.contacts.remove(contact)
    if news.HasField("fix") and (fixed := fixes.rub_out(office.theatre, picture, news.fix)):
        note_contact(picture, fixed)
    for aloft in [each for each in picture.aircraft_seen if (each.minute, each.text) == (news.minute, news.text)]:
        picture.aircraft_seen.remove(aloft)
    for claim in each_loss(news.loss):
        if claim in picture.claims:
            picture.claims.remove(claim)


def note_contact(picture: Picture, contact: Contact) -> None:
    """A further report from the same observer within a turn is taken to be of the same force."""
    for known in reversed(picture.contacts):
        if known.source == contact.source and abs(contact.minute - known.minute) <= TURN_MIN:
            if contact.minute >= known.minute:
                number = known.number
                known.CopyFrom(contact)
                known.number = number
            return
    picture.contacts_logged += 1
    picture.contacts.append(contact)
    picture.contacts[-1].number = picture.contacts_logged


def forget_stale_contacts(picture: Picture) -> None:
    _forget(picture.contacts, picture.minute - _CONTACT_KEPT_MIN)
    for notes in (picture.consorts, picture.fixes, picture.aircraft_seen):
        _forget(notes, picture.minute - DAY_MIN)


def _forget(notes: MutableSequence[Any], before_minute: int) -> None:
    for index in reversed(range(len(notes))):
        if notes[index].minute < before_minute:
            del notes[index]


def _forget_minefield(picture: Picture, swept: KnownMinefield) -> None:
    for known in [known for known in picture.minefields if known.side == swept.side and not known.own]:
        picture.minefields.remove(known)


def note_minefield(picture: Picture, found: KnownMinefield) -> None:
    if not any((known.side, known.own) == (found.side, found.own) for known in picture.minefields):
        picture.minefields.append(found)
