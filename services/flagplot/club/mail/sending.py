"""From the outbox to the mail server. A letter goes at least once; a repeat has the same Message-ID."""

import hashlib
import logging
import smtplib
import ssl
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime, timedelta
from email.headerregistry import Address
from email.message import EmailMessage
from email.policy import SMTP
from email.utils import format_datetime, parseaddr
from urllib.parse import unquote, urlsplit

from sqlalchemy import update
from sqlmodel import Session, col, select

from flagplot.club import tokens
from flagplot.club.mail.outbox import UNSENT
from flagplot.club.ports import Club, PostOffice
from flagplot.club.tables import LetterRow, MemberRow, PlaceRow
from flagplot.runtime.database import reading, writing

_log = logging.getLogger(__name__)

_PATIENCE_S = 20
# While one process sends a letter, no other takes it.
_LEASE = timedelta(minutes=3)
_SOONEST, _LATEST = timedelta(seconds=2), timedelta(minutes=5)
_PORTS = {"smtp": 25, "smtp+starttls": 587, "smtps": 465}


def send_due(club: Club) -> None:
    with reading(club.database) as session:
        due = session.exec(select(LetterRow).where(col(LetterRow.due_at) <= datetime.now(UTC))).first()
    if not due or not club.post_office:
        return
    try:
        with _connected(club.post_office) as server:
            while taken := _take(club, club.post_office):
                _send(club, server, *taken)
    except OSError as error:
        _put_off(club, error)


@contextmanager
def _connected(office: PostOffice) -> Iterator[smtplib.SMTP]:
    url = urlsplit(office.smtp_url)
    host, port, name = url.hostname or "", url.port or _PORTS[url.scheme], _domain(office)
    if url.scheme == "smtps":
        server: smtplib.SMTP = smtplib.SMTP_SSL(
            host, port, name, timeout=_PATIENCE_S, context=ssl.create_default_context()
        )
    else:
        server = smtplib.SMTP(host, port, name, _PATIENCE_S)
    with closing(server):
        if url.scheme == "smtp+starttls":
            server.starttls(context=ssl.create_default_context())
        if url.username:
            server.login(unquote(url.username), unquote(url.password or ""))
        yield server
        with suppress(OSError):
            server.quit()


def _take(club: Club, office: PostOffice) -> tuple[LetterRow, EmailMessage] | None:
    now = datetime.now(UTC)
    oldest = select(LetterRow).where(col(LetterRow.due_at) <= now).order_by(col(LetterRow.written_at)).limit(1)
    with writing(club.database) as session:
        while letter := session.exec(oldest.with_for_update(skip_locked=True)).first():
            member = session.get_one(MemberRow, letter.member)
            if member.email and member.role:
                letter.due_at = now + _LEASE
                return letter, _message(club, office, session, letter, member)
            session.delete(letter)
    return None


def _message(club: Club, office: PostOffice, session: Session, letter: LetterRow, member: MemberRow) -> EmailMessage:
    """A link is made only now, so that the outbox holds none and a delay does not use up its life."""
    parts = [letter.body, letter.enclosure]
    if letter.link_life_s:
        life = timedelta(seconds=letter.link_life_s)
        within = f"{life.days} days" if life.days else "an hour"
        link = f"{club.public_url}/join/{tokens.for_guest(session, member.id, life)}"
        parts.append(f"This link signs you in. It works once, within {within}, so keep it to yourself.\n\n{link}")
    message = EmailMessage(SMTP)
    identity = hashlib.sha256(repr((letter.member, letter.campaign, letter.seat, letter.key)).encode()).hexdigest()
    message["From"], message["To"] = office.sender, Address(addr_spec=member.email or "")
    # An encoded word in a title would be decoded, and could then hold a line break.
    message["Subject"] = " ".join(letter.subject.replace("=?", "= ?").split())
    message["Date"], message["Message-ID"] = format_datetime(datetime.now(UTC)), f"<{identity[:32]}@{_domain(office)}>"
    message["Auto-Submitted"] = "auto-generated"
    chair = session.get(PlaceRow, (letter.campaign, "")) if letter.seat and not letter.link_life_s else None
    if chair and (umpire := session.get_one(MemberRow, chair.member).email):
        message["Reply-To"] = Address(addr_spec=umpire)
    message.set_content("\n\n".join(filter(None, parts)), cte="quoted-printable")
    return message


def _send(club: Club, server: smtplib.SMTP, letter: LetterRow, message: EmailMessage) -> None:
    """A letter that the server refuses for good is dropped, and one that it defers holds up no other."""
    try:
        server.send_message(message)
        code = 250
    except smtplib.SMTPRecipientsRefused as refused:
        code = min(code for code, _ in refused.recipients.values())
    except smtplib.SMTPDataError as refused:
        code = refused.smtp_code
    except OSError:
        _settle(club, letter, due_at=datetime.now(UTC))
        raise
    if code != 250:
        _log.warning("The mail server answered %d to a letter for %s.", code, message["To"])
    if 400 <= code < 500:
        _settle(club, letter, due_at=_next_try(letter), trouble="")
    else:
        _settle(club, letter, due_at=None, trouble="", subject="", body="", enclosure="")


def _settle(club: Club, letter: LetterRow, **values: object) -> None:
    which = dict(member=letter.member, campaign=letter.campaign, seat=letter.seat, key=letter.key)
    with writing(club.database) as session:
        session.exec(update(LetterRow).filter_by(**which).values(values))


def _put_off(club: Club, error: OSError) -> None:
    trouble = "the mail server does not answer"
    if isinstance(error, smtplib.SMTPResponseException):
        trouble = f"the mail server refuses the club, with code {error.smtp_code}"
    elif isinstance(error, ssl.SSLError | smtplib.SMTPNotSupportedError):
        trouble = "the mail server's encryption or sign-in is not as FLAGPLOT_SMTP_URL says"
    _log.warning("Mail must wait: %s (%s).", trouble, type(error).__name__)
    with writing(club.database) as session:
        due = select(LetterRow).where(UNSENT, col(LetterRow.due_at) <= datetime.now(UTC))
        for letter in session.exec(due.with_for_update(skip_locked=True)).all():
            letter.due_at, letter.trouble = _next_try(letter), trouble


def _next_try(letter: LetterRow) -> datetime:
    now = datetime.now(UTC)
    return now + max(_SOONEST, min(_LATEST, (now - letter.written_at) / 2))


def _domain(office: PostOffice) -> str:
    return parseaddr(office.sender)[1].rpartition("@")[2]
