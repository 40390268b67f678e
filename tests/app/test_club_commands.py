"""A club run from a terminal."""

import re

import pytest

from tests.app.shell import Terminal
from tests.club.members import enrol, new_name
from tests.club.running import SKIRMISH


@pytest.mark.soak
def test_a_member_is_invited_plays_and_hands_his_seat_on(club):
    host, name = Terminal(club, club.host.token), new_name()
    invitation = host("member", "invite", name).split()[-1]
    token = Terminal(club, "")("sign-in", f"{club.url}/join/{invitation}").strip()
    terms = ["--window-hours", 48, "--closes-at", "9pm", "--time-zone", "Tokyo", "--on", "sun"]
    founded = host("campaign", "create", SKIRMISH, "--player", f"britain={name}", *terms)
    umpire, member = Terminal(club, re.search(r"umpire +(\w+)", founded)[1]), Terminal(club, token)
    assert "flagplot home" in member.fails("picture")
    place, waits = re.match(r"(@\S+) +(.*)", member("home")).groups()
    assert "Orders are wanted" in waits

    seat = Terminal(club, token + place)
    assert "It has had 3 of the 7 days" in seat("extend", 3)
    seat("extend", "--ask-umpire")
    assert "asks for more time" in umpire("campaign", "seats")
    umpire("campaign", "move-deadline", "britain")
    assert "asks for more time" not in umpire("campaign", "seats")
    umpire("campaign", "pause")
    assert "paused" in seat("status")
    umpire("campaign", "resume")
    umpire("campaign", "deadlines", 0)
    assert "no deadline" in seat.fails("extend")

    email = "Hello,\n\nTyrwhitt: P12\n\n> Tyrwhitt: P10\n"
    assert "Nothing is filed yet" in umpire("campaign", "enter", "britain", "-", stdin=email)
    assert "Did you mean" in umpire.fails("campaign", "enter", "britain", "-", "--confirm", stdin="Tyrwit: P12")
    umpire("campaign", "enter", "britain", "-", "--confirm", stdin=email)
    assert re.fullmatch(r"Receipt .* by the umpire.\n  Tyrwhitt: P12\n", seat("orders", "revisions"))
    seat("campaign", "hand-over", "britain", enrol(club).name)
    assert "You do not hold that seat" in seat.fails("status")

    assert re.search(r"Mail +full", member("profile", "--mail", "full"))
    tool = Terminal(club, member("token", "create", "A tool").strip())
    member("token", "revoke", member("token", "list").splitlines()[1].split()[0])
    assert "not known here" in tool.fails("home")
    host("member", "change", name, "--role", "umpire")
    assert re.search(f"{name} +umpire", host("member", "list"))
    host("member", "remove", name)
    assert "not known here" in member.fails("home")
