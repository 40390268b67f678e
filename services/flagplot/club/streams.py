"""A seat's signal log as a stream. It reads what ListReports would, so it can tell no more, and no sooner."""

import threading
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import grpc

from flagplot.api.v1.club_pb2 import ListReportsRequest
from flagplot.api.v1.tools_pb2 import StreamReportsRequest, StreamReportsResponse
from flagplot.club import limits, playing
from flagplot.club.callers import Caller
from flagplot.club.denials import Hasty
from flagplot.club.game import Sitting
from flagplot.club.ports import Club

_LOOK_EVERY_S = 1


class Streams:
    """Each holds a thread while it is open. Each process counts its own."""

    def __init__(self, club: Club) -> None:
        self._club, self._lock = club, threading.Lock()
        self._open: Counter[tuple[str, str]] = Counter()

    def reports(
        self, admit: Callable[[], tuple[Caller, Sitting]], request: StreamReportsRequest, context: grpc.ServicerContext
    ) -> Iterator[StreamReportsResponse]:
        """The caller is admitted afresh at every look, so a token that is revoked hears no more."""
        closed = threading.Event()
        if not context.add_callback(closed.set):
            return
        caller, sitting = admit()
        cursor = _within_log(request.after, sitting)
        with self._counted(caller):
            context.send_initial_metadata((("last-report", str(sitting.shown.last_report)),))
            while not closed.is_set():
                asked = ListReportsRequest(after=_within_log(cursor, sitting), page_size=limits.PAGE_SIZE)
                for report in playing.list_reports(self._club, sitting, asked).reports:
                    yield StreamReportsResponse(report=report)
                    cursor = report.number
                if cursor == sitting.shown.last_report and (sitting.ended or closed.wait(_LOOK_EVERY_S)):
                    return
                _, sitting = admit()

    @contextmanager
    def _counted(self, caller: Caller) -> Iterator[None]:
        """By the caller's own place, so that a player cannot tell that the umpire is reading as his seat."""
        place = Counter([(caller.campaign, caller.seat)])
        with self._lock:
            if self._open[caller.campaign, caller.seat] >= limits.STREAMS_A_SEAT:
                raise Hasty(f"You may have {limits.STREAMS_A_SEAT} streams open. Close one first.")
            if self._open.total() >= limits.STREAMS:
                raise Hasty("The club has all the streams open that it can. Try again later, or use ListReports.")
            self._open += place
        try:
            yield
        finally:
            with self._lock:
                self._open -= place


def _within_log(cursor: int, sitting: Sitting) -> int:
    """A log gets shorter only if the club is restored from a backup."""
    return limits.within(cursor, "the cursor", sitting.shown.last_report, "after")
