"""The processes of the deployed wiring: what each must be told, and how it runs until it is stopped."""

import logging
import signal
import threading
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial

import grpc

from flagplot.app import sockets, tls, wiring
from flagplot.app.complaint import Complaint
from flagplot.runtime import remote
from flagplot.runtime.metrics import monitored
from flagplot.runtime.settings import Settings

_log = logging.getLogger(__name__)

_GRACE_S = 5
# A player is waiting, so the club reports an outage sooner than the orchestrator does.
_CLUB_PATIENCE_S = 5


@dataclass(frozen=True)
class Process:
    # Takes the service's name.
    run: Callable[[str, Settings], None]
    # The settings that it cannot start without.
    needs: tuple[str, ...]


def _internal(name: str, settings: Settings) -> None:
    service = wiring.log_service(settings.database_url) if name == "eventlog" else wiring.rules_service(name)
    address = _own_end(name, settings)
    stop = _stop_on_signal()
    try:
        server, _ = remote.serve(service, address, settings.secret.get_secret_value())
    except RuntimeError:
        raise Complaint(f"{name} cannot listen on {address}. Is that port in use?") from None
    _serve_until(stop, server, name, settings)


def _club(name: str, settings: Settings) -> None:
    from flagplot.app.club import serve_club
    from flagplot.app.forecasting.queued import Queued

    for_pages = "" if settings.club_address.endswith(f":{settings.grpc_port}") else _own_end(name, settings)
    if tls.in_use(settings) and not for_pages:
        raise Complaint("With TLS, FLAGPLOT_CLUB_ADDRESS needs a port other than FLAGPLOT_GRPC_PORT.")
    stop = _stop_on_signal()
    server = serve_club(wiring.deployed(settings, _CLUB_PATIENCE_S, stop), settings, for_pages, Queued(settings))
    _serve_until(stop, server, name, settings)


def _web(name: str, settings: Settings) -> None:
    import uvicorn

    from flagplot.web.site import pages

    config = uvicorn.Config(
        pages(settings.club_address, settings.public_url),
        log_config=None,
        # A player's link holds his token.
        access_log=False,
        timeout_graceful_shutdown=_GRACE_S,
        **tls.for_uvicorn(settings),
    )
    try:
        listener = sockets.listener(settings.host, settings.port)
    except OSError:
        raise Complaint(f"{name} cannot listen on {settings.host}:{settings.port}. Is that port in use?") from None
    server = uvicorn.Server(config)
    # Uvicorn raises the signal again once it has shut down, which would otherwise kill the process.
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, server.handle_exit)
    with listener, _on_duty(name, settings, lambda: server.started):
        server.run([listener])


def _worker(name: str, settings: Settings) -> None:
    from flagplot.runtime.worker import Worker

    service = wiring.rules_service(name)
    worker = Worker(service, name, settings.broker_url, settings.queue_prefix, settings.worker_processes)
    with _on_duty(name, settings, worker.connected):
        worker.run()


def _forecast(name: str, settings: Settings) -> None:
    from flagplot.app.forecasting.queued import TIME_LIMIT_S
    from flagplot.app.forecasting.service import SERVICE, make_ready
    from flagplot.runtime.worker import Worker

    make_ready()
    processes = settings.forecast_processes or 1
    worker = Worker(SERVICE, name, settings.broker_url, settings.queue_prefix, processes, TIME_LIMIT_S)
    with _on_duty(name, settings, worker.connected):
        worker.run()


def _orchestrator(name: str, settings: Settings) -> None:
    from flagplot.orchestrator.watch import keep_watch

    stop = _stop_on_signal()
    with _on_duty(name, settings):
        keep_watch(wiring.deployed(settings, stop=stop), stop, settings.lease_s, settings.campaigns_at_once)


def _own_end(name: str, settings: Settings) -> str:
    """Where a service listens, so that others find it at its address."""
    return sockets.address(settings.host, settings.address_of(name).rpartition(":")[2])


def _stop_on_signal() -> threading.Event:
    stop = threading.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        # From another thread, since the handler may interrupt this one while it holds the event's lock.
        signal.signal(number, lambda *_: threading.Thread(target=stop.set).start())
    return stop


def _serve_until(stop: threading.Event, server: grpc.Server, name: str, settings: Settings) -> None:
    try:
        with _on_duty(name, settings, _has_its_database(name, settings)):
            # Python handles a signal only when this thread wakes, and any of gRPC's threads may have caught it.
            while not stop.wait(0.5):
                pass
    finally:
        server.stop(_GRACE_S).wait()


def _has_its_database(name: str, settings: Settings) -> Callable[[], bool]:
    if "database_url" not in PROCESSES[name].needs:
        return lambda: True
    from flagplot.runtime.database import engine_for
    from flagplot.runtime.health import answers

    return partial(answers, engine_for(settings.database_url))


def _on_duty(name: str, settings: Settings, healthy: Callable[[], bool] = lambda: True) -> ExitStack:
    duty = ExitStack()
    if settings.monitor_port is not None:
        try:
            duty.enter_context(monitored(settings.host, settings.monitor_port, healthy))
        except OSError as error:
            raise Complaint(f"{name} cannot listen on FLAGPLOT_MONITOR_PORT: {error.strerror}.") from None
    _log.info("%s has started", name)
    duty.callback(_log.info, "%s is stopping", name)
    return duty


PROCESSES = {
    "eventlog": Process(_internal, ("secret", "database_url")),
    **dict.fromkeys(wiring.RULES_SERVERS, Process(_internal, ("secret",))),
    **dict.fromkeys(wiring.WORKERS, Process(_worker, ("broker_url",))),
    "forecast": Process(_forecast, ("broker_url",)),
    "orchestrator": Process(_orchestrator, ("secret", "broker_url")),
    "club": Process(_club, ("secret", "database_url", "broker_url", "host_token")),
    "web": Process(_web, ()),
}
