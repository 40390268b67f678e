"""The command that writes a game's critique as one page."""

from pathlib import Path
from typing import Annotated

import typer

from flagplot.app.complaint import Complaint

commands = typer.Typer()


@commands.command()
def critique(
    file: Annotated[Path, typer.Argument(help="An export, from `simulate --out` or `export`.")],
    out: Annotated[Path, typer.Option(help="The HTML file to write.")],
) -> None:
    """Write a game's replay as one HTML file, which opens with no server and no network."""
    from google.protobuf.message import DecodeError

    from flagplot.club.critique.assembling import critique_of
    from flagplot.engine.v1.log_pb2 import Charter
    from flagplot.orchestrator import verifying
    from flagplot.web.critique.page import critique_page

    if out.is_dir() or not out.parent.is_dir() or out.resolve() == file.resolve():
        raise Complaint(f"Cannot write {out}. Give --out a new file's name in a folder that exists.")
    try:
        whole, theatre = verifying.intact(file.read_bytes())
        told = critique_of(theatre, Charter.FromString(whole.charter), whole.entries)
    except OSError as error:
        raise Complaint(f"Cannot read {file}: {error.strerror}.") from None
    except verifying.Unsound as unsound:
        raise Complaint(f"{file} has no critique: {unsound}.") from None
    except (DecodeError, LookupError, ValueError):
        raise Complaint(f"{file} has no critique: it holds something that no campaign could have stored.") from None
    page = critique_page(told).encode()
    try:
        out.write_bytes(page)
    except OSError as error:
        raise Complaint(f"Cannot write {out}: {error.strerror}.") from None
    print(f"Wrote {out} ({len(page) / 1e6:.1f} MB). Open it in any browser.")
    if not told.HasField("result"):
        print("The game has not ended, and the page holds both sides' secrets. Keep it from the players.")
