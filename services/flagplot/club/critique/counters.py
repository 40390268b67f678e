"""Troops and captured places on the charts of the replay."""

from collections.abc import Iterator

from flagplot.api.v1.critique_pb2 import Replay
from flagplot.api.v1.troops_pb2 import Ashore
from flagplot.rules.theatre import Theatre


class Counters:
    """Each stays on its chart until it changes."""

    def __init__(self, theatre: Theatre, replay: Replay) -> None:
        self._theatre, self._replay = theatre, replay
        self._placed: dict[bytes, Replay.Counter] = {}

    def read(self, ashore: Ashore | None, minute: int, enemy: str = "") -> None:
        present = {each.SerializeToString(): each for each in self._counters(ashore, enemy)} if ashore else {}
        for key in self._placed.keys() - present.keys():
            self._placed.pop(key).until_minute = minute
        for key in (key for key in present if key not in self._placed):
            self._placed[key] = self._replay.counters.add(from_minute=minute)
            self._placed[key].MergeFrom(present[key])

    def _counters(self, ashore: Ashore, enemy: str) -> Iterator[Replay.Counter]:
        for taken in ashore.captures:
            words = f"{taken.place}, taken by {self._theatre.sides[taken.side].name}"
            yield Replay.Counter(kind="flag", side=taken.side, at=taken.at, words=words)
        for troops in (each for each in ashore.troops if each.men):
            yield Replay.Counter(
                kind="troops", side=troops.side, at=troops.at, words=f"{troops.name}: {troops.summary}"
            )
        for seen in ashore.enemy:
            yield Replay.Counter(kind="enemy", side=enemy, at=seen.at, words=f"At {seen.place}: {seen.summary}")
