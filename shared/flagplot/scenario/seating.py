"""A side's seats: who is commander-in-chief, and whose part each seat afloat plays."""

from collections.abc import Sequence

from flagplot.engine.v1.fleet_pb2 import Fleet
from flagplot.engine.v1.orders_pb2 import Alarms
from flagplot.engine.v1.picture_pb2 import Briefing
from flagplot.engine.v1.world_pb2 import Seat
from flagplot.scenario.faults import Place
from flagplot.scenario.scenario_file import SideEntry

_USUAL_ALARMS = Alarms(causes=[cause for cause in Alarms.Cause.values() if 0 < cause < Alarms.READY_SHIPS])


def chief_of(entry: SideEntry) -> str:
    return next(iter(entry.seats))


def seats(entry: SideEntry, briefings: Sequence[Briefing], fleets: Sequence[Fleet], place: Place) -> list[Seat]:
    if entry.seats[chief_of(entry)].optional:
        (place / chief_of(entry) / "optional").fault(
            "The first seat is the commander-in-chief's, and cannot be optional."
        )
    seated: list[Seat] = []
    for briefing in briefings:
        aboard = (leader.name for fleet in fleets if fleet.id == briefing.station for leader in fleet.leaders)
        free, typed = (
            [name for name in aboard if all(name != seat.leader for seat in seated)],
            entry.seats[briefing.seat].leader,
        )
        leader = (
            (place / briefing.seat / "leader").pick(typed, free, "free leader in that fleet")
            if typed
            else next(iter(free), "")
        )
        seated.append(
            Seat(
                id=briefing.seat, station=briefing.station, alarms=_USUAL_ALARMS, leader=leader or "", chief=not seated
            )
        )
    return seated
