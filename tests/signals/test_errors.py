"""Reports can be wrong."""

from collections import Counter

from flagplot.engine.v1.battle_pb2 import Silhouette
from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.engine.v1.contact_pb2 import Contact
from flagplot.engine.v1.picture_pb2 import News
from flagplot.engine.v1.world_pb2 import World
from flagplot.rules.condition import BIG_CRUISERS, size_of
from flagplot.rules.estimates import as_judged
from flagplot.rules.names import strength
from flagplot.rules.scene import Scene
from flagplot.rules.theatre import Theatre
from flagplot.scenario.loading import load
from flagplot.sea.dice import Dice
from flagplot.sea.geometry import Position, range_yd
from flagplot.sea.units import MILE_YD
from tests import builders
from tests.campaign.game import ALWAYS_MEET, Game, fleet, scenario

THEATRE = builders.theatre()


def judged(count, ship_type=ShipClass.TYPE_UNSPECIFIED, occasion=0):
    seen = [Contact.Group(silhouette=Silhouette(size=Silhouette.INTERMEDIATE, type=ship_type), count=count)]
    (group,) = as_judged(Scene(THEATRE, Dice("1"), World()), seen, "blue/A", occasion)
    return group


def test_a_quarter_of_unrecognised_forces_are_taken_for_the_next_size():
    sizes = Counter(judged(2, occasion=each).silhouette.size for each in range(800))
    assert sizes.keys() == {Silhouette.LARGE, Silhouette.INTERMEDIATE, Silhouette.SMALL}
    # Three standard errors of 800 throws at 75% are 37.
    assert abs(sizes[Silhouette.INTERMEDIATE] - 600) <= 37


def test_what_is_recognised_is_never_mistaken_and_a_few_are_counted_rightly():
    reports = {strength([judged(3, ShipClass.ARMOURED_CRUISER, each)]) for each in range(50)}
    assert reports == {"3 armoured cruisers"}


def test_the_cruisers_of_1933_are_heavy_cruisers_whether_recognised_or_guessed_at():
    pacific = Theatre(load("pacific-1933").setting.SerializeToString())
    scene = Scene(pacific, Dice("1"), World())
    types = {each.type for each in pacific.classes.values() if size_of(each) == Silhouette.INTERMEDIATE}
    assert types & set(BIG_CRUISERS) == {ShipClass.HEAVY_CRUISER}
    seen = [Contact.Group(silhouette=Silhouette(size=Silhouette.INTERMEDIATE), count=2)]
    reports = {strength(as_judged(scene, seen, "blue/A", occasion)) for occasion in range(30)}
    assert {each for each in reports if "medium" in each} == {"2 medium ships (heavy cruisers?)"}


def test_more_are_estimated_to_within_three_tenths_and_the_type_is_guessed_at():
    groups = [judged(10, occasion=each) for each in range(300)]
    assert {each.count for each in groups} == set(range(7, 14))
    assert "about 10 medium ships (armoured cruisers?)" in {strength([each]) for each in groups}


def test_ships_of_one_type_are_named_once_and_an_estimate_makes_the_sum_an_estimate():
    cruisers = Silhouette(size=Silhouette.INTERMEDIATE, type=ShipClass.LIGHT_CRUISER)
    groups = [Contact.Group(silhouette=cruisers, count=7, estimated=True), Contact.Group(silhouette=cruisers, count=1)]
    assert strength(groups) == "about 8 light cruisers"


def test_a_position_is_out_by_the_reporters_reckoning_and_a_second_report_repeats_the_error():
    red = {"Z": fleet("C6", Battleship=", ".join(f"Kaiser {number}" for number in range(8)))}
    house = {"contact": ALWAYS_MEET, "reports": {"drift_nm": 6}}
    game = Game(scenario({"A": fleet("C4", Cruiser="Ajax")}, red, house=house))
    game.order("A: C5, wait 9, shadow").order("Z: C5, wait 9", "red")
    drift, errors = game.world.reckonings[0].error, []
    while game.world.minute < 237:
        before = len(game.told(News.CONTACT))
        game.step()
        for told in (report.news.contact for report in game.told(News.CONTACT)[before:]):
            seen = game.pictures["blue/A"].action.last_sighting_at
            errors.append((told.at.x_yd - seen.x_yd, told.at.y_yd - seen.y_yd))
    assert len(errors) > 1
    assert set(errors) == {(drift.x_yd, drift.y_yd)} != {(0, 0)}


def test_a_reckoning_drifts_only_so_far_and_is_put_right_in_harbour():
    game = Game(scenario({"A": fleet("C3", Cruiser="Ajax")}, house={"reports": {"drift_nm": 10}})).order("A: wait 30")
    errors_yd = [range_yd(Position(0, 0), game.play().world.reckonings[0].error) for _ in range(30)]
    assert 11 * MILE_YD < max(errors_yd) <= 12 * MILE_YD + 1
    assert not game.play(4).world.reckonings


def test_a_players_own_words_arrive_as_he_wrote_them():
    seats = {
        "blue": {"title": "B", "post": {"name": "Admiralty", "port": "Westhaven"}},
        "a": {"title": "A", "aboard": "A", "commands": "A"},
    }
    house = {"reports": {"drift_nm": 30, "mistaken_pct": 100}}
    game = Game(scenario({"A": fleet("C6", Cruiser="Ajax")}, blue_side={"seats": seats}, house=house, signals="timed"))
    words = "Enemy in C7: 9 large ships <b> & ünïcode, I think"
    game.order("A: wait 9\nWake: 1 turn", "a").play().order(f"Signal Admiralty: {words}", "a").play()
    assert game.texts(News.LETTER) == [words]
