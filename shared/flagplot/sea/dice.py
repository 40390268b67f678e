"""Keyed dice: a roll depends on the seed and on what it is for, and on nothing else.

So a hidden roll shifts no other, the order of rolling does not matter, and a retry or a rewind rolls the same.
"""

import hashlib
import hmac

from flagplot.engine.v1.events_pb2 import Roll
from flagplot.sea.units import nearest

CHANCE_SIDES = 10_000


class Dice:
    def __init__(self, seed: str) -> None:
        self._seed = seed.encode()

    def roll(self, sides: int, *key: str | int) -> Roll:
        """One die, from 1 to `sides`.

        The key names the purpose, the occasion (a turn, a move or a crossing, never a step) and the subject.
        """
        name = "|".join(map(str, key))
        digest = hmac.digest(self._seed, name.encode(), "sha256")
        return Roll(key=name, sides=sides, result=int.from_bytes(digest[:16]) % sides + 1)

    def chance(self, probability: float, *key: str | int) -> tuple[bool, Roll]:
        """Whether something this likely happens, and the roll that decided it: low for yes."""
        roll = self.roll(CHANCE_SIDES, *key)
        roll.at_most = nearest(probability * CHANCE_SIDES)
        return roll.result <= roll.at_most, roll

    def private_seed(self, holder: str) -> str:
        """A seed for one player's own choices, from which the campaign's cannot be worked out."""
        return hmac.digest(self._seed, f"private seed\0{holder}".encode(), "sha256").hex()


def seed_hash(seed: str) -> str:
    """What is published at the start, so that the seed revealed at the end can be trusted."""
    return hashlib.sha256(seed.encode()).hexdigest()
