"""The little that a forecast keeps of each step."""

from flagplot.engine.v1.events_pb2 import Event
from flagplot.engine.v1.forecast_pb2 import Tally
from flagplot.engine.v1.log_pb2 import Step
from flagplot.engine.v1.world_pb2 import World
from flagplot.rules.names import name_of, side_of
from flagplot.rules.theatre import Theatre
from flagplot.sea import grid

_ENCOUNTERS = {
    Event.CONTACT_MADE: Tally.Encounter.FLEETS,
    # A scenario may begin in action, with no contact rolled.
    Event.BATTLE_OPENED: Tally.Encounter.FLEETS,
    Event.RAID_OPENED: Tally.Encounter.AIR,
    Event.PATROL_ATTACKED: Tally.Encounter.PATROLS,
    Event.MINE_STRUCK: Tally.Encounter.MINES,
}


def note(tally: Tally, theatre: Theatre, step: Step) -> None:
    tally.minute = step.world.minute
    for event in step.events:
        if (kind := _ENCOUNTERS.get(event.kind)) and event.HasField("at"):
            zone = grid.zone_at(event.at)
            if not any((each.kind, each.zone) == (kind, zone) for each in tally.encounters):
                tally.encounters.add(kind=kind, zone=zone, minute=event.minute)
    if step.world.HasField("result"):
        _close(tally, theatre, step.world)


def _close(tally: Tally, theatre: Theatre, world: World) -> None:
    for score in world.scores:
        tally.points.add(side=score.side, points=sum(award.points for award in score.awards))
    for wreck in world.wrecks:
        built = theatre.classes[wreck.ship_class]
        tally.sinkings.add(side=side_of(wreck.ship), ship=name_of(wreck.ship), type=built.type, tons=built.tons)
    for patrol in world.patrols:
        tally.sinkings.extend(Tally.Sinking(side=side_of(patrol.id), tons=patrol.tons) for _ in patrol.cruise.sinkings)
    tally.result.CopyFrom(world.result)
