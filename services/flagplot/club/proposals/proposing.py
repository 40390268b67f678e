"""A proposal from its making to its close.

The last agreement does not carry it: the umpire does. Otherwise a player who had agreed, and saw it still open, would
know that his enemy had not.
"""

from collections.abc import Sequence
from datetime import UTC, datetime

import grpc
from sqlmodel import Session, col, select

from flagplot.api.v1 import proposals_pb2 as api
from flagplot.club import limits
from flagplot.club.denials import Forbidden, Invalid, Missing, Untimely, blaming
from flagplot.club.game import Game, Sitting, briefing_for, game_of, theatre_of
from flagplot.club.ports import Club
from flagplot.club.proposals.drafting import drafted
from flagplot.club.proposals.tables import (
    AGREED,
    AWAITED,
    CARRIED,
    NOT_ASKED,
    OPEN,
    REFUSED,
    WITHDRAWN,
    AnswerRow,
    ProposalRow,
)
from flagplot.club.tables import CampaignRow, PlaceRow
from flagplot.club.umpiring import head_of
from flagplot.club.views.campaign import seat_name
from flagplot.engine.v1.picture_pb2 import Briefing
from flagplot.engine.v1.ruling_pb2 import Ruling
from flagplot.engine.v1.setting_pb2 import Setting
from flagplot.engine.v1.world_pb2 import Amendment
from flagplot.rules.names import folded, listed
from flagplot.runtime.database import reading, writing

_REASON_CHARS = 1_000
# A ruling is made at one head, which moves while the game runs.
_TRIES = 20


def list_all(club: Club, game: Game, request: api.ListProposalsRequest) -> api.ListProposalsResponse:
    return _listed(club, game, game.charter.briefings)


def list_own(club: Club, sitting: Sitting, request: api.ListProposalsRequest) -> api.ListProposalsResponse:
    return _listed(club, game_of(club, sitting.campaign.id), [sitting.briefing])


def propose(club: Club, game: Game, request: api.ProposeChangeRequest) -> api.ProposeChangeResponse:
    theatre, campaign = theatre_of(club, game), game.campaign.id
    amendment, changes = drafted(theatre, request)
    if not (reason := limits.line(request.reason, "the reason", _REASON_CHARS, field="reason")):
        raise Invalid("Give the players your reason.", "reason")
    if game.campaign.ended:
        raise Untimely("The game has ended.")
    with writing(club.database) as session:
        session.get_one(CampaignRow, campaign, with_for_update=True)
        earlier = _rows(session, campaign)
        if earlier and _state(game, earlier[0]) == OPEN:
            raise Untimely(f"Proposal {earlier[0].number} is still open. Carry it or withdraw it first.")
        row = ProposalRow(
            campaign=campaign,
            number=len(earlier) + 1,
            reason=reason,
            amendment=amendment.SerializeToString(),
            changes=changes,
            proposed_at=datetime.now(UTC),
        )
        session.add(row)
        session.flush()
        for briefing in (each for each in game.charter.briefings if each.seat not in game.automatic_seats):
            session.add(AnswerRow(campaign=campaign, proposal=row.number, seat=briefing.seat))
        session.flush()
        return api.ProposeChangeResponse(proposal=_view(session, game, theatre.setting, row, game.charter.briefings))


def answer(club: Club, sitting: Sitting, request: api.AnswerProposalRequest) -> api.AnswerProposalResponse:
    if request.seat and folded(request.seat) != folded(sitting.seat):
        raise Forbidden("A player can answer only for his own seat.")
    return _answer(club, game_of(club, sitting.campaign.id), sitting.seat, request, by_umpire=False)


@blaming("seat")
def enter_answer(club: Club, game: Game, request: api.AnswerProposalRequest) -> api.AnswerProposalResponse:
    briefing = briefing_for(game.charter.briefings, request.seat)
    with reading(club.database) as session:
        place = session.get(PlaceRow, (game.campaign.id, briefing.seat))
    if not (place and place.by_mail):
        raise Forbidden(f"{briefing.title} is not played by email, so its player must answer for himself.")
    return _answer(club, game, briefing.seat, request, by_umpire=True)


def _answer(
    club: Club, game: Game, seat: str, request: api.AnswerProposalRequest, by_umpire: bool
) -> api.AnswerProposalResponse:
    key, word = (game.campaign.id, request.number, seat), AGREED if request.agree else REFUSED
    with writing(club.database) as session:
        row, earlier = _locked(session, game, request.number), session.get(AnswerRow, key)
        if earlier and earlier.word == word:
            return api.AnswerProposalResponse()
        _require_open(game, row)
        if earlier and earlier.word == AGREED:
            raise Untimely("An agreement cannot be taken back. Ask the umpire to withdraw the proposal.")
        session.merge(
            AnswerRow(campaign=row.campaign, proposal=row.number, seat=seat, word=word, entered_by_umpire=by_umpire)
        )
    return api.AnswerProposalResponse()


def close(club: Club, game: Game, request: api.CloseProposalRequest) -> api.CloseProposalResponse:
    """The log is the truth of whether it was carried, so a call that is cut short can be made again."""
    state, setting = CARRIED if request.carry else WITHDRAWN, theatre_of(club, game).setting
    with writing(club.database) as session:
        row = _locked(session, game, request.number)
        if _state(game, row) != state:
            _require_open(game, row)
        if _state(game, row) == state or not request.carry:
            row.state = state
            return api.CloseProposalResponse()
        ruling = _agreed(row, _view(session, game, setting, row, game.charter.briefings).answers)
    _commit(club, game, ruling)
    with writing(club.database) as session:
        _locked(session, game, request.number).state = CARRIED
    return api.CloseProposalResponse()


def _agreed(row: ProposalRow, answers: Sequence[api.Proposal.Answer]) -> Ruling:
    if lacking := [each.seat.title for each in answers if each.word not in (AGREED, NOT_ASKED)]:
        raise Untimely(f"It needs every player's agreement (NCC 7.11), and lacks that of {listed(lacking)}.")
    told = [
        f"{each.seat.title}: {each.word}"
        + ", by email, as the umpire entered it" * each.entered_by_umpire
        + ", being held by the automatic admiral" * (each.word == NOT_ASKED)
        for each in answers
    ]
    agreement = Ruling.Agreement(amendment=Amendment.FromString(row.amendment), changes=row.changes, answers=told)
    return Ruling(reason=row.reason, agreement=agreement)


def _commit(club: Club, game: Game, ruling: Ruling) -> None:
    for _ in range(_TRIES):
        head = head_of(club, game)
        if ruling.agreement.amendment.proposals[0] in head.world.amendment.proposals:
            return
        if head.world.HasField("result"):
            raise Untimely("The game has ended.")
        try:
            club.rule(game.campaign.id, ruling, head.head)
        except grpc.RpcError as error:
            if error.code() != grpc.StatusCode.ABORTED:
                raise
        else:
            return
    raise Untimely("The game is running on too fast to be changed. Pause it, or try again when it stops.")


def _rows(session: Session, campaign: str) -> Sequence[ProposalRow]:
    return session.exec(select(ProposalRow).filter_by(campaign=campaign).order_by(col(ProposalRow.number).desc())).all()


def _locked(session: Session, game: Game, number: int) -> ProposalRow:
    session.get_one(CampaignRow, game.campaign.id, with_for_update=True)
    row = session.get(ProposalRow, (game.campaign.id, number))
    if row is None:
        raise Missing(f"There is no proposal {number}.")
    return row


def _state(game: Game, row: ProposalRow) -> str:
    if Amendment.FromString(row.amendment).proposals[0] in game.amendment.proposals:
        return CARRIED
    return WITHDRAWN if row.state == OPEN and game.campaign.ended else row.state


def _require_open(game: Game, row: ProposalRow) -> None:
    if (state := _state(game, row)) != OPEN:
        raise Untimely(f"Proposal {row.number} has been {state}.")


def _listed(club: Club, game: Game, seats: Sequence[Briefing]) -> api.ListProposalsResponse:
    setting = theatre_of(club, game).setting
    with reading(club.database) as session:
        rows = _rows(session, game.campaign.id)
        return api.ListProposalsResponse(proposals=[_view(session, game, setting, row, seats) for row in rows])


def _view(session: Session, game: Game, setting: Setting, row: ProposalRow, seats: Sequence[Briefing]) -> api.Proposal:
    """A seat must agree if a person held it when the proposal was made, or holds it now."""
    proposal = api.Proposal(number=row.number, state=_state(game, row), reason=row.reason, changes=row.changes)
    proposal.proposed_at.FromDatetime(row.proposed_at)
    for briefing in seats:
        given = session.get(AnswerRow, (row.campaign, row.number, briefing.seat))
        automatic = briefing.seat in game.automatic_seats
        proposal.answers.add(
            seat=seat_name(setting, briefing, automatic),
            word=given.word if given else NOT_ASKED if automatic or proposal.state != OPEN else AWAITED,
            entered_by_umpire=bool(given and given.entered_by_umpire),
        )
    return proposal
