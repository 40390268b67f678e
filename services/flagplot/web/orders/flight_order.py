"""A squadron's lines, one to a flight, taken apart into the pieces that have buttons and put together again."""

import re
from dataclasses import dataclass, field

from flagplot.web.orders import sheet

SEARCH, SHADOW, STRIKE, ESCORT, COVER, ATTEND, STAND_DOWN = MISSIONS = (
    "search",
    "shadow",
    "strike",
    "escort",
    "cover",
    "attend",
    "stand down",
)
# Those that take one plane unless they are told, and those that stay on station.
SCOUTING, LOITERING = (SEARCH, SHADOW, ATTEND), (SHADOW, COVER, ATTEND)
ON_REPORT = "on report"
MEANINGS = {
    SEARCH: "Fly over zones in turn, and report what is there.",
    SHADOW: "Find a reported enemy, and keep him in sight.",
    STRIKE: "Attack a reported enemy, a port, or whatever is found in a zone.",
    ESCORT: "Go with the strike of another squadron, and fight for it.",
    COVER: "Keep fighters over a fleet or a place.",
    ATTEND: "Stay with a fleet, to scout and spot for it in battle.",
    STAND_DOWN: "Cancel its waiting orders, and recall its flights.",
}

_BETWEEN_CLAUSES = re.compile(r"(?<!\d),|,(?!\d{3}\b)|;")
_MISSION = re.compile(rf"({'|'.join(MISSIONS)})\b\s*(.*)", re.IGNORECASE)
# By what each settles, so that a later one on the same subject replaces it.
_OPTIONS = {
    subject: re.compile(pattern, re.IGNORECASE)
    for subject, pattern in {
        "load": r"(\w+ )*(bombs|spray)|torpedoes|smoke",
        "planes": r"(\d+|all) ((sea|aero)?planes?|airships?|aircraft)",
        "height": r"(at )?[\d,]+ ?(ft|feet)",
        "start": r"at dawn|at \d.*",
        "stay": r"for \d.*",
        "daily": r"daily",
        "by night": r"by night",
        "wireless silence": r"wireless silence",
        "flares": r"flares",
        "urgent": r"urgent",
    }.items()
}


@dataclass
class FlightOrder:
    mission: str = ""
    # Zones, places, contacts, fleets and squadrons, and any clause that has no button.
    targets: list[str] = field(default_factory=list)
    options: dict[str, str] = field(default_factory=dict)

    def __str__(self) -> str:
        first = " ".join(filter(None, [self.mission, *self.targets[:1]]))
        options = (self.options[subject] for subject in _OPTIONS if subject in self.options)
        return ", ".join(filter(None, [first, *self.targets[1:], *options]))

    @property
    def scouts(self) -> bool:
        return self.mission in SCOUTING

    @property
    def loiters(self) -> bool:
        return self.mission in LOITERING

    @property
    def wants_a_target(self) -> bool:
        return self.mission in (SEARCH, SHADOW, STRIKE, ESCORT) and not self.targets


def subject_of(clause: str) -> str:
    """What an option settles; empty for any other clause."""
    return next((subject for subject, pattern in _OPTIONS.items() if pattern.fullmatch(clause)), "")


def read(words: str) -> FlightOrder:
    """Never fails: a clause that is not recognised keeps its words, for the club to judge."""
    order = FlightOrder()
    for clause in filter(None, (each.strip(" .") for each in _BETWEEN_CLAUSES.split(words))):
        if not order.mission and (mission := _MISSION.fullmatch(clause)):
            order.mission, clause = mission[1].lower(), mission[2]
        if subject := subject_of(clause):
            order.options[subject] = clause
        elif clause:
            order.targets.append(clause)
    return order


def orders_for(text: str, squadron: str) -> list[FlightOrder]:
    return [read(sheet.under(text, squadron, nth)) for nth in range(len(sheet.line_numbers(text, squadron)))]
