"""Links, cookies, forged forms and the content security policy."""

import re

import pytest

from flagplot.api.v1.campaign_pb2 import ORDERS_WANTED
from flagplot.web.guards import MOST_FORM_BYTES
from flagplot.web.site import pages
from tests.web.meeting import despatch
from tests.web.visitor import Page, Visitor


def test_a_link_is_exchanged_for_a_cookie_that_scripts_and_other_sites_cannot_use(http, game):
    client, token = http(), game["britain"].token
    reply = client.get(f"/join/{token}")
    assert (reply.status_code, reply.headers["location"]) == (303, f"/play/{game.id}/britain/briefing")
    assert {"HttpOnly", "SameSite=lax"} <= set(reply.headers["set-cookie"].split("; "))
    for address in ("/", *(f"/play/{game.id}/britain/{each}" for each in ("", "briefing", "signals", "fleets"))):
        page = client.get(address)
        assert page.status_code == 200
        assert token not in page.text


def test_a_link_works_with_a_full_stop_after_it_or_pasted_on_the_home_page(club, http, game):
    token = game["britain"].token
    assert http().get(f"/join/{token}.").status_code == 303
    for pasted in (f" {token}\n", f"{club.url}/join/{token}"):
        assert http().get("/join", params={"token": pasted}).status_code == 303


@pytest.mark.parametrize("token", ["", "0" * 40, "%00", "é", "a" * 2_000])
def test_an_unknown_link_says_so_and_sets_no_cookie(http, token):
    reply = http().get(f"/join/{token}")
    assert reply.status_code == 401
    assert "ask the umpire for a new one" in reply.text
    assert "set-cookie" not in reply.headers


def test_a_seat_opens_no_other_door(visit, game):
    britain = visit(game["britain"])
    for door in (f"/play/{game.id}/germany", f"/umpire/{game.id}", f"/umpire/{game.id}/as/germany", "/host"):
        assert britain.client.get(f"{door}/").status_code == 401
    assert britain.get("/export").status == 409


def test_a_players_token_in_the_umpires_cookie_is_still_a_players(visit, game):
    umpire = visit(game.umpire)
    (cookie,) = umpire.client.cookies.jar
    cookie.value = game["britain"].token
    assert [umpire.get(each).status for each in ("/as/germany/", "/seats")] == [403, 403]
    assert "Böcker" not in umpire.get().source


def test_one_browser_holds_several_seats_and_can_leave_one(http, game):
    client = http()
    britain, germany = Visitor(client, game["britain"].token), Visitor(client, game["germany"].token)
    home = britain.post("/leave", britain.get().fields)
    assert "The Fleet Command" in home.words
    assert "The Admiralty" not in home.words
    assert (britain.get().status, germany.get().status) == (401, 200)


def test_a_new_link_shuts_out_the_old_cookie(http, visit, game):
    britain, umpire = visit(game["britain"]), visit(game.umpire)
    shown = umpire.post("/seats/link", {**umpire.get("/seats").fields, "seat": "britain"})
    (token,) = set(re.findall(r"/join/(\w+)", shown.source))
    assert britain.get().status == 401
    assert Visitor(http(), token).get().status == 200
    assert token not in umpire.get("/seats").source


def test_no_form_is_obeyed_without_its_own_pages_proof(club, visit, game):
    holders = {"play": visit(game["britain"]), "umpire": visit(game.umpire), "host": visit(club.host)}
    holders["member"] = holders["host"]
    anothers = visit(game["germany"]).get().fields["csrf"]
    routes = pages(club.address, club.url).openapi()["paths"]
    forms = [
        path.format(campaign=game.id, seat="britain", as_seat="britain", scenario="any", forecast="any")
        for path, methods in routes.items()
        # Nobody is signed in yet, and the invitation is its own proof.
        if "post" in methods and not path.startswith("/sign-in")
    ]
    assert len(forms) >= 10
    fields = {"do": "carry-on", "window": 1, "seat": "britain", "automatic": "yes", "campaign": game.id}
    for address in forms:
        for proof in ({}, {"csrf": anothers}, {"csrf": "é"}):
            assert holders[address.split("/")[1]].client.post(address, data=fields | proof).status_code == 403, address
    assert [(seat.state, seat.automatic) for seat in game.umpire.ListSeats().seats] == [(ORDERS_WANTED, False)] * 2


def test_an_umpire_cannot_give_orders_over_a_seats_shoulder(visit, game):
    umpire = visit(game.umpire)
    assert umpire.post("/as/britain/", {**umpire.get("/as/britain/").fields, "do": "carry-on"}).status == 405


def test_every_page_has_a_strict_policy_and_needs_no_exception_to_it(club, visit, game, finished):
    fighter, report = despatch(finished)
    addresses = {
        game["britain"]: ["/", "/briefing", "/signals", "/fleets", "/nowhere"],
        game.umpire: ["/", "/seats", "/as/germany/"],
        club.host: ["/"],
        fighter: ["/", f"/signals/{report.number}/action"],
    }
    for caller, listed in addresses.items():
        visitor = visit(caller)
        for address in listed:
            reply = visitor.client.get(visitor.door + address)
            policy = dict(rule.split(" ", 1) for rule in reply.headers["content-security-policy"].split("; "))
            assert policy["default-src"] == policy["frame-ancestors"] == policy["base-uri"] == "'none'"
            assert set(policy.values()) == {"'none'", "'self'"}
            assert reply.headers["cache-control"] == "no-store"
            for tag, named in Page(reply).tags:
                assert tag != "style"
                assert tag != "script" or named["src"].startswith("/static/")
                assert not [name for name in named if name == "style" or name.startswith("on")]


def test_an_oversized_form_is_refused(visit, game):
    page = visit(game["britain"]).press("check", orders="x" * MOST_FORM_BYTES)
    assert page.status == 413
    assert "500,000 bytes" in page.words
