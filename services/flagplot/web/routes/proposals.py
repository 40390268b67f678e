"""Changing the rules by agreement (NCC 7.11)."""

from collections.abc import Callable, Mapping
from typing import Annotated

import grpc
from fastapi import APIRouter, Form, Response

from flagplot.api.v1 import proposals_pb2 as api
from flagplot.api.v1.campaign_pb2 import BattleTerms
from flagplot.api.v1.club_pb2 import ListSeatsRequest
from flagplot.web.club import refusal
from flagplot.web.pages import page, see
from flagplot.web.timing import whole
from flagplot.web.visits import Visit, Visitor

router = APIRouter()
answering = APIRouter()
proposing = APIRouter()

Number = Annotated[int, Form(ge=0, le=2**31 - 1)]
_TERMS = ("least_ships", "stop_minutes", "most_stops")


@router.get("/proposals")
def proposals(visit: Visitor) -> Response:
    return _page(visit, {})


@answering.post("/proposals/answer")
def answer(
    visit: Visitor, number: Number = 0, agree: Annotated[bool, Form()] = False, whose: Annotated[str, Form()] = ""
) -> Response:
    request = api.AnswerProposalRequest(number=number, agree=agree, seat=whose)
    return _tried(visit, lambda: visit.club.AnswerProposal(request), {})


@proposing.post("/proposals/close")
def close(visit: Visitor, number: Number = 0, carry: Annotated[bool, Form()] = False) -> Response:
    return _tried(visit, lambda: visit.club.CloseProposal(api.CloseProposalRequest(number=number, carry=carry)), {})


@proposing.post("/proposals")
def propose(visit: Visitor) -> Response:
    """A figure's field is named as in "figure contact needed", and one that is left empty stays as it is."""
    typed = {name: str(value).strip() for name, value in visit.request.state.form.items()}
    request = api.ProposeChangeRequest(reason=typed.get("reason", ""))
    for field, value in typed.items():
        if field.startswith("figure ") and value:
            rule, _, name = field.removeprefix("figure ").partition(" ")
            try:
                request.figures.add(house_rule=rule, name=name, value=float(value))
            except ValueError:
                return _page(visit, typed, f'"{value}" is not a plain number. Write, say, 12000 or 0.5.')
    least_ships, stop_minutes, most_stops = (whole(typed.get(name, "")) for name in _TERMS)
    if least_ships is None or stop_minutes is None or most_stops is None:
        return _page(visit, typed, "Give the ships, minutes and stops of a battle as whole numbers.")
    if way := typed.get("battles"):
        terms = BattleTerms(way=way, least_ships=least_ships, stop_minutes=stop_minutes, most_stops=most_stops)
        request.battles.CopyFrom(terms)
    return _tried(visit, lambda: visit.club.ProposeChange(request), typed)


def _tried(visit: Visit, call: Callable[[], object], typed: Mapping[str, str]) -> Response:
    try:
        call()
    except grpc.RpcError as error:
        return _page(visit, typed, refusal(error))
    return see(f"{visit.base}/proposals")


def _page(visit: Visit, typed: Mapping[str, str], complaint: str = "") -> Response:
    seats = [] if visit.seated else visit.club.ListSeats(ListSeatsRequest()).seats
    return page(
        visit,
        "proposals.html",
        422 if complaint else 200,
        proposals=visit.club.ListProposals(api.ListProposalsRequest()).proposals,
        by_mail=[seat.id for seat in seats if seat.by_mail],
        typed=typed,
        complaint=complaint,
    )
