"""A patrol's line, as the buttons write it. They work on the club's own reading of the line."""

from collections.abc import Sequence

from flagplot.api.v1.picture_pb2 import Patrol
from flagplot.web.orders import sheet
from flagplot.web.orders.vocabulary import Choice, Phrase

_STATION, _BASE = "Station", "Base"
_STANDING = {
    "On meeting the enemy": [
        "attack anything",
        "attack cruisers and larger",
        "attack capital ships",
        "attack transports",
        "report only",
    ],
    "Wireless": ["use wireless", "wireless silence"],
}


class _Phrase(Phrase):
    @property
    def means(self) -> str:
        return "It reports nothing until it is home." if self.words == "wireless silence" else ""

    @property
    def label(self) -> str:
        return self.words.removeprefix("base ")


def _subject(clause: str) -> str:
    usual = _BASE if clause.startswith("base ") else _STATION
    return next((title for title, phrases in _STANDING.items() if clause in phrases), usual)


class PatrolLine:
    def __init__(self, patrol: Patrol, read_back: str) -> None:
        self._name, self._has_a_base = patrol.name, bool(patrol.base)
        self._present = [*patrol.standing, *[f"base {patrol.base}"] * self._has_a_base]
        self._drafted = {_subject(each): each for each in sheet.under(read_back, patrol.name).split(", ") if each}

    @property
    def standing(self) -> dict[str, str]:
        """As they will be, if this sheet is sent."""
        return {_subject(each): self._drafted.get(_subject(each), each) for each in self._present}

    @property
    def zone(self) -> str:
        """Empty unless the sheet gives it one."""
        return self._drafted.get(_STATION, "").partition("patrol ")[2]

    def choices(self, harbours: Sequence[str]) -> list[Choice]:
        offered = _STANDING | ({_BASE: [f"base {each}" for each in harbours]} if self._has_a_base else {})
        return [Choice(title, [_Phrase(each) for each in said]) for title, said in offered.items()]

    def edited(self, text: str, verb: str, words: str) -> str:
        """A standing order that is put back as it was is struck out."""
        if verb == "clear":
            return sheet.rewritten(text, self._name, "")
        if not (words and verb in ("go", "only", "standing")):
            return text
        clause = f"patrol {words}" if verb == "go" else words
        said = (self._drafted | {_subject(clause): clause}).values()
        return sheet.rewritten(text, self._name, ", ".join(each for each in said if each not in self._present))
