"""Ways in which an umpire program gives secrets away. `docs/reference/secrecy.md` lists them, each with its test."""

import re
from pathlib import Path

from flagplot.engine.v1.bridge_pb2 import BattleTerms
from flagplot.engine.v1.events_pb2 import Event
from flagplot.engine.v1.picture_pb2 import News
from tests.campaign.game import ALWAYS_MEET, CLASSES, Game, fleet, scenario
from tests.club.running import refused
from tests.manual.pages import section

ROOT = Path(__file__).parents[2]


def blues(game):
    """All that Blue's seat is given."""
    return [[each for each in told if each.seat == "blue"] for told in (game.reports, game.windows)], game.picture()


def test_the_manual_names_a_real_test_for_each_leak_or_says_that_it_remains():
    table = section("reference/secrecy.md", "The known leaks")
    rows = [line for line in table.splitlines() if line.startswith("| ")][1:]
    source = "".join(path.read_text("utf-8") for path in (ROOT / "tests").rglob("test_*.py"))
    assert len(rows) == 21
    for row in rows:
        named = re.findall(r"`(\w+)`", row)
        assert named or "remains" in row, row
        assert [name for name in named if not re.search(rf"def test_\w*{name}", source)] == []


def test_a_seat_that_is_shadowed_unseen_keeps_its_slow_clock():
    def played(red_orders):
        blue, red = {"A": fleet("C4", Battleship="Orion")}, {"Z": fleet("C6", Destroyer="V25")}
        text = scenario(blue, red, house={"contact": ALWAYS_MEET}, start="1915-03-14 20:00")
        game = Game(text, battles=BattleTerms(way=BattleTerms.PLAYED, most_stops=1))
        return game.order("A: C5, wait 3").order(red_orders, "red").play()

    shadowed, alone = played("Z: C5, wait 3, avoid"), played("Z: wait 4")
    assert shadowed.told(News.CONTACT, "red")
    assert len(shadowed.steps) > len(alone.steps)
    assert blues(shadowed) == blues(alone)


def sighted(**ships):
    """Blue makes off at the first sight of Red, from beyond recognition range."""
    blue, red = {"A": fleet("C4", Cruiser="Ajax")}, {"Z": fleet("C6", **ships)}
    alike = {"Battleship": {"like": "Orion", "speed_kt": 20}, "Battlecruiser": {"like": "Lion", "speed_kt": 20}}
    game = Game(scenario(blue, red, house={"contact": ALWAYS_MEET, "reports": {}}, classes={**CLASSES, **alike}))
    game.order("A: C5, wait 3, avoid").order("Z: C5, wait 3, avoid", "red")
    while not game.told(News.CONTACT):
        game.step()
    return game


def test_a_sighting_says_nothing_of_names_order_of_battle_or_a_class_that_was_not_made_out():
    first, second = sighted(Battleship="Kaiser, Kaiserin"), sighted(Battlecruiser="Seydlitz, Moltke")
    assert [each.silhouette.type for each in first.pictures["blue/A"].lookout.sightings] == [0]
    assert (blues(first), first.pictures["blue/A"]) == (blues(second), second.pictures["blue/A"])


def test_the_enemys_names_are_refused_as_any_nonsense_is_and_are_free_to_use():
    game = Game(scenario({"A": fleet("C4", Cruiser="Ajax, Leander")}, {"Hipper": fleet("C9", Cruiser="Emden")}))
    for line in ("{}: C5", "A: join {}", "A: detach {}", "Signal {}: hello", "A: escort {}"):
        faults = {game.fault(line.format(name)).replace(name, "") for name in ("Hipper", "Emden", "Xyzzy")}
        assert len(faults) == 1
    assert not game.check("A: detach Leander as Hipper").faults


def test_a_ships_own_account_of_her_shooting_leaves_out_what_she_could_not_see():
    blue, red = (
        {"A": fleet("C4", Cruiser="Ajax, Leander, Orion, Neptune")},
        {"Z": fleet("C6", Cruiser="Emden, Dresden")},
    )
    game = Game(scenario(blue, red, house={"contact": ALWAYS_MEET}))
    game.order("A: C5, wait 3, never run").order("Z: C5, wait 3, never run", "red").play(2)
    worked = {
        term.label.partition(":")[-1].strip() or term.label for e in game.happened(Event.GUNS_FIRED) for term in e.terms
    }
    unseen = {"under concentrated fire", "target's change of speed", "target's change of course", "sharing the target"}
    owned = {each.hindrance for step in game.steps for battle in step.world.battles for each in battle.layings} - {""}
    assert owned
    assert worked & unseen
    assert not owned & unseen


def test_a_signal_to_a_fleet_that_has_sunk_unseen_is_sent_like_any_other():
    def played(sunk):
        game = Game(scenario({"A": fleet("C4", Cruiser="Ajax")}, signals="timed"))
        game.order("A: wait 9, wireless silence\nWake: 1 turn").play()
        del game.world.fleets[: int(sunk)], game.world.attending[:]
        return game.check("A: C6"), blues(game.order("A: C6\nSignal A: Are you there").play())

    assert played(sunk=True) == played(sunk=False)


def test_no_score_or_record_is_shown_during_play(game):
    status = game["britain"].GetStatus()
    assert (list(status.scores), status.log_hash, status.HasField("result")) == ([], "", False)
    with refused("FAILED_PRECONDITION", "only once the game has ended"):
        game["britain"].ListDispatches()
