"""What the club does unasked. Each duty has a thread, so that a mail server that hangs holds up only the mail."""

import logging
import threading
from collections.abc import Callable
from contextlib import closing
from functools import partial

import grpc

from flagplot.club.forecasts.games import Workers
from flagplot.club.forecasts.running import Forecaster
from flagplot.club.mail import rounds
from flagplot.club.ports import Club
from flagplot.engine.v1.deadlines_pb2 import AttendRequest

_log = logging.getLogger(__name__)

_ROUND_S = 2


def start(club: Club, server: grpc.Server, pages_answer: Callable[[], bool], workers: Workers) -> None:
    """The duties end when the server does."""
    duties = {"attendance": partial(_attend, club, pages_answer)}
    if club.post_office:
        duties["mail"] = partial(rounds.make, club)
    for name, duty in duties.items():
        threading.Thread(target=_keep_doing, args=(name, duty, server), name=name, daemon=True).start()
    forecaster = Forecaster(club.database, workers)
    threading.Thread(target=_keep_forecasting, args=(forecaster, server), name="forecasts", daemon=True).start()


def _keep_forecasting(forecaster: Forecaster, server: grpc.Server) -> None:
    with closing(forecaster):
        _keep_doing("forecasts", forecaster.make_round, server)


def _attend(club: Club, pages_answer: Callable[[], bool]) -> None:
    """Deadlines run only while players could file their orders."""
    if pages_answer() and (outage_s := club.log.Attend(AttendRequest()).outage_s):
        _log.warning("The club was out of reach for %d seconds. Open windows have been given them back.", outage_s)


def _keep_doing(name: str, duty: Callable[[], None], server: grpc.Server) -> None:
    while True:
        try:
            duty()
        except grpc.RpcError as error:
            _log.warning("The %s round must wait: %s", name, error.details())
        except Exception:
            _log.exception("The %s round failed", name)
        timed_out = server.wait_for_termination(_ROUND_S)
        if not timed_out:
            return
