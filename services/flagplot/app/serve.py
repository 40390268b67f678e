"""The command that runs a whole club in one process."""

from pathlib import Path
from typing import Annotated

import typer

from flagplot.app.service import read_settings

commands = typer.Typer()


@commands.command()
def serve(
    data: Annotated[Path, typer.Option(help="The folder for the club's campaigns; made if missing.")] = Path("club"),
    demo: Annotated[bool, typer.Option("--demo", help="Offer two games against the automatic admiral.")] = False,
    port: Annotated[int, typer.Option(min=0, max=65535, help="For the pages; 0 is any free port.")] = 8000,
    grpc_port: Annotated[int, typer.Option(min=0, max=65535, help="For the public API; 0 is any free port.")] = 50051,
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
) -> None:
    """Run a club in this one process, until Ctrl-C."""
    from flagplot.app.clubhouse import keep_open

    read_settings()
    keep_open(data, demo, host, port, grpc_port)
