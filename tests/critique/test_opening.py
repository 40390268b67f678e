"""Who may have the journal and the critique, and when: through the API, the pages and the command."""

import gzip

import pytest

from flagplot.engine.v1.log_pb2 import Export
from tests.app.shell import complaint, run
from tests.club.members import enrol
from tests.club.running import refused
from tests.critique.logged import duel

METHODS = ["ListEvents", "GetJournal", "GetCritique"]
PAGES = ["/record", "/record?why=1", "/record?kind=weather+set", "/critique", "/critique.html"]


@pytest.mark.parametrize("method", METHODS)
def test_only_the_umpire_may_read_it_until_the_game_ends(club, game, finished, method):
    watcher = enrol(club, role="SPECTATOR")
    with refused("FAILED_PRECONDITION", "only once the game has ended"):
        game["britain"].call(method)
    with refused("PERMISSION_DENIED"):
        watcher.at(game).call(method)
    assert game.umpire.call(method).ByteSize()
    assert finished["germany"].call(method) == watcher.at(finished).call(method) == finished.umpire.call(method)


def test_no_page_gives_a_player_any_of_it_early(game, visit):
    britain = visit(game["britain"])
    assert not [address for address in britain.get().values("href") if address.endswith(("/record", "/critique"))]
    for page in map(britain.get, PAGES):
        assert (page.status, "Böcker" in page.source) == (409, False)


def test_the_umpires_critique_of_a_game_in_play_keeps_the_seed_and_follows_the_game(club, visit):
    game = club.found(seed="not for the page")
    assert b"not for the page" not in game.umpire.GetCritique().SerializeToString()
    assert "keep it from the players" in visit(game.umpire).get("/critique").words
    assert game.play_out().umpire.GetCritique().critique.result.seed == "not for the page"


def test_any_passage_of_the_journal_can_be_asked_why(finished, visit):
    player = finished["britain"]
    days = [player.GetJournal(day=each.number).day for each in player.GetJournal().days]
    longest = max(
        (each for day in days for each in day.passages if each.kind == "gunfire"), key=lambda p: p.event_count
    )
    (opened,) = [
        each for each in player.GetJournal(passage=longest.number).day.passages if each.number == longest.number
    ]
    assert (len(longest.events), len(opened.events)) == (0, longest.event_count)
    page = visit(player).get(f"/record?why={longest.number}")
    assert all(words in page.words for words in (longest.words, "NWC F-2(a)", "Die for guns", "where the average is"))
    for asked in ({"day": 99}, {"day": -1}, {"passage": -1}, {"passage": 99_999}):
        with refused("NOT_FOUND", "run from 1 to"):
            player.GetJournal(**asked)


@pytest.mark.soak
def test_the_page_that_a_player_downloads_is_the_one_that_the_command_writes(finished, visit, tmp_path):
    (tmp_path / "game.flagplot").write_bytes(finished["britain"].ExportCampaign().content)
    assert run("critique", "game.flagplot", "--out", "page.html", cwd=tmp_path).stdout.startswith("Wrote page.html")
    assert (tmp_path / "page.html").read_text("utf-8") == visit(finished["britain"]).get("/critique.html").source


def test_the_command_refuses_what_is_no_sound_export_and_overwrites_nothing(tmp_path):
    whole = Export.FromString(gzip.decompress(duel().export()))
    whole.entries[3].step += b"\x08\x01"
    (tmp_path / "altered").write_bytes(gzip.compress(whole.SerializeToString()))
    (tmp_path / "letter").write_text("Dear umpire")
    for file, out, words in [
        ("altered", "page.html", "step 4 does not match its hash"),
        ("letter", "page.html", "not a Flagplot export"),
        ("letter", "letter", "Cannot write"),
    ]:
        assert words in complaint(run("critique", file, "--out", out, cwd=tmp_path))
    assert sorted(each.name for each in tmp_path.iterdir()) == ["altered", "letter"]
