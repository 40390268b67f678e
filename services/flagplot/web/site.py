"""The pages, put together."""

import grpc
from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from flagplot.web import troubles
from flagplot.web.club import connect
from flagplot.web.guards import guarded
from flagplot.web.routes import (
    battles,
    briefing,
    by_mail,
    communications,
    desk,
    entrance,
    fleets,
    forecasts,
    forks,
    hosting,
    log_sheet,
    members,
    moving,
    outside,
    own_seat,
    plot,
    profile,
    proposals,
    record,
    scenario_forms,
    scenario_preview,
    scenarios,
    seats,
    signals,
    standing,
)
from flagplot.web.visits import AT_HOST, AT_MEMBER, AT_SEAT, AT_UMPIRE, OVER_SHOULDER

# The umpire reads a seat through the player's own routes, so the two cannot differ.
_EITHER = [standing.router, standing.leaving, briefing.router, fleets.router, proposals.router]
_FOUNDING = [hosting.founding, scenarios.router, forecasts.router, scenario_forms.router, scenario_preview.router]
_ROUTERS = {
    "": [entrance.router, scenarios.public],
    AT_HOST: [hosting.router, *_FOUNDING, members.router, moving.router, standing.leaving],
    AT_MEMBER: [profile.router, *_FOUNDING, standing.leaving],
    AT_SEAT: [
        *_EITHER,
        plot.router,
        own_seat.router,
        own_seat.writing,
        signals.router,
        plot.writing,
        signals.writing,
        communications.router,
        communications.writing,
        communications.record,
        log_sheet.router,
        proposals.answering,
        forks.router,
        record.router,
    ],
    OVER_SHOULDER: [*_EITHER, plot.router, own_seat.router, signals.router, communications.router],
    AT_UMPIRE: [
        *_EITHER,
        plot.umpiring,
        seats.router,
        by_mail.router,
        battles.router,
        desk.router,
        outside.router,
        proposals.answering,
        proposals.proposing,
        forks.router,
        communications.record,
        record.router,
        *_FOUNDING,
    ],
}


def pages(club_address: str, public_url: str) -> FastAPI:
    """The whole site. `public_url` begins the links that it hands out."""
    site = FastAPI(openapi_url=None)
    site.state.channel, site.state.public_url = connect(club_address), public_url.rstrip("/")
    # Level 5 makes a chart page a tenth smaller, and takes three times as long.
    site.add_middleware(GZipMiddleware, compresslevel=2)
    site.middleware("http")(guarded)
    site.exception_handler(grpc.RpcError)(troubles.club_refused)
    site.exception_handler(HTTPException)(troubles.page_refused)
    site.exception_handler(RequestValidationError)(troubles.unreadable)
    site.mount("/static", StaticFiles(packages=[("flagplot.web", "static")]))
    for prefix, routers in _ROUTERS.items():
        for router in routers:
            site.include_router(router, prefix=prefix)
    return site
