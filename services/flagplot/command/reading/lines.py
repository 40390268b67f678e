"""Cutting typed orders into their lines: an address, a colon, and what is said."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from flagplot.engine.v1.command_pb2 import Fault
from flagplot.rules.notation import parts_of

MOST_LINES = 200
_COMMENT = re.compile(r"(^|\s)#.*")
_BULLET = re.compile(r"^[-*•]\s+")
_PROSE = re.compile(r"(signal\b|memo(randum)?$)", re.IGNORECASE)


class Illegal(Exception):
    """An order that cannot be read or may not be given. The message says what is wrong and how to mend it."""


@dataclass
class Line:
    number: int
    # None for a line that has no colon and continues no other.
    address: str | None
    said: str

    @property
    def is_prose(self) -> bool:
        """A signal or a memorandum, which is kept as it was written."""
        return bool(_PROSE.match(self.address or ""))


def lines_of(text: str) -> Iterator[Line]:
    """A line continues the one above if it is indented further, or if it has no colon and that one ended in a comma."""
    line, indent = None, 0
    for number, typed in enumerate(text.removeprefix("\ufeff").splitlines(), 1):
        words, depth = " ".join(typed.split()), len(typed) - len(typed.lstrip())
        if not words or words.startswith("#"):
            continue
        if line and line.is_prose and depth > indent:
            line.said = f"{line.said} {words}".strip()
            continue
        address, colon, said = parts_of(_BULLET.sub("", words))
        if line and not line.is_prose and (not colon or "#" in address) and (depth > indent or line.said.endswith(",")):
            line.said += f", {_COMMENT.sub('', address)}"
            continue
        if line:
            yield line
        line, indent = Line(number, address.strip(), said.strip()) if colon else Line(number, None, address), depth
        if not line.is_prose:
            line.said = _COMMENT.sub("", line.said)
    if line:
        yield line


def faults_in(text: str, read: Callable[[Line], None]) -> list[Fault]:
    """Reads every line, and gives a fault for each that is illegal."""
    faults: list[Fault] = []
    for count, line in enumerate(lines_of(text)):
        if count == MOST_LINES:
            return [*faults, Fault(line=line.number, text=f"The limit is {MOST_LINES} orders a window.")]
        try:
            read(line)
        except Illegal as illegal:
            faults.append(Fault(line=line.number, text=str(illegal)))
    return faults
