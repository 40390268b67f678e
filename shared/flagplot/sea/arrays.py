"""Many places at once, as arrays of whole yards, so that every processor gives the same answer."""

from collections.abc import Iterable
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from flagplot.sea.geometry import Located

Array: TypeAlias = NDArray[np.int64]
Mask: TypeAlias = NDArray[np.bool_]


def coordinates(places: Iterable[Located]) -> Array:
    return np.array([yd for place in places for yd in (place.x_yd, place.y_yd)], np.int64).reshape(-1, 2)


def bounds(places: Array) -> tuple[int, int, int, int]:
    """The farthest west, east, south and north."""
    xs, ys = places.T
    return int(xs[xs.argmin()]), int(xs[xs.argmax()]), int(ys[ys.argmin()]), int(ys[ys.argmax()])


def near(places: Array, others: Array, reach_yd: int) -> Mask:
    """Which of the others might be within reach of one of the places: a cheap way to rule most of a board out."""
    (west, east, south, north), (xs, ys) = bounds(places), others.T
    abreast: Mask = (xs >= west - reach_yd) & (xs <= east + reach_yd)
    level: Mask = (ys >= south - reach_yd) & (ys <= north + reach_yd)
    return abreast & level


def columns_with(mask: Mask) -> list[int]:
    """Those in which anything is true."""
    columns: list[int] = np.flatnonzero(mask.any(axis=0)).tolist()
    return columns


def some(mask: Mask) -> bool:
    """On arrays as short as a fleet, this takes a quarter of the time of `mask.any()`."""
    return bool(np.count_nonzero(mask))


def squared_ranges(observers: Array, targets: Array) -> Array:
    """A row for each observer, and a column for each target."""
    east, north = observers[:, :1] - targets[:, 0], observers[:, 1:] - targets[:, 1]
    squares: Array = east * east + north * north
    return squares


def ranges_yd(observers: Array, targets: Array) -> Array:
    return np.sqrt(squared_ranges(observers, targets)).astype(np.int64)


def pairs_within(places: Array, reach_yd: int) -> tuple[Array, Array]:
    """The rows of every two places that are so near each other, the lesser row first."""
    eastward = places[:, 0].argsort(kind="stable")
    xs, ys = places.take(eastward, axis=0).T.copy()
    # Each is measured only against those that lie a little to the east of her.
    counts = xs.searchsorted(xs + reach_yd, side="right") - np.arange(1, len(xs) + 1)
    wests = np.arange(len(xs)).repeat(counts)
    easts = wests + 1 + np.arange(len(wests)) - (counts.cumsum() - counts).repeat(counts)
    close = (xs[easts] - xs[wests]) ** 2 + (ys[easts] - ys[wests]) ** 2 <= reach_yd**2
    ones, others = eastward[wests[close]], eastward[easts[close]]
    return np.minimum(ones, others), np.maximum(ones, others)


def crossing(starts: Array, ends: Array, first: Located, second: Located) -> Mask:
    """Which of the lines from the starts to the ends cut clean across the line between two places."""
    return crossing_any(starts, ends, coordinates((first, second)))


def crossing_any(starts: Array, ends: Array, path: Array) -> Mask:
    """Which of the lines cut clean across some reach of a path."""
    (from_x, from_y), (along_x, along_y), (east, north) = (
        starts.T,
        (ends - starts).T,
        (path[1:] - path[:-1]).T[..., None],
    )
    to_x, to_y = path[:, :1] - from_x, path[:, 1:] - from_y
    corner_sides = np.sign(along_x * to_y - along_y * to_x)
    start_sides = north * to_x[:-1] - east * to_y[:-1]
    end_sides = start_sides + east * along_y - north * along_x
    cuts = (corner_sides[:-1] * corner_sides[1:] < 0) & (np.sign(start_sides) * np.sign(end_sides) < 0)
    return np.asarray(cuts.any(axis=0))
