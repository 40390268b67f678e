"""Filing from the pages, without scripts. A bad form keeps what was typed."""

import pytest

from flagplot.api.v1.campaign_pb2 import ORDERS_WANTED, WAITING
from tests.web.meeting import MEETING

ORDERS = "Tyrwhitt: intercept, P12, wait 2, Harwich\n"


@pytest.fixture
def britain(visit, game):
    return visit(game["britain"])


def test_orders_are_filed_with_a_receipt_and_can_be_revised_until_they_are_sent(britain, game):
    filed = britain.press("file", orders=ORDERS)
    seat = game["britain"].GetStatus().seat
    assert (seat.state, seat.window.text) == (ORDERS_WANTED, ORDERS)
    assert f"Your last orders receipt {seat.window.receipt.code}" in filed.words
    assert f"reads back: {seat.window.read_back.strip()}" in filed.words

    britain.press("longer 1")
    assert game["britain"].GetStatus().seat.window.text == ORDERS
    britain.press("send")
    seat = game["britain"].GetStatus().seat
    assert (seat.state, seat.window.text) == (WAITING, ORDERS.replace("wait 2", "wait 3"))


def test_discarding_a_draft_brings_back_what_was_filed(britain):
    britain.press("file", orders=ORDERS)
    assert britain.press("clear").fields.get("orders", "") == ""
    assert britain.press("discard").fields["orders"] == ORDERS


def test_a_form_that_is_sent_twice_files_once(britain, game):
    form = {**britain.get().fields, "do": "send", "orders": ORDERS}
    pages = [britain.post("/", form) for _ in range(2)]
    receipt = game["britain"].GetStatus().seat.window.receipt
    assert receipt.number == 1
    assert [f"Your last orders receipt {receipt.code}" in page.words for page in pages] == [True, True]


def test_illegal_orders_come_back_with_the_rule_and_are_kept(britain, game):
    typed = f"{ORDERS}Jellicoe: intercept, fast M9 # hurry\n"
    page = britain.press("send", orders=typed)
    assert page.status == 422
    assert "Nothing was filed" in page.words
    assert "(NCC 5.11)" in page.words
    assert page.fields["orders"] == britain.get().fields["orders"] == typed
    assert not game["britain"].GetStatus().seat.window.HasField("receipt")


def test_a_mission_without_a_route_is_no_fault_until_it_is_sent(britain):
    assert "Say where" not in britain.press("mission intercept").words
    assert "Say where" in britain.press("send").words


def test_orders_that_are_too_long_are_handed_back(britain):
    typed = "# A long preamble\n" * 1_200
    page = britain.press("send", orders=typed)
    assert (page.status, page.fields["orders"]) == (422, typed)
    assert "20,000" in page.words


def test_orders_from_a_stale_page_do_not_land_in_the_next_window(britain, game):
    stale = britain.get().fields
    for player in game.seats.values():
        player.orders("Wake: 1 turn")
    assert game["britain"].woken().seat.window.number == 2
    page = britain.post("/", {**stale, "do": "send", "orders": ORDERS})
    assert (page.status, page.fields["orders"]) == (422, ORDERS)
    assert not game["britain"].GetStatus().seat.window.HasField("receipt")


def test_a_refused_form_hands_back_its_text(britain):
    for fault, status in (({"csrf": "stale"}, 403), ({"window": "soon"}, 400)):
        page = britain.press("send", orders=ORDERS, **fault)
        assert page.status == status
        assert ORDERS.strip() in page.words


def test_unwise_orders_pass_in_silence_unless_there_is_coaching(club, visit, game):
    rash = "Tyrwhitt: intercept, wait 200, home"
    coached = club.found(scenario_yaml=MEETING, coaching=True)
    (remark, *_) = coached["britain"].CheckOrders(text=rash).advice
    assert remark in visit(coached["britain"]).press("check", orders=rash).words
    assert remark not in visit(game["britain"]).press("check", orders=rash).words


def test_a_bad_signal_is_kept_and_a_good_one_waits_to_go(britain, game):
    pad = {**britain.get("/signals").fields, "to": "Jellicoe"}
    refused = britain.post("/signals", {**pad, "words": "word " * 101})
    assert (refused.status, refused.fields["words"]) == (422, "word " * 101)
    assert "To Jellicoe: Raise steam" in britain.post("/signals", {**pad, "words": "Raise steam"}).words
    assert [signal.text for signal in game["britain"].GetStatus().seat.window.signals] == ["Raise steam"]


@pytest.mark.parametrize("hours", ["two days", "-1", "99999"])
def test_bad_terms_for_a_campaign_are_kept(club, visit, hours):
    host = visit(club.host)
    typed = {"scenario": "scarborough-1914", "title": "Club night", "window_hours": hours, "automatic": "germany"}
    battles = {"battles": "ask", "most_stops": "17"}
    page = host.post("/campaigns", {"csrf": host.get().fields["csrf"], **typed, **battles})
    assert page.status == 422
    assert {"Club night", hours, "17"} <= set(page.values("value"))
    checked = [(named["name"], named["value"]) for _, named in page.tags if "checked" in named]
    assert ([value for name, value in checked if name != "battles"], ("battles", "ask") in checked) == (
        ["germany"],
        True,
    )
    assert "complaint" in page.values("id")


def test_an_umpire_founds_another_campaign(visit, game):
    umpire = visit(game.umpire)
    form = {**umpire.get("/campaigns").fields, "scenario": "falklands-1914", "title": "A second game"}
    links = umpire.post("/campaigns", form)
    assert "A second game" in links.words
    assert sum("/join/" in value for value in links.values("value")) == 3
