"""A front attack on infantry in position. The book gives odds and losses, and no dice (WO ch. III)."""

from fractions import Fraction
from typing import NamedTuple

from flagplot.rules.marching import BATTALION_MEN
from flagplot.sea.units import nearest

PREPARATION_MIN = 15
ENTRENCHING_MIN = 30
REPULSED_MIN, DEFEATED_MIN = 30, 60
DISLODGED_LOSS = Fraction(1, 4)

# A battery of six guns is worth a battalion (WO ch. III; ch. V, 3).
_BATTERY_GUNS = 6


class Terms(NamedTuple):
    odds_with_guns: int
    odds_without: int
    loss_in_failure: Fraction
    loss_in_success: Fraction


_ENTRENCHED = Terms(3, 4, Fraction(1, 3), Fraction(1, 4))
_POSTED = Terms(2, 3, Fraction(1, 4), Fraction(1, 6))


class Defence(NamedTuple):
    men: int
    guns: int
    entrenched: bool

    @property
    def worth(self) -> int:
        """In men."""
        return self.men + nearest(Fraction(self.guns * BATTALION_MEN, _BATTERY_GUNS))


class Assault(NamedTuple):
    men: int
    defence: Defence
    # Whether artillery has been firing for long enough.
    prepared: bool

    @property
    def _terms(self) -> Terms:
        return _ENTRENCHED if self.defence.entrenched else _POSTED

    @property
    def odds_needed(self) -> int:
        return self._terms.odds_with_guns if self.prepared else self._terms.odds_without

    @property
    def succeeds(self) -> bool:
        return self.men >= self.odds_needed * self.defence.worth

    @property
    def attackers_loss(self) -> Fraction:
        return self._terms.loss_in_success if self.succeeds else self._terms.loss_in_failure
