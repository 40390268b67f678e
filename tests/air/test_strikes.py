"""Strikes, from the order to the reports, through all the services."""

from functools import cache

from flagplot.club.critique.passages import STORY, TURNING_POINT
from flagplot.engine.v1.events_pb2 import Event
from flagplot.engine.v1.picture_pb2 import News
from tests.air.air_game import carrier, scenario, station
from tests.campaign.game import Game, fleet
from tests.critique.logged import Logged

SAFE = {"breakdown_pct_an_hour": 0, "astray_pct_in_100_nm": 0, "safe_roll": -1, "endurance_power": 50}
GROUP = {"VS": ("Scout", 6), "VF": ("Fighter", 9), "VT": ("Bomber", 18), "VB": ("Diver", 18)}
ALL_OUT = "VS: search C7\nVT: strike on report\nVB: strike on report\nVF: escort VT"


def duel(red=None, attack=None, blue_at="C4", **more):
    """By the book's averages. Blue's carrier lies 96 miles west of Red's."""
    red = red or {"Kido": carrier("C7", {"RF": ("Fighter", 9)}, ship="Akagi")}
    attack = {"rolled": 0, "warning_min": 0.1, "caught_pct": 100} | (attack or {})
    return scenario({"Force": carrier(blue_at, GROUP)}, red, house={"air_attack": attack, "flying_risks": SAFE}, **more)


def played(text, blue, red="Kido: wait 6", turns=2):
    return Logged(text).order(f"Force: wait 6\n{blue}").order(red, "red").play(turns)


@cache
def carrier_battle():
    return played(duel(), ALL_OUT, "Kido: wait 6\nRF: cover, daily")


def summaries(game, kind):
    return [event.summary for event in game.happened(kind)]


def test_squadrons_that_stand_by_leave_on_the_scouts_report_and_attack_together():
    game = carrier_battle()
    (report,), (_, *strike) = (
        game.told(News.CONTACT)[:1],
        [e for e in game.happened(Event.FLIGHT_LAUNCHED) if "blue" in e.subjects[0]],
    )
    assert [event.minute for event in strike] == [report.minute + 3] * 3
    assert summaries(game, Event.RAID_OPENED) == ["45 planes of VT, VB and VF came over Kido."]
    assert any("45 aeroplanes" in text for text in game.texts(News.ENEMY_AIRCRAFT, "red"))


def test_the_hits_damage_the_ship_and_wreck_her_deck():
    akagi = carrier_battle().ship("Akagi")
    # 11 dive bombers get through, and 20% hit. 11 torpedoes are dropped, 7 run and 1 hits.
    assert akagi.above_water_millihits == round(2.2 * 710)
    assert akagi.under_water_millihits == 1_800 + round(2.2 * 0.23 * 1_580)
    assert akagi.deck.forward_wrecked
    assert akagi.deck.aft_wrecked


def test_each_side_reads_its_claims_and_never_the_others_names_or_damage():
    game = carrier_battle()
    blue, red = (" ".join(each.news.text for each in game.reports if each.seat == seat) for seat in ("blue", "red"))
    assert "Attacked an aircraft carrier with 11 bombs, and claim 3 hits. Lost 7 of 18 planes." in blue
    assert "Attacked by about 45 planes, which went for Akagi. Claim 20 shot down." in red
    assert not any(secret in blue for secret in ("Akagi", "Kido", "RF", "50%", "deck wrecked"))
    assert not any(secret in red for secret in ("Ark", "Force", "VT", "VB", "C4"))


def test_the_journal_tells_a_raid_as_one_turning_point():
    passages = [each for day in carrier_battle().critique().journal for each in day.passages if each.kind == "air raid"]
    assert [(each.words, each.weight) for each in passages] == [
        ("RF caught 1 plane of VS in C7.", STORY),
        ("45 planes of VT, VB and VF came over Kido.", TURNING_POINT),
    ]
    assert "11 planes of VB dropped 11 bombs of 1,000 lb on Akagi: 2 hits." in passages[1].lines
    assert passages[1].lines[-1].startswith("Akagi damaged")


def test_a_strike_on_report_stays_at_home_for_destroyers_and_for_what_is_out_of_reach():
    small_fry = duel({"Kido": fleet("C7", Destroyer="A, B, C")})
    game = played(small_fry, ALL_OUT, turns=1)
    assert game.told(News.CONTACT)
    assert len(game.happened(Event.FLIGHT_LAUNCHED)) == 1
    far = duel(
        {"Kido": fleet("C10", Battleship="Fuso")}, blue_at="C3", blue_side=station("Westhaven", Z=("Zeppelin", 1))
    )
    game = played(far, "Z: shadow C10\nVT: strike on report", "Kido: wait 12", turns=6)
    assert game.told(News.CONTACT)
    assert len(game.happened(Event.FLIGHT_LAUNCHED)) == 1


def test_a_strike_sent_after_a_carrier_passes_over_her_cruisers():
    red = {
        "Kido": carrier("C7", {"RF": ("Fighter", 9)}, ship="Akagi"),
        "Screen": fleet("C6", Cruiser="Kuma, Tama"),
    }
    game = played(duel(red), "VS: search C7", "Kido: wait 6\nScreen: wait 6", turns=1)
    number = next(each.number for each in game.picture().contacts if each.zone == "C7")
    game.order(f"VB: strike contact {number}").play(1)
    assert summaries(game, Event.RAID_OPENED) == ["18 planes of VB came over Kido."]


def test_fighters_drive_off_a_shadower():
    game = played(duel(), "VS: shadow C7", "Kido: wait 6\nRF: cover", turns=1)
    assert game.texts(News.AIR_ACTION) == [
        "Met about 10 planes, and claim none. No losses. Am driven off, and returning."
    ]
    assert "VS/1 is back" in " ".join(each.news.text for each in game.reports)


def test_a_strike_that_is_not_seen_coming_meets_no_fighters_and_light_fire():
    game = played(duel(attack={"warning_min": 30}), "VB: strike C7, 10000 ft", "Kido: wait 6\nRF: cover")
    assert summaries(game, Event.RAID_OPENED) == ["18 planes of VB came unseen over Kido."]
    assert not game.happened(Event.AIR_COMBAT)
    assert summaries(game, Event.ANTI_AIRCRAFT_FIRED) == ["Light fire over Akagi brought down 2 of 18 planes of VB."]


def test_a_night_raid_under_flares_wrecks_planes_at_an_air_station():
    text = duel({"Kido": fleet("G9", Cruiser="Kuma")}, blue_at="C9", red_side=station("Easthaven", RP=("Scout", 12)))
    game = played(text, "VB: strike Easthaven, at 2000, flares", turns=4)
    assert summaries(game, Event.RAID_OPENED) == ["18 planes of VB came over Easthaven, under flares."]
    warning = {term.label: term.value for term in game.happened(Event.RAID_OPENED)[0].terms}
    heard = [warning[each] for each in ("heard, gliding", "located by sound detector", "roughly located")]
    assert heard == ["0 yd", "15,000 yd", "30,000 yd"]
    # 14 get through moderate fire, and 40% x 0.7 of them hit.
    assert game.world.air_stations[0].squadrons[0].planes == 12 - 4 * 2
    assert any("has lost 8 planes on the ground" in text for text in game.texts(News.COAST_WATCH, "red"))


def test_an_order_to_strike_on_report_takes_no_place_and_only_a_strike_takes_flares():
    game = Game(duel())
    assert game.check("vt: attack on sight, daily").read_back == "VT: strike on report, torpedoes, daily"
    assert "finds its own object" in game.fault("VT: strike C7, on report")
    assert "Only a strike carries flares" in game.fault("VS: search C7, flares")


def test_heavy_bombs_may_not_be_dropped_from_400_feet():
    game = Game(duel())
    assert "destroyed by their own bombs" in game.fault("VB: strike C7, 400 ft")
    for line in ("VB: strike C7, bombs, 500 ft", "VT: strike C7, torpedoes, 100 ft"):
        assert game.check(line).read_back == line
