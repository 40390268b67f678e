"""SOP's codes, from the typed line to what the ships do."""

import pytest

from flagplot.engine.v1.battle_pb2 import BridgeOrder, Light, MineLine
from flagplot.sea.geometry import turn_deg
from tests.battle.arena import ARMOURED, MINELAYER, NIGHT, OIL_CRUISER
from tests.battle.played import ALL_FAIL, Played
from tests.builders import CRUISER, DESTROYER
from tests.cases.book import case


def duel(course_deg=0, speed_kt=15, **terms):
    """Roon is abeam to starboard, in range."""
    sea = Played(**terms).place("Lion", course_deg=course_deg, speed_kt=speed_kt).place("Roon", 12_000)
    sea.to_stop()
    return sea


def boats(east_yd=3_000, **terms):
    """Roon is stopped for good, and has no shells."""
    sea = Played(**terms).place("Lynx", of=DESTROYER, speed_kt=6).place("Roon", east_yd, 1_500, speed_kt=0)
    sea.ship("Roon").rounds[0] = 0
    sea.disable("Roon")
    sea.to_stop()
    return sea


def test_a_line_of_codes_is_taken_as_typed_and_stands_until_it_is_changed():
    sea = boats().signal("Lynx: CP45 SR12 B1D TRS", moves=1)
    assert (sea.hull("Lynx").course_deg, sea.hull("Lynx").speed_kt) == (315, 12)
    assert sea.guns_firing("Lynx") == 3
    assert (sea.on(4).hull("Lynx").course_deg, sea.hull("Lynx").speed_kt) == (315, 12)


@pytest.mark.parametrize(
    ("typed", "understood"),
    [
        ("lynx: cp 45, sr18, b1d, tr(s); tl(s)", "Lynx: CP45 SR18 B1D TRS then TLS"),
        ("\u0410\u0425 \u041a\u0425 ss", "All: AX KX SS"),
        ("Blue: steer 360 -> wait -> range 12,000 yards  # and hope", "All: course 000 then wait then range 12000"),
        ("Lynx: B1C on 1 B1L", "Lynx: B1L on 1"),
    ],
)
def test_codes_are_read_however_they_are_spelt(typed, understood):
    read = boats().check(typed)
    assert (list(read.faults), read.read_back) == ([], understood)


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("Lynx: CP", '"CP" is not a bridge order, or lacks its figure'),
        ("Lynx: CP200", "A turn must be from 1 to 180"),
        ("Lynx: CP10 CS10", "cannot both be obeyed"),
        ("Lynx: B1D on 7", "Track 7 is not in sight (NWC F-8). In sight: 1."),
        ("Lynx: B2D", "no ship of it has a battery 2"),
        ("Lynx: B1P on 1", "Split fire needs two targets"),
        ("Lynx: TLS", "TLS needs TRS in the move before it"),
        ("Lynx: TRB", "deck tubes train only to port and starboard"),
        ("Lynx: VR", "it has no aircraft aboard"),
        ("Lynx: IS45/6000", "it has no star shell"),
        ("Lynx: AF", "this signal is to her"),
        ("Lnyx: CA", "Did you mean Lynx?"),
        ("Moves: 0", "from 1 to 20"),
        ("Battle order: 2", "has no battle orders on file"),
    ],
)
def test_what_cannot_be_obeyed_comes_back_with_its_reason(typed, said):
    assert said in boats().fault(typed)


def test_sop_01_no_gun_fires_until_the_third_move_after_action_stations():
    given, expected = case("SOP.01")
    sea = duel(command={"closed_up": 0})
    assert "needs action stations" in sea.fault("Lion: B1D")
    sea.signal("Lion: AX CA B1D", moves=0)
    fired = [move for move in range(given.ax_succeeds_turn, 6) if sea.on().shots("Lion")]
    assert {"first_turn_may_fire": fired[0]} == expected
    assert sea.happened("GUNS_FIRED", "Roon")[0].minute == sea.happened("GUNS_FIRED", "Lion")[0].minute


def test_sop_02_torpedoes_go_only_in_the_move_after_they_are_made_ready_and_to_that_side():
    given, expected = case("SOP.02")

    def launches(turn, side):
        sea = boats(-3_000 if side == "P" else 3_000).signal(f"Lynx: CA SR6 TR{given.tr_side}\nMoves: 1")
        for _ in range(turn - given.tr_turn - 1):
            sea.signal("Moves: 1")
        return not sea.check(f"Lynx: TL{side}").faults and bool(
            sea.signal(f"Lynx: TL{side}").happened("TORPEDOES_FIRED")
        )

    tries = {name: (getattr(given, f"tl_{name}_turn"), getattr(given, f"tl_{name}_side")) for name in "abc"}
    assert {f"launches_{name}": launches(*each) for name, each in tries.items()} == expected


def test_sop_04_a_failed_turn_is_made_by_half_and_the_old_speed_stands():
    given, expected = case("SOP.04")
    sea = Played(command=ALL_FAIL).place("Dido", of=CRUISER, course_deg=given.course_deg, speed_kt=18)
    sea.place("Roon", 15_000, of=CRUISER).signal(f"Dido: SR{given.previous_ordered_kt} then CA\nMoves: 3", moves=3)
    sea.hull("Dido").course_deg = sea.lookout().own[0].course_deg = given.course_deg
    sea.signal(f"Dido: CP{given.port_turn_deg} SR{given.ordered_kt}")
    assert {"new_course_deg": sea.hull("Dido").course_deg, "speed_kt": sea.hull("Dido").speed_kt} == expected
    assert "Dido was slow to obey CP90 and SR22 (SOP 2.5)." in sea.told("blue")
    assert sea.on().hull("Dido").speed_kt == given.ordered_kt


def test_sop_05_a_ship_that_fails_to_steady_turns_on_by_half():
    given, expected = case("SOP.05")
    sea = duel(given.course_deg - given.previous_starboard_turn_deg, command=ALL_FAIL)
    sea.signal(f"Lion: CS{given.previous_starboard_turn_deg} then CA SF", moves=2)
    assert {"new_course_deg": sea.hull("Lion").course_deg} == expected


def test_sop_06_each_order_to_fire_fails_in_its_own_way():
    given, expected = case("SOP.06")
    assert duel().signal("Lion: CA B1L").guns_firing("Lion") == given.guns
    fired = {code: duel(command=ALL_FAIL).signal(f"Lion: CA {code}") for code in ("b1d", "b1l", "b1v")}
    assert {f"guns_firing_{code}": sea.guns_firing("Lion") for code, sea in fired.items()} == expected
    assert [sea.on().guns_firing("Lion") for sea in fired.values()] == [given.guns] * 3


def test_sop_07_each_light_is_a_command():
    given, expected = case("SOP.07")

    def checks(searchlights):
        sea = Played(NIGHT, command={"bridge_rating": given.bridge_rating, "failure_pct": 0})
        sea.place("Lion", of=ARMOURED).place("Roon", 2_500)
        sea.signal(f"Lion: CA SF IS45/6000 IS90/4000{' IL90' * searchlights}")
        bursts = [each for each in sea.battle.lights if (each.ship, each.kind) == ("blue/Lion", Light.STAR_SHELL)]
        assert [(each.bearing_deg, each.range_yd) for each in bursts] == [(45, 6_000), (90, 4_000)]
        return len(sea.happened("ORDER_CHECKED"))

    rolled = checks(given.searchlight_batteries)
    assert {"commands": rolled, "check_required": rolled > 0} == expected
    assert checks(0) == 0


def test_a_barrage_that_fails_is_not_begun_or_if_begun_is_halved():
    sea = duel(command=ALL_FAIL)
    fired = [sea.signal("Lion: CA B1B\nMoves: 1").guns_firing("Lion") for _ in range(2)]
    assert fired == [0, 4]


def test_tubes_that_fail_to_be_readied_fire_nothing():
    assert not boats(command=ALL_FAIL).signal("Lynx: CA TRS then TLS", moves=3).happened("TORPEDOES_FIRED")
    assert boats().signal("Lynx: CA TRS then TLS2", moves=2).ship("Lynx").torpedoes == 2


def test_half_run_when_fired_on_signal_at_a_target_that_only_a_consort_sees():
    """On a dark night a destroyer sees a light cruiser at 5,000 yards, and these torpedoes run 6,000."""

    def share(east_yd):
        sea = Played(NIGHT).place("Lynx", of=DESTROYER, speed_kt=0).place("Roon", east_yd, of=CRUISER, speed_kt=0)
        sea.place("Lark", east_yd, -4_500, DESTROYER, speed_kt=0).disable("Roon")
        sea.to_stop()
        sea.signal("Lynx: CA SR0 TRS then TLS\nLark: CA SR0", moves=2)
        (salvo,) = sea.happened("TORPEDOES_FIRED")
        return next(term.value for term in salvo.terms if term.rule == "NWC G-220")

    assert (share(4_500), share(5_500)) == ("75% run: 3", "50% run: 2")


def test_torpedoes_are_held_if_no_target_is_on_that_side():
    sea = boats().signal("Lynx: CA SR6 TRP then TLP", moves=2)
    assert sea.ship("Lynx").torpedoes == 4
    assert "Lynx holds her torpedoes: no target on that side is within their run." in sea.told("blue")


def two_targets(**terms):
    sea = Played(**terms).place("Lion").place("Roon", 12_000, 1_000).place("Rhein", 12_000, -3_000)
    sea.to_stop()
    return sea, sea.track("Roon"), sea.track("Rhein")


def targets(sea):
    return [shot.subjects[1] for shot in sea.shots("Lion")]


def test_fire_is_split_and_shifted_and_ceased():
    sea, roon, rhein = two_targets()
    assert sorted(targets(sea.signal(f"Lion: CA B1P on {roon} and {rhein}\nMoves: 1"))) == ["red/Rhein", "red/Roon"]
    assert [shot.terms[0].label.split()[0] for shot in sea.shots("Lion")] == ["4", "4"]
    assert targets(sea.signal(f"Lion: B1C on {rhein}\nMoves: 1")) == ["red/Rhein"]
    assert targets(sea.signal("Lion: cease fire\nMoves: 1")) == []
    assert targets(sea.signal("Lion: open fire")) != []


def test_a_failed_change_of_target_keeps_the_old_for_a_move():
    sea, roon, rhein = two_targets(command=ALL_FAIL)
    sea.signal(f"Lion: B1D on {roon}\nMoves: 1").signal(f"Lion: CA B1C on {rhein}")
    assert (targets(sea), targets(sea.on())) == (["red/Roon"], ["red/Rhein"])


def test_local_control_costs_what_the_book_says():
    """NWC F-6: four tenths at 11,000 to 15,000 yards."""
    (shot,) = duel().signal("Lion: CA B1L").shots("Lion")
    assert [term.value for term in shot.terms if term.rule == "NWC F-6(c)"] == ["-4/10"]


@pytest.mark.parametrize(("code", "penalty"), [("B1D", ["-2/10"]), ("B1V", [])])
def test_two_divisions_share_a_target_freely_only_if_they_coordinate(code, penalty):
    sea = Played().place("Lion").place("Orion", 0, -2_000).place("Roon", 12_000).signal(f"All: CA {code} on 1")
    assert [term.value for term in sea.shots("Lion")[0].terms if term.rule == "NWC F-28"] == penalty


def squadron(**terms):
    sea = Played(**terms).place("Lion Tiger").place("Orion Ajax", -3_000).place("Roon Rhein", 18_000)
    sea.to_stop()
    return sea


def test_a_division_turns_in_succession_or_together():
    def rear_ship(line):
        sea = Played().place("Lion Tiger Orion Ajax Dido").place("Roon", 18_000)
        return sea.signal(line).hull("Dido").course_deg

    assert (rear_ship("Lion: CP90 SR15"), rear_ship("Lion: CP90 SR15 together")) == (0, 270)


def test_a_division_follows_the_flag_until_it_is_told_to_act_alone():
    sea = squadron().signal("Lion: CP30 SR12\nOrion: AF\nMoves: 12", moves=12)
    assert list(sea.last_order("Ajax").ships) == ["blue/Lion", "blue/Tiger", "blue/Orion", "blue/Ajax"]
    assert abs(turn_deg(330, sea.hull("Ajax").course_deg)) <= 10
    sea.signal("Orion: AI\nLion: CP90\nMoves: 1")
    assert list(sea.last_order("Ajax").ships) == ["blue/Orion", "blue/Ajax"]
    assert "cannot take AF again" in sea.fault("Orion: AF")


def test_a_signal_beyond_the_flags_rating_or_its_sight_may_be_a_move_late():
    sea = squadron(command={"flag_rating": 1, "failure_pct": 100})
    orders = "Orion: CP40\nTiger: CS40"
    assert "it is signal 2, and the flag is rated for 1 (SOP 2.3)" in sea.check(orders).advice[0]
    assert (sea.signal(orders).hull("Orion").course_deg, sea.last_order("Tiger").course_deg != 40) == (320, True)
    assert "Tiger missed the signal, and it was repeated a move later (SOP 2.3)." in sea.told("blue")
    assert list(sea.on().last_order("Tiger").ships) == ["blue/Tiger"]
    assert "cannot be read so far off" in squadron(command={"flags_yd": 2_000}).check("Orion: CP40").advice[0]


def test_evasion_is_a_zigzag_about_the_course():
    sea = duel().signal("Lion: EX", moves=0)
    assert {sea.on().hull("Lion").course_deg for _ in range(4)} == {340, 20}


def test_engines_stop_slowly_and_back_at_once():
    """NWC C-203: a large ship of 20 knots loses 4 in a move."""
    assert [duel().signal(f"Lion: CA {code}").hull("Lion").speed_kt for code in ("SS", "SA", "SF")] == [11, 0, 19]


def test_smoke_is_made_until_it_is_stopped():
    sea = Played().place("Dido", of=OIL_CRUISER, speed_kt=20).place("Roon", 15_000, of=CRUISER)
    assert len(sea.signal("Dido: CA KX\nMoves: 2", moves=2).battle.screens) == 2
    assert len(sea.signal("Dido: no KX").battle.screens) == 2


@pytest.mark.parametrize(("code", "fate"), [("AA", "Tiger was abandoned."), ("AZ", "Tiger struck her colours.")])
def test_a_ship_that_is_given_up_is_lost(code, fate):
    sea = squadron()
    assert "Signal it to her alone" in sea.fault(f"Lion: {code}")
    assert (sea.signal(f"Tiger: {code}").sunk, fate in sea.told("blue")) == (["Tiger"], True)


def test_mines_of_the_kind_ordered_are_laid():
    sea = Played().place("Dido", of=MINELAYER).place("Roon", 15_000, of=CRUISER)
    sea.signal("Dido: CA lay drifting mines", moves=2)
    assert [line.kind for line in sea.battle.mine_lines] == [MineLine.DRIFTING_CONTACT]


def test_a_captain_keeps_the_range_that_he_is_given():
    def settled_yd(range_yd):
        sea = Played().place("Dido", of=CRUISER).place("Roon", 10_000, speed_kt=0)
        sea.disable("Roon")
        return sea.signal(f"Dido: range {range_yd}", moves=16).range_yd("Dido", "Roon")

    assert settled_yd(6_000) == pytest.approx(6_000, abs=1_500)
    assert settled_yd(14_000) == pytest.approx(14_000, abs=1_500)


def test_a_flotilla_attacks_when_it_is_told_to_and_then_has_a_free_hand():
    sea = Played().place("Lion").place("Lynx Ariel Lark", 1_000, 3_000, DESTROYER).place("Roon Rhein", 17_000, 3_000)
    sea.signal("Lynx: attack", moves=12)
    assert {each.subjects[0] for each in sea.happened("TORPEDOES_FIRED")} >= {"blue/Lynx"}
    assert sea.last_order("Lynx").duty != BridgeOrder.ATTACK


def test_a_ram_is_steered_home():
    sea = (
        Played(house={"manoeuvre": {"ramming_pct": 100}})
        .place("Lion", course_deg=90)
        .place("R1", 5_000, of=DESTROYER, speed_kt=0)
    )
    sea.disable("R1")
    sea.ship("R1").torpedoes = 0
    assert sea.signal("Lion: ram 1 cease fire", moves=4).happened("SHIPS_COLLIDED")


def test_the_course_that_is_shown_ahead_is_the_one_that_is_run():
    sea, orders = duel(), "Lion: CP60 SR18 then wait then CS30\nMoves: 4"
    (shown,) = sea.check(orders).timetables
    hull = sea.signal(orders, moves=4).hull("Lion")
    assert (shown.route[-1].x_yd, shown.route[-1].y_yd) == (hull.x_yd, hull.y_yd)


def division():
    return Played().place("Lion Tiger Dido").place("Roon", 12_000)


def test_a_ships_own_orders_outlast_a_signal_to_her_division_and_do_not_spread_to_it():
    sea = division().signal("Tiger: course 270 SR10 cease fire\nMoves: 1").signal("Lion: common", moves=2)
    assert [bool(sea.shots(ship)) for ship in ("Lion", "Tiger", "Dido")] == [True, False, True]
    assert [sea.hull(ship).speed_kt == 10 for ship in ("Lion", "Tiger", "Dido")] == [False, True, False]


def test_a_ship_that_is_slow_to_be_abandoned_takes_no_other_with_her():
    sea = Played(command=ALL_FAIL).place("Lion Tiger Dido").place("Roon", 12_000)
    assert sea.signal("Tiger: AA SS\nMoves: 1").signal("All: SF", moves=2).sunk == ["Tiger"]


def test_of_two_signals_at_one_stop_the_narrower_prevails_and_the_rest_of_each_is_obeyed():
    sea = division().signal("Dido: course 300 cease fire\nAll: course 020 SR12")
    made = [(sea.hull(ship).course_deg, sea.hull(ship).speed_kt, bool(sea.shots(ship))) for ship in ("Lion", "Dido")]
    assert made == [(20, 12, True), (300, 12, False)]


def test_a_ship_that_is_given_only_a_target_keeps_her_place_in_the_line():
    sea = division().signal("Lion: CP30 then wait then CP30\nMoves: 1").signal("Tiger: B1L", moves=3)
    assert (list(sea.last_order("Tiger").ships), sea.hull("Lion").course_deg) == (
        ["blue/Lion", "blue/Tiger", "blue/Dido"],
        300,
    )


def test_an_order_still_to_come_survives_a_signal_on_another_subject():
    assert boats().signal("Lynx: CA SR6 TRS then TLS\nMoves: 1").signal("Lynx: SR8").happened("TORPEDOES_FIRED")
