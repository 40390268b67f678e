"""The plot of a played battle, and the orders that are given on it."""

import re

import grpc
from fastapi import Response

from flagplot.api.v1 import club_pb2 as api
from flagplot.api.v1.battles_pb2 import Bridge
from flagplot.api.v1.reports_pb2 import BattlePlot
from flagplot.web.chart import exchange
from flagplot.web.chart.action import action_drawing
from flagplot.web.chart.rings import gun_ring, range_rings, ranges_to_keep, sightings
from flagplot.web.club import mendable
from flagplot.web.orders import sheet, signal
from flagplot.web.orders.plain_words import plain_words
from flagplot.web.pages import page
from flagplot.web.visits import Visit

LEAVE = "Bridge: leave"
_MOST_NEWS = 30
_FIGURE = r"-?\d{1,6}(?:\.\d+)?"


def _in_hand(bridge: Bridge, name: str) -> Bridge.Division:
    return next((each for each in bridge.divisions if each.name == name), bridge.divisions[0])


def revised(visit: Visit, text: str, name: str, verb: str, words: str) -> str:
    """The orders once a button has been pressed, with this division in hand."""
    division = _in_hand(visit.bridge, name)
    line = sheet.under(text, division.name)
    if verb in ("moves", "battle-order"):
        heading = verb.replace("-", " ").capitalize()
        return sheet.rewritten(text, heading, "" if sheet.under(text, heading) == words else words)
    if verb == "code" and words:
        line = signal.switched(line, words)
    elif verb == "turn" and re.fullmatch(r"-?\d{1,3}", words):
        line = signal.turned(line, int(words))
    elif verb == "steer" and (place := re.fullmatch(rf"({_FIGURE}) ({_FIGURE})", words)):
        line = signal.steered(line, division, float(place[1]), float(place[2]))
    elif verb == "torpedoes" and words in ("P", "S", "B", "N"):
        line = signal.with_torpedoes(line, division, words)
    elif verb == "launch":
        line = signal.with_launch(line, division)
    elif verb == "clear":
        line = ""
    else:
        return LEAVE if verb == "leave" else text
    return sheet.rewritten(text, division.name, line)


def table(
    visit: Visit, text: str, name: str, filed: str, complaint: str = "", slip: api.SubmitOrdersResponse | None = None
) -> Response:
    bridge, check = visit.bridge, api.CheckOrdersResponse()
    try:
        # Orders that have been sent are drawn until the next stop.
        check = visit.club.CheckOrders(
            api.CheckOrdersRequest(text=text if text.strip() else visit.status.seat.window.text)
        )
    except grpc.RpcError as error:
        complaint = complaint or mendable(error)
    division = _in_hand(bridge, name)
    line, plot = sheet.under(text, division.name), BattlePlot(frames=bridge.frames)
    latest = visit.club.ListReports(api.ListReportsRequest(page_size=_MOST_NEWS)).reports
    drawing = action_drawing(visit.chart, visit.briefing.sides, visit.status.seat.side, plot, bridge.frames[-1:])
    return page(
        visit,
        "bridge.html",
        422 if complaint else 200,
        drawing=drawing,
        rings=range_rings(drawing.view),
        gun_ring=gun_ring(division),
        ranges_to_keep=ranges_to_keep(division),
        sightings=sightings(division, bridge.tracks),
        fired=exchange.fired(bridge),
        hurt=exchange.hurt(bridge.frames),
        plain_words=plain_words,
        bridge=bridge,
        division=division,
        text=text,
        line=line,
        written=lambda heading: sheet.under(text, heading),
        has=lambda code: signal.has(line, code),
        check=check,
        unsent=not sheet.same(text, filed),
        filed=filed,
        news=[report for report in latest if report.unread],
        complaint=complaint,
        slip=slip,
    )
