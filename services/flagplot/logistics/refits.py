"""Routine maintenance (NCC 20.0, 20.1), and any other absence that keeps a ship in port."""

from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.engine.v1.events_pb2 import Event, Term
from flagplot.engine.v1.fleet_pb2 import Fleet, Ship
from flagplot.engine.v1.picture_pb2 import News
from flagplot.rules import luck
from flagplot.rules.names import counted, name_of
from flagplot.rules.repairs import counts_as_capital
from flagplot.rules.scene import Scene
from flagplot.sea.units import TURN_MIN, TURNS_A_DAY, TURNS_A_MONTH

REFITTING = "refitting"


def needs_refit(turns_at_sea: int, d100: int) -> bool:
    """Half a per cent for each day at sea."""
    return d100 * 2 * TURNS_A_DAY <= turns_at_sea


def refit_days(built: ShipClass) -> int:
    return 21 if counts_as_capital(built) else 7


def keep(scene: Scene) -> None:
    """At the end of a turn."""
    month, turn_of_month = divmod(scene.world.minute // TURN_MIN, TURNS_A_MONTH)
    for fleet in scene.world.fleets:
        for ship in fleet.ships:
            if fleet.pace != Fleet.AT_ANCHOR:
                ship.upkeep.turns_at_sea += 1
            elif ship.upkeep.absent_turns:
                _pass_a_turn(scene, fleet, ship)
            if not turn_of_month and ship.upkeep.turns_at_sea:
                _survey(scene, fleet, ship, month)


def _pass_a_turn(scene: Scene, fleet: Fleet, ship: Ship) -> None:
    ship.upkeep.absent_turns -= 1
    if ship.upkeep.absent_turns:
        return
    refitted = ship.upkeep.absence == REFITTING
    text = f"{name_of(ship.id)} {'has finished her refit' if refitted else 'is back'} at {fleet.port}."
    scene.tell(fleet.id, News.READY, text, zone=fleet.zone)
    ship.upkeep.absence = ""
    if refitted:
        took = Term(rule="NCC 20.1", label="a refit takes", value=f"{refit_days(scene.theatre.class_of(ship))} days")
        scene.record(Event.SHIP_REFITTED, text, ship.id, at=fleet.at, rule="NCC 20.1", terms=[took])
        ship.ClearField("engine_room")


def _survey(scene: Scene, fleet: Fleet, ship: Ship, month: int) -> None:
    upkeep, days = ship.upkeep, refit_days(scene.theatre.class_of(ship))
    roll = scene.dice.roll(100, "refit", month, ship.id)
    due = needs_refit(upkeep.turns_at_sea, roll.result)
    text = f"{name_of(ship.id)} needs {f'a refit of {days} days' if due else 'no refit'}."
    at_sea = f"{counted(upkeep.turns_at_sea, 'turn')}: {upkeep.turns_at_sea / TURNS_A_DAY / 2:.2f}% or less"
    terms = [Term(rule="NCC 20.1", label="at sea this month", value=at_sea)]
    chance = luck.share(lambda die: needs_refit(upkeep.turns_at_sea, die), 100)
    odds = luck.feared(ship.id, "refits needed", chance, due)
    scene.record(Event.REFIT_ROLLED, text, ship.id, rule="NCC 20.1", terms=terms, rolls=[roll], expectations=[odds])
    upkeep.turns_at_sea = 0
    if due:
        upkeep.absent_turns, upkeep.absence = upkeep.absent_turns + days * TURNS_A_DAY, REFITTING
        when = "is in hand" if fleet.port else "goes in hand when she is next in port"
        scene.tell(fleet.id, News.DOCKYARD, f"{text} She {when}.", zone=fleet.zone)
