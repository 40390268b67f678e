"""What users see of aircraft, and the buttons that order them, without scripts."""

import csv
import io
import json

import pytest

from flagplot.app.air_printouts import air_arm
from flagplot.scenario.editing.listing import rows_of
from flagplot.scenario.editing.order_of_battle import with_order_of_battle
from flagplot.scenario.editing.rewriting import values_in
from flagplot.scenario.editing.ship_rows import csv_of
from flagplot.sea.units import MILE_YD
from flagplot.web.orders.flight_edits import edited
from tests.web.meeting import FLYING
from tests.web.test_authoring import writes

__all__ = ["writes"]

BRITISH = "Carrier Force: intercept, P11, wait 6, home\nFighters: cover, 3 planes, daily\nWake: 1 turn"
GERMAN = "Böcker: intercept, P14, wait 6, home\nWake: 1 turn"


@pytest.fixture
def game(club):
    return club.found(scenario_yaml=FLYING)


def drafted(visitor, squadron, *buttons):
    page = visitor.get()
    for button in buttons:
        verb, typed = ("add", button) if isinstance(button, dict) else (button, {})
        page = visitor.post("/", {**page.fields, "fleet": squadron, "do": verb, **typed})
    return page


@pytest.mark.soak
def test_the_buttons_write_legal_air_orders(game, visit):
    visitor = visit(game["britain"])
    drafted(visitor, "Scouts", "go P12", "go P13", "drop 0", "another", {"place": "n11", "flight_hour": "9"})
    drafted(visitor, "Cuckoos", "target on report", "option bombs", "option flares", {"flight_planes": "5"})
    drafted(visitor, "Fighters", "mission cover", "option for 2 hours", "mission escort", "target Cuckoos")
    page = drafted(visitor, "Coast Patrol", "option daily", "mission stand down")
    assert page.fields["orders"].splitlines() == [
        "Scouts: search P13",
        "Scouts: search n11, at 0900",
        "Cuckoos: strike on report, bombs, 5 planes, flares",
        "Fighters: escort Cuckoos",
        "Coast Patrol: stand down",
    ]
    assert list(game["britain"].CheckOrders(text=page.fields["orders"]).faults) == []
    assert drafted(visitor, "Scouts", "scrub 0").fields["orders"].startswith("Scouts: search n11, at 0900\nCuckoos")
    assert "Scouts" not in drafted(visitor, "Scouts", "clear").fields["orders"]
    assert "faults" in drafted(visitor, "Scouts", "go P12", {"flight_hour": "soon"}).values("id")


def test_typed_figures_go_into_the_last_flight(game, visit):
    page = drafted(visit(game["britain"]), "Scouts", "go P12", "another", {"place": "N11", "flight_hour": "9:30"})
    assert page.fields["orders"].splitlines() == ["Scouts: search P12", "Scouts: search N11, at 0930"]


def test_a_load_goes_with_its_mission_and_its_target(game):
    picture = game["britain"].GetPicture().picture

    def written(*edits):
        return edited("", picture, picture.air.squadrons[2], [each.split(" ", 1) for each in edits]).strip()

    assert written("go P14") == "Cuckoos: strike P14, torpedoes"
    assert written("go Sylt") == "Cuckoos: strike Sylt, bombs"
    assert written("go P14", "mission attend", "option smoke") == "Cuckoos: attend, smoke"
    assert written("mission attend", "option smoke", "mission strike") == "Cuckoos: strike, torpedoes"


def test_a_seat_sees_its_squadrons_and_their_reach(game):
    air = game["britain"].GetPicture().picture.air
    assert [each.name for each in air.squadrons] == ["Fighters", "Scouts", "Cuckoos", "Coast Patrol"]
    scouts = air.squadrons[1]
    # Five hours less 15%, at 80 knots, out and back; 20 minutes and 8 times 10 seconds; 1% each way.
    assert (scouts.reaches[0].radius_yd, scouts.launch_min, scouts.wreck_pct) == (170 * MILE_YD, 22, 2)
    assert air_arm(air, truth=False)[5:8] == [
        "  Scouts: Strutter, in Argus (P11)",
        "    8 planes ready",
        "    Reach 170 miles",
    ]


def test_the_enemys_flights_are_on_the_umpires_chart_and_change_nothing_on_a_seats(club, visit):
    seen = []
    for flying in ("", "\nL 11: search N17, L16"):
        game = club.found(scenario_yaml=FLYING)
        game["germany"].orders(GERMAN + flying)
        game["britain"].orders(BRITISH)
        game["britain"].woken()
        seen.append((game["britain"].GetPicture().picture, [each.line for each in game["britain"].reports()]))
    assert seen[0] == seen[1]
    assert [each.squadron for each in seen[0][0].air.flights] == ["Fighters"]
    drawn = [each["properties"] for each in json.loads(game["britain"].GetGeoJson().geo_json)["features"]]
    assert [each["squadron"] for each in drawn if each["kind"] == "flight"] == ["Fighters"]
    assert "L 11, in the air 1 airship to search N17, L16" in visit(game.umpire).get().words


def test_enemy_aircraft_go_on_the_chart_and_every_flight_into_the_critique(game, visit):
    game["germany"].orders(GERMAN)
    game["britain"].orders("Scouts: search P14, N13\n" + BRITISH.replace(", daily", ""))
    game["germany"].woken()
    assert [each.zone for each in game["germany"].GetPicture().picture.air.sightings] == ["P14"]
    assert "aircraft-seen" in visit(game["germany"]).get().values("id")
    critique = game.play_out().umpire.GetCritique().critique
    (scout,) = (each.fixes for each in critique.truth.airways if each.squadron == "Scouts")
    centres = {zone.code: zone.sea_point for zone in critique.chart.zones}
    for zone in ("P11", "P14", "N13"):
        # It turns within one move of 4 miles.
        way = zip(scout.x_yd, scout.y_yd, strict=True)
        assert min(abs(complex(x - centres[zone].x_yd, y - centres[zone].y_yd)) for x, y in way) < 5 * MILE_YD


def test_a_log_sheet_has_a_row_for_each_flight_and_comes_back_the_same(game):
    orders = "Scouts: search P13, 2 planes\nScouts: search N11, at dawn"
    game["britain"].SaveDraft(text=orders)
    sheet = game["britain"].GetLogSheet(format="csv").content
    rows = [row[:4] for row in csv.reader(io.StringIO(sheet.decode("utf-8-sig")))]
    assert ["Scouts", "Argus", "", "search P13, 2 planes"] in rows
    assert ["Coast Patrol", "Felixstowe", "", ""] in rows
    read = game["britain"].ReadOrderFile(content=sheet)
    assert (list(read.faults), read.text.strip()) == ([], orders)


def test_squadrons_follow_their_ship_through_a_spreadsheet():
    rows = rows_of(values_in(FLYING))
    moved = [row._replace(fleet="Jellicoe", start="Rosyth") if row.ship == "Argus" else row for row in rows]
    fleets = values_in(with_order_of_battle(FLYING, csv_of(moved), "", [])[0])["sides"]["britain"]["fleets"]
    assert list(fleets["Jellicoe"]["squadrons"]) == ["Fighters", "Scouts", "Cuckoos"]
    assert "squadrons" not in fleets["Carrier Force"]
    _, notes = with_order_of_battle(FLYING, csv_of([row for row in rows if row.ship != "Argus"]), "", [])
    assert "Taken out with their ships: Fighters, Scouts and Cuckoos." in notes


@pytest.mark.soak
def test_the_forms_write_aircraft_squadrons_and_stations(writes):
    author = writes(FLYING)
    for address in ("fleets", "classes", "class?name=Argus"):
        author.fill(address, {})
    assert author.draft.text == FLYING
    make = {"(name)": "Baby", "role": "scout", "seaplane": "yes", "cruise_kt": "60", "endurance_h": "2"}
    author.fill("classes", {f"aircraft|{key}": text for key, text in make.items()})
    author.fill("class?name=Arethusa", {"classes/Arethusa|aviation > planes": "1"})
    afloat = {"(name)": "Aurora Flight", "ship": "Aurora", "aircraft": "Baby"}
    ashore = {"(name)": "Borkum Station", "port": "53.6N 6.7E", "(squadron)": "Marine 1", "aircraft": "FF 33"}
    author.fill(
        "fleets",
        {f"sides/britain/fleets/Carrier Force/squadrons|{key}": text for key, text in afloat.items()}
        | {f"sides/germany/air_stations|{key}": text for key, text in ashore.items()},
    )
    britain, germany = author.values["sides"].values()
    assert britain["fleets"]["Carrier Force"]["squadrons"]["Aurora Flight"] == {"ship": "Aurora", "aircraft": "Baby"}
    assert germany["air_stations"]["Borkum Station"] == {
        "at": "53.6N 6.7E",
        "squadrons": {"Marine 1": {"aircraft": "FF 33"}},
    }


def test_smoke_tanks_go_only_with_a_flight_that_attends(game, visit):
    visitor = visit(game["britain"])
    page = drafted(visitor, "Cuckoos", "mission attend", "option smoke")
    assert page.fields["orders"].strip() == "Cuckoos: attend, smoke"
    assert list(game["britain"].CheckOrders(text=page.fields["orders"]).faults) == []
    assert "smoke" not in drafted(visitor, "Cuckoos", "mission search").fields["orders"]
    drafted(visitor, "Cuckoos", "clear")
