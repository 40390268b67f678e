"""The forms that write a scenario, without scripts."""

import json

import pytest

from flagplot.scenario import loading
from flagplot.scenario.editing.rewriting import values_in
from flagplot.scenario.schema import scenario_schema
from tests.club.members import enrol
from tests.scenario.examples import RAID
from tests.troops.island import island
from tests.web.visitor import Page


class Author:
    def __init__(self, member, visitor, text):
        self.member, self.visitor = member, visitor
        visitor.door = "/member"
        self.id = member.CreateSavedScenario(file=text.encode()).draft.scenario.id

    def open(self, address):
        return self.visitor.get(f"/scenarios/{self.id}/{address}")

    def fill(self, address, typed, page=None):
        """Sends the whole form, as a browser would. A field is named by its path, and then | and its key."""
        page = page or self.open(address)
        fields, select = dict(page.fields), None
        for tag, named in page.tags:
            select = named.get("name") if tag == "select" else select if tag == "option" else None
            if tag == "option" and select and ("selected" in named or select not in fields):
                fields[select] = named["value"]
        for place, text in typed.items():
            path, _, key = place.rpartition("|")
            name = json.dumps([*filter(None, path.split("/")), key], ensure_ascii=False)
            assert name in page.values("name")
            fields[name] = text
        return self.visitor.post(f"/scenarios/{self.id}/{address}", fields)

    @property
    def draft(self):
        return self.member.GetSavedScenario(id=self.id).draft

    @property
    def values(self):
        assert list(self.draft.faults) == []
        return values_in(self.draft.text)


@pytest.fixture
def writes(club, visit):
    member = enrol(club, role="UMPIRE")
    return lambda text=RAID: Author(member, visit(member), text)


def test_the_schema_is_served_to_anyone(http):
    assert http().get("/scenario.schema.json").text == scenario_schema()


def test_a_form_that_is_sent_untouched_changes_nothing(writes):
    author = writes(loading.bundled_text("scarborough-1914"))
    for address in ("", "fleets", "aims", "classes", "rules", "class?name=Lion", "class?name=Acasta"):
        assert "Saved." in author.fill(address, {}).words
    assert author.draft.revision == 1


def test_the_scheme_moves_a_post_and_takes_a_new_plan(writes):
    author, seat = writes(), "sides/britain/seats/admiralty"
    plan = {f"{seat}/plans|(name)": "Sit tight", f"{seat}/plans|": "Tyrwhitt: stay"}
    author.fill(
        "", {"|turns": "6", f"{seat}|post > place": "Harwich", f"{seat}/plans/Off the town|(remove)": "on"} | plan
    )
    admiralty = author.values["sides"]["britain"]["seats"]["admiralty"]
    assert admiralty["post"] == {"name": "Whitehall", "port": "Harwich"}
    assert admiralty["plans"] == {"Sit tight": "Tyrwhitt: stay\n"}
    assert "turns: 6                        # of four hours" in author.draft.text


def test_aims_are_added_changed_and_taken_out(writes):
    author, ours, theirs = writes(), "sides/britain", "sides/germany/objectives/item 1"
    guard = {f"{ours}/objectives/item 1|{k}": v for k, v in dict(task="guard", target="Lowestoft", points="9").items()}
    author.fill("aims", guard | {f"{ours}/minefields/item 1|(remove)": "on", f"{theirs}|task": "mine"})
    britain, germany = author.values["sides"].values()
    assert (britain["objectives"], "minefields" in britain) == ([{"guard": "Lowestoft", "points": "9"}], False)
    assert germany["objectives"] == [{"mine": "Lowestoft", "points": "50"}]


def test_a_new_class_is_written_as_what_differs_from_its_model(writes):
    author = writes()
    author.fill("class?name=Swift&like=Lion", {"classes/Swift|speed_kt": "31"})
    assert author.values["classes"] == {"Swift": {"like": "Lion", "speed_kt": "31"}}
    author.fill(
        "class?name=Swift",
        {"classes/Swift|batteries > item 1 > rounds_per_gun": "60", "classes/Swift|batteries > item 2 > gun": ""},
    )
    (battery,) = author.values["classes"]["Swift"]["batteries"]
    assert (battery["guns"], battery["rounds_per_gun"]) == ("8", "60")


def test_a_figure_out_of_bounds_is_kept_and_marked(writes):
    page = writes().fill("rules", {"house_rules/contact|needed": "99"})
    assert [named["value"] for _, named in page.tags if "aria-invalid" in named] == ["99"]
    assert "Give a figure from -10 to 20" in page.words


def test_something_new_without_a_name_is_handed_back(writes):
    page = writes().fill("classes", {"guns|shell_lb": "45"})
    assert (page.status, page.fields['["guns", "shell_lb"]']) == (422, "45")
    assert "Add a gun: it needs a name" in page.words


def test_a_form_left_open_does_not_undo_what_was_saved_meanwhile(writes):
    author = writes()
    stale = author.open("")
    author.fill("", {"|turns": "6"})
    author.fill("", {"|title": "Later"}, stale)
    assert (author.values["turns"], author.values["title"]) == ("6", "Later")


@pytest.mark.parametrize(
    "text", ["a: [", "sides: [1, {a: b}]\nclasses: x\nchart: {rows: 1}", "sides: {a: {fleets: b}}"]
)
def test_every_page_opens_on_a_scenario_in_any_state(writes, text):
    author = writes(text)
    for address in ("", "fleets", "aims", "classes", "class?name=A", "rules", "chart", "text"):
        page = author.open(address)
        assert (page.status, "to mend before it can be played" in page.words) == (200, True)
    preview = author.visitor.client.get(f"/member/scenarios/{author.id}/preview/a/", follow_redirects=True)
    assert "to mend" in Page(preview).words


def test_circuits_direction_finders_and_jamming_are_written_by_form(writes):
    author, circuits, finders = writes(), "sides/britain/circuits", "sides/britain/direction_finders"
    typed = {f"{circuits}|(name)": "Scouts", f"{circuits}|kc": "600", f"{circuits}|stations": "Tyrwhitt"}
    author.fill("", typed | {f"{finders}|(name)": "Lowestoft", f"{finders}|port": "52.5N 1.7E"})
    assert author.values["sides"]["britain"]["direction_finders"] == {"Lowestoft": {"at": "52.5N 1.7E"}}
    author.fill("", {f"{finders}/Lowestoft|port": "Harwich", f"{finders}/Lowestoft|to_deg": "180"})
    author.fill("fleets", {"sides/britain/fleets/Tyrwhitt|standing > jam": "yes"})
    side = author.values["sides"]["britain"]
    assert side["circuits"] == {"Scouts": {"kc": "600", "stations": "Tyrwhitt"}}
    assert side["direction_finders"] == {"Lowestoft": {"port": "Harwich", "to_deg": "180"}}
    assert side["fleets"]["Tyrwhitt"]["standing"]["jam"] == "yes"
    assert "Kilocycles: " in author.fill("", {f"{circuits}/Scouts|kc": "0"}).words


def test_a_form_opened_on_a_revision_that_typing_has_replaced_is_handed_back(writes):
    author = writes()
    author.member.SaveScenario(id=author.id, text=RAID + "# One\n", based_on=1, in_passing=True)
    stale = author.open("")
    author.member.SaveScenario(id=author.id, text=RAID + "# One more\n", based_on=2, in_passing=True)
    back = author.fill("", {"|title": "An evening's work"}, stale)
    assert "Look it over" in back.words
    author.fill("", {}, back)
    assert (author.values["title"], "# One more" in author.draft.text) == ("An evening's work", True)


def test_an_optional_seat_is_previewed_and_then_filled_at_founding(writes):
    author = writes(loading.bundled_text("scarborough-1914"))
    assert "You fly your flag in Lion" in author.open("preview/beatty/briefing").words
    form = author.visitor.get(f"/campaigns?saved={author.id}")
    ticks = {(named.get("name"), named.get("value")) for _, named in form.tags}
    assert {("optional", "beatty"), ("automatic", "hipper")} <= ticks
    typed = dict(csrf=form.fields["csrf"], saved=author.id, optional="beatty", automatic="hipper")
    links = author.visitor.post("/campaigns", typed)
    assert ("Vice-Admiral Beatty" in links.words, "Rear-Admiral Hipper" in links.words) == (True, True)


def test_troops_roads_and_a_place_to_hold_survive_the_forms_and_can_be_changed(writes):
    author = writes(island(red_side={"objectives": [{"hold": "Quay", "points": 50}]}))
    before = author.values
    author.fill("aims", {})
    author.fill("fleets", {})
    assert author.values == before
    author.fill("aims", {"sides/red/troops/Garrison|men": "900", "roads/item 3|between": "Cove, Cape"})
    assert author.values["sides"]["red"]["troops"] == {"Garrison": {"at": "Quay", "men": "900"}}
    assert author.values["roads"][2] == {"between": "Cove, Cape"}
