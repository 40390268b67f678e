"""Submarines and motor torpedo boats on the campaign chart (NCC 4.21, 15.0). NW's rolls are in `test_naval_warfare`."""

from pathlib import Path

import pytest

from flagplot.club.views.patrols import patrol_view
from flagplot.engine.v1.events_pb2 import Event
from flagplot.engine.v1.picture_pb2 import News
from flagplot.scenario import loading
from flagplot.scenario.faults import ScenarioError
from flagplot.sea.units import TURN_MIN
from tests.campaign.game import Game, fleet, scenario, seed_where
from tests.cases.book import case

SURE = {"needed": -10, "torpedo_hits_pct": 100, "at_anchor_hits_pct": 100, "sunk_by_each_pct": 0}
HARMLESS = SURE | {"torpedo_hits_pct": 0, "at_anchor_hits_pct": 0}
DEADLY = HARMLESS | {"sunk_by_each_pct": 100, "sunk_at_most_pct": 100}
AT_HOME = {"A": fleet("Westhaven", Cruiser="Ajax")}
SCREENED = {"A": fleet("C8", Battleship="Orion", Destroyer="Lark")}


def against(blue, figures=SURE, seed="1", blue_side=None, more=None, **patrol):
    """Red's U9 is three zones from its base, at Easthaven in C12."""
    patrols = {"patrols": {"U9": {key: value for key, value in ({"zone": "C9"} | patrol).items() if value}}}
    return Game(scenario(blue, None, blue_side, patrols, house={"patrols": figures}, **(more or {})), seed)


def boat(game):
    return game.world.patrols[0]


def attacks(game):
    return [each.summary for each in game.happened(Event.PATROL_ATTACKED)]


def test_ncc17_endurance_goes_by_size():
    given, expected = case("NCC.17")
    turns = {size: boat(against(AT_HOME, size=size)).endurance_turns for size in ("small", "medium", "large")}
    assert {f"{size}_turns": each for size, each in turns.items()} == expected
    assert turns["small"] == 6 * given.small_days


def test_a_small_boat_is_home_on_its_sixth_day_rests_and_goes_back():
    game = against(AT_HOME, SURE | {"submarine_rest_turns": 2}, zone=None, port="Easthaven", size="small")
    game.order("U9: patrol C9", "red")
    zones = ["port" if boat(game.play()).in_port else boat(game).zone for _ in range(41)]
    assert zones == ["C11", "C10", *["C9"] * 31, "C10", "C11", *["port"] * 3, "C11", "C10", "C9"]
    assert [each.minute for each in game.told(News.ARRIVED, "red")] == [36 * TURN_MIN]
    assert game.picture("red").patrols[0].zone == "C9"
    assert not game.told(News.OVERDUE, "red")


def test_it_attacks_the_largest_ship_and_then_reports_and_wakes_its_seat():
    game = against({"A": fleet("C8", Cruiser="Ajax", Battleship="Orion")}).order("A: C9, C10").play()
    assert attacks(game) == ["U9 fired 2 torpedoes at Orion in C9, and hit with 2."]
    assert game.texts(News.PATROL) == ["Attacked with torpedoes in C9, by an enemy unseen."]
    assert game.texts(News.CONTACT, "red") == [
        "Sighted 1 battleship and 1 light cruiser in C9 at 1200. Attacked, and heard 2 explosions."
    ]
    assert game.open["red"].reasons == ["The enemy has been sighted by U9 (NCC 4.21)"]
    assert [each.torpedoes for each in (boat(game), game.picture("red").patrols[0])] == [4, 4]


@pytest.mark.parametrize(
    ("order", "ships", "target"),
    [
        ("patrol C9", dict(Destroyer="Lark"), ""),
        ("attack anything", dict(Destroyer="Lark"), "Lark"),
        ("attack capital ships", dict(Cruiser="Ajax"), ""),
        ("attack transports, then report", dict(Battleship="Orion", Collier="Mercedes"), "Mercedes"),
        ("report only", dict(Battleship="Orion"), ""),
    ],
)
def test_standing_orders_say_what_is_attacked_and_the_rest_is_reported(order, ships, target):
    game = against({"A": fleet("C8", **ships)}).order("A: C9, C10").order(f"U9: {order}", "red").play()
    assert [each.subjects[1] for each in game.happened(Event.PATROL_ATTACKED)] == [f"blue/{target}"] * bool(target)
    assert len(game.told(News.CONTACT, "red")) == 1


@pytest.mark.parametrize(("weather", "die", "seen"), [("clear", 4, True), ("clear", 3, False), ("squall", 4, False)])
def test_a_fleet_is_sighted_on_four_or_more_less_the_weather(weather, die, seen):
    seed = seed_where(spot=(6, ("patrol contact", 1, "red/U9", "blue/A"), [die]))
    game = against(SCREENED, {}, seed, more={"weather": weather}).order("A: C9, C10").play()
    assert bool(game.told(News.CONTACT, "red")) == seen


def test_a_boat_off_a_base_has_one_chance_at_a_fleet_that_sails_from_it():
    game = against(AT_HOME, HARMLESS, zone="C1").order("A: C2, C3").play(2)
    assert game.texts(News.CONTACT, "red") == [
        "Sighted 1 light cruiser in C1 at 1000. Attacked, and heard no explosion."
    ]


def test_a_large_force_is_only_estimated():
    def reported(seed):
        blue = {"A": fleet("C8", Destroyer=", ".join(f"D{number}" for number in range(20)))}
        patrols, house = {"patrols": {"U9": {"zone": "C9"}}}, {"patrols": SURE, "reports": {"count_error_pct": 30}}
        game = Game(scenario(blue, None, None, patrols, house=house), seed).order("A: C9, C10").play()
        return game.told(News.CONTACT, "red")[0].news.contact.groups[0]

    groups = [reported(seed) for seed in "123"]
    assert all(each.estimated and 14 <= each.count <= 26 for each in groups)
    assert {each.count for each in groups} != {20}


def test_with_its_torpedoes_gone_it_goes_home_and_a_silent_boat_tells_its_story_there():
    game = against(SCREENED, HARMLESS, wireless_silence=True).order("A: C9, wait 5").play(4)
    assert len(attacks(game)) == 3
    assert not game.told(News.CONTACT, "red")
    assert (boat(game).zone, game.picture("red").patrols[0].zone) == ("C11", "C9")
    (story,) = game.play().texts(News.ARRIVED, "red")
    assert story.startswith("Back at Easthaven. From its log: 1200 on 21 March: 1 battleship and 1 destroyer in")
    assert story.count("Attacked, and heard no explosion.") == 3
    assert game.picture("red").patrols[0].in_port


@pytest.mark.parametrize("signals", ["shared", "timed"])
def test_a_boat_that_is_sunk_reports_nothing_and_is_only_overdue(signals):
    """Her seat reads what it would if she had met nobody, until she should have been home."""
    sunk, unmet = (against(SCREENED, DEADLY, more={"signals": signals}) for _ in range(2))
    sunk.order("A: C9, C8, wait 9, wireless silence")
    unmet.order("A: C7, wait 9, wireless silence")
    for game in (sunk, unmet):
        game.order("Wake: 2 turns", "red").play(2).order("U9: home", "red").play(2)
    assert sunk.happened(Event.PATROL_SUNK)[0].summary == "1 destroyer hunted U9 in C9, and sank 1 submarine."
    assert sunk.picture("red") == unmet.picture("red")
    assert [e for e in sunk.reports if e.seat == "red"] == [e for e in unmet.reports if e.seat == "red"]
    assert sunk.window_turns("red") == unmet.window_turns("red")
    assert sunk.play(8).texts(News.OVERDUE, "red") == ["U9 is overdue at Easthaven."]
    assert not unmet.play(8).told(News.OVERDUE, "red")


def test_a_boat_that_is_sunk_is_given_up_after_a_week_and_counts_in_the_score():
    game = against(SCREENED, DEADLY, more={"turns": 46}).order("A: C9, Westhaven").order("Wake: 1 turn", "red")
    game.play().order("U9: home", "red").finish()
    assert game.texts(News.PATROL)[0].endswith("Destroyers hunted, and brought up wreckage.")
    assert game.texts(News.OVERDUE, "red") == ["U9 is overdue at Easthaven.", "U9 must be given up for lost."]
    assert not game.picture("red").patrols
    assert game.points() == round(900 / game.theatre.house["victory"]["tons_a_point"]) > 0


def test_the_loss_of_one_boat_of_two_is_known_only_when_the_other_is_home():
    occasion = "patrol hunted", 1, "red/U9", "blue/A"
    seed = seed_where(one=(10_000, (*occasion, 0), range(5_000)), two=(10_000, (*occasion, 1), range(5_001, 10_001)))
    game = against(SCREENED, DEADLY | {"sunk_at_most_pct": 50}, seed, boats=2).order("A: C9, C8").play()
    believed = game.picture("red").patrols[0]
    assert (believed.boats, believed.HasField("cruise"), boat(game).cruise.sunk) == (2, False, 1)
    game.order("U9: home", "red").play(3)
    assert game.texts(News.OVERDUE, "red") == ["1 submarine of U9 is overdue."]
    assert game.picture("red").patrols[0].boats == 1


def test_ships_at_anchor_in_an_undefended_port_are_found_without_a_roll():
    blue = {"A": fleet("Southwick", Battleship="Orion", Destroyer="Lark")}
    game = against(blue, DEADLY | {"needed": 20}, zone="G1").play()
    assert attacks(game) == ["U9 fired 2 torpedoes at Orion at anchor at Southwick, and missed."]
    assert game.texts(News.PATROL) == ["Attacked with torpedoes at anchor at Southwick, by an enemy unseen."]
    guarded = against(blue | {"B": fleet("G1", Destroyer="Linnet")}, DEADLY | {"needed": 20}, zone="G1")
    assert guarded.order("B: wait 2").play().happened(Event.PATROL_SUNK)
    assert not game.happened(Event.PATROL_SUNK)


def test_a_base_or_a_port_with_guns_is_safe_and_an_anchorage_is_reported_once():
    guns = {"batteries": {"Fort": {"place": "Southwick", "gun": "6-inch Mk XII", "guns": 1}}}
    blue = {"A": fleet("Southwick", Cruiser="Ajax")}
    for game in (against(AT_HOME, zone="C1"), against(blue, blue_side=guns, zone="G1")):
        assert not game.play(2).told(News.CONTACT, "red")
    watching = against(blue, zone="G1", attack="nothing").play(3)
    assert watching.texts(News.CONTACT, "red") == ["Sighted 1 light cruiser at anchor at Southwick at 1200."]


def test_where_signals_take_time_the_report_waits_for_dark():
    game = against(SCREENED, HARMLESS, more={"signals": "timed"}).order("A: C9, C8").play(3)
    (report,) = game.told(News.CONTACT, "red")
    assert "1830" < game.theatre.hhmm(report.minute) < "1930"


def test_motor_boats_are_seen_and_go_home_to_reload():
    game = against({"A": fleet("E11", Destroyer="Lark")}, HARMLESS, zone="E12", kind="motor torpedo boat")
    game.order("A: E12, E11").play()
    assert game.texts(News.PATROL) == ["Attacked by motor torpedo boats in E12."]
    assert (boat(game).in_port, boat(game).torpedoes) == (True, 2)
    assert boat(game.play(3)).zone == "E12"


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("c 7", "patrol C7"),
        ("patrol off Southwick and attack cruisers", "patrol G1, attack cruisers and larger"),
        ("Return to base; don't attack.", "home, report only"),
        ("easthaven, radio silence", "base Easthaven, home, wireless silence"),
    ],
)
def test_orders_are_read_as_people_write_them(typed, read):
    assert against(AT_HOME).check(f"u9: {typed}", "red").read_back == f"U9: {read}"


@pytest.mark.parametrize(
    ("typed", "fault"),
    [
        ("C7, C6", "Give a patrol one zone"),
        ("attack whales", "A patrol can attack anything, attack cruisers and larger"),
        ("base Westhaven", "Westhaven is not a friendly harbour. Yours are Easthaven."),
        ("reprot only", "Did you mean report only?"),
        ("D6", "D6 is land"),
        ("", "Say what it is to do"),
        ("C7\nU9: home", "U9 has orders above"),
    ],
)
def test_a_bad_order_says_how_to_mend_it(typed, fault):
    assert fault in against(AT_HOME).fault(f"U9: {typed}", "red")


def test_a_zone_beyond_half_its_endurance_is_refused():
    patrols = "    patrols:\n      Far: {size: small, port: Kiel, zone: A3}\n"
    text = Path(loading.__file__).with_name("scenarios").joinpath("tutorial.yaml").read_text("utf-8") + patrols
    with pytest.raises(ScenarioError, match="turns from Kiel, and it can be away for only 36 turns"):
        loading.read(text, "far")


def test_a_patrol_that_finds_its_base_taken_makes_for_the_nearest_harbour():
    patrols = {"patrols": {"E9": {"zone": "F1", "port": "Southwick"}}}
    game = Game(scenario(AT_HOME, blue_side=patrols)).order("E9: home")
    game.world.ashore.captures.add(place="Southwick", side="red")
    assert (boat(game.play()).zone, boat(game).in_port) == ("G1", False)
    assert game.texts(News.CAPTAINS_DECISION) == ["The enemy holds Southwick. Shall make for Westhaven."]
    assert (game.picture().ashore.captures[0].place, game.picture().patrols[0].base) == ("Southwick", "Westhaven")
    assert game.play(4).texts(News.ARRIVED)[0].startswith("Back at Westhaven.")


def test_a_silent_patrol_that_slips_from_a_fallen_port_does_not_give_the_loss_away():
    def shown(fallen):
        patrols = {"patrols": {"E9": {"port": "Southwick", "wireless_silence": True}}}
        game = Game(scenario(AT_HOME, blue_side=patrols)).play()
        if fallen:
            game.world.ashore.captures.add(place="Southwick", side="red")
        assert boat(game.play(2)).in_port != fallen
        return patrol_view(game.theatre, game.picture().patrols[0]), [e for e in game.reports if e.seat == "blue"]

    assert shown(fallen=True) == shown(fallen=False)


def test_the_admiral_lays_an_ambush_off_the_enemys_base_and_shifts_it_across_his_way_home():
    idle = against(AT_HOME, zone=None, port="Easthaven")
    assert "U9: patrol C2" in idle.plan("red").splitlines()
    patrols = {"patrols": {"U9": {"zone": "C9"}, "U21": {"zone": "B7"}}}
    game = Game(scenario(SCREENED, None, None, patrols, house={"patrols": HARMLESS})).order("A: C9, wait 3").play()
    assert "U21: patrol C8" in game.plan("red").splitlines()
