"""The damage phase of one step, and the book-keeping at the end of a turn."""

from flagplot.engine.v1.battle_pb2 import Hit
from flagplot.engine.v1.fleet_pb2 import Fleet
from flagplot.engine.v1.logistics_pb2 import SettleRequest, SettleResponse
from flagplot.engine.v1.orders_pb2 import Stage
from flagplot.logistics import (
    bombardment,
    breakdowns,
    castaways,
    columns,
    commerce,
    contamination,
    damage,
    dockyards,
    flight_decks,
    foundering,
    hangars,
    incidents,
    landing,
    minefields,
    refits,
    stores,
    submarines,
    victory,
)
from flagplot.rules.fuel import burn, close_the_log
from flagplot.rules.scene import Scene
from flagplot.rules.theatre import Theatre
from flagplot.sea.dice import Dice
from flagplot.sea.units import TURN_MIN

_TASKS = {
    Stage.BOMBARD: bombardment.bombard,
    Stage.UNLOAD: landing.unload,
    Stage.LAY_MINES: minefields.lay,
    Stage.SWEEP: minefields.sweep,
    Stage.REFUEL: stores.refuel,
}


def settle(theatre: Theatre, dice: Dice, request: SettleRequest) -> SettleResponse:
    scene = Scene(theatre, dice, request.world)
    world = scene.world
    for fleet in world.fleets:
        burn(theatre, fleet, request.from_minute, world.minute)
    stores.expend(scene, request.spent)
    damage.inflict(scene, [hit for hit in request.hits if hit.cause != Hit.GAS])
    contamination.settle(scene, request.hits, request.spent)
    for task in request.tasks:
        if task.fleet in scene.fleets:
            _TASKS[task.stage.task](scene, scene.fleets[task.fleet], task.stage)
    columns.act(scene, request.tasks)
    if world.minute % TURN_MIN == 0:
        _end_turn(scene)
    castaways.pick_up(scene)
    if world.minute >= theatre.last_minute:
        victory.declare(scene)
    reply = SettleResponse()
    reply.world.CopyFrom(world)
    reply.outcome.CopyFrom(scene.outcome)
    return reply


def _end_turn(scene: Scene) -> None:
    for fleet in list(scene.world.fleets):
        if fleet.pace == Fleet.AT_ANCHOR:
            stores.replenish(scene, fleet)
        elif not fleet.port:
            commerce.raid(scene, fleet)
            breakdowns.run_the_risk(scene, fleet)
            foundering.keep_afloat(scene, fleet)
    for fleet in scene.world.fleets:
        submarines.keep(scene, fleet)
        close_the_log(scene.theatre, fleet)
        stores.report_the_dry(scene, fleet)
    refits.keep(scene)
    dockyards.work(scene)
    if scene.theatre.aircraft:
        hangars.work(scene)
        for fleet in scene.world.fleets:
            flight_decks.mend(scene, fleet)
    incidents.draw(scene)
