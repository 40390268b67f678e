"""A seat's reads taken together, so that they are of one moment and find the seat only once."""

from flagplot.api.v1 import club_pb2 as api
from flagplot.club import endgame, ordering, playing
from flagplot.club.game import Sitting
from flagplot.club.ports import Club


def get_outlook(club: Club, sitting: Sitting, request: api.GetOutlookRequest) -> api.GetOutlookResponse:
    outlook = api.GetOutlookResponse()
    outlook.status.CopyFrom(endgame.get_status(club, sitting, api.GetStatusRequest()))
    outlook.chart.CopyFrom(playing.get_chart(club, sitting, api.GetChartRequest()).chart)
    outlook.briefing.CopyFrom(playing.get_briefing(club, sitting, api.GetBriefingRequest()).briefing)
    outlook.picture.CopyFrom(playing.get_picture(club, sitting, api.GetPictureRequest()).picture)
    outlook.reports.extend(playing.list_reports(club, sitting, api.ListReportsRequest()).reports)
    outlook.draft = ordering.get_draft(club, sitting, api.GetDraftRequest()).text
    return outlook
