"""`flagplot calc gunfire`: a shoot from its base effect, or from a gun's name or figures, on either scale."""

import math
from dataclasses import dataclass, fields, replace
from functools import cache
from typing import Annotated, Literal

from pydantic import Field, with_config

from flagplot.app.calculators.facts import CHECKED, BadFacts, Facts, checked
from flagplot.app.calculators.target import Target, hits_to_sink
from flagplot.engine.v1.battle_pb2 import Silhouette
from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.gunfire.battle_scale import Blow, Harm, Rated, Scales, aim, harm, scaled
from flagplot.gunfire.effect import Line, fire_effect
from flagplot.gunfire.shoot import BatteryKind, Shoot, SizeName
from flagplot.gunfire.tables import SIZE_NAMES, Entry, entry
from flagplot.rules.ballistics import Ordnance
from flagplot.rules.condition import Size
from flagplot.rules.house import HouseTable, house_rules
from flagplot.rules.names import did_you_mean, folded, listed
from flagplot.rules.penetration import penetration, target_angle_deg

_USUAL_BATTERY: dict[SizeName, BatteryKind] = {
    "large": "capital_main",
    "intermediate": "heavy_cruiser_main",
    "small": "light_cruiser_main",
    "destroyer": "destroyer_main",
}
# The calibre, and whether in turrets.
_USUAL_GUNS: dict[BatteryKind, tuple[float, bool]] = {
    "capital_main": (14, True),
    "heavy_cruiser_main": (8, True),
    "capital_secondary": (6, False),
    "light_cruiser_main": (6, False),
    "other_main": (6, False),
    "destroyer_main": (4, False),
    "other_secondary": (4, False),
}
_SIZES = {name: size for size, name in SIZE_NAMES.items() if size != Silhouette.SUBMARINE}


Grade = Literal["poor", "average", "good"]
Year = Annotated[int, Field(ge=1850, le=1960)]
# A shell's weight in pounds is about this share of its calibre cubed.
_USUAL_DENSITY = 0.5


@with_config(CHECKED)
@dataclass(kw_only=True)
class Guns:
    """What the lost fire effect tables would be entered with."""

    guns: Annotated[int, Field(ge=1, le=60)]
    gun: str = ""
    shell_lb: Annotated[int, Field(ge=1, le=5_000)] | None = None
    muzzle_fps: Annotated[int, Field(ge=500, le=4_000)] = 2_650
    gun_range_yd: Annotated[int, Field(ge=1_000, le=50_000)] | None = None
    target_belt_in: Annotated[float, Field(ge=0, le=30)] = 0
    target_deck_in: Annotated[float, Field(ge=0, le=15)] = 0
    target_angle_deg: Annotated[int, Field(ge=0, le=360)] = 90


@with_config(CHECKED)
@dataclass(kw_only=True)
class Action:
    """What the battle scale asks."""

    setting: Literal["war-college", "battle"] = "battle"
    year: Year = 1916
    fire_control_year: Year | None = None
    crew: Literal["poor", "average", "good", "crack"] | None = None
    shell_quality: Grade | None = None
    flash_protection: Grade | None = None
    target_damage_pct: Annotated[float, Field(ge=0, lt=100)] = 0


_KEYS = _GUN_KEYS, _ACTION_KEYS, _TARGET_KEYS = [
    tuple(field.name for field in fields(form)) for form in (Guns, Action, Target)
]
_OTHER_KEYS = (*_GUN_KEYS, *_ACTION_KEYS, *_TARGET_KEYS)
_FIGURES_OF_A_GUN = ("calibre_in", "shell_lb", "muzzle_fps", "gun_range_yd")
_ARMOUR = ("target_belt_in", "target_deck_in", "target_angle_deg")


def answer(facts: Facts) -> dict[str, object]:
    of_guns, of_action, of_target = ({key: facts[key] for key in facts if key in keys} for keys in _KEYS)
    _either(facts, ("base_effect_hits", "penetration"), _GUN_KEYS)
    _either(facts, _FIGURES_OF_A_GUN, ("gun",))
    _either(facts, ("target_size",), ("target_tons",))
    shoot = checked(Shoot, {"base_effect_hits": 0} | {k: facts[k] for k in facts if k not in _OTHER_KEYS}, _OTHER_KEYS)
    if not (of_guns or "base_effect_hits" in facts):
        raise BadFacts(("base_effect_hits", "base_effect_hits is needed, or else gun and guns to work it from."))
    target = checked(Target, of_target) if of_target else None
    size = target.size if target else _SIZES[shoot.target_size]
    shoot.target_size = SIZE_NAMES[size]

    assumed, tabled, belt_in = _fill_in(shoot, facts), None, 0.0
    working = [Line("NWC F-2(a)", "base effect", f"{shoot.base_effect_hits:.3f}")]
    if of_guns:
        guns = checked(Guns, of_guns)
        gun = _named(guns.gun) if guns.gun else _described(shoot, guns, facts, assumed)
        shoot, tabled = _from_the_tables(shoot, guns, gun, size)
        working, belt_in = [tabled.line], guns.target_belt_in
        assumed.pop("calibre_in", None)
        assumed |= {key: getattr(guns, key) for key in _ARMOUR if key not in facts}

    action = checked(Action, of_action or {"setting": "war-college"})
    scales, rated = _scales(action.setting), _rated(action)
    if scales.in_battle:
        assumed |= {key: each for key, each in ({"year": action.year} | rated._asdict()).items() if key not in facts}
    if (of_guns or of_action) and "setting" not in facts:
        assumed["setting"] = action.setting
    damage_pct = int(action.target_damage_pct // 10 * 10)
    blow = Blow(shoot.calibre_in, shoot.penetration != "none", False, size, belt_in)

    def harm_at(pct: int) -> Harm:
        return harm(scales, rated.shell_quality, rated.flash_protection, pct, blow)

    aimed, done = aim(scales, rated, shoot.calibre_in, shoot.range_kyd, size, damage_pct), harm_at(damage_pct)
    times, in_battle = scaled(scales, aimed, done, tabled.value_hits if tabled else 1)
    effect = fire_effect(replace(shoot, base_effect_hits=shoot.base_effect_hits * times))
    figures = {
        "base_effect_hits": shoot.base_effect_hits,
        "first_multiplier": effect.first,
        "remaining_hits": effect.remaining_hits,
        "second_multiplier": effect.second,
        "delivered_hits": effect.delivered_hits,
        "third_multiplier": effect.third,
        "inflicted_hits": effect.inflicted_hits,
    }
    if tabled:
        rounds = tabled.rounds * aimed.rounds * effect.first * effect.second
        hits = min(rounds, effect.inflicted_hits / done.of_a_hit(tabled.value_hits))
        chance = hits / rounds if rounds else 0
        blown_up = 1 - (1 - chance * done.magazine_chance) ** rounds
        figures |= {"rounds": rounds, "hit_chance": chance, "shell_hits": hits, "magazine_chance": blown_up}
        if target and (life := target.life_hits):
            to_sink = hits_to_sink(life, action.target_damage_pct, lambda pct: harm_at(pct).of_a_hit(tabled.value_hits))
            figures |= {"target_life_hits": life, "hits_to_sink": to_sink}
    return {key: round(figure, 9) for key, figure in figures.items()} | {
        "assumed": assumed,
        "working": [line._asdict() for line in (*working, *in_battle, *effect.working)],
    }


def _either(facts: Facts, worked: tuple[str, ...], given: tuple[str, ...]) -> None:
    one, other = ([key for key in facts if key in keys] for keys in (worked, given))
    if one and other:
        raise BadFacts((one[0], f"Give either {listed(one)} or {listed(other)}: the one is worked from the other."))


@cache
def _scales(setting: str) -> Scales:
    rules = house_rules({"gunnery": {"battle_scale": float(setting == "battle")}})
    tables = {rule.name: HouseTable(rule) for rule in rules}
    return Scales(tables["gunnery"], tables["battle_scale"])


def _rated(action: Action) -> Rated:
    stated = {key: rating for key in Rated._fields if (rating := getattr(action, key))}
    return Rated.usual(action.year)._replace(**stated)


def _fill_in(shoot: Shoot, facts: Facts) -> Facts:
    """Gives a lesser ship the battery of her kind, and returns each guess that a scorer might want to correct."""
    if "battery" not in facts:
        shoot.battery = "other_main" if shoot.auxiliary else _USUAL_BATTERY[shoot.size]
    calibre_in, turrets = _USUAL_GUNS[shoot.battery]
    if "calibre_in" not in facts:
        shoot.calibre_in = calibre_in
    if "turrets" not in facts:
        shoot.turrets = turrets
    keys = ["battery", "calibre_in", "turrets"]
    if shoot.target_turn_deg:
        keys.append("target_kt")
    if shoot.sea != "smooth" or shoot.wind_force:
        keys.append("sea_angle_deg")
    return {key: getattr(shoot, key) for key in keys if key not in facts}


def _described(shoot: Shoot, guns: Guns, facts: Facts, assumed: Facts) -> Ordnance:
    """A gun from its figures, of which only the calibre is needed."""
    if "calibre_in" not in facts:
        raise BadFacts(("gun", "gun is needed, or else calibre_in, with shell_lb and muzzle_fps if they are known."))
    if not 1 <= shoot.calibre_in <= 20:
        raise BadFacts(("calibre_in", f"calibre_in should be from 1 to 20, not {shoot.calibre_in:g}."))
    shell_lb = guns.shell_lb or math.ceil(_USUAL_DENSITY * shoot.calibre_in**3)
    assumed |= {
        key: each for key, each in (("shell_lb", shell_lb), ("muzzle_fps", guns.muzzle_fps)) if key not in facts
    }
    return Ordnance(
        shoot.calibre_in, shell_lb, guns.muzzle_fps, guns.gun_range_yd or min(50_000, shoot.range_yd + 1_000)
    )


def _from_the_tables(shoot: Shoot, guns: Guns, gun: Ordnance, size: Size) -> tuple[Shoot, Entry]:
    if shoot.range_yd > gun.range_yd:
        raise BadFacts(
            ("range_yd", f"The {guns.gun or 'gun'} reaches {gun.range_yd:,} yards, not {shoot.range_yd:,} (NWC F-14).")
        )
    armour = ShipClass(belt_in=guns.target_belt_in, deck_in=guns.target_deck_in)
    pierced = penetration(gun, shoot.range_kyd, armour, target_angle_deg(guns.target_angle_deg, 0))
    plane_spot = shoot.spotted_by == "plane" or (shoot.shore_battery and shoot.direct)  # NWC F-49(a)(1)
    tabled = entry(gun, guns.guns, shoot.range_kyd, size, pierced, plane_spot)
    shoot = replace(shoot, base_effect_hits=tabled.effect_hits, calibre_in=gun.calibre_in, penetration=pierced)
    return shoot, tabled


def _named(typed: str) -> Ordnance:
    from flagplot.scenario.loading import bundled_guns  # Slow, and seldom needed.

    guns = bundled_guns()
    for name, gun in guns.items():
        if folded(name) == folded(typed):
            return Ordnance.of(gun.gun(name))
    remedy = did_you_mean(typed, guns) or f" The guns are {listed(list(guns))}."
    raise BadFacts(("gun", f"There is no gun called {typed[:40]}.{remedy}"))
