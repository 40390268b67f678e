import pytest

from flagplot.air import bomb_tables, opposition, torpedoes
from flagplot.air.anti_aircraft import Volume
from flagplot.air.combat import Party
from flagplot.air.sky import Sky
from flagplot.air.targets import Manoeuvre, Method, Run, Target
from flagplot.engine.v1.air_pb2 import FightRaidRequest
from flagplot.engine.v1.aircraft_pb2 import Aircraft, Flight, Load, Raid
from flagplot.engine.v1.battle_pb2 import Hit, Silhouette
from flagplot.engine.v1.classes_pb2 import ShoreBattery
from flagplot.engine.v1.events_pb2 import Event
from flagplot.engine.v1.fleet_pb2 import Fleet
from flagplot.sea.dice import Dice
from tests import builders
from tests.air import hangar
from tests.air.raiding import (
    AVERAGES,
    NOON,
    ROLLED,
    bombers,
    events,
    fighters,
    left,
    level_bombers,
    raid,
    ships,
    theatre,
    told,
    torpedo_planes,
    working,
)
from tests.builders import BATTLESHIP, DESTROYER
from tests.cases.book import case

CARRIER = hangar.CARRIER


def sky_with(flight):
    asked = FightRaidRequest(
        minute=NOON, weather=builders.weather(), raid=Raid(attackers=[flight.id]), flights=[flight]
    )
    return Sky(AVERAGES, Dice("case"), asked)


def test_case_j03_fighters_against_torpedo_planes():
    given, expected = case("J.03")
    attacked, cover = left(raid([torpedo_planes(given.defenders)], cover=[fighters("red/VF", given.attackers)]))
    assert dict(attackers_lost=given.attackers - cover, defenders_lost=given.defenders - attacked) == expected


def test_case_j04_dive_bombers_draw_the_fire_from_level_bombers():
    given, expected = case("J.04")
    flights = [level_bombers(given.sight_bombers, feet=given.altitude_ft), bombers(given.coordinated_dive_bombers)]
    level, dive = left(raid(flights, ships(CARRIER)))
    lost = dict(sight_bombers_lost=given.sight_bombers - level, dive_bombers_lost=given.coordinated_dive_bombers - dive)
    assert lost == expected


def test_case_j05_level_bombing_against_every_kind_of_opposition():
    given, expected = case("J.05")
    flight, planes = level_bombers(given.bombs_released, given.bomb_lb), given.bombs_released
    target = Target("red/Ship", Silhouette.LARGE, Manoeuvre.RADICAL_HIGH)
    run = Run(flight, planes, target, Method.SIGHT, given.altitude_ft)
    factors = [
        *opposition.by_fighters(sky_with(flight), [Party(fighters("red/VF", planes), planes)], planes),
        opposition.by_guns(run, Volume[given.aa_fire.upper()]),
        *opposition.by_circumstance(sky_with(flight), run),
    ]
    aim, worth = bomb_tables.aim(run, factors), bomb_tables.worth(given.bomb_lb, BATTLESHIP)
    assert expected == dict(
        direct_hits=planes * aim.direct,
        above_water_hits=planes * aim.direct * worth.direct,
        under_water_hits=planes * aim.alongside * worth.alongside,
    )


def test_case_j06_torpedoes_unopposed():
    given, expected = case("J.06")
    sky = sky_with(flight := torpedo_planes(given.torpedoes_dropped))
    fall = torpedoes.drop_torpedoes(
        sky, Run(flight, flight.planes, Target("red/Ship", Silhouette.LARGE), Method.TORPEDO, 0), []
    )
    damage = sum(hit.under_water_millihits for hit in sky.reply.hits) / 1_000
    assert dict(running=fall.running, hits=fall.hits, under_water_hits=damage) == expected


def test_case_g05_torpedoes_through_a_line_of_ships():
    given, expected = case("G.05")
    line = given.torpedoes_crossing, given.target_length_total_yd, given.formation_length_yd
    hits = torpedoes.hits_on_a_line(sky_with(torpedo_planes(1)), Event(subjects=["blue/VT/1"]), *line)
    assert dict(hits=hits) == expected


def test_torpedoes_that_miss_may_hit_the_next_ship_in_the_line():
    reply = raid([torpedo_planes(25)], ships(BATTLESHIP, BATTLESHIP), on=theatre(rolled=0, strays_pct=100))
    # 15 are dropped, 9 run and 1 hits. The other 8 cross 600 yards of line, of which 180 are ship.
    assert [hit.ship for hit in reply.hits] == ["red/Battleship 1"] + ["red/Battleship 2"] * 2
    assert events(reply, "TORPEDOES_DROPPED")[0].summary.endswith("and 1 hit. 2 strays hit Battleship 2.")


def test_the_escort_holds_off_its_own_number_of_fighters():
    reply = raid([torpedo_planes(10)], escort=[fighters("blue/VF", 20)], cover=[fighters("red/VF", 30)])
    # 20 meet 20, losing 15% and downing 20%. 10 meet the 10 torpedo planes, losing 40% and downing 20%.
    assert left(reply) == [10 - 2, 20 - 4, 30 - 3 - 4]


def test_no_more_than_three_attack_one_and_no_fewer_than_one():
    assert left(raid([bombers(10)], cover=[fighters("red/VF", 60)])) == [10 - 3, 60 - 3]
    assert left(raid([bombers(60)], cover=[fighters("red/VF", 10)])) == [60 - 1, 10 - 2]


def test_scouts_attack_less_well_and_two_seat_fighters_defend_better():
    assert left(raid([torpedo_planes(20)], cover=[fighters("red/VS", 20, hangar.SCOUT)]))[0] == 20 - 3
    two_seater = hangar.make("Two-seater", Aircraft.FIGHTER)
    escort, on = [fighters("blue/VF", 20, two_seater)], theatre([two_seater], rolled=0)
    assert left(raid([bombers(9)], escort=escort, cover=[fighters("red/VF", 20)], on=on))[1] == 20 - 3


@pytest.mark.parametrize(
    ("classes", "terms", "lost_pct"),
    [
        ([CARRIER], {}, 40),
        ([BATTLESHIP, BATTLESHIP], {}, 40),
        ([BATTLESHIP, BATTLESHIP], dict(under_fire=["red/Battleship 1"]), 30),
        ([BATTLESHIP, DESTROYER], {}, 30),
        ([BATTLESHIP], dict(under_fire=["red/Battleship 1"]), 20),
        ([DESTROYER, DESTROYER], {}, 20),
        ([CARRIER], dict(surprise=True), 20),
    ],
)
def test_the_volume_of_fire_follows_the_ships(classes, terms, lost_pct):
    assert left(raid([torpedo_planes(10)], ships(*classes), **terms)) == [10 - lost_pct // 10]


def test_a_crippled_carrier_fires_lightly():
    fleet = ships(CARRIER)
    fleet.ships[0].above_water_millihits = CARRIER.life_millihits // 2
    assert left(raid([torpedo_planes(10)], fleet)) == [8]


def test_dive_bombers_take_a_carrier_before_a_battleship_and_each_hit_is_told_to_the_deck():
    reply = raid([bombers(25)], ships(BATTLESHIP, CARRIER))
    # 15 get through, and 40% x 0.5 of them hit: 3 x 0.71, and 3 x 0.23 x 1.58 alongside.
    direct = Hit(ship="red/Carrier 2", cause=Hit.BOMB, above_water_millihits=710, bomb_lb=1_000)
    assert list(reply.hits) == [direct] * 3 + [Hit(ship=direct.ship, cause=Hit.BOMB, under_water_millihits=1_090)]
    assert not reply.flights[0].HasField("load")


def test_bombers_divide_between_carriers_but_torpedo_planes_keep_together():
    reply = raid([bombers(18), torpedo_planes(18)], ships(CARRIER, CARRIER))
    assert [each.subjects[1] for each in events(reply, "BOMBS_DROPPED")] == ["red/Carrier 1", "red/Carrier 2"]
    assert [each.subjects[1] for each in events(reply, "TORPEDOES_DROPPED")] == ["red/Carrier 1"]


def test_a_carrier_whose_deck_is_seen_to_be_wrecked_is_left_until_last():
    fleet = ships(CARRIER, CARRIER)
    fleet.ships[0].deck.forward_wrecked = fleet.ships[0].deck.aft_wrecked = True
    assert [each.subjects[1] for each in events(raid([bombers(9)], fleet), "BOMBS_DROPPED")] == ["red/Carrier 2"]


def test_a_ship_at_sea_combs_the_tracks_and_one_at_anchor_cannot():
    # 50% x 0.5 for heavy fire, and half that for her helm.
    at_sea, in_port = ships(CARRIER), ships(CARRIER, port="Haven")
    assert working(raid([torpedo_planes(9)], at_sea), "TORPEDOES_DROPPED")["hits by those that run"] == "12.50%"
    reply = raid([torpedo_planes(9)], in_port, place="Haven")
    assert working(reply, "TORPEDOES_DROPPED")["hits by those that run"] == "25.00%"


def test_low_cloud_stops_diving_and_darkness_halves_the_hits():
    murk = raid([bombers(9, feet=2_000)], ships(CARRIER))
    assert working(murk, "BOMBS_DROPPED")["level bombing at 2,000 feet, large target"] == "26%"
    night = raid([bombers(9)], ships(CARRIER), asked=dict(minute=60), surprise=True)
    assert working(night, "BOMBS_DROPPED")["direct hits"] == "18.00%"  # 40% x 0.9 x 0.5


@pytest.mark.parametrize(("state", "surprise"), [({}, False), (dict(pace=Fleet.FAST), True)])
def test_a_wake_helps_bombers_by_night_and_not_torpedo_planes(state, surprise):
    reply = raid([bombers(9), torpedo_planes(9)], ships(CARRIER, **state), asked=dict(minute=60), surprise=surprise)
    assert working(reply, "BOMBS_DROPPED")["direct hits"] == "27.00%"  # 40% x 0.9 x 0.75
    assert working(reply, "TORPEDOES_DROPPED")["night"] == "x0.5"


def test_splashes_bring_down_torpedo_planes_and_not_bombers():
    reply = raid([torpedo_planes(50), bombers(50)], ships(BATTLESHIP), under_fire=["red/Battleship 1"])
    # Light fire takes 20% and 10%, and the splashes 5% of the 40 that are left.
    assert left(reply) == [50 - 10 - 2, 50 - 5]
    assert events(reply, "ANTI_AIRCRAFT_FIRED")[0].summary.endswith("The splashes of salvos brought down 2 planes.")


def test_under_flares_bombers_come_down_and_both_sides_aim_as_by_day():
    reply = raid([level_bombers(10)], ships(CARRIER), asked=dict(minute=60), flares=True)
    assert left(reply) == [7]
    assert working(reply, "BOMBS_DROPPED")["direct hits"] == "13.39%"  # 21% at 5,000 feet x 0.75 x 0.85


def test_fragmentation_bombs_wreck_planes_and_do_the_ship_no_harm():
    hits = raid([bombers(25, bomb_lb=25)], ships(CARRIER)).hits
    assert [(hit.planes_wrecked, hit.above_water_millihits + hit.under_water_millihits) for hit in hits] == [(1, 0)] * 3


def test_a_raid_on_a_base_wrecks_planes_on_the_ground_and_guns():
    battery = ShoreBattery(name="Point", owner="red", place="Haven", guns=2, life_millihits=500)
    ashore = dict(grounded=[hangar.squadron("red/VP", planes=12)], batteries=[battery])
    reply = raid([bombers(20)], place="Haven", asked=ashore)
    # 8 of each 10 get through. On the field 8 x 40% x 0.7 hit; on the battery 8 x 10% x 0.7 x 1.1 = 0.616 hits.
    assert (reply.grounded[0].planes, reply.batteries[0].guns, reply.batteries[0].damage_millihits) == (8, 1, 116)
    assert "Haven has been attacked by about 20 planes, and has lost 4 planes on the ground and 1 gun." in told(
        reply, "red"
    )


@pytest.mark.parametrize(
    ("classes", "gas_pct", "afloat", "bombs"),
    [([DESTROYER], 20, 1, 1), ([BATTLESHIP], 30, 1, 0), ([CARRIER], 40, 0, 0)],
)
def test_an_airship_turns_back_with_three_tenths_of_her_gas_gone_and_falls_with_four(classes, gas_pct, afloat, bombs):
    airship = hangar.flight("blue/Z", hangar.AIRSHIP, 1, Flight.STRIKE, load=Load(bombs=4, bomb_lb=116))
    reply = raid([airship], ships(*classes))
    assert (reply.flights[0].gas_lost_pct, left(reply), len(events(reply, "BOMBS_DROPPED"))) == (
        gas_pct,
        [afloat],
        bombs,
    )
    assert bool(told(reply, airship.id)) == bool(afloat)


def test_the_dice_average_what_the_book_says():
    replies = [raid([bombers(25)], ships(CARRIER), on=ROLLED, seed=str(seed)) for seed in range(200)]
    assert sum(left(reply)[0] for reply in replies) / 200 == pytest.approx(15, abs=0.6)
    assert sum(bool(hit.bomb_lb) for reply in replies for hit in reply.hits) / 200 == pytest.approx(3, abs=0.4)
    near = sum(hit.under_water_millihits for reply in replies for hit in reply.hits) / 200 / 1_580
    assert near == pytest.approx(3 * 0.23, abs=0.2)


def test_each_side_is_told_its_own_losses_and_claims_more_than_it_did():
    reply = raid([bombers(25)], ships(CARRIER))
    # 15% of the 12 misses, and of the 15 planes that got away.
    assert (
        told(reply, "blue/VB/1")
        == "Attacked an aircraft carrier with 15 bombs, and claim 5 hits. Lost 10 of 25 planes."
    )
    assert told(reply, "red/Fleet") == "Attacked by about 25 planes, which went for Carrier 1. Claim 12 shot down."


def test_crews_are_told_nothing_of_names_or_of_damage_that_does_not_show():
    def heard(name, under_water_millihits, fuel_min):
        ship = builders.ship(f"red/{name}", CARRIER, under_water_millihits=under_water_millihits, fuel_min=fuel_min)
        return told(raid([bombers(18), torpedo_planes(9)], builders.fleet("red/Fleet", ship), on=ROLLED), "blue/VB/1")

    assert heard("Akagi", 0, 9_000) == heard("Kaga", 900, 100) != ""


def test_a_ship_that_goes_down_under_the_attack_is_claimed_once():
    reply = raid([torpedo_planes(18), bombers(18)], ships(DESTROYER))
    claims = [each.news.loss for each in reply.outcome.observations if each.news.HasField("loss")]
    assert [(claim.ship, claim.silhouette.type) for claim in claims] == [("", DESTROYER.type)]
