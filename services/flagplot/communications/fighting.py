"""Each fleet's own part in the move just fought, sorted out of the battles in one pass."""

from collections import defaultdict
from dataclasses import dataclass, field

from flagplot.engine.v1.battle_pb2 import Laying, TubeLog
from flagplot.engine.v1.world_pb2 import World


@dataclass
class Part:
    # The number under which it has each enemy ship.
    tracks: dict[str, int] = field(default_factory=dict)
    # Of this move.
    layings: list[Laying] = field(default_factory=list)
    tubes: list[TubeLog] = field(default_factory=list)


class Fighting:
    def __init__(self, world: World) -> None:
        self.parts = defaultdict[str, Part](Part)
        # The ships that have fired, or been fired at.
        self.engaged: set[str] = set()
        fleet_of = {ship.id: fleet.id for fleet in world.fleets for ship in fleet.ships} if world.battles else {}
        for battle in world.battles:
            for track in battle.tracks:
                self.parts[track.fleet].tracks[track.ship] = track.number
            for laying in (each for each in battle.layings if each.minute == world.minute):
                self.engaged.update((laying.ship, laying.target))
                if laying.ship in fleet_of:
                    self.parts[fleet_of[laying.ship]].layings.append(laying)
            for log in (each for each in battle.tubes if each.ship in fleet_of):
                self.parts[fleet_of[log.ship]].tubes.append(log)
