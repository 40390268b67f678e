"""A club's API and orchestrator in this process, on any database. It has no pages, and so starts quickly."""

import threading
from contextlib import contextmanager

from flagplot.app import wiring
from flagplot.app.club import serve_club
from flagplot.orchestrator.watch import keep_watch
from flagplot.runtime.settings import Settings
from tests.club.running import Club
from tests.system.ports import free_ports

HOST_TOKEN = "the token of a host in a test"


@contextmanager
def hosted(database_url, services=None):
    services, stop, (port,) = services or wiring.embedded(database_url), threading.Event(), free_ports(1)
    settings = Settings(database_url=database_url, host_token=HOST_TOKEN, host="127.0.0.1", grpc_port=port)
    server = serve_club(services, settings)
    watch = threading.Thread(target=keep_watch, args=(services, stop, settings.lease_s))
    watch.start()
    try:
        club = Club(f"127.0.0.1:{port}", HOST_TOKEN)
        with club.channel:
            yield club
    finally:
        stop.set()
        watch.join()
        server.stop(None).wait()
