"""Where scenarios are kept, and who may take one down."""

import secrets
import zlib
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from google.protobuf.timestamp_pb2 import Timestamp
from sqlalchemy import delete, func
from sqlmodel import Session, col, select

from flagplot.api.v1.campaign_pb2 import HOST
from flagplot.api.v1.scenarios_pb2 import SavedScenario, ScenarioDraft
from flagplot.club import limits, places
from flagplot.club.callers import Caller
from flagplot.club.denials import Forbidden, Invalid, Missing
from flagplot.club.ports import Club
from flagplot.club.scenarios.tables import FoundingRow, RevisionRow, ScenarioRow
from flagplot.club.tables import CampaignRow, MemberRow
from flagplot.runtime.database import reading, writing

MOST_SCENARIOS, MOST_REVISIONS = 100, 100
_BETWEEN_PASSING_SAVES = timedelta(minutes=3)
_NO_SUCH = "You have no scenario with that id."


@dataclass(frozen=True)
class Paper:
    """One revision, as a caller has taken it down."""

    scenario: SavedScenario
    family: str
    revision: int
    text: str
    revisions: list[ScenarioDraft.Revision]


@dataclass(frozen=True)
class Writing:
    """A revision that is to be stored."""

    text: str
    change: str
    # Empty if the text has none that can be read.
    title: str
    sound: bool
    in_passing: bool = False


def readable(club: Club, caller: Caller) -> list[SavedScenario]:
    query = select(ScenarioRow)
    barred = _played(club, caller)
    with reading(club.database) as session:
        rows = session.exec(query if caller.role == HOST else query.filter_by(author=caller.identity))
        return [_view(session, row, caller) for row in rows.all() if _owns(caller, row) or row.family not in barred]


def take_down(club: Club, caller: Caller, id_: str, revision: int = 0, to_change: bool = False) -> Paper:
    id_, barred = limits.line(id_, "the scenario's id"), _played(club, caller)
    with reading(club.database) as session:
        row = session.get(ScenarioRow, id_)
        if row is None or not (_owns(caller, row) or caller.role == HOST):
            raise Missing(_NO_SUCH)
        if not _owns(caller, row) and row.family in barred:
            raise Forbidden("You have a seat in a campaign founded on this, so you cannot read it until that ends.")
        if not _owns(caller, row) and to_change:
            raise Forbidden("Only its author can change this scenario. Make a copy of your own.")
        if (kept := session.get(RevisionRow, (id_, revision or row.revision))) is None:
            raise Missing(f"There is no revision {revision}. Only the last {MOST_REVISIONS} are kept.")
        text = zlib.decompress(kept.packed_text).decode()
        return Paper(_view(session, row, caller), row.family, kept.number, text, _revisions(session, id_))


def begin(club: Club, caller: Caller, first: Writing, family: str = "") -> str:
    id_ = secrets.token_hex(6)
    with writing(club.database) as session:
        if session.exec(select(func.count()).where(ScenarioRow.author == caller.identity)).one() >= MOST_SCENARIOS:
            raise Invalid(f"You have {MOST_SCENARIOS} scenarios, which is the limit. Download one, and delete it.")
        row = ScenarioRow(
            id=id_,
            author=caller.identity,
            signature="" if caller.member else f"The umpire of {session.get_one(CampaignRow, caller.campaign).title}",
            family=family or id_,
            title="Untitled",
            sound=False,
            revision=0,
            saved_at=datetime.now(UTC),
        )
        session.add(row)
        session.flush()
        _add(session, row, first)
    return id_


def revise(club: Club, id_: str, new: Writing, based_on: int, even_if_overtaken: bool = False) -> int:
    """The number of the revision that was the latest. If that is not `based_on`, nothing is stored unless so asked."""
    with writing(club.database) as session:
        row = _locked(session, id_)
        latest = session.get_one(RevisionRow, (id_, row.revision))
        if zlib.decompress(latest.packed_text).decode() == new.text:
            return based_on
        if latest.number == based_on or even_if_overtaken:
            if new.in_passing and latest.number == based_on and _is_fleeting(session, latest):
                session.delete(latest)
            _add(session, row, new)
        return latest.number


def erase(club: Club, id_: str) -> None:
    with writing(club.database) as session:
        row = _locked(session, id_)
        session.exec(delete(RevisionRow).filter_by(scenario=id_))
        session.delete(row)


def note_founding(session: Session, campaign: str, paper: Paper) -> None:
    session.add(FoundingRow(campaign=campaign, family=paper.family))


def _locked(session: Session, id_: str) -> ScenarioRow:
    if (row := session.get(ScenarioRow, id_, with_for_update=True)) is None:
        raise Missing(_NO_SUCH)
    return row


def _add(session: Session, row: ScenarioRow, new: Writing) -> None:
    row.revision, row.saved_at = row.revision + 1, datetime.now(UTC)
    row.title, row.sound = new.title or row.title, new.sound
    session.add(
        RevisionRow(
            scenario=row.id,
            number=row.revision,
            packed_text=zlib.compress(new.text.encode()),
            change=new.change,
            in_passing=new.in_passing,
            saved_at=row.saved_at,
        )
    )
    stale = [each.number for each in _revisions(session, row.id)[MOST_REVISIONS:]]
    session.exec(delete(RevisionRow).filter_by(scenario=row.id).where(col(RevisionRow.number).in_(stale)))


def _is_fleeting(session: Session, latest: RevisionRow) -> bool:
    """Whether it was saved in passing, and soon after the one before it."""
    newest, *earlier = (each.saved_at.ToDatetime() for each in _revisions(session, latest.scenario))
    return latest.in_passing and bool(earlier) and newest - earlier[0] < _BETWEEN_PASSING_SAVES


def _revisions(session: Session, id_: str) -> list[ScenarioDraft.Revision]:
    query = select(RevisionRow.number, RevisionRow.saved_at, RevisionRow.change).where(RevisionRow.scenario == id_)
    kept = session.exec(query.order_by(col(RevisionRow.number).desc()))
    return [ScenarioDraft.Revision(number=number, saved_at=_stamp(at), change=change) for number, at, change in kept]


def _stamp(moment: datetime) -> Timestamp:
    stamp = Timestamp()
    stamp.FromDatetime(moment)
    return stamp


def _owns(caller: Caller, row: ScenarioRow) -> bool:
    return row.author == caller.identity


def _played(club: Club, caller: Caller) -> set[str]:
    """The families of the scenarios in which a host is playing."""
    if caller.role != HOST:
        return set()
    campaigns = places.played_by(club, caller.person)
    with reading(club.database) as session:
        return set(session.exec(select(FoundingRow.family).where(col(FoundingRow.campaign).in_(campaigns))))


def _view(session: Session, row: ScenarioRow, caller: Caller) -> SavedScenario:
    return SavedScenario(
        id=row.id,
        title=row.title,
        author=row.signature or session.get_one(MemberRow, row.author).name,
        own=_owns(caller, row),
        revision=row.revision,
        saved_at=_stamp(row.saved_at),
        sound=row.sound,
    )
