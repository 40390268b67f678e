"""Orders to troops as they are typed, and troops as a scenario gives them."""

import pytest

from flagplot.scenario import loading
from flagplot.scenario.editing.order_of_battle import with_order_of_battle
from flagplot.scenario.faults import ScenarioError
from tests.campaign.game import CLASSES, Game
from tests.manual.pages import section
from tests.troops.island import ashore_at, island, owner, troops


@pytest.mark.parametrize(
    ("typed", "read_back"),
    [
        ("marines: Attack quay.", "assault Quay"),
        ("Marines: march on Quay and assault Quay with the ships’ guns", "march to Quay, assault Quay with guns"),  # noqa: RUF001
        ("Marines: Quay, then Cape, then dig in", "march to Quay, march to Cape"),
        ("Marines: storm the battery at Quay under gunfire", "assault Quay with guns"),
        ("Marines: halt", "hold"),
    ],
)
def test_an_order_is_read_back_in_the_notation(typed, read_back):
    assert ashore_at("Cove", island()).check(typed).read_back == f"Marines: {read_back}"


@pytest.mark.parametrize(
    ("typed", "fault"),
    [
        ("Marines: assault Easthaven", "No road leads from Cove to Easthaven. Its roads lead to Quay and Cape."),
        ("Marines: assault Qauy", "Did you mean Quay?"),
        ("Marines: land at Quay", "Troops land when their transports unload."),
        ("Marines: hold, assault Quay", '"Hold" can only come last.'),
        ("Marines: march to Greyport", "Greyport is neutral"),
        ("Marines: hold\nMarines: Quay", "Marines already has an order."),
        ("Garrison: hold", 'You have no fleet called "Garrison".'),
        ("Convoy: detach Four as Marines", "Marines"),
    ],
)
def test_what_is_illegal_comes_back(typed, fault):
    assert fault in ashore_at("Cove", island()).fault(typed)


def test_a_timed_order_reaches_troops_by_signal_and_is_acknowledged():
    game = ashore_at("Cove", island(signals="timed")).order("Wake: 1 turn\nGuns: wait 9\nConvoy: wait 9").play()
    (prospect,) = game.check("Marines: march to Quay").prospects
    game.order("Marines: march to Quay").play()
    assert prospect.delay_min > 0
    assert troops(game, "Marines").place == "Quay"
    assert any(each.from_station == "blue/Marines" and "received" in each.news.text for each in game.reports)


def test_men_are_shared_among_the_transports_by_tonnage():
    assert [ship.embarked[0].men for ship in Game(island(men=6_001)).fleet("Convoy").ships] == [1500, 1500, 1500, 1501]


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        (dict(men=9_334), "Convoy has room for 9,333 men"),
        (dict(blue_side={"troops": {"M": {"aboard": "Guns", "men": 5}}}), "Guns has no transports."),
        (dict(blue_side={"troops": {"M": {"at": "Quay", "men": 5}}}), "friendly port or town"),
        (dict(blue_side={"troops": {"Guns": {"at": "Westhaven", "men": 5}}}), "Guns"),
        (dict(blue_side={"objectives": [{"take": "Westhaven", "points": 5}]}), "this side's own"),
        (dict(blue_side={"objectives": [{"hold": "Quay", "points": 5}]}), "Quay is not this side's to hold."),
        (dict(roads=[{"between": "Quay, Greyport"}]), "Greyport is neutral"),
        (dict(roads=[{"between": "Quay, Cove"}, {"between": "Cove, Quay"}]), "already a road"),
    ],
)
def test_a_scenario_that_cannot_be_played_says_why(changes, fault):
    with pytest.raises(ScenarioError, match=fault):
        loading.read(island(**changes), "trial")


def test_a_new_order_of_battle_keeps_the_troops_and_they_follow_their_ships():
    rows = "Side,Fleet,Division,Class,Ship,Start\n" + "".join(
        f"blue,Train,Squadron,Transport,{ship},C4\n" for ship in ("One", "Two", "Three")
    )
    text, _ = with_order_of_battle(island(), rows.encode(), "", list(CLASSES))
    game = Game(text)
    assert (game.fleet("Train").ships[0].embarked[0].men, troops(game, "Garrison").men) == (2_000, 1_200)


def test_the_manuals_orders_take_the_island():
    manual = section("reference/orders.md", "Troops")
    game = Game(island(men=4_000)).order(manual.split("```text\n")[1].split("```")[0]).play(7)
    assert owner(game, "Quay") == "blue"
