"""The combat workers' tasks: one for each battle and weapon, one for each raid, and none with nothing to do."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from flagplot.engine.v1.air_pb2 import FightRaidRequest
from flagplot.engine.v1.aircraft_pb2 import Raid
from flagplot.engine.v1.battle_pb2 import Battle, Expenditure, Hit
from flagplot.engine.v1.classes_pb2 import ShoreBattery
from flagplot.engine.v1.command_pb2 import Decision
from flagplot.engine.v1.events_pb2 import Outcome
from flagplot.engine.v1.fleet_pb2 import Fleet
from flagplot.engine.v1.gunfire_pb2 import EngageShoreRequest, FireRequest
from flagplot.engine.v1.movement_pb2 import AdvanceResponse
from flagplot.engine.v1.orders_pb2 import Stage
from flagplot.engine.v1.torpedo_mine_pb2 import CrossMinefieldRequest, RunTorpedoesRequest
from flagplot.engine.v1.world_pb2 import Minefield, World
from flagplot.orchestrator.umpires import Umpires
from flagplot.rules.names import side_of
from flagplot.rules.scene import is_outside
from flagplot.rules.theatre import Theatre
from flagplot.runtime.metrics import PHASES
from flagplot.sea.grid import zones_between


class Blow(NamedTuple):
    hits: Sequence[Hit]
    spent: Sequence[Expenditure]
    outcome: Outcome


@PHASES.labels("weapons").time()
def resolve(umpires: Umpires, moved: AdvanceResponse, decisions: Sequence[Decision]) -> list[Blow]:
    """All on the state before damage (NWC B-214). What each weapon must remember is written to the moved World."""
    answers = umpires.services.side_by_side(list(_tasks(umpires, moved, decisions)))
    return [Blow(moved.hits, moved.spent, Outcome()), *(enter() for enter in answers)]


# A task runs on any thread, and leaves it to the caller's to enter its answer in the World.
Task = Callable[[], Callable[[], Blow]]


def _tasks(umpires: Umpires, moved: AdvanceResponse, decisions: Sequence[Decision]) -> Iterator[Task]:
    world = moved.world
    fleets = {fleet.id: fleet for fleet in world.fleets}
    for battle in (battle for battle in world.battles if not is_outside(battle)):
        orders = [order for decision in decisions if decision.fleet in battle.fleets for order in decision.bridge]
        present = [fleets[fleet] for fleet in battle.fleets]
        weather = umpires.theatre.weather_in(battle.zone, world.weather)
        shore = [battery for battery in world.shore_batteries if _is_near(umpires.theatre, battery, present)]
        if battle.layings or shore or any(order.fire for order in orders):
            fire = FireRequest(
                minute=world.minute, weather=weather, battle=battle, fleets=present, orders=orders, shore=shore
            )
            yield partial(_gunfire, umpires, battle, fire)
        let_go = any(order.torpedoes or order.mines or order.depth_charges for order in orders)
        if battle.torpedoes or battle.mine_lines or let_go:
            run = RunTorpedoesRequest(
                minute=world.minute, weather=weather, battle=battle, fleets=present, orders=orders
            )
            yield partial(_torpedoes, umpires, battle, run)
    for task in (task for task in moved.tasks if task.stage.task == Stage.BOMBARD and task.fleet in fleets):
        fleet, place = fleets[task.fleet], task.stage.place
        batteries = [
            battery
            for battery in world.shore_batteries
            if battery.place == place and battery.owner != side_of(fleet.id)
        ]
        anchored = [each for each in world.fleets if each.port == place and side_of(each.id) != side_of(fleet.id)]
        if batteries or anchored:
            weather = umpires.theatre.weather_in(fleet.zone, world.weather)
            duel = EngageShoreRequest(
                minute=world.minute, weather=weather, fleet=fleet, batteries=batteries, anchored=anchored
            )
            yield partial(_shore, umpires, batteries, duel)
    for crossing in moved.crossings:
        field = world.minefields[crossing.minefield]
        cross = CrossMinefieldRequest(
            minute=world.minute, fleet=fleets[crossing.fleet], minefield=field, angle_deg=crossing.angle_deg
        )
        yield partial(_mines, umpires, field, cross)
    for raid in moved.raids:
        yield partial(_raid, umpires, world, raid)


def _is_near(theatre: Theatre, battery: ShoreBattery, fleets: Sequence[Fleet]) -> bool:
    zone = theatre.board.ports[battery.place].zone
    return any(side_of(fleet.id) != battery.owner and zones_between(zone, fleet.zone) <= 1 for fleet in fleets)


def _gunfire(umpires: Umpires, battle: Battle, request: FireRequest) -> Callable[[], Blow]:
    reply = umpires.rule(umpires.services.gunfire.Fire, request)

    def enter() -> Blow:
        del battle.layings[:]
        battle.layings.extend(reply.layings)
        return Blow(reply.hits, reply.spent, reply.outcome)

    return enter


def _shore(umpires: Umpires, batteries: list[ShoreBattery], request: EngageShoreRequest) -> Callable[[], Blow]:
    reply = umpires.rule(umpires.services.gunfire.EngageShore, request)

    def enter() -> Blow:
        _enter_batteries(batteries, request.batteries, reply.batteries)
        return Blow(reply.hits, [], reply.outcome)

    return enter


def _torpedoes(umpires: Umpires, battle: Battle, request: RunTorpedoesRequest) -> Callable[[], Blow]:
    reply = umpires.rule(umpires.services.torpedo_mine.RunTorpedoes, request)

    def enter() -> Blow:
        del battle.torpedoes[:], battle.tubes[:], battle.mine_lines[:]
        battle.tubes.extend(reply.tubes)
        battle.mine_lines.extend(reply.mine_lines)
        battle.torpedoes.extend(reply.torpedoes)
        return Blow(reply.hits, reply.spent, reply.outcome)

    return enter


def _mines(umpires: Umpires, field: Minefield, request: CrossMinefieldRequest) -> Callable[[], Blow]:
    reply = umpires.rule(umpires.services.torpedo_mine.CrossMinefield, request)

    def enter() -> Blow:
        field.exploded += len(reply.hits)
        return Blow(reply.hits, [], reply.outcome)

    return enter


def _raid(umpires: Umpires, world: World, raid: Raid) -> Callable[[], Blow]:
    """No flight is in two raids, but a place may be."""
    named, raider = {*raid.attackers, *raid.escort, *raid.defenders}, side_of(raid.attackers[0])
    flights = [flight for flight in world.flights if flight.id in named]
    fleets = [each for each in world.fleets if each.id == raid.fleet or (raid.place and each.port == raid.place)]
    batteries = [each for each in world.shore_batteries if each.place == raid.place and each.owner != raider]
    stations = [each for each in world.air_stations if each.id == raid.air_station]
    grounded = [squadron for station in stations for squadron in station.squadrons]
    request = FightRaidRequest(
        minute=world.minute,
        weather=umpires.theatre.weather_in(raid.zone, world.weather),
        raid=raid,
        flights=flights,
        fleets=[fleet for fleet in fleets if side_of(fleet.id) != raider],
        batteries=batteries,
        grounded=grounded,
    )
    reply = umpires.rule(umpires.services.air.FightRaid, request)

    def enter() -> Blow:
        for flight, left in zip(flights, reply.flights, strict=True):
            flight.CopyFrom(left)
        for squadron, had, has in zip(grounded, request.grounded, reply.grounded, strict=True):
            squadron.planes = max(0, squadron.planes + has.planes - had.planes)
            squadron.ready_minute = max(squadron.ready_minute, has.ready_minute)
        _enter_batteries(batteries, request.batteries, reply.batteries)
        return Blow(reply.hits, [], reply.outcome)

    return enter


def _enter_batteries(batteries: list[ShoreBattery], sent: Sequence[ShoreBattery], left: Sequence[ShoreBattery]) -> None:
    """As changes, since two forces may have attacked them at once."""
    for battery, before, after in zip(batteries, sent, left, strict=True):
        battery.guns = max(0, battery.guns + after.guns - before.guns)
        battery.damage_millihits = max(0, battery.damage_millihits + after.damage_millihits - before.damage_millihits)
