"""What an operator watches. The count of calls shows when a battle is on, so it is not for players."""

import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from wsgiref.simple_server import WSGIRequestHandler, make_server
from wsgiref.types import StartResponse, WSGIEnvironment

from prometheus_client import Counter, Gauge, Histogram, make_wsgi_app
from prometheus_client.exposition import ThreadingWSGIServer

from flagplot.runtime.channel import Carrier
from flagplot.runtime.service import Refusal

_SECONDS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5, 20]

_CALLS = Histogram(
    "flagplot_call_seconds",
    "Time taken by each call to a service, as its caller saw it.",
    ["service", "method", "code"],
    buckets=_SECONDS,
)
QUEUE_WAIT = Histogram(
    "flagplot_queue_wait_seconds", "A task's round trip, less its worker's time.", ["service"], buckets=_SECONDS
)
RETRIES = Counter("flagplot_retries", "Calls made again because a service was unavailable.", ["service"])
DEAD_LETTERS = Counter("flagplot_dead_letters", "Calls refused because their task killed its workers.", ["service"])
STEPS = Histogram("flagplot_step_seconds", "Time taken to adjudicate and commit a step.", buckets=_SECONDS)
PHASES = Histogram("flagplot_phase_seconds", "Time taken by each phase of a step.", ["phase"], buckets=_SECONDS)
FAILED_STEPS = Counter("flagplot_failed_steps", "Attempts at a step in which a rule failed.")
CAMPAIGNS = Gauge("flagplot_campaigns", "The club's campaigns. Those overdue or set aside are also in play.", ["state"])


def timed(service: str, carry: Carrier) -> Carrier:
    def call(path: str, payload: bytes) -> bytes:
        code, started = "OK", time.perf_counter()
        try:
            return carry(path, payload)
        except Refusal as refusal:
            code = refusal.code().name
            raise
        finally:
            _CALLS.labels(service, path.rpartition("/")[2], code).observe(time.perf_counter() - started)

    return call


class _Unlogged(WSGIRequestHandler):
    def log_request(self, code: int | str = "-", size: int | str = "-") -> None:
        """A health check every few seconds would bury the log."""


@contextmanager
def monitored(host: str, port: int, healthy: Callable[[], bool]) -> Iterator[None]:
    """Answers `/healthz` and `/metrics` for the length of the block. Raises OSError if it cannot listen."""
    metrics = make_wsgi_app()

    def pages(request: WSGIEnvironment, respond: StartResponse) -> Iterable[bytes]:
        if request["PATH_INFO"] == "/metrics":
            return list(metrics(request, respond))
        status = "200 OK" if healthy() else "503 Service Unavailable"
        if request["PATH_INFO"] != "/healthz":
            status = "404 Not Found"
        respond(status, [("Content-Type", "text/plain")])
        return [status.encode()]

    with make_server(host, port, pages, ThreadingWSGIServer, _Unlogged) as server:
        threading.Thread(target=server.serve_forever, name="monitor", daemon=True).start()
        try:
            yield
        finally:
            server.shutdown()
