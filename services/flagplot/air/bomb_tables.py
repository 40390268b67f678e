"""Bombs: how many hit or fall alongside, and what each does (NWC J-21 to J-23)."""

from collections.abc import Sequence
from itertools import pairwise
from math import prod
from typing import NamedTuple

from flagplot.air.opposition import Factor
from flagplot.air.targets import Method, Run
from flagplot.engine.v1.battle_pb2 import Silhouette
from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.engine.v1.events_pb2 import Term
from flagplot.rules.condition import BIG_CRUISERS, Size, is_capital

_HEIGHTS_FT = {
    Method.SIGHT: (2_000, 3_000, 4_000, 5_000, 6_000, 7_000, 8_000, 9_000, 10_000),
    Method.DIVE: (500, 600, 800, 1_000, 1_200, 1_400, 1_600, 1_800, 2_000),
}
# Table 1 (ruling O21).
_HITS_PCT: dict[Method, dict[Size, tuple[float, ...]]] = {
    Method.SIGHT: {
        Silhouette.LARGE: (26, 24, 23, 21, 20, 18, 16, 14, 12),
        Silhouette.INTERMEDIATE: (19, 16, 14, 13, 11, 10, 9, 8, 7),
        Silhouette.SMALL: (14, 12, 11, 10, 8, 8, 7, 6, 6),
        Silhouette.DESTROYER: (8, 5, 4, 3, 2, 2, 2, 1, 1),
        Silhouette.SUBMARINE: (3, 2, 2, 1, 1, 1, 0.5, 0.2, 0.1),
    },
    Method.DIVE: {
        Silhouette.LARGE: (54, 46, 45, 40, 36, 31, 28, 24, 21),
        Silhouette.INTERMEDIATE: (42, 40, 36, 31, 28, 24, 21, 18, 16),
        Silhouette.SMALL: (37, 34, 29, 25, 23, 20, 16, 14, 12),
        Silhouette.DESTROYER: (17, 15, 12, 10, 8, 6, 5, 4, 2),
        Silhouette.SUBMARINE: (8, 8, 6, 5, 4, 3, 2, 2, 1),
    },
}
# Table 5: hits alongside for each direct hit. Its column for 1,500 feet lies between its neighbours.
_ALONGSIDE = {
    Method.SIGHT: {
        Silhouette.LARGE: (0.10, 0.11, 0.15, 0.19, 0.23, 0.27, 0.30, 0.34, 0.37),
        Silhouette.INTERMEDIATE: (0.49, 0.56, 0.64, 0.71, 0.79, 0.86, 0.94, 1.03, 1.1),
        Silhouette.SMALL: (0.98, 1.1, 1.3, 1.4, 1.6, 1.7, 1.8, 1.9, 2.0),
        Silhouette.DESTROYER: (1.2, 1.6, 1.9, 2.2, 2.5, 2.8, 3.0, 3.2, 3.4),
        Silhouette.SUBMARINE: (2.3, 2.7, 3.2, 3.6, 4.0, 4.5, 5.0, 5.5, 6.0),
    },
    Method.DIVE: {
        Silhouette.LARGE: (0.11, 0.14, 0.18, 0.23, 0.27, 0.32, 0.36, 0.40, 0.45),
        Silhouette.INTERMEDIATE: (0.45, 0.47, 0.52, 0.56, 0.61, 0.65, 0.70, 0.74, 0.79),
        Silhouette.SMALL: (0.79, 0.81, 0.85, 0.90, 0.95, 0.99, 1.03, 1.08, 1.1),
        Silhouette.DESTROYER: (1.24, 1.26, 1.30, 1.35, 1.39, 1.44, 1.48, 1.53, 1.57),
        Silhouette.SUBMARINE: (1.91, 1.93, 1.98, 2.02, 2.07, 2.11, 2.16, 2.20, 2.3),
    },
}
# Table 6, in 14-inch hits: a direct hit on a BB, CR, CL and DD, and a hit alongside (ruling O22).
_BB, _CR, _CL, _DD, _UNDER_WATER = range(5)
_VALUES = {
    2_000: (1.08, 1.42, 1.50, 2.20, 3),
    1_000: (0.54, 0.71, 0.75, 1.10, 1.58),
    500: (0.27, 0.36, 0.38, 0.55, 0.75),
    116: (0.05, 0.07, 0.08, 0.11, 0),
}
_HEAVIEST_FRAGMENTATION_LB = 50


class Aim(NamedTuple):
    """For each bomb dropped."""

    direct: float
    alongside: float
    working: list[Term]


class Worth(NamedTuple):
    """In 14-inch hits."""

    direct: float
    alongside: float


def aim(run: Run, factors: Sequence[Factor]) -> Aim:
    """NWC J-21(d)(4), (e)."""
    unopposed_pct = _at_height(run, _HITS_PCT[run.method][run.target.size])
    near = _at_height(run, _ALONGSIDE[run.method][run.target.size])
    direct = unopposed_pct / 100 * prod(factor.value for factor in factors)
    attack = f"{run.method.value} at {run.altitude_ft:,} feet, {Silhouette.Size.Name(run.target.size).lower()} target"
    working = [
        Term(rule="NWC J-21, Table 1", label=attack, value=f"{unopposed_pct:g}%"),
        *(factor.term() for factor in factors),
        Term(rule="NWC J-21(d)(4)", label="direct hits", value=f"{direct:.2%}"),
        Term(rule="NWC J-21, Table 5", label="hits alongside", value=f"x{near:g} = {direct * near:.2%}"),
    ]
    return Aim(direct, direct * near, working)


def _at_height(run: Run, row: Sequence[float]) -> float:
    """On the straight line between the columns either side."""
    spans = pairwise(zip(_HEIGHTS_FT[run.method], row, strict=True))
    (low_ft, low), (high_ft, high) = next(span for span in spans if run.altitude_ft <= span[1][0])
    return low + (high - low) * (run.altitude_ft - low_ft) / (high_ft - low_ft)


def is_fragmentation(bomb_lb: int) -> bool:
    return bomb_lb <= _HEAVIEST_FRAGMENTATION_LB


def worth(bomb_lb: int, built: ShipClass | None) -> Worth:
    """A bomb counts as the nearest in the table, and a battery as a destroyer (ruling R126)."""
    if is_fragmentation(bomb_lb):
        return Worth(0, 0)
    row = _VALUES[min(sorted(_VALUES), key=lambda tabled_lb: abs(tabled_lb - bomb_lb))]
    return Worth(row[_column(built)], row[_UNDER_WATER]) if built else Worth(row[_DD], 0)


def _column(built: ShipClass) -> int:
    if built.aviation.flight_deck or built.type in (ShipClass.BATTLECRUISER, *BIG_CRUISERS):
        return _CR
    return _BB if is_capital(built) else _CL if built.type == ShipClass.LIGHT_CRUISER else _DD
