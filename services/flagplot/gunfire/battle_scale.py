"""What battle leaves of the tables' rate of fire, of their accuracy and of the worth of a hit: a house rule.

docs/reference/gunnery.md gives the model, and docs/reference/history.md its fit.
"""

from functools import lru_cache
from typing import NamedTuple, Self

from flagplot.engine.v1.battle_pb2 import Silhouette
from flagplot.engine.v1.classes_pb2 import Ratings, ShipClass
from flagplot.engine.v1.fleet_pb2 import Ship
from flagplot.gunfire.effect import Line
from flagplot.rules.ballistics import interpolated
from flagplot.rules.condition import Size
from flagplot.rules.gunnery import hit_value
from flagplot.rules.house import HouseTable
from flagplot.rules.theatre import Theatre

_ERAS = (1898, 1904, 1914, 1940)
# The navies mended their shells and their magazines after Jutland.
_MENDED_YEAR = 1918
_GRADES = {grade: name.lower() for name, grade in Ratings.Grade.items() if grade}
_POINT_BLANK_KYD, _SPOTTED_KYD = 1, 4


class Rated(NamedTuple):
    """A ship's ratings, with none left out."""

    fire_control_year: int
    crew: str
    shell_quality: str
    flash_protection: str

    @classmethod
    def usual(cls, year: int) -> Self:
        grade = "good" if year >= _MENDED_YEAR else "average"
        return cls(year, "average", grade, grade)

    def aboard(self, ship: Ship, ship_class: ShipClass) -> "Rated":
        stated = ship.ratings if ship.HasField("ratings") else ship_class.ratings
        return Rated(
            stated.fire_control_year or self.fire_control_year,
            _GRADES.get(stated.crew, self.crew),
            _GRADES.get(stated.shell_quality, self.shell_quality),
            _GRADES.get(stated.flash_protection, self.flash_protection),
        )


class Aim(NamedTuple):
    """Shares of the tables' rounds, and of each round's chance of hitting."""

    rounds: float = 1
    hits: float = 1
    working: tuple[Line, ...] = ()


class Blow(NamedTuple):
    """A shell, and the ship that it meets."""

    calibre_in: float
    penetrative: bool
    common: bool
    size: Size
    belt_in: float

    @property
    def may_fail(self) -> bool:
        """Any shell holds together through plate of a third of its calibre."""
        return self.penetrative and not self.common and 3 * self.belt_in > self.calibre_in

    @property
    def kept_out_hits(self) -> float:
        return hit_value(self.calibre_in, self.size, penetrative=False)


class Harm(NamedTuple):
    """What hits do to one ship."""

    blow: Blow
    # Of the tables' value of a hit.
    share: float
    # The chance that a shell which should pierce her does not.
    failing: float
    # Of the shells that do not fail.
    magazine_pct: float
    machinery_pct: float = 0
    working: tuple[Line, ...] = ()

    @property
    def magazine_chance(self) -> float:
        """For each hit."""
        return (1 - self.failing) * self.magazine_pct / 100

    def of_a_hit(self, value_hits: float) -> float:
        """On average, from the tables' value for a shell that works."""
        return self.share * (value_hits + self.failing * (self.blow.kept_out_hits - value_hits))


class Scales(NamedTuple):
    """The two house rules, as a key for the caches."""

    gunnery: HouseTable
    battle: HouseTable

    @classmethod
    def of(cls, theatre: Theatre) -> Self:
        return cls(theatre.house["gunnery"], theatre.house["battle_scale"])

    @property
    def in_battle(self) -> bool:
        """Or else the setting is the War College's."""
        return self.gunnery["battle_scale"] > 0


@lru_cache(maxsize=16_384)
def aim(
    scales: Scales, firer: Rated, calibre_in: float, range_kyd: int, target: Size | None = None, damage_pct: int = 0
) -> Aim:
    """The target's damage is in whole tens."""
    if not scales.in_battle:
        return Aim()
    house, year = scales.battle, firer.fire_control_year

    def of_the_era(figure: str) -> float:
        return interpolated([(era, house[f"{figure}_{era}"]) for era in _ERAS], year)

    spotting_yd = of_the_era("spotting_yd") * min(1, calibre_in / house["full_splash_in"])
    spotted = min(1, spotting_yd / (1_000 * range_kyd))
    close = interpolated(((_POINT_BLANK_KYD, house["point_blank"]), (_SPOTTED_KYD, 1)), range_kyd)
    factors = (
        (f"fire control of {year}", of_the_era("rounds"), of_the_era("hits")),
        (f"beyond good spotting, {round(spotting_yd, -2):,.0f} yards", 1, spotted * spotted),
        ("point blank", close, close),
        (f"{firer.crew} crew", 1, 1 if firer.crew == "average" else house[f"crew_{firer.crew}"]),
        ("a small cruiser's funnels and upperworks", 1, house["upperworks"] if target == Silhouette.SMALL else 1),
        (f"target {damage_pct}% damaged", 1, 1 + house["beaten_hits_pct"] * damage_pct / 1_000),
        ("as the scenario has it", scales.gunnery["battle_rounds"], scales.gunnery["battle_hits"]),
    )
    rounds = hits = 1.0
    working = []
    for label, of_rounds, of_hits in factors:
        rounds, hits = rounds * of_rounds, hits * of_hits
        if told := [f"{what} x{times:.3g}" for what, times in (("rounds", of_rounds), ("hits", of_hits)) if times != 1]:
            working.append(Line(house.citation, label, ", ".join(told)))
    return Aim(rounds, hits, tuple(working))


@lru_cache(maxsize=16_384)
def harm(scales: Scales, shell_quality: str, flash_protection: str, damage_pct: int, blow: Blow) -> Harm:
    """By the firer's shell, and the protection and damage of the ship that is hit."""
    magazine_pct = scales.gunnery["magazine_pct"] * (blow.calibre_in >= scales.gunnery["magazine_calibre_in"])
    if not scales.in_battle:
        return Harm(blow, 1, 0, magazine_pct * blow.penetrative)
    house = scales.battle
    # A destroyer is all engines, and has no part that she can spare.
    frail = blow.size >= Silhouette.DESTROYER
    wrecked_pct = 0 if frail else damage_pct
    share = scales.gunnery["battle_damage"] * (1 - house["wreckage_pct"] * wrecked_pct / 1_000)
    failing_pct = house[f"shell_{shell_quality}_pct"] * blow.may_fail
    magazine_pct *= 1 if flash_protection == "average" else house[f"flash_{flash_protection}"]
    if not blow.penetrative:
        magazine_pct *= house["turret_pct"] / 100 * (blow.calibre_in >= house["turret_calibre_in"])
    working = [("a hit, with some of her already wrecked" if wrecked_pct else "a hit in battle", f"harm x{share:.3g}")]
    if failing_pct:
        working.append((f"{shell_quality} shell", f"{failing_pct:g}% fail on her armour"))
    if magazine_pct:
        working.append((f"{flash_protection} flash protection", f"{magazine_pct:g}% reach a magazine"))
    lines = tuple(Line(house.citation, *each) for each in working)
    return Harm(blow, share, failing_pct / 100, magazine_pct, house["machinery_pct"] * frail, lines)


def scaled(scales: Scales, aimed: Aim, done: Harm, value_hits: float) -> tuple[float, list[Line]]:
    """What the tables' fire effect is multiplied by, and the working."""
    if not scales.in_battle:
        return 1, []
    times = aimed.rounds * aimed.hits * done.of_a_hit(value_hits) / value_hits
    return times, [*aimed.working, *done.working, Line(scales.battle.citation, "in battle", f"x{times:.3g}")]
