"""Scenarios that are written in the club, through its public API."""

import json

import pytest

from flagplot.api.client import Client
from flagplot.scenario import loading
from tests.club.members import enrol
from tests.club.running import SKIRMISH, refused
from tests.manual.pages import blocks, section
from tests.scenario.examples import EXAMPLES, NARROWS, RAID, changed, line_of
from tests.scenario.test_survey import ISLAND

TEXT = SKIRMISH.read_text("utf-8")
READS = ["GetSavedScenario", "GetOrderOfBattle", "PreviewScenario"]


def begun(author, text=TEXT):
    return author.CreateSavedScenario(file=text.encode()).draft.scenario.id


def setting(**values):
    return {"values": [{"path": path.split("__"), "text": text} for path, text in values.items()]}


def listed(caller):
    return [each.id for each in caller.ListSavedScenarios().scenarios]


@pytest.fixture(scope="module")
def author(club):
    return enrol(club, role="UMPIRE")


def test_a_bundled_scenario_is_copied_whole_changed_and_played(club, author):
    draft = author.CreateSavedScenario(bundled="falklands-1914").draft
    assert (draft.text, list(draft.faults)) == (loading.bundled_text("falklands-1914"), [])
    changes = setting(title="Spee Stands", house_rules__contact__needed="5")
    draft = author.AmendScenario(id=draft.scenario.id, set=changes).draft
    assert (draft.file_name, draft.revisions[0].change) == ("spee-stands.yaml", "Changed title and house rules")

    created = author.CreateCampaign(saved_scenario=draft.scenario.id)
    briefing = club.caller(created.seats[0].token).GetBriefing().briefing
    figures = [figure for rule in briefing.house_rules for figure in rule.figures if figure.changed]
    assert (briefing.title, {each.name: each.value for each in figures}) == (
        "Spee Stands",
        {"longest_action_min": 480, "needed": 5},
    )


@pytest.mark.parametrize("text", [changed(RAID, "Harwich\n        div", "Harwitch\n        div"), "a: [\0", "", "- a"])
def test_a_faulty_text_is_kept_as_it_was_typed_but_cannot_be_played(author, text):
    id_ = begun(author)
    author.SaveScenario(id=id_, text=text)
    draft = author.GetSavedScenario(id=id_).draft
    assert (draft.text, draft.scenario.sound, draft.HasField("playable")) == (text, False, False)
    with refused("FAILED_PRECONDITION", draft.faults[0].text):
        author.CreateCampaign(saved_scenario=id_)
    assert author.SaveScenario(id=id_, restore=1).draft.text == TEXT


def test_each_fault_has_its_line_and_one_in_a_plan_bars_nothing(author):
    text = changed(RAID, "turns: 12", "turns: 12\nhouse_rules:\n  contact: {needed: 99}")
    (fault,) = author.CreateSavedScenario(file=text.encode()).draft.faults
    assert (fault.line, fault.place) == (line_of(text, "needed"), "house_rules > contact > needed")

    draft = author.CreateSavedScenario(file=changed(RAID, "bombard Lowestoft,", "bombard Lima,").encode()).draft
    assert [(each.line, each.advisory) for each in draft.faults] == [(line_of(RAID, "Boedicker: bomb"), True)]
    assert draft.playable.title == "A Raid on Lowestoft"


def test_of_two_saves_from_one_revision_neither_is_lost(author):
    id_ = begun(author)
    assert author.SaveScenario(id=id_, text=TEXT + "# desk\n", based_on=1).overtook == 0
    assert author.SaveScenario(id=id_, text=TEXT + "# phone\n", based_on=1).overtook == 2
    assert [author.GetSavedScenario(id=id_, revision=n).draft.text[-6:] for n in (2, 3)] == [" desk\n", "phone\n"]
    with refused("FAILED_PRECONDITION", "changed from somewhere else"):
        author.AmendScenario(id=id_, based_on=2, set=setting(turns="3"))


def test_saves_made_while_typing_do_not_crowd_out_the_rest(author):
    id_ = begun(author)
    for number in (1, 2, 3):
        draft = author.SaveScenario(id=id_, text="a" * number, based_on=number, in_passing=True).draft
    assert ([each.number for each in draft.revisions], draft.text) == ([4, 1], "aaa")


def test_the_preview_is_what_each_seat_is_then_shown(club, author):
    id_ = begun(author)
    created = author.CreateCampaign(saved_scenario=id_, seed="preview")
    for viewer, token in [("", created.umpire_token), *((each.seat.id, each.token) for each in created.seats)]:
        shown, real = author.PreviewScenario(id=id_, viewer=viewer), club.caller(token)
        assert shown.briefing == real.GetBriefing().briefing
        assert shown.picture == real.GetPicture().picture
        assert shown.chart == real.GetChart().chart


def test_an_order_of_battle_goes_out_and_comes_back_changed(author):
    id_ = begun(author, RAID)
    sheet = author.GetOrderOfBattle(id=id_).content + b"britain,Beatty,,Lion,Lion,Rosyth\n"
    amended = author.AmendScenario(id=id_, order_of_battle={"file": sheet})
    assert amended.notes[0] == "Great Britain has 8 ships in 2 fleets. Added: Beatty."
    fleets = author.PreviewScenario(id=id_, viewer="admiralty").picture.fleets
    assert {each.name: each.port for each in fleets} == {"Tyrwhitt": "Harwich", "Beatty": "Rosyth"}
    with refused("INVALID_ARGUMENT", "No row has the headings"):
        author.AmendScenario(id=id_, order_of_battle={"file": b"Dear Sir"})
    assert author.GetSavedScenario(id=id_).draft == amended.draft


def test_another_sea_is_built_from_its_coast_and_drawn_while_faults_remain(author):
    id_ = begun(author, NARROWS)
    survey = {"outline": EXAMPLES["outline.yaml"].encode(), "coast": json.dumps(ISLAND).encode()}
    draft = author.AmendScenario(id=id_, survey=survey).draft
    assert [each.place for each in draft.faults] == ["class_list"]
    assert author.PreviewScenario(id=id_, chart_only=True).chart.name == "The Island"
    assert author.AmendScenario(id=id_, class_list=EXAMPLES["classes.yaml"].encode()).draft.scenario.sound
    with refused("INVALID_ARGUMENT", "The coastline: This is not GeoJSON"):
        author.AmendScenario(id=id_, survey=survey | {"coast": b"<kml/>"})


def test_what_is_too_large_is_refused_and_changes_nothing(author):
    id_ = begun(author)
    with refused("INVALID_ARGUMENT", "the limit is 1,000,000"):
        author.SaveScenario(id=id_, text="#" * 1_000_001)
    with refused("INVALID_ARGUMENT", "limit of 15,000,000 bytes"):
        author.AmendScenario(id=id_, survey={"outline": b"name: A", "coast": b" " * 15_000_001})
    assert author.GetSavedScenario(id=id_).draft.revision == 1


def test_no_other_umpire_and_no_player_can_reach_it(club, author, game):
    id_ = begun(author)
    for stranger in (enrol(club, role="UMPIRE"), game.umpire):
        assert listed(stranger) == []
        calls = {method: {"id": id_} for method in [*READS, "SaveScenario", "AmendScenario", "DeleteSavedScenario"]}
        calls |= {"CreateSavedScenario": {"copy_of": id_}, "CreateCampaign": {"saved_scenario": id_}}
        for method, fields in calls.items():
            with refused("NOT_FOUND"):
                stranger.call(method, **fields)
            with refused("PERMISSION_DENIED"):
                game["britain"].call(method, **fields)


def test_the_host_may_read_it_but_not_change_it(club, author):
    id_ = begun(author)
    draft = club.host.GetSavedScenario(id=id_).draft
    assert (draft.text, draft.scenario.author, draft.scenario.own) == (TEXT, author.name, False)
    for method in ("SaveScenario", "AmendScenario", "DeleteSavedScenario"):
        with refused("PERMISSION_DENIED", "Only its author"):
            club.host.call(method, id=id_)


def test_a_host_who_plays_in_it_cannot_read_it_or_its_copies_until_the_end(club, author):
    host, id_ = enrol(club, role="HOST"), begun(author)
    copy = author.CreateSavedScenario(copy_of=id_).draft.scenario.id
    created = author.CreateCampaign(saved_scenario=copy, players=[{"seat": "germany", "member": host.name}])
    author.DeleteSavedScenario(id=copy)
    umpire = club.caller(created.umpire_token)
    umpire.HandOverSeat(seat="germany", member=enrol(club).name)

    assert id_ not in listed(host)
    calls = {method: {"id": id_} for method in READS}
    calls |= {"CreateSavedScenario": {"copy_of": id_}, "CreateCampaign": {"saved_scenario": id_}}
    for method, fields in calls.items():
        with refused("PERMISSION_DENIED", "You have a seat"):
            host.call(method, **fields)

    for seat in ("britain", "germany"):
        umpire.SetAutomatic(seat=seat, automatic=True)
    assert umpire.woken().campaign.ended
    assert host.GetSavedScenario(id=id_).draft.text == TEXT


def test_an_umpires_scenarios_do_not_pass_to_whoever_has_the_next_link(club, game):
    id_ = begun(game.umpire)
    successor = club.caller(club.host.ReplaceUmpireToken(campaign=game.id).token)
    assert listed(successor) == []
    assert club.host.GetSavedScenario(id=id_).draft.scenario.author.startswith("The umpire of ")


def test_the_manuals_sheet_and_program_work(club, author):
    (sheet,) = blocks(section("reference/scenario-file.md", "The order of battle"), "")
    (program,) = blocks(section("api.md", "Changing a scenario"), "python")
    amended = author.AmendScenario(id=begun(author, RAID), order_of_battle={"file": sheet.encode()})
    assert (list(amended.notes), list(amended.draft.faults)) == (
        ["Germany has 4 ships in 2 fleets. Added: Scheer."],
        [],
    )

    with Client(club.address, author.token) as client:
        exec(program, names := dict(club=client.stub))
    assert names["created"].campaign.title == "The Falklands"
