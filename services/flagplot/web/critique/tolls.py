"""What a battle cost those who survived it."""

from bisect import bisect_right

from flagplot.api.v1.critique_pb2 import Career, Critique, Engagement

_WORTH_MENTION_PCT = 10


def damaged(critique: Critique, battle: Engagement, side: str) -> list[tuple[str, int]]:
    """Each ship that came out of it worse by a tenth of her life or more, with her damage then. The worst first."""
    ships = (critique.ships[place] for place in dict.fromkeys(hull.ship for hull in battle.hulls))
    states = (
        (ship.name, _damage_pct(ship, battle.opened.minute), _damage_pct(ship, battle.closed.minute))
        for ship in ships
        if ship.side == side
    )
    worse = [(name, after) for name, before, after in states if before + _WORTH_MENTION_PCT <= after < 100]
    return sorted(worse, key=lambda each: -each[1])


def _damage_pct(ship: Career, minute: int) -> int:
    changes = bisect_right(ship.minutes, minute)
    return ship.damage_pct[changes - 1] if changes else 0
