"""An entry in the fire effect tables: so many guns, at one range, against one kind of ship (NWC F-2(a))."""

from functools import lru_cache
from typing import NamedTuple

from flagplot.engine.v1.battle_pb2 import Silhouette
from flagplot.gunfire.effect import Line
from flagplot.gunfire.scene import Combatant, Group
from flagplot.gunfire.shoot import SizeName
from flagplot.gunfire.volume import plunging
from flagplot.rules.ballistics import Ordnance
from flagplot.rules.condition import Size
from flagplot.rules.gunnery import hit_value, rounds_a_move, share_that_hit
from flagplot.rules.names import counted
from flagplot.rules.penetration import Penetration, penetration, target_angle_deg
from flagplot.rules.shells import common_pierces

SIZE_NAMES: dict[Size, SizeName] = {
    Silhouette.LARGE: "large",
    Silhouette.INTERMEDIATE: "intermediate",
    Silhouette.SMALL: "small",
    Silhouette.DESTROYER: "destroyer",
    Silhouette.SUBMARINE: "destroyer",
}


class Entry(NamedTuple):
    """On the book's scale."""

    # From all the guns, in a move.
    rounds: float
    hits: float
    effect_hits: float
    penetration: Penetration
    # Of one hit, with any increase for going through the deck.
    value_hits: float
    line: Line


@lru_cache(maxsize=16_384)
def entry(
    gun: Ordnance, guns: int, range_kyd: int, target: Size, pierced: Penetration, plane_spot: bool = False
) -> Entry:
    each, share = rounds_a_move(gun, range_kyd), share_that_hit(gun, range_kyd, target, plane_spot)
    value_hits = hit_value(gun.calibre_in, target, pierced != "none")
    hits = guns * each * share
    kind = "non-penetrative" if pierced == "none" else "penetrative"
    label = f"{counted(guns, 'gun')} x {each:.1f} rounds x {share:.1%} x {value_hits:.3g} {kind}"
    return Entry(
        rounds=guns * each,
        hits=hits,
        effect_hits=hits * value_hits,
        penetration=pierced,
        value_hits=value_hits * plunging(gun.calibre_in, SIZE_NAMES[target], pierced),
        line=Line("NWC F-2(a)", label, f"{hits * value_hits:.3f}"),
    )


def entry_against(group: Group, struck: Combatant) -> Entry:
    """Against the group's target, or a ship near her."""
    gun, line = group.gun, group.line
    pierced = penetration(gun, line.range_kyd, struck.ship_class, target_angle_deg(line.bearing_deg, struck.course_deg))
    if group.common:
        pierced = "side" if "side" in pierced and common_pierces(gun.calibre_in, struck.ship_class) else "none"
    return entry(gun, group.guns, line.range_kyd, struck.size, pierced, group.plane_spot)
