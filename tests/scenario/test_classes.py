import re
from importlib.resources import files

import pytest
import yaml

from flagplot.scenario.life import life_hits
from flagplot.scenario.loading import load, read
from tests.scenario.examples import RAID, changed, refusal, write_narrows

BUNDLED = yaml.load((files("flagplot.scenario") / "class_lists/north-sea-1914.yaml").read_bytes(), yaml.CSafeLoader)


def lutzow(changes=""):
    return next(each for each in read(RAID + changes, "raid").setting.classes if each.name == "Lützow")


@pytest.mark.parametrize(("tons", "life"), [(3_600, 2.37), (5_500, 3.17)], ids=["Emden", "Sydney"])
def test_life_agrees_with_the_war_colleges_examples(tons, life):
    assert life_hits(tons, "light cruiser") == life


@pytest.mark.parametrize(
    ("tons", "build", "life"),
    [
        (32_600, "post-jutland battleship", 19.1),
        (27_500, "battleship", 15.5),
        (18_100, "battleship", 12.5),
        (13_000, "old battleship", 9.2),
        (41_200, "post-jutland battlecruiser", 15.8),
        (26_300, "battlecruiser", 11.3),
        (10_000, "armoured cruiser", 5.4),
        (11_400, "old armoured cruiser", 5.0),
        (1_000, "destroyer", 0.6),
        (6_000, "merchant", 2.6),
    ],
)
def test_life_follows_the_formula_in_every_row_of_the_table(tons, build, life):
    assert life_hits(tons, build) == pytest.approx(life, abs=0.055)


@pytest.mark.parametrize(
    ("changes", "millihits"),
    [
        ("tons: 27000", 11_450),  # 1.92 x 2.65 x 27 / (9 + 3)
        ("tons: 27000, build: battleship", 15_360),  # 2.16 x 3.16 x 27 / (9 + 3)
        ("life_hits: 20", 20_000),
    ],
)
def test_a_classs_life_comes_from_her_type_or_her_build_or_is_given(changes, millihits):
    assert lutzow(f"classes: {{Lützow: {{{changes}}}}}").life_millihits == millihits


def test_a_changed_class_keeps_the_rest_and_says_what_changed():
    slow = lutzow("classes: {lutzow: {speed_kt: 20}}")
    assert (slow.speed_kt, slow.batteries) == (20, lutzow().batteries)
    assert slow.source == f"{lutzow().source}; speed_kt changed from Lützow"


def test_figures_may_be_copied_with_a_reference_books_fractions():
    ship = lutzow(
        "guns: {12-pounder: {calibre_in: 3, shell_lb: 12.5, muzzle_fps: 2200, range_yd: 8000}}\n"
        "classes: {Lützow: {length_ft: 690.25, beam_ft: 95.5, draught_ft: 30.2, speed_kt: 26.4, batteries: [\n"
        "  {gun: 12-pounder, guns: 2, broadside: 1, ahead: 1, astern: 1, rounds_per_gun: 100}]}}"
    )
    assert (ship.length_ft, ship.beam_ft, ship.draught_ft, ship.speed_kt) == (690, 96, 30, 26.5)
    assert ship.batteries[0].gun.shell_lb == 13


def test_a_point_between_thousands_does_not_make_a_featherweight_shell():
    gun = "guns: {Big: {calibre_in: 14, shell_lb: 1.400, muzzle_fps: 2600, range_yd: 23000}}"
    assert "1.4 lb is far too light for a shell of 14 inches" in str(refusal(RAID + gun))


def test_a_class_may_be_like_another(tmp_path):
    fast, plain = load(write_narrows(tmp_path)).setting.classes
    assert (fast.speed_kt, plain.speed_kt) == (22, 19)
    assert fast.batteries[0].rounds == plain.batteries[0].rounds == 2 * 200
    assert fast.fuel_min == 2_500 * 60 // 8


@pytest.mark.parametrize("table", ["guns", "torpedoes", "classes"])
def test_every_bundled_entry_names_its_source_or_says_that_it_is_unverified(table):
    marked = re.compile("recalled, unverified|from NavWeaps|a typical ship, not a real class")
    assert BUNDLED[table]
    assert [name for name, entry in BUNDLED[table].items() if not marked.search(entry["source"])] == []


def test_every_bundled_class_can_put_to_sea():
    ships = "".join(f"            {name}: Ship {number}\n" for number, name in enumerate(BUNDLED["classes"]))
    text = changed(RAID, "            Laforey: Laertes, Lance, Lark, Linnet\n", ships)
    classes = read(text, "raid").setting.classes
    assert {each.name for each in classes} == set(BUNDLED["classes"])
    assert all(3 < each.length_ft / each.beam_ft < 12 and each.life_millihits > 0 for each in classes)
