"""The club's own pages, through their forms."""

import re
from datetime import UTC, datetime, timedelta

from tests.club.members import enrol, new_name
from tests.web.meeting import MEETING
from tests.web.visitor import Page


def _post(client, page, action, **fields):
    form = Page(client.get(page)).fields
    return Page(client.post(action, data=form | fields, follow_redirects=True))


def test_an_invitation_is_spent_by_its_button_and_signing_out_revokes_the_token(club, http, visit):
    name, browser, host = new_name(), http(), visit(club.host).client
    invited = _post(host, "/host/members", "/host/members", member="", name=name, email="", role="UMPIRE")
    link = re.search(r"/join/\w+", invited.source)[0]
    assert "set-cookie" not in http().get(link).headers
    assert name in _post(browser, link, "/sign-in", time_zone="Asia/Tokyo").words
    assert http().get(link).status_code == 401
    (cookie,) = browser.cookies.jar
    assert club.caller(cookie.value).GetStatus().member.time_zone == "Asia/Tokyo"
    assert [browser.get(each).status_code for each in ("/member/campaigns", "/host/members")] == [200, 403]

    refused = _post(browser, "/member/", "/member/", mail="full", time_zone="Tokio")
    assert (refused.status, refused.fields["time_zone"]) == (422, "Tokio")
    _post(browser, "/member/", "/member/leave")
    assert http().get(f"/join/{cookie.value}").status_code == 401


def test_a_members_cookie_opens_his_own_places_and_no_others(club, visit, game, finished):
    member = enrol(club)
    browser = visit(game["britain"]).client
    browser.get(f"/join/{member.token}")
    game.umpire.HandOverSeat(seat="britain", member=member.name)
    assert "Orders are wanted" in Page(browser.get("/")).words
    doors = [f"/play/{game.id}/britain/", f"/play/{game.id}/germany/", f"/umpire/{game.id}/"]
    assert [browser.get(door).status_code for door in doors] == [200, 403, 403]
    for page in ("", "seats", "record", "fleets", "briefing", "battles", "as/germany/", "as/germany/signals"):
        assert browser.get(f"/umpire/{finished.id}/{page}").status_code == 200


def test_a_host_founds_a_campaign_to_play_in_and_is_shown_no_link(club, visit):
    host, enemy = enrol(club, role="HOST"), enrol(club)
    seats = {seat.id: host.name if seat.side == "britain" else enemy.email for seat in _tutorial(club).seats}
    form = {f"player {seat}": member for seat, member in seats.items()} | {"scenario": "tutorial", "closes_at": "9 pm"}
    browser = visit(host).client
    assert 'no member "Nobody"' in _post(browser, "/host/", "/host/campaigns", **form, umpire="Nobody").words
    founded = _post(browser, "/host/", "/host/campaigns", **form, umpire="")
    assert (founded.status, "/join/" in founded.source) == (200, False)
    campaign = host.ListCampaigns().campaigns[0]
    assert campaign.closing.at == "21:00"
    assert "cannot see into it" in _post(browser, "/host/", "/host/umpire", campaign=campaign.id).words


def _tutorial(club):
    return next(each for each in club.host.ListScenarios().scenarios if each.name == "tutorial")


def test_more_time_is_asked_for_and_given(club, visit):
    game = club.found(scenario_yaml=MEETING, window_hours=1)
    britain, umpire = visit(game["britain"]), visit(game.umpire)
    assert (
        "You have had 7 more days" in britain.post("/seat/extension", britain.get("/seat").fields | {"days": 7}).words
    )
    britain.post("/seat/extension", britain.get("/seat").fields | {"of_umpire": "yes"})
    seats, later = umpire.get("/seats"), (datetime.now(UTC) + timedelta(days=20)).replace(second=0, microsecond=0)
    assert "Asks for more time" in seats.words
    umpire.post("/seats/deadline", seats.fields | {"seat": "britain", "local_time": f"{later:%Y-%m-%dT%H:%M}"})
    assert game["britain"].GetStatus().seat.window.deadline.ToDatetime(UTC) == later
    umpire.post("/seats/pause", seats.fields | {"paused": "yes"})
    assert "the game is paused" in britain.get().words


def test_the_umpire_pastes_an_email_mends_it_and_confirms(visit, game):
    umpire, message = visit(game.umpire), "Dear <b>umpire</b>,\n\nTyrwit: P12\n\n> Jellicoe: M9"
    found = umpire.post("/email", umpire.get("/email?seat=britain").fields | {"message": message})
    assert (found.fields["orders"], "send" in found.values("value")) == ("Tyrwit: P12", False)
    assert "Dear <b>umpire</b>," in found.words
    mended = umpire.post("/email", found.fields | {"orders": "Tyrwhitt: P12", "do": "check"})
    assert not game["britain"].ListRevisions().revisions
    assert "Filed for The Admiralty" in umpire.post("/email", mended.fields | {"do": "send"}).words
    assert "entered by the umpire" in visit(game["britain"]).get("/seat").words
