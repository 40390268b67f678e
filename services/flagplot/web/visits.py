"""Who is at the door. A browser keeps a cookie for each link that it has followed, so one person can hold several.
A member has one cookie, which opens every place that he holds.

The cookie is the token itself. The pages store nothing, and a token that is replaced stops working at once.
"""

import hashlib
import hmac
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Annotated, Any, TypeVar
from urllib.parse import quote

import grpc
from fastapi import Depends, HTTPException, Request, Response
from fastapi.concurrency import run_in_threadpool

from flagplot.api.v1 import club_pb2 as api
from flagplot.api.v1.battles_pb2 import Bridge
from flagplot.api.v1.briefing_pb2 import Briefing
from flagplot.api.v1.campaign_pb2 import HOST, ORDERS_WANTED, PLAYER, UMPIRE
from flagplot.api.v1.chart_pb2 import Chart
from flagplot.api.v1.club_pb2_grpc import ClubServiceStub
from flagplot.api.v1.picture_pb2 import Picture
from flagplot.web.club import club_for

AT_SEAT = "/play/{campaign}/{seat}"
AT_UMPIRE = "/umpire/{campaign}"
OVER_SHOULDER = "/umpire/{campaign}/as/{as_seat}"
AT_HOST = "/host"
AT_MEMBER = "/member"

COOKIE_PREFIX = "flagplot-"
_COOKIE_LIFE_S = 400 * 24 * 3600
_MOST_TOKEN_CHARS = 500
# The result of a battle has several for each ship.
_MOST_FIELDS = 10_000

Told = TypeVar("Told")


@dataclass
class Visit:
    """One request by a token's holder. Each thing is asked of the club at most once."""

    request: Request
    token: str
    # Where the token's own pages begin.
    door: str
    # The seat over whose shoulder an umpire is looking.
    as_seat: str = ""
    _told: dict[type, Any] = field(default_factory=dict, init=False)

    def once(self, kind: type[Told], ask: Callable[[], Told]) -> Told:
        """Not `cached_property`, which in Python 3.11 would make every visitor wait for each other's calls."""
        if kind not in self._told:
            self._told[kind] = ask()
        told: Told = self._told[kind]
        return told

    @property
    def club(self) -> ClubServiceStub:
        return self.once(ClubServiceStub, lambda: club_for(self.request.app.state.channel, self.token, self.as_seat))

    def outlook(self) -> api.GetOutlookResponse:
        """For a page that needs most of what a seat can read: one call then serves for all."""
        outlook = self.once(api.GetOutlookResponse, lambda: self.club.GetOutlook(api.GetOutlookRequest()))
        self.take_as_told(outlook.status, outlook.chart, outlook.briefing, outlook.picture)
        return outlook

    def take_as_told(self, *answers: object) -> None:
        self._told |= {type(answer): answer for answer in answers}

    @property
    def status(self) -> api.GetStatusResponse:
        return self.once(api.GetStatusResponse, lambda: self.club.GetStatus(api.GetStatusRequest()))

    def is_known(self) -> bool:
        try:
            return bool(self.status.role)
        except grpc.RpcError as error:
            if error.code() not in (grpc.StatusCode.UNAUTHENTICATED, grpc.StatusCode.PERMISSION_DENIED):
                raise
            return False

    @property
    def chart(self) -> Chart:
        return self.once(Chart, lambda: self.club.GetChart(api.GetChartRequest()).chart)

    @property
    def briefing(self) -> Briefing:
        return self.once(Briefing, lambda: self.club.GetBriefing(api.GetBriefingRequest()).briefing)

    @property
    def picture(self) -> Picture:
        # Were the status the later, a step committed between the two would never draw the page again.
        _ = self.status
        return self.once(Picture, lambda: self.club.GetPicture(api.GetPictureRequest()).picture)

    @property
    def bridge(self) -> Bridge:
        return self.once(Bridge, lambda: self.club.GetBridge(api.GetBridgeRequest()).bridge)

    @property
    def on_the_bridge(self) -> bool:
        return self.status.seat.window.HasField("stop") and bool(self.bridge.fleet)

    @property
    def base(self) -> str:
        return f"{self.door}/as/{quote(self.as_seat, safe='')}" if self.as_seat else self.door

    @property
    def seated(self) -> bool:
        """Whether the pages show a seat's picture, and not the truth."""
        return self.status.role == PLAYER

    @property
    def umpiring(self) -> bool:
        return self.status.role == UMPIRE or bool(self.as_seat)

    @property
    def may_file(self) -> bool:
        return self.status.state == ORDERS_WANTED and not self.as_seat

    @property
    def csrf(self) -> str:
        return hmac.new(self.token.encode(), b"form", "sha256").hexdigest()

    @property
    def pulse(self) -> str:
        """Changes when an open page should be drawn again. It is made only from what the visitor may know."""
        status = self.status
        seats = self.club.ListSeats(api.ListSeatsRequest()).seats if status.role == UMPIRE else []
        told = [status, *seats]
        if self.as_seat:
            told.append(self.club.GetDraft(api.GetDraftRequest()))
        return hashlib.sha256(b"".join(each.SerializeToString() for each in told)).hexdigest()[:16]

    def link_for(self, token: str) -> str:
        return f"{self.request.app.state.public_url}/join/{token}"


def door_of(status: api.GetStatusResponse) -> str:
    if status.HasField("campaign"):
        return door_at(status.campaign.id, status.seat.id)
    return AT_HOST if status.role == HOST else AT_MEMBER


def door_at(campaign: str, seat: str) -> str:
    return (AT_SEAT if seat else AT_UMPIRE).format(campaign=quote(campaign, safe=""), seat=quote(seat, safe=""))


def cookie_name(door: str) -> str:
    return COOKIE_PREFIX + hashlib.sha256((AT_HOST if door == AT_MEMBER else door).encode()).hexdigest()[:12]


def could_be_token(text: str) -> bool:
    return 0 < len(text) <= _MOST_TOKEN_CHARS and text.isascii() and text.isprintable()


def admit(request: Request, response: Response, door: str, token: str) -> None:
    secure = request.app.state.public_url.startswith("https:")
    response.set_cookie(cookie_name(door), token, _COOKIE_LIFE_S, secure=secure, httponly=True, samesite="lax")


async def _visit(request: Request) -> Visit:
    """Every page but the entrance depends on this, so no form can be left unguarded."""
    if request.method == "POST":
        request.state.form = await request.form(max_fields=_MOST_FIELDS)
    visit = await run_in_threadpool(_holder, request)
    if not could_be_token(visit.token):
        raise HTTPException(
            401, "This browser has not been let in here. Sign in, or open the link that you were given."
        )
    if request.method == "POST" and not hmac.compare_digest(
        str(request.state.form.get("csrf", "")).encode(), visit.csrf.encode()
    ):
        raise HTTPException(403, "That form did not come from your own page, so nothing was done. Load the page again.")
    return visit


def _holder(request: Request) -> Visit:
    """By the link for this door while that works, and otherwise as the member."""
    named, member = request.path_params, request.cookies.get(cookie_name(AT_MEMBER), "")
    if "campaign" not in named:
        return Visit(request, member, AT_HOST if request.url.path.startswith(AT_HOST) else AT_MEMBER)
    place = [named["campaign"], named["seat"]] if "seat" in named else [named["campaign"]]
    door, as_seat = door_at(named["campaign"], named.get("seat", "")), named.get("as_seat", "")
    link = Visit(request, request.cookies.get(cookie_name(door), ""), door, as_seat)
    if not member or (could_be_token(link.token) and link.is_known()):
        return link
    return Visit(request, f"{member}@{'/'.join(quote(part, safe='') for part in place)}", door, as_seat)


Visitor = Annotated[Visit, Depends(_visit)]
