"""The chart, and the orders that are plotted on it."""

import hashlib
from collections.abc import Sequence
from typing import Annotated

import grpc
from fastapi import APIRouter, Form, Response
from pydantic import Field

from flagplot.api.v1 import club_pb2 as api
from flagplot.api.v1.campaign_pb2 import ENDED, ORDERS_WANTED, WAITING
from flagplot.api.v1.orders_pb2 import Timetable
from flagplot.api.v1.picture_pb2 import Fleet
from flagplot.web.chart.situation import situation
from flagplot.web.club import mendable
from flagplot.web.orders import flight_edits, sheet, troop_edits
from flagplot.web.orders.air_table import AirTable, squadron_named
from flagplot.web.orders.edits import EDITS
from flagplot.web.orders.organising import OrganisingForm, Unfilled
from flagplot.web.orders.patrol import PatrolLine
from flagplot.web.orders.table import Table, alarm_switched, alarms_in, edited, fleet_named, patrol_named
from flagplot.web.orders.vocabulary import Vocabulary, vocabulary
from flagplot.web.pages import page
from flagplot.web.routes import bridge
from flagplot.web.visits import Visit, Visitor

router = APIRouter()
writing = APIRouter()
umpiring = APIRouter()

_FILING = ("send", "file", "carry-on", "leave")
Number = Annotated[int, Field(ge=0, le=2**31 - 1)]


class OrderForm(OrganisingForm, flight_edits.FlightForm):
    orders: str = ""
    fleet: str = ""
    # The button that was pressed: a verb, and then its words.
    do: str = ""
    memorandum: str = ""
    memorandum_was: str = ""
    window: Number = 0
    # Whether the page was that of a played battle.
    stop: bool = False
    # The last report, if the page showed all that were unread.
    seen_through: Number = 0
    # New on each page, so that a form sent twice files once.
    nonce: str = ""


@umpiring.get("/")
def truth(visit: Visitor) -> Response:
    seats = visit.club.ListSeats(api.ListSeatsRequest()).seats
    return page(visit, "truth.html", drawing=situation(visit.chart, visit.briefing, visit.picture), seats=seats)


@router.get("/")
def chart(visit: Visitor, fleet: str = "") -> Response:
    return _table(visit, "" if visit.outlook().status.state == ENDED else _kept(visit), fleet)


@writing.post("/")
def plot(visit: Visitor, form: Annotated[OrderForm, Form()]) -> Response:
    # Before anything is written, so that the whole page is of the window that the form is judged by.
    visit.outlook()
    verb, _, words = form.do.partition(" ")
    fleet = words if verb == "select" else form.fleet
    text = _typed(form)
    if form.stop != visit.on_the_bridge and verb not in _FILING:
        # The page was left open while a battle began or ended, so what it holds is for the other draft.
        return _table(visit, _kept(visit), "")
    try:
        text = _revised(visit, form, text, verb, words.strip())
        # An empty draft would bring back the orders that are filed.
        if form.stop == visit.on_the_bridge:
            visit.club.SaveDraft(api.SaveDraftRequest(text=text or "\n"))
        if verb not in _FILING:
            return _table(visit, text, fleet)
        slip = _file(visit, form, text, verb)
    except grpc.RpcError as error:
        return _table(visit, text, fleet, complaint=mendable(error))
    except Unfilled as unfilled:
        return _table(visit, text, fleet, reminder=str(unfilled))
    after = Visit(visit.request, visit.token, visit.door)
    return _table(after, _kept(after), fleet, slip=slip)


def _kept(visit: Visit) -> str:
    return visit.outlook().draft or _filed(visit)


def _filed(visit: Visit) -> str:
    return visit.status.seat.window.text if visit.status.state == ORDERS_WANTED else ""


def _vocabulary(visit: Visit, fleet: Fleet | None) -> Vocabulary:
    return vocabulary(visit.briefing, visit.chart, visit.status.seat.side, fleet or Fleet())


def _typed(form: OrderForm) -> str:
    text = "\n".join(sheet.lines_of(form.orders))
    if form.memorandum.split() != form.memorandum_was.split():
        text = sheet.rewritten(text, sheet.MEMORANDUM, form.memorandum)
    return text


def _revised(visit: Visit, form: OrderForm, text: str, verb: str, words: str) -> str:
    if verb == "discard":
        return _filed(visit)
    if form.stop:
        return bridge.revised(visit, text, form.fleet, verb, words) if visit.on_the_bridge else text
    if verb == "battle-order":
        return sheet.rewritten(text, form.battle_order_heading(form.fleet), form.codes.strip() or "none")
    if verb == "wake":
        return sheet.rewritten(text, sheet.WAKE, words)
    if verb == "troops":
        return troop_edits.edited(text, visit.picture, words)
    if verb == "alarm":
        return alarm_switched(text, visit.briefing.alarms, visit.status.seat.window.alarms, words)
    if squadron := squadron_named(visit.picture, form.fleet):
        edits = form.typed_for_a_flight() if verb == "add" else [(verb, words)]
        return flight_edits.edited(text, visit.picture, squadron, edits)
    if verb == "add":
        verb, words = "go", form.place.strip()
    if verb == "organise":
        verb, words = form.edit_for(words)
    return _for_the_force_in_hand(visit, text, form.fleet, verb, words) if verb in EDITS else text


def _for_the_force_in_hand(visit: Visit, text: str, name: str, verb: str, words: str) -> str:
    if patrol := patrol_named(visit.picture, name):
        read_back = visit.club.CheckOrders(api.CheckOrdersRequest(text=text)).read_back
        return PatrolLine(patrol, read_back).edited(text, verb, _vocabulary(visit, None).ports.get(words, words))
    fleets = list(visit.picture.fleets)
    if all(each.name != name for each in fleets):
        fleets += visit.club.CheckOrders(api.CheckOrdersRequest(text=text)).detachments
    fleet = fleet_named(fleets, name)
    return edited(text, fleet, _vocabulary(visit, fleet), verb, words) if fleet else text


def _file(visit: Visit, form: OrderForm, text: str, verb: str) -> api.SubmitOrdersResponse:
    key = hashlib.sha256(f"{form.nonce} {verb} {text}".encode()).hexdigest()
    # What was typed a moment before "Carry on" was pressed is not thrown away.
    if verb == "carry-on" and not text.strip() and not _filed(visit):
        receipt = visit.club.CarryOn(api.CarryOnRequest(window=form.window, idempotency_key=key)).receipt
        slip = api.SubmitOrdersResponse(receipt=receipt)
    else:
        request = api.SubmitOrdersRequest(window=form.window, text=text, ready=verb != "file", idempotency_key=key)
        slip = visit.club.SubmitOrders(request)
    # The club clears the draft only the first time that it files these orders. By now the next window may be open.
    if Visit(visit.request, visit.token, visit.door).on_the_bridge == form.stop:
        visit.club.SaveDraft(api.SaveDraftRequest())
    if verb != "file":
        visit.club.MarkRead(api.MarkReadRequest(through=form.seen_through))
    return slip


def _with_sent(visit: Visit, timetables: Sequence[Timetable]) -> Sequence[Timetable]:
    """A waiting seat's picture is older than the orders that it sent, so their plots stand in for the picture's."""
    seat = visit.status.seat
    if seat.state != WAITING or not seat.window.text:
        return timetables
    sent = visit.club.CheckOrders(api.CheckOrdersRequest(text=seat.window.text)).timetables
    return list({each.fleet: each for each in [*sent, *(each for each in timetables if each.order)]}.values())


def _table(
    visit: Visit,
    text: str,
    name: str,
    complaint: str = "",
    reminder: str = "",
    slip: api.SubmitOrdersResponse | None = None,
) -> Response:
    if visit.on_the_bridge:
        return bridge.table(visit, text, name, _filed(visit), complaint, slip)
    seat, check = visit.status.seat, api.CheckOrdersResponse()
    try:
        if seat.state != ENDED:
            check = visit.club.CheckOrders(api.CheckOrdersRequest(text=text))
    except grpc.RpcError as error:
        complaint = complaint or mendable(error)
    timetables = _with_sent(visit, check.timetables)
    fleets, patrol = [*visit.picture.fleets, *check.detachments], patrol_named(visit.picture, name)
    squadron = squadron_named(visit.picture, name)
    squadron = squadron or (None if fleets or patrol else next(iter(visit.picture.air.squadrons), None))
    air = AirTable(text, visit.picture, squadron) if squadron else None
    fleet = None if patrol or air else fleet_named(fleets, name)
    return page(
        visit,
        "plot.html",
        422 if complaint else 200,
        drawing=situation(visit.chart, visit.briefing, visit.picture, seat.side, timetables),
        table=Table(text, check, timetables, _vocabulary(visit, fleet), fleets, fleet, patrol, air),
        alarms=alarms_in(text, visit.briefing.alarms, seat.window.alarms),
        reminder=reminder,
        filed=_filed(visit),
        news=[report for report in visit.outlook().reports if report.unread],
        complaint=complaint,
        slip=slip,
    )
