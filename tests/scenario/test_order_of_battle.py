"""An order of battle goes out to a spreadsheet, and comes back."""

import pytest

from flagplot.engine.v1.classes_pb2 import Ratings
from flagplot.scenario import loading
from flagplot.scenario.editing.listing import rows_of
from flagplot.scenario.editing.order_of_battle import with_order_of_battle
from flagplot.scenario.editing.rewriting import values_in
from flagplot.scenario.editing.ship_rows import csv_of, read_rows, xlsx_of
from flagplot.scenario.faults import ScenarioError
from tests.scenario.examples import RAID, changed
from tests.scenario.workbooks import ods, xlsx

CLASSES = list(loading.bundled_register("north-sea-1914").classes)
CLEAN = [
    ["Side", "Fleet", "Division", "Class", "Ship", "Starts at", "Leader", "Damage %"],
    ["germany", "Boedicker", "I Scouting Group", "Lützow", "Lützow", "R15", "", ""],
    ["germany", "Scheer", "III Squadron", "König", "König", "Wilhelmshaven", "", ""],
    ["germany", "Scheer", "III Squadron", "König", "Markgraf", "Wilhelmshaven", "Admiral Scheer", 25],
]


def csv(rows):
    return "\n".join(",".join(map(str, row)) for row in rows).encode()


def imported(content, text=RAID, side=""):
    return with_order_of_battle(text, content, side, CLASSES)[0]


@pytest.mark.parametrize("name", loading.bundled())
def test_the_downloaded_order_comes_back_without_changing_a_letter(name):
    text = loading.bundled_text(name)
    assert imported(csv_of(rows_of(values_in(text))), text) == text


def test_the_workbook_comes_back_too_and_no_name_in_it_is_a_formula():
    text = changed(RAID, "Penelope", '"=Penelope"')
    rows = rows_of(values_in(text))
    assert b"'=Penelope" in csv_of(rows)
    assert imported(xlsx_of(rows, {"Lion": "battlecruiser"}, ["Harwich"]), text) == text


def test_the_rows_become_one_sides_fleets_and_leave_the_other_alone():
    text, notes = with_order_of_battle(RAID, csv(CLEAN), "", CLASSES)
    assert notes == ["Germany has 3 ships in 2 fleets. Added: Scheer."]
    assert text.partition("  germany:")[0] == RAID.partition("  germany:")[0]
    _, boedicker, scheer = loading.read(text, "raid").world.fleets
    assert [ship.id for ship in boedicker.ships] == ["germany/Lützow"]
    assert (scheer.port, scheer.leaders[0].name, scheer.leaders[0].ship) == (
        "Wilhelmshaven",
        "Admiral Scheer",
        "germany/Markgraf",
    )
    assert {ship.id: bool(ship.above_water_millihits) for ship in scheer.ships} == {
        "germany/König": False,
        "germany/Markgraf": True,
    }


def _falklands_with(**changes):
    """Its German armoured cruisers have crack crews. The changes are to their rows."""
    text = loading.bundled_text("falklands-1914")
    rows = [
        row._replace(**changes) if row.ship in ("Scharnhorst", "Gneisenau") else row for row in rows_of(values_in(text))
    ]
    text, notes = with_order_of_battle(text, csv_of(rows), "", CLASSES)
    ships = {ship.id: ship for fleet in loading.read(text, "falklands").world.fleets for ship in fleet.ships}
    return ships["germany/Gneisenau"].ratings.crew, notes


def test_a_divisions_ratings_follow_it_to_another_fleet():
    assert _falklands_with(fleet="Maerker")[0] == Ratings.CRACK


def test_ratings_whose_division_is_gone_are_taken_out_and_the_author_is_told():
    crew, notes = _falklands_with(division="Big Ships")
    assert crew != Ratings.CRACK
    assert "The ratings of Armoured Cruisers are taken out, since the sheet no longer has that name." in notes


BY_HAND = [
    ["The High Seas Fleet, April 1916"],
    [],
    ["NAVY", "Force", "Squadron", "Ship name", "Ship class", "Guns", "Port", "Zone", "Flag", "Damage"],
    ["Germany", "Boedicker", "I Scouting Group", "Lützow", "Lutzow", 8, "", "r15", "-"],
    ["", "Scheer", "", "", "", "", "Wilhelmshaven"],
    ["", "", "III Squadron", "König", "Konig class", 10],
    ["", "", "ditto", "Markgraf", "", 10, "", "", "Admiral Scheer", 0.25],
    ["Total", "", "", 3],
    ["Compiled from memory"],
]


@pytest.mark.parametrize(
    "content",
    [
        xlsx(BY_HAND),
        ods(BY_HAND),
        csv(BY_HAND).replace(b",", b";").replace(b"\n", b"\r\n").decode().replace("0.25", "25 %").encode("utf-16"),
    ],
    ids=["xlsx", "ods", "csv"],
)
def test_a_list_laid_out_by_hand_reads_as_the_clean_one(content):
    assert imported(content) == imported(csv(CLEAN))


def test_what_was_assumed_or_passed_over_is_said():
    assert read_rows(csv(BY_HAND)).notes == [
        "These columns were not read: Guns.",
        "A blank class was taken from the row above, in rows 7.",
    ]


def test_with_no_column_for_it_a_flag_follows_its_ship():
    text = loading.bundled_text("scarborough-1914")
    rows = [["Fleet", "Class", "Ships", "Port"], ["Scouts", "Chatham", "Falmouth; Southampton", "Rosyth"]]
    assert values_in(imported(csv(rows), text, "Great Britain"))["sides"]["britain"]["fleets"] == {
        "Scouts": {
            "port": "Rosyth",
            "leaders": {"Commodore William Goodenough": {"ship": "Southampton"}},
            "divisions": {"Scouts": {"Chatham": "Falmouth, Southampton"}},
        }
    }


def test_a_seat_column_shares_out_the_fleets():
    text = changed(
        RAID, "      boedicker:", "      scheer: {title: Chief, aboard: Scheer, commands: []}\n      boedicker:"
    )
    rows = [[*row, seat] for row, seat in zip(CLEAN, ["Seat", "boedicker", "Chief", ""], strict=True)]
    fleets = loading.read(imported(csv(rows), text), "raid").world.fleets
    assert [fleet.seat for fleet in fleets] == ["admiralty", "boedicker", "scheer"]


def test_an_unknown_class_is_brought_in_with_a_note_so_that_it_can_be_added():
    text, notes = with_order_of_battle(RAID, csv(CLEAN).replace("König,".encode(), b"Koenig,", 1), "", CLASSES)
    assert notes[1] == "Row 3: there is no class called Koenig. Did you mean König?"
    assert "Koenig: König" in text


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("Ship,", "Boat,", "No row has the headings Fleet, Class and Ship"),
        ("germany", "France", "Row 2: the scenario has no side called France"),
        ("Side", "Team", "Row 2: it is not clear whose ship Lützow is"),
        ("Markgraf", "Konig", "Row 4: Konig is already in row 3"),
        ("Wilhelmshaven", "Kiel", "The start of Scheer is Kiel in row 3, but Wilhelmshaven in row 4"),
        ("25", "heavy", "Row 4: heavy will not do for damage"),
        ("Markgraf", "", "Row 4 has a class but no ship"),
        ("Squadron,König", "Squadron,", "Row 3: König has no class"),
        ("Leader", "Class", "Columns D and G are each headed Class"),
    ],
)
def test_rows_that_cannot_be_understood_are_refused_by_number(old, new, words):
    with pytest.raises(ScenarioError, match=words):
        imported(changed(csv(CLEAN).decode(), old, new).encode())


def test_a_seat_afloat_and_the_circuits_follow_a_fleet_that_the_sheet_renames():
    plan = (
        "    circuits:\n      Main: {kc: 400, stations: 'Admiralty, Beatty, Warrender, Jellicoe, Bradford'}\n"
        "      South: {kc: 600, stations: 'Tyrwhitt, Pakenham'}\n      Coast: {kc: 700, stations: Patrol}\n"
    )
    text = changed(loading.bundled_text("scarborough-1914"), "    batteries:\n", plan + "    batteries:\n")
    rows = [
        row._replace(fleet="Scouts" if row.ship == "Lynx" else {"Beatty": "Cats"}.get(row.fleet, row.fleet))
        for row in rows_of(values_in(text))
        if row.fleet != "Patrol"
    ]
    text, notes = with_order_of_battle(text, csv_of(rows), "", CLASSES)
    side = values_in(text)["sides"]["britain"]
    assert {name: each["stations"] for name, each in side["circuits"].items()} == {
        "Main": "Admiralty, Cats, Warrender, Jellicoe, Bradford",
        "South": "Tyrwhitt, Pakenham",
    }
    assert "No wireless circuit has Scouts on it." in notes
    assert "britain/Cats" in [each.station for each in loading.read(text, "raid").every_briefing]


def test_a_seat_that_plays_a_flag_officer_goes_where_the_sheet_puts_him():
    text = loading.bundled_text("scarborough-1914")
    text = changed(text, "aboard: Beatty\n", "aboard: Beatty\n        leader: Commodore William Goodenough\n")
    rows = [r._replace(fleet="Scouts") if r.division.startswith("1st Light") else r for r in rows_of(values_in(text))]
    assert "britain/Scouts" in [each.station for each in loading.read(imported(csv_of(rows), text), "a").every_briefing]
