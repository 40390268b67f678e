"""Ships whose tracks meet, by mischance or by design (SOP 3.6, NWC B-211). The odds are a house rule."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from flagplot.engine.v1.battle_pb2 import Battle, BridgeOrder, Hit, Hull
from flagplot.engine.v1.events_pb2 import Event, Term
from flagplot.engine.v1.fleet_pb2 import Ship
from flagplot.rules.diving import PERISCOPE_DEPTH_FT, is_submerged
from flagplot.rules.helm import can_steer
from flagplot.rules.names import name_of, side_of
from flagplot.rules.periscope import KEPT_UP_S
from flagplot.rules.scene import Scene
from flagplot.sea.arrays import Array, pairs_within
from flagplot.sea.geometry import point, sin
from flagplot.sea.units import MOVE_MIN

# No two ships that end a move farther apart than this can have met in it.
_NEAR_YD = 7_000


def collide(
    scene: Scene,
    battle: Battle,
    ships: Mapping[str, Ship],
    hulls: Mapping[str, Hull],
    orders: Sequence[BridgeOrder],
    blind: bool,
) -> list[Hit]:
    """Only ships under bridge orders are at risk, and those under the same order keep clear of each other."""
    house, minute = scene.theatre.house["manoeuvre"], scene.world.minute
    formations = {ship: index for index, order in enumerate(orders) for ship in order.ships}
    at_risk = sorted(formations)
    rams = {(order.fleet, order.ram_track): order.ships[0] for order in orders if order.ram_track}
    ramming = {
        frozenset((rams[track.fleet, track.number], track.ship))
        for track in (battle.tracks if rams else ())
        if (track.fleet, track.number) in rams
    }
    ramming |= set(_at_periscopes(battle, ships, orders, blind))
    hits = []
    reach_yd = house.whole("ramming_yd" if ramming else "collision_yd")
    passes = _close_passes([hulls[ship] for ship in at_risk], np.array([formations[s] for s in at_risk]), reach_yd)
    for first, second, closest_yd in passes:
        if _pass_clear(ships[first.ship], ships[second.ship]):
            continue
        if frozenset((first.ship, second.ship)) in ramming:
            odds = "ramming_pct"
        elif closest_yd <= house["collision_yd"]:
            helpless = not (can_steer(ships[first.ship], minute) or can_steer(ships[second.ship], minute))
            unseen = blind or is_submerged(ships[first.ship]) or is_submerged(ships[second.ship])
            odds = "blind_collision_pct" if unseen or helpless else "collision_pct"
        else:
            continue
        struck, roll = scene.dice.chance(house[odds] / 100, "collision", minute // MOVE_MIN, first.ship, second.ship)
        if struck:
            pair = [_struck(scene, ships, first, second), _struck(scene, ships, second, first)]
            terms = [Term(rule=house.citation, label=f"passing within {closest_yd} yards", value=f"{house[odds]:g}%")]
            terms += [
                Term(rule=house.citation, label=name_of(hit.ship), value=f"{hit.under_water_millihits / 1_000:g} hits")
                for hit in pair
            ]
            how = "meet by the ram" if odds == "ramming_pct" else "collide"
            summary = f"{name_of(first.ship)} and {name_of(second.ship)} {how}."
            working = dict(at=point(first), rule="SOP 3.6", terms=terms, rolls=[roll])
            scene.record(Event.SHIPS_COLLIDED, summary, first.ship, second.ship, **working)
            hits += pair
    return hits


def _at_periscopes(
    battle: Battle, ships: Mapping[str, Ship], orders: Sequence[BridgeOrder], blind: bool
) -> Iterator[frozenset[str]]:
    """A hunter drives at any enemy periscope that is kept up under her bows (ruling R146)."""
    for order in (order for order in orders if order.duty == BridgeOrder.HUNT and order.speed_kt and not blind):
        shown = (hull.ship for hull in battle.hulls if ships[hull.ship].boat.look.seconds >= KEPT_UP_S)
        yield from (frozenset((order.ships[0], boat)) for boat in shown if side_of(boat) != side_of(order.fleet))


def _pass_clear(first: Ship, second: Ship) -> bool:
    """A boat that is deep passes under a ship, and under or over a boat at another depth."""
    depths_ft = (max(ship.boat.depth_ft, PERISCOPE_DEPTH_FT) for ship in (first, second))
    return len(set(depths_ft)) > 1


def _close_passes(hulls: Sequence[Hull], formations: Array, reach_yd: int) -> Iterator[tuple[Hull, Hull, int]]:
    """Each ship is taken to go evenly from her old place to her new one."""
    tracks = np.array([(h.from_x_yd, h.from_y_yd, h.x_yd, h.y_yd) for h in hulls], np.int64).reshape(-1, 4)
    firsts, seconds = pairs_within(tracks[:, 2:], _NEAR_YD)
    apart_x, apart_y, end_x, end_y = (tracks.take(firsts, axis=0) - tracks.take(seconds, axis=0)).T
    closing_x, closing_y = apart_x - end_x, apart_y - end_y
    when = np.clip((apart_x * closing_x + apart_y * closing_y) / np.maximum(1, closing_x**2 + closing_y**2), 0, 1)
    east, north = apart_x - closing_x * when, apart_y - closing_y * when
    closest_yd = np.sqrt(east * east + north * north).astype(np.int64)
    met = (closest_yd <= reach_yd) & (when > 0) & (formations[firsts] != formations[seconds])
    for first, second, yd in sorted(np.column_stack((firsts[met], seconds[met], closest_yd[met])).tolist()):
        yield hulls[first], hulls[second], yd


def _struck(scene: Scene, ships: Mapping[str, Ship], hull: Hull, by: Hull) -> Hit:
    """The lighter ship takes the greater share, and a square blow is twice as bad as a glancing one."""
    own, other = (scene.theatre.class_of(ships[each.ship]) for each in (hull, by))
    share = other.tons / (own.tons + other.tons) * (1 + abs(sin(hull.course_deg - by.course_deg))) / 2
    millihits = int(own.life_millihits * share * scene.theatre.house["manoeuvre"]["collision_damage_pct"] / 100)
    return Hit(ship=hull.ship, cause=Hit.COLLISION, under_water_millihits=millihits)
