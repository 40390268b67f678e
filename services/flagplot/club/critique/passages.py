"""Which passage of the journal each kind of event belongs to."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field

from flagplot.club.critique.leaves import Subject
from flagplot.club.views.words import word
from flagplot.engine.v1.events_pb2 import Event
from flagplot.rules.names import CAPTAINS_REASON, side_of
from flagplot.sea.geometry import position
from flagplot.sea.units import DAY_MIN, TURN_MIN

ROUTINE, STORY, TURNING_POINT = range(3)
IN_BATTLE = {"meeting", "joining", "gunfire", "torpedoes", "torpedo hit", "collision", "sinking", "parting", "decks"}
IDLE_MISS = ("idle miss", ROUTINE, None)

_SPELL_MIN = 15


@dataclass
class Passage:
    number: int
    minute: int
    kind: str
    weight: int
    side: str = ""
    words: str = ""
    battle: str = ""
    lines: list[str] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)
    subjects: dict[str, Subject] = field(default_factory=dict)

    def of(self, kind: Event.Kind.ValueType) -> list[Event]:
        return [event for event in self.events if event.kind == kind]


# For each kind of event: its passage, that passage's weight, and the minutes that one passage gathers; 0 is none.
# A kind that is not here has a passage to itself, in its own words.
_PLACES: dict[int, tuple[str, int, int]] = {
    Event.WEATHER_SET: ("weather", ROUTINE, 1),
    Event.SIGNAL_SENT: ("signals", ROUTINE, 60),
    Event.SIGNAL_OVERHEARD: ("overhearing", ROUTINE, 60),
    Event.REPORT_JUDGED: ("judging", ROUTINE, 60),
    Event.RECKONING_DRIFTED: ("reckoning", ROUTINE, 1),
    Event.ORDER_CHECKED: ("checks", ROUTINE, 1),
    Event.WINDOW_OPENED: ("windows", ROUTINE, 1),
    Event.PLOT_CHANGED: ("plots", ROUTINE, 1),
    Event.ZONE_ENTERED: ("steaming", ROUTINE, TURN_MIN),
    Event.COAST_WATCH_ROLLED: ("coast watch", ROUTINE, 0),
    Event.FOUNDERING_ROLLED: ("afloat", ROUTINE, 1),
    Event.REPAIRS_ROLLED: ("afloat", ROUTINE, 1),
    Event.GALE_WEATHERED: ("afloat", ROUTINE, 1),
    Event.REFIT_ROLLED: ("dockyards", ROUTINE, DAY_MIN),
    Event.SHIP_REFITTED: ("dockyards", ROUTINE, DAY_MIN),
    Event.SHIP_REPAIRED: ("dockyards", ROUTINE, DAY_MIN),
    Event.BREAKDOWN_ROLLED: ("engines", ROUTINE, 1),
    Event.FIRE_FOUGHT: ("decks", ROUTINE, _SPELL_MIN),
    Event.MORALE_CHECKED: ("decks", ROUTINE, _SPELL_MIN),
    Event.LIGHTS_SHOWN: ("decks", ROUTINE, _SPELL_MIN),
    Event.PLANES_TASKED: ("decks", ROUTINE, _SPELL_MIN),
    Event.SEA_SEARCHED: ("decks", ROUTINE, _SPELL_MIN),
    Event.SMOKE_MADE: ("decks", ROUTINE, _SPELL_MIN),
    Event.DEPTH_CHANGED: ("decks", ROUTINE, _SPELL_MIN),
    Event.PERISCOPE_RAISED: ("decks", ROUTINE, _SPELL_MIN),
    Event.PROPELLERS_HEARD: ("decks", ROUTINE, _SPELL_MIN),
    Event.BOATS_SLOWED: ("engines", ROUTINE, 1),
    Event.FLIGHT_LAUNCHED: ("flying", ROUTINE, TURN_MIN),
    Event.FLIGHT_STEERED: ("flying", ROUTINE, TURN_MIN),
    Event.FLIGHT_TURNED_BACK: ("flying", ROUTINE, TURN_MIN),
    Event.FLIGHT_LANDED: ("flying", ROUTINE, TURN_MIN),
    Event.FLYING_RISKED: ("flying", ROUTINE, TURN_MIN),
    Event.SPARES_ASSEMBLED: ("hangars", ROUTINE, DAY_MIN),
    Event.DECK_REPAIRED: ("dockyards", ROUTINE, DAY_MIN),
    Event.HOLD_RELEASED: ("release", STORY, 0),
    Event.FLEET_SAILED: ("sailing", STORY, 1),
    Event.FLEET_ANCHORED: ("anchoring", STORY, 1),
    Event.POINTS_AWARDED: ("points", STORY, 1),
    Event.CONTACT_MISSED: ("near miss", TURNING_POINT, 0),
    Event.CONTACT_MADE: ("meeting", STORY, 1),
    Event.BATTLE_OPENED: ("meeting", STORY, 1),
    Event.BATTLE_JOINED: ("joining", STORY, 1),
    Event.GUNS_FIRED: ("gunfire", STORY, _SPELL_MIN),
    Event.SHIP_DAMAGED: ("gunfire", STORY, _SPELL_MIN),
    Event.TORPEDOES_FIRED: ("torpedoes", STORY, _SPELL_MIN),
    Event.TORPEDO_SIGHTED: ("decks", ROUTINE, _SPELL_MIN),
    Event.TORPEDO_HIT: ("torpedo hit", STORY, 1),
    Event.CHASE_ROLLED: ("air raid", ROUTINE, 1),
    Event.RAID_OPENED: ("air raid", STORY, 1),
    Event.AIR_COMBAT: ("air raid", STORY, 1),
    Event.ANTI_AIRCRAFT_FIRED: ("air raid", STORY, 1),
    Event.BOMBS_DROPPED: ("air raid", STORY, 1),
    Event.TORPEDOES_DROPPED: ("air raid", STORY, 1),
    Event.RAID_CLAIMED: ("air raid", STORY, 1),
    Event.MINE_STRUCK: ("mine", TURNING_POINT, 0),
    Event.GAS_LAID: ("gas", STORY, _SPELL_MIN),
    Event.SHIP_GASSED: ("gas", STORY, _SPELL_MIN),
    Event.PATROL_ROLLED: ("patrolling", ROUTINE, TURN_MIN),
    Event.PATROL_RETURNED: ("patrolling", ROUTINE, TURN_MIN),
    Event.PATROL_HUNTED: ("patrolling", ROUTINE, TURN_MIN),
    Event.PATROL_ATTACKED: ("patrol attack", STORY, 0),
    Event.PATROL_SUNK: ("patrol sunk", STORY, 0),
    Event.SHIPS_COLLIDED: ("collision", STORY, 0),
    Event.SHIP_SUNK: ("sinking", STORY, 0),
    Event.BATTLE_ENDED: ("parting", STORY, 0),
    Event.INTERCEPT_ROLLED: ("wireless", STORY, 0),
    Event.FLEET_DIVIDED: ("dividing", STORY, 1),
    Event.SHORE_BOMBARDED: ("bombardment", TURNING_POINT, 0),
    Event.TROOPS_LANDED: ("landing", TURNING_POINT, 0),
    Event.TROOPS_MARCHED: ("march", STORY, 0),
    Event.COLUMNS_MET: ("march", STORY, 0),
    Event.PLACE_ASSAULTED: ("assault", TURNING_POINT, 0),
    Event.PLACE_TAKEN: ("capture", TURNING_POINT, 0),
    Event.INCIDENT_DRAWN: ("incident", TURNING_POINT, 0),
    Event.GAME_ENDED: ("result", TURNING_POINT, 0),
}
_A_SIDE_AT_A_TIME = {"sailing", "anchoring", "points", "torpedoes", "plots", "dividing", "flying"}
# Which of an event's subjects it hurts.
_STRUCK: dict[int, slice] = {
    Event.SHIPS_COLLIDED: slice(2),
    Event.MINE_STRUCK: slice(1),
    Event.TORPEDO_HIT: slice(1, 2),
    Event.PATROL_ATTACKED: slice(1, 2),
    Event.DEPTH_CHARGES_DROPPED: slice(1, None),
    Event.BOMBS_DROPPED: slice(1, None),
    Event.TORPEDOES_DROPPED: slice(1, None),
}


def is_ruling(event: Event) -> bool:
    return Event.Kind.Name(event.kind).endswith("RULED")


def place_of(event: Event, battle: str) -> tuple[str, int, Hashable]:
    """The kind of passage, its weight, and what it shares with the other events there: None if it is alone."""
    if is_ruling(event):
        return "ruling", TURNING_POINT, None
    if any(term.label == CAPTAINS_REASON for term in event.terms):
        return "decision", STORY, None
    kind, weight, minutes = _PLACES.get(event.kind, (word(Event.Kind, event.kind), STORY, 0))
    whose = side_of(event.subjects[0]) if kind in _A_SIDE_AT_A_TIME else ""
    whom = {"meeting": event.subjects, "torpedo hit": event.subjects[1:]}.get(kind, ())
    where: Hashable = frozenset(whom) or (battle if kind in IN_BATTLE else "")
    where = position(event.at) if kind == "air raid" else where
    return kind, weight, ((event.minute - 1) // minutes, whose, where) if minutes else None


def struck_by(event: Event) -> Sequence[str]:
    """The ships whose damage is told with this event."""
    return event.subjects[_STRUCK.get(event.kind, slice(0))]
