"""The roll of members: finding one by what was typed, and showing one."""

import re
import secrets
from email.utils import parseaddr
from itertools import chain, count

from sqlalchemy.exc import IntegrityError
from sqlmodel import Session, select

from flagplot.api.v1.campaign_pb2 import HOST, PLAYER, Role
from flagplot.api.v1.members_pb2 import Member
from flagplot.club import limits
from flagplot.club.denials import Invalid, Missing, Reused
from flagplot.club.ports import Club
from flagplot.club.tables import FIRST_HOST, MemberRow
from flagplot.rules.names import folded
from flagplot.runtime.database import writing

_ADDRESS = re.compile(r"[a-z0-9_+'&%/-]+(\.[a-z0-9_+'&%/-]+)*@[a-z0-9-]+(\.[a-z0-9-]+)+")
_ADDRESS_CHARS = 254


def make_first_host(club: Club) -> None:
    """The member whose token is the operator's `host_token`."""
    try:
        with writing(club.database) as session:
            if session.get(MemberRow, FIRST_HOST) is None:
                session.add(MemberRow(id=FIRST_HOST, name="Host", folded_name="host", role=HOST))
    except IntegrityError:
        pass  # Another process has just made him.


def address_in(typed: str) -> str:
    """From "ann@example.org" or "Ann <ann@example.org>"."""
    typed = limits.line(typed, "the address", _ADDRESS_CHARS)
    address = parseaddr(typed.removeprefix("mailto:"))[1].lower()
    if not _ADDRESS.fullmatch(address) or typed.lower().count(address) != 1 or re.search(r"[,;].*@.*@|@.*[,;]", typed):
        raise Invalid(f'"{typed}" is not one email address. Write it as in name@example.org.')
    return address


def name_in(typed: str) -> str:
    name = " ".join(limits.line(typed, "the name").split())
    if not folded(name):
        raise Invalid("Give the member's name.")
    if "@" in name:
        raise Invalid("A name cannot have an @ in it. Give the address separately.")
    return name


def looked_up(session: Session, typed: str) -> MemberRow | None:
    """By address or by name, even if he has left."""
    if "@" in typed:
        return session.exec(select(MemberRow).filter_by(email=address_in(typed))).first()
    return session.exec(select(MemberRow).filter_by(folded_name=folded(name_in(typed)))).first()


def find(session: Session, typed: str) -> MemberRow:
    member = looked_up(session, typed)
    if member is None or not member.role:
        raise Missing(f'The club has no member "{typed.strip()}". Check the spelling, or ask the host to invite him.')
    return member


def newcomer(session: Session, name: str, email: str, role: Role.ValueType = PLAYER) -> MemberRow:
    """Not yet stored."""
    member = MemberRow(id=secrets.token_hex(8), name="", folded_name="", role=role)
    set_email(session, member, email)
    if name.strip() or not member.email:
        set_name(session, member, name)
    else:
        shown, mailbox = " ".join(parseaddr(email)[0].split()), member.email.partition("@")[0]
        member.name = next(each for each in (shown, mailbox, "Member") if folded(each) and "@" not in each)[:60]
    return member


def enrol(session: Session, member: MemberRow) -> None:
    """A name that was only taken from his address is numbered, if another has it."""
    names = chain([member.name], (f"{member.name} {number}" for number in count(2)))
    set_name(session, member, next(name for name in names if looked_up(session, name) is None))
    session.add(member)
    session.flush()


def set_name(session: Session, member: MemberRow, typed: str) -> None:
    name = name_in(typed)
    other = session.exec(select(MemberRow).filter_by(folded_name=folded(name))).first()
    if other and other.id != member.id:
        raise Reused(f"Another member, past or present, is called {other.name}. Add an initial to tell them apart.")
    member.name, member.folded_name = name, folded(name)


def set_email(session: Session, member: MemberRow, typed: str) -> None:
    email = address_in(typed) if typed.strip() else None
    if email and (other := looked_up(session, email)) and other.id != member.id:
        raise Reused(f"{email} is already {other.name}'s address.")
    member.email = email


def member_view(member: MemberRow) -> Member:
    return Member(
        name=member.name,
        email=member.email or "",
        role=Role.ValueType(member.role),
        time_zone=member.time_zone,
        mail=member.mail,
    )
