"""The front door, where a link is exchanged for a cookie, and the home page."""

from dataclasses import dataclass
from typing import Annotated

import grpc
from fastapi import APIRouter, Form, HTTPException, Request, Response

from flagplot.api.v1 import members_pb2 as api
from flagplot.api.v1.campaign_pb2 import GUEST
from flagplot.web.club import club_for, mendable
from flagplot.web.pages import plain_page, see
from flagplot.web.visits import AT_HOST, AT_MEMBER, COOKIE_PREFIX, Visit, admit, could_be_token, door_at, door_of

router = APIRouter()

_MOST_LISTED = 60
_BROWSERS = {"Edg": "Edge", "Firefox": "Firefox", "Chrome": "Chrome", "Safari": "Safari"}
_MACHINES = {name: name for name in ("iPhone", "iPad", "Android", "Windows", "Mac", "Linux")}


@dataclass(frozen=True)
class Entry:
    place: api.Place
    door: str
    # The visit that holds it by a link, if it is not the member's own.
    link: Visit | None


@router.get("/")
def home(request: Request) -> Response:
    return _home(request)


def _home(request: Request, email: str = "", complaint: str = "") -> Response:
    held = [token for name, token in request.cookies.items() if name.startswith(COOKIE_PREFIX)]
    visits = [visit for token in held[:_MOST_LISTED] if (visit := _recognised(request, token))]
    member, entries, waits = None, dict[str, Entry](), list[api.Wait]()
    for visit in (each for each in visits if each.status.role != GUEST):
        his, is_link = visit.club.GetHome(api.GetHomeRequest()), visit.status.HasField("campaign")
        member = member if is_link else visit
        waits += his.waits
        for place in his.places:
            door = door_at(place.campaign.id, place.seat.id)
            if not is_link or door not in entries:
                entries[door] = Entry(place, door, visit if is_link else None)
    context = dict(visit=member, entries=sorted(entries.values(), key=_soonest), waits=waits)
    return plain_page("home.html", 422 if complaint else 200, email=email, complaint=complaint, **context)


def _soonest(entry: Entry) -> tuple[float, int]:
    deadlines = [wait.deadline.seconds for wait in entry.place.waits if wait.HasField("deadline")]
    return min(deadlines, default=float("inf")), -entry.place.campaign.created_at.seconds


@router.get("/join")
def pasted(request: Request, token: str = "") -> Response:
    return join(request, token.strip().rpartition("/join/")[2])


@router.get("/join/{token:path}")
def join(request: Request, token: str) -> Response:
    """An invitation is not spent by being fetched, since mail programs fetch links to look them over."""
    # A link at the end of a sentence in an email often takes the full stop with it.
    visit = _recognised(request, token) or _recognised(request, token.rstrip(" .,;)>/"))
    if not visit:
        raise HTTPException(
            401,
            "That link is not known here. It may be cut short, used or replaced; ask the umpire for a new one.\n"
            "A member can have a new link mailed to him from the home page.",
        )
    if visit.status.role == GUEST:
        return plain_page("welcome.html", member=visit.status.member, invitation=visit.token)
    window = visit.status.seat.window
    new_to_the_game = visit.seated and window.number <= 1 and not window.HasField("receipt")
    response = see("/" if visit.door == AT_MEMBER else f"{visit.door}/{'briefing' * new_to_the_game}")
    admit(request, response, visit.door, visit.token)
    return response


@router.post("/sign-in")
def sign_in(request: Request, invitation: Annotated[str, Form()], time_zone: Annotated[str, Form()] = "") -> Response:
    if not could_be_token(invitation):
        raise HTTPException(401, "That is not an invitation. Open your link again.")
    guest = club_for(request.app.state.channel, invitation)
    visit = Visit(request, guest.SignIn(api.SignInRequest(label=_browser(request))).token, AT_MEMBER)
    if time_zone and not visit.status.member.time_zone:
        try:
            visit.club.UpdateProfile(api.UpdateProfileRequest(time_zone=time_zone))
        except grpc.RpcError as error:
            # The browser's guess is not worth a failed sign-in.
            mendable(error)
    response = see("/")
    admit(request, response, AT_HOST, visit.token)
    return response


@router.post("/sign-in/mail")
def mail_a_link(request: Request, email: Annotated[str, Form()] = "") -> Response:
    try:
        club_for(request.app.state.channel, "").RequestSignIn(api.RequestSignInRequest(email=email))
    except grpc.RpcError as error:
        return _home(request, email, mendable(error))
    return plain_page("mailed.html", email=email)


def _browser(request: Request) -> str:
    agent = request.headers.get("user-agent", "")
    browser, machine = (
        next((name for sign, name in each.items() if sign in agent), "") for each in (_BROWSERS, _MACHINES)
    )
    return (browser or "A browser") + (f" on {machine}" if machine else "")


def _recognised(request: Request, token: str) -> Visit | None:
    if not could_be_token(token):
        return None
    visit = Visit(request, token, door="")
    if not visit.is_known():
        return None
    visit.door = door_of(visit.status)
    return visit
