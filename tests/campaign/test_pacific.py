"""The fleet problem, with the automatic admiral in both seats."""

import pytest

from flagplot.engine.v1.events_pb2 import Event
from tests.campaign.game import Game


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(1, 6))
def test_it_plays_to_the_end_with_air_strikes_submarine_attacks_and_a_landing(seed):
    game = Game("pacific-1933", seed, automatic=["blue", "orange"]).finish()
    assert game.world.HasField("result")
    assert game.happened(Event.BOMBS_DROPPED) or game.happened(Event.TORPEDOES_DROPPED)
    assert game.happened(Event.PATROL_ATTACKED)
    assert game.happened(Event.TROOPS_LANDED)
