"""Where a ship can float, to the square mile, and the way round what lies between."""

import heapq
import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from flagplot.sea.arrays import bounds
from flagplot.sea.geometry import Located, Position, position, range_yd
from flagplot.sea.units import MILE_YD, ZONE_YD

ZONE_MILES = ZONE_YD // MILE_YD
# A track is sounded this often, and this far to each side, so that it cannot clip a corner between soundings.
_SOUNDING_YD = 200
# Half a mile apart at the greatest range of sight.
_SIGHT_SOUNDINGS = 32
_STRAIGHT, _DIAGONAL = 5, 7

Square = tuple[int, int]


def extent(rows: int, columns: int) -> tuple[int, int]:
    """The miles from north to south, and from west to east, that a grid of zones covers."""
    return rows * ZONE_MILES, columns * ZONE_MILES + ZONE_MILES // 2


def square_at(place: Located) -> Square:
    return -place.y_yd // MILE_YD, place.x_yd // MILE_YD


def middle(square: Square) -> Position:
    return Position(square[1] * MILE_YD + MILE_YD // 2, -square[0] * MILE_YD - MILE_YD // 2)


class Waters:
    """Navigable square miles, indexed southward and then eastward from the chart's north-west corner."""

    def __init__(self, navigable: NDArray[np.bool_]) -> None:
        self.navigable = navigable
        self._open_for = lru_cache(maxsize=8_192)(self._is_open_for)

    @classmethod
    def unpack(cls, bits: bytes, rows: int, columns: int) -> "Waters":
        height, width = extent(rows, columns)
        squares = np.unpackbits(np.frombuffer(bits, np.uint8), count=height * width)
        return cls(squares.reshape(height, width).astype(np.bool_))

    def pack(self) -> bytes:
        return np.packbits(self.navigable).tobytes()

    def afloat(self, place: Located) -> bool:
        """False on land, and off the chart."""
        return self._open(square_at(place))

    def charted(self, place: Located) -> bool:
        (south, east), (height, width) = square_at(place), self.navigable.shape
        return 0 <= south < height and 0 <= east < width

    def open_around(self, place: Located, reach_yd: int) -> bool:
        """Whether there is certainly nothing but water within this reach."""
        return self._open_for(square_at(place), reach_yd // MILE_YD + 1)

    def _is_open_for(self, square: Square, miles: int) -> bool:
        (south, east), (height, width) = square, self.navigable.shape
        if not (miles <= south < height - miles and miles <= east < width - miles):
            return False
        return bool(self.navigable[south - miles : south + miles + 1, east - miles : east + miles + 1].all())

    def land_between(self, starts: NDArray[np.int64], ends: NDArray[np.int64]) -> NDArray[np.bool_]:
        """For each pair of places, given as rows of x and y, whether charted land lies on the line that joins them."""
        height, width = self.navigable.shape
        west, east, south, north = bounds(np.concatenate((starts, ends)))
        rows = slice(max(0, -north // MILE_YD), -south // MILE_YD + 1)
        if self.navigable[rows, max(0, west // MILE_YD) : east // MILE_YD + 1].all():
            return np.zeros(len(starts), np.bool_)
        steps = np.arange(1, _SIGHT_SOUNDINGS)
        xs, ys = (starts[:, [i]] + (ends[:, [i]] - starts[:, [i]]) * steps // _SIGHT_SOUNDINGS for i in (0, 1))
        water = self.navigable[np.clip(-ys // MILE_YD, 0, height - 1), np.clip(xs // MILE_YD, 0, width - 1)]
        return np.asarray(~water.all(axis=1))

    def clear(self, start: Located, end: Located) -> bool:
        """Whether the straight track between two places keeps clear of land."""
        south, east = zip(square_at(start), square_at(end), strict=True)
        if min(south) > 0 and min(east) > 0:
            around = self.navigable[min(south) - 1 : max(south) + 2, min(east) - 1 : max(east) + 2]
            if around.all() and self.afloat(start) and self.afloat(end):
                return True
        count = range_yd(start, end) // _SOUNDING_YD + 1
        steps = np.arange(count + 1)
        xs = start.x_yd + (end.x_yd - start.x_yd) * steps // count
        ys = start.y_yd + (end.y_yd - start.y_yd) * steps // count
        margin = np.array([[-_SOUNDING_YD], [_SOUNDING_YD]])
        souths, easts = (-ys + margin) // MILE_YD, (xs + margin) // MILE_YD
        height, width = self.navigable.shape
        if souths.min() < 0 or easts.min() < 0 or souths.max() >= height or easts.max() >= width:
            return False
        return bool(self.navigable[souths, easts].all() and self.navigable[souths, easts[::-1]].all())

    def track(self, start: Located, end: Located, within_nm: int) -> list[Position] | None:
        """A short track round the land, or None if there is none of at most the given length."""
        if self.clear(start, end):
            return [position(start), position(end)]
        squares = self._search(square_at(start), square_at(end), within_nm)
        if squares is None:
            return None
        marks = [position(start), *map(middle, squares), position(end)]
        track = [marks[0]]
        for mark, following in pairwise(marks[1:]):
            if not self.clear(track[-1], following):
                track.append(mark)
        return [*track, marks[-1]]

    def _open(self, square: Square) -> bool:
        height, width = self.navigable.shape
        return 0 <= square[0] < height and 0 <= square[1] < width and bool(self.navigable[square])

    def _steps(self, square: Square) -> Iterator[tuple[Square, int]]:
        south, east = square
        souths = [s for s in (south - 1, south + 1) if self._open((s, east))]
        easts = [e for e in (east - 1, east + 1) if self._open((south, e))]
        yield from (((s, east), _STRAIGHT) for s in souths)
        yield from (((south, e), _STRAIGHT) for e in easts)
        yield from (((s, e), _DIAGONAL) for s in souths for e in easts if self._open((s, e)))

    def _search(self, start: Square, goal: Square, within_nm: int) -> list[Square] | None:
        """A*, in fifths of a mile."""

        def least_to_go(square: Square) -> int:
            short, long = sorted((abs(square[0] - goal[0]), abs(square[1] - goal[1])))
            return short * _DIAGONAL + (long - short) * _STRAIGHT

        costs = {start: 0}
        came_from: dict[Square, Square] = {}
        frontier = [(least_to_go(start), 0, start)]
        while frontier and frontier[0][0] <= within_nm * _STRAIGHT:
            square = heapq.heappop(frontier)[2]
            if square == goal:
                squares = [goal]
                while squares[-1] != start:
                    squares.append(came_from[squares[-1]])
                return squares[::-1]
            for step, cost in self._steps(square):
                so_far = costs[square] + cost
                if so_far < costs.get(step, math.inf):
                    costs[step], came_from[step] = so_far, square
                    heapq.heappush(frontier, (so_far + least_to_go(step), -so_far, step))
        return None
