"""What the journal keeps of a step: its orders and events, and as much of its World as the telling needs."""

from collections.abc import Mapping
from typing import NamedTuple

from flagplot.club.critique.describing import conditions_in
from flagplot.engine.v1.events_pb2 import Event
from flagplot.engine.v1.log_pb2 import Entry, Step
from flagplot.engine.v1.world_pb2 import World
from flagplot.rules.names import strength_of, type_name
from flagplot.rules.theatre import Theatre


class Subject(NamedTuple):
    """A fleet or a ship, as the step left it."""

    # A fleet's strength, or a ship's type.
    what: str = ""
    tons: int = 0
    battle: str = ""
    # Only for a fleet.
    ships: tuple[str, ...] = ()
    zone: str = ""
    conditions: str = ""


class Leaf(NamedTuple):
    seq: int
    parent: int
    minute: int
    # With only its orders and events.
    step: Step
    subjects: Mapping[str, Subject]

    def is_idle_miss(self, event: Event) -> bool:
        """Whether it is a failed contact roll between fleets that another's meeting put on one board all the same."""
        if event.kind != Event.CONTACT_MISSED or event.minute != self.minute:
            return False
        first, second = (self.subjects.get(each, Subject()).battle for each in event.subjects)
        return first == second != ""


def leaf_of(theatre: Theatre, entry: Entry, step: Step) -> Leaf:
    named = {subject for event in step.events for subject in event.subjects}
    subjects = _subjects(theatre, step.world, named) if named else {}
    return Leaf(entry.seq, entry.parent, step.world.minute, Step(orders=step.orders, events=step.events), subjects)


def _subjects(theatre: Theatre, world: World, named: set[str]) -> dict[str, Subject]:
    """A fleet that is named for its flagship shares her id, and hides her. Her wreck hides it."""
    battles = {fleet: battle.id for battle in world.battles for fleet in battle.fleets}
    subjects: dict[str, Subject] = {}
    for fleet in world.fleets:
        for ship in (ship for ship in fleet.ships if ship.id in named):
            built = theatre.class_of(ship)
            subjects.setdefault(ship.id, Subject(type_name(built.type), built.tons, battles.get(fleet.id, "")))
        if fleet.id in named:
            classes = [theatre.class_of(ship) for ship in fleet.ships]
            subjects[fleet.id] = Subject(
                strength_of(classes),
                sum(each.tons for each in classes),
                battles.get(fleet.id, ""),
                tuple(ship.id for ship in fleet.ships),
                fleet.zone,
                conditions_in(theatre, world, fleet.zone, world.minute),
            )
    for wreck in (wreck for wreck in world.wrecks if wreck.ship in named and wreck.minute == world.minute):
        built = theatre.classes[wreck.ship_class]
        subjects[wreck.ship] = Subject(type_name(built.type), built.tons)
    return subjects
