"""The plotting table: a sheet of orders, what the club makes of it, and the fleet that is in hand."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from flagplot.api.v1.aircraft_pb2 import Squadron
from flagplot.api.v1.club_pb2 import CheckOrdersResponse
from flagplot.api.v1.orders_pb2 import Fault, Timetable
from flagplot.api.v1.picture_pb2 import Fleet, Patrol, Picture, Ship
from flagplot.web.orders import sheet
from flagplot.web.orders.air_table import AirTable
from flagplot.web.orders.edits import EDITS, Pencil
from flagplot.web.orders.fleet_order import FleetOrder, is_harbour, read
from flagplot.web.orders.patrol import PatrolLine
from flagplot.web.orders.sheet import MEMORANDUM, WAKE, WAKE_FOR
from flagplot.web.orders.vocabulary import USUAL, Task, Vocabulary

_PASSAGE = re.compile(r"steam( fast)?|wait|lie at .*|wait for .*")
_ZONE = re.compile(r"\b[A-Z]{1,2}\d{1,4}(?=/|$)")


def edited(text: str, fleet: Fleet, vocabulary: Vocabulary, verb: str, words: str) -> str:
    """The line of a fleet that is to be divided off comes and goes with the step that divides it."""
    pencil = Pencil(read(sheet.under(text, fleet.name), vocabulary), fleet, vocabulary)
    parted = {step.detaches for step in pencil.order.steps}
    EDITS[verb](pencil, words)
    text = sheet.rewritten(text, fleet.name, str(pencil.order))
    for name in parted - {"", *(step.detaches for step in pencil.order.steps)}:
        text = sheet.rewritten(text, name, "")
    for line in fleet.detachment_orders if pencil.amended else ():
        name, _, said = line.partition(":")
        text = sheet.rewritten(text, name, said)
    return text


def alarms_in(text: str, offered: Sequence[str], in_force: Sequence[str]) -> list[str]:
    """As they will be, if this sheet is sent."""
    typed = {sheet.folded(part) for part in re.split(r",|;| and ", sheet.under(text, WAKE_FOR))} - {""}
    return [each for each in offered if {sheet.folded(each), "everything"} & typed] if typed else list(in_force)


def alarm_switched(text: str, offered: Sequence[str], in_force: Sequence[str], alarm: str) -> str:
    wanted = set(alarms_in(text, offered, in_force)) ^ {alarm}
    said = ", ".join(each for each in offered if each in wanted) or "nothing"
    return sheet.rewritten(text, WAKE_FOR, "" if wanted == set(in_force) else said)


def fleet_named(fleets: Sequence[Fleet], name: str) -> Fleet | None:
    """That fleet, or else the first that can be given orders, and is no subordinate's."""
    return max(fleets, key=lambda fleet: (fleet.name == name, fleet.may_be_ordered, not fleet.commander), default=None)


def patrol_named(picture: Picture, name: str) -> Patrol | None:
    return next((patrol for patrol in picture.patrols if patrol.name == name), None)


@dataclass(frozen=True)
class Table:
    text: str
    check: CheckOrdersResponse
    timetables: Sequence[Timetable]
    vocabulary: Vocabulary
    # The picture's, and then those that the sheet divides off.
    fleets: Sequence[Fleet]
    # One of these is in hand.
    fleet: Fleet | None
    patrol: Patrol | None
    air: AirTable | None

    @cached_property
    def order(self) -> FleetOrder:
        return read(self.words_for(self.fleet) if self.fleet else "", self.vocabulary)

    @cached_property
    def patrol_line(self) -> PatrolLine | None:
        return PatrolLine(self.patrol, self.check.read_back) if self.patrol else None

    @cached_property
    def standing(self) -> dict[str, str]:
        """As they will be, if this sheet is sent."""
        present = read(f"{USUAL}, {self.fleet.standing_orders}" if self.fleet else "", self.vocabulary)
        said = present.standing | self.order.standing
        return {each.title: said[each.title].lower() for each in self.vocabulary.standing_orders if each.title in said}

    @property
    def handling(self) -> dict[str, str]:
        said = self.order.standing
        return {each.title: said[each.title] for each in self.vocabulary.sending if each.title in said}

    @property
    def standing_words(self) -> str:
        """Those that have no buttons too, and none that goes without saying."""
        present = read(self.fleet.standing_orders if self.fleet else "", self.vocabulary)
        return ", ".join(each for each in [*self.standing.values(), *present.rest] if each not in USUAL.split(", "))

    @property
    def mission(self) -> str:
        return self.order.mission or ("" if self.order.steps or not self.fleet else self.fleet.mission)

    @property
    def others(self) -> list[Fleet]:
        return [each for each in self.fleets if each != self.fleet]

    @property
    def divisions(self) -> dict[str, list[Ship]]:
        """Of the fleet in hand, without the ships that this sheet divides off."""
        parted = [] if self.fleet in self.check.detachments else self.check.detachments
        gone = {ship.name for each in parted for ship in each.ships}
        return divisions_of(ship for ship in (self.fleet.ships if self.fleet else []) if ship.name not in gone)

    @property
    def side_task(self) -> Task | None:
        """What the mission in hand does on the side of a zone."""
        tasks = self.vocabulary.offered_tasks
        return next((each for each in tasks if each.mission == self.order.mission and each.places is None), None)

    @property
    def last_zone(self) -> str:
        """Where the plot leaves the fleet before it turns for harbour."""
        steps, ports = self.order.steps, self.vocabulary.ports
        if steps and is_harbour(steps[-1].words, self.vocabulary):
            steps = steps[:-1]
        named = (ports.get(step.words) or next(iter(_ZONE.findall(step.words.upper())), "") for step in steps[::-1])
        return next(filter(None, named), self.fleet.zone if self.fleet else "")

    @property
    def faults(self) -> list[Fault]:
        """A mission that has just been picked is not yet at fault for having no route."""
        begun = self.fleet and self.order.mission and not (self.order.steps or self.order.rest or self.order.convoy)
        excused = self.faults_of(self.fleet) if self.fleet and begun else []
        excused += [fault for fault in self.check.faults if self.air and fault.line == self.air.unfinished_line != 0]
        return [fault for fault in self.check.faults if fault not in excused]

    @property
    def wake(self) -> str:
        return sheet.under(self.text, WAKE)

    @property
    def memorandum(self) -> str:
        return sheet.under(self.text, MEMORANDUM)

    @property
    def turns(self) -> list[Timetable.Turn]:
        """One for each column of the time line."""
        by_minute = {turn.end.minute: turn for each in self.timetables for turn in each.turns}
        return [by_minute[minute] for minute in sorted(by_minute)]

    @property
    def landfalls(self) -> list[Timetable.Turn]:
        """The turns in which the fleet in hand does more than steam or wait."""
        turns = [each.turns for each in self.timetables if self.fleet and each.fleet == self.fleet.name]
        return [turn for turn in (turns[0] if turns else []) if not _PASSAGE.fullmatch(turn.doing)]

    @property
    def sent(self) -> str:
        """The order that has gone to the fleet in hand, while none is drafted."""
        orders = (each.order for each in self.timetables if self.fleet and each.fleet == self.fleet.name)
        return "" if self.fleet and self.words_for(self.fleet) else next(orders, "").partition(":")[2].strip()

    def words_for(self, fleet: Fleet | Patrol | Squadron) -> str:
        return sheet.under(self.text, fleet.name)

    def with_words(self, squadrons: Iterable[Squadron]) -> list[Squadron]:
        return [each for each in squadrons if self.words_for(each)]

    def faults_of(self, fleet: Fleet | Patrol | Squadron) -> list[Fault]:
        numbers = sheet.line_numbers(self.text, fleet.name)
        return [fault for fault in self.check.faults if fault.line in numbers]

    def heading_of(self, fault: Fault) -> str:
        """Whom the faulty line addresses, unless the fault says so itself."""
        head, colon, _ = "".join(sheet.lines_of(self.text)[fault.line - 1 : fault.line]).partition(":")
        return head.strip() if colon and head.strip() not in fault.text else ""

    def differs_from(self, filed: str) -> bool:
        return not sheet.same(self.text, filed)


def divisions_of(ships: Iterable[Ship]) -> dict[str, list[Ship]]:
    divisions: dict[str, list[Ship]] = {}
    for ship in ships:
        divisions.setdefault(ship.division, []).append(ship)
    return divisions
