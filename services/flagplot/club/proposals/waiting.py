"""What a proposal asks of each person. A seat is told nothing that rests on another's answer."""

from collections import defaultdict
from collections.abc import Collection, Mapping

from sqlalchemy import bindparam
from sqlmodel import Session, col, select

from flagplot.club.ports import Club
from flagplot.club.proposals.tables import AWAITED, CARRIED, OPEN, AnswerRow, ProposalRow
from flagplot.club.waits import Waiting
from flagplot.runtime.database import reading
from flagplot.runtime.queries import Query

# By campaign and seat; the umpire's is the empty one.
ByPlace = Mapping[tuple[str, str], list[Waiting]]

_ANSWERS = Query(
    select(AnswerRow)
    .join(ProposalRow)
    .where(ProposalRow.state == bindparam("state"), col(ProposalRow.campaign).in_(bindparam("campaigns")))
)


def proposal_waits(session: Session, campaigns: Collection[str]) -> ByPlace:
    waits = defaultdict(list)
    for (campaign, number), answers in _answers(session, campaigns, OPEN).items():
        awaited = [each.seat for each in answers if each.word == AWAITED]
        for seat in awaited:
            waits[campaign, seat].append(Waiting("proposal", str(number), "The umpire proposes a change of rules"))
        if not awaited:
            waits[campaign, ""].append(Waiting("proposal", str(number), "Every player has answered your proposal"))
    return waits


def proposal_awaits(club: Club, campaign: str, seat: str = "") -> bool:
    with reading(club.database) as session:
        return (campaign, seat) in proposal_waits(session, [campaign])


def proposal_news(session: Session, campaigns: Collection[str]) -> ByPlace:
    """For mail alone: these wait on nobody."""
    news = defaultdict(list)
    for (campaign, number), answers in _answers(session, campaigns, CARRIED).items():
        for each in answers:
            news[campaign, each.seat].append(
                Waiting("rules", str(number), "The agreed change of rules is now in force")
            )
    return news


def _answers(session: Session, campaigns: Collection[str], state: str) -> dict[tuple[str, int], list[AnswerRow]]:
    answers = defaultdict(list)
    for answer in _ANSWERS.all(session, state=state, campaigns=list(campaigns)):
        answers[answer.campaign, answer.proposal].append(answer)
    return answers
