"""No hidden fact is in any page, script, drawing or reply."""

import re

from tests.web.meeting import MEETING, meet

PAGES = [
    "/log-sheet",
    "/log-sheet/file?kind=csv",
    "/log-sheet/file?kind=txt",
    "/",
    "/briefing",
    "/signals",
    "/fleets",
    "/pulse",
    "/export",
    "/signals/1/action",
]
SEED = "a seed that no player may see"
SECRETS_FROM = {
    "britain": ["Böcker", "Scheer", "Stralsund", "Strassburg", "Kaiser", "Magdeburg", "Scouting Group"],
    "germany": ["Tyrwhitt", "Jellicoe", "Arethusa", "Aurora", "Iron Duke", "Room 40", "Harwich Force"],
}
# They differ from one page, or one token, to the next, and say nothing of the game.
_INCIDENTAL = re.compile(r'name="(nonce|csrf)" value="\w+"|data-pulse="\w+"')


def _shown(visitor, pages=PAGES):
    return [_INCIDENTAL.sub("", visitor.get(address).source) for address in pages]


def test_no_enemy_name_seed_or_hash_is_in_any_page_even_after_contact(club, visit):
    game = club.found(scenario_yaml=MEETING, seed=SEED)
    meet(game, "britain", "germany")
    for seat, names in SECRETS_FROM.items():
        game[seat].woken()
        visitor = visit(game[seat])
        shown = "".join(_shown(visitor))
        assert "Seen by" in shown
        hidden = [*names, SEED, game.umpire.GetStatus().log_hash, *(each.token for each in game.seats.values())]
        assert [secret for secret in hidden if secret in shown] == []

    truth = "".join(_shown(visit(game.umpire), ["/"]))
    assert all(names[0] in truth for names in SECRETS_FROM.values())


def test_two_worlds_that_differ_only_in_secrets_give_the_same_pages(club, visit):
    other = (
        MEETING.replace("R11/R12", "J10/J11").replace("zone: P11", "zone: L12").replace("Arethusa, Aurora", "Aurora")
    )
    shown = []
    for game in (club.found(scenario_yaml=MEETING), club.found(scenario_yaml=other)):
        germany = visit(game["germany"])
        germany.press("check", orders="Böcker: intercept, R12, R11, P11, home")
        pages = [
            *(each for each in PAGES if each != "/pulse"),
            "/?fleet=Tyrwhitt",
            "/fleets?fleet=Tyrwhitt&side=britain",
        ]
        shown.append([page.replace(game.id, "") for page in _shown(germany, pages)])
    assert shown[0] == shown[1]


def test_a_waiting_seats_pages_stand_still_while_the_enemy_plays_on(visit, game):
    game["britain"].carries_on()
    britain = visit(game["britain"])
    before = _shown(britain)
    for _ in range(2):
        game["germany"].orders("Wake: 1 turn")
    assert game["germany"].woken().time.minute == 480
    assert _shown(britain) == before


def test_the_umpire_over_a_shoulder_sees_the_seats_own_chart(visit, game):
    def chart(page):
        return page.source.partition('<svg id="chart"')[2].partition('id="instruments"')[0]

    germany, umpire = visit(game["germany"]), visit(game.umpire)
    germany.press("go P12")
    assert "waypoint" in chart(germany.get())
    assert chart(umpire.get("/as/germany/")) == chart(germany.get())
    shown = "".join(_shown(umpire, [f"/as/germany{each}" for each in ("/", "/briefing", "/signals", "/fleets")]))
    assert [secret for secret in SECRETS_FROM["germany"] if secret in shown] == []
