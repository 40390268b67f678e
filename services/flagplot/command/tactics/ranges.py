"""The ranges that matter to a captain: where his guns and armour tell best, and how far an enemy is to be feared.

He has the published particulars of every class, and takes an enemy for a middling ship of her type.
"""

from functools import lru_cache

from flagplot.engine.v1.battle_pb2 import Silhouette
from flagplot.engine.v1.classes_pb2 import Gun, ShipClass
from flagplot.rules.ballistics import Ordnance
from flagplot.rules.condition import Size, size_of
from flagplot.rules.gunnery import hit_value, rounds_a_move, share_that_hit
from flagplot.rules.penetration import penetration
from flagplot.rules.theatre import Theatre

# Fire is seldom square on to a belt.
_USUAL_ANGLE_DEG = 75
_HEAVY_GUN_IN, _MEDIUM_GUN_IN = 7.5, 5.5
# By the target's size, from large down to a destroyer: the longest range worth a salvo.
_WORTH_YD = {
    "heavy": (50_000, 50_000, 16_000, 7_000),
    "medium": (9_000, 12_000, 14_000, 10_000),
    "light": (4_000, 6_000, 12_000, 7_500),
}
# Those are for the guns of 1916, which carried no farther than this. A later gun opens fire farther off in proportion.
_OLD_REACH_YD = {"heavy": 24_500, "medium": 16_500, "light": 14_000}


@lru_cache(maxsize=256)
def middling(theatre: Theatre, ship_type: int) -> ShipClass:
    """A type that no class has is taken for the nearest that there is."""
    gap = min(abs(each.type - ship_type) for each in theatre.classes.values())
    classes = sorted((c for c in theatre.classes.values() if abs(c.type - ship_type) == gap), key=lambda c: c.tons)
    return classes[len(classes) // 2]


def reach_yd(ship_class: ShipClass) -> int:
    return ship_class.batteries[0].gun.range_yd if ship_class.batteries else 0


def weight_of(gun: Gun) -> str:
    return "heavy" if gun.calibre_in >= _HEAVY_GUN_IN else "medium" if gun.calibre_in >= _MEDIUM_GUN_IN else "light"


def worth_a_salvo_yd(gun: Gun) -> list[int]:
    """The range at which a captain opens fire on each size of ship, from large down to a destroyer."""
    weight, reach = weight_of(gun), gun.range_yd
    old_reach = _OLD_REACH_YD[weight]
    return [min(worth_yd * max(reach, old_reach) // old_reach, reach * 19 // 20) for worth_yd in _WORTH_YD[weight]]


def must_close_to_yd(ship_class: ShipClass, enemy: Size) -> int | None:
    """Where she opens fire on a ship of about her own size, if her guns would carry much farther."""
    if not ship_class.batteries or abs(size_of(ship_class) - enemy) > 1:
        return None
    firing_yd = worth_a_salvo_yd(ship_class.batteries[0].gun)[min(enemy, Silhouette.DESTROYER) - Silhouette.LARGE]
    return firing_yd if firing_yd < reach_yd(ship_class) * 9 // 10 else None


def _share_of_life(firer: ShipClass, target: ShipClass, range_kyd: int) -> float:
    """What a move's broadsides take from the target."""
    if reach_yd(firer) < 1_000 * range_kyd:
        return 0
    battery, size = firer.batteries[0], size_of(target)
    gun = Ordnance.of(battery.gun)
    value = hit_value(gun.calibre_in, size, penetration(gun, range_kyd, target, _USUAL_ANGLE_DEG) != "none")
    hits = battery.broadside * rounds_a_move(gun, range_kyd) * share_that_hit(gun, range_kyd, size)
    return hits * value / target.life_millihits


@lru_cache(maxsize=4_096)
def fighting_range_yd(theatre: Theatre, own_class: str, enemy_type: int, sight_yd: int) -> int:
    """The range at which she gives most for what she takes, well inside her guns' reach and the limit of sight."""
    own, enemy, house = theatre.classes[own_class], middling(theatre, enemy_type), theatre.house["captains"]
    longest_kyd = max(1, min(reach_yd(own) * 8 // 10, sight_yd * 8 // 10) // 1_000)
    shortest_kyd = max(1, min(longest_kyd, reach_yd(own) * house.whole("closest_range_pct") // 100_000))

    def advantage(range_kyd: int) -> float:
        return _share_of_life(own, enemy, range_kyd) - house["caution"] * _share_of_life(enemy, own, range_kyd)

    # Outranged or outmatched, she must still come near enough to hurt.
    if max(map(advantage, range(shortest_kyd, longest_kyd + 1))) < 0:
        longest_kyd = max(shortest_kyd, min(longest_kyd, reach_yd(own) * 7 // 10_000))
    return 1_000 * max(range(shortest_kyd, longest_kyd + 1), key=advantage)


@lru_cache(maxsize=256)
def feared_within_yd(theatre: Theatre, destroyer: bool) -> tuple[int, ...]:
    """For each type of enemy, by its number, how near a lighter ship cares to go. A destroyer is hard to hit."""
    share_pct = 60 if destroyer else 90
    return tuple(
        reach_yd(middling(theatre, each)) * share_pct // 100 for each in range(max(ShipClass.Type.values()) + 1)
    )
