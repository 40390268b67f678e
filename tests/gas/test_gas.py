"""NWC section K, which is played only where the `gas` table puts it in force."""

import pytest

from flagplot.club.views.aircraft import _reaches
from flagplot.engine.v1.aircraft_pb2 import Load
from flagplot.engine.v1.battle_pb2 import Hit
from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.engine.v1.events_pb2 import Event
from flagplot.engine.v1.gas_pb2 import Dose
from flagplot.engine.v1.logistics_pb2 import SettleRequest
from flagplot.engine.v1.picture_pb2 import News
from flagplot.rules.condition import max_speed_kt
from flagplot.rules.deck import cycles
from flagplot.rules.deck.deck import Deck
from flagplot.sea.units import DAY_MIN
from tests import builders
from tests.air import air_game, hangar, raiding
from tests.battle.arena import MORNING, NIGHT, OIL_CRUISER, SERVICES, Arena
from tests.battle.played import HARMLESS, Played
from tests.builders import BATTLESHIP, CRUISER, DESTROYER
from tests.campaign.game import Game, fleet, scenario
from tests.cases.book import case
from tests.signals import fleet_exercise

GAS = {"gas": {"in_force": 1}}
AVERAGES = {"gunnery": {"rolled": 0, "battle_scale": 0}}


def at_minute(sea, minute, *doses, ship="Lion"):
    """The damage phase of a step that ends then. Returns what her fleet is told."""
    hits = [Hit(ship=sea.id(ship), cause=Hit.GAS, dose=dose) for dose in doses]
    began, sea.world.minute = sea.world.minute, minute
    reply = sea.umpires.rule(SERVICES.logistics.Settle, SettleRequest(world=sea.world, from_minute=began, hits=hits))
    sea.world = reply.world
    return [each.news.text for each in reply.outcome.observations if each.news.kind == News.DAMAGE]


def minute_of(hhmm):
    return 60 * int(hhmm[:2]) + int(hhmm[2:])


def shell(hits):
    return Dose(agent=Dose.CN, means=Dose.SHELL, millihits=round(1_000 * hits))


MUSTARD = Dose(agent=Dose.HS, means=Dose.SPRAY)


def test_k03_hits_add_up_and_the_time_runs_from_the_last():
    given, expected = case("K.03")
    sea = Arena().place("Lion")
    assert at_minute(sea, minute_of(given.first_hit_hhmm), shell(given.first_hits)) == []
    told = at_minute(sea, minute_of(given.second_hit_hhmm), shell(given.second_hits))
    masking = sea.ship("Lion").gas.masking
    assert dict(contaminated=bool(masking.agent), clear_hhmm=sea.theatre.hhmm(masking.clear_minute)) == expected
    assert told == ["Lion masked against tear gas, until 1051."]
    assert at_minute(sea, minute_of("1051")) == ["Lion clear of gas."]


def test_hits_too_far_apart_do_not_add_up():
    sea = Arena().place("Lion")
    assert at_minute(sea, 600, shell(0.15)) + at_minute(sea, 633, shell(0.1)) == []


def test_k02_a_coal_burner_loses_speed_and_her_signals_take_longer():
    given, expected = case("K.02")
    sea = Arena().place("Lion").place("Dido", 5_000, of=OIL_CRUISER)
    assert (BATTLESHIP.fuel, BATTLESHIP.speed_kt) == (ShipClass.COAL, given.remaining_max_kt)
    at_minute(sea, MORNING + 3, MUSTARD)
    at_minute(sea, MORNING + 3, MUSTARD, ship="Dido")
    assert max_speed_kt(sea.ship("Lion"), BATTLESHIP) == 14
    at_minute(sea, MORNING + 3 + given.gassed_min)
    assert max_speed_kt(sea.ship("Dido"), OIL_CRUISER) == OIL_CRUISER.speed_kt

    def message_min(gassed_min):
        ships = {"A": fleet_exercise.ship(), "B": fleet_exercise.ship()}
        game = fleet_exercise.Exercise(fleet_exercise.trial(ships), A=0, B=100)
        if gassed_min:
            masking, now = game.ship("B").gas.masking, game.world.minute
            masking.agent, masking.began_minute, masking.clear_minute = Dose.HS, now - gassed_min, now + 240
        return fleet_exercise.minutes(game.send("Signal B: engage the enemy more closely"))

    plain_min = message_min(0)
    assert message_min(30) == 2 * plain_min
    total_min = given.message_min * message_min(given.gassed_min) / plain_min
    assert dict(max_speed_kt=max_speed_kt(sea.ship("Lion"), BATTLESHIP), message_total_min=total_min) == expected


def test_a_ship_that_gas_has_slowed_is_not_sent_home_as_a_cripple():
    game = Game(scenario({"A": fleet("C3", Transport="One, Two")}, house=GAS)).order("A: wait 6").play()
    masking = game.ship("One").gas.masking
    masking.agent, masking.began_minute, masking.clear_minute = Dose.HS, 240, 240 + 360
    game.play()
    assert max_speed_kt(game.ship("One"), game.theatre.class_of(game.ship("One"))) < 8
    assert game.play(2).fleets() == {"A": ["One", "Two"]}


def test_twelve_hours_in_masks_put_a_ship_out_of_action():
    sea = Arena(3).place("Lion")
    told = [at_minute(sea, 3 + 60 * hours, MUSTARD) for hours in (0, 5, 10, 12)]
    assert told[1:] == [[], [], ["Lion has been masked for twelve hours, and cannot fight until 1803."]]
    assert sea.ship("Lion").injuries.stunned_until_minute == minute_of("1803")


def test_a_gassed_carrier_handles_her_planes_at_half_the_pace():
    sea = Arena(classes=[hangar.CARRIER]).place("Lion", of=hangar.CARRIER)

    def times():
        deck = Deck.aboard(sea.theatre, hangar.SCOUT, sea.fleet("Blue"), sea.ship("Lion"), sea.world.weather, 486)
        return [cycles.launch_min(deck, 6), cycles.recovery_min(deck, 5)]

    assert times() == [21, 12]
    at_minute(sea, MORNING + 3, MUSTARD)
    assert times() == [42, 24]


def duel(house, **standing):
    sea = Arena(house=AVERAGES | house).place("Lion", **standing).place("Roon", 9_000, withhold_gas=True)
    return sea.fight(4)


def corrections(sea, ship):
    return {term.rule: term.value for term in sea.happened("GUNS_FIRED", ship)[-1].terms if "K-1" in term.rule}


def test_captains_fire_gas_shell_where_it_is_allowed_and_it_tells_on_both_sides_gunnery():
    sea = duel(GAS)
    assert [each.subjects[0] for each in sea.happened("SHIP_GASSED")] == ["red/Roon"]
    assert (corrections(sea, "Roon"), corrections(sea, "Lion")) == ({"NWC K-10(a)": "-2/10"}, {"NWC K-12": "+1/10"})
    assert not any("gas" in text for text in sea.told("blue"))


@pytest.mark.parametrize(
    ("house", "standing"), [({}, {}), (GAS, {"withhold_gas": True}), ({"gas": {"in_force": 1, "shell_pct": 0}}, {})]
)
def test_no_gas_is_used_unless_it_is_in_force_authorised_and_aboard(house, standing):
    sea = duel(house, **standing)
    assert sea.happened("GUNS_FIRED")
    assert not any(sea.ship(name).HasField("gas") for name in ("Lion", "Roon"))


def test_the_flag_overrules_the_captain_and_the_gas_shell_runs_out():
    sea = Played(house=HARMLESS | {"gas": {"in_force": 1, "shell_pct": 1}})
    sea.place("Lion", withhold_gas=True).place("Roon", 9_000)
    sea.signal("Lion: CA B1D gas shell\nMoves: 6", moves=6)
    assert sea.ship("Lion").gas.rounds_fired == [BATTLESHIP.batteries[0].rounds // 100]
    assert "it has no gas shell" in sea.fault("Lion: gas shell")
    assert "three destroyers" in sea.fault("Lion: gas screen")
    assert "gas shell, or gas screen" in sea.fault("Lion: gas")
    assert sea.check("Lion: STOP gas shells").read_back == "Lion: no gas shell"


def test_orders_for_gas_are_refused_where_it_is_not_in_force():
    sea = Played().place("Lion").place("Roon", 9_000)
    sea.to_stop()
    assert "not allowed in this campaign (NWC K-1)" in sea.fault("Lion: gas shell")
    fleets = {"A": fleet("C3", Cruiser="Ajax")}
    assert "(NWC K-1)" in Game(scenario(fleets)).fault("A: use gas")
    assert Game(scenario(fleets, house=GAS)).order("A: no gas").play().fleet("A").standing.withhold_gas


def screened(boats, minute=MORNING, down_wind_yd=3_000):
    """They steam north at 20 knots, and a wind of 15 carries their gas 1,500 yards east in each move."""
    sea = Arena(minute, house=GAS, wind_force=3, wind_from_deg=270)
    sea.place(boats, of=DESTROYER, speed_kt=20).place("Roon", down_wind_yd, 800, of=CRUISER, speed_kt=0)
    return sea


def test_a_screen_drifts_down_on_the_enemy_and_the_gas_lasts_fifteen_minutes():
    sea = screened("Lark Lance Loyal")
    sea.move(sea.order("Lark Lance Loyal", gas_screen=True), times=3)
    assert [each.summary for each in sea.happened("SHIP_GASSED")] == ["Roon masked against sneeze gas, until 0839."]
    assert sea.ship("Lark").gas.HasField("masking")
    assert not sea.ship("Lark").gas.masking.agent
    sea.move(sea.order("Lark Lance Loyal", gas_screen=True), times=3)
    assert (sea.ship("Lark").gas.screen_laid_min, sea.ship("Lark").gas.HasField("masking")) == (15, False)


def test_two_destroyers_make_no_screen():
    sea = screened("Lark Lance")
    assert not sea.move(sea.order("Lark Lance", gas_screen=True)).battle.gas_screens


def test_by_night_an_unseen_screen_is_a_surprise():
    sea = screened("Lark Lance Loyal", NIGHT, down_wind_yd=5_000)
    sea.move(sea.order("Lark Lance Loyal", gas_screen=True), times=4)
    (gassed,) = sea.happened("SHIP_GASSED")
    assert gassed.summary.startswith("Roon surprised by sneeze gas")
    assert sea.ship("Roon").injuries.stunned_until_minute == gassed.minute + 9
    assert max_speed_kt(sea.ship("Roon"), CRUISER) == 10.5


def test_a_flotilla_that_turns_away_from_its_attack_leaves_gas_behind_it():
    sea = Arena(NIGHT, house=HARMLESS | GAS).place("Lark Lance Loyal Legion", of=DESTROYER, course_deg=90, speed_kt=25)
    assert sea.place("Roon", 3_500, -2_500).fight(8).happened("GAS_LAID")


def test_an_enemy_who_is_gassed_looks_like_one_who_is_not():
    gassed, clear = (Arena(house=GAS).place("Lion").place("Roon", 9_000, of=OIL_CRUISER) for _ in range(2))
    assert at_minute(gassed, MORNING + 3, MUSTARD, ship="Roon") != at_minute(clear, MORNING + 3)
    assert gassed.move(times=2).pictures["blue/Blue"] == clear.move(times=2).pictures["blue/Blue"]
    assert gassed.told("blue") == clear.told("blue") != []


def laden(planes, **load):
    flight = raiding.bombers(planes)
    flight.load.CopyFrom(Load(bombs=1, agent=Dose.HS, **load))
    return flight


@pytest.mark.parametrize(("gassed_min", "share"), [(60, "x0.8"), (63, "x0.6")])
def test_a_gassed_ship_shoots_worse_at_aircraft(gassed_min, share):
    target = raiding.ships(BATTLESHIP)
    masking = target.ships[0].gas.masking
    masking.agent, masking.began_minute, masking.clear_minute = Dose.HS, raiding.NOON - gassed_min, raiding.NOON + 60
    events = raiding.raid([raiding.bombers(9)], target).outcome.events
    assert [term.value for each in events for term in each.terms if term.rule == "NWC K-10(a)"] == [share]


def test_gas_bombs_do_no_damage():
    plain = raiding.raid([raiding.bombers(9)], raiding.ships(BATTLESHIP))
    (hit,) = raiding.raid([laden(9, bomb_lb=1_000)], raiding.ships(BATTLESHIP)).hits
    assert (hit.cause, hit.above_water_millihits, hit.under_water_millihits) == (Hit.GAS, 0, 0)
    assert hit.dose.millihits == sum(each.above_water_millihits for each in plain.hits)


@pytest.mark.parametrize(("planes", "wind_force", "hit"), [(2, 5, True), (1, 3, False), (9, 6, False)])
def test_spray_takes_two_planes_and_no_more_wind_than_force_five(planes, wind_force, hit):
    asked = {"weather": builders.weather(wind_force=wind_force)}
    reply = raiding.raid([laden(planes, bomb_lb=500, spray=True)], raiding.ships(DESTROYER), asked=asked)
    assert [each.dose for each in reply.hits] == [MUSTARD] * hit


def test_every_load_that_the_chart_offers_can_be_ordered():
    game = Game(air_game.scenario({"A": air_game.carrier("C10", {"VT": ("Bomber", 9)})}, house=GAS))
    offered = [each.load for each in _reaches(game.theatre, game.theatre.aircraft["Bomber"]) if " " in each.load]
    assert len(offered) == 8
    assert not any(game.check(f"VT: strike C11, {load}").faults for load in offered)


def test_a_strike_is_ordered_with_spray_and_closes_an_air_station():
    blue = {"A": air_game.carrier("C10", {"VT": ("Bomber", 18)})}
    red = {"Guard": fleet("A12", Cruiser="Guardship")}
    text = air_game.scenario(blue, red, house=GAS, red_side=air_game.station("Easthaven", VS=("Scout", 3)))
    game = Game(text).order("A: wait 3\nVT: strike Easthaven, gas spray")
    assert game.check("VT: strike Easthaven, ML bombs").read_back == "VT: strike Easthaven, lewisite bombs"
    (sprayed,) = game.play().happened(Event.GAS_SPRAYED)
    assert game.world.air_stations[0].squadrons[0].ready_minute == sprayed.minute + 10 * DAY_MIN
    assert "Mustard has closed its air station" in " ".join(game.texts(News.COAST_WATCH, "red"))
    assert "(NWC K-1)" in Game(air_game.scenario(blue)).fault("VT: strike Easthaven, mustard bombs")
