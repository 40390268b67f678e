"""Log sheets and order files (NCC 2.6)."""

import csv
import io
import re
import zipfile
from dataclasses import replace
from functools import cache, partial

import pytest

from flagplot.app.first_window import FirstWindow
from flagplot.app.wiring import embedded
from flagplot.club.denials import Invalid
from flagplot.club.log_sheets.formats import FORMATS
from flagplot.club.log_sheets.plotter import Plotter
from flagplot.club.log_sheets.reading import read_file
from flagplot.club.views.words import file_stem
from flagplot.engine.v1.bridge_pb2 import BattleTerms
from flagplot.engine.v1.command_pb2 import PlanRequest
from flagplot.engine.v1.eventlog_pb2 import ReadSeatRequest
from flagplot.engine.v1.orders_pb2 import Window
from flagplot.orchestrator.founding import found
from flagplot.orchestrator.running import steps
from flagplot.rules.names import name_of
from flagplot.rules.theatre import Theatre
from flagplot.runtime.theatres import ask
from flagplot.scenario import loading
from tests.app.shell import Terminal, complaint, run
from tests.club.running import BRITISH_ORDERS, refused
from tests.manual.pages import page
from tests.scenario.workbooks import ods, xlsx

HEADINGS = "Fleet,Mission,Orders,Turn 1,Turn 2,Turn 3,Turn 4\n"
CLEAN = (
    HEADINGS
    + 'Hipper,intercept,"shadow, flag in Blücher",Q17,P16 P15,wait,Q15\n'
    + 'Signal Ingenohl,,"Keep #2 astern, please: thanks",,,,\n'
)
_first = cache(FirstWindow)


def _read(content, scenario="scarborough-1914", side="germany"):
    return read_file(_first(scenario, side).plotter, content if isinstance(content, bytes) else content.encode())


def _notes(notes):
    return [f"{note.place}: {note.text}" for note in notes]


def _rows(text=CLEAN):
    return list(csv.reader(io.StringIO(text)))


def _joined(rows, separator=","):
    out = io.StringIO()
    csv.writer(out, delimiter=separator).writerows(rows)
    return out.getvalue()


def test_boxes_give_the_plot_that_the_notation_would():
    typed = "Hipper: intercept, Q17, fast P16, P15, wait, cruise Q15, shadow, flag in Blücher\n"
    expected = _first("scarborough-1914", "germany").plotter.check(typed)
    assert not expected.faults
    assert _read(CLEAN).read_back == f"{expected.read_back}\nSignal Ingenohl: Keep #2 astern, please: thanks"


SAVED = {
    "semicolons": lambda: _joined(_rows(), ";"),
    "tabs in UTF-16": lambda: _joined(_rows(), "\t").encode("utf-16"),
    "Windows": lambda: CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
    "two byte-order marks": lambda: f"\ufeff{CLEAN}".encode("utf-8-sig"),
    "letter case": lambda: CLEAN.replace(HEADINGS, HEADINGS.upper()).replace("Hipper,intercept", "hipper,INTERCEPT"),
    "stray spaces": lambda: _joined([f"  {cell}\u00a0" for cell in row] for row in _rows()),
    "empty rows and columns": lambda: _joined(["", *row, ""] for each in _rows() for row in ([], each)),
    "a title": lambda: "German orders, 15 December\n\n" + CLEAN,
    "loose names": lambda: CLEAN.replace("P16 P15", "p 16 p-15").replace("Q17", "q 17").replace("ü", "u"),
    "the same zone for a wait": lambda: CLEAN.replace("wait", "P15"),
    "columns in another order": lambda: _joined(row[::-1] for row in _rows()),
    "on its side": lambda: _joined(zip(*_rows(), strict=True)),
    "headings repeated": lambda: CLEAN + HEADINGS,
    "a remark in a box": lambda: CLEAN.replace("Q17", "Q17 # the swept channel"),
    "XLSX": lambda: xlsx([["Ideas"], ["Try Yarmouth"]], [["Our orders"], *_rows()]),
    "XLSX with bare turn numbers": lambda: xlsx([["Fleet", "Mission", "Orders", 1, 2, 3, 4], *_rows()[1:]]),
    "ODS": lambda: ods(_rows()),
    "text with a title": lambda: f"Orders for Tuesday\r\n\r\n{_read(CLEAN).read_back}".encode("utf-16"),
}


@pytest.mark.parametrize("how", SAVED)
def test_a_file_as_people_save_it_gives_the_same_orders(how):
    read = _read(SAVED[how]())
    assert (_notes(read.faults), read.read_back) == ([], _read(CLEAN).read_back)


@pytest.mark.parametrize(
    ("rows", "fault"),
    [
        ("Hiper,,,Q17", r"Row 2 \(Hiper\): .*Did you mean Hipper\?"),
        ("\n,,\nHiper", r"Row 4 \(Hiper\): .*Did you mean Hipper\?"),
        ("Hipper,,,Wilhelmshafen", r"Row 2 .*Did you mean Wilhelmshaven\?"),
        ("Hipper,,,Q17,P14", r"Row 2 .*Turn 2: Hipper cannot reach P14 before Turn 4, by way of .16 P15 P14"),
        ("Hipper,,,Q17 P16 P15", r"Row 2 .*Turn 1: Hipper cannot reach P15 before Turn 2"),
        ("Hipper,,,Q17,,P16", r'Row 2 .*Turn 3: Hipper would be in P16 in Turn 2. Write "wait"'),
        ("Hipper,,,Q17,bombard Whitby", r"Row 2 .*Turn 2: Hipper cannot be there to do this before Turn"),
        ("Ingenohl,,,Q17 P16", r"Row 2 .*cannot steam two zones a turn"),
        ('Hipper,,"Q17, wait 240"', r"Row 2 .*at most 240 stages"),
        ("Hipper,,,Q17\n,,,,P16", r"Row 3: There is no name under Fleet"),
        ("Hipper\nhipper,,,Q17", r"Row 3 .*also in row 2"),
        ("Hipper,,,Q17,,,,P12", r'Row 2 .*Column H has no heading, so "P12"'),
    ],
)
def test_a_fault_names_its_row_and_cause(rows, fault):
    read = _read(HEADINGS + rows)
    (said,) = _notes(read.faults)
    assert re.match(fault, said), said
    assert not read.read_back


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        ("Fleet,Mision\nHipper,abort", r'Row 2 .*"Mision".*Did you mean Mission\?'),
        ("Fleet,Turn 1,Turn 1\nHipper,Q17,R16", r"Row 2 .*Column C is a second one"),
        ("Fleet,From,Turn 1\nHipper,P12,P13", r"Row 2 .*starts from Wilhelmshaven"),
        ("Ingenohl,,,Q17\n" + CLEAN, r"Row 1: This looks like an order"),
        ("Ingenol,abort\n" + CLEAN, r"Row 1: This looks like an order"),
        ("Flag: Hipper\n" + CLEAN, r"Row 1: This looks like an order"),
        ("Circuit Scouts 600 kc\nWake: 2", r"Line 1: Begin with a fleet's name and a colon"),
        ("Hipper,Q17,P16", r"Line 1: .*needs a row of headings"),
        ("Hipper abort\nWake: 2", r"Line 1: Begin with a fleet's name and a colon"),
        (xlsx(_rows(), [["Ingenohl", "Q17"]]), r'Row 1 of "Sheet2": This looks like an order'),
    ],
    ids=range(10),
)
def test_what_might_be_an_order_is_never_passed_over(content, fault):
    (said,) = _notes(_read(content).faults)
    assert re.match(fault, said), said


def test_a_squadrons_order_above_the_headings_is_not_taken_for_a_title():
    ((_, squadron), *_) = _first("pacific-1933", "blue").plotter.squadrons
    read = _read(f"{name_of(squadron.id)}: stand down\n{HEADINGS}", "pacific-1933", "blue")
    assert _notes(read.faults) == [
        "Row 1: This looks like an order, but has no headings above it. Move it, or begin it with #."
    ]


def test_a_row_that_gives_no_order_is_remarked_on():
    assert _notes(_read(f"Our plan\n{CLEAN}Ingenohl,,,-\n").remarks) == [
        'Row 1: "Our plan" was taken for a title, and gives no order.',
        "Row 5 (Ingenohl): It gives no order.",
    ]


def test_a_file_is_named_in_plain_letters():
    assert file_stem("Lützow's raid: 1914-15") == "lutzows-raid-1914-15"


def test_too_many_rows_are_refused():
    with pytest.raises(Invalid, match="201 rows of orders; the limit is 200"):
        _read(HEADINGS + "Wake,,1\n" * 201)


def _voyages(plotter, text):
    checked = plotter.check(text)
    assert not checked.faults
    return {table.fleet: [(list(turn.zones), turn.doing) for turn in table.turns] for table in checked.timetables}


def _round_trip(plotter, text, kind="csv"):
    read = read_file(plotter, FORMATS[kind].write(plotter, text))
    assert _notes(read.faults) == []
    assert _voyages(plotter, read.text) == _voyages(plotter, text)
    return read


@pytest.mark.parametrize("kind", FORMATS)
def test_every_order_in_the_manual_comes_back_from_a_sheet(kind):
    plotter = _first("north-sea-1915", "britain").plotter
    examples = re.findall(r"```orders\n(.*?)```", page("reference/orders.md"), re.DOTALL)
    assert len(examples) >= 3
    for text in examples:
        given, back = plotter.check(text).orders, plotter.check(_round_trip(plotter, text, kind).text).orders
        for order in (*given.fleets, *back.fleets):
            order.plot.ClearField("stages")
        for orders in (given, back):
            orders.fleets.sort(key=lambda order: order.fleet)
        assert back == given


@pytest.mark.parametrize("scenario", loading.bundled())
@pytest.mark.soak
def test_every_sides_template_is_legal_and_sails_as_its_example(scenario):
    for side in loading.load(scenario).setting.sides:
        window = _first(scenario, side.id)
        _round_trip(window.plotter, window.example())


@pytest.mark.parametrize("kind", ["csv", "txt"])
def test_how_orders_are_to_be_sent_comes_back_from_a_sheet(kind):
    lines = [
        "Hipper: intercept, Q17, Wilhelmshaven, urgent, method F, execute at 0900",
        "Ingenohl: shadow, executive",
        "Signal Hipper, info Ingenohl (by cable, send at 0705): #2 boat is to report course, force, position",
        "Circuit Scouts: 600 kc, Hipper, Ingenohl",
        "Flag: Hipper",
    ]
    read = _round_trip(_first("scarborough-1914", "germany").plotter, "\n".join(lines), kind)
    assert sorted(read.read_back.splitlines()) == sorted(lines)


@pytest.mark.parametrize(
    "content", ["Signal Hipper (send at 07:05): Coal", HEADINGS + "Signal Hipper (send at 07:05),,Coal"]
)
def test_an_hour_may_have_a_colon(content):
    assert _read(content).read_back == "Signal Hipper (send at 0705): Coal"


def test_a_subordinate_has_his_own_rows_and_his_chiefs_boxes_for_them_are_checked():
    his = _first("scarborough-1914", "hipper").plotter
    assert [row[0] for row in _rows(FORMATS["csv"].write(his, "").decode())[1:]] == ["Hipper"]
    assert "not under your command" in read_file(his, f"{HEADINGS}Ingenohl,,,Q17".encode()).faults[0].text

    chiefs = replace(his, window=Window(seat="germany", chief=True, fleets=his.window.fleets))
    assert "Under Rear-Admiral Hipper." in FORMATS["csv"].write(chiefs, "").decode()
    assert "cannot reach P14" in read_file(chiefs, f"{HEADINGS}Hipper,,,Q17,P14".encode()).faults[0].text


def test_a_faulty_order_of_several_lines_is_copied_whole():
    draft = "Hipper: Q17, Atlantis,\n    shadow\n# Mend this\n    urgent\nWake: 2"
    sheet = _rows(FORMATS["csv"].write(_first("scarborough-1914", "germany").plotter, draft).decode())
    assert {row[0]: row[3] for row in sheet}["Hipper"] == "Q17, Atlantis, shadow, urgent"


def test_the_manuals_sheet_is_legal():
    table = re.search(r"^\| Fleet \| From.*?\n\n", page("reference/orders.md"), re.S | re.M)[0]
    assert "Ingenohl: intercept, wait 1, Q17, P15, Wilhelmshaven" in _read(table).read_back


def test_no_cell_that_we_write_is_a_formula():
    plotter, text = _first("scarborough-1914", "germany").plotter, "Memorandum: =HYPERLINK(A1)"
    assert "'=HYPERLINK" in FORMATS["csv"].write(plotter, text).decode()
    with zipfile.ZipFile(io.BytesIO(FORMATS["xlsx"].write(plotter, text))) as book:
        assert b"<f>" not in book.read("xl/worksheets/sheet1.xml")
    assert {_round_trip(plotter, text, kind).read_back for kind in FORMATS} == {text}


def test_a_sheet_left_as_it_is_changes_nothing_and_an_old_one_is_refused(game):
    britain = game["britain"]
    britain.SaveDraft(text=BRITISH_ORDERS)
    first = britain.GetLogSheet()
    assert first.file_name == "britain-turn-1.csv"
    britain.orders(britain.ReadOrderFile(content=first.content).text + "Wake: 1 turn")
    game["germany"].orders("Böcker: abort")
    britain.woken()

    second = britain.GetLogSheet().content
    read = britain.ReadOrderFile(content=second)
    assert (read.text, _notes(read.faults)) == ("", [])
    assert "Row 2 (Tyrwhitt): It keeps its plot." in _notes(read.remarks)
    assert "Turn 1 is over" in britain.ReadOrderFile(content=first.content).faults[0].text
    with refused("INVALID_ARGUMENT", "limit of 1,000,000 bytes"):
        britain.ReadOrderFile(content=bytes(1_000_001))


def test_a_change_to_a_detachment_that_has_yet_to_part_sends_its_parents_plot_too(game):
    britain = game["britain"]
    britain.orders("Tyrwhitt: P12, P11, detach Aurora as Scout, Harwich\nScout: P10, Rosyth\nWake: 1 turn")
    game["germany"].orders("Böcker: abort")
    britain.woken()
    sheet = britain.GetLogSheet().content
    assert britain.ReadOrderFile(content=sheet).text == ""
    changed = britain.ReadOrderFile(content=sheet.replace(b"Scout,,intercept,", b"Scout,,intercept,avoid"))
    assert re.match(r"Tyrwhitt: intercept, P11, detach Aurora as Scout, .*\nScout: intercept, avoid, P10", changed.text)


def test_the_commands_with_no_club(tmp_path):
    where = ("--scenario", "scarborough-1914", "--side", "Germany")
    sheet = run("orders", "template", *where[1:]).stdout
    assert "Blücher" in sheet
    assert "bombard Scarborough" in run("orders", "check", "-", *where, stdin=sheet).stdout
    fault = complaint(run("orders", "check", "-", *where, stdin=sheet.replace("\nHipper", "\nHiper")))
    assert re.match(r"Row \d \(Hiper\): .*Did you mean Hipper\?", fault)


@pytest.mark.soak
def test_a_player_fetches_and_submits_a_workbook(club, game, tmp_path):
    game["britain"].SaveDraft(text="Tyrwhitt: P12, wait 2")
    terminal, book = Terminal(club, game["britain"].token), tmp_path / "plots.xlsx"
    terminal("orders", "sheet", "--out", book)
    assert "cannot be written" in terminal.fails("orders", "sheet", "--out", book)
    run("orders", "submit", book, "--server", club.address, "--token", game["britain"].token).check_returncode()
    assert game["britain"].GetStatus().seat.window.read_back.startswith("Tyrwhitt: intercept, P12, wait 2")


@pytest.mark.soak
@pytest.mark.parametrize("scenario", ["scarborough-1914", "north-sea-1915", "norway-convoy-1917"])
def test_every_window_of_an_automatic_game_can_be_played_by_log_sheet(scenario):
    services, opening = embedded("sqlite://"), loading.load(scenario)
    opening = opening.with_battles(BattleTerms(way=BattleTerms.AUTOMATIC))
    found(services, "game", opening, "1", [briefing.seat for briefing in opening.briefings])
    theatre, windows = Theatre(opening.setting.SerializeToString()), 0
    briefings = {briefing.seat: briefing for briefing in opening.briefings}
    for step in steps(services, "game"):
        for window in () if step.world.HasField("result") else step.windows:
            picture = services.eventlog.ReadSeat(ReadSeatRequest(campaign="game", seat=window.seat)).picture
            plotter = Plotter(theatre, picture, window, partial(ask, services.command.CheckOrders))
            assert _round_trip(plotter, "").text == ""
            planning = PlanRequest(picture=picture, window=window, briefing=briefings[window.seat])
            _round_trip(plotter, ask(services.command.Plan, planning, theatre).text)
            windows += 1
    assert windows > 2
