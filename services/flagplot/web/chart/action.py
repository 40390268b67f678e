"""The track chart of an action, as one fleet saw it."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from flagplot.api.v1.briefing_pb2 import Side
from flagplot.api.v1.chart_pb2 import Chart, Point
from flagplot.api.v1.reports_pb2 import BattlePlot
from flagplot.api.v1.time_pb2 import GameTime
from flagplot.web.chart.engraving import Engraving, engraved
from flagplot.web.chart.plane import MILE_YD, View, line, spot, view_of
from flagplot.web.chart.situation import side_marks
from flagplot.web.templating import counted

_SMALL_CRAFT = ("destroyer", "torpedo boat", "small", "submarine", "low craft")


def is_small_craft(ship_type: str) -> bool:
    return any(kind in ship_type for kind in _SMALL_CRAFT)


@dataclass(frozen=True)
class Track:
    """One ship, for as long as she stayed in sight."""

    side_mark: str
    own: bool
    first_frame: int
    marks: list[BattlePlot.Mark] = field(default_factory=list)

    @property
    def small(self) -> bool:
        return is_small_craft(self.marks[-1].type)

    @property
    def number(self) -> str:
        """An enemy's, as it is typed in orders."""
        name = self.marks[-1].name
        return name.removeprefix("Track ") if not self.own and name.startswith("Track ") else ""

    @property
    def label(self) -> str:
        if not self.number:
            return self.marks[-1].name
        return self.number if self.small else f"{self.number}. {self.marks[-1].type}"

    @property
    def path(self) -> str:
        return line(spot(mark.at) for mark in self.marks)

    @property
    def fixes(self) -> str:
        """For the slider: x, y, course, speed and whether she is crippled, move by move."""
        return ",".join(
            f"{spot(mark.at)} {mark.course_deg} {mark.speed_kt:.0f} {mark.heavily_damaged:d}" for mark in self.marks
        )


@dataclass(frozen=True)
class Action:
    sheet: Engraving
    view: View
    tracks: list[Track]
    # The time and a line of words, for each move.
    moves: list[tuple[GameTime, str]]
    own_mark: str
    enemy_mark: str

    spot = staticmethod(spot)

    @staticmethod
    def path(points: Iterable[Point]) -> str:
        return line(map(spot, points))

    @staticmethod
    def lines_of_fire(frame: BattlePlot.Frame) -> str:
        own, enemy = ({mark.name: spot(mark.at) for mark in marks} for marks in (frame.own, frame.enemy))
        shots = ((shot.ship, shot.target) for shot in frame.shots if shot.ship in own and shot.target in enemy)
        return "".join(line([own[ship], enemy[target]]) for ship, target in dict.fromkeys(shots))

    def move_at(self, time: GameTime) -> int:
        """The first move that ends no earlier, or else the last."""
        return min(sum(end.minute < time.minute for end, _ in self.moves), len(self.moves) - 1)


def action_drawing(
    chart: Chart, sides: Iterable[Side], own_side: str, plot: BattlePlot, shown: Sequence[BattlePlot.Frame] = ()
) -> Action:
    """It opens on the frames that are to be `shown`, or else on all in which an enemy is in sight."""
    marks = side_marks(sides)
    own_mark = marks.pop(own_side)
    (enemy_mark,) = marks.values()
    tracks = [
        *_tracks([frame.enemy for frame in plot.frames], enemy_mark, own=False),
        *_tracks([frame.own for frame in plot.frames], own_mark, own=True),
    ]
    in_touch = shown or [frame for frame in plot.frames if frame.enemy] or plot.frames
    # With no enemy to frame, there is room to steer in.
    least_nm = 3 if any(frame.enemy for frame in in_touch) else 9
    view = view_of((spot(mark.at) for frame in in_touch for mark in [*frame.own, *frame.enemy]), least_nm)
    moves = [(frame.time, _in_words(frame)) for frame in plot.frames]
    return Action(engraved(chart), view, tracks, moves, own_mark, enemy_mark)


def _tracks(frames: Iterable[Iterable[BattlePlot.Mark]], side_mark: str, own: bool) -> list[Track]:
    tracks: list[Track] = []
    in_sight: dict[str, Track] = {}
    for number, marks in enumerate(frames):
        before, in_sight = in_sight, {}
        for mark in marks:
            track = before.get(mark.name)
            if track is None:
                tracks.append(track := Track(side_mark, own, number))
            track.marks.append(mark)
            in_sight[mark.name] = track
    return tracks


def _in_words(frame: BattlePlot.Frame) -> str:
    if not (frame.enemy and frame.own):
        return "No enemy in sight."
    nearest_nm = min(math.dist(spot(own.at), spot(enemy.at)) for own in frame.own for enemy in frame.enemy)
    seen = ", ".join(counted(count, kind) for kind, count in Counter(mark.type for mark in frame.enemy).items())
    rounds, hits = sum(shot.rounds for shot in frame.shots), sum(shot.hits_seen for shot in frame.shots)
    firing = f" Fired {counted(rounds, 'round')}{f', and saw {hits:,} hit' if hits else ''}." if rounds else ""
    return f"In sight: {seen}. The nearest is at {round(nearest_nm * MILE_YD, -2):,.0f} yards.{firing}"
