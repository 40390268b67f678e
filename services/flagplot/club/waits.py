"""What waits on a person. The home page lists these, and each is mailed once, so a new one is written only here."""

from collections.abc import Iterator
from dataclasses import dataclass

from flagplot.api.v1.members_pb2 import Wait
from flagplot.engine.v1.deadlines_pb2 import Standing
from flagplot.rules.names import UMPIRE_SEAT


@dataclass(frozen=True)
class Waiting:
    kind: str
    # Tells it from the others of its kind in the same place.
    occasion: str
    # They go in bare mail, so they hold no secret.
    words: str
    window: Standing.Open | None = None

    @property
    def view(self) -> Wait:
        window = self.window
        timed = window and window.HasField("deadline") and not window.timing.paused
        return Wait(kind=self.kind, words=self.words, deadline=window.deadline if window and timed else None)


def waiting_on(standing: Standing, seat: str) -> Iterator[Waiting]:
    """On a seat, which is told only of its own window, or with no seat on the umpire."""
    if not seat:
        yield from _on_the_umpire(standing)
    for window in standing.windows:
        if window.seat == seat:
            yield Waiting("orders", str(window.number), "Orders are wanted", window)


def _on_the_umpire(standing: Standing) -> Iterator[Waiting]:
    if standing.HasField("set_aside_at"):
        words = "The campaign is set aside after a fault. Try it again, or tell the club's operator"
        yield Waiting("set aside", str(standing.set_aside_at.seconds), words)
    if standing.held_at:
        yield Waiting("release", str(standing.held_at), "The game is held until you release it")
    for window in standing.windows:
        if window.seat == UMPIRE_SEAT:
            yield Waiting("ruling", str(window.number), "The game awaits your ruling")
        elif window.timing.umpire_asked:
            occasion = f"{window.seat} {window.number} {window.timing.rulings}"
            yield Waiting("extension", occasion, "A player asks for more time", window)
