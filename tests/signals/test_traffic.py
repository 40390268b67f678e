"""Means, queues, receipts, plans, executive signals, jamming and silence (NWC section E)."""

import pytest

from flagplot.engine.v1.events_pb2 import Event
from flagplot.engine.v1.orders_pb2 import StandingOrders
from flagplot.engine.v1.picture_pb2 import News
from flagplot.engine.v1.signals_pb2 import Handling
from flagplot.sea.units import TURN_MIN
from tests.campaign.game import ALWAYS_MEET, Game, fleet, scenario, seed_where
from tests.signals.fleet_exercise import Exercise, minutes, ship, trial, words

PAIR = {"A": ship(), "B": ship()}
# Forty groups in plain language: a minute to call, two to send and one to deliver.
FORTY = words(38)


def means(dispatch):
    return [Handling.Means.Name(hop.means).lower() for hop in dispatch.hops]


@pytest.mark.parametrize(
    ("hour", "weather", "ticks", "miles", "carries"),
    [
        ("1200", "clear", "flags", 5, True),
        ("1200", "clear", "flags", 5.1, False),
        ("2300", "clear", "flags", 1, False),
        ("1200", "clear", "semaphore", 1, True),
        ("1200", "clear", "semaphore", 1.1, False),
        ("1200", "clear", "lamp", 8, True),
        ("1200", "clear", "lamp", 8.1, False),
        ("2300", "clear", "lamp", 10, True),
        ("2300", "clear", "lamp", 10.1, False),
        ("1200", "fog", "lamp", 7, False),
        ("1200", "fog", "sound", 1, True),
        ("1200", "fog", "sound", 1.1, False),
        ("1200", "clear", "cable", 1, False),
    ],
)
def test_table_e2_gives_each_means_its_range_by_day_and_night(hour, weather, ticks, miles, carries):
    game = Exercise(trial(PAIR, hour=hour, weather=weather), A=0, B=miles)
    (prospect,) = game.check(f"Signal B ({ticks}): test").prospects
    dispatch = game.send(f"Signal B ({ticks}): test")
    assert (means(dispatch), prospect.HasField("delay_min"), prospect.may_be_overheard) == (
        [ticks] * carries,
        carries,
        False,
    )


def test_a_short_order_goes_by_flags_where_it_can_and_by_wireless_where_it_must():
    assert means(Exercise(trial(PAIR), A=0, B=3).send("B: avoid")) == ["flags"]
    assert means(Exercise(trial(PAIR), A=0, B=30).send("B: avoid")) == ["wireless"]


def test_bases_are_on_the_land_line_and_other_harbours_are_not():
    fleets = {"Base": fleet("Westhaven", Cruiser="Ajax"), "Port": fleet("Southwick", Cruiser="Leander")}
    seats = {"blue": {"title": "Blue", "post": {"name": "Admiralty", "port": "Westcliff"}}}
    game = Exercise(scenario(fleets, blue_side={"seats": seats}, signals="timed"))
    game.order("Signal Base: one\nSignal Port: two\nSignal Port (by cable): three").play()
    assert [means(each) for each in game.dispatches("blue/Admiralty")] == [["land_line"], ["wireless"], ["cable"]]


def test_a_busy_circuit_takes_signals_by_precedence_and_then_in_turn():
    game = Exercise(trial(PAIR), A=0, B=100)
    ticks = ["nite", "normal", "urgent", "normal", "priority"]
    game.order("\n".join(f"Signal B (plain, {each}): {FORTY}" for each in ticks)).play()
    sent = game.dispatches("blue/A")[-5:]
    assert [minutes(each) for each in sent] == [16, 10, 4, 13, 7]
    assert sent[0].hops[0].remarks == ["waited 12 minutes for 400 kc (NWC E-3)"]


def test_an_urgent_signal_overtakes_those_that_are_waiting_but_not_one_that_is_being_sent():
    game = Exercise(trial(PAIR), A=0, B=100)
    lines = [f"Signal B (plain): {FORTY}"] * 2 + [f"Signal B (plain, urgent, send at 1201): {FORTY}"]
    game.order("\n".join(lines)).play()
    assert [game.delivered(each)["B"] for each in game.dispatches("blue/A")[-3:]] == ["1204", "1210", "1207"]


def test_a_lamp_does_not_wait_for_the_wireless_and_a_destroyer_makes_two_at_once():
    game = Exercise(trial({"A": ship("Destroyer"), "B": ship()}), A=0, B=5)
    game.order("\n".join([f"Signal B (plain, by wireless): {FORTY}", *[f"Signal B (plain): {FORTY}"] * 3])).play()
    assert [minutes(each) for each in game.dispatches("blue/A")[-4:]] == [3, 7, 7, 13]


def test_the_sender_is_told_the_same_whether_or_not_it_arrives_until_a_receipt_comes():
    near, far = (Exercise(trial(PAIR), A=0, B=miles) for miles in (300, 301))
    for game in (near, far):
        game.send(f"Signal B (plain): {FORTY}")
    assert near.told(News.SENT) == far.told(News.SENT)
    assert (near.texts(News.RECEIPT), far.texts(News.RECEIPT)) == (["Your signal of 1200 received."], [])
    assert near.told(News.RECEIPT)[0].minute == TURN_MIN + 4


@pytest.mark.parametrize(("method", "answered"), [("R", True), ("G", True), ("F", False), ("I", False)])
def test_only_two_methods_bring_a_receipt(method, answered):
    game = Exercise(trial(PAIR), A=0, B=100)
    assert game.delivered(game.send(f"Signal B (method {method}): test"))
    assert bool(game.told(News.RECEIPT)) == answered


def test_a_destroyer_hears_from_farther_off_than_she_can_answer():
    game = Exercise(trial({"A": ship(), "B": ship("Destroyer")}, ranges={"Destroyer": {"wireless_nm": 50}}), A=0, B=100)
    assert "Expect no receipt" in game.check("Signal B: test").prospects[0].words
    assert game.delivered(game.send("Signal B: test"))
    assert not game.told(News.RECEIPT)


def test_a_silent_fleet_takes_signals_in_but_neither_answers_nor_passes_them_on():
    blue = {"A": ship(), "B": ship(standing={"wireless_silence": True}), "C": ship()}
    game = Exercise(trial(blue, ranges={"Cruiser": {"wireless_nm": 100}}), A=0, B=90, C=180)
    dispatch = game.send("Signal B, C: test")
    assert (list(game.delivered(dispatch)), dispatch.handling.method) == (["B"], Handling.BROADCAST)
    assert not game.told(News.RECEIPT)


def test_a_commander_is_warned_before_he_breaks_his_own_silence():
    game = Exercise(trial({"A": ship(standing={"wireless_silence": True}), "B": ship()}), A=0, B=100)
    (prospect,) = game.check(f"Signal B (plain): {FORTY}").prospects
    assert prospect.words == (
        "By wireless, it should take 4 minutes and arrive at 1204. It breaks your wireless silence. The enemy may "
        "overhear: he can read it within 110 miles. He can take bearings of A within 150 miles."
    )
    assert (prospect.delay_min, prospect.may_be_overheard) == (minutes(game.send(f"Signal B (plain): {FORTY}")), True)


@pytest.mark.parametrize(("damage_pct", "taken_min"), [(49, 4), (50, 7), (70, None)])
def test_damage_doubles_the_time_of_sending_and_then_wrecks_the_wireless(damage_pct, taken_min):
    game = Exercise(trial(PAIR), A=0, B=100)
    hurt = game.ship("A")
    hurt.above_water_millihits = -(-game.theatre.class_of(hurt).life_millihits * damage_pct // 100)
    dispatch = game.send(f"Signal B (plain): {FORTY}")
    assert (minutes(dispatch) if dispatch.hops else None) == taken_min


def test_a_signal_that_is_still_waiting_goes_down_with_its_ship():
    game = Exercise(trial(PAIR, seats=["A", "B"]), seed_where(founders=(6, ("foundering", 2, "blue/B"), [6])))
    game.ship("B").under_water_millihits = game.theatre.class_of(game.ship("B")).life_millihits * 4 // 5
    game.order(f"Signal A (by wireless, send at 1550): {words(98)}", "b").play(2)
    assert not game.told(News.LETTER)
    assert game.dispatches("blue/B")[-1].hops[0].cancelled


def test_the_chief_edits_the_plan_and_relays_follow_it():
    game = Exercise(trial({"A": ship("Destroyer"), "B": ship(), "C": ship("Destroyer")}), A=0, B=50, C=100)
    game.order("Circuit Van: 600 kc, B, C\nWake: 1 turn").play()
    assert game.texts(News.RECEIPT) == ["Your communication plan of 1200 received."] * 2
    dispatch = game.place(A=0, B=50, C=100).send("Signal C: test")
    assert [(hop.from_station, hop.kc) for hop in dispatch.hops] == [("blue/A", 400), ("blue/B", 600)]


def test_a_fleet_that_misses_the_new_plan_is_cut_off_until_it_is_in_harbour():
    blue = {"A": ship(where="Westhaven"), "B": ship(where="C3")}
    game = Exercise(trial(blue, signals={"harbour_wireless_nm": 100}), B=300)
    game.order("Circuit Fleet: 600 kc, all\nWake: 1 turn").play()
    assert not game.place(B=30).send("Signal B: test\nWake: 1 turn").addressees[0].reached
    while not game.fleet("B").port:
        game.play()
    assert game.pictures["blue/B"].plan.circuits[0].kc == 600


def test_a_set_takes_five_minutes_to_shift_unless_there_is_a_spare():
    def first_call_min(of):
        game = Exercise(trial({"A": ship(of), "B": ship()}), A=0, B=100)
        game.order("Circuit Fleet: 600 kc, all\nSignal B (plain, send at 1201): test").step()
        # So that the signal has somebody to go to.
        game.pictures["blue/B"].plan.CopyFrom(game.picture().plan)
        return game.play().dispatches("blue/A")[-1].hops[0].lead_min

    assert (first_call_min("Cruiser"), first_call_min("Destroyer")) == (0, 4)


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("Circuit Van: 430 kc, B", "within 30 of Fleet's 400"),
        ("Circuit Van: 4105 kc", "tune from 10 to 1,000 kc"),
        ("Circuit Fleet: none", "at least one circuit"),
        ("Circuit Van: none", 'no circuit "Van"'),
        ("Circuit Van: high", "Give a frequency"),
        ("Circuit Van: 600 kc, Nobody", 'no station "Nobody"'),
        ("Signal B (by pigeon): test", "not a way to send a signal"),
        ("Signal info B: test", "Say whom"),
        (f"Signal B (general signal): {words(21)}", "Only 20 words"),
        ("Signal B (execute at 0900): test", "Words move no fleet"),
        ("B: avoid, executive, execute at 0900", "either an hour"),
        ("B: urgent", "There is no order here"),
    ],
)
def test_what_cannot_be_sent_comes_back(line, fault):
    assert fault in Exercise(trial(PAIR)).fault(line)


@pytest.mark.parametrize("line", ["A: avoid, urgent", "A: jam", "Signal A (by lamp): test", "Circuit Van: 600"])
def test_there_is_nothing_to_choose_where_a_side_shares_its_news(line):
    assert "Signals take no time" in Game(scenario({"A": fleet("C3", Cruiser="Ajax")})).fault(line)


def obeyed(game):
    return {
        each.subjects[0]: game.theatre.hhmm(each.minute) for each in game.happened(Event.PLOT_CHANGED) if each.minute
    }


def test_executive_orders_are_obeyed_together_when_the_last_has_arrived():
    text = trial({name: ship() for name in "ABC"})
    plain, executive = (
        Exercise(text, A=0, B=3, C=100).order(f"B: avoid{more}\nC: B9, B10, wait 2, home{more}").play()
        for more in ("", ", executive")
    )
    assert obeyed(plain)["blue/B"] == "1203" < obeyed(plain)["blue/C"]
    assert obeyed(executive)["blue/B"] == obeyed(executive)["blue/C"] >= obeyed(plain)["blue/C"]


def test_an_order_for_a_later_hour_waits_for_it_and_the_chart_allows_for_that():
    game = Exercise(trial(PAIR), A=0).order("B: B5, execute at 2000").play(2)
    assert (obeyed(game), game.believed("B").zone) == ({}, "B3")
    assert (obeyed(game.play()), game.believed("B").zone, game.fleet("B").zone) == ({"blue/B": "2000"}, "B4", "B4")


def test_a_later_order_countermands_one_that_is_waiting_for_its_hour():
    game = Exercise(trial(PAIR), A=0).order("B: B5, wait 9, avoid, execute at 2000\nWake: 1 turn").play()
    game.order("B: C3, wait 9").play(4)
    assert (game.fleet("B").zone, game.believed("B").zone) == ("C3", "C3")
    assert game.fleet("B").standing.stance == StandingOrders.AVOID
    assert not game.world.last_orders


def test_an_order_that_is_overtaken_yields_to_the_later_and_its_receipt_says_so():
    game = Exercise(trial(PAIR), A=0, B=100).order("B: B9, wait 9, avoid\nWake: 1 turn")
    game.step()
    while not any(each.order.fleet == each.to_station == "blue/B" for each in game.world.signals):
        game.step()
    late = next(each for each in game.world.signals if each.order.fleet == "blue/B")
    late.delivery_minute += 2 * TURN_MIN
    game.play_to_window()
    game.order("B: D4, wait 9").play(5)
    assert (game.fleet("B").zone, game.fleet("B").standing.stance) == ("D4", StandingOrders.AVOID)
    assert game.texts(News.RECEIPT)[-2:] == [
        "Your order of 1600 received.",
        "Your order of 1200 received. A later order has come first, and stands where they differ.",
    ]


def meeting(standing, plan=""):
    """Blue's cruiser meets Red's, who is nearer to Blue's Admiralty than that is to her own."""
    blue, red = {"A": fleet("C6", Cruiser="Ajax")}, {"Z": fleet("C4", Battlecruiser="Seydlitz", standing=standing)}
    house = {"contact": ALWAYS_MEET, "signals": {"search_pct": 0}}
    text = scenario(blue, red, signals="timed", house=house, turns=4)
    return Game(text).order(f"A: C5, wait 3, shadow\n{plan}").order("Z: C5, wait 3, shadow", "red").play()


def test_jamming_stops_a_contact_report_but_not_on_a_frequency_that_the_jammer_has_not_found():
    def reported(game):
        first = game.pictures["blue/A"].action.began_minute
        return any(each.minute < first + 30 for each in game.told(News.CONTACT))

    assert reported(meeting({}))
    assert not reported(meeting({"jam": True}))
    assert reported(meeting({"jam": True}, "Circuit Fleet: 700 kc, all"))
    assert any("Enemy jamming on 400 kc" in text for text in meeting({"jam": True}).texts(News.INTERCEPT))


def test_signals_take_twice_as_long_from_a_ship_that_is_firing():
    blue, red = {"A": fleet("C6", Cruiser="Ajax")}, {"Z": fleet("C4", Cruiser="Emden")}
    game = Game(scenario(blue, red, signals="timed", house={"contact": ALWAYS_MEET}))
    game.order("A: C5, wait 3, never run").order("Z: C5, wait 3, never run", "red").play(2)
    hops = [hop for each in game.happened(Event.SIGNAL_SENT) for hop in each.dispatch.hops]
    assert {hop.call_min for hop in hops if "doubled, with A in action (NWC E-8)" in hop.remarks} == {0, 2}


def test_a_submarine_is_worked_only_when_she_is_on_the_surface():
    patrols = {"patrols": {"Boat": {"zone": "C6"}}}
    game = Exercise(scenario({"A": fleet("Westhaven", Cruiser="Ajax")}, blue_side=patrols, signals="timed", rules="nw"))
    game.order("Boat: patrol C7").play()
    assert (game.world.patrols[0].assigned_zone, game.picture().patrols[0].assigned_zone) == ("C6", "C6")
    game.play()
    (order,) = [each for each in game.dispatches("blue/Admiralty") if each.hops]
    assert "1830" < game.delivered(order)["Boat"] < "1900"
    assert (game.world.patrols[0].zone, game.picture().patrols[0].zone) == ("C7", "C7")


def test_a_silent_commander_who_signals_to_two_fleets_uses_wireless_only_for_the_far_one():
    text = trial({"A": ship(), "B": ship("Destroyer"), "C": ship()}, ranges={"Destroyer": {"wireless_nm": 0}})
    game = Exercise(text, A=0, B=5, C=100).order("A: wireless silence\nWake: 1 turn").play()
    dispatch = game.place(A=0, B=5, C=100).send("Signal B, C: test")
    assert (means(dispatch), list(game.delivered(dispatch))) == (["lamp", "wireless"], ["B", "C"])


def test_an_overtaken_order_to_a_patrol_keeps_what_the_later_one_leaves_alone():
    game = Game(scenario({"A": fleet("Westhaven", Cruiser="Ajax")}, blue_side={"patrols": {"E9": {"zone": "C5"}}}))
    late = {"made_minute": 1, "delivery_minute": 90, "patrol": {"zone": "C9", "wireless_silence": True}}
    prompt = {"made_minute": 30, "delivery_minute": 60, "patrol": {"zone": "C3"}}
    for each in (late, prompt):
        game.world.signals.add(to_station="blue/E9", seat="blue", **each)
    (patrol,) = game.play().world.patrols
    assert (patrol.assigned_zone, patrol.wireless_silence) == ("C3", True)
