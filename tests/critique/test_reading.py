"""The critique and the journal, read from a log."""

import math

import pytest

from flagplot.api.v1.critique_pb2 import Critique, Engagement, Track
from flagplot.club.critique.leaves import Subject
from flagplot.club.critique.misses import near_misses, point_at
from flagplot.club.critique.passages import STORY, TURNING_POINT, Passage, is_ruling
from flagplot.club.critique.telling import tell
from flagplot.engine.v1.bridge_pb2 import BattleRuling, BattleTerms
from flagplot.engine.v1.events_pb2 import Event
from flagplot.engine.v1.log_pb2 import Step
from flagplot.rules.names import UMPIRE_SEAT
from flagplot.sea.geometry import range_yd
from flagplot.web.chart.graphs import Graphs
from flagplot.web.chart.plates import Plates
from flagplot.web.critique import tolls, verdicts
from flagplot.web.critique.page import critique_page
from tests.campaign.game import ALWAYS_MEET, fleet, scenario
from tests.critique.logged import HOSTILE, Logged, duel


@pytest.fixture(scope="module")
def game():
    return duel()


@pytest.fixture(scope="module")
def critique(game):
    return game.critique()


@pytest.fixture(scope="module")
def events(game):
    """Those that stand: the opening's, and all since the game was wound back to it."""
    resumed = max(entry.seq for entry in game.log if entry.parent == 1)
    return [event for entry in [game.log[0], *game.log[resumed - 1 :]] for event in Step.FromString(entry.step).events]


def passages(critique, kind=""):
    return [each for day in critique.journal for each in day.passages if kind in ("", each.kind)]


def track(replay, name):
    return next(each for each in replay.tracks if each.fleet == name)


def test_every_event_that_stands_is_in_exactly_one_passage(critique, events):
    told = [event.summary for passage in passages(critique) for event in passage.events]
    assert sorted(told) == sorted(event.summary for event in events)
    assert all(passage.words for passage in passages(critique))


def test_a_rewind_is_shown_and_what_it_undid_is_not(critique):
    (rewind,) = passages(critique, "rewind")
    assert (rewind.time.clock, "1200 on 21 March" in rewind.words) == ("0800", True)
    assert [sheet.memorandum for sheet in critique.commands[0].sheets if sheet.memorandum] == [HOSTILE]
    assert "B5" not in str(critique.journal) + str(critique.commands[0].sheets)
    assert len(set(track(critique.truth, "Harwood").fixes.y_yd[:2])) == 1  # Due east, and never north.


def test_a_rewind_tells_of_the_sinking_that_it_undid_even_if_it_is_itself_undone():
    game = duel()
    game.rewind(5).step()
    game.rewind(1).step()
    critique = game.critique()
    assert [each.time.clock for each in passages(critique, "rewind")] == ["0800"] * 3
    assert sum("Emden" in line for each in passages(critique, "rewind") for line in each.lines) == 1
    assert not critique.truth.wrecks
    assert not critique.HasField("result")


def test_a_battle_is_told_from_meeting_to_toll(critique):
    told = [each.words for each in passages(critique) if each.weight == 2 and each.battle]
    assert told == [
        "Harwood, with 1 battlecruiser, met Spee, with 1 light cruiser, in C6 (clear, day).",
        "The action in C6 ended. Blue lost no ship; Red lost 1 light cruiser.",
    ]


def test_a_spell_of_gunfire_says_how_long_it_lasted(critique):
    spells = passages(critique, "gunfire")
    ends = [[event.time for event in each.events if event.kind == "guns fired"][-1] for each in spells]
    longer = [(spell, end) for spell, end in zip(spells, ends, strict=True) if end.minute > spell.time.minute]
    assert longer
    assert [spell.words[:11] for spell, _ in longer] == [f"Until {end.clock}:" for _, end in longer]


def test_a_battles_toll_has_those_that_it_damaged_and_not_those_that_came_so_or_sank():
    careers = {"Lion": [10, 45], "Tiger": [30, 35], "Invincible": [0, 100], "Princess Royal": [0, 60]}
    ships = [{"name": name, "side": "blue", "minutes": [0, 90], "damage_pct": pcts} for name, pcts in careers.items()]
    battle = Engagement(opened={"minute": 60}, closed={"minute": 120}, hulls=[{"ship": each} for each in range(4)])
    assert tolls.damaged(Critique(ships=ships), battle, "blue") == [("Princess Royal", 60), ("Lion", 45)]


def test_a_battle_fought_outside_has_its_ruling_and_its_toll():
    blue, red = {"Harwood": fleet("C5", Cruiser="Ajax, Achilles")}, {"Spee": fleet("C6", Cruiser="Emden")}
    game = Logged(scenario(blue, red, house={"contact": ALWAYS_MEET}), battles=BattleTerms(way=BattleTerms.ASK))
    game.order("Harwood: intercept, C6, wait 1").order("Spee: intercept, wait 2", "red").play_to_window(UMPIRE_SEAT)
    (battle,) = game.world.battles
    ruling = BattleRuling(battle=battle.id, way=BattleTerms.OUTSIDE, ends_minute=game.world.minute + 30)
    ruling.MergeFrom(BattleRuling(fleets=battle.fleets, fates=[{"ship": "blue/Achilles", "damage_pct": 100}]))
    critique = game.rule(ruling).play().critique()
    assert [each.words.rpartition(": ")[2] for each in passages(critique, "ruling")] == ["outside."]
    assert passages(critique, "parting")[0].words.endswith("Blue lost 1 light cruiser; Red lost no ship.")
    assert "It was fought outside" in critique_page(critique)


def test_a_battles_board_has_every_move_and_shoot(game, critique, events):
    (battle,) = critique.battles
    ajax = next(hull for hull in battle.hulls if critique.ships[hull.ship].name == "Ajax")
    stored = [
        (step.world.minute, hull.x_yd, hull.y_yd)
        for step in game.steps
        for board in step.world.battles
        for hull in board.hulls
        if hull.ship == "blue/Ajax"
    ]
    assert list(zip(ajax.fixes.minutes, ajax.fixes.x_yd, ajax.fixes.y_yd, strict=True)) == stored != []
    assert len(battle.shoots) == sum(event.kind == Event.GUNS_FIRED for event in events)
    assert [list(force.lost) for force in battle.forces] == [[], ["Emden"]]


def test_damage_only_rises_and_ends_in_her_whole_tonnage(critique):
    emden = next(ship for ship in critique.ships if ship.name == "Emden")
    assert (sorted(emden.damage_pct), emden.damage_pct[-1]) == (emden.damage_pct, 100)
    graph = Graphs(critique).damage()
    height = float(graph.lines["second"].removesuffix("H100").rpartition("V")[2])
    assert (100 - height) / 100 * graph.levels[-1][1] == pytest.approx(emden.tons, rel=0.01)


def test_luck_is_the_sum_of_each_shoots_own_working(critique, events):
    working = [t for e in events if e.subjects[:1] == ["blue/Ajax"] for t in e.terms if t.label.startswith("hits, ")]
    matters = [each for each in critique.luck[0].matters if each.name.startswith("hits by")]
    assert sum(each.came for each in matters) == sum(int(term.value) for term in working) > 0
    expected = sum(float(term.label.split()[1]) for term in working)
    assert sum(each.expected for each in matters) == pytest.approx(expected, abs=0.005 * len(working))


@pytest.mark.parametrize(
    ("came", "feared", "words"),
    [(11, False, "par"), (13, False, "lucky"), (13, True, "unlucky"), (5, True, "very lucky")],
)
def test_a_verdict_goes_by_standard_deviations(critique, came, feared, words):
    matter = type(critique.luck[0]).Matter(came=came, expected=10, spread=2, feared=feared)
    assert verdicts.verdict(matter) == words


def test_a_track_goes_round_land_as_the_fleet_did_within_one_step():
    game = Logged(scenario({"Scout": fleet("D4", Cruiser="Ajax")}))
    game.order("Scout: intercept, fast D5, E6, E7, wait 1").step()
    game.play()
    scout = track(game.critique().truth, "Scout")
    entered = game.happened(Event.ZONE_ENTERED)
    assert len(entered) > 1
    assert [range_yd(point_at(scout, each.minute), each.at) < 200 for each in entered] == [True] * len(entered)


def test_fleets_that_fail_their_roll_are_a_near_miss():
    game = Logged(scenario({"Scout": fleet("C5", Cruiser="Ajax")}, {"Raider": fleet("C6", Cruiser="Emden")}))
    game.order("Scout: intercept, C6, C7, C8").order("Raider: intercept, C5, C4, C3", "red").play(3)
    (miss,) = game.critique().near_misses
    # They swap zones at one speed, so they pass at half time.
    assert (miss.time.clock, miss.range_yd < 1_000, miss.chance_pct, miss.HasField("chance_pct")) == (
        "1000",
        True,
        0,
        True,
    )


def test_fleets_that_pass_a_zone_apart_are_one_too_but_not_those_that_met(critique):
    game = Logged(scenario({"Scout": fleet("B4", Cruiser="Ajax")}, {"Raider": fleet("C6", Cruiser="Emden")}))
    game.order("Scout: intercept, B5, B6, B7").order("Raider: intercept, C5, C4, C3", "red").play(3)
    (miss,) = game.critique().near_misses
    assert (round(miss.range_yd / 2_000), miss.HasField("chance_pct")) == (32, False)
    assert not critique.near_misses


@pytest.mark.parametrize(("formed_after_min", "misses"), [(15, 0), (300, 1)])
def test_a_cripple_that_is_detached_as_an_action_ends_makes_no_near_miss(game, formed_after_min, misses):
    def lying(side, name, x_yd):
        fixes = {"minutes": [formed_after_min, formed_after_min + 30], "x_yd": [x_yd] * 2, "y_yd": [0, 0]}
        return Track(side=side, fleet=name, fixes=fixes, standings=[{"tons": 3_000}])

    tracks = [lying("blue", "Cripple", 0), lying("red", "Raider", 6_000)]
    in_sight = {frozenset(("blue/Scout", "red/Raider")): [0]}
    assert len(near_misses(game.theatre, tracks, in_sight, [], lambda *_: "")) == misses


@pytest.mark.parametrize(("away_min", "misses"), [(30, 1), (300, 2)])
def test_fleets_that_draw_apart_only_briefly_make_one_near_miss(game, away_min, misses):
    def steaming(side, x_yd):
        fixes = {"minutes": [0, 30, 33, 33 + away_min, 36 + away_min, 600], "x_yd": x_yd, "y_yd": [0] * 6}
        return Track(side=side, fleet="Scout", fixes=fixes, standings=[{"tons": 3_000}])

    tracks = [steaming("blue", [0] * 6), steaming("red", [63_000, 63_000, 65_000, 65_000, 63_000, 63_000])]
    assert len(near_misses(game.theatre, tracks, {}, [], lambda *_: "")) == misses


def test_a_battles_chart_has_both_sides_though_the_leaders_of_one_were_never_seen(game):
    critique = game.critique()
    (battle,) = critique.battles
    for hull in (hull for hull in battle.hulls if critique.ships[hull.ship].side == "blue"):
        hull.seen[:] = [False] * len(hull.seen)
    assert {trace.side_mark for trace in Plates(critique).battle(battle).traces} == {"first", "second"}


@pytest.mark.parametrize(("red_tons", "weight"), [(60_000, TURNING_POINT), (5_000, STORY)])
def test_a_bloodless_action_is_a_turning_point_only_between_heavy_forces(game, red_tons, weight):
    fleets = {"blue/Beatty": Subject(tons=90_000), "red/Hipper": Subject(tons=red_tons)}
    told = [
        Passage(number, 0, kind, STORY, battle="C6", events=[Event()], subjects=fleets)
        for number, kind in enumerate(("meeting", "gunfire", "parting"))
    ]
    tell(game.theatre, told)
    assert (told[0].weight, told[-1].weight) == (weight, weight)


def test_a_failed_roll_is_no_near_miss_if_a_consort_draws_both_into_action():
    blue = {"Scout": fleet("C5", Cruiser="Ajax"), "Consort": fleet("C5", Cruiser="Dido")}
    game = Logged(
        scenario(blue, {"Raider": fleet("C7", Cruiser="Emden")}, turns=2, house={"contact": {"needed": 5}}), 3
    )
    game.order("Scout: intercept, C6, wait 1\nConsort: intercept, C6, wait 1")
    game.order("Raider: intercept, C6, wait 1", "red").play()
    critique = game.critique()
    (told,) = passages(critique, "idle miss")
    assert told.words.endswith("failed their contact roll, but were drawn into one action.")
    assert (passages(critique, "near miss"), list(critique.near_misses)) == ([], [])


def test_a_seat_aboard_a_renamed_fleet_has_his_chart_under_its_new_name():
    seats = {"seats": {"blue": {"title": "Commodore", "aboard": "Ajax"}}}
    game = Logged(scenario({"Ajax": fleet("C3", Cruiser="Ajax, Dido", leader="Harwood")}, blue_side=seats))
    critique = game.order("Ajax: rename as Force G, C6\nWake: 1 turn").play().critique()
    believed, true = (track(each, "Force G") for each in (critique.commands[0].belief, critique.truth))
    assert all(range_yd(point_at(believed, minute), point_at(true, minute)) < 4_000 for minute in (0, 120, 240))
    assert "Ajax" not in {each.fleet for each in (*critique.commands[0].belief.tracks, *critique.truth.tracks)}


def test_a_commander_who_gave_no_orders_is_said_to_have_given_none(critique):
    idle = Logged(scenario({"Scout": fleet("C5", Cruiser="Ajax")})).order("Scout: C6").play().critique()
    assert [critique_page(each).count("He gave no orders.") for each in (idle, critique)] == [1, 0]


def test_a_belief_has_only_what_had_reached_the_seat(critique):
    blue, red = (command.belief for command in critique.commands)
    assert {each.fleet for each in blue.tracks} == {"Harwood", "Hood"}
    assert min(each.from_minute for each in blue.sightings) >= critique.battles[0].opened.minute
    # Spee went down with nobody to tell, so his Admiralty has him on its chart to the end.
    assert track(red, "Spee").fixes.minutes[-1] == critique.end.minute > track(critique.truth, "Spee").fixes.minutes[-1]
    assert (len(red.wrecks), len(blue.wrecks), len(critique.truth.wrecks)) == (0, 1, 1)


def test_a_signal_is_in_flight_until_the_minute_that_its_report_is_logged():
    game = Logged("scarborough-1914", automatic=("britain", "germany")).play()
    critique = game.critique()
    heard = [
        (report.sender, report.received.minute)
        for command in critique.commands
        for report in command.reports
        if report.kind == "sailed" and report.received.minute > report.time.minute
    ]
    assert set() < set(heard) <= {(each.sender, each.due_minute) for each in critique.signals}
    for signal in (each for each in critique.signals if each.sender in {t.fleet for t in critique.truth.tracks}):
        assert range_yd(signal.start, point_at(track(critique.truth, signal.sender), signal.made_minute)) < 4_000


def test_any_kind_of_event_that_is_named_for_a_ruling_is_shown_as_one(game, monkeypatch):
    """The weather stands in for a kind that has yet to be added."""
    named = Event.Kind.Name
    monkeypatch.setattr(Event.Kind, "Name", lambda kind: named(kind).replace("WEATHER_SET", "WEATHER_RULED"))
    assert is_ruling(Event(kind=Event.BATTLE_RULED))
    assert [each.words.partition(":")[0] for each in passages(game.critique(), "ruling")] == ["Strait"] * 2


@pytest.mark.soak
@pytest.mark.parametrize("name", ["scarborough-1914", "jutland-1916", "north-sea-1915", "norway-convoy-1917"])
def test_a_bundled_games_critique_agrees_with_its_log_and_can_be_mailed(name):
    game = Logged(name, automatic=Logged(name).briefings).finish()
    critique = game.critique()
    assert sum(each.event_count for each in passages(critique)) == len(game.events)
    for step in game.steps[:: math.ceil(len(game.steps) / 50)]:
        minute = step.world.minute
        drawn = [each for each in critique.truth.tracks if each.fixes.minutes[0] <= minute <= each.fixes.minutes[-1]]
        hulls = {hull.ship: hull for battle in step.world.battles for hull in battle.hulls}
        for afloat in step.world.fleets:
            named = [each for each in drawn if f"{each.side}/{each.fleet}" == afloat.id]
            assert (
                min(range_yd(point_at(each, minute), hulls.get(afloat.ships[0].id, afloat.at)) for each in named) < 200
            )
    assert len(critique_page(critique).encode()) < 3_000_000
