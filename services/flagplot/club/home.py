"""A person's campaigns, and what waits on him in each."""

from sqlmodel import Session, col, select

from flagplot.api.v1 import members_pb2 as api
from flagplot.api.v1.campaign_pb2 import HOST, PLAYER, SPECTATOR, UMPIRE, Campaign, Seat
from flagplot.club import lineage
from flagplot.club.callers import Caller, suffix
from flagplot.club.mail import outbox
from flagplot.club.places import played_by
from flagplot.club.ports import Club
from flagplot.club.proposals.waiting import proposal_waits
from flagplot.club.tables import CampaignRow, DeskRow, PlaceRow
from flagplot.club.waits import waiting_on
from flagplot.engine.v1.deadlines_pb2 import ListStandingsRequest, Standing
from flagplot.runtime.database import reading


def get_home(club: Club, caller: Caller, request: api.GetHomeRequest) -> api.GetHomeResponse:
    reply = api.GetHomeResponse(sends_mail=club.post_office is not None)
    playing = played_by(club, caller.person) if caller.role == HOST else []
    with reading(club.database) as session:
        newest_first = select(CampaignRow).order_by(col(CampaignRow.created_at).desc())
        campaigns = session.exec(newest_first.filter_by(id=caller.campaign) if caller.campaign else newest_first).all()
        held = _held(session, caller)
        proposals = proposal_waits(session, held.keys())
        forebears = {each.id: set(lineage.forebears(session, each.id)) for each in campaigns}
        if caller.role == HOST and club.post_office and (trouble := outbox.held_up(session, playing)):
            reply.waits.add(kind="mail", words=f"Mail is held up: {trouble}")
    asked = ListStandingsRequest(campaigns=[each.id for each in campaigns])
    standings = {each.campaign: each for each in club.log.ListStandings(asked).standings}
    for campaign in campaigns:
        standing = standings[campaign.id]
        for seat in held.get(campaign.id, []):
            place = _place(campaign, standing, seat.id)
            place.role = PLAYER if seat.id else UMPIRE
            if seat.id:
                place.seat.CopyFrom(seat)
            place.waits.extend(each.view for each in waiting_on(standing, seat.id))
            place.waits.extend(each.view for each in proposals.get((campaign.id, seat.id), ()) if not standing.ended)
            reply.places.append(place)
        if campaign.id not in held and all(standings[each].ended for each in {campaign.id, *forebears[campaign.id]}):
            reply.places.append(_place(campaign, standing, ""))
    return reply


def _held(session: Session, caller: Caller) -> dict[str, list[Seat]]:
    """By campaign. The umpire's chair is a seat with no id."""
    if caller.campaign:
        places = [(caller.campaign, caller.seat)]
    else:
        places = sorted(session.exec(select(PlaceRow.campaign, PlaceRow.seat).filter_by(member=caller.person.id)))
    held: dict[str, list[Seat]] = {}
    for campaign, seat in places:
        title = session.get_one(DeskRow, (campaign, seat)).title if seat else ""
        held.setdefault(campaign, []).append(Seat(id=seat, title=title or seat))
    return held


def _place(row: CampaignRow, standing: Standing, seat: str) -> api.Place:
    campaign = Campaign(id=row.id, title=row.title, ended=standing.ended)
    campaign.created_at.FromDatetime(row.created_at)
    return api.Place(campaign=campaign, role=SPECTATOR, suffix=suffix(row.id, seat))
