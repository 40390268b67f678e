"""Fire at a target that only a plane can see (NWC F-9, F-19, F-20, F-26(c))."""

from collections.abc import Sequence

from flagplot.engine.v1.battle_pb2 import FireOrder, Laying
from flagplot.gunfire.scene import Combatant, Group, Scene
from flagplot.sea.units import MOVE_MIN

_BETWEEN_SHIFTS_MIN = 4 * MOVE_MIN


class IndirectFire:
    def __init__(self, scene: Scene, layings: Sequence[Laying]) -> None:
        self._scene, self._layings = scene, layings

    def allows(self, firer: Combatant, order: FireOrder, target: str) -> bool:
        scene = self._scene
        spot = not (order.battery or order.local_control or order.reaction) and scene.spot(firer, scene.ships[target])
        if not (spot and spot.indirect):
            return False
        hers = [each for each in self._layings if (each.ship, each.battery) == (firer.id, 0)]
        if any((each.target, each.minute) == (target, scene.minute - MOVE_MIN) for each in hers):
            return True
        shifts = (each.shifted_minute for each in hers if each.target != target and each.HasField("shifted_minute"))
        return spot.ranging and all(scene.minute - minute >= _BETWEEN_SHIFTS_MIN for minute in shifts)


def shifted_minute(group: Group, last: Laying | None, minute: int) -> int | None:
    """For the battery to remember."""
    if last is None or group.sight.seen:
        return None
    if last.target != group.line.target.id:
        return minute
    return last.shifted_minute if last.HasField("shifted_minute") else None
