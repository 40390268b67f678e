import pytest
from typer.testing import CliRunner

from flagplot.app.scenarios import commands
from flagplot.engine.v1.fleet_pb2 import Fleet, Weather
from flagplot.scenario.loading import ScenarioError, load, read
from flagplot.sea.board import Board
from tests.campaign.game import CHART, fleet, scenario
from tests.scenario.examples import EXAMPLES, NARROWS, RAID, changed, refusal, write_narrows


def test_the_manuals_example_is_sound(tmp_path):
    (tmp_path / "lowestoft.yaml").write_text(RAID, "utf-8")
    assert CliRunner().invoke(commands, ["check", str(tmp_path / "lowestoft.yaml")]).output.splitlines()[2:] == [
        "Great Britain (britain): 1 seat, 1 fleet, 7 ships, 1 minefield, 0 objectives.",
        "Germany (germany): 1 seat, 1 fleet, 2 ships, 0 minefields, 1 objective.",
    ]


def test_the_bundled_scenarios_are_listed_name_first():
    assert "scarborough-1914" in [
        line.split()[0] for line in CliRunner().invoke(commands, "scenarios").output.splitlines()
    ]


def test_fleets_start_where_they_are_put():
    tyrwhitt, boedicker = read(RAID, "raid").world.fleets
    assert (tyrwhitt.port, tyrwhitt.pace, tyrwhitt.ships[0].id) == ("Harwich", Fleet.AT_ANCHOR, "britain/Conquest")
    assert (boedicker.port, boedicker.zone, boedicker.seat) == ("", "R15", "boedicker")


def test_a_seat_is_told_the_general_idea_and_only_its_own_special_idea():
    british, german = read(RAID, "raid").briefings
    assert british.general_idea == german.general_idea != ""
    assert b"expected at dawn" in british.SerializeToString()
    assert b"expected at dawn" not in german.SerializeToString()
    assert b"Lowestoft" not in british.SerializeToString()


@pytest.mark.parametrize(("known", "fields"), [("no", 0), ("yes", 1)])
def test_the_enemy_knows_of_a_minefield_only_if_the_scenario_says_so(known, fields):
    opening = read(changed(RAID, "mines: 300", f"mines: 300, known_to_enemy: {known}"), "raid")
    counts = {picture.station: len(picture.minefields) for picture in opening.pictures}
    assert counts == {"britain/Tyrwhitt": 1, "britain/Whitehall": 1, "germany/Boedicker": fields}


def test_a_gale_blows_hard_unless_its_force_is_given():
    weather = read(changed(RAID, "state: mist", "state: gale"), "raid").world.weather[0]
    assert (weather.state, weather.wind_force) == (Weather.GALE, 8)


def test_a_scenario_can_change_a_house_rule():
    tables = read(RAID + "house_rules: {contact: {needed: 5}}", "raid").setting.house_rules
    assert [(t.name, f.name, f.value) for t in tables for f in t.figures if f.changed] == [("contact", "needed", 5)]


@pytest.mark.parametrize(
    "saved",
    [
        RAID.encode("utf-8-sig"),
        RAID.encode("utf-16"),
        RAID.replace("\n", "\r\n").encode(),
        RAID.replace("  ", "\N{NO-BREAK SPACE} ").encode(),
        RAID.replace("ü", "u\N{COMBINING DIAERESIS}").encode(),
        f"---\n{RAID}...\n".encode(),
        changed(RAID, "Lützow: Lützow", "LUTZOW: Lützow").encode(),
        changed(RAID, "port: Harwich", "port: harwich").encode(),
        changed(RAID, "zone: R15", "zone: r15").encode(),
        changed(RAID, "Conquest, Cleopatra", "[Conquest, Cleopatra]").encode(),
        changed(RAID, "T11/T12", "[t12/t11]").encode(),
    ],
    ids=[
        "bom",
        "utf-16",
        "crlf",
        "pasted",
        "decomposed",
        "markers",
        "no accent",
        "port's case",
        "zone's case",
        "brackets",
        "side reversed",
    ],
)
def test_a_file_as_people_save_and_type_it_gives_the_same_opening(tmp_path, saved):
    (tmp_path / "raid.yaml").write_bytes(saved)
    assert load(tmp_path / "raid.yaml") == read(RAID, "raid")


def test_a_name_that_yaml_would_take_for_a_number_or_a_no_stays_a_name():
    ships = read(changed(RAID, "Laertes, Lance, Lark, Linnet", "[No, 3E5, 010]"), "raid").world.fleets[0].ships
    assert [ship.id for ship in ships[-3:]] == ["britain/No", "britain/3E5", "britain/010"]


def test_changing_one_opening_does_not_change_the_next():
    read(RAID, "raid").setting.chart.ClearField("zones")
    assert read(RAID, "raid").setting.chart.zones


def test_a_board_written_by_hand_has_its_land_closed_sides_and_canal(tmp_path):
    board = Board(load(write_narrows(tmp_path)).setting.chart)
    assert len(board.zones) == 14
    assert sorted(board.exits("A2")) == ["A1", "B1", "B2"]
    assert board.route("C2", "C4", side_id="east") == ["C3", "C4"]
    assert board.route("C2", "C4", side_id="west") == ["B2", "A3", "A4", "B4", "C4"]


def test_a_chart_and_classes_written_in_the_scenario_serve_as_well_as_files(tmp_path):
    chart = "chart:\n  " + EXAMPLES["board.yaml"].replace("\n", "\n  ")
    whole = changed(NARROWS, "chart: board.yaml\nclass_list: classes.yaml", f"{chart}\n{EXAMPLES['classes.yaml']}")
    assert read(whole, "narrows") == load(write_narrows(tmp_path))


def test_an_uploaded_scenario_opens_no_file(tmp_path, monkeypatch):
    write_narrows(tmp_path)
    monkeypatch.chdir(tmp_path)
    assert [fault.place for fault in refusal(NARROWS).faults] == ["chart", "class_list"]
    assert "cannot name a file" in str(refusal(NARROWS))


def test_a_misspelt_scenario_leads_to_the_bundled_one():
    with pytest.raises(ScenarioError, match="Did you mean scarborough-1914"):
        load("scarborough")


@pytest.mark.parametrize(("clock", "noon_hour"), [({}, 12), ({"hours_ahead_of_gmt": 0}, 4)])
def test_the_clock_keeps_the_charts_own_time_unless_it_is_told_otherwise(clock, noon_hour):
    """At 120E the sun is eight hours ahead of Greenwich. The game starts at 0800."""
    chart = CHART | {"regions": {"Strait": CHART["regions"]["Strait"] | {"at": "38N 120E"}}}
    setting = read(scenario({"A": fleet("Westhaven", Cruiser="Ajax")}, chart=chart, **clock), "east").setting
    day = setting.regions[0].days[1]
    assert round(8 + (day.sunrise_minute + day.sunset_minute) / 120) % 24 == noon_hour
