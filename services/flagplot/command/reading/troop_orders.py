"""The lines that are addressed to troops."""

import re

from flagplot.command.reading.draft import Draft
from flagplot.command.reading.lines import Illegal
from flagplot.engine.v1.fleet_pb2 import Fleet
from flagplot.engine.v1.orders_pb2 import Orders, Window
from flagplot.engine.v1.picture_pb2 import Picture
from flagplot.engine.v1.troops_pb2 import Errand, Troops
from flagplot.rules.leaders import commands
from flagplot.rules.marching import ways_from
from flagplot.rules.names import listed, name_of, named, side_of
from flagplot.rules.theatre import Theatre
from flagplot.rules.troops import men_afloat

_MOST_ERRANDS = 12
_BETWEEN = re.compile(r"[,;→]|[-=]?>|\b(?:and )?then\b|\band (?=march|assault|attack|storm|hold)", re.IGNORECASE)
_HOLD = re.compile(r"hold|halt|stay|dig in|entrench", re.IGNORECASE)
_ASSAULT = re.compile(
    r"(?:assault|attack|storm|take)(?: the battery at)? (.+?)"
    r"( (?:with|under) (?:the )?(?:ships['\u2019]? )?(?:guns|gunfire|support|artillery))?",
    re.IGNORECASE,
)
_MARCH = re.compile(r"(?:(?:march|go|move|advance|retire)(?: to| on)? |to |hold )?(.+)", re.IGNORECASE)
_LAND = re.compile(r"(?:land|unload|disembark)\b.*", re.IGNORECASE)


def troops_named(picture: Picture, typed: str) -> Troops | None:
    by_name = {name_of(each.id): each for each in picture.ashore.troops}
    return by_name.get(named(typed, by_name))


def read_troop_order(
    theatre: Theatre, picture: Picture, window: Window, orders: Orders, troops: Troops, said: str
) -> None:
    """Troops may be sent an order in any window (ruling R168). Raises Illegal."""
    name = name_of(troops.id)
    if not commands(window, troops.seat):
        raise Illegal(f"{name} is not under your command.")
    if not (troops.men or men_afloat(troops, [force.fleet for force in picture.forces])):
        raise Illegal(f"{name} has no men left.")
    if any(order.troops == troops.id for order in orders.troops):
        raise Illegal(f"{name} already has an order. Make one line of the two.")
    clauses = [words for each in _BETWEEN.split(said) if (words := each.strip(" ."))]
    if not clauses or any(_HOLD.fullmatch(each) for each in clauses[:-1]):
        raise Illegal(f'Say where to march or what to assault, as in: {name}: assault Apra. "Hold" can only come last.')
    if len(clauses) > _MOST_ERRANDS:
        raise Illegal(f"Troops take at most {_MOST_ERRANDS} errands at once. Send the rest in a later window.")
    errands = [_errand(theatre, picture, troops, each) for each in clauses if not _HOLD.fullmatch(each)]
    start = troops.march.to_place or troops.place
    for errand in errands:
        if errand.place not in (ways := ways_from(theatre, start or errand.place)):
            others = f"Its roads lead to {listed(list(ways)[1:])}." if len(ways) > 1 else "It has none."
            raise Illegal(f"No road leads from {start} to {errand.place}. {others}")
        start = errand.place
    orders.troops.add(troops=troops.id, errands=errands)


def _errand(theatre: Theatre, picture: Picture, troops: Troops, words: str) -> Errand:
    if _LAND.fullmatch(words) and not named(words, theatre.board.ports):
        raise Illegal("Troops land when their transports unload. Give that fleet the order: unload at, and the place.")
    assault, march = _ASSAULT.fullmatch(words), _MARCH.fullmatch(words)
    assert march
    typed = words if named(words, theatre.board.ports) else assault[1] if assault else march[1]
    port = Draft(theatre, picture, Fleet(), {}).port_named(typed, also=("march to", "assault", "hold"))
    if not theatre.owner_of(port.name):
        raise Illegal(f"{port.name} is neutral, and no troops may go there (NCC 11.5).")
    if not assault or typed == words:
        return Errand(kind=Errand.MARCH, place=port.name)
    if assault[2] and theatre.owner_of(port.name) == side_of(troops.id):
        raise Illegal(f'{port.name} is yours, and ships may not shell it (NCC 5.2). Take out "{assault[2].strip()}".')
    return Errand(kind=Errand.ASSAULT, place=port.name, with_guns=bool(assault[2]))
