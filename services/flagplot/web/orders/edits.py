"""What each button, and each click on the chart, does to a fleet's order. A new button is a new function here."""

from collections.abc import Callable
from dataclasses import dataclass

from flagplot.api.v1.picture_pb2 import Fleet
from flagplot.web.orders.fleet_order import HOME, STAY, FleetOrder, Step, choice_answered, is_harbour, read, subject_of
from flagplot.web.orders.sheet import folded
from flagplot.web.orders.vocabulary import ABORT, ESCORT, RAID, Vocabulary


@dataclass
class Pencil:
    order: FleetOrder
    fleet: Fleet
    vocabulary: Vocabulary
    # Whether the present plot has just been copied into the order.
    amended: bool = False

    def is_harbour(self, words: str) -> bool:
        return is_harbour(words, self.vocabulary)

    @property
    def port(self) -> str:
        return self.order.start or self.fleet.port

    @property
    def usual_mission(self) -> str:
        """The one that the fleet is on, if a new route can serve it; otherwise the first that it is fit for."""
        offered = [each.words for each in self.vocabulary.offered]
        keeps = self.fleet.plot and self.fleet.mission in offered and self.fleet.mission not in (ABORT, ESCORT)
        return self.fleet.mission if keeps else next(iter(offered), "")

    def before_harbour(self, step: Step) -> None:
        steps = self.order.steps
        steps.insert(len(steps) - bool(steps and self.is_harbour(steps[-1].words)), step)

    def extend(self, words: str) -> None:
        """A plot must end in harbour (NCC 5.1), so one is kept at its end and all else goes before it."""
        order = self.order
        order.mission = self.usual_mission if order.mission in ("", ABORT) else order.mission
        order.steps = [step for step in order.steps if folded(step.words) != STAY]
        ends_in_harbour = order.steps and self.is_harbour(order.steps[-1].words)
        harbour = order.steps.pop() if ends_in_harbour else Step(self.port or HOME)
        if self.is_harbour(words):
            order.steps.append(Step(words, harbour.fast))
        else:
            order.steps += [Step(words, fast=bool(order.steps) and order.steps[-1].fast), harbour]

    def step(self, number: str) -> Step:
        """A step that has since gone is answered with one that belongs to nothing."""
        steps = {str(index): step for index, step in enumerate(self.order.steps)}
        return steps.get(number, Step(""))


def go(pencil: Pencil, place: str) -> None:
    """To a zone or a harbour; or to a shore, for whatever the fleet's mission would have it do there."""
    order, tasks = pencil.order, pencil.vocabulary.offered_tasks
    mission = order.mission or pencil.usual_mission
    if any(place.lower().startswith(f"{each.verb} ") for each in pencil.vocabulary.tasks):
        return task(pencil, place)
    for each in (each for each in tasks if folded(place) in map(folded, each.places or [])):
        begun = any(step.words.startswith(each.verb) for step in order.steps)
        if pencil.is_harbour(place):
            meant = mission == each.mission and not begun
        else:
            meant = mission in (each.mission, RAID) or all(mission != other.mission for other in tasks)
        if meant:
            return task(pencil, f"{each.verb} {place}")
    return pencil.extend(place) if place else None


def task(pencil: Pencil, words: str) -> None:
    pencil.extend(words)
    for each in pencil.vocabulary.tasks:
        if words.lower().startswith(f"{each.verb} ") and (pencil.order.mission, each.verb) != (RAID, "bombard"):
            pencil.order.mission, pencil.order.convoy = each.mission, ""


def aim(pencil: Pencil, kind_and_place: str) -> None:
    """At an objective. For one that is met on the side of a zone, the side is left to be picked."""
    kind, _, place = kind_and_place.partition(" ")
    for each in (each for each in pencil.vocabulary.tasks if each.meets == kind and place in pencil.vocabulary.ports):
        if each.places is None:
            pencil.order.mission, pencil.order.convoy = each.mission, ""
            pencil.extend(pencil.vocabulary.ports[place])
        else:
            task(pencil, f"{each.verb} {place}")


def wait(pencil: Pencil, deed: str) -> None:
    """For a turn, or for one more. `deed` may name something to do meanwhile, such as to refuel."""
    steps, deed = pencil.order.steps, deed or "wait"
    if len(steps) > 1 and steps[-2].deed == deed and pencil.is_harbour(steps[-1].words):
        longer(pencil, str(len(steps) - 2))
    else:
        pencil.extend(f"{deed} 1")


def longer(pencil: Pencil, number: str) -> None:
    step = pencil.step(number)
    if step.turns:
        step.turns += 1


def shorter(pencil: Pencil, number: str) -> None:
    step = pencil.step(number)
    if step.turns > 1:
        step.turns -= 1
    elif step.turns:
        drop(pencil, number)


def drop(pencil: Pencil, number: str) -> None:
    order, dropped = pencil.order, pencil.step(number)
    order.steps = [step for step in order.steps if step is not dropped]
    if all(step.words == pencil.port for step in order.steps):
        order.mission, order.convoy, order.steps = "", "", []


def earlier(pencil: Pencil, number: str) -> None:
    steps, step = pencil.order.steps, pencil.step(number)
    if step.words and (index := int(number)):
        steps[index - 1 : index + 1] = [step, steps[index - 1]]


def move(pencil: Pencil, number_and_zone: str) -> None:
    number, _, zone = number_and_zone.partition(" ")
    pencil.step(number).words = zone


def pace(pencil: Pencil, number: str) -> None:
    step = pencil.step(number)
    step.fast = not step.fast


def mission(pencil: Pencil, words: str) -> None:
    if words in (ABORT, ESCORT):
        pencil.order.steps = []
    elif not pencil.order.steps:
        amend(pencil, "")
    pencil.order.mission, pencil.order.convoy = words, ""


def escort(pencil: Pencil, convoy: str) -> None:
    pencil.order.mission, pencil.order.convoy = ESCORT, convoy


def join(pencil: Pencil, host: str) -> None:
    """With no mission picked, the club gives the fleet that of the one that it joins (NCC 5.21)."""
    pencil.before_harbour(Step(f"join {host}"))


def divide(pencil: Pencil, words: str) -> None:
    """At the end of the plot that is being drafted or, if none is, at once and with the present plot kept."""
    if pencil.order.steps and not words.startswith("transfer "):
        return pencil.before_harbour(Step(words))
    if not pencil.order.steps and pencil.fleet.plot:
        amend(pencil, "")
    return pencil.order.steps.insert(0, Step(words))


def arrange(pencil: Pencil, words: str) -> None:
    pencil.order.arrangements[subject_of(words)] = words


def start(pencil: Pencil, port: str) -> None:
    """A route that was to end at the old port ends at the new one."""
    for step in pencil.order.steps[-1:]:
        step.words = port if step.words == pencil.port else step.words
    arrange(pencil, f"start at {port}")


def unarrange(pencil: Pencil, subject: str) -> None:
    pencil.order.arrangements.pop(subject, None)


def standing(pencil: Pencil, words: str) -> None:
    if choice := choice_answered(words, pencil.vocabulary):
        pencil.order.standing[choice.title] = words


def tick(pencil: Pencil, words: str) -> None:
    """A second press takes it out again."""
    choice, ticks = choice_answered(words, pencil.vocabulary), pencil.order.standing
    if choice and ticks.pop(choice.title, None) != words:
        ticks[choice.title] = words


def amend(pencil: Pencil, _: str) -> None:
    """Starts from what remains of the fleet's present plot."""
    present = read(pencil.fleet.plot, pencil.vocabulary)
    pencil.order.mission, pencil.order.convoy, pencil.amended = present.mission, present.convoy, True
    pencil.order.steps = [*present.steps, *map(Step, present.rest)]


def only(pencil: Pencil, words: str) -> None:
    """A plot of one word, such as "home"."""
    pencil.order.mission, pencil.order.convoy, pencil.order.steps = "", "", [Step(words)]


def clear(pencil: Pencil, _: str) -> None:
    pencil.order = FleetOrder()


_PLOTTING = (go, task, aim, wait, longer, shorter, drop, earlier, move, pace, mission, escort, amend, only, clear)
EDITS: dict[str, Callable[[Pencil, str], None]] = {
    edit.__name__: edit for edit in (*_PLOTTING, join, divide, start, arrange, unarrange, standing, tick)
}
