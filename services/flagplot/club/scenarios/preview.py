"""A scenario's opening, shown by the code that would show it in play."""

from flagplot.api.v1 import club_pb2 as reads
from flagplot.api.v1 import scenarios_pb2 as api
from flagplot.api.v1.campaign_pb2 import Campaign
from flagplot.club import playing
from flagplot.club.callers import Caller
from flagplot.club.denials import Untimely, blaming
from flagplot.club.game import Sitting, briefing_for
from flagplot.club.ports import Club, Rehearsal
from flagplot.club.scenarios import shelf
from flagplot.club.scenarios.proofs import proof_of
from flagplot.club.tables import DeskRow
from flagplot.club.views.briefing import general_briefing
from flagplot.club.views.campaign import scenario_view
from flagplot.club.views.chart import chart_view
from flagplot.club.views.truth import true_picture
from flagplot.engine.v1.eventlog_pb2 import ReadSeatResponse, SeatWindow
from flagplot.engine.v1.setting_pb2 import Setting
from flagplot.rules.theatre import Theatre
from flagplot.scenario.editing import stock
from flagplot.scenario.opening import Opening

_SEED = "preview"


@blaming("viewer")
def preview(club: Club, caller: Caller, request: api.PreviewScenarioRequest) -> api.PreviewScenarioResponse:
    with blaming("id"):
        proof = proof_of(club, shelf.take_down(club, caller, request.id).text)
    if request.chart_only:
        if (chart := stock.chart_in(proof.values)) is None:
            raise Untimely("The scenario has no chart that can be drawn.")
        bare = Theatre(Setting(chart=chart, start="1900-01-01").SerializeToString())
        return api.PreviewScenarioResponse(chart=chart_view(bare))
    whole = proof.playable()
    opening = whole.with_seats([briefing_for(whole.every_briefing, request.viewer).seat] if request.viewer else [])
    start = club.rehearse(opening, _SEED)
    shown = _as_seat(club, opening, start, request.viewer) if request.viewer else _as_umpire(opening, start)
    shown.MergeFrom(api.PreviewScenarioResponse(chart=chart_view(start.theatre), scenario=scenario_view(whole)))
    return shown


def _as_seat(club: Club, opening: Opening, start: Rehearsal, seat: str) -> api.PreviewScenarioResponse:
    briefing = briefing_for(opening.briefings, seat)
    window = next((each for each in start.windows if each.seat == briefing.seat), None)
    shown = ReadSeatResponse(
        window=SeatWindow(window=window, number=1, open=True) if window else None,
        picture=start.pictures[window.station if window else briefing.station],
    )
    desk = DeskRow(campaign="", seat=briefing.seat)
    sitting = Sitting(
        Campaign(),
        start.theatre,
        briefing,
        automatic=False,
        shown=shown,
        desk=desk,
    )
    return api.PreviewScenarioResponse(
        briefing=playing.get_briefing(club, sitting, reads.GetBriefingRequest()).briefing,
        picture=playing.get_picture(club, sitting, reads.GetPictureRequest()).picture,
    )


def _as_umpire(opening: Opening, start: Rehearsal) -> api.PreviewScenarioResponse:
    return api.PreviewScenarioResponse(
        briefing=general_briefing(start.theatre, opening.briefings[0].general_idea, start.theatre.sides),
        picture=true_picture(start.theatre, start.world),
    )
