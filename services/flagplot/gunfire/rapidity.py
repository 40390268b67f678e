"""The second correction: conditions that slow or quicken a ship's fire, in tenths (NWC F-2(d))."""

from flagplot.gunfire.rule import Bands, rule
from flagplot.gunfire.shoot import Shoot

SHIFTING = Bands({5: 1, 10: 2}, beyond=3)
UNDISTURBED = {"none": 2, "less_than_normal": 1, "normal": 0}
# The pitch table is the sum of these two; those for roll and yaw are two tenths more.
SEA = {"moderate": 1, "rough": 2, "heavy": 3}
LIVELINESS = {"large": 0, "intermediate": 1, "small": 2, "destroyer": 2}


def pointer_turn_tenths(turn_deg: int) -> int:
    """NWC F-30(b)."""
    return min(10, max(0, (turn_deg - 1) // 10))


def _motion_tenths(shoot: Shoot, more: int) -> int:
    return 0 if shoot.sea == "smooth" else SEA[shoot.sea] + LIVELINESS[shoot.size] + more


@rule("NWC F-22(a)", "masked by another ship")
def masked(shoot: Shoot) -> int:
    return -shoot.masked_tenths


@rule("NWC F-22(b)", "guns not bearing all move")
def wooded(shoot: Shoot) -> int:
    return -shoot.wooded_tenths


@rule("NWC F-22(c)", "line of bearing")
def line_of_bearing(shoot: Shoot) -> int:
    return -min(4, max(0, shoot.moves_in_echelon - 2))


@rule("NWC I-2", "target under in a minute")
def target_diving(shoot: Shoot) -> int:
    return -7 if shoot.target_diving else 0


@rule("NWC F-25", "surprise fire")
def surprise(shoot: Shoot) -> int:
    return -3 if shoot.surprise and shoot.direct else 0


@rule("NWC F-26(a)", "shifting fire")
def shifting_fire(shoot: Shoot) -> int:
    return -SHIFTING[shoot.range_kyd] if shoot.shift_to_non_adjacent else 0


@rule("NWC F-29(c)", "under little or no fire")
def undisturbed(shoot: Shoot) -> int:
    return UNDISTURBED[shoot.enemy_fire]


@rule("NWC F-29(d)", "under concentrated fire")
def under_concentration(shoot: Shoot) -> int:
    batteries = shoot.enemy_batteries
    if shoot.enemy_ships_firing is not None:
        batteries = min(batteries, shoot.enemy_ships_firing)
    if batteries < 2:
        return 0
    return -(batteries - 1) if shoot.turrets else -batteries


@rule("NWC F-29(e)", "under minor fire")
def under_minor_fire(shoot: Shoot) -> int:
    return -1 if shoot.minor_fire else 0


@rule("NWC F-30", "own change of course")
def own_turn(shoot: Shoot) -> int:
    if not (shoot.own_turn_deg and shoot.direct):
        return 0
    if shoot.laid_by == "pointer":
        return -pointer_turn_tenths(shoot.own_turn_deg)
    return -max(0, (shoot.own_turn_deg - 11) // 20)


@rule("NWC F-35", "bearing changing fast at night")
def fast_bearing(shoot: Shoot) -> int:
    """The book leaves the figures to the Director."""
    return -2 if shoot.bearing_change_deg > 45 and shoot.night else 0


@rule("NWC F-36(c)", "funnel smoke")
def funnel_smoke(shoot: Shoot) -> int:
    if not shoot.funnel_smoke or shoot.laid_by == "stable_zenith":
        return 0
    return -5 if shoot.night else -3


@rule("NWC F-37", "spray")
def spray(shoot: Shoot) -> int:
    wet = shoot.sea_angle_deg == 0 or (shoot.wind_on_engaged_side and shoot.sea_angle_deg <= 75)
    if shoot.wind_force < 4 or not wet:
        return 0
    return 0 if shoot.turrets and shoot.laid_by != "pointer" else -2


@rule("NWC F-38", "roll")
def roll(shoot: Shoot) -> int:
    if not 75 <= shoot.sea_angle_deg < 150:
        return 0
    return -_motion_tenths(shoot, 2 if shoot.laid_by == "pointer" else 0)


@rule("NWC F-39", "pitch")
def pitch(shoot: Shoot) -> int:
    return -_motion_tenths(shoot, 0) if shoot.sea_angle_deg <= 20 else 0


@rule("NWC F-40", "yaw")
def yaw(shoot: Shoot) -> int:
    return -_motion_tenths(shoot, 2) if shoot.sea_angle_deg >= 150 else 0


@rule("NWC F-41", "battery interference")
def interference(shoot: Shoot) -> int:
    if not shoot.both_batteries_same_side:
        return 0
    if shoot.secondary:
        return -5
    return -3 if shoot.night and shoot.direct else 0


@rule("SOP 6.9", "shaken")
def shaken(shoot: Shoot) -> int:
    """The chart is lost, and the figure is a house rule."""
    return -2 if shoot.shaken else 0


@rule("NWC K-10(a)", "gassed")
def gassed(shoot: Shoot) -> int:
    if shoot.firer_gassed_min is None:
        return 0
    return (-2 if shoot.firer_gassed_min <= 60 else -4) * (1 + shoot.firer_surprised_by_gas)  # NWC K-11


@rule("NWC K-12", "target gassed")
def target_gassed(shoot: Shoot) -> int:
    if shoot.target_gassed_min is None:
        return 0
    return 1 if shoot.target_gassed_min <= 60 else 2


CORRECTION = (
    masked,
    wooded,
    line_of_bearing,
    target_diving,
    surprise,
    shifting_fire,
    undisturbed,
    under_concentration,
    under_minor_fire,
    own_turn,
    fast_bearing,
    funnel_smoke,
    spray,
    roll,
    pitch,
    yaw,
    interference,
    shaken,
    gassed,
    target_gassed,
)
