"""A patrol's line, as the buttons write it. They work on the club's own reading of the line."""

from flagplot.api.v1.picture_pb2 import Patrol
from flagplot.web.orders import sheet

CHOICES = {
    "On meeting the enemy": [
        "attack anything",
        "attack cruisers and larger",
        "attack capital ships",
        "attack transports",
        "report only",
    ],
    "Wireless": ["use wireless", "wireless silence"],
}
_STATION = "Station"


def _subject(clause: str) -> str:
    usual = "Base" if clause.startswith("base ") else _STATION
    return next((title for title, phrases in CHOICES.items() if clause in phrases), usual)


def clauses(read_back: str, name: str) -> dict[str, str]:
    """Of its drafted order, by subject."""
    return {_subject(clause): clause for clause in sheet.under(read_back, name).split(", ") if clause}


def standing(read_back: str, patrol: Patrol) -> dict[str, str]:
    """As they would be with the draft obeyed."""
    return {_subject(clause): clause for clause in patrol.standing} | clauses(read_back, patrol.name)


def drafted_zone(read_back: str, name: str) -> str:
    return clauses(read_back, name).get(_STATION, "").partition("patrol ")[2]


def edited(text: str, read_back: str, patrol: Patrol, verb: str, words: str) -> str:
    """A standing order that is put back as it was is struck out."""
    clause = {"go": f"patrol {words}", "base": f"base {words}", "standing": words}.get(verb, "") if words else ""
    clause = "home" if verb == "home" else clause
    if not clause:
        return sheet.rewritten(text, patrol.name, "") if verb == "clear" else text
    said = clauses(read_back, patrol.name) | {_subject(clause): clause}
    as_it_is = (*patrol.standing, f"base {patrol.base}")
    return sheet.rewritten(text, patrol.name, ", ".join(each for each in said.values() if each not in as_it_is))
