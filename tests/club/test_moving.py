"""A campaign moves from one club to another, and play goes on."""

import gzip

import pytest

from flagplot.api.v1.campaign_pb2 import ENDED, ORDERS_WANTED, WAITING
from flagplot.engine.v1.log_pb2 import Export
from flagplot.orchestrator.verifying import playable
from tests.app.shell import Terminal
from tests.club.hosted import hosted
from tests.club.records import flood, rows
from tests.club.running import BRITISH_ORDERS, GERMAN_ORDERS, Game, refused


def _moved(game, club, **terms):
    return Game(club, club.host.ImportCampaign(content=game.umpire.ExportCampaign().content, **terms).created)


def _shown(game):
    """All that the seats can read, but for the deadline, which starts again."""
    shown = []
    for player in game.seats.values():
        seat = player.GetStatus().seat
        seat.window.ClearField("deadline")
        revisions = player.ListRevisions(window=seat.window.number)
        shown += [seat, revisions, player.reports(), player.GetPicture(), player.GetDraft(), player.GetBriefing()]
    return shown


def test_a_campaign_goes_to_postgresql_and_back_and_ends_as_if_it_had_stayed(club, postgres_url):
    home = club.found(title="Wanderer", window_hours=48, closing={"time_zone": "Europe/Berlin", "at": "21:00"})
    home["britain"].orders("Wake: 2 turns", ready=False)
    sent = dict(window=1, text=f"{BRITISH_ORDERS}\nWake: 1 turn", ready=True, idempotency_key="once")
    filed = home["britain"].SubmitOrders(**sent)
    home["germany"].SendSignal(window=1, signal={"to": "Scheer", "text": "Good hunting"})
    home["germany"].SaveDraft(text=GERMAN_ORDERS)

    with hosted(postgres_url) as elsewhere:
        away = _moved(home, elsewhere)
        assert _shown(away) == _shown(home)
        campaign = away.umpire.GetStatus().campaign
        assert (campaign.title, campaign.window_hours, campaign.closing.at) == ("Wanderer", 48, "21:00")
        assert away["germany"].GetStatus().seat.window.HasField("deadline")
        assert away["britain"].SubmitOrders(**sent) == filed
        with refused("UNAUTHENTICATED"):
            home.at(elsewhere)["britain"].GetStatus()
        for game in (home, away):
            game["germany"].orders(game["germany"].GetDraft().text)
            game["britain"].woken()
            game["britain"].MarkRead(through=1)
        back = _moved(away, club)
        assert _shown(back) == _shown(away)

    assert back["britain"].GetStatus().state == ORDERS_WANTED
    ends = [game.play_out().umpire.GetStatus() for game in (home, back)]
    assert ends[0].log_hash == ends[1].log_hash
    assert any(report.kind == "opened fire" for report in back["britain"].reports())


def test_a_campaign_that_was_rewound_keeps_its_reports_numbers(club, game):
    flood(club, game, "britain", 3)
    assert _shown(_moved(game, club)) == _shown(game)


def test_an_import_can_be_held_until_its_umpire_lets_it_go(club):
    game = club.found(automatic_seats=["germany"])
    game.umpire.SetPaused(paused=True)
    game["britain"].carries_on()
    twin = _moved(game, club)
    assert (twin.umpire.GetStatus().paused, twin["britain"].GetStatus().state) == (True, WAITING)
    twin.umpire.SetPaused(paused=False)
    assert twin["britain"].woken().time.minute > 0
    assert _moved(twin, club, paused=True).umpire.GetStatus().paused


@pytest.mark.soak
def test_a_finished_game_is_imported_at_a_terminal(club, finished, tmp_path):
    (file := tmp_path / "game.flagplot").write_bytes(finished["britain"].ExportCampaign().content)
    printed = Terminal(club, club.host.token)("import", file, "--title", "Kept")
    status = club.caller(printed.split("umpire")[1].split()[0]).GetStatus()
    assert (status.campaign.title, status.state) == ("Kept", ENDED)
    assert status.log_hash == finished.umpire.GetStatus().log_hash


def _altered(change):
    def altered(content):
        whole = Export.FromString(gzip.decompress(content))
        change(whole)
        return gzip.compress(whole.SerializeToString(), 1)

    return altered


SPOILT = {
    "damaged or cut short": lambda content: content[:-9],
    "does not match its hash": _altered(lambda whole: setattr(whole.entries[0], "step", b"")),
    "needs a newer Flagplot": _altered(lambda whole: setattr(whole, "format_version", 99)),
    "house rules were altered": _altered(lambda whole: setattr(whole, "setting", b"")),
    "no campaign could have stored": _altered(lambda whole: whole.proceedings.filings.add(request=b"\xff")),
    'no time zone "Atlantis"': _altered(lambda whole: setattr(whole.proceedings.closing, "time_zone", "Atlantis")),
}


@pytest.mark.parametrize("words", SPOILT)
def test_a_spoilt_file_is_refused_and_stores_nothing(club, finished, words):
    before = rows(club)["log_campaigns"]
    with refused("INVALID_ARGUMENT", words):
        club.host.ImportCampaign(content=SPOILT[words](finished.umpire.ExportCampaign().content))
    assert rows(club)["log_campaigns"] == before


def test_an_export_is_not_unpacked_past_its_limit():
    with refused("INVALID_ARGUMENT", "unpacks to more than 1,000 bytes"):
        playable(gzip.compress(bytes(1_001)), 1_000)


def test_only_an_import_may_be_a_large_request(club, game):
    with refused("INVALID_ARGUMENT", "limit of 4,194,304 bytes"):
        game["britain"].CheckOrders(text="x" * 5_000_000)
    with refused("INVALID_ARGUMENT", "not a Flagplot export"):
        club.host.ImportCampaign(content=bytes(5_000_000))
