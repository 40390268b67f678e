"""Finished track charts, for the critique: the whole game, a near miss, and a battle."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

import numpy as np
import shapely

from flagplot.api.v1.critique_pb2 import Critique, Engagement, Fixes, NearMiss
from flagplot.web.chart.action import is_small_craft
from flagplot.web.chart.engraving import Engraving, engraved
from flagplot.web.chart.plane import MILE_YD, Spot, View, bearing_deg, line, spot, view_of
from flagplot.web.chart.situation import side_marks

# How much of each track is shown on either side of a near miss.
_APPROACH_MIN = 300
_OUTWARD_NM = 60
# How much of a ship's track is shown before the enemy first saw her.
_COMING_UP_MIN = 30
_TICKS = 5
_MOST_FLEETS_NAMED = 7
# So many of a side's leaders are drawn firm and named, and so many more faintly.
_NAMED, _FAINT = 3, 3


@dataclass(frozen=True)
class Trace:
    """One track, with an arrow where it ends."""

    side_mark: str
    spots: Sequence[Spot]
    name: str = ""
    faint: bool = False
    # Places along it, each with its time.
    ticks: Sequence[tuple[Spot, str]] = ()

    @property
    def path(self) -> str:
        return line(self.spots)

    @property
    def course_deg(self) -> int:
        a, b = next(((a, b) for a, b in reversed(list(pairwise(self.spots))) if a != b), (self.spots[0],) * 2)
        return bearing_deg(a, b)


@dataclass(frozen=True)
class Plate:
    sheet: Engraving
    view: View
    traces: list[Trace]
    # Each with its side's mark and its name.
    fleets: list[tuple[Spot, str, str]] = field(default_factory=list)
    wrecks: list[tuple[Spot, str, str]] = field(default_factory=list)
    # Each with its number.
    battles: list[tuple[Spot, int]] = field(default_factory=list)

    def power(self, width_px: int) -> int:
        """Of two, for the miles that a pixel spans until a script has measured it."""
        return max(-7, min(2, round(math.log2(self.view.width / width_px))))

    @property
    def scale_nm(self) -> int:
        return max(miles for miles in (1, 2, 5, 10, 20, 50, 100, 200) if miles == 1 or miles < self.view.width / 4)


class Plates:
    def __init__(self, critique: Critique) -> None:
        self._critique, self._marks = critique, side_marks(critique.briefing.sides)
        self.sheet = engraved(critique.chart)
        every_fix = [at for track in critique.truth.tracks if _is_a_voyage(track.fixes) for at in _spots(track.fixes)]
        self.view = view_of(every_fix or [Spot(0, 0), self.sheet.size], least_nm=3 * self.sheet.zone_nm)

    def whole_game(self) -> Plate:
        critique = self._critique
        heaviest = max(each.tons for track in critique.truth.tracks for each in track.standings)
        traces = [
            Trace(self._marks[track.side], _spots(track.fixes), faint=track.standings[0].tons < heaviest / 10)
            for track in critique.truth.tracks
            if _is_a_voyage(track.fixes)
        ]
        names = [
            (_outward(track.fixes), self._marks[track.side], track.fleet)
            for track in sorted(critique.truth.tracks, key=lambda track: -track.standings[0].tons)
            if _is_a_voyage(track.fixes) and not track.fixes.minutes[0]
        ]
        battles = [
            (_heart(battle), number)
            for number, battle in enumerate(critique.battles, 1)
            if battle.hulls and is_fought(battle)
        ]
        return Plate(self.sheet, framed(self.view, 1.05), traces, fleets=names[:_MOST_FLEETS_NAMED], battles=battles)

    def near_miss(self, miss: NearMiss) -> Plate:
        minute, traces, fleets = miss.time.minute, [], []
        for party in miss.parties:
            track = self._critique.truth.tracks[party.track]
            mark = self._marks[track.side]
            traces.append(Trace(mark, _between(track.fixes, minute, minute + _APPROACH_MIN), faint=True))
            traces.append(Trace(mark, _between(track.fixes, minute - _APPROACH_MIN, minute)))
            fleets.append((spot(party.at), mark, track.fleet))
        return Plate(self.sheet, framed(view_of((at for at, _, _ in fleets), least_nm=70), 1.6), traces, fleets)

    def battle(self, battle: Engagement) -> Plate:
        """The leaders of divisions, from a little before the first shot until a little after the last."""
        ships, fired = self._critique.ships, [shoot.minute for shoot in battle.shoots]
        began, ended = (min(fired) - 15, max(fired) + 15) if fired else (battle.opened.minute, battle.closed.minute)
        hulls = [hull for force in battle.forces for hull in self._leaders(battle, force.side, began, ended)]
        hulls.sort(key=lambda hull: -ships[hull.ship].tons)
        heaviest = {ships[hull.ship].side: hull for hull in reversed(hulls)}
        if battle.outside:
            flags = [
                (_spots(hull.fixes)[0], self._marks[side], ships[hull.ship].name) for side, hull in heaviest.items()
            ]
            return Plate(self.sheet, framed(view_of((at for at, _, _ in flags), 30), 1.35), [], flags)
        every_min = next((each for each in (15, 30, 60) if (ended - began) / each <= _TICKS), 120)
        traces, drawn = [], Counter[str]()
        for hull in hulls:
            ship, minutes = ships[hull.ship], hull.fixes.minutes
            came_up = next((minute for minute, seen in zip(minutes, hull.seen, strict=True) if seen), began)
            first, last = max(began, minutes[0], came_up - _COMING_UP_MIN), min(ended, minutes[-1])
            flag = hull is heaviest[ship.side]
            drawn[ship.side] += 1
            faint = drawn[ship.side] > _NAMED or (is_small_craft(ship.type) and not flag)
            name = "" if faint or (ship.fate and ship.minutes[-1] <= ended) else ship.name
            timed = [each for each in range(first, last + 1) if flag and not self._of_day(each) % every_min]
            ticks = [(_between(hull.fixes, each, each)[0], self._clock(each)) for each in timed]
            if drawn[ship.side] <= _NAMED + _FAINT:
                traces.append(
                    Trace(self._marks[ship.side], _between(hull.fixes, min(first, last), last), name, faint, ticks)
                )
        lost = {(force.side, name) for force in battle.forces for name in force.lost}
        wrecks = [
            (spot(each.at), self._marks[each.loss.side], "" if is_small_craft(each.loss.type) else each.loss.ship)
            for each in self._critique.truth.wrecks
            if (each.loss.side, each.loss.ship) in lost and each.from_minute <= ended
        ]
        shown = [*(at for trace in traces for at in trace.spots), *(at for at, _, _ in wrecks)]
        return Plate(self.sheet, framed(view_of(shown or [self.view.centre], 6), 1.35), traces, wrecks=wrecks)

    def _leaders(self, battle: Engagement, side: str, began: int, ended: int) -> list[Engagement.Hull]:
        """Those that the enemy saw. If he saw only other ships, the side is still drawn."""
        leaders = [hull for hull in battle.hulls if hull.leads and self._critique.ships[hull.ship].side == side]
        present = [hull for hull in leaders if hull.fixes.minutes[0] <= ended and hull.fixes.minutes[-1] >= began]
        return [hull for hull in present if any(hull.seen)] or present or leaders

    def _of_day(self, minute: int) -> int:
        start = self._critique.briefing.start.clock
        return (int(start[:2]) * 60 + int(start[2:]) + minute) % 1_440

    def _clock(self, minute: int) -> str:
        return "{:02}{:02}".format(*divmod(self._of_day(minute), 60))

    def fought(self) -> list[tuple[int, Engagement]]:
        return [(number, each) for number, each in enumerate(self._critique.battles, 1) if is_fought(each)]


def is_fought(battle: Engagement) -> bool:
    return bool(battle.shoots or battle.torpedoes or battle.outside or any(force.lost for force in battle.forces))


def _heart(battle: Engagement) -> Spot:
    """Where the middle one of its shoots fell."""
    for shoot in battle.shoots[len(battle.shoots) // 2 :][:1]:
        for hull in (hull for hull in battle.hulls if hull.ship == shoot.target and shoot.minute in hull.fixes.minutes):
            return _between(hull.fixes, shoot.minute, shoot.minute)[0]
    return _spots(battle.hulls[0].fixes)[0]


def _is_a_voyage(fixes: Fixes) -> bool:
    return len({*zip(fixes.x_yd, fixes.y_yd, strict=True)}) > 1


def _spots(fixes: Fixes) -> list[Spot]:
    return _rounded(zip(fixes.x_yd, fixes.y_yd, strict=True))


def _outward(fixes: Fixes) -> Spot:
    """A place on the way out, where tracks have yet to run together."""
    way = shapely.LineString(_spots(fixes))
    return Spot(*way.interpolate(min(way.length / 6, _OUTWARD_NM)).coords[0])


def _rounded(places_yd: Iterable[tuple[float, ...]]) -> list[Spot]:
    return [Spot(round(x / MILE_YD, 2), round(-y / MILE_YD, 2)) for x, y in places_yd]


def _between(fixes: Fixes, began: int, ended: int) -> list[Spot]:
    minutes = [began, *(each for each in fixes.minutes if began < each < ended), ended]
    east, north = (np.interp(minutes, [*fixes.minutes], [*axis]) for axis in (fixes.x_yd, fixes.y_yd))
    return _rounded(shapely.LineString(zip(east, north, strict=True)).simplify(60).coords)


def framed(view: View, aspect: float) -> View:
    """With a margin, and so much wider than it is high."""
    width = 1.22 * max(view.width, view.height * aspect)
    return View(view.centre.x - width / 2, view.centre.y - width / aspect / 2, width, width / aspect)
