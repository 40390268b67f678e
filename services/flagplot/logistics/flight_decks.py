"""What damage does to a ship's flying, and how a flight deck is mended (NWC F-47(e), J-7(e), J-24)."""

from collections.abc import Sequence
from typing import NamedTuple

from flagplot.engine.v1.battle_pb2 import Hit
from flagplot.engine.v1.chart_pb2 import Port
from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.engine.v1.events_pb2 import Event, Roll, Term
from flagplot.engine.v1.fleet_pb2 import Fleet, Ship
from flagplot.engine.v1.picture_pb2 import News
from flagplot.rules.condition import HEAVILY_DAMAGED_PCT, above_water_pct
from flagplot.rules.deck.stowage import aboard, deck_words, destroy_on_deck
from flagplot.rules.luck import MILLIONTHS
from flagplot.rules.names import counted, name_of
from flagplot.rules.scene import Scene
from flagplot.sea.units import TURNS_A_DAY

_WHOLE_DECK_LB, _HALF_DECK_LB = 1_000, 500


class Days(NamedTuple):
    """NWC J-24(c). Only the first is permanent."""

    rebuilding: int
    at_a_base: int = 0
    by_a_tender: int = 0
    by_the_ship: int = 0


def days_for(bomb_lb: int) -> Days:
    if bomb_lb >= _WHOLE_DECK_LB:
        return Days(30, 10, 15, 20)
    return Days(20, 7, 10, 15) if bomb_lb >= _HALF_DECK_LB else Days(10)


def suffer(scene: Scene, fleet: Fleet, ship: Ship, hits: Sequence[Hit]) -> str:
    """After the hits have been added to her damage. Gives what her captain would report of it."""
    built = scene.theatre.class_of(ship)
    if not built.HasField("aviation"):
        return ""
    remarks, terms, rolls = [], [], list[Roll]()
    if bombs_lb := [hit.bomb_lb for hit in hits if hit.bomb_lb and built.aviation.flight_deck]:
        rolls = [roll for number, bomb_lb in enumerate(bombs_lb) for roll in _bomb(scene, ship, bomb_lb, number)]
        remarks.append(deck_words(scene.theatre, ship))
        terms += [Term(rule="NWC J-24", label="a direct hit", value=f"{bomb_lb:,} lb") for bomb_lb in bombs_lb]
    if fragments := sum(hit.planes_wrecked for hit in hits):
        lost = destroy_on_deck(ship, built, fragments)
        remarks += [f"{counted(lost, 'plane')} wrecked by splinters"] * bool(lost)
        terms.append(Term(rule="NWC J-22", label="fragments could wreck", value=counted(fragments, "plane")))
    before = Ship(above_water_millihits=ship.above_water_millihits - sum(hit.above_water_millihits for hit in hits))
    if ship.squadrons and above_water_pct(before, built) < HEAVILY_DAMAGED_PCT <= above_water_pct(ship, built):
        lost = destroy_on_deck(ship, built, aboard(ship))
        remarks += [f"{counted(lost, 'plane')} destroyed on deck"] * bool(lost) + ["can fly off no more"]
        terms.append(Term(rule="NWC F-47(e)", label="damage above water", value=f"{above_water_pct(ship, built)}%"))
    if not remarks:
        return ""
    text = f"{name_of(ship.id)}: {', '.join(remarks)}."
    scene.record(Event.DECK_DAMAGED, text, ship.id, at=fleet.at, rule=terms[0].rule, terms=terms, rolls=rolls)
    return text


def _bomb(scene: Scene, ship: Ship, bomb_lb: int, number: int) -> list[Roll]:
    deck, minute = ship.deck, scene.world.minute
    patched = not (deck.forward_wrecked or deck.aft_wrecked)
    deck.bomb_lb, deck.rebuilt_ppm = max(deck.bomb_lb, bomb_lb), 0
    if bomb_lb < _HALF_DECK_LB:
        hours = scene.dice.roll(24, "deck holed", minute, ship.id, number)
        deck.holed_until_minute = max(deck.holed_until_minute, minute + 60 * hours.result)
        return [hours]
    deck.struck_minute, deck.patched_ppm = minute, 0
    deck.wrecked_by_lb = bomb_lb if patched else max(deck.wrecked_by_lb, bomb_lb)
    if bomb_lb >= _WHOLE_DECK_LB:
        deck.forward_wrecked = deck.aft_wrecked = True
        return []
    half = scene.dice.roll(2, "half of the deck", minute, ship.id, number)
    deck.forward_wrecked |= half.result == 1
    deck.aft_wrecked |= half.result == 2
    return [half]


def mend(scene: Scene, fleet: Fleet) -> None:
    """One turn's work. At a base the patching and the rebuilding go on side by side."""
    for ship in (ship for ship in fleet.ships if ship.deck.bomb_lb):
        deck, port = ship.deck, scene.theatre.board.ports.get(fleet.port, Port())
        at_a_base = fleet.pace == Fleet.AT_ANCHOR and (port.kind == Port.BASE or port.dockyard)
        if deck.holed_until_minute <= scene.world.minute:
            deck.holed_until_minute = 0
        if deck.forward_wrecked or deck.aft_wrecked:
            table = days_for(deck.wrecked_by_lb)
            tender = any(scene.theatre.class_of(each).type == ShipClass.SEAPLANE_CARRIER for each in fleet.ships)
            days = table.at_a_base if at_a_base else table.by_a_tender if tender else table.by_the_ship
            deck.patched_ppm += _a_turn_of(days)
            if deck.patched_ppm >= MILLIONTHS:
                deck.forward_wrecked = deck.aft_wrecked = False
                _report(scene, fleet, ship, "has been patched, and flying will take twice as long", days)
        if at_a_base:
            days = days_for(deck.bomb_lb).rebuilding
            deck.rebuilt_ppm += _a_turn_of(days)
            if deck.rebuilt_ppm >= MILLIONTHS:
                ship.ClearField("deck")
                _report(scene, fleet, ship, "has been rebuilt", days)


def _a_turn_of(days: int) -> int:
    return -(-MILLIONTHS // (days * TURNS_A_DAY))


def _report(scene: Scene, fleet: Fleet, ship: Ship, done: str, days: int) -> None:
    text = f"{name_of(ship.id)}'s flight deck {done}."
    terms = [Term(rule="NWC J-24(c)", label="the whole work, where she is", value=counted(days, "day"))]
    scene.record(Event.DECK_REPAIRED, text, ship.id, at=fleet.at, rule="NWC J-24", terms=terms)
    scene.tell(fleet.id, News.DOCKYARD, text, zone=fleet.zone)
