"""Several ships on one target: what it costs them (NWC F-28), and what being fired at costs her (NWC F-29)."""

from collections.abc import Sequence
from typing import NamedTuple

from flagplot.gunfire.scene import Combatant, Group
from flagplot.gunfire.shoot import EnemyFire
from flagplot.rules.condition import BIG_CRUISERS
from flagplot.sea.units import nearest

# The guns in a capital ship's normal battery, which the book's bands of 3-6, 7-12 and 13 or more are drawn round.
_NORMAL_GUNS = 10
# A multiple of every figure in NWC F-29(e), so that guns of mixed calibres add up exactly.
_MINOR_FIRE = 140


class UnderFire(NamedTuple):
    degree: EnemyFire
    # Under concentration, the normal batteries that the guns amount to; otherwise 0.
    batteries: int
    ships: int
    minor: bool


def ships_penalised(group: Group, on_target: Sequence[Group], night: bool) -> int:
    """NWC F-28, SOP 4.1.9: the number of ships on the target if this group pays for sharing it, or else 0."""
    firer = group.line.firer
    partners = list(dict.fromkeys(each.line.firer for each in on_target if each.line.firer is not firer))
    if not partners or (len(partners) == 1 and _outclasses(firer, partners[0])):
        return 0
    if not night and (
        _splashes_plain(group) or (group.index == 0 and _drilled_together([firer, *partners], on_target))
    ):
        return 0
    return len(partners) + 1


def _is_eight_inch_cruiser(ship: Combatant) -> bool:
    return ship.cruiser and ship.main_calibre_in >= 8


def _outclasses(ship: Combatant, partner: Combatant) -> bool:
    """NWC F-28(b)."""
    if ship.capital:
        return not partner.capital
    return _is_eight_inch_cruiser(ship) and partner.main_calibre_in < 8


def _splashes_plain(group: Group) -> bool:
    """NWC F-28(a)(2)."""
    calibre_in = group.gun.calibre_in
    return group.line.range_kyd <= (6 if calibre_in >= 12 else 4 if calibre_in >= 5.5 else 3)


def _drilled_together(ships: list[Combatant], on_target: Sequence[Group]) -> bool:
    """NWC F-28(a)(1). Ships that coordinate their fire count as one formation (ruling R38)."""
    coordinated = {group.line.firer for group in on_target if group.coordinated}
    return (
        len(ships) <= 3
        and (all(ship.formation == ships[0].formation for ship in ships) or coordinated.issuperset(ships))
        and (all(ship.capital for ship in ships) or all(map(_is_eight_inch_cruiser, ships)))
    )


def under_fire(ship: Combatant, on_her: Sequence[Group]) -> UnderFire:
    """NWC F-29. For a ship that is not capital, the bands are scaled by her own main guns over ten."""
    least_in = _least_effective_calibre_in(ship)
    effective = [group for group in on_her if group.gun.calibre_in >= least_in]
    guns, ships = sum(group.guns for group in effective), len({group.line.firer for group in effective})
    minor_volume = sum(
        group.guns * _MINOR_FIRE // _minor_guns_needed(group.gun.calibre_in)
        for group in on_her
        if group.gun.calibre_in < least_in
    )
    scaled = guns if ship.capital else guns * _NORMAL_GUNS / ship.ship_class.batteries[0].guns
    degree: EnemyFire = "none" if guns <= 2 else "less_than_normal" if scaled <= 6 else "normal"
    batteries = max(2, nearest(scaled / _NORMAL_GUNS)) if guns > 2 and scaled > 12 and ships > 1 else 0
    return UnderFire(degree, batteries, ships, minor_volume >= _MINOR_FIRE)


def _least_effective_calibre_in(ship: Combatant) -> float:
    """NWC F-29(b): the least that would do for the main battery of a ship of her type, as her own plainly does."""
    if ship.capital:
        return min(11, ship.main_calibre_in)
    if ship.ship_class.type in BIG_CRUISERS:
        return min(7.5, ship.main_calibre_in)
    return min(4, ship.main_calibre_in) if ship.cruiser else 0


def _minor_guns_needed(calibre_in: float) -> int:
    """NWC F-29(e)."""
    return 10 if calibre_in >= 7.5 else 14 if calibre_in >= 5 else 20
