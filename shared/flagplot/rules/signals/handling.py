"""The ticks on the message form, in the words that a player would type (NWC E-1, E-6, E-7)."""

import re
from collections.abc import Iterator

from flagplot.engine.v1.signals_pb2 import Dispatch, Handling
from flagplot.rules.names import folded
from flagplot.rules.theatre import Theatre
from flagplot.sea.units import DAY_MIN

# The first of each is the one that is written back.
PHRASES: dict[str, dict[int, tuple[str, ...]]] = {
    "precedence": {
        Handling.URGENT: ("urgent",),
        Handling.PRIORITY: ("priority",),
        Handling.NORMAL: ("normal", "routine"),
        Handling.NITE: ("nite", "night", "deferred"),
    },
    "means": {
        Handling.WIRELESS: ("by wireless", "by radio", "by W/T"),
        Handling.FLAGS: ("by flags", "by flag"),
        Handling.SEMAPHORE: ("by semaphore",),
        Handling.LAMP: ("by lamp", "by searchlight", "by blinker", "by light"),
        Handling.SOUND: ("by sound", "by siren", "by whistle", "by oscillator"),
        Handling.CABLE: ("by cable", "by telegram"),
        Handling.LAND_LINE: ("by land line", "by telephone"),
    },
    "form": {
        Handling.CODE: ("in code", "in cipher", "in cypher"),
        Handling.PLAIN: ("in plain language", "in plain", "in clear", "en clair"),
        Handling.CONTACT_CODE: ("in contact code",),
        Handling.GENERAL_SIGNAL: ("as a general signal", "general signal"),
    },
    "method": {
        Handling.RECEIPT: ("method R", "receipt method"),
        Handling.BROADCAST: ("method F", "broadcast", "no answer"),
        Handling.INTERCEPT: ("method I", "intercept method"),
        Handling.REPEAT_BACK: ("method G", "repeat back"),
    },
    "full_power": {True: ("at full power", "full power")},
    "executive": {True: ("executive",)},
}
_TICKS = {
    folded(phrase): (field, value)
    for field, choices in PHRASES.items()
    for value, phrases in choices.items()
    for phrase in phrases
}
HINT = "Write, say: urgent, by lamp, in plain language, method F, at full power, or send at 0705."
_HOUR = re.compile(r"(send|execute|) ?at ([01]\d|2[0-3])[:.]?([0-5]\d)", re.IGNORECASE)


def tick(handling: Handling, typed: str, in_a_route: bool = False) -> bool:
    """Enters the phrase, if it belongs on the form. In a route, "Sound" or "at 0900" may mean something else."""
    hour = _HOUR.fullmatch(typed.strip())
    if hour and (hour[1] or not in_a_route):
        setattr(handling, f"{hour[1].lower() or 'send'}_at", hour[2] + hour[3])
        return True
    for words in (folded(f"{word} {typed}") for word in (("",) if in_a_route else ("", "by", "in"))):
        if words in _TICKS:
            setattr(handling, *_TICKS[words])
            return True
    return False


def for_action(dispatch: Dispatch) -> list[Dispatch.Addressee]:
    """Its addressees, but for those who have it only for information."""
    return [each for each in dispatch.addressees if not each.for_information]


def is_answered(dispatch: Dispatch) -> bool:
    """Whether, as it has been routed, it reaches one who is to act on it."""
    return any(each.reached for each in for_action(dispatch))


def phrase(field: str, value: int) -> str:
    return PHRASES[field][value][0]


def handling_clauses(handling: Handling) -> Iterator[str]:
    yield from (phrase(field, getattr(handling, field)) for field in PHRASES if getattr(handling, field))
    yield from (f"{verb} at {hour}" for verb in ("send", "execute") if (hour := getattr(handling, f"{verb}_at")))


def minute_at(theatre: Theatre, hhmm: str, minute: int) -> int:
    """The first time, from this minute on, that the clock shows the hour. With no hour, this minute."""
    if not hhmm:
        return minute
    now = theatre.clock(minute)
    return minute + ((int(hhmm[:2]) - now.hour) * 60 + int(hhmm[2:]) - now.minute) % DAY_MIN
