"""What to tell a commander whose clause is plain English, and not the order language."""

import re

from flagplot.command.reading.draft import ZONE, Draft
from flagplot.rules import missions
from flagplot.rules.names import folded, listed, name_of

_MINING = re.compile(r"(?:lay|mine|mining|minelaying)\b", re.IGNORECASE)
_SWEEPING = re.compile(r"(?:sweep|minesweeping)\b", re.IGNORECASE)
# The first that is found in the clause. Each is given a zone, a ship of the fleet and another fleet, for its example.
_REMEDIES = {
    r"^(refit|repair|dock)\b": "A ship is taken in hand as soon as she lies at a dockyard of yours, so send her fleet "
    "there (NCC App. B). To put her at the head of the queue: repair {ship} first.",
    r"^(refuel|coal|oil)\b": "A fleet fuels by lying in a harbour of yours, or from a collier or oiler in its zone "
    "(NCC 12). Name the place, and then write: refuel 2.",
    r"^(launch|fly)\b": "A squadron takes a line of its own, under its name, as in: Scouts: search {zone}, at dawn.",
    r"^(repeat|again|shuttle)\b": "A plot is steamed once. Write it out again for each trip, or give it anew in port.",
    r" (via|by way of) ": "Name the places in the order in which they are passed, with commas between.",
    r"\b(knots?|kts?|full speed)\b": "A fleet steams at one of two paces (NCC 5.11). Write: fast {zone}, or: "
    "cruise {zone}.",
    r"\b(dawn|dusk|daybreak|nightfall|noon|midnight|until|tomorrow)\b": "A plot is timed in turns of four hours. "
    "Write: wait 2, and see the timetable that comes with the read-back.",
    r"^(wait|hold|patrol|search|scout|loiter)\b": "Name the zone, and then the time to spend there, as in: "
    "{zone}, wait 3.",
    r"^(attack|engage|hunt|find|chase|intercept|shadow)\b": "A fleet is sent to a zone, and meets whatever is there "
    "(NCC 5.1). Write, for instance: {zone}, wait 3, engage.",
    r"^(detach|split|divide)\b": "Name the ships and their new fleet, as in: detach {ship} as Force B.",
    r"^(cover|follow|accompany|support|meet|rendezvous)\b": "To keep company with a fleet, write: escort {friend}. "
    "To combine with it: {zone}, join {friend}.",
}


def remedy_for(draft: Draft, typed: str) -> str:
    """Empty if there is no telling what was meant."""
    if _MINING.match(typed):
        return f"Mines lie on a side between two zones (NCC 13.1). {_sides(draft, typed, 'lay mines')}"
    if _SWEEPING.match(typed) and (side := re.search(rf"{ZONE}/{ZONE}", typed, re.IGNORECASE)):
        return f"Write: sweep {side[0]} for 6 turns. The sweepers go on their way as soon as it is clear."
    if _SWEEPING.match(typed):
        return (
            f"To look for the enemy, name only the zones. To sweep is to clear mines. {_sides(draft, typed, 'sweep')}"
        )
    remedy = next((words for pattern, words in _REMEDIES.items() if re.search(pattern, typed, re.IGNORECASE)), "")
    friends = [name_of(each) for each in draft.friends if each != draft.fleet.id]
    friend = max(friends, key=lambda name: folded(name) in folded(typed), default="Convoy")
    return remedy.format(zone=_zone_in(draft, typed), ship=name_of(draft.fleet.ships[0].id), friend=friend)


def _zone_in(draft: Draft, typed: str) -> str:
    """The zone or port that the clause speaks of, or else where the fleet then is."""
    board = draft.theatre.board
    codes = (folded(each).upper() for each in re.findall(rf"\b{ZONE}\b", typed, re.IGNORECASE))
    ports = (port.zone for name, port in board.ports.items() if folded(name) in folded(typed))
    return next((zone for zone in (*codes, *ports) if zone in board.zones), draft.zone)


def _sides(draft: Draft, typed: str, verb: str) -> str:
    zone = _zone_in(draft, typed)
    if verb != "sweep" and (bar := missions.bar_to_mining(draft.theatre, draft.side, zone)):
        return f"None may be laid there: {bar} (NCC 13.34)."
    around = [
        each
        for each in draft.theatre.board.exits(zone)
        if verb == "sweep" or not missions.bar_to_mining(draft.theatre, draft.side, each)
    ]
    if not around:
        return f"Name one, as in: {verb} P12/P13."
    sides = listed([f"{each}/{zone}" for each in around], "or")
    return f"Write {verb} and a side, with the zone to work from first. For {zone} that is {sides}."
