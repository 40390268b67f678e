"""One fleet's line, taken apart into the pieces that have buttons, and put together again."""

import re
from dataclasses import dataclass, field
from functools import lru_cache

from flagplot.web.orders.sheet import folded
from flagplot.web.orders.vocabulary import ESCORT, Choice, Vocabulary

HOME, STAY = "home", "stay"

_BETWEEN_CLAUSES = re.compile(r"(?<!\d),|,(?!\d{3}\b)|[;→]|[-=]?>|\b(?:and )?then\b|\s[-\u2013\u2014]\s", re.IGNORECASE)
_ZONES = re.compile(r"(?:[a-z]{1,2}[ -]?\d{1,4}(?:[ -]|$))+", re.IGNORECASE)
_PACE = re.compile(r"(fast|cruise|slow)(?:\s+(.*))?", re.IGNORECASE)
_COUNTED = re.compile(r"(wait|refuel|sweep \S+)(?:\s+(?:for )?(\d{1,4}))?(?:\s+turns?)?", re.IGNORECASE)
_IN_COMPANY = re.compile(r"(wait|refuel|detach|transfer)\b|stay$", re.IGNORECASE)
_OTHER_STEP = re.compile(r"(join|combine with|unload|land|mine|shell)\b", re.IGNORECASE)
_DETACH = re.compile(r"detach (.+?)(?: as (.+))?", re.IGNORECASE)
_ESCORTING = re.compile(r"escort (?!mission$)(.+)", re.IGNORECASE)
# Each captures what it settles, so that a later one on the same subject replaces it.
_ARRANGEMENTS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r"(start)s? (?:at|in|from) .+",
        r"(rename) .+",
        r"(form .+) (?:as|into) .+",
        r"(station .+?)(?: [\d,]+ (?:ahead|astern|port|starboard))+",
        r"((?:shift )?(?:the )?flag(?: of .+?)?) (?:in|to) .+",
        r"(.+ reports to) .+",
        r"(repair .+ first)",
        r"((?:send|execute) at) .+",
    )
]


@dataclass
class Step:
    """A waypoint, a wait or a task, in the words of the notation."""

    words: str
    fast: bool = False

    @property
    def turns(self) -> int:
        """For a step that lasts as long as it is told to; otherwise 0."""
        counted = _COUNTED.fullmatch(self.words)
        return int(counted[2] or 1) if counted else 0

    @turns.setter
    def turns(self, turns: int) -> None:
        self.words = f"{self.deed} for {turns} turns" if " " in self.deed else f"{self.deed} {turns}"

    @property
    def deed(self) -> str:
        """Its words, without how long it lasts."""
        counted = _COUNTED.fullmatch(self.words)
        return counted[1].replace("Wait", "wait") if counted else self.words

    @property
    def detaches(self) -> str:
        """The name of the fleet that it divides off, if it does."""
        found = _DETACH.fullmatch(self.words)
        return found[2] or found[1] if found else ""

    @property
    def under_way(self) -> bool:
        return not _IN_COMPANY.match(self.words)


@dataclass
class FleetOrder:
    mission: str = ""
    # For an escort, the fleet in its care.
    convoy: str = ""
    steps: list[Step] = field(default_factory=list)
    # Of divisions, leaders and the dockyard, by what each settles.
    arrangements: dict[str, str] = field(default_factory=dict)
    # By the title of the choice that each answers.
    standing: dict[str, str] = field(default_factory=dict)
    # Clauses after the route that have no button, as they were typed.
    rest: list[str] = field(default_factory=list)

    @property
    def start(self) -> str:
        """The port that has been chosen before the first turn, if one has."""
        return self.arrangements["start"].split(maxsplit=2)[2] if "start" in self.arrangements else ""

    def __str__(self) -> str:
        clauses, fast = [*self.arrangements.values(), f"{self.mission} {self.convoy}".strip()], False
        for step in self.steps:
            changes_pace = step.under_way and step.fast != fast
            clauses.append(f"{'fast' if step.fast else 'cruise'} {step.words}" if changes_pace else step.words)
            fast = step.fast if changes_pace else fast
        return ", ".join(filter(None, [*clauses, *self.standing.values(), *self.rest]))


def read(words: str, vocabulary: Vocabulary) -> FleetOrder:
    """Never fails: a clause that is not recognised keeps its words and its place, for the club to judge."""
    order, fast = FleetOrder(), False
    missions = {folded(mission): mission for mission in vocabulary.missions}
    for clause in filter(None, (each.strip(" .") for each in _BETWEEN_CLAUSES.split(words))):
        if pace := _PACE.fullmatch(clause):
            fast, clause = pace[1].lower() == "fast", pace[2]
        if not clause:
            continue
        if folded(clause) in missions:
            order.mission = missions[folded(clause)]
        elif escorting := _ESCORTING.fullmatch(clause):
            order.mission, order.convoy = ESCORT, escorting[1]
        elif subject := subject_of(clause):
            order.arrangements[subject] = clause
        elif choice := choice_answered(clause, vocabulary):
            order.standing[choice.title] = clause
        else:
            order.steps.append(Step(clause, fast))
    known = [index for index, step in enumerate(order.steps) if _is_known(step, vocabulary)]
    if not known or is_harbour(order.steps[known[-1]].words, vocabulary):
        end = known[-1] + 1 if known else 0
        order.steps, order.rest = order.steps[:end], [step.words for step in order.steps[end:]]
    return order


def subject_of(clause: str) -> str:
    """What an arrangement settles; empty for any other clause."""
    return next((folded(found[1]) for pattern in _ARRANGEMENTS if (found := pattern.fullmatch(clause))), "")


def is_harbour(words: str, vocabulary: Vocabulary) -> bool:
    return folded(words) in map(folded, [HOME, *vocabulary.harbours])


def _is_known(step: Step, vocabulary: Vocabulary) -> bool:
    words = folded(step.words)
    return (
        not step.under_way
        or bool(_ZONES.fullmatch(step.words) or _OTHER_STEP.match(step.words))
        or words in map(folded, [HOME, *vocabulary.ports])
        or any(words.startswith(folded(task.verb)) for task in vocabulary.tasks)
    )


@lru_cache(maxsize=1_024)
def _shape(words: str) -> str:
    return re.sub(r"\d+", "0", folded(words))


def choice_answered(clause: str, vocabulary: Vocabulary) -> Choice | None:
    """The standing order or the way of sending that a clause gives, whatever figure is in it."""
    shape = _shape(clause)
    choices = [*vocabulary.standing_orders, *vocabulary.sending]
    return next((each for each in choices if any(_shape(phrase.words) == shape for phrase in each.phrases)), None)
