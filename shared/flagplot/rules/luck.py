"""What the dice were expected to give, noted beside what they gave, so that luck can be reckoned from the log alone."""

from collections.abc import Callable
from itertools import product

from flagplot.engine.v1.events_pb2 import Event, Expectation
from flagplot.rules.names import side_of
from flagplot.sea.units import nearest

MILLIONTHS = 1_000_000
_HEAVY_CALIBRE_IN = 9


def share(succeeds: Callable[..., bool], *dice: int) -> float:
    """Of all the ways that dice with so many sides can fall."""
    falls = list(product(*(range(1, sides + 1) for sides in dice)))
    return sum(succeeds(*fall) for fall in falls) / len(falls)


def hoped(whose: str, matter: str, chance: float, came: int, tries: int = 1, millihits: float = 0) -> Expectation:
    """So many tries at one chance. `whose` is any id of the side, and `millihits` the damage that each would do."""
    chance = min(1, max(0, chance))
    return Expectation(
        side=side_of(whose),
        matter=matter,
        tries=tries,
        came=int(came),
        expected_millionths=nearest(MILLIONTHS * tries * chance),
        variance_millionths=nearest(MILLIONTHS * tries * chance * (1 - chance)),
        worth_millihits=nearest(millihits),
    )


def feared(whose: str, matter: str, chance: float, came: int, tries: int = 1, millihits: float = 0) -> Expectation:
    expectation = hoped(whose, matter, chance, came, tries, millihits)
    expectation.feared = True
    return expectation


def of_shells(firer: str, calibre_in: float, rounds: int, expected: float, hits: int, millihits: float) -> Expectation:
    matter = f"hits by {'heavy' if calibre_in >= _HEAVY_CALIBRE_IN else 'light'} guns"
    return hoped(firer, matter, expected / rounds, hits, rounds, millihits)


def shell_hits(shoot: Event) -> int:
    """On the enemy."""
    return sum(each.came for each in shoot.expectations if each.matter.startswith("hits "))
