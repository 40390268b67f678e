"""The umpire's battles."""

from typing import Annotated

import grpc
from fastapi import APIRouter, Form, Response

from flagplot.api.v1 import club_pb2 as api
from flagplot.api.v1.reports_pb2 import BattlePlot
from flagplot.web.chart.action import action_drawing
from flagplot.web.club import mendable
from flagplot.web.pages import page
from flagplot.web.visits import Visit, Visitor

router = APIRouter()

Words = Annotated[str, Form()]


@router.get("/battles")
def battles(visit: Visitor, name: str = "") -> Response:
    return _battles(visit, name)


@router.post("/battles")
def rule(
    visit: Visitor, window: Annotated[int, Form(ge=0, le=2**31 - 1)] = 0, way: Words = "", result: Words = ""
) -> Response:
    try:
        visit.club.RuleOnBattle(api.RuleOnBattleRequest(window=window, way=way, result=result))
    except grpc.RpcError as error:
        return _battles(visit, "", result, mendable(error))
    return _battles(Visit(visit.request, visit.token, visit.door), "")


def _battles(visit: Visit, name: str, result: str = "", complaint: str = "") -> Response:
    running, sides = visit.club.ListBattles(api.ListBattlesRequest()).battles, visit.briefing.sides
    battle = max(running, key=lambda each: (each.name == name, each.window), default=None)
    first, second = (
        [ship for force in (battle.forces if battle else ()) if force.side == side.id for ship in force.ships]
        for side in sides
    )
    plot = BattlePlot(frames=[BattlePlot.Frame(own=first, enemy=second)])
    return page(
        visit,
        "battles.html",
        422 if complaint else 200,
        drawing=action_drawing(visit.chart, sides, sides[0].id, plot) if first or second else None,
        running=running,
        battle=battle,
        result=result,
        complaint=complaint,
    )
