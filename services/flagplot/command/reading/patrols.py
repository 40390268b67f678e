"""A patrol's line: its station, its base and its standing orders (NCC 15.0; NW Submarines and MTBs)."""

import re

from flagplot.command.reading.draft import ZONE, Draft
from flagplot.command.reading.lines import Illegal
from flagplot.engine.v1.fleet_pb2 import Fleet
from flagplot.engine.v1.patrols_pb2 import Patrol, PatrolOrder
from flagplot.engine.v1.picture_pb2 import Picture
from flagplot.rules import patrolling
from flagplot.rules.names import listed, name_of, named, side_of
from flagplot.rules.patrol_words import QUARRY_WORDS
from flagplot.rules.theatre import Theatre

_BETWEEN_CLAUSES = re.compile(r"[,;]|\b(?:and )?then\b|\band (?=attack|report|patrol)", re.IGNORECASE)
_QUARRIES = {
    Patrol.ANYTHING: r"attack(?: anything| everything| all| any ship)?",
    Patrol.CRUISERS: r"attack cruisers(?: (?:and|or) (?:larger|above))?",
    Patrol.CAPITAL_SHIPS: r"attack (?:only )?capital ships(?: only)?",
    Patrol.TRANSPORTS: r"attack (?:only )?transports(?: only)?",
    Patrol.NOTHING: r"report(?: only)?|only report|attack nothing|(?:do not|don't|never) attack",
}
_WIRELESS = re.compile(r"(?:keep )?(?:wireless|radio) (silence)|use (?:wireless|radio)", re.IGNORECASE)
_HOME = re.compile(r"(?:go |return )?home|return(?: to (?:base|port))?|abort", re.IGNORECASE)
_STAY = re.compile(r"(?:stay|remain|wait|hold)\b", re.IGNORECASE)
_BASE = re.compile(r"base(?: at| on)? (.+)", re.IGNORECASE)
_PLACE = re.compile(r"(?:(patrol)(?: in| off| at)? |(?:go|sail|proceed|return) to )?(.+)", re.IGNORECASE)


def read_patrol(theatre: Theatre, picture: Picture, patrol: Patrol, said: str) -> PatrolOrder:
    """Raises Illegal."""
    reader = _Reader(theatre, picture, patrol)
    clauses = [words for typed in _BETWEEN_CLAUSES.split(said) if (words := typed.strip(" ."))]
    if not clauses:
        raise Illegal(f"Say what it is to do, as in: {name_of(patrol.id)}: patrol {patrol.zone}, report only.")
    for words in clauses:
        reader.read(words)
    reader.check()
    return reader.order


class _Reader:
    def __init__(self, theatre: Theatre, picture: Picture, patrol: Patrol) -> None:
        self._theatre, self._patrol, self._name = theatre, patrol, name_of(patrol.id)
        self._places = Draft(theatre, picture, Fleet(zone=patrol.zone), {})
        self._harbours = theatre.harbours(side_of(patrol.id))
        self.order = PatrolOrder(patrol=patrol.id)

    def read(self, words: str) -> None:
        quarry = next((each for each, typed in _QUARRIES.items() if re.fullmatch(typed, words, re.IGNORECASE)), None)
        if quarry:
            # One that attacks reports too, so "attack, then report" is an order to attack.
            if not (self.order.quarry and words.lower() == "report"):
                self.order.quarry = quarry
        elif words.lower().startswith("attack "):
            raise Illegal(f"A patrol can {listed(list(QUARRY_WORDS.values()), 'or')} (NCC 15.0).")
        elif wireless := _WIRELESS.fullmatch(words):
            self.order.wireless_silence = bool(wireless[1])
        elif _HOME.fullmatch(words):
            self._station("")
        elif _STAY.match(words):
            raise Illegal(f"A patrol that is left out keeps its orders. Or write: patrol {self._patrol.zone}.")
        elif base := _BASE.fullmatch(words):
            self._base(self._places.port_named(base[1]).name)
        elif place := _PLACE.fullmatch(words):
            self._place(place[2], to_watch=bool(place[1]))

    def _place(self, typed: str, to_watch: bool) -> None:
        """A friendly harbour, named alone, is one to go into."""
        ports = self._theatre.board.ports
        if re.fullmatch(ZONE, typed, re.IGNORECASE):
            self._station(self._places.zone_named(typed))
        elif not (port := named(typed, ports)):
            self._places.port_named(typed, also=["home", *QUARRY_WORDS.values()], example="home, or report only")
        elif port in self._harbours and not to_watch:
            self._base(port)
            self._station("")
        else:
            self._station(ports[port].zone)

    def _station(self, zone: str) -> None:
        if self.order.HasField("zone"):
            raise Illegal("Give a patrol one zone, or send it home. It finds its own way, and returns when it must.")
        if not (zone or self._patrol.base):
            raise Illegal(f"{self._name} has no harbour on the chart to go home to.")
        self.order.zone = zone

    def _base(self, port: str) -> None:
        theatre, patrol = self._theatre, self._patrol
        if port not in self._harbours:
            raise Illegal(f"{port} is not a friendly harbour. Yours are {listed(self._harbours) or 'off the chart'}.")
        zones = patrolling.way(theatre, patrol, patrol.zone, theatre.board.ports[port].zone)
        if zones is None:
            raise Illegal(f"There is no way by sea from {patrol.zone} to {port}.")
        if port != patrol.base and 0 < patrol.endurance_turns < patrol.turns_out + len(zones):
            raise Illegal(f"{self._name} has not the endurance left to reach {port} (NCC 15.0).")
        self.order.base = port

    def check(self) -> None:
        """Of the station and the base together."""
        ordered = patrolling.as_it_reports(self._patrol)
        patrolling.obey(ordered, self.order)
        moved = ordered.assigned_zone and (self.order.zone or self.order.base)
        if moved and (bar := patrolling.bar_to_station(self._theatre, ordered, ordered.assigned_zone)):
            raise Illegal(f"{self._name} may not patrol there: {bar}.")
