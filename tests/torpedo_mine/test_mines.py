import pytest

from flagplot.engine.v1.battle_pb2 import Hit
from flagplot.engine.v1.events_pb2 import Event
from flagplot.engine.v1.orders_pb2 import StandingOrders
from flagplot.engine.v1.picture_pb2 import News
from flagplot.engine.v1.setting_pb2 import Basis
from flagplot.engine.v1.torpedo_mine_pb2 import CrossMinefieldRequest, CrossMinefieldResponse
from flagplot.engine.v1.world_pb2 import Minefield
from flagplot.rules.condition import under_water_pct
from flagplot.sea import grid
from flagplot.sea.dice import Dice
from flagplot.torpedo_mine import mines
from flagplot.torpedo_mine.crossing import cross_minefield
from flagplot.torpedo_mine.service import SERVICE
from tests import builders
from tests.builders import BATTLESHIP, DESTROYER
from tests.cases.book import case

SEA = builders.theatre()
# 400 mines in a mile lie 15 feet apart, so that no ship can pass between them.
WALL = builders.theatre(house={"mines": {"front_nm": 1, "riding_pct": 100}})
SIDE = grid.side("F6", "F7")


def crossing(ships, of=BATTLESHIP, press_on=False, angle_deg=90, **field):
    fleet = builders.fleet(
        "blue/Battle Fleet",
        *(builders.ship(f"blue/No. {number}", of) for number in range(ships)),
        standing=StandingOrders(press_on_through_mines=press_on),
    )
    minefield = Minefield(**dict(side=SIDE, owner="red", lines=2, mines=400, laid_minute=120) | field)
    return CrossMinefieldRequest(minute=120, fleet=fleet, minefield=minefield, angle_deg=angle_deg)


def cross(request, theatre=SEA, seed="s"):
    return cross_minefield(theatre, Dice(seed), request)


def chances(response):
    terms = response.outcome.events[0].terms
    return [float(term.value.removesuffix("%")) / 100 for term in terms if term.rule == "NWC H-17"]


@pytest.mark.parametrize("number", ["H.01", "H.02", "H.03"])
def test_cases_of_the_chance_of_a_hit(number):
    given, expect = case(number)
    facts = vars(given)
    assert dict(hit_chance=mines.risk(**facts).hit_chance) == expect


@pytest.mark.parametrize(("angle_deg", "sine"), [(0, 0.17), (50, 0.76), (55, 0.81), (90, 1)])
def test_the_sines_are_the_printed_ones(angle_deg, sine):
    facts = dict(spacing_ft=1_000, beam_ft=90, disturbance_ft=5, effectiveness=1, lines=1)
    assert mines.risk(crossing_angle_deg=angle_deg, **facts).hit_chance == pytest.approx(0.1 / sine)


def test_defects_are_shares_of_the_number_laid():
    assert mines.effectiveness(laid=200, exploded=10, months=3) == pytest.approx((200 - 10 - 12 - 10) / 200)
    assert mines.effectiveness(laid=200, exploded=10, months=60) == 0


def test_case_h05_a_ship_passes_over_mines_below_her_disturbance():
    given, expect = case("H.05")
    depth_ft = expect.expected["mine_depth_ft"]
    assert mines.endangered(depth_ft, given.draft_ft, given.disturbance_ft) == expect.expected["endangered"]


def test_destroyers_pass_over_a_deep_field_that_catches_battleships():
    deep = builders.theatre(house={"mines": {"front_nm": 1, "riding_pct": 100, "depth_ft": 16}})
    assert [len(cross(crossing(1, of), deep).hits) for of in (DESTROYER, BATTLESHIP)] == [0, 1]


@pytest.mark.parametrize(
    ("facts", "in_one_line"),
    [
        # 200 mines in 32 miles lie 960 feet apart; she sweeps 100 feet; 30% of the live mines ride at their depth.
        ({}, 0.95 * 0.3 * 100 / 960),
        (dict(angle_deg=30), 0.95 * 0.3 * 100 / 480),
        (dict(exploded=40), 0.85 * 0.3 * 100 / 960),
        (dict(laid_minute=120 - 10 * 30 * 1_440), 0.75 * 0.3 * 100 / 960),
    ],
)
def test_a_ships_chance_comes_from_the_field_its_age_and_her_course(facts, in_one_line):
    assert chances(cross(crossing(1, **facts))) == [pytest.approx(1 - (1 - in_one_line) ** 2, abs=1e-4)]


def test_a_usual_field_catches_one_battleship_in_twenty():
    pressing = [cross(crossing(30, press_on=True, mines=350), seed=str(seed)) for seed in range(100)]
    assert 0.04 < sum(len(response.hits) for response in pressing) / 3_000 < 0.06


def test_case_ncc16_a_strike_in_the_first_quarter_turns_the_fleet_back_and_spares_the_rest():
    given, expect = case("NCC.16")
    request = crossing(given.ships_in_fleet)
    request.basis.CopyFrom(Basis(setting_digest=WALL.digest, setting=WALL.setting, seed="s"))
    response = CrossMinefieldResponse.FromString(SERVICE.answer("CrossMinefield", request.SerializeToString()))
    assert dict(ships_tested_before_replot=len(response.hits)) == expect
    assert [event.kind for event in response.outcome.events] == [Event.MINEFIELD_CROSSED, *[Event.MINE_STRUCK] * 3]
    assert [each.news.turned_back for each in response.outcome.observations] == [True]


def test_a_fleet_that_presses_on_has_every_ship_tested():
    response = cross(crossing(9, press_on=True), WALL)
    (observation,) = response.outcome.observations
    assert (len(response.hits), observation.news.turned_back) == (9, False)
    assert observation.news.text.endswith("Am standing on.")


def test_a_strike_after_the_first_quarter_finds_the_fleet_across():
    responses = [cross(crossing(8), seed=str(seed)) for seed in range(60)]
    news = [(len(chances(each)), seen.news.turned_back) for each in responses for seen in each.outcome.observations]
    assert set(news) == {(2, True), (8, False)}


def test_the_first_quarter_is_drawn_by_lot_whatever_the_order_of_listing():
    request = crossing(4)
    listed = [cross(request, WALL, str(seed)) for seed in range(30)]
    assert len({response.hits[0].ship for response in listed}) == 4
    request.fleet.ships.reverse()
    assert [cross(request, WALL, str(seed)) for seed in range(30)] == listed


def test_the_fleet_is_told_only_what_it_saw():
    (observation,) = cross(crossing(1), WALL).outcome.observations
    assert (observation.station, observation.news.kind) == ("blue/Battle Fleet", News.MINES)
    assert observation.news.text == "Explosion under No. 0 between F6 and F7: probably mines. Am turning back."
    assert observation.news.minefield.side == SIDE
    assert list(cross(crossing(1, lines=5, mines=900, exploded=3), WALL).outcome.observations) == [observation]


def test_a_fleet_that_comes_through_unharmed_learns_nothing():
    response = cross(crossing(8, exploded=400))
    assert not response.hits
    assert not response.outcome.observations
    (event,) = response.outcome.events
    assert (event.kind, len(event.rolls)) == (Event.MINEFIELD_CROSSED, 2 * 8)
    assert all(roll.result == Dice("s").roll(roll.sides, roll.key).result for roll in event.rolls)


def test_case_h08_a_mine_does_three_hits_under_water():
    given, expect = case("H.08")
    (hit,) = cross(crossing(given.mines_struck), WALL).hits
    ship = builders.ship(hit.ship, under_water_millihits=hit.under_water_millihits)
    of = builders.ship_class("Old", life_millihits=1_000 * given.life_hits)
    assert (hit.cause, under_water_pct(ship, of)) == (Hit.MINE, expect.expected["under_water_pct"])
