"""Which ship on a board can see which: by natural light, by lamps, and past land and smoke (NWC D-4 to D-17, D-206)."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from flagplot.engine.v1.battle_pb2 import Battle, Hull, Light, Sighting, Silhouette
from flagplot.engine.v1.fleet_pb2 import Ship
from flagplot.rules import illumination
from flagplot.rules.diving import is_submerged, is_under
from flagplot.rules.theatre import Theatre
from flagplot.rules.visibility import LINE, MOON_PATH_DEG, Visibility
from flagplot.sea.arrays import Array, Mask, bounds, coordinates, crossing_any
from flagplot.sea.geometry import Located, cos, offset, position, sin

_SIZES = (Silhouette.LARGE, Silhouette.SMALL, Silhouette.DESTROYER, Silhouette.SUBMARINE)


class View(NamedTuple):
    """For each pair of ships asked about."""

    seen: Mask
    recognised: Mask
    # How far she could be seen, were nothing in the way.
    limit_yd: Array
    searchlight: Mask
    star_shell: Mask


class _Screen(NamedTuple):
    # The first is repeated at the end.
    corners: Array
    bounds: tuple[int, int, int, int]
    # Those who are still in front of it.
    begun_by: list[int]


def reaches(visibility: Visibility) -> tuple[Array, Array]:
    """Sighting and recognition ranges, indexed by `rows_of` the observer and then the target."""
    table = np.array([[visibility.reach(observer, target) for target in _SIZES] for observer in _SIZES], np.int64)
    return table[..., 0], table[..., 1]


def rows_of(theatre: Theatre, ships: Sequence[Ship]) -> Array:
    return np.array([LINE[theatre.particulars[ship.ship_class].apparent_size] for ship in ships], np.int64)


def packed(seen: Mask) -> bytes:
    """A Sighting's `seen_from`."""
    return np.packbits(seen).tobytes()


def packed_columns(seen: Mask) -> list[bytes]:
    """The same for each column."""
    bits = np.packbits(seen.T, axis=1)
    whole, width = bits.tobytes(), bits.shape[1]
    return [whole[start : start + width] for start in range(0, len(whole), width)]


def seen_from(sightings: Sequence[Sighting], own: int) -> Mask:
    """A row for each of a lookout's own ships, and a column for each sighting."""
    bits = np.frombuffer(b"".join(each.seen_from for each in sightings), np.uint8).reshape(len(sightings), -(-own // 8))
    return np.unpackbits(bits, axis=1, count=own).T.astype(np.bool_)


class Sightlines:
    """Ships are named by their places in `hulls`."""

    def __init__(
        self, theatre: Theatre, visibility: Visibility, battle: Battle, hulls: Sequence[Hull], ships: Mapping[str, Ship]
    ) -> None:
        self._waters, self._visibility, self._battle, self._hulls = theatre.board.waters, visibility, battle, hulls
        self.index = {hull.ship: index for index, hull in enumerate(hulls)}
        self._ships = [ships[ship] for ship in self.index]
        self.places, self._rows = coordinates(hulls), rows_of(theatre, self._ships)
        self._sighting_yd, self._recognition_yd = reaches(visibility)
        # Those that are small enough to be submarines.
        self.boats: list[int] = np.flatnonzero(self._rows == LINE[Silhouette.SUBMARINE]).tolist()
        # A boat that is diving can still be fired at, by those who had her in sight (NWC I-2).
        self.submerged, self._unseen = np.zeros((2, len(hulls)), np.bool_)
        for boat in self.boats:
            self.submerged[boat], self._unseen[boat] = is_submerged(self._ships[boat]), is_under(self._ships[boat])
        self._lamps_help = visibility.dark and not visibility.fog
        self._under_the_moon_yd = self._sighting_yd
        if visibility.moon_path_deg is not None:  # NWC D-4
            self._under_the_moon_yd = np.minimum(2 * self._sighting_yd, visibility.ceiling_yd)
        self.farthest_yd = max(int(self._under_the_moon_yd.max()), illumination.FARTHEST_YD * self._lamps_help)

    def view(self, observers: Array, targets: Array) -> View:
        starts, ends = self.places.take(observers, axis=0), self.places.take(targets, axis=0)
        east, north = (ends - starts).T
        squares = east * east + north * north
        kinds = self._rows[observers] * len(_SIZES) + self._rows[targets]
        lamp_yd = shell_yd = np.zeros(len(squares), np.int64)
        dazzled = np.zeros(len(squares), np.bool_)
        if self._lamps_help:
            # The tables for lamps have no row for a submarine, who is lit as a destroyer is.
            rows = np.minimum(self._rows[targets], LINE[Silhouette.DESTROYER])
            lines = illumination.Lines(starts, ends, np.maximum(1, np.sqrt(squares).astype(np.int64)), rows)
            lamp_yd, shell_yd, dazzled = self._lit(lines, observers, targets)
        lit_yd = np.maximum(lamp_yd, shell_yd)
        limit_yd = np.maximum(self._sighting_yd.take(kinds), lit_yd)
        if (moon_deg := self._visibility.moon_path_deg) is not None:
            in_path = east * sin(moon_deg) + north * cos(moon_deg) >= np.sqrt(squares) * cos(MOON_PATH_DEG)
            limit_yd = np.maximum(limit_yd, in_path * self._under_the_moon_yd.take(kinds))
        seen = (squares <= limit_yd**2) & ~(dazzled | self.submerged[observers] | self._unseen[targets])
        if (open_ := np.flatnonzero(seen)).size:
            seen[open_] = ~self._obstructed(starts.take(open_, axis=0), ends.take(open_, axis=0), targets[open_])
        recognised = seen & (squares <= np.maximum(self._recognition_yd.take(kinds), lit_yd) ** 2)
        return View(
            seen, recognised, limit_yd, squares < lamp_yd**2 + (lamp_yd > 0), squares < shell_yd**2 + (shell_yd > 0)
        )

    def hidden(self, place: Located, hulls: Sequence[Hull]) -> list[bool]:
        """For each ship, whether land or smoke lies between her and a place."""
        if not hulls:
            return []
        starts, targets = coordinates([place] * len(hulls)), np.array([self.index[hull.ship] for hull in hulls])
        return [bool(each) for each in self._obstructed(starts, coordinates(hulls), targets)]

    @cached_property
    def _burning(self) -> Mask:
        return np.array([ship.injuries.fires > 0 for ship in self._ships], np.bool_)

    def _lit(self, lines: illumination.Lines, observers: Array, targets: Array) -> tuple[Array, Array, Mask]:
        """A ship on fire, or burning a searchlight, shows as if she were in another's beam: a ruling."""
        low = self._visibility.low
        shining = self._burning.copy()
        lamp_yd = shell_yd = np.zeros(len(targets), np.int64)
        dazzled = np.zeros(len(targets), np.bool_)
        for light in self._battle.lights:
            if (owner := self.index.get(light.ship)) is None:
                continue
            ship = position(self._hulls[owner])
            if light.kind == Light.SEARCHLIGHT:
                shining[owner] = True
                lamp_yd = np.maximum(lamp_yd, illumination.by_searchlight(lines, ship, light, observers == owner, low))
            else:
                burst = offset(ship, light.bearing_deg, light.range_yd)
                seen_yd, short = illumination.by_star_shell(lines, burst, light.width_yd, low)
                shell_yd, dazzled = np.maximum(shell_yd, seen_yd), dazzled | short
        shining_yd = shining[targets] * illumination.IN_THE_BEAM_YD[int(low)][lines.rows] * 3 // 2
        return np.maximum(lamp_yd, shining_yd), shell_yd, dazzled

    def _obstructed(self, starts: Array, ends: Array, targets: Array) -> Mask:
        hidden = self._waters.land_between(starts, ends)
        if not self._screens:
            return hidden
        (wests, souths), (easts, norths) = np.minimum(starts, ends).T.copy(), np.maximum(starts, ends).T.copy()
        limits = wests.min(), easts.max(), souths.min(), norths.max()
        for corners, (west, east, south, north), begun_by in self._screens:
            if limits[0] > east or limits[1] < west or limits[2] > north or limits[3] < south:
                continue
            near = ~hidden & (wests <= east) & (easts >= west) & (souths <= north) & (norths >= south)
            for layer in begun_by:
                near &= targets != layer
            if (lines := near.nonzero()[0]).size:
                hidden[lines] = crossing_any(starts.take(lines, axis=0), ends.take(lines, axis=0), corners)
        return hidden

    @cached_property
    def _screens(self) -> list[_Screen]:
        rings = ((coordinates([*each.corners, each.corners[0]]), each.begun_by) for each in self._battle.screens)
        return [
            _Screen(ring, bounds(ring), [self.index[ship] for ship in begun_by if ship in self.index])
            for ring, begun_by in rings
        ]
