"""What a fleet has given and taken over all the moves on the plot, since stops are several moves apart."""

from collections.abc import Sequence
from dataclasses import dataclass

from flagplot.api.v1.battles_pb2 import Bridge
from flagplot.api.v1.reports_pb2 import BattlePlot


@dataclass(frozen=True)
class Hurt:
    ship: str
    before_pct: int
    # None for a ship that is no longer with the fleet.
    now_pct: int | None


def fired(bridge: Bridge) -> dict[str, tuple[int, int]]:
    """The rounds of each division that has fired, and the hits that it saw."""
    division_of = {ship.name: division.name for division in bridge.divisions for ship in division.ships}
    totals: dict[str, tuple[int, int]] = {}
    for shot in (shot for frame in bridge.frames for shot in frame.shots if shot.ship in division_of):
        rounds, hits = totals.get(division_of[shot.ship], (0, 0))
        totals[division_of[shot.ship]] = rounds + shot.rounds, hits + shot.hits_seen
    return totals


def hurt(frames: Sequence[BattlePlot.Frame]) -> list[Hurt]:
    """Of the whole fleet, the worst first."""
    before = {mark.name: mark.damage_pct for frame in reversed(frames) for mark in frame.own if mark.type}
    now = {mark.name: mark.damage_pct for mark in frames[-1].own if mark.type}
    changes = [Hurt(ship, before_pct, now.get(ship)) for ship, before_pct in before.items()]
    worse = (each for each in changes if each.now_pct is None or each.now_pct > each.before_pct)
    return sorted(worse, key=lambda each: -(each.now_pct or 100))
