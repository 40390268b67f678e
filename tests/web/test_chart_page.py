"""What the chart page tells a commander of his own window and fleets."""

import pytest
from sqlalchemy import create_engine, text

from flagplot.api.v1.campaign_pb2 import WAITING
from flagplot.api.v1.picture_pb2 import Contact, Fleet, Picture
from flagplot.web.chart.situation import situation
from tests.club.running import until
from tests.web.meeting import MEETING


def let_the_deadline_pass(club, game, seat):
    overdue = "UPDATE log_windows SET deadline = datetime(deadline, '-1 day') WHERE campaign = :game AND seat = :seat"
    with create_engine(club.database_url).begin() as database:
        database.execute(text(overdue), {"game": game.id, "seat": seat})
    until(lambda: game[seat].GetStatus().state == WAITING)


def test_one_who_misses_a_deadline_is_told_so_then_and_in_his_next_window_only(club, visit):
    game = club.found(scenario_yaml=MEETING, window_hours=1)
    britain, germany = visit(game["britain"]), visit(game["germany"])
    assert "waits for The Admiralty, until" in visit(game.umpire).get("/desk").words
    let_the_deadline_pass(club, game, "britain")
    waiting = britain.get().words
    assert "The deadline passed with no orders filed" in waiting
    assert "Your orders are in" not in waiting
    assert "no orders filed" not in germany.press("carry-on").words

    while game["britain"] not in (seats := game.awaited()):
        seats[0].carries_on()
    assert "Your last deadline passed with no orders filed" in britain.get().words
    assert "no orders filed" not in britain.press("carry-on").words


def test_fast_is_offered_only_to_a_fleet_that_can_make_24_knots(visit, game):
    britain = visit(game["britain"])
    assert "pace 0" in britain.press("go P12", fleet="Tyrwhitt").values("value")
    assert "pace 0" not in britain.press("go P12", fleet="Jellicoe").values("value")


def test_a_chief_opens_on_his_own_fleet_and_is_told_whose_the_others_are(club, visit):
    game = club.found(scenario="scarborough-1914", optional_seats=["hipper"])
    chief = visit(game["germany"])
    assert chief.get().fields["fleet"] == "Ingenohl"
    assert "Rear-Admiral Hipper commands it" in chief.get("/?fleet=Hipper").words
    assert {each.name: each.commander for each in game["hipper"].GetPicture().picture.fleets} == {
        "Hipper": "",
        "Ingenohl": "The High Seas Fleet Command",
    }


@pytest.mark.parametrize(("ships", "minute", "sunk"), [(1, 600, True), (2, 600, False), (1, 500, False)])
def test_a_contact_is_marked_as_sunk_only_if_all_of_it_was_seen_to_sink_then(game, ships, minute, sunk):
    britain = game["britain"]
    picture = britain.GetPicture().picture
    picture.MergeFrom(Picture(claims=[{"type": "light ship", "zone": "P12", "time": {"minute": minute}}]))
    drawing = situation(britain.GetChart().chart, britain.GetBriefing().briefing, picture, "britain")
    contact = Contact(zone="P12", seen={"minute": 600}, groups=[{"type": "light ship", "count": ships}])
    assert drawing.seen_to_sink(contact) is sunk


def test_the_umpire_is_shown_a_deadline_in_the_campaigns_zone_and_can_close_the_window_at_once(club, visit):
    game = club.found(scenario_yaml=MEETING, window_hours=24, closing={"at": "21:00", "time_zone": "Asia/Tokyo"})
    umpire = visit(game.umpire)
    form = umpire.get("/seats").fields
    assert form["local_time"].endswith("T21:00")
    umpire.post("/seats/deadline", {**form, "seat": "britain", "do": "close"})
    until(lambda: game["britain"].GetStatus().state == WAITING)
    assert game["britain"].GetStatus().seat.window.missed
    assert game["germany"].GetStatus().state != WAITING


def test_a_voyage_and_a_contacts_lettering_are_rubbed_out_after_a_day(game):
    britain = game["britain"]
    drawing = situation(britain.GetChart().chart, britain.GetBriefing().briefing, britain.GetPicture().picture)
    wakes = [drawing.wake(Fleet(wake=[{"x_yd": 9_000}], turns_in_port=turns)) for turns in (0, 5, 6)]
    assert list(map(bool, wakes)) == [True, True, False]
    assert [drawing.is_stale(Contact(age_min=hours * 60)) for hours in (23, 25)] == [False, True]


def test_the_umpires_chart_leads_to_a_battle_that_is_being_played(club, visit):
    game = club.found(scenario="tutorial", automatic_seats=["germany"])
    umpire = visit(game.umpire)
    assert "Its player the automatic admiral" in umpire.get("/seats").words
    game["britain"].carries_on()
    game["britain"].woken()
    assert "Fleets are in action in R11. Watch the battle" in umpire.get().words


def test_the_desk_tells_the_umpire_of_a_battle_that_waits_for_him(club, visit):
    game = club.found(
        scenario="tutorial", automatic_seats=["britain", "germany"], battles={"way": "ask", "most_stops": 1}
    )
    game.umpire.woken()
    assert "The game waits for you to say how a battle is to be fought" in visit(game.umpire).get("/desk").words


def test_an_objective_to_lay_mines_says_where_they_count(club, visit):
    britain = visit(club.found(scenario="north-sea-1915")["britain"])
    for address in ("/", "/briefing"):
        assert "Lay mines off Emden (on any side of S16)" in britain.get(address).words
