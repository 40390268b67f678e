"""Every bundled scenario, played out by automatic admirals: none may crash, stall or end in nonsense."""

import re

import pytest

from flagplot.engine.v1.bridge_pb2 import BattleTerms
from flagplot.engine.v1.events_pb2 import Event
from flagplot.rules.names import side_of
from flagplot.scenario.loading import bundled, load
from tests.campaign.game import Game
from tests.campaign.invariants import check_every_step

QUICK = [("tutorial", 1), ("norway-convoy-1917", 1)]
GAMES = [
    pytest.param(name, seed, marks=() if (name, seed) in QUICK else pytest.mark.soak)
    for seed in range(1, 21)
    for name in bundled()
]
# An id, a gap left by an empty phrase, a Python value, or a number that its noun does not agree with.
GARBLED = re.compile(
    r"[a-z]/[A-Z][a-z]|\S  \S| [,.;]|[,;:][,.;]|\bNone\b(?! )|\b(nan|inf)\b|[{}_]"
    r"|(?<![\d.,\w])1 (ship|hit|mile|turn|plane)s\b"
)
FIGHTING = (Event.GUNS_FIRED, Event.TORPEDOES_FIRED, Event.BOMBS_DROPPED, Event.PATROL_ATTACKED, Event.MINE_STRUCK)


def check_the_words(game):
    texts = {report.news.text for report in game.reports} | {event.summary for event in game.events}
    assert all(texts)
    assert not sorted(text for text in texts if GARBLED.search(text))


def check_the_end(game):
    world, began = game.world, game.steps[0].world
    points = {side: game.points(side) for side in game.theatre.sides}
    assert world.result.summary
    assert world.minute <= game.theatre.last_minute
    assert not world.result.winner or points[world.result.winner] == max(points.values())
    ships = [ship.id for fleet in began.fleets for ship in fleet.ships]
    assert {side_of(ship) for ship in ships} == set(points)
    assert not world.wrecks or any(game.happened(kind) for kind in FIGHTING) or len(world.wrecks) <= len(ships) // 20
    mishaps = len(game.happened(Event.SHIP_GROUNDED)) + len(game.happened(Event.SHIPS_COLLIDED))
    assert mishaps <= max(2, len(ships) // 10), "the captains cannot handle their ships"
    dry = [ship.id for fleet in world.fleets if not fleet.port for ship in fleet.ships if not ship.fuel_min]
    assert len(dry) <= max(1, len(ships) // 10), "the admirals let their ships run dry"


@pytest.mark.parametrize(("name", "seed"), GAMES)
def test_it_plays_to_a_sensible_end(name, seed):
    seats = [briefing.seat for briefing in load(name).briefings]
    game = Game(name, seed, automatic=seats, battles=BattleTerms(way=BattleTerms.AUTOMATIC)).finish()
    check_every_step(game)
    check_the_words(game)
    check_the_end(game)
