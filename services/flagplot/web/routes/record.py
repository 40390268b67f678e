"""The journal and the critique. The club refuses both to a player until the game has ended."""

import re
from typing import Annotated

from fastapi import APIRouter, Query, Response
from fastapi.responses import HTMLResponse

from flagplot.api.v1.club_pb2 import ListEventsRequest
from flagplot.api.v1.critique_pb2 import Critique, GetCritiqueRequest
from flagplot.api.v1.journal_pb2 import GetJournalRequest
from flagplot.web.chart.situation import side_marks
from flagplot.web.critique.page import critique_page
from flagplot.web.critique.working import working
from flagplot.web.pages import page
from flagplot.web.visits import Visit, Visitor

router = APIRouter()

Number = Annotated[int, Query(ge=0, le=2**31 - 1)]


@router.get("/record")
def record(
    visit: Visitor,
    day: Number = 0,
    why: Number = 0,
    routine: bool = False,
    before: Annotated[int, Query(ge=0, le=2**62)] = 0,
    kind: str = "",
    about: str = "",
) -> Response:
    """The story of a day or, if any are asked for, events of one kind or one ship."""
    found = visit.club.ListEvents(ListEventsRequest(before=before, kind=kind, about=about))
    return page(
        visit,
        "record.html",
        journal=None if before or kind or about else visit.club.GetJournal(GetJournalRequest(day=day, passage=why)),
        found=found,
        marks=side_marks(visit.briefing.sides),
        working=working,
        asked=dict(day=day, why=why, routine=int(routine), before=before, kind=kind, about=about),
    )


@router.get("/critique")
def critique(visit: Visitor) -> Response:
    return HTMLResponse(critique_page(_critique(visit), visit.door))


@router.get("/critique.html")
def critique_file(visit: Visitor) -> Response:
    told = _critique(visit)
    name = "-".join([*re.findall(r"[a-z0-9]+", told.title.lower()), "critique"])
    return HTMLResponse(critique_page(told), headers={"Content-Disposition": f'attachment; filename="{name}.html"'})


def _critique(visit: Visit) -> Critique:
    return visit.club.GetCritique(GetCritiqueRequest()).critique
