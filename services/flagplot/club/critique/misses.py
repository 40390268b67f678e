"""Near misses: enemy fleets that came close to each other at sea, without either seeing the other."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import product

import numpy as np

from flagplot.api.v1.chart_pb2 import Point
from flagplot.api.v1.critique_pb2 import NearMiss, Track
from flagplot.club.views.words import game_time
from flagplot.engine.v1.events_pb2 import Event
from flagplot.rules.names import id_of
from flagplot.rules.theatre import Theatre
from flagplot.sea.units import MILE_YD, MOVE_MIN, ZONE_YD

NEAR_YD = ZONE_YD
# A stretch this near to a sighting is the approach to it, or the parting from it.
_OF_A_PIECE_MIN = 60


def near_misses(
    theatre: Theatre,
    tracks: Sequence[Track],
    in_sight: Mapping[frozenset[str], Sequence[int]],
    failed_rolls: Sequence[Event],
    conditions: Callable[[Point, int], str],
) -> list[NearMiss]:
    found: list[tuple[float, NearMiss]] = []
    for pair in product(*([place for place, each in enumerate(tracks) if each.side == side] for side in theatre.sides)):
        both = [tracks[place] for place in pair]
        ids = frozenset(id_of(each.side, each.fleet) for each in both)
        for minutes, apart_yd in _approaches(*both):
            began, ended = minutes[0] - _OF_A_PIECE_MIN, minutes[-1] + _OF_A_PIECE_MIN
            rolls = [each for each in failed_rolls if ids == set(each.subjects) and began <= each.minute <= ended]
            sighted = any(began <= minute <= ended for minute in in_sight.get(ids, ()))
            if sighted and not rolls:
                continue
            nearest = int(np.abs(minutes - rolls[0].minute).argmin() if sighted else apart_yd.argmin())
            minute = int(minutes[nearest])
            if not rolls and any(_left_an_action(each, minute, in_sight) for each in both):
                continue
            miss = NearMiss(time=game_time(theatre, minute), range_yd=int(apart_yd[nearest]))
            standings = [standing_at(each, minute) for each in both]
            for place, standing in zip(pair, standings, strict=True):
                miss.parties.add(track=place, strength=standing.strength, at=point_at(tracks[place], minute))
            miss.conditions = conditions(miss.parties[0].at, minute)
            for odds in (odds for roll in rolls[:1] for odds in roll.expectations):
                miss.chance_pct = round(odds.expected_millionths / 10_000)
            weight = math.sqrt(standings[0].tons * standings[1].tons) / (miss.range_yd + 8 * MILE_YD)
            found.append((weight, miss))
    return [miss for _, miss in sorted(found, key=lambda each: -each[0])]


def _left_an_action(track: Track, minute: int, in_sight: Mapping[frozenset[str], Sequence[int]]) -> bool:
    """A fleet formed just now, on the heels of a sighting, saw the enemy under its old flag."""
    formed = track.fixes.minutes[0]
    sightings = (seen for minutes in in_sight.values() for seen in minutes)
    return minute - formed <= _OF_A_PIECE_MIN and any(0 < formed - seen <= _OF_A_PIECE_MIN for seen in sightings)


def standing_at(track: Track, minute: int) -> Track.Standing:
    return next((each for each in reversed(track.standings) if each.minute <= minute), track.standings[0])


def point_at(track: Track, minute: int) -> Point:
    x_yd, y_yd = _places(track, np.array([minute]))[:, 0]
    return Point(x_yd=int(x_yd), y_yd=int(y_yd))


def _places(track: Track, minutes: np.ndarray) -> np.ndarray:
    fixes = track.fixes
    return np.array([np.interp(minutes, list(fixes.minutes), list(axis)) for axis in (fixes.x_yd, fixes.y_yd)])


def _at_sea(track: Track, minutes: np.ndarray) -> np.ndarray:
    latest = np.searchsorted([each.minute for each in track.standings], minutes, side="right") - 1
    return np.array([not each.port for each in track.standings])[np.maximum(latest, 0)]


def _approaches(first: Track, second: Track) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """Each stretch for which they were near, with no break of over an hour: its minutes, and the range at each."""
    began, ended = (
        max(each.fixes.minutes[0] for each in (first, second)),
        min(each.fixes.minutes[-1] for each in (first, second)),
    )
    minutes = np.arange(began, ended + 1, MOVE_MIN)
    apart_yd = np.hypot(*(_places(first, minutes) - _places(second, minutes)))
    near = np.flatnonzero((apart_yd <= NEAR_YD) & _at_sea(first, minutes) & _at_sea(second, minutes))
    for stretch in np.split(near, np.flatnonzero(np.diff(minutes[near]) > _OF_A_PIECE_MIN) + 1) if near.size else ():
        yield minutes[stretch], apart_yd[stretch]
