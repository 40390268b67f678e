"""Ids, and the words for things.

The id of a fleet, a ship or a shore post is its side, a slash and its name, so that what one side calls
its own can never clash with, or betray, what the other has.
"""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher, get_close_matches
from functools import lru_cache

from flagplot.engine.v1.battle_pb2 import Silhouette
from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.engine.v1.contact_pb2 import Contact
from flagplot.engine.v1.picture_pb2 import News, Report

# Stands for a seat in the umpire's own windows. No scenario can give a seat this id.
UMPIRE_SEAT = "(umpire)"
# Labels the line of an event's working that says why a captain acted unbidden.
CAPTAINS_REASON = "the captain's reason"
# A side's wireless stations ashore. No scenario or order can give a station this name, since they turn a no-break
# space into a plain one.
SHORE_WIRELESS = "Shore\N{NO-BREAK SPACE}wireless"

_SURELY_ALIKE = 0.7
_UNRECOGNISED = {
    Silhouette.LARGE: "large ship",
    Silhouette.INTERMEDIATE: "medium ship",
    Silhouette.SMALL: "light ship",
    Silhouette.DESTROYER: "small vessel",
    Silhouette.SUBMARINE: "low craft",
}
_BRANCHES = {
    News.INTERCEPT: "Intelligence",
    News.ENEMY_SAILED: "Intelligence",
    News.WIRELESS: "Intelligence",
    News.COAST_WATCH: "Coast watch",
    News.CAPTURE: "Coast watch",
    News.TROOPS: "Coast watch",
    News.WEATHER: "Weather",
}


def id_of(side: str, name: str) -> str:
    return f"{side}/{name}"


def side_of(id_: str) -> str:
    return id_.partition("/")[0]


def name_of(id_: str) -> str:
    return id_.partition("/")[2]


@lru_cache(maxsize=8_192)
def folded(name: str) -> str:
    """A name as it is compared with what people type: without case, accents, spaces or punctuation."""
    return "".join(c for c in unicodedata.normalize("NFKD", name.casefold()) if c.isalnum())


def named(typed: str, names: Iterable[str]) -> str:
    """The name that is meant; empty if none is."""
    wanted = folded(typed)
    return next((name for name in names if folded(name) == wanted), "")


def did_you_mean(typed: str, known: Iterable[str]) -> str:
    """A sentence offering the closest known name, with a space before it; empty if none is close."""
    by_fold = {folded(name): name for name in known}
    wanted = folded(typed)
    close = [each for each in get_close_matches(wanted, by_fold) if _is_a_slip(wanted, each)]
    return f" Did you mean {by_fold[close[0]]}?" if close else ""


def _is_a_slip(typed: str, name: str) -> bool:
    """Short names have letters in common by chance: Town is no slip for Lützow."""
    return typed[:1] == name[:1] or SequenceMatcher(a=name, b=typed).ratio() >= _SURELY_ALIKE


def listed(words: Sequence[str], conjunction: str = "and") -> str:
    """As in "Lion, Tiger and Queen Mary"."""
    return f"{', '.join(words[:-1])} {conjunction} {words[-1]}" if len(words) > 1 else "".join(words)


def counted(count: int, noun: str) -> str:
    """As in "1 turn" and "3 torpedoes"."""
    return f"{count} {noun}" + ("" if count == 1 else "es" if noun.endswith("o") else "s")


def country_words(country: str) -> str:
    """As in "Denmark" and "the Netherlands"."""
    takes_the = country.startswith("United ") or country.endswith(("lands", "States", "Indies", "Empire"))
    return f"the {country}" if takes_the else country


def sender_of(report: Report) -> str:
    """Who signs a line of the signal log. What no station sent, or the shore only relayed, is signed by its branch."""
    sender = name_of(report.from_station)
    return _BRANCHES.get(report.news.kind, sender or "Umpire") if sender in ("", SHORE_WIRELESS) else sender


def type_name(ship_type: ShipClass.Type.ValueType) -> str:
    return ShipClass.Type.Name(ship_type).lower().replace("_", " ").replace("pre ", "pre-")


def silhouette_name(silhouette: Silhouette) -> str:
    return type_name(silhouette.type) if silhouette.type else _UNRECOGNISED[silhouette.size]


def strength_of(classes: Iterable[ShipClass]) -> str:
    """As in "4 battlecruisers and 6 destroyers"."""
    types = Counter(each.type for each in classes)
    return listed([counted(count, type_name(kind)) for kind, count in sorted(types.items())])


def strength(groups: Sequence[Contact.Group]) -> str:
    """As in "4 battlecruisers and about 6 medium ships (armoured cruisers?)"."""
    counts = Counter[tuple[str, ShipClass.Type.ValueType]]()
    for group in (each for each in groups if each.count > 0):
        counts[silhouette_name(group.silhouette), group.taken_for] += group.count
    estimated = {(silhouette_name(g.silhouette), g.taken_for) for g in groups if g.estimated}
    words = []
    for (name, guess), count in counts.items():
        perhaps = f" ({type_name(guess)}{'s' * (count > 1)}?)" if guess else ""
        words.append(f"{'about ' * ((name, guess) in estimated)}{counted(count, name)}{perhaps}")
    return listed(words) or "force of unknown strength"


def contact_words(contact: Contact) -> str:
    return f"Enemy in {contact.zone}: {strength(contact.groups)}, {contact.as_seen}."
