"""The movement phase of one step."""

from flagplot.engine.v1.events_pb2 import Event, Term
from flagplot.engine.v1.fleet_pb2 import Fleet, Leg
from flagplot.engine.v1.movement_pb2 import AdvanceRequest, AdvanceResponse, TaskDone
from flagplot.engine.v1.orders_pb2 import Stage
from flagplot.engine.v1.picture_pb2 import News
from flagplot.movement import coast_watch, contact, crossings, patrols, pursuit
from flagplot.movement.decisions import carry_out
from flagplot.movement.flying import phase as flying
from flagplot.movement.tactical.move import play_move
from flagplot.rules.harbours import stand_off
from flagplot.rules.names import name_of, side_of
from flagplot.rules.notation import plot_words
from flagplot.rules.passage import IN_HARBOUR, MOVING, sail
from flagplot.rules.scene import Scene
from flagplot.rules.signals.stops import minutes_that_matter
from flagplot.rules.theatre import Theatre
from flagplot.rules.troops import flag_over, minutes_of_note
from flagplot.sea.dice import Dice
from flagplot.sea.geometry import length_yd
from flagplot.sea.units import MILE_YD, MOVE_MIN, TURN_MIN, next_move, turn_end

_NO_WORK = (Stage.TASK_UNSPECIFIED, *MOVING, *IN_HARBOUR)


def advance(theatre: Theatre, dice: Dice, request: AdvanceRequest) -> AdvanceResponse:
    scene = Scene(theatre, dice, request.world)
    world = scene.world
    if world.minute % TURN_MIN == 0:
        del world.meetings[:]
    pursuit.note_quarry(scene)
    carry_out(scene, request.decisions)
    if world.minute % TURN_MIN == 0:
        pursuit.give_chase(scene)

    mined = crossings.ahead(scene)
    limit = min([_horizon(scene), *(minute for minute, _ in mined)])
    meetings = contact.ahead(scene, limit)
    limit = min([limit, *(meeting.minute for meeting in meetings if meeting.throw.made)])
    world.minute, raids = flying.fly(scene, request.decisions, limit)
    # A station reports a thing at the end of the step in which it saw it, so that step is never a long one.
    for observation in scene.outcome.observations:
        observation.news.minute = world.minute

    run = [(fleet, leg) for fleet in world.fleets if fleet.legs for leg in sail(fleet, world.minute)]
    for fleet, leg in run:
        _log(scene, fleet, leg)
    entries = [(fleet, leg) for fleet, leg in run if leg.from_zone != leg.to_zone]
    coast_watch.keep(scene, entries)
    hits = patrols.keep(scene, run)
    tasks = [TaskDone(fleet=fleet.id, stage=leg.stage) for fleet, leg in run if leg.stage.task not in _NO_WORK]
    crossed = [crossing for minute, crossing in mined if minute == world.minute]
    for meeting in meetings:
        if meeting.minute <= world.minute:
            contact.settle(scene, meeting)
    fought = play_move(scene, request.decisions)
    flying.launch_and_land(scene)
    reply = AdvanceResponse(crossings=crossed, tasks=tasks, hits=hits)
    reply.world.CopyFrom(world)
    reply.outcome.CopyFrom(scene.outcome)
    reply.MergeFrom(fought)
    reply.raids.extend(raids)
    return reply


def _horizon(scene: Scene) -> int:
    """When the step must end, even if no fleet meets with anything."""
    world = scene.world
    if world.battles or scene.outcome.observations:
        return world.minute + MOVE_MIN
    return min(
        [
            turn_end(world.minute),
            *map(next_move, minutes_that_matter(world)),
            *map(next_move, minutes_of_note(scene.theatre, world)),
        ]
    )


def _log(scene: Scene, fleet: Fleet, leg: Leg) -> None:
    if leg.to_zone == leg.from_zone and leg.stage.task != Stage.ENTER_PORT:
        return
    name, path = name_of(fleet.id), leg.path[:]
    minutes, miles = leg.end_minute - leg.start_minute, length_yd(path) / MILE_YD
    run = Term(rule="NCC 5.11", label="run", value=f"{miles:.0f} miles in {minutes} minutes")
    if leg.to_zone != leg.from_zone:
        summary = f"{name} steamed from {leg.from_zone} to {leg.to_zone}."
        working = dict(minute=leg.end_minute, at=path[-1], rule="NCC 5.11", terms=[run])
        scene.record(Event.ZONE_ENTERED, summary, fleet.id, **working)
    if leg.stage.task == Stage.ENTER_PORT and scene.theatre.has_lost(side_of(fleet.id), fleet.port):
        seen = flag_over(scene.world.ashore, fleet.port, side_of(fleet.id), scene.world.minute)
        text = f"The enemy holds {fleet.port}. Have stood out to sea again."
        stand_off(fleet, scene.world.minute)
        scene.tell(fleet.id, News.CAPTAINS_DECISION, text, zone=fleet.zone, ashore=seen)
    elif leg.stage.task == Stage.ENTER_PORT:
        summary = f"{name} anchored at {fleet.port}."
        left = Term(rule="NCC 5.1", label="left of the plot", value=plot_words(fleet.plot) or "nothing")
        scene.record(Event.FLEET_ANCHORED, summary, fleet.id, at=fleet.at, rule="NCC 5.1", terms=[run, left])
        scene.tell(fleet.id, News.ARRIVED, f"Anchored at {fleet.port}.", zone=fleet.zone)
