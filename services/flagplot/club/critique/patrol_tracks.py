"""Patrols' tracks, from zone to zone: the true ones, or those that a headquarters reckoned."""

from collections.abc import Iterable, Iterator

from flagplot.api.v1.critique_pb2 import Track
from flagplot.club.critique.tracks import Fix, fixes_view, thinned
from flagplot.club.views.patrols import strength_words
from flagplot.engine.v1.patrols_pb2 import Patrol
from flagplot.rules.names import name_of, side_of
from flagplot.rules.patrolling import afloat
from flagplot.rules.theatre import Theatre
from flagplot.sea.geometry import position
from flagplot.sea.units import TURN_MIN


class PatrolTracks:
    def __init__(self, theatre: Theatre) -> None:
        self._board = theatre.board
        self._drawn: dict[str, tuple[Track, list[Fix]]] = {}
        self._ended: set[str] = set()

    def read(self, patrols: Iterable[Patrol], minute: int) -> None:
        """A patrol changes zone only at a turn's end. Its track ends where its last boat was sunk."""
        for patrol in (each for each in patrols if each.id not in self._ended):
            if minute % TURN_MIN == 0 or not afloat(patrol):
                self._draw(patrol, minute)

    def _draw(self, patrol: Patrol, minute: int) -> None:
        blank = Track(fleet=name_of(patrol.id), side=side_of(patrol.id), patrol=True)
        track, fixes = self._drawn.setdefault(patrol.id, (blank, []))
        at = self._board.ports[patrol.base].anchorage if patrol.in_port else self._board.zones[patrol.zone].sea_point
        fixes.append(Fix(minute, position(at)))
        if not afloat(patrol):
            self._ended.add(patrol.id)
            return
        standing = Track.Standing(
            minute=track.standings[-1].minute if track.standings else minute,
            strength=strength_words(patrol),
            port=patrol.base if patrol.in_port else "",
            tons=patrol.tons * afloat(patrol),
            heard_minute=patrol.belief.heard_minute if patrol.HasField("belief") and not patrol.in_port else None,
        )
        if not track.standings or standing != track.standings[-1]:
            standing.minute = minute
            track.standings.append(standing)

    def tracks(self) -> Iterator[Track]:
        for track, fixes in self._drawn.values():
            track.fixes.CopyFrom(fixes_view(thinned(fixes)))
            yield track
