"""Which guns fire at whom: the orders that can be carried out, and divided fire (NWC F-8, F-14, F-21, F-27)."""

from collections.abc import Iterable
from typing import NamedTuple

from flagplot.engine.v1.battle_pb2 import FireOrder, Track
from flagplot.engine.v1.classes_pb2 import Battery
from flagplot.engine.v1.gunfire_pb2 import FireRequest
from flagplot.gunfire.indirect import IndirectFire
from flagplot.gunfire.masking import masked_tenths
from flagplot.gunfire.scene import Combatant, Group, LineOfFire, Scene, Sight
from flagplot.rules.ballistics import Ordnance
from flagplot.rules.diving import is_submerged, is_under
from flagplot.rules.gunnery import guns_bearing, in_range
from flagplot.rules.helm import is_stunned
from flagplot.rules.shells import common_left
from flagplot.sea.geometry import range_yd
from flagplot.sea.units import MOVE_MIN


class _Order(NamedTuple):
    first_seen_minute: int
    fire: FireOrder


class _Aim(NamedTuple):
    line: LineOfFire
    masked_tenths: int
    sight: Sight
    order: _Order


def groups_firing(scene: Scene, request: FireRequest) -> list[Group]:
    """By ship and battery, and within a battery the nearest target first."""
    groups, ordered, following = [], _ordered(scene, request), _able_to_follow(scene, request)
    for (ship, index), target in following.items():
        ordered.setdefault((ship, index), {target: _Order(0, FireOrder())})
    sights = scene.sights([(ship, target) for (ship, _), targets in ordered.items() for target in targets])
    indirect = IndirectFire(scene, request.battle.layings)
    for (ship, index), targets in sorted(ordered.items()):
        firer, followed = scene.ships[ship], following.get((ship, index))
        battery, rounds = firer.ship_class.batteries[index], firer.ship.rounds[index]
        aims = [
            _aim(scene, battery, LineOfFire(firer, scene.ships[target]), sights[ship, target], order)
            for target, order in sorted(targets.items())
            if sights[ship, target].seen or target == followed or indirect.allows(firer, order.fire, target)
        ]
        feasible = sorted((aim for aim in aims if aim), key=lambda aim: aim.line.range_yd)[:rounds]
        dealt = [each for each in zip(feasible, _dealt(battery, feasible), strict=True) if each[1]]
        for place, (aim, guns) in enumerate(dealt):
            left = common_left(scene.theatre, firer.ship, index)
            group = Group(
                line=aim.line,
                index=index,
                battery=battery,
                gun=Ordnance.of(battery.gun),
                guns=(guns + 1) // 2 if aim.order.fire.half else guns,
                local_control=aim.order.fire.local_control or place >= _controls(firer, index),
                coordinated=aim.order.fire.coordinated,
                masked_tenths=aim.masked_tenths,
                first_seen_minute=aim.order.first_seen_minute,
                sight=aim.sight,
                # The book knows only one kind of shell.
                common=scene.rolled and (left > 0 if aim.order.fire.common else left == rounds),
                common_left=left,
                gas=aim.order.fire.gas,
            )
            group.plane_spot = not (index or place or group.local_control) and bool(scene.spot(firer, aim.line.target))
            groups += [group] if aim.sight.seen or group.plane_spot or aim.line.target.id == followed else []
    return groups


def _ordered(scene: Scene, request: FireRequest) -> dict[tuple[str, int], dict[str, _Order]]:
    """For each ship and battery, the ships that it is ordered to fire at."""
    tracks = {(track.fleet, track.number): track for track in request.battle.tracks}
    targets: dict[tuple[str, int], dict[str, _Order]] = {}
    for order in request.orders:
        for fire in order.fire:
            firer, track = scene.ships.get(fire.ship), tracks.get((order.fleet, fire.track))
            if not firer or firer.hull.fleet != order.fleet or not 0 <= fire.battery < len(firer.ship.rounds):
                continue
            if fire.battery and request.weather.main_batteries_only:
                continue
            track = _newly_sighted(scene, firer, tracks.values()) if fire.reaction else track
            if track and track.ship in scene.ships and track.ship != firer.id:
                targets.setdefault((firer.id, fire.battery), {})[track.ship] = _Order(track.first_seen_minute, fire)
    return targets


def _newly_sighted(scene: Scene, firer: Combatant, tracks: Iterable[Track]) -> Track | None:
    """SOP 4.1.1: the nearest of the ships that her fleet has first seen in this move."""
    fresh = (t for t in tracks if (t.fleet, t.first_seen_minute) == (firer.hull.fleet, scene.minute))
    afloat = (track for track in fresh if track.ship in scene.ships)
    return min(afloat, key=lambda track: (range_yd(firer, scene.ships[track.ship]), track.number), default=None)


def _able_to_follow(scene: Scene, request: FireRequest) -> dict[tuple[str, int], str]:
    """NWC F-21: the target that a stable zenith director, if still ordered to fire, can follow for a move unseen."""
    firing = {(fire.ship, fire.battery) for order in request.orders for fire in order.fire if not fire.reaction}
    return {
        (laying.ship, laying.battery): laying.target
        for laying in sorted(request.battle.layings, key=lambda laying: laying.target)
        if (firer := scene.ships.get(laying.ship))
        and firer.ship_class.batteries[laying.battery].stable_zenith
        and (laying.ship, laying.battery) in firing
        and laying.minute == scene.minute - MOVE_MIN
        and laying.target in scene.ships
        and not laying.blind
    }


def _aim(scene: Scene, battery: Battery, line: LineOfFire, sight: Sight, order: _Order) -> _Aim | None:
    bears = in_range(battery, line.range_yd) and guns_bearing(battery, line.relative_deg)
    if (
        not bears
        or is_stunned(line.firer.ship, scene.minute)
        or is_submerged(line.firer.ship)
        or is_under(line.target.ship)
    ):
        return None
    masked = masked_tenths(scene, line)
    return _Aim(line, masked, sight, order) if masked < 10 else None


def _dealt(battery: Battery, aims: list[_Aim]) -> list[int]:
    """The guns for each target, dealt in turn. Targets on one side share the guns that can train to that side."""
    bearing = [guns_bearing(battery, aim.line.relative_deg) for aim in aims]
    if len(aims) < 2:
        return bearing
    guns = [0] * len(aims)
    for _ in range(max(bearing)):
        for place, aim in enumerate(aims):
            rivals = [other for other, rival in enumerate(aims) if rival.line.side * aim.line.side >= 0]
            spare_on_side = max(bearing[other] for other in rivals) - sum(guns[other] for other in rivals)
            if guns[place] < bearing[place] and spare_on_side > 0 and sum(guns) < battery.guns:
                guns[place] += 1
    return guns


def _controls(firer: Combatant, index: int) -> int:
    """NWC F-27: how many groups of a battery can be controlled from aloft."""
    if firer.capital:
        return 4 if index else 2
    return 2 if firer.cruiser else 1
