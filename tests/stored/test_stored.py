"""What earlier versions stored opens whole, and play goes on. The rules may since have changed what comes of it."""

import gzip
import json
from pathlib import Path

import pytest

from flagplot.api.v1.campaign_pb2 import ENDED
from flagplot.api.v1.club_pb2 import CreateCampaignResponse
from flagplot.app import backups
from flagplot.app.wiring import DATABASE_FILE, database_in
from tests.club.hosted import hosted
from tests.club.running import Game
from tests.stored.make import facts_of

FOLDERS = sorted(facts.parent for facts in Path(__file__).parent.glob("*/facts.json"))


@pytest.fixture(params=FOLDERS, ids=lambda folder: folder.name)
def folder(request):
    return request.param


def _facts(folder):
    return json.loads((folder / "facts.json").read_text())


def _goes_on(game, folder):
    assert facts_of(game) == _facts(folder)["game"]
    game["germany"].orders(game["germany"].GetDraft().text)
    game["britain"].carries_on()
    # The orders that she had filed ask for the next turn.
    assert game["britain"].woken().time.minute == _facts(folder)["game"]["britain"]["minute"] + 240
    assert game.play_out().umpire.GetStatus().state == ENDED


def _club_goes_on(url, folder):
    tokens = _facts(folder)["tokens"]
    seats = [{"seat": {"id": seat}, "token": tokens[seat]} for seat in ("britain", "germany")]
    with hosted(url) as club:
        assert club.caller(tokens["member"]).GetStatus().member.name == "Stored member"
        _goes_on(Game(club, CreateCampaignResponse(umpire_token=tokens["umpire"], seats=seats)), folder)


def test_there_is_something_stored():
    assert FOLDERS


def test_a_stored_database_opens(folder, tmp_path):
    (tmp_path / DATABASE_FILE).write_bytes(gzip.decompress((folder / "club.sqlite.gz").read_bytes()))
    _club_goes_on(database_in(tmp_path), folder)


@pytest.mark.soak
def test_a_stored_backup_restores_into_postgresql(folder, postgres_url):
    backups.restore(folder / "club.sqlite.gz", postgres_url)
    _club_goes_on(postgres_url, folder)


def test_a_stored_export_imports(folder, tmp_path):
    with hosted(database_in(tmp_path)) as club:
        created = club.host.ImportCampaign(content=(folder / "campaign.flagplot").read_bytes()).created
        _goes_on(Game(club, created), folder)
