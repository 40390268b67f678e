"""The phrases that the chart page offers for one fleet. A new mission, task or standing order is a new row here.

Missions and stances come from the club, so one that has no row is still offered, without its meaning.
"""

from dataclasses import dataclass

from flagplot.api.v1.briefing_pb2 import Briefing
from flagplot.api.v1.chart_pb2 import Chart
from flagplot.api.v1.picture_pb2 import Fleet

ABORT, ESCORT, RAID = "abort", "escort", "raid"

_MEANINGS = {
    "intercept": "Seek out the enemy at sea.",
    "bombardment": "Shell an enemy town: pick one on the chart.",
    "transport": "Land troops and stores: pick the port on the chart.",
    ESCORT: "Keep company with another fleet, and guard it.",
    "minelaying": "Lay a field: pick a zone, and then one of its sides.",
    "minesweeping": "Clear mines: pick a zone, and then one of its sides.",
    RAID: "Sink merchant ships: pick zones on an enemy trade route, and wait there.",
    ABORT: "Give up, and make for the nearest harbour.",
    "engage": "Close the enemy and fight.",
    "shadow": "Keep him in sight, and report him.",
    "avoid": "Turn away from any enemy.",
    "run at 150%": "Run from an enemy half as strong again.",
    "run at 200%": "Run from an enemy twice as strong.",
    "never run": "Stand, whatever the odds.",
    "pursue": "Leave the plot to follow an enemy who breaks off (NCC 5.23).",
    "wireless silence": "At sea, report nothing but the enemy.",
    "jam": "Drown his wireless, at the cost of being heard (NWC E-11).",
    "steam for full speed": "Keep every boiler lit: full speed at once, on more fuel (NWC C-105).",
}
_STANDING_ORDERS = {
    "Against odds": ("run at 150%", "run at 200%", "never run"),
    "After an action": ("do not pursue", "pursue"),
    "In a minefield": ("turn back at mines", "press on through mines"),
    "Wireless": ("use wireless", "wireless silence"),
}
_STEAM = {"Boilers": ("economical steam", "steam for full speed")}
_GAS = {"Gas": ("use gas", "withhold gas")}
_JAMMING = {"With the enemy in sight": ("do not jam", "jam")}
# How a signal may be sent, and what each way means.
SENDING = {
    "Precedence": {"urgent": "ahead of all else", "priority": "", "normal": "", "nite": "after all else"},
    "Means": {
        "by wireless": "",
        "by flags": "by day, a word a minute",
        "by semaphore": "by day, within a mile",
        "by lamp": "in sight, and never overheard",
        "by sound": "within a mile, even in fog",
        "by cable": "between harbours, in three hours",
    },
    "Form": {
        "in code": "",
        "in plain language": "quick, but the enemy can read it",
        "as a general signal": "quick and short, in a weak code",
    },
    "Wireless method": {
        "method R": "he sends a receipt",
        "method F": "sent twice, and not answered",
        "method I": "as F, and not addressed to him",
        "method G": "he repeats it back, and may be heard",
    },
}
_EXECUTION = {"When it is obeyed": {"executive": "together with your other executive orders, once all are received"}}
_WAKING = {"Wake me for": [f"wake me for {each}" for each in ("any contact", "cruisers", "capital ships", "nothing")]}
# What holds where a fleet's standing orders are silent.
USUAL = "do not pursue, use wireless, economical steam, do not jam, use gas, wake me for any contact"


@dataclass
class Phrase:
    words: str

    @property
    def means(self) -> str:
        ways = (ways[self.words] for ways in (SENDING | _EXECUTION).values() if ways.get(self.words))
        return next((f"{way[0].upper()}{way[1:]}." for way in ways), _MEANINGS.get(self.words, ""))

    @property
    def label(self) -> str:
        return self.words.removeprefix("wake me for ")


@dataclass
class Choice:
    title: str
    phrases: list[Phrase]


@dataclass
class Task:
    verb: str
    mission: str
    # The kind of objective that it meets.
    meets: str
    # Where it can be done. None for one that is done on the side of a zone.
    places: list[str] | None


@dataclass
class Vocabulary:
    # All that can be read, and those of them that are offered for this fleet.
    missions: list[str]
    offered: list[Phrase]
    tasks: list[Task]
    standing_orders: list[Choice]
    sending: list[Choice]
    harbours: list[str]
    # The zone of each.
    ports: dict[str, str]

    @property
    def offered_tasks(self) -> list[Task]:
        return [task for task in self.tasks if Phrase(task.mission) in self.offered]


def vocabulary(briefing: Briefing, chart: Chart, side: str, fleet: Fleet) -> Vocabulary:
    standing_orders = {
        "On meeting the enemy": briefing.stances,
        **_STANDING_ORDERS,
        **(_JAMMING if briefing.timed_signals else {}),
        **(_STEAM if briefing.war_college_steaming else {}),
        **(_GAS if briefing.gas else {}),
        **(_WAKING if briefing.alarms else {}),
    }
    return Vocabulary(
        missions=list(briefing.missions),
        offered=[Phrase(each) for each in ([ABORT] if fleet.abort_only else fleet.missions)],
        tasks=[
            Task(
                "bombard", "bombardment", "bombard", [port.name for port in chart.ports if port.side not in ("", side)]
            ),
            Task("unload at", "transport", "unload", [port.name for port in chart.ports if port.side]),
            Task("lay mines", "minelaying", "mine", None),
            Task("sweep", "minesweeping", "", None),
        ],
        standing_orders=[Choice(title, [Phrase(each) for each in said]) for title, said in standing_orders.items()],
        sending=[Choice(title, [Phrase(each) for each in said]) for title, said in (SENDING | _EXECUTION).items()],
        harbours=[port.name for port in chart.ports if port.side == side and port.kind != "town"],
        ports={port.name: port.zone for port in chart.ports},
    )
