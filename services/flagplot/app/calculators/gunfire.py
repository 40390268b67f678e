"""`flagplot calc gunfire`: a shoot from its base effect, or from a gun of the bundled class lists."""

from dataclasses import dataclass, fields, replace
from typing import Annotated

from pydantic import Field, with_config

from flagplot.app.calculators.facts import CHECKED, BadFacts, Facts, checked
from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.gunfire.effect import Line, fire_effect
from flagplot.gunfire.shoot import BatteryKind, Shoot, SizeName
from flagplot.gunfire.tables import SIZE_NAMES, entry
from flagplot.rules.ballistics import Ordnance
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
_SIZES = {name: size for size, name in SIZE_NAMES.items()}


@with_config(CHECKED)
@dataclass(kw_only=True)
class Guns:
    """What the lost fire effect tables would be entered with."""

    gun: str
    guns: Annotated[int, Field(ge=1, le=60)]
    target_belt_in: Annotated[float, Field(ge=0, le=30)] = 0
    target_deck_in: Annotated[float, Field(ge=0, le=15)] = 0
    target_angle_deg: Annotated[int, Field(ge=0, le=360)] = 90


_GUN_KEYS = tuple(field.name for field in fields(Guns))
_FROM_THE_GUN = ("base_effect_hits", "calibre_in", "penetration")


def answer(facts: Facts) -> dict[str, object]:
    of_guns = {key: value for key, value in facts.items() if key in _GUN_KEYS}
    of_shoot = {key: value for key, value in facts.items() if key not in _GUN_KEYS}
    if of_guns and (clash := [key for key in _FROM_THE_GUN if key in facts]):
        raise BadFacts(
            (clash[0], f"Give either {listed(clash)} or {listed(list(of_guns))}: the one is worked from the other.")
        )
    shoot = checked(Shoot, {"base_effect_hits": 0} | of_shoot, _GUN_KEYS)
    if not (of_guns or "base_effect_hits" in facts):
        raise BadFacts(("base_effect_hits", "base_effect_hits is needed, or else gun and guns to work it from."))

    assumed, base = _fill_in(shoot, facts), Line("NWC F-2(a)", "base effect", f"{shoot.base_effect_hits:.3f}")
    if of_guns:
        guns = checked(Guns, of_guns)
        shoot, base = _from_the_tables(shoot, guns)
        assumed.pop("calibre_in", None)
        assumed |= {key: getattr(guns, key) for key in _GUN_KEYS if key not in facts}
    effect = fire_effect(shoot)
    figures = {
        "base_effect_hits": shoot.base_effect_hits,
        "first_multiplier": effect.first,
        "remaining_hits": effect.remaining_hits,
        "second_multiplier": effect.second,
        "delivered_hits": effect.delivered_hits,
        "third_multiplier": effect.third,
        "inflicted_hits": effect.inflicted_hits,
    }
    return {key: round(figure, 9) for key, figure in figures.items()} | {
        "assumed": assumed,
        "working": [line._asdict() for line in (base, *effect.working)],
    }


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


def _from_the_tables(shoot: Shoot, guns: Guns) -> tuple[Shoot, Line]:
    gun = _named(guns.gun)
    if shoot.range_yd > gun.range_yd:
        raise BadFacts(
            ("range_yd", f"The {guns.gun} reaches {gun.range_yd:,} yards, not {shoot.range_yd:,} (NWC F-14).")
        )
    armour = ShipClass(belt_in=guns.target_belt_in, deck_in=guns.target_deck_in)
    pierced = penetration(gun, shoot.range_kyd, armour, target_angle_deg(guns.target_angle_deg, 0))
    plane_spot = shoot.spotted_by == "plane" or (shoot.shore_battery and shoot.direct)  # NWC F-49(a)(1)
    tabled = entry(gun, guns.guns, shoot.range_kyd, _SIZES[shoot.target_size], pierced, plane_spot)
    shoot = replace(shoot, base_effect_hits=tabled.effect_hits, calibre_in=gun.calibre_in, penetration=pierced)
    return shoot, tabled.line


def _named(typed: str) -> Ordnance:
    from flagplot.scenario.loading import bundled_guns  # Slow, and seldom needed.

    guns = bundled_guns()
    for name, gun in guns.items():
        if folded(name) == folded(typed):
            return Ordnance(gun.calibre_in, gun.shell_lb, gun.muzzle_fps, gun.range_yd)
    remedy = did_you_mean(typed, guns) or f" The guns are {listed(list(guns))}."
    raise BadFacts(("gun", f"There is no gun called {typed[:40]}.{remedy}"))
