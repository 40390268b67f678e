"""What the page's scripts need of a critique: JSON, compressed, so that a long game can still be mailed.

Places are in miles on the drawing's plane, and a side is its mark: "first" or "second".
"""

import base64
import gzip
import json
from collections.abc import Iterable
from typing import Any

from flagplot.api.v1.chart_pb2 import Point
from flagplot.api.v1.critique_pb2 import Command, Critique, Engagement, Fixes, Replay
from flagplot.api.v1.journal_pb2 import Passage
from flagplot.web.chart.plane import MILE_YD, spot
from flagplot.web.chart.situation import mines_along, side_marks
from flagplot.web.critique.working import working
from flagplot.web.templating import recital, sentence

Json = dict[str, Any]


def cargo(critique: Critique) -> str:
    text = json.dumps(_Packer(critique).whole(), ensure_ascii=False, separators=(",", ":"))
    return base64.b64encode(gzip.compress(text.encode(), mtime=0)).decode()


def _at(point: Point) -> list[float]:
    return [round(each, 2) for each in spot(point)]


def _changes(values: Iterable[int]) -> list[int]:
    """Each from the last, since small numbers that repeat compress well."""
    values = list(values)
    return [value - last for value, last in zip(values, [0, *values], strict=False)]


def _fixes(fixes: Fixes) -> list[list[int]]:
    """Minutes, and hundredths of a mile east and south."""
    east, south = (
        [round(way * yd * 100 / MILE_YD) for yd in axis] for way, axis in ((1, fixes.x_yd), (-1, fixes.y_yd))
    )
    return [_changes(fixes.minutes), _changes(east), _changes(south)]


class _Packer:
    def __init__(self, critique: Critique) -> None:
        self._critique, self._marks = critique, side_marks(critique.briefing.sides)
        # The words of events' working, each given once and then by its place.
        self._phrases: dict[str, int] = {}

    def whole(self) -> Json:
        critique, marks = self._critique, self._marks
        return dict(
            start=[critique.briefing.start.date, critique.briefing.start.clock],
            end=critique.end.minute,
            sides={marks[side.id]: side.name for side in critique.briefing.sides},
            spells=[[each.minute, each.state] for each in critique.sky.spells],
            nights=list(zip(critique.sky.sunset_minutes, critique.sky.sunrise_minutes, strict=True)),
            truth=self._replay(critique.truth),
            commands=list(map(self._command, critique.commands)),
            signals=[
                dict(
                    side=marks[each.side],
                    sender=each.sender,
                    addressee=each.addressee,
                    text=each.text,
                    made=each.made_minute,
                    due=each.due_minute if each.HasField("due_minute") else None,
                    start=_at(each.start),
                    end=_at(each.end) if each.HasField("end") else None,
                )
                for each in critique.signals
            ],
            misses=[
                dict(minute=each.time.minute, tracks=[party.track for party in each.parties])
                for each in critique.near_misses
            ],
            battles=list(map(self._battle, critique.battles)),
            ships=[
                dict(
                    name=each.name,
                    side=marks[each.side],
                    type=each.type,
                    tons=each.tons,
                    damage=list(zip(each.minutes, each.damage_pct, strict=True)),
                )
                for each in critique.ships
            ],
            passages=[self._passage(each, day.number) for day in critique.journal for each in day.passages],
            phrases=list(self._phrases),
        )

    def _replay(self, replay: Replay) -> Json:
        return dict(
            tracks=[
                dict(
                    name=track.fleet,
                    patrol=track.patrol,
                    side=self._marks[track.side],
                    fixes=_fixes(track.fixes),
                    standings=[
                        dict(
                            minute=each.minute,
                            strength=each.strength,
                            port=each.port,
                            fighting=each.in_action,
                            mission=each.mission,
                            tons=each.tons,
                            heard=each.heard_minute if each.HasField("heard_minute") else None,
                        )
                        for each in track.standings
                    ],
                )
                for track in replay.tracks
            ],
            flights=[
                dict(name=each.squadron, side=self._marks[each.side], note=each.words, fixes=_fixes(each.fixes))
                for each in replay.airways
            ],
            sightings=[
                dict(
                    during=_during(each),
                    at=_at(each.contact.at),
                    number=each.contact.number,
                    seen=each.contact.seen.minute,
                    source=each.contact.source,
                    strength=sentence(each.contact.strength),
                    ships=sum(group.count for group in each.contact.groups),
                    course=each.contact.course_deg if each.contact.HasField("course_deg") else None,
                )
                for each in replay.sightings
            ],
            wireless=[
                dict(
                    during=_during(each),
                    heard=each.fix.time.minute,
                    by=[bearing.taken_by for bearing in each.fix.bearings],
                    areas=[[*map(_at, area.corners)] for area in each.fix.areas],
                )
                for each in replay.wireless
            ],
            fields=[
                dict(
                    during=_during(each),
                    side=self._marks[each.minefield.side],
                    mines=[[round(x, 1), round(y, 1)] for x, y in mines_along(each.minefield)],
                    note=f"Mines between {each.minefield.line.first} and {each.minefield.line.second}: "
                    f"{each.minefield.source}.",
                )
                for each in replay.fields
            ],
            counters=[
                dict(
                    during=_during(each),
                    kind=each.kind,
                    side=self._marks[each.side],
                    at=_at(each.at),
                    note=f"{each.words}.",
                )
                for each in replay.counters
            ],
            wrecks=[
                dict(
                    during=[each.from_minute, None],
                    side=self._marks[each.loss.side],
                    at=_at(each.at),
                    note=f"{each.loss.ship or 'An enemy ship'}, {each.loss.type}, sunk at {each.loss.time.clock}.",
                )
                for each in replay.wrecks
            ],
        )

    def _command(self, command: Command) -> Json:
        return dict(
            title=command.seat.title,
            side=self._marks[command.seat.side],
            belief=self._replay(command.belief),
            sheets=[
                dict(
                    minute=each.time.minute, why=recital(each.reasons), lines=[*each.lines], memorandum=each.memorandum
                )
                for each in command.sheets
            ],
            reports=[
                dict(minute=each.received.minute, made=each.time.minute, sender=each.sender, text=each.text)
                for each in sorted(command.reports, key=lambda report: report.received.minute)
                if each.kind != "sent"
            ],
        )

    def _battle(self, battle: Engagement) -> Json:
        return dict(
            name=battle.name,
            zone=battle.zone,
            during=[battle.opened.minute, battle.closed.minute],
            conditions=battle.conditions,
            hulls=[
                dict(
                    ship=hull.ship,
                    leads=hull.leads,
                    fixes=_fixes(hull.fixes),
                    courses=[*hull.course_deg],
                    seen="".join("01"[each] for each in hull.seen),
                )
                for hull in battle.hulls
            ],
            shoots=[[each.minute, each.firer, each.target, each.hits] for each in battle.shoots],
            torpedoes=[_fixes(each.fixes) for each in battle.torpedoes],
        )

    def _passage(self, passage: Passage, day: int) -> Json:
        return dict(
            number=passage.number,
            day=day,
            minute=passage.time.minute,
            kind=passage.kind,
            weight=passage.weight,
            side=self._marks.get(passage.side, ""),
            words=passage.words,
            lines=[*passage.lines],
            battle=passage.battle,
            events=[
                [event.time.minute, event.summary, [self._phrase(cell) for row in working(event) for cell in row]]
                for event in passage.events
            ],
        )

    def _phrase(self, words: str) -> int:
        return self._phrases.setdefault(words, len(self._phrases))


def _during(mark: Replay.Sighting | Replay.Field | Replay.Wireless | Replay.Counter) -> list[int | None]:
    return [mark.from_minute, mark.until_minute if mark.HasField("until_minute") else None]
