"""One seat's papers through the game (NWC B-113): his orders, his memoranda, his signal log and his chart."""

from collections.abc import Mapping

from flagplot.api.v1.critique_pb2 import Command
from flagplot.club.critique.describing import lines_of
from flagplot.club.critique.replays import Belief
from flagplot.club.views.campaign import seat_name
from flagplot.club.views.reports import report_view
from flagplot.club.views.words import game_time
from flagplot.engine.v1.eventlog_pb2 import ListReportsResponse
from flagplot.engine.v1.log_pb2 import Step
from flagplot.engine.v1.picture_pb2 import Briefing, Picture
from flagplot.rules.names import counted
from flagplot.rules.notation import objective_words
from flagplot.rules.theatre import Theatre


class Papers:
    def __init__(self, theatre: Theatre, briefing: Briefing) -> None:
        self._theatre, self._seat, self._belief = theatre, briefing.seat, Belief(theatre)
        self._command = Command(
            seat=seat_name(theatre.setting, briefing),
            special_idea=briefing.special_idea,
            objectives=[f"{objective_words(each)} ({counted(each.points, 'point')})" for each in briefing.objectives],
        )
        self._station, self._read = briefing.station, b""
        self._reasons: list[str] = []

    def read(self, began_minute: int, step: Step, pictures: Mapping[str, bytes]) -> None:
        """`pictures` has every station's latest."""
        command, time = self._command, game_time(self._theatre, began_minute)
        for orders in (orders for orders in step.orders if orders.seat == self._seat):
            command.sheets.add(time=time, reasons=self._reasons, lines=lines_of(orders), memorandum=orders.memorandum)
        for window in (window for window in step.windows if window.seat == self._seat):
            self._reasons = list(window.reasons)
        self._station = next((seat.station for seat in step.world.seats if seat.id == self._seat), self._station)
        reports = [report for report in step.reports if report.seat == self._seat]
        for report in reports:
            numbered = ListReportsResponse.Numbered(number=len(command.reports) + 1, report=report)
            command.reports.append(report_view(self._theatre, numbered, numbered.number))
        if (stored := pictures[self._station]) != self._read:
            self._read = stored
            arrivals = {each.news.contact.minute: each.minute for each in reports if each.news.HasField("contact")}
            self._belief.read(Picture.FromString(stored), step.world.minute, arrivals)

    def command(self, end_minute: int) -> Command:
        self._belief.hold_to(end_minute, self._belief.drawing.values())
        self._command.belief.CopyFrom(self._belief.replay())
        return self._command
