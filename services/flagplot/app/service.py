"""An operator's commands: run one process of the deployed wiring, check its health, and resume a campaign."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from flagplot.app.complaint import Complaint

if TYPE_CHECKING:
    from flagplot.runtime.settings import Settings

commands = typer.Typer()

Data = Annotated[Path | None, typer.Option(help="For the operator of `flagplot serve`: the club's folder.")]


@commands.command()
def service(name: Annotated[str, typer.Argument(help="A service in docker-compose.yml, such as gunfire.")]) -> None:
    """Run one service or worker of the deployed wiring, set up by FLAGPLOT_ variables."""
    from flagplot.app.processes import PROCESSES
    from flagplot.runtime.logs import Structured, start_logging
    from flagplot.runtime.service import Refusal

    if name not in PROCESSES:
        raise Complaint(f"There is no service called {name}. Choose from: {', '.join(PROCESSES)}.")
    process, settings = PROCESSES[name], read_settings()
    if unset := [_variable(field) for field in process.needs if not getattr(settings, field)]:
        raise Complaint(f"{name} cannot start until you set {' and '.join(unset)}.")
    start_logging(Structured(name))
    try:
        process.run(name, settings)
    except Refusal as refusal:
        raise Complaint(f"{name} cannot start. {refusal.details()}") from None


@commands.command()
def health() -> None:
    """Fail unless the service on this machine's FLAGPLOT_MONITOR_PORT is well."""
    from contextlib import closing
    from http.client import HTTPConnection, HTTPException

    settings = read_settings()
    if settings.monitor_port is None:
        raise Complaint("Set FLAGPLOT_MONITOR_PORT, as it is set for the service.")
    host = "127.0.0.1" if settings.host == "0.0.0.0" else settings.host
    try:
        with closing(HTTPConnection(host, settings.monitor_port, timeout=3)) as connection:
            connection.request("GET", "/healthz")
            well = connection.getresponse().status == 200
    except (OSError, HTTPException):
        raise Complaint(f"No service answers on {host}:{settings.monitor_port}.") from None
    if not well:
        raise Complaint("The service is running, but cannot take work.")


@commands.command()
def resume(campaign: Annotated[str, typer.Argument(help="Its id, from `flagplot status`.")], data: Data = None) -> None:
    """Try again the step at which a campaign was set aside."""
    import grpc

    from flagplot.app.overview import log_of
    from flagplot.engine.v1.eventlog_pb2 import ResumeRequest

    try:
        log_of(read_settings(), data).Resume(ResumeRequest(campaign=campaign.strip()))
    except grpc.RpcError as error:
        raise Complaint(f"Nothing was resumed. {error.details()}") from None
    typer.echo("Its step will be tried again.")


def read_settings() -> "Settings":
    from pydantic import ValidationError

    from flagplot.runtime.settings import Settings

    try:
        return Settings()
    except ValidationError as invalid:
        faults = [f"{_variable(str(fault['loc'][0]))}: {fault['msg']}." for fault in invalid.errors()]
        raise Complaint("\n".join(faults)) from None


def _variable(field: str) -> str:
    return f"FLAGPLOT_{field.upper()}"
