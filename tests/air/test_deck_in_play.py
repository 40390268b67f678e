"""The deck's rules, as a campaign reaches them."""

from flagplot.engine.v1.events_pb2 import Event
from flagplot.engine.v1.picture_pb2 import News
from tests.air.air_game import carrier, scenario
from tests.campaign.game import Game

SAFE = {"flying_risks": {"breakdown_pct_an_hour": 0, "astray_pct_in_100_nm": 0}}


def away(order="VS: search C5, all planes", house=SAFE):
    game = Game(scenario({"Force": carrier("C3")}, house=house))
    game.order(f"Force: wait 30\n{order}")
    while not game.world.flights:
        game.step()
    return game


def test_a_flight_waits_over_a_holed_deck_until_it_is_patched():
    """128 miles at 80 knots would have had it home by the second hour."""
    game = away()
    game.ship("Ark").deck.bomb_lb, game.ship("Ark").deck.holed_until_minute = 100, 180
    game.play(1)
    (landed,) = game.happened(Event.FLIGHT_LANDED)
    assert 180 < landed.minute <= 180 + 30 + 6 + 2 * 5 * 1.5 + 3
    assert not game.happened(Event.FLYING_LOST)


def test_a_plane_that_is_lost_on_the_way_is_replaced_from_the_spares():
    game = away(house={"flying_risks": {"astray_pct_in_100_nm": 20, "breakdown_pct_an_hour": 10}})
    game.play(6)
    lost = sum(each.came for event in game.happened(Event.FLYING_RISKED) for each in event.expectations)
    scouts = game.ship("Ark").squadrons[0]
    # Six scouts have one spare.
    assert (lost > 0, scouts.planes, scouts.crews.crated) == (True, 6 - lost + 1, 0)
    assert "VS has assembled 1 plane from its spares." in game.texts(News.FLIGHT)


def test_fighters_that_are_kept_up_all_day_rest_the_next():
    game = away("VF: cover, daily")
    game.play(10)
    days = {game.theatre.clock(each.minute).day for each in game.happened(Event.FLIGHT_LAUNCHED)}
    assert len(days) == 1


def test_cover_neither_loses_its_way_nor_strains_its_engines():
    game = away("VF: cover", house={})
    game.play(2)
    (flown,) = (each for each in game.happened(Event.FLYING_RISKED) if "on the way" in each.summary)
    assert [term.label.split()[0] for term in flown.terms] == ["breakdown", "each"]
