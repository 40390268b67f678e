"""Commands that back up a club, restore one, and take in a campaign from another."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from flagplot.app.client import USUAL_SERVER, Server, Token, club_at
from flagplot.app.complaint import Complaint
from flagplot.app.service import Data, read_settings
from flagplot.app.terminal import columns, read_bytes, say

commands = typer.Typer()


@commands.command()
def backup(
    file: Annotated[Path, typer.Argument(help="The file to write, or - for the standard output.")], data: Data = None
) -> None:
    """Save a whole club as one file, even while it is running."""
    from flagplot.app import backups
    from flagplot.app.wiring import existing_database_in
    from flagplot.rules.names import counted

    database = _deployed_database() if data is None else existing_database_in(data)
    if file == backups.STANDARD and sys.stdout.isatty():
        raise Complaint("A backup is not text. Name a file, or send the output to one.")
    if file != backups.STANDARD and file.exists() and not backups.is_one(file):
        raise Complaint(f"{file} is there already, and is not an earlier backup. Name another file.")
    campaigns = counted(backups.back_up(database, file), "campaign")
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
    from flagplot.app.wiring import database_in
    from flagplot.rules.names import counted

    try:
        if data is not None:
            data.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise Complaint(f"Cannot keep the club in {data}: {error.strerror}. Name another folder.") from None
    database = _deployed_database() if data is None else database_in(data)
    campaigns = counted(backups.restore(file, database), "campaign")
    typer.echo(f"Restored {campaigns}. Start the club, and the players' links will work as before.")


@commands.command("import")
def import_campaign(
    file: Annotated[Path, typer.Argument(help="From `flagplot export`, or `flagplot simulate --out`.")],
    title: Annotated[str, typer.Option(help="By default, the one that it had.")] = "",
    paused: Annotated[bool, typer.Option("--paused", help="Hold it until its umpire lets it go on.")] = False,
    server: Server = USUAL_SERVER,
    token: Token = "",
) -> None:
    """For the host: take in a campaign from another club, and print its new tokens. Play goes on from where it was."""
    from flagplot.api.v1.files_pb2 import ImportCampaignRequest
    from flagplot.club.limits import EXPORT_BYTES

    content = read_bytes(file, EXPORT_BYTES)
    with club_at(server, token, "It may have been imported: see `flagplot campaign list`.") as club:
        created = club.ImportCampaign(ImportCampaignRequest(content=content, title=title, paused=paused)).created
    say(
        f"Imported {created.campaign.title}, with the id {created.campaign.id}.",
        *columns(
            [
                ("umpire", created.umpire_token, "The umpire"),
                *(
                    (each.seat.id, each.token, each.seat.title + " (automatic)" * each.seat.automatic)
                    for each in created.seats
                ),
            ]
        ),
        "Give each token to its holder alone. Those of the old club do not work here.",
    )


def _deployed_database() -> str:
    if not (url := read_settings().database_url):
        raise Complaint("Name the club's folder with --data, or set FLAGPLOT_DATABASE_URL.")
    return url
