"""What the weapons have to do in a step: who is in reach of whom, and what each answer changes in the World.

There is one task for each battle and weapon, one for each raid, and none with nothing to do. All are drawn up on the
state before damage (NWC B-214).
"""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from flagplot.engine.v1.air_pb2 import FightRaidRequest, FightRaidResponse
from flagplot.engine.v1.aircraft_pb2 import Raid
from flagplot.engine.v1.battle_pb2 import Battle, BridgeOrder, Expenditure, Hit
from flagplot.engine.v1.classes_pb2 import ShoreBattery
from flagplot.engine.v1.command_pb2 import Decision
from flagplot.engine.v1.events_pb2 import Outcome
from flagplot.engine.v1.fleet_pb2 import Fleet
from flagplot.engine.v1.gunfire_pb2 import EngageShoreRequest, EngageShoreResponse, FireRequest, FireResponse
from flagplot.engine.v1.movement_pb2 import AdvanceResponse
from flagplot.engine.v1.orders_pb2 import Stage
from flagplot.engine.v1.torpedo_mine_pb2 import (
    CrossMinefieldRequest,
    CrossMinefieldResponse,
    RunTorpedoesRequest,
    RunTorpedoesResponse,
)
from flagplot.engine.v1.world_pb2 import Minefield, World
from flagplot.rules.names import side_of
from flagplot.rules.scene import is_outside
from flagplot.rules.theatre import Theatre
from flagplot.sea.grid import zones_between


class Blow(NamedTuple):
    hits: Sequence[Hit]
    spent: Sequence[Expenditure]
    outcome: Outcome


class Task(NamedTuple):
    request: FireRequest | EngageShoreRequest | RunTorpedoesRequest | CrossMinefieldRequest | FightRaidRequest
    # Takes the worker's answer, and writes to the World what the weapon must remember.
    enter: Callable[[Any], Blow]


def tasks_in(theatre: Theatre, moved: AdvanceResponse, decisions: Sequence[Decision]) -> Iterator[Task]:
    world = moved.world
    fleets = {fleet.id: fleet for fleet in world.fleets}
    for battle in (battle for battle in world.battles if not is_outside(battle)):
        orders = [order for decision in decisions if decision.fleet in battle.fleets for order in decision.bridge]
        yield from _battle(theatre, world, battle, [fleets[fleet] for fleet in battle.fleets], orders)
    for task in (task for task in moved.tasks if task.stage.task == Stage.BOMBARD and task.fleet in fleets):
        yield from _bombardment(theatre, world, fleets[task.fleet], task.stage.place)
    for crossing in moved.crossings:
        yield _crossing(world.minute, fleets[crossing.fleet], world.minefields[crossing.minefield], crossing.angle_deg)
    for raid in moved.raids:
        yield _raid(theatre, world, raid)


def _battle(
    theatre: Theatre, world: World, battle: Battle, fleets: Sequence[Fleet], orders: Sequence[BridgeOrder]
) -> Iterator[Task]:
    def enter_gunfire(reply: FireResponse) -> Blow:
        del battle.layings[:]
        battle.layings.extend(reply.layings)
        return Blow(reply.hits, reply.spent, reply.outcome)

    def enter_torpedoes(reply: RunTorpedoesResponse) -> Blow:
        del battle.torpedoes[:], battle.tubes[:], battle.mine_lines[:]
        battle.tubes.extend(reply.tubes)
        battle.mine_lines.extend(reply.mine_lines)
        battle.torpedoes.extend(reply.torpedoes)
        return Blow(reply.hits, reply.spent, reply.outcome)

    minute, weather = world.minute, theatre.weather_in(battle.zone, world.weather)
    shore = [battery for battery in world.shore_batteries if _is_near(theatre, battery, fleets)]
    if battle.layings or shore or any(order.fire for order in orders):
        fire = FireRequest(minute=minute, weather=weather, battle=battle, fleets=fleets, orders=orders, shore=shore)
        yield Task(fire, enter_gunfire)
    let_go = any(order.torpedoes or order.mines or order.depth_charges for order in orders)
    if battle.torpedoes or battle.mine_lines or let_go:
        run = RunTorpedoesRequest(minute=minute, weather=weather, battle=battle, fleets=fleets, orders=orders)
        yield Task(run, enter_torpedoes)


def _is_near(theatre: Theatre, battery: ShoreBattery, fleets: Sequence[Fleet]) -> bool:
    zone = theatre.board.ports[battery.place].zone
    return any(side_of(fleet.id) != battery.owner and zones_between(zone, fleet.zone) <= 1 for fleet in fleets)


def _bombardment(theatre: Theatre, world: World, fleet: Fleet, place: str) -> Iterator[Task]:
    """Only if the place has batteries or ships to engage."""
    side = side_of(fleet.id)
    batteries = [each for each in world.shore_batteries if each.place == place and each.owner != side]
    anchored = [each for each in world.fleets if each.port == place and side_of(each.id) != side]
    if not (batteries or anchored):
        return
    weather = theatre.weather_in(fleet.zone, world.weather)
    duel = EngageShoreRequest(minute=world.minute, weather=weather, fleet=fleet, batteries=batteries, anchored=anchored)

    def enter(reply: EngageShoreResponse) -> Blow:
        _enter_batteries(batteries, duel.batteries, reply.batteries)
        return Blow(reply.hits, [], reply.outcome)

    yield Task(duel, enter)


def _crossing(minute: int, fleet: Fleet, field: Minefield, angle_deg: int) -> Task:
    def enter(reply: CrossMinefieldResponse) -> Blow:
        field.exploded += len(reply.hits)
        return Blow(reply.hits, [], reply.outcome)

    return Task(CrossMinefieldRequest(minute=minute, fleet=fleet, minefield=field, angle_deg=angle_deg), enter)


def _raid(theatre: Theatre, world: World, raid: Raid) -> Task:
    """No flight is in two raids, but a place may be."""
    named, raider = {*raid.attackers, *raid.escort, *raid.defenders}, side_of(raid.attackers[0])
    flights = [flight for flight in world.flights if flight.id in named]
    fleets = [each for each in world.fleets if each.id == raid.fleet or (raid.place and each.port == raid.place)]
    batteries = [each for each in world.shore_batteries if each.place == raid.place and each.owner != raider]
    stations = [each for each in world.air_stations if each.id == raid.air_station]
    grounded = [squadron for station in stations for squadron in station.squadrons]
    request = FightRaidRequest(
        minute=world.minute,
        weather=theatre.weather_in(raid.zone, world.weather),
        raid=raid,
        flights=flights,
        fleets=[fleet for fleet in fleets if side_of(fleet.id) != raider],
        batteries=batteries,
        grounded=grounded,
    )

    def enter(reply: FightRaidResponse) -> Blow:
        for flight, left in zip(flights, reply.flights, strict=True):
            flight.CopyFrom(left)
        for squadron, had, has in zip(grounded, request.grounded, reply.grounded, strict=True):
            squadron.planes = max(0, squadron.planes + has.planes - had.planes)
            squadron.ready_minute = max(squadron.ready_minute, has.ready_minute)
        _enter_batteries(batteries, request.batteries, reply.batteries)
        return Blow(reply.hits, [], reply.outcome)

    return Task(request, enter)


def _enter_batteries(batteries: list[ShoreBattery], sent: Sequence[ShoreBattery], left: Sequence[ShoreBattery]) -> None:
    """As changes, since two forces may have attacked them at once."""
    for battery, before, after in zip(batteries, sent, left, strict=True):
        battery.guns = max(0, battery.guns + after.guns - before.guns)
        battery.damage_millihits = max(0, battery.damage_millihits + after.damage_millihits - before.damage_millihits)
