"""Forking a campaign for a what-if. Whoever forks it already sees all of it, so he is the fork's umpire."""

import secrets
from collections.abc import Sequence
from datetime import UTC, datetime

from sqlmodel import func, select

from flagplot.api.v1 import club_pb2 as api
from flagplot.api.v1.campaign_pb2 import PLAYER
from flagplot.api.v1.forks_pb2 import ForkCampaignRequest
from flagplot.club import endgame, hosting, limits
from flagplot.club.callers import Caller
from flagplot.club.critique.describing import lines_of
from flagplot.club.critique.leaves import Leaf
from flagplot.club.critique.line import line_to
from flagplot.club.denials import Invalid, Untimely, blaming
from flagplot.club.game import briefing_for, game_of, sit, theatre_of
from flagplot.club.line_up import LineUp
from flagplot.club.ports import Club
from flagplot.club.record import leaves_of
from flagplot.club.tables import CampaignRow, DeskRow
from flagplot.engine.v1.deadlines_pb2 import ListStandingsRequest
from flagplot.engine.v1.events_pb2 import Event
from flagplot.runtime.database import reading, writing


@blaming("step")
def fork_campaign(club: Club, caller: Caller, request: ForkCampaignRequest) -> api.ForkCampaignResponse:
    game = game_of(club, caller.campaign)
    if caller.role == PLAYER:
        game = endgame.opened(club, sit(club, game, caller.seat))
    original, briefings, leaves = game.campaign, game.charter.briefings, leaves_of(club, game)
    title = limits.line(request.title, "the title", field="title") or f"What if: {original.title}"[: limits.NAME_CHARS]
    with blaming("automatic_seats"):
        automatic = sorted({briefing_for(briefings, typed).seat for typed in set(request.automatic_seats)})
    if not 0 < request.step <= len(leaves):
        raise Invalid(f"There is no step {request.step}. They run from 1 to {len(leaves)}.")
    if any(event.kind == Event.GAME_ENDED for leaf in line_to(leaves, request.step) for event in leaf.step.events):
        raise Invalid("The game had ended by that step. Choose an earlier one.")
    family, campaign = _family_with_room(club, original.id), secrets.token_hex(6)
    club.fork(original.id, original.title, request.step, campaign, secrets.token_hex(32), automatic)
    row = CampaignRow(
        id=campaign,
        title=title,
        coaching=original.coaching,
        created_at=datetime.now(UTC),
        forked_from=original.id,
        family=family,
    )
    people = LineUp({}, caller.member, founder_umpires=True)
    created = hosting.enrol(club, row, theatre_of(club, game).setting, briefings, people, automatic)
    _lay_out_desks(club, campaign, leaves, leaves[request.step - 1])
    return api.ForkCampaignResponse(created=created)


def _family_with_room(club: Club, original: str) -> str:
    with reading(club.database) as session:
        family = session.get_one(CampaignRow, original).family or original
        if session.exec(select(func.count()).where(CampaignRow.family == family)).one() >= limits.FORKS:
            raise Untimely(f"This campaign has had {limits.FORKS} forks, which is the limit.")
    return family


def _lay_out_desks(club: Club, campaign: str, leaves: Sequence[Leaf], last: Leaf) -> None:
    """Each seat has its memorandum, its old reports as read, and as a draft the orders that it went on to give."""
    line = line_to(leaves, len(leaves))
    later = line[line.index(last) :] if last in line else []
    given = next((leaf.step.orders for leaf in later if leaf.minute > last.minute), ())
    earlier = [orders for leaf in line_to(leaves, last.seq) for orders in leaf.step.orders]
    memoranda = {orders.seat: orders.memorandum for orders in earlier if orders.memorandum}
    (standing,) = club.log.ListStandings(ListStandingsRequest(campaigns=[campaign])).standings
    first_unread = {window.seat: window.first_report for window in standing.windows}
    with writing(club.database) as session:
        for desk in session.exec(select(DeskRow).filter_by(campaign=campaign)):
            desk.memorandum, desk.read_through = memoranda.get(desk.seat, ""), first_unread.get(desk.seat, 1) - 1
            for orders in (each for each in given if each.seat == desk.seat and not each.HasField("bridge")):
                desk.draft = "\n".join(lines_of(orders))
