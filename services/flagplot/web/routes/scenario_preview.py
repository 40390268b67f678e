"""A scenario as each seat would first see it, on the players' own pages."""

from urllib.parse import quote

import grpc
from fastapi import APIRouter, Response

from flagplot.api.v1.campaign_pb2 import PLAYER, UMPIRE, WAITING, Campaign, Seat
from flagplot.api.v1.club_pb2 import GetStatusResponse
from flagplot.api.v1.scenarios_pb2 import PreviewScenarioRequest, PreviewScenarioResponse
from flagplot.web.authoring.desk import AtDesk, Desk
from flagplot.web.chart.situation import situation
from flagplot.web.club import mendable
from flagplot.web.pages import page, see
from flagplot.web.routes.fleets import order_of_battle
from flagplot.web.visits import Visit

router = APIRouter(prefix="/scenarios/{scenario}/preview/{viewer}")
# No seat's id can be this.
_UMPIRE = "-"


class Preview(Visit):
    """Stands for a player's visit, with what the preview gives in place of what a campaign would."""

    def __init__(self, desk: Desk, viewer: str, shown: PreviewScenarioResponse) -> None:
        super().__init__(desk.visit.request, desk.visit.token, f"{desk.base}/preview/{quote(viewer, safe='')}")
        self.desk = desk
        seats = [*shown.scenario.seats, *shown.scenario.optional_seats]
        self.viewers = {each.id: each.title for each in seats} | {_UMPIRE: "The umpire"}
        seat = next((each for each in seats if each.id == viewer), Seat())
        status = GetStatusResponse(
            role=UMPIRE if viewer == _UMPIRE else PLAYER,
            campaign=Campaign(title=shown.scenario.title),
            seat=seat,
            state=WAITING,
            time=shown.picture.time,
        )
        self.take_as_told(status, shown.chart, shown.briefing, shown.picture)


def _preview(desk: Desk, viewer: str) -> Preview | None:
    request = PreviewScenarioRequest(id=desk.id, viewer="" if viewer == _UMPIRE else viewer)
    try:
        return Preview(desk, viewer, desk.visit.club.PreviewScenario(request))
    except grpc.RpcError as error:
        mendable(error)
        return None


@router.get("/")
def chart(desk: AtDesk, viewer: str) -> Response:
    if not (visit := _preview(desk, viewer)):
        return see(f"{desk.base}/")
    drawing = situation(visit.chart, visit.briefing, visit.picture, visit.status.seat.side)
    return page(visit, "scenario/preview_chart.html", drawing=drawing)


@router.get("/briefing")
def briefing(desk: AtDesk, viewer: str) -> Response:
    if not (visit := _preview(desk, viewer)):
        return see(f"{desk.base}/")
    return page(visit, "scenario/preview.html", real="briefing.html", briefing=visit.briefing, picture=visit.picture)


@router.get("/fleets")
def fleets(desk: AtDesk, viewer: str, fleet: str = "", side: str = "") -> Response:
    if not (visit := _preview(desk, viewer)):
        return see(f"{desk.base}/")
    return page(visit, "scenario/preview.html", real="fleets.html", **order_of_battle(visit.picture, fleet, side))
