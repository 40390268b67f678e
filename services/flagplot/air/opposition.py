"""What spoils an attacker's aim: fighters, guns, the target's helm and darkness (NWC J-21(d), J-25(d))."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from flagplot.air.anti_aircraft import Volume
from flagplot.air.combat import Party
from flagplot.air.sky import Sky
from flagplot.air.targets import Manoeuvre, Method, Run
from flagplot.engine.v1.aircraft_pb2 import Aircraft
from flagplot.engine.v1.battle_pb2 import Silhouette
from flagplot.engine.v1.events_pb2 import Term
from flagplot.rules.condition import Size

# Table 2, for more fighters than bombers, as many, and fewer.
_FIGHTERS = {"fighters": (0.4, 0.6, 0.8), "landplane scouts": (0.5, 0.7, 0.9), "seaplanes": (0.6, 0.8, 0.9)}

# Table 3, for light, moderate and heavy fire. Level bombing is by the top of each band of height (ruling O21).
_GUNS_DIVING = (0.9, 0.7, 0.5)
_GUNS_TORPEDO = (0.8, 0.7, 0.5)
_GUNS_SIGHTING = {
    2_500: (0.82, 0.70, 0.57),
    3_500: (0.83, 0.73, 0.65),
    4_500: (0.84, 0.77, 0.70),
    6_000: (0.85, 0.80, 0.75),
    10_000: (0.86, 0.83, 0.80),
}

# Table 4, by the top of each band of height, for each size of ship.
_HELM_HEIGHTS_FT = (1_500, 3_500, 6_000, 10_000)
_HELM: dict[Manoeuvre, dict[Size, tuple[float, ...]]] = {
    Manoeuvre.RADICAL_HIGH: {
        Silhouette.LARGE: (1, 0.93, 0.85, 0.80),
        Silhouette.INTERMEDIATE: (1, 0.87, 0.75, 0.70),
        Silhouette.SMALL: (0.95, 0.82, 0.70, 0.65),
        Silhouette.DESTROYER: (0.90, 0.82, 0.70, 0.62),
        Silhouette.SUBMARINE: (0.90, 0.85, 0.80, 0.75),
    },
    Manoeuvre.RADICAL_LOW: {
        Silhouette.LARGE: (1, 0.95, 0.90, 0.87),
        Silhouette.INTERMEDIATE: (1, 0.92, 0.85, 0.80),
        Silhouette.SMALL: (0.97, 0.91, 0.85, 0.80),
        Silhouette.DESTROYER: (0.95, 0.90, 0.85, 0.80),
        Silhouette.SUBMARINE: (0.95, 0.90, 0.85, 0.80),
    },
    Manoeuvre.RESTRICTED_HIGH: {
        Silhouette.LARGE: (1, 0.95, 0.90, 0.85),
        Silhouette.INTERMEDIATE: (1, 0.92, 0.85, 0.80),
        Silhouette.SMALL: (0.97, 0.91, 0.85, 0.80),
        Silhouette.DESTROYER: (0.90, 0.87, 0.85, 0.80),
        Silhouette.SUBMARINE: (0.90, 0.87, 0.85, 0.80),
    },
    Manoeuvre.RESTRICTED_LOW: {
        Silhouette.LARGE: (1, 0.97, 0.95, 0.90),
        Silhouette.INTERMEDIATE: (1, 0.95, 0.90, 0.87),
        Silhouette.SMALL: (1, 0.95, 0.90, 0.87),
        Silhouette.DESTROYER: (1, 0.95, 0.90, 0.87),
        Silhouette.SUBMARINE: (1, 0.95, 0.90, 0.87),
    },
}
# NWC J-25(d)(2) (ruling R122), and J-21(d)(7).
_COMBING_THE_TRACKS = 0.5
_AT_NIGHT = 0.5


class Factor(NamedTuple):
    rule: str
    label: str
    value: float

    def term(self) -> Term:
        return Term(rule=self.rule, label=self.label, value=f"x{self.value:g}")


def by_fighters(sky: Sky, fighters: Sequence[Party], bombers: int) -> list[Factor]:
    count = sum(party.planes for party in fighters)
    if not count:
        return []
    make = sky.make(max(fighters, key=lambda party: party.planes).flight)
    kind = "fighters" if make.role == Aircraft.FIGHTER else "seaplanes" if make.seaplane else "landplane scouts"
    row = 0 if count > bombers else 1 if count == bombers else 2
    return [Factor("NWC J-21, Table 2", f"{kind} to bombers, {count} to {bombers}", _FIGHTERS[kind][row])]


def by_guns(run: Run, volume: Volume) -> Factor:
    if run.method == Method.SIGHT:
        row = next(row for top_ft, row in _GUNS_SIGHTING.items() if run.altitude_ft <= top_ft)
    else:
        row = _GUNS_DIVING if run.method == Method.DIVE else _GUNS_TORPEDO
    return Factor("NWC J-21, Table 3", f"{volume.name.lower()} anti-aircraft fire", row[volume])


def by_circumstance(sky: Sky, run: Run) -> Iterator[Factor]:
    helm = run.target.manoeuvre
    if run.method == Method.TORPEDO and helm == Manoeuvre.RADICAL_HIGH:
        yield Factor("NWC J-25(d)(2)", helm.value, _COMBING_THE_TRACKS)
    elif run.method != Method.TORPEDO and helm != Manoeuvre.STEADY:
        band = bisect_left(_HELM_HEIGHTS_FT, run.altitude_ft)
        yield Factor("NWC J-21, Table 4", helm.value, _HELM[helm][run.target.size][band])
    if sky.raid.flares and run.method != Method.TORPEDO:
        yield Factor("NWC D-19", "under flares", 1)
    elif sky.night and run.method != Method.TORPEDO and run.target.leaves_a_wake:
        yield Factor("NWC J-21(d)(7)", "night, with a wake to aim by (a house rule)", sky.house["wake_pct"] / 100)
    elif sky.night:
        yield Factor("NWC J-21(d)(7)", "night", _AT_NIGHT)
