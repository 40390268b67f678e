"""The club, joined to the other services and put on its port. Both wirings use this."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial

import grpc
from grpc_health.v1 import health, health_pb2_grpc
from grpc_reflection.v1alpha import reflection

from flagplot.app import tls
from flagplot.app.calculators import gunfire, mines, signal
from flagplot.app.calculators.facts import BadFacts, Facts
from flagplot.app.complaint import Complaint
from flagplot.app.forecasting.hands import Hands, cores
from flagplot.app.sockets import accepts, address
from flagplot.club import steward
from flagplot.club.denials import Invalid
from flagplot.club.forecasts.games import Workers
from flagplot.club.limits import EXPORT_BYTES
from flagplot.club.ports import Club, PostOffice, Rehearsal
from flagplot.club.service import DESCRIPTOR, handler
from flagplot.orchestrator.export import adopt, export
from flagplot.orchestrator.forking import fork
from flagplot.orchestrator.founding import begin, faults_in_plans, found
from flagplot.orchestrator.running import rule
from flagplot.orchestrator.services import Services
from flagplot.orchestrator.verifying import playable
from flagplot.runtime.database import engine_for
from flagplot.runtime.health import Checks, answers
from flagplot.runtime.settings import Settings
from flagplot.runtime.theatres import ask
from flagplot.scenario.opening import Opening

_THREADS = 12
_LEAST_HOST_TOKEN_CHARS = 16
# A stream may be silent for days. Without pings, one whose reader has vanished would keep its place for hours.
_PINGS = [
    ("grpc.keepalive_time_ms", 30_000),
    ("grpc.keepalive_timeout_ms", 20_000),
    ("grpc.http2.ping_timeout_ms", 20_000),
    ("grpc.http2.max_pings_without_data", 0),
    ("grpc.http2.min_ping_interval_without_data_ms", 5_000),
]


def serve_club(
    services: Services, settings: Settings, for_pages: str = "", forecasts: Workers | None = None
) -> grpc.Server:
    """The public API with health checks and reflection, started on the settings' `host` and `grpc_port`.

    `for_pages` is a second address, kept from the public, that never uses TLS. Without workers for `forecasts`, they
    are played on this machine.
    """
    host_token = settings.host_token.get_secret_value()
    if len(host_token) < _LEAST_HOST_TOKEN_CHARS:
        raise Complaint(f"Set FLAGPLOT_HOST_TOKEN to a secret of at least {_LEAST_HOST_TOKEN_CHARS} characters.")
    if bool(settings.smtp_url) != bool(settings.mail_from):
        raise Complaint("To send mail, set both FLAGPLOT_SMTP_URL and FLAGPLOT_MAIL_FROM.")
    club = Club(
        database=engine_for(settings.database_url),
        log=services.eventlog,
        check_orders=lambda request, theatre: ask(services.command.CheckOrders, request, theatre),
        found=partial(found, services),
        rehearse=partial(_rehearse, services),
        faults_in_plans=partial(faults_in_plans, services),
        export=partial(export, services),
        fork=partial(fork, services),
        unpack=playable,
        adopt=partial(adopt, services),
        rule=partial(rule, services),
        calculate=_calculate,
        host_token=host_token,
        public_url=settings.public_url.rstrip("/"),
        post_office=PostOffice(settings.smtp_url, settings.mail_from) if settings.smtp_url else None,
    )
    # Left to itself, gRPC would share a port with another server instead of failing.
    server = grpc.server(
        ThreadPoolExecutor(_THREADS, "club"),
        [handler(club, settings.calls_a_minute)],
        options=[("grpc.so_reuseport", 0), ("grpc.max_receive_message_length", EXPORT_BYTES + 2**20), *_PINGS],
    )
    health_pb2_grpc.add_HealthServicer_to_server(Checks(DESCRIPTOR.full_name, partial(answers, club.database)), server)
    reflection.enable_server_reflection([DESCRIPTOR.full_name, health.SERVICE_NAME, reflection.SERVICE_NAME], server)
    where = address(settings.host, settings.grpc_port)
    try:
        tls.listen(server, where, settings)
        if where := for_pages:
            server.add_insecure_port(where)
    except RuntimeError as error:
        raise Complaint(f"The public API cannot listen on {where}. Is the port in use?") from error
    server.start()
    forecasts = forecasts or Hands(settings.forecast_processes or cores())
    steward.start(club, server, partial(_pages_answer, settings), forecasts)
    return server


def _rehearse(services: Services, opening: Opening, seed: str) -> Rehearsal:
    umpires, first = begin(services, opening, seed)
    return Rehearsal(umpires.theatre, first.step.world, first.pictures, first.step.windows)


def _calculate(calculator: str, facts: Facts) -> dict[str, object]:
    try:
        return {"gunfire": gunfire.answer, "mines": mines.answer, "signal": signal.answer}[calculator](facts)
    except BadFacts as bad:
        raise Invalid(str(bad), *bad.keys) from None


def _pages_answer(settings: Settings) -> bool:
    """An embedded club's pages are in this process, and it is told of no others."""
    return "web_address" not in settings.model_fields_set or accepts(settings.web_address, within_s=2)
