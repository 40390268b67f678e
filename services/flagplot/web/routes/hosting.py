"""The host or an umpire founds campaigns, and the host appoints their umpires."""

from collections.abc import Sequence
from typing import Annotated

import grpc
from fastapi import APIRouter, Form, Response
from pydantic import Field

from flagplot.api.v1 import club_pb2 as api
from flagplot.api.v1.campaign_pb2 import HOST, BattleTerms, Scenario
from flagplot.api.v1.members_pb2 import AppointUmpireRequest, ListMembersRequest
from flagplot.api.v1.scenarios_pb2 import GetSavedScenarioRequest
from flagplot.web.club import refusal
from flagplot.web.pages import page, see
from flagplot.web.timing import BAD_HOURS, Timing, whole
from flagplot.web.visits import Visit, Visitor

router = APIRouter()
founding = APIRouter()
Text = Annotated[str, Form()]

_FIGURES = {
    "window_hours": BAD_HOURS,
    "least_ships": "Give the size of a battle as a whole number of ships.",
    "stop_minutes": "Give the time for a stop as a whole number of minutes, or leave it empty.",
    "most_stops": "Give the most stops as a whole number.",
}


class Terms(Timing):
    """As typed, so that a form with a fault in it can be handed back."""

    scenario: str = ""
    # The id of a saved scenario, which is then the only one on offer.
    saved: str = ""
    title: str = ""
    automatic: list[str] = Field(default_factory=list)
    optional: list[str] = Field(default_factory=list)
    umpire: str = ""
    coaching: bool = False
    battles: str = ""
    least_ships: str = ""
    stop_minutes: str = ""
    most_stops: str = ""


@router.get("/")
@founding.get("/campaigns")
def club(visit: Visitor, saved: str = "") -> Response:
    return _club(visit, Terms(saved=saved))


@founding.post("/campaigns")
def found(visit: Visitor, terms: Annotated[Terms, Form()]) -> Response:
    for name, complaint in _FIGURES.items():
        if whole(getattr(terms, name)) is None:
            return _club(visit, terms, complaint)
    hours, least_ships, stop_minutes, most_stops = (whole(getattr(terms, name)) or 0 for name in _FIGURES)
    players = _players(visit)
    request = api.CreateCampaignRequest(
        scenario=terms.scenario,
        title=terms.title,
        automatic_seats=terms.automatic,
        optional_seats=terms.optional,
        players=[api.CreateCampaignRequest.Player(seat=seat, member=member) for seat, member in players.items()],
        umpire=terms.umpire,
        window_hours=hours,
        closing=terms.closing,
        coaching=terms.coaching,
        battles=BattleTerms(
            way=terms.battles, least_ships=least_ships, stop_minutes=stop_minutes, most_stops=most_stops
        )
        if terms.battles
        else None,
    )
    if terms.saved:
        request.saved_scenario = terms.saved
    try:
        created = visit.club.CreateCampaign(request)
    except grpc.RpcError as error:
        return _club(visit, terms, refusal(error))
    return page(
        visit,
        "links.html",
        title=created.campaign.title,
        umpire=created.umpire_token,
        seats=created.seats,
        players=players,
    )


def _players(visit: Visit) -> dict[str, str]:
    """Each seat has a field of its own."""
    typed = {name: str(value).strip() for name, value in getattr(visit.request.state, "form", {}).items()}
    return {name.removeprefix("player "): who for name, who in typed.items() if name.startswith("player ") and who}


@router.post("/umpire")
def new_umpire(visit: Visitor, campaign: Text, member: Text = "", do: Text = "") -> Response:
    try:
        if do == "appoint":
            visit.club.AppointUmpire(AppointUmpireRequest(campaign=campaign, member=member))
            return see(f"{visit.door}/")
        token = visit.club.ReplaceUmpireToken(api.ReplaceUmpireTokenRequest(campaign=campaign)).token
    except grpc.RpcError as error:
        return _club(visit, Terms(), appointment=dict(campaign=campaign, member=member, complaint=refusal(error)))
    campaigns = visit.club.ListCampaigns(api.ListCampaignsRequest()).campaigns
    title = next((each.title for each in campaigns if each.id == campaign), campaign)
    return page(visit, "links.html", title=title, umpire=token, seats=[])


def _on_offer(visit: Visit, saved: str) -> Sequence[Scenario]:
    if not saved:
        return visit.club.ListScenarios(api.ListScenariosRequest()).scenarios
    draft = visit.club.GetSavedScenario(GetSavedScenarioRequest(id=saved)).draft
    return [draft.playable] if draft.HasField("playable") else []


def _club(visit: Visit, terms: Terms, complaint: str = "", appointment: dict[str, str] | None = None) -> Response:
    hosting = visit.status.role == HOST
    return page(
        visit,
        "host.html",
        422 if complaint or appointment else 200,
        scenarios=_on_offer(visit, terms.saved),
        campaigns=visit.club.ListCampaigns(api.ListCampaignsRequest()).campaigns if hosting and not terms.saved else [],
        members=visit.club.ListMembers(ListMembersRequest()).members if hosting else [],
        players=_players(visit),
        blank=Timing(),
        appointment=appointment or {},
        terms=terms,
        complaint=complaint,
    )
