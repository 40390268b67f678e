"""The embedded wiring as a server: SQLite, the orchestrator in a thread, the public API and the pages."""

import signal
import socket
import sqlite3
import threading
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from urllib.parse import urlsplit

import uvicorn
from fastapi import FastAPI, Request, Response
from fastapi.responses import PlainTextResponse
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from pydantic import SecretStr
from sqlalchemy import Engine
from sqlalchemy.exc import DatabaseError

from flagplot.app import keys, tls
from flagplot.app.club import serve_club
from flagplot.app.complaint import Complaint
from flagplot.app.demo import demo_notice
from flagplot.app.sockets import address, listener
from flagplot.app.terminal import say
from flagplot.app.wiring import DATABASE_FILE, database_in, embedded
from flagplot.orchestrator.services import Services
from flagplot.orchestrator.watch import keep_watch
from flagplot.runtime.database import engine_for
from flagplot.runtime.health import answers
from flagplot.runtime.logs import start_logging
from flagplot.runtime.metrics import monitored
from flagplot.runtime.service import Refusal
from flagplot.runtime.settings import Settings
from flagplot.web import site as web

_GRACE_S = 5
_LOOPBACK_FOR_ANY = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def keep_open(folder: Path, demo: bool, host: str, port: int, grpc_port: int) -> None:
    """Serves until SIGINT or SIGTERM, then lets calls and the step in hand finish."""
    start_logging()
    with ExitStack() as closing:
        # Both ports are tried first, so that a start that cannot succeed stores nothing.
        for_pages = closing.enter_context(_listen(host, port, "--port"))
        with _listen(host, grpc_port, "--grpc-port") as trial:
            grpc_port = trial.getsockname()[1]
        settings = _settings(folder, host, for_pages.getsockname()[1], grpc_port)
        services = _services(folder, settings)

        stop = threading.Event()
        watch = threading.Thread(target=keep_watch, args=(services, stop, settings.lease_s), name="orchestrator")
        trouble = partial(_trouble, watch, engine_for(settings.database_url))
        config = uvicorn.Config(
            _site(settings, trouble),
            log_config=None,
            access_log=False,
            timeout_graceful_shutdown=_GRACE_S,
            **tls.for_uvicorn(settings),
        )
        if settings.monitor_port is not None:
            try:
                closing.enter_context(monitored("127.0.0.1", settings.monitor_port, lambda: not trouble()))
            except OSError as error:
                raise Complaint(f"Cannot listen on FLAGPLOT_MONITOR_PORT: {error.strerror}.") from None
        pages = uvicorn.Server(config)
        # Uvicorn raises the signal again once it has shut down, which would otherwise cut the closing short.
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, pages.handle_exit)

        api = serve_club(services, settings, settings.club_address if tls.in_use(settings) else "")
        closing.callback(lambda: api.stop(_GRACE_S).wait())
        watch.start()
        closing.callback(watch.join)
        closing.callback(stop.set)
        say(*_notice(folder, settings, demo))
        pages.run([for_pages])


def _listen(host: str, port: int, option: str) -> socket.socket:
    try:
        return listener(host, port)
    except OSError as error:
        reason = str(error.strerror).partition(" (while")[0].lower()
        raise Complaint(f"Cannot listen on {address(host, port)}: {reason}. Change {option} or --host.") from None


def _settings(folder: Path, host: str, port: int, grpc_port: int) -> Settings:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        host_token = Settings().host_token or SecretStr(keys.host_token(folder))
    except OSError as error:
        raise Complaint(
            f"Cannot keep the club in {folder}: {error.strerror}. Name another folder with --data."
        ) from None
    reached_at = _LOOPBACK_FOR_ANY.get(host, host)
    settings = Settings(
        database_url=database_in(folder),
        host_token=host_token,
        host=host,
        port=port,
        grpc_port=grpc_port,
        club_address=address(reached_at, grpc_port),
    )
    if encrypted := tls.in_use(settings):
        # The pages reach the API by a port of their own, which is not encrypted and so stays on loopback.
        with socket.create_server(("127.0.0.1", 0)) as trial:
            settings.club_address = address(*trial.getsockname())
    if "public_url" not in settings.model_fields_set:
        settings.public_url = f"{'https' if encrypted else 'http'}://{address(reached_at, port)}"
    return settings


def _services(folder: Path, settings: Settings) -> Services:
    try:
        return embedded(settings.database_url)
    except (DatabaseError, sqlite3.DatabaseError, Refusal) as error:
        raise Complaint(f"Cannot open {folder / DATABASE_FILE}: {_first_cause(error)}.") from None


def _first_cause(error: BaseException) -> BaseException:
    return _first_cause(error.__cause__) if error.__cause__ else error


def _trouble(watch: threading.Thread, database: Engine) -> str:
    if not watch.is_alive():
        return "The orchestrator has stopped."
    return "" if answers(database) else "The database is unavailable."


def _site(settings: Settings, trouble: Callable[[], str]) -> FastAPI:
    site = FastAPI(openapi_url=None)

    @site.get("/healthz")
    def healthz() -> Response:
        return PlainTextResponse(found, 503) if (found := trouble()) else PlainTextResponse("ok")

    @site.get("/metrics")
    def metrics(request: Request) -> Response:
        """Only for this machine: a count of battle moves would tell a player that there was a battle."""
        if urlsplit(settings.public_url).hostname not in ("localhost", *_LOOPBACK_FOR_ANY.values()):
            # Through a proxy on this machine, every player would seem to be on it.
            return PlainTextResponse("A public club serves its metrics only on FLAGPLOT_MONITOR_PORT.", 403)
        if not request.client or request.client.host not in _LOOPBACK_FOR_ANY.values():
            return PlainTextResponse("Metrics are served only on the club's own machine.", 403)
        return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)

    site.mount("/", web.pages(settings.club_address, settings.public_url))
    return site


def _notice(folder: Path, settings: Settings, demo: bool) -> list[str]:
    games = demo_notice(folder, settings) if demo else []
    kept = "FLAGPLOT_HOST_TOKEN" if Settings().host_token else folder / keys.HOST_TOKEN_FILE
    api = settings.club_address
    if tls.in_use(settings):
        api = f"https://{address(urlsplit(settings.public_url).hostname or settings.host, settings.grpc_port)}"
    return [
        f"Flagplot is serving its pages at {settings.public_url} and its API at {api}.",
        f"The host's token, for inviting members and founding campaigns, is in {kept}. Paste it on the home page.",
        *games,
        "",
        "To save typing --server and --token, set FLAGPLOT_SERVER and FLAGPLOT_TOKEN.",
        "Press Ctrl-C to stop.",
    ]
