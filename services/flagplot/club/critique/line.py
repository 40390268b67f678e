"""The log can branch. The game is the line of parents from its head, and the rest is what rewinds undid."""

from collections.abc import Iterator, Sequence
from typing import Protocol, TypeVar


class Linked(Protocol):
    @property
    def seq(self) -> int: ...
    @property
    def parent(self) -> int: ...


Link = TypeVar("Link", bound=Linked)


def line_to(log: Sequence[Link], seq: int) -> list[Link]:
    """Oldest first. `log` is every entry from the first."""
    line = []
    while seq:
        line.append(log[seq - 1])
        if not 0 <= line[-1].parent < seq:
            raise ValueError(f"Entry {seq} does not follow its parent.")
        seq = line[-1].parent
    return line[::-1]


def rewinds(log: Sequence[Link]) -> Iterator[tuple[Link, list[Link]]]:
    """For each, the entry of the game as it now stands that it went back to or past, and the entries that it undid."""
    standing = {each.seq for each in line_to(log, len(log))}
    for seq, entry in enumerate(log, 1):
        if entry.parent != seq - 1:
            kept = line_to(log, entry.parent)
            known = {each.seq for each in kept}
            undone = [each for each in line_to(log, seq - 1) if each.seq not in known]
            yield next(each for each in reversed(kept) if each.seq in standing), undone
