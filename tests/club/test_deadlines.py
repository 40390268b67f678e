"""Extensions, pauses and revisions, as players and the umpire meet them."""

import socket
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import grpc
import pytest
from sqlalchemy import create_engine
from sqlalchemy import text as sql

from flagplot.api.v1.campaign_pb2 import ORDERS_WANTED, WAITING, Closing
from flagplot.club import calendar
from flagplot.club.denials import Invalid
from flagplot.engine.v1.deadlines_pb2 import AttendRequest, MoveDeadlineRequest
from flagplot.engine.v1.eventlog_pb2 import ClaimRequest
from tests.club.hosted import hosted
from tests.club.members import enrol
from tests.club.records import steps
from tests.club.running import SKIRMISH, refused, until
from tests.system.ports import free_ports


def _deadline(player):
    return player.GetStatus().seat.window.deadline.ToDatetime(UTC)


def _told(player):
    return player.GetStatus(), player.GetHome(), player.ListRevisions()


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ({"time_zone": " new york", "at": "9 pm"}, ("America/New_York", 21 * 60, [])),
        ({"time_zone": "europe/london", "at": "0930", "days": ["Sundays", "wed"]}, ("Europe/London", 570, [2, 6])),
        ({"at": "12.15 a.m.", "days": ["Tues", "Thurs"]}, ("", 15, [1, 3])),
        ({"time_zone": "Europe/Londen"}, "Did you mean Europe/London?"),
        ({"time_zone": "EST"}, 'no time zone "EST"'),
        ({"time_zone": "../../etc/passwd"}, "no time zone"),
        ({"at": "9"}, "as in 21:00"),
        ({"at": "25:00"}, "as in 21:00"),
        ({"days": ["Sunday"]}, "Give the time of day"),
    ],
)
def test_a_closing_time_is_read_as_people_type_it(typed, meant):
    if isinstance(meant, str):
        with pytest.raises(Invalid, match=meant):
            calendar.closing_in(Closing(**typed))
    else:
        closing = calendar.closing_in(Closing(**typed))
        assert (closing.time_zone, closing.minute, closing.weekdays) == meant


def test_a_week_is_granted_unseen_and_more_is_for_the_umpire(club):
    game = club.found(window_hours=24, closing={"time_zone": "Asia/Tokyo", "at": "21:00"})
    britain, enemy, first = game["britain"], _told(game["germany"]), _deadline(game["britain"])
    assert first.hour == 21 - 9
    for _ in range(2):
        britain.ExtendDeadline(window=1)
        assert _deadline(britain) == first + timedelta(days=7)
    with refused("INVALID_ARGUMENT", "from 1 to 7 days"):
        britain.ExtendDeadline(window=1, days=8)

    assert britain.ExtendDeadline(window=1, of_umpire=True).window.umpire_asked
    assert [wait.kind for wait in game.umpire.GetHome().places[0].waits] == ["extension"]
    later = first + timedelta(days=9)
    game.umpire.MoveDeadline(seat="britain", window=1, local_time=f"{later.astimezone(ZoneInfo('Asia/Tokyo')):%F %R}")
    assert (_deadline(britain), game.umpire.GetHome().places[0].waits) == (later, [])
    with refused("INVALID_ARGUMENT", "within the next year"):
        game.umpire.MoveDeadline(seat="britain", window=1, local_time="2001-01-01 12:00")
    britain.carries_on()
    assert _told(game["germany"]) == enemy


def test_with_no_umpire_a_player_who_asks_for_more_is_told_so(club):
    founder = enrol(club, role="UMPIRE")
    terms = dict(scenario_yaml=SKIRMISH.read_text("utf-8"), window_hours=24, automatic_seats=["germany"])
    game = founder.CreateCampaign(players=[{"seat": "britain", "member": founder.name}], **terms).campaign
    with refused("FAILED_PRECONDITION", "no umpire to ask"):
        founder.at(game, "britain").ExtendDeadline(window=1, of_umpire=True)
    club.host.AppointUmpire(campaign=game.id, member=(umpire := enrol(club)).name)
    founder.at(game, "britain").ExtendDeadline(window=1, of_umpire=True)
    assert [wait.kind for wait in umpire.at(game).GetHome().places[0].waits] == ["extension"]


def test_a_pause_holds_the_game_and_shows_only_in_an_open_window(club):
    game = club.found(window_hours=24)
    game["germany"].carries_on()
    waiting = _told(game["germany"])
    game.umpire.SetPaused(paused=True)
    window = game["britain"].GetStatus().seat.window
    assert (window.paused, window.HasField("deadline"), _told(game["germany"])) == (True, False, waiting)
    game["britain"].orders("Wake: 1 turn")
    assert (game.umpire.GetStatus().paused, game["britain"].GetStatus().state) == (True, WAITING)
    game.umpire.SetPaused(paused=False)
    assert game["britain"].woken().time.minute == 240


def test_every_revision_is_kept(game):
    texts = ["Tyrwhitt: P12", "Tyrwhitt: P10\nWake: 1 turn"]
    receipts = [game["britain"].orders(text, ready=text == texts[-1]).receipt for text in texts]
    game["germany"].carries_on()
    assert game["britain"].woken().seat.window.number == 2
    kept = game["britain"].ListRevisions(window=1).revisions
    assert [(each.text, each.receipt) for each in kept] == list(zip(texts, receipts, strict=True))
    assert not game["britain"].ListRevisions().revisions


def test_orders_that_race_a_deadline_are_counted_or_refused(database_url):
    """Three callers revise without a break, while the deadline passes and the turn is played."""
    with hosted(database_url) as club, ThreadPoolExecutor(3) as pool:
        game = club.found(window_hours=1)
        britain, counted = game["britain"], {}
        game["germany"].carries_on()

        def file_until_refused(caller):
            while True:
                text = f"Memorandum: {caller} {len(counted)}\nWake: 1 turn"
                try:
                    counted[text] = britain.SubmitOrders(window=1, text=text).receipt.number
                except grpc.RpcError as error:
                    return error.code().name

        callers = [pool.submit(file_until_refused, caller) for caller in "abc"]
        until(lambda: len(counted) > 5)
        now = MoveDeadlineRequest(campaign=game.id, seat="britain", window=1, deadline=datetime.now(UTC))
        club.log.MoveDeadline(now)
        club.log.Attend(AttendRequest())
        assert [caller.result() for caller in callers] == ["FAILED_PRECONDITION"] * 3

        assert britain.woken().state == ORDERS_WANTED
        kept = [each.text for each in britain.ListRevisions(window=1).revisions]
        assert kept == sorted(counted, key=counted.get)
        (used,) = (orders for orders in steps(game)[1].orders if orders.seat == "britain")
        assert kept[-1].startswith(f"Memorandum: {used.memorandum}\n")


@pytest.mark.soak
def test_no_deadline_passes_while_the_pages_are_down_and_the_time_is_given_back(tmp_path):
    url, port = f"sqlite:///{tmp_path}/club.sqlite", free_ports(1)[0]
    with hosted(url, web_address=f"127.0.0.1:{port}") as club:
        game = club.found(window_hours=1)
        club.log.Attend(AttendRequest())
        with create_engine(url).begin() as database:
            for table, column in (("attendance", "at"), ("windows", "opened_at"), ("windows", "deadline")):
                database.execute(sql(f"UPDATE log_{table} SET {column} = datetime({column}, '-1 day')"))
        club.log.Claim(ClaimRequest())
        assert game["britain"].GetStatus().state == ORDERS_WANTED
        with socket.create_server(("127.0.0.1", port)):
            until(lambda: _deadline(game["britain"]) > datetime.now(UTC))
        assert timedelta(minutes=58) < _deadline(game["britain"]) - datetime.now(UTC) <= timedelta(hours=1)
