import pytest

from flagplot.scenario.doubts import doubts
from flagplot.scenario.loading import ScenarioError, bundled, load, read
from tests.campaign.game import CHART, fleet, scenario
from tests.scenario.examples import EXAMPLES, RAID, changed, line_of, refusal, write_narrows

TYRWHITT = "sides > britain > fleets > Tyrwhitt"
MINES = "sides > britain > minefields > item 1"
BOEDICKER = "sides > germany > fleets > Boedicker"
AIM = "sides > germany > objectives > item 1"


def test_a_fault_reads_as_file_line_place_and_remedy():
    assert str(refusal(changed(RAID, "port: Harwich", "port: Harwitch"))) == (
        f"raid.yaml, line {line_of(RAID, 'port: Harwich')}, {TYRWHITT} > port: "
        "There is no port on the chart called Harwitch. Did you mean Harwich?"
    )


@pytest.mark.parametrize(
    ("old", "new", "place", "remedy"),
    [
        ("turns: 12", "turns: twelve", "turns", "needs a whole number"),
        ("turns: 12", "turns: 0", "turns", "The least is 1"),
        ("turns: 12", "turns: 2197", "turns", "The most is 2196"),
        ("1916-04-24 12:00", "04/05/1916", "start", "year first"),
        ("chart: north-sea", "chart: northsee", "chart", "Did you mean north-sea?"),
        ("general_idea:", "general_ideas:", "general_ideas", "Did you mean general_idea?"),
        ("state: mist", "state: drizzle", "weather > North Sea > state", "Use clear, mist"),
        ("North Sea: {", "Adriatic: {", "weather > Adriatic", "Use North Sea or Baltic"),
        ("port: Harwich", "port: Kiel", f"{TYRWHITT} > port", "Choose a friendly port"),
        ("port: Harwich", "port: Whitby", f"{TYRWHITT} > port", "start at sea in Q8"),
        ("port: Harwich", "zone: U8", f"{TYRWHITT} > zone", "The nearest sea zone is T8"),
        ("port: Harwich", "zone: Q19", f"{TYRWHITT} > zone", "Start outside it"),
        ("Laforey:", "Laforay:", f"{TYRWHITT} > divisions > 9th Flotilla > Laforay", "Did you mean Laforey?"),
        ("Lance", "conquest", f"{TYRWHITT} > divisions > 9th Flotilla > Laforey > item 2", "another name"),
        ("T11/T12", "T11/T13", f"{MINES} > sides", "Next to T11 are"),
        ("T11/T12", "T8/T9", f"{MINES} > sides", "Mine an open side"),
        ("mines: 300", "mines: 300, laid: 1917-01-01", f"{MINES} > laid", "Give an earlier date"),
        ("mines: 300", "mines: 1.200", f"{MINES} > mines", "whole number"),
        ("mines: 300", "mines: 1.000", f"{MINES} > mines", "whole number"),
        ("51.51N 0.13W", "51.51 -0.13", "sides > britain > seats > admiralty > post > at", "like 54.28N 0.40W"),
        ("aboard: Boedicker", "aboard: Hipper", "sides > germany > seats > boedicker > aboard", "Use Boedicker"),
        ("boedicker:", "admiralty:", "sides > germany > seats > admiralty", "Choose another"),
        ("bombard: Lowestoft", "bombard: Sylt", "sides > germany > objectives > item 1 > bombard", "enemy's coast"),
        ("# lowestoft.yaml", "house_rules: {contact: {needed: 99}}", "house_rules > contact > needed", "-10 to 20"),
        ("# lowestoft.yaml", "classes: {Lion: {speed_kt: .nan}}", "classes > Lion > speed_kt", "number"),
        ("# lowestoft.yaml", "classes: {Cat: {like: Lyon}}", "classes > Cat > like", "Did you mean Lion?"),
        ("bombard: Lowestoft", "bombard: Bergen", f"{AIM} > bombard", "Bergen is neutral"),
        ("bombard: Lowestoft", "guard: Lowestoft", f"{AIM} > guard", "not this side's to guard"),
        ("bombard: Lowestoft", "mine: Humber, ships: 2", AIM, "Only unload, reach and sink count ships"),
        ("bombard: Lowestoft", "reach: Harwich", f"{AIM} > reach", "no harbour of this side's"),
        ("bombard: Lowestoft", "reach: Emden, by: 1916-04-25", AIM, "counted at the end"),
        ("bombard: Lowestoft", "mine: Humber, by: 1915-01-01", f"{AIM} > by", "before the start"),
        ("sides: T11/T12,", "sides: T11/T12, T10/T11,", f"{MINES} > T10/T11", "Put [ and ] round a list"),
        ("Lützow: Lützow", "Lützow:", f"{BOEDICKER} > divisions > I Scouting Group > Lützow", "missing"),
        ("Lützow: Lützow", "Lützow: 2", f"{BOEDICKER} > divisions > I Scouting Group > Lützow", "Name each ship"),
        ("Lützow: Lützow", "Lützow: 2 ships", f"{BOEDICKER} > divisions > I Scouting Group > Lützow", "Name each ship"),
        ("{state: mist, wind_from_deg: 200}", "mist", "weather > North Sea", "North Sea: {state: mist}"),
        ("{bombard: Lowestoft, points: 50}", "Lowestoft", AIM, "It takes bombard, unload"),
        ("bombard: Lowestoft", "sink: protected cruiser", f"{AIM} > sink", "The nearest is light cruiser."),
        ("points: 50", "pionts: 50", f"{AIM} > pionts", "Did you mean points?"),
        ("# lowestoft.yaml", "rules: nwc", "rules", "Did you mean nw?"),
        ("# lowestoft.yaml", "steaming: perhaps", "steaming", "yes or no"),
        ("# lowestoft.yaml", "events: [{text: Strike, side: france}]", "events > item 1 > side", "britain or germany"),
        ("chart: north-sea", "turns: 6", "turns", "already given on line 4"),
    ],
)
def test_each_slip_is_placed_and_given_a_remedy(old, new, place, remedy):
    (fault,) = refusal(changed(RAID, old, new)).faults
    assert (fault.file, fault.line, fault.place) == ("raid.yaml", line_of(RAID, old), place)
    assert remedy in fault.text


def test_a_missing_key_is_placed_at_what_lacks_it():
    (fault,) = refusal(changed(RAID, "    name: Germany\n", "")).faults
    assert fault[1:] == (line_of(RAID, "  germany:"), "sides > germany > name", "This is missing. Add it.")


def test_the_keys_that_one_place_lacks_share_a_line():
    error = refusal(changed(RAID, "# lowestoft.yaml", "guns: {Big: {calibre_in: 12}}"))
    assert str(error) == "raid.yaml, line 1, guns > Big: shell_lb, muzzle_fps and range_yd are missing. Add them."
    assert len(error.faults) == 3


def test_a_gun_may_be_named_with_its_length_in_calibres():
    gun = "guns: {12-inch/45: {calibre_in: 12, shell_lb: 850, muzzle_fps: 2700, range_yd: 18000}}"
    battery = "{gun: 12-inch/45, guns: 8, broadside: 8, ahead: 4, astern: 4, rounds_per_gun: 80}"
    opening = read(changed(RAID, "# lowestoft.yaml", f"{gun}\nclasses: {{Lützow: {{batteries: [{battery}]}}}}"), "raid")
    assert [each.batteries[0].gun.name for each in opening.setting.classes if each.name == "Lützow"] == ["12-inch/45"]


@pytest.mark.parametrize(
    ("objective", "doubt"),
    [
        ("unload: Emden", "Germany cannot unload 1 transport at Emden: it has no transports."),
        ("mine: Humber", "Germany cannot lay mines off Humber: none of its ships carries mines."),
        ("take: Lowestoft", "Germany cannot take Lowestoft, and keep it: it has no troops."),
        ("sink: light cruiser, ships: 4", "Germany cannot sink 4 light cruisers: the enemy has 3 light cruisers."),
        ("reach: Emden, ships: 3", "Germany cannot have 3 ships at Emden at the end: it has 2 ships."),
    ],
)
def test_an_objective_for_which_a_side_has_not_the_means_is_doubted(objective, doubt):
    assert list(doubts(read(changed(RAID, "bombard: Lowestoft", objective), "raid"))) == [doubt]


def test_fleets_with_no_sea_between_them_are_doubted():
    chart = CHART | {"regions": {"Strait": {"at": "50N 0E", "zones": "A1 C1 E1 G1 A6 G6 A12 C12 E12"}}}
    opening = read(scenario({"A": fleet("Westhaven", Cruiser="Ajax")}, chart=chart), "ponds")
    assert list(doubts(opening)) == ["The fleets can never meet: there is no way by sea between them."]


@pytest.mark.parametrize("name", bundled())
def test_no_bundled_scenario_is_doubted(name):
    assert list(doubts(load(name))) == []


def test_several_faults_are_told_at_once_in_the_files_order():
    text = changed(changed(RAID, "zone: R15", "zone: Z30"), "Caroline:", "Carolina:")
    assert [fault.line for fault in refusal(text).faults] == [line_of(RAID, "Caroline:"), line_of(RAID, "zone: R15")]


@pytest.mark.parametrize(
    ("file", "old", "new", "remedy"),
    [
        ("board", "zone: B5", "zone: B3", "The nearest sea zone"),
        ("board", "A1-A5", "A1-A6", "Enlarge the chart"),
        ("board", "A1-A5", "A1-C5", "along one row"),
        ("board", "{Eastland: C3}", "{Eastlund: C3}", "Did you mean Eastland?"),
        ("classes", "gun: 4.7-inch QF", "gun: 4.7-inch", "Did you mean 4.7-inch QF?"),
        ("classes", "broadside: 2", "broadside: 3", "Lower the figure"),
    ],
)
def test_a_fault_in_a_chart_or_class_list_names_that_file(tmp_path, file, old, new, remedy):
    sound = EXAMPLES[f"{file}.yaml"]
    with pytest.raises(ScenarioError) as raised:
        load(write_narrows(tmp_path, **{file: changed(sound, old, new)}))
    (fault,) = raised.value.faults
    assert (fault.file, fault.line) == (str(tmp_path / f"{file}.yaml"), line_of(sound, old))
    assert remedy in fault.text


def test_a_file_in_a_windows_code_page_is_refused_at_its_first_accent(tmp_path):
    (tmp_path / "raid.yaml").write_bytes(RAID.encode("cp1252"))
    with pytest.raises(ScenarioError, match=f"line {line_of(RAID, 'ü')}: .*Save the file as UTF-8"):
        load(tmp_path / "raid.yaml")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "The file is empty"),
        ("# only a comment", "The file is empty"),
        ("- a list", "name: value"),
        (changed(RAID, "  North Sea", "\tNorth Sea"), "indented with a tab. Indent with spaces"),
        (f"```yaml\n{RAID}```\n", "Take those lines out"),
        (changed(RAID, "A Raid on", "1916: a raid on"), "put quotes round text that has a colon"),
        (f"{RAID}---\n{RAID}", "A second document"),
        ("title: *nowhere", "Nothing above is marked &nowhere"),
        ("title: &self [*self]", "Nothing above is marked &self"),
        ('title: "bell\\a"', "control character"),
    ],
    ids=lambda value: value[:24],
)
def test_what_is_not_a_scenario_at_all_says_why(text, words):
    assert words in str(refusal(text))


def _doubling_aliases(seed, times):
    return f"a0: &a0 {seed}\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(times))


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        (RAID + "#" * 2_000_000, "2,000,000 bytes"),
        ("title: " + "[" * 17 + "]" * 17, "16 levels"),
        ("title: " + "[" * 100_000, "nest"),
        ("title: [" + "a, " * 50_000 + "]", "50,000 values"),
        (_doubling_aliases("x", 60), "counting what its aliases repeat"),
        (_doubling_aliases("x" * 100_000, 5), "counting what its aliases repeat"),
        ("a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(200)), "16 levels"),
        ("".join(f"key{n}: x\n" for n in range(500)), "Checking stopped at 100 faults"),
        (changed(RAID, "Laertes,", ",".join(f"L{n}" for n in range(501)) + ","), "at most 500"),
    ],
    ids=[
        "bytes",
        "depth",
        "great depth",
        "values",
        "aliased values",
        "aliased bytes",
        "aliased depth",
        "faults",
        "ships",
    ],
)
def test_a_file_past_a_limit_is_refused_with_the_limit(text, limit):
    assert limit in str(refusal(text))


def test_an_alias_may_repeat_a_part():
    text = changed(changed(RAID, "title: A Raid", "title: &raid A Raid"), "title: The Admiralty", "title: *raid")
    assert read(text, "raid").briefings[0].title == "A Raid on Lowestoft"


@pytest.mark.parametrize(
    ("added", "remedy"),
    [
        ("damage_pct: {Moltke: 10}", "Use Lützow or Derfflinger"),
        ("leaders: {Hipper: {ship: Moltke}}", "Use Lützow or Derfflinger"),
        ("leaders: {Hipper: {reports_to: Hipper}}", "Break the circle"),
        ("standing: {wake_for: all}", "any contact, cruisers, capital ships or nothing"),
    ],
)
def test_a_slip_in_a_fleet_is_given_a_remedy(added, remedy):
    (fault,) = refusal(changed(RAID, "zone: R15", f"zone: R15\n        {added}")).faults
    assert remedy in fault.text


def test_a_leader_of_whom_nothing_is_said_is_not_lost():
    opening = read(changed(RAID, "zone: R15", "zone: R15\n        leaders:\n          Hipper:"), "raid.yaml")
    assert [leader.name for fleet in opening.world.fleets for leader in fleet.leaders] == ["Hipper"]
