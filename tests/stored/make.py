"""Stores a small club, an export and the public contract as this version has them, for every later version to keep to.

    python -m tests.stored.make NAME

Give each release that changes a stored format or the API a folder of its own. Never remake that of a past release.
"""

import gzip
import json
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from flagplot.app.wiring import DATABASE_FILE, database_in
from tests.club.hosted import hosted
from tests.club.members import enrol


def facts_of(game):
    """What must be found again. It leaves out whatever a later version may word differently."""
    facts = {"log_hash": game.umpire.GetStatus().log_hash}
    for name, player in game.seats.items():
        status = player.GetStatus()
        facts[name] = {
            "title": status.campaign.title,
            "state": status.state,
            "minute": status.time.minute,
            "window": status.seat.window.number,
            "orders": status.seat.window.text,
            "receipt": status.seat.window.receipt.code,
            "draft": player.GetDraft().text,
            "reports": [report.kind for report in player.reports()],
            "fleets": {fleet.name: fleet.zone for fleet in player.GetPicture().picture.fleets},
        }
    return facts


def make(folder):
    """A turn has been played. Britain has filed orders in her second window, and Germany has a draft."""
    folder.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as data, hosted(database_in(Path(data))) as club:
        game, member = club.found(title="Stored", window_hours=48), enrol(club, "Stored member")
        game["britain"].orders("Tyrwhitt: P12, wait 3\nWake: 1 turn")
        game["germany"].orders("Böcker: abort\nWake: 1 turn")
        game["britain"].orders("Wake: 1 turn\nMemorandum: Watch the Dogger Bank.", ready=False)
        game["germany"].woken()
        game["germany"].SaveDraft(text="Wake: 2 turns")
        tokens = {
            name: caller.token for name, caller in {"umpire": game.umpire, "member": member, **game.seats}.items()
        }
        (folder / "facts.json").write_text(json.dumps({"tokens": tokens, "game": facts_of(game)}, indent=1) + "\n")
        (folder / "campaign.flagplot").write_bytes(game.umpire.ExportCampaign().content)
        with closing(sqlite3.connect(Path(data) / DATABASE_FILE)) as database:
            database.execute("VACUUM INTO ?", [f"{data}/copy"])
        # A backup is such a file, so this one serves for both.
        (folder / "club.sqlite.gz").write_bytes(gzip.compress(Path(data, "copy").read_bytes(), mtime=0))
    contract = ["--path", "proto/flagplot/api", "--exclude-source-info", "--output", folder / "api.binpb"]
    subprocess.run([Path(sys.executable).with_name("buf"), "build", *contract], check=True)


if __name__ == "__main__":
    make(Path(__file__).with_name(sys.argv[1]))
