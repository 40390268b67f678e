"""The public API and an orchestrator in the test's own process, on a database of either kind."""

import threading
from contextlib import ExitStack, contextmanager

from flagplot.app.club import serve_club
from flagplot.app.wiring import embedded
from flagplot.orchestrator.watch import keep_watch
from flagplot.runtime.settings import Settings
from tests.club.running import Club
from tests.system.ports import free_ports

_HOST_TOKEN = "a host's token, @ and all"


@contextmanager
def hosted(database_url, services=None, forecasts=None, **settings):
    """Its `log` is the event log's own service."""
    services, stop, port = services or embedded(database_url), threading.Event(), free_ports(1)[0]
    watch = threading.Thread(target=keep_watch, args=(services, stop, 10))
    with ExitStack() as running:
        given = Settings(database_url=database_url, host_token=_HOST_TOKEN, grpc_port=port, **settings)
        server = serve_club(services, given, forecasts=forecasts)
        running.callback(lambda: server.stop(0).wait())
        watch.start()
        running.callback(watch.join)
        running.callback(stop.set)
        club = Club(f"127.0.0.1:{port}", _HOST_TOKEN)
        club.log, club.database_url = services.eventlog, database_url
        with club.channel:
            yield club
