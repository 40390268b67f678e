"""The two wirings. Both give the same `Services`; only what carries the bytes differs."""

import atexit
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextvars import copy_context
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from flagplot.app.complaint import Complaint
from flagplot.orchestrator.services import Services
from flagplot.runtime.channel import Carrier, in_process
from flagplot.runtime.metrics import timed
from flagplot.runtime.service import Service

if TYPE_CHECKING:
    from flagplot.runtime.settings import Settings

RULES_SERVERS = ("weather", "command", "movement", "communications", "logistics")
WORKERS = ("gunfire", "torpedo_mine", "air")
FORECAST = "forecast"
QUEUES = (*WORKERS, FORECAST)
DATABASE_FILE = "club.sqlite"

Answer = TypeVar("Answer")


@cache
def rules_service(name: str) -> Service:
    service: Service = import_module(f"flagplot.{name}.service").SERVICE
    return service


def log_service(database_url: str) -> Service:
    from flagplot.eventlog.service import service
    from flagplot.runtime.database import engine_for

    return service(engine_for(database_url))


def database_in(folder: Path) -> str:
    from sqlalchemy import URL

    return URL.create("sqlite", database=str(folder.resolve() / DATABASE_FILE)).render_as_string()


def existing_database_in(folder: Path) -> str:
    if not (folder / DATABASE_FILE).is_file():
        raise Complaint(f"{folder} holds no club. Name the folder that `flagplot serve` is given.")
    return database_in(folder)


def _rules_in_process(name: str) -> Carrier:
    """A rules service is imported when it is first called."""
    return timed(name, lambda path, payload: in_process(rules_service(name))(path, payload))


def without_a_log() -> Services:
    """For adjudicating what is not to be stored."""
    return Services(_rules_in_process)


def embedded(database_url: str) -> Services:
    """Every service in this process."""
    log = timed("eventlog", in_process(log_service(database_url)))
    return Services(lambda name: log if name == "eventlog" else _rules_in_process(name))


class _InTheCallersContext(ThreadPoolExecutor):
    """So that what a task logs still names its campaign and step."""

    def submit(self, task: Callable[..., Answer], /, *args: Any, **kwargs: Any) -> Future[Answer]:
        return super().submit(copy_context().run, lambda: task(*args, **kwargs))


def deployed(settings: "Settings", patience_s: float = 30, stop: threading.Event | None = None) -> Services:
    """Every service in a process of its own. A call waits out an outage for `patience_s`, or until `stop` is set."""
    from flagplot.runtime.dispatch import Dispatcher
    from flagplot.runtime.patience import patient
    from flagplot.runtime.remote import over_grpc

    dispatcher = Dispatcher(settings.broker_url, settings.queue_prefix, settings.resend_s)
    atexit.register(dispatcher.close)

    def carrier_to(name: str) -> Carrier:
        if name in WORKERS:
            carry = dispatcher.carrier_to(name)
        else:
            carry = over_grpc(settings.address_of(name), settings.secret.get_secret_value())
        return patient(name, timed(name, carry), patience_s, stop or threading.Event())

    return Services(carrier_to, _InTheCallersContext(16, thread_name_prefix="side-by-side"))
