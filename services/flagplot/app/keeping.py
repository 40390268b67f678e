"""Commands that back up a club, and restore one."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from flagplot.app.complaint import Complaint
from flagplot.app.service import Data, read_settings

commands = typer.Typer()


@commands.command()
def backup(
    file: Annotated[Path, typer.Argument(help="The file to write, or - for the standard output.")], data: Data = None
) -> None:
    """Save a whole club as one file, even while it is running."""
    from flagplot.app import backups
    from flagplot.app.wiring import DATABASE_FILE
    from flagplot.rules.names import counted

    if data is not None and not (data / DATABASE_FILE).is_file():
        raise Complaint(f"{data} holds no club. Name the folder that `flagplot serve` is given.")
    if file == backups.STANDARD and sys.stdout.isatty():
        raise Complaint("A backup is not text. Name a file, or send the output to one.")
    if file != backups.STANDARD and file.exists() and not backups.is_one(file):
        raise Complaint(f"{file} is there already, and is not an earlier backup. Name another file.")
    campaigns = counted(backups.back_up(_database(data), file), "campaign")
    typer.echo(
        f"Backed up {campaigns}. Keep the file from players: it holds every secret.", err=file == backups.STANDARD
    )


@commands.command()
def restore(
    file: Annotated[Path, typer.Argument(help="From `flagplot backup`, or - for the standard input.")],
    data: Data = None,
) -> None:
    """Fill a new folder, or an empty database, from a backup. Nothing is ever overwritten."""
    from flagplot.app import backups
    from flagplot.rules.names import counted

    try:
        if data is not None:
            data.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise Complaint(f"Cannot keep the club in {data}: {error.strerror}. Name another folder.") from None
    campaigns = counted(backups.restore(file, _database(data)), "campaign")
    typer.echo(f"Restored {campaigns}. Start the club, and the players' links will work as before.")


def _database(data: Path | None) -> str:
    from flagplot.app.wiring import database_in

    if not (url := database_in(data) if data is not None else read_settings().database_url):
        raise Complaint("Name the club's folder with --data, or set FLAGPLOT_DATABASE_URL.")
    return url
