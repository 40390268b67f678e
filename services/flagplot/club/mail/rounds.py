"""The mail round: write whatever the campaigns now call for, then send what is due.

It works from how things stand, and not from events, so nothing is missed by a restart and nothing is written twice.
A turn that opens no window for a seat leaves nothing to write to it.
"""

import logging
from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import chain

from sqlalchemy import tuple_
from sqlmodel import Session, col, select

from flagplot.club.game import game_of, sit
from flagplot.club.mail import full_reports, letters, outbox, sending
from flagplot.club.ports import Club
from flagplot.club.proposals.waiting import proposal_news, proposal_waits
from flagplot.club.tables import LetterRow, MemberRow, PlaceRow
from flagplot.club.waits import Waiting, waiting_on
from flagplot.engine.v1.deadlines_pb2 import ListStandingsRequest, Standing
from flagplot.runtime.database import reading, writing

_log = logging.getLogger(__name__)

_BY_MAIL = " by mail"
_LONGEST_WARNING, _IDLE = timedelta(days=1), timedelta(days=3)


def make(club: Club) -> None:
    write(club, datetime.now(UTC))
    sending.send_due(club)


def write(club: Club, now: datetime) -> None:
    with reading(club.database) as session:
        held = session.exec(select(PlaceRow, MemberRow).join(MemberRow)).all()
    asked = ListStandingsRequest(campaigns={place.campaign for place, _ in held})
    standings = {each.campaign: each for each in club.log.ListStandings(asked).standings}
    in_play = [campaign for campaign, standing in standings.items() if not standing.ended]
    with reading(club.database) as session:
        proposals = proposal_waits(session, in_play), proposal_news(session, in_play)
    called_for = {
        (member.id, place.campaign, place.seat, f"{waiting.kind} {waiting.occasion}"): (place, member, waiting)
        for place, member in held
        if outbox.takes_mail(club, member)
        for waiting in chain(
            _occasions(standings[place.campaign], place, now),
            *(each.get((place.campaign, place.seat), ()) for each in proposals),
        )
    }
    columns = (col(LetterRow.member), col(LetterRow.campaign), col(LetterRow.seat), col(LetterRow.key))
    with reading(club.database) as session:
        written = {tuple(row) for row in session.exec(select(*columns).where(tuple_(*columns).in_(list(called_for))))}
        unsent = {tuple(row) for row in session.exec(select(*columns).where(outbox.UNSENT, col(LetterRow.perishable)))}
    for member_id, campaign, seat, key in unsent - called_for.keys():
        with writing(club.database) as session:
            outbox.withdraw(session, member=member_id, campaign=campaign, seat=seat, key=key)
    for identity, (place, member, waiting) in called_for.items():
        try:
            if identity not in written:
                _write(club, place, member, waiting)
        except Exception as error:  # One campaign's fault must not stop the mail of the rest.
            _log.warning("A letter for campaign %s could not be written: %s", place.campaign, type(error).__name__)


def _occasions(standing: Standing, place: PlaceRow, now: datetime) -> Iterator[Waiting]:
    """A player who is on the bridge, with minutes to answer, is not written to at every stop."""
    seat = place.seat
    if standing.ended:
        words = "The game has ended" + ", and every secret is open" * (not seat)
        yield Waiting("ended", str(standing.ended_at), words)
    for waiting in waiting_on(standing, seat):
        window = waiting.window
        if not (seat and window):
            yield waiting
        elif not (window.brief and window.HasField("deadline")):
            # He may have had a bare notice of this window before the umpire said that he plays by mail.
            yield replace(waiting, occasion=waiting.occasion + _BY_MAIL * place.by_mail)
            occasion = f"{window.number} {window.timing.rulings}"
            if window.timing.rulings:
                yield Waiting("deadline", occasion, "The umpire has ruled on your deadline", window)
            if not standing.paused and now >= _reminder_at(window):
                yield Waiting(
                    "reminder", f"{occasion} {window.timing.extension_days}", "Orders are still wanted", window
                )


def _reminder_at(window: Standing.Open) -> datetime:
    opened = window.timing.opened_at.ToDatetime(UTC)
    if not window.HasField("deadline"):
        return opened + _IDLE
    deadline = window.deadline.ToDatetime(UTC)
    return deadline - min(_LONGEST_WARNING, (deadline - opened) / 4)


def _write(club: Club, place: PlaceRow, member: MemberRow, waiting: Waiting) -> None:
    game = game_of(club, place.campaign)
    time_zone = member.time_zone or game.campaign.closing.time_zone
    letter = letters.notice(club, game.campaign.title, place, waiting, time_zone)
    if place.seat and waiting.kind in ("orders", "ended") and outbox.takes_secrets(member, place):
        sitting = sit(club, game, place.seat)
        with reading(club.database) as session:
            briefed = _has_had_reports(session, place)
        if waiting.window:
            enclosure = full_reports.enclosure(club, sitting, waiting.window.first_report, briefed)
        else:
            enclosure = sitting.shown.result.summary
        letter = replace(letter, enclosure=enclosure)
    with writing(club.database) as session:
        # The seat may have changed hands, or he his mind, while the letter was being written.
        now_held = session.get(PlaceRow, (place.campaign, place.seat), with_for_update=True)
        holder = session.get_one(MemberRow, member.id)
        if now_held and (now_held.member, now_held.by_mail, holder.mail) == (member.id, place.by_mail, member.mail):
            outbox.post(club, session, holder, letter)


def _has_had_reports(session: Session, place: PlaceRow) -> bool:
    his = select(LetterRow.key).filter_by(member=place.member, campaign=place.campaign, seat=place.seat)
    return session.exec(his.where(col(LetterRow.key).like(f"orders %{_BY_MAIL * place.by_mail}"))).first() is not None
