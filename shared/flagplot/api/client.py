"""A small client for one seat. It waits out outages, and never files twice or misses a report.

`Client.stub` has every other method of the API, with the token already attached.
"""

import time
import uuid
from collections.abc import Callable, Iterator
from typing import Any, Self, TypeVar

import grpc
from google.rpc.error_details_pb2 import BadRequest
from grpc_status import rpc_status

from flagplot.api.calling import Bearer, connect, token_in
from flagplot.api.v1 import club_pb2 as api
from flagplot.api.v1.briefing_pb2 import Briefing
from flagplot.api.v1.campaign_pb2 import WAITING
from flagplot.api.v1.chart_pb2 import Chart
from flagplot.api.v1.club_pb2_grpc import ClubServiceStub
from flagplot.api.v1.orders_pb2 import Receipt
from flagplot.api.v1.picture_pb2 import Picture
from flagplot.api.v1.reports_pb2 import Report
from flagplot.api.v1.signals_pb2 import Signal
from flagplot.api.v1.tools_pb2 import StreamReportsRequest

__all__ = ["Client", "Refused"]

_Reply = TypeVar("_Reply")
_DEADLINE_S, _PAUSE_S = 60, 1
_OPTIONS = [
    ("grpc.max_reconnect_backoff_ms", 2_000),
    # Only a ping can tell a quiet stream from one whose connection is dead.
    ("grpc.keepalive_time_ms", 30_000),
    ("grpc.keepalive_timeout_ms", 20_000),
    ("grpc.http2.ping_timeout_ms", 20_000),
    ("grpc.http2.max_pings_without_data", 0),
]
# The last is what a club gives its streams when it stops.
_PASSING = (
    grpc.StatusCode.UNAVAILABLE,
    grpc.StatusCode.DEADLINE_EXCEEDED,
    grpc.StatusCode.RESOURCE_EXHAUSTED,
    grpc.StatusCode.CANCELLED,
)


class Refused(Exception):
    """The club said no, or stayed away. For bad input, `faults` has a field's name and a sentence for each fault."""

    def __init__(self, error: Any) -> None:
        super().__init__(error.details())
        self.code: grpc.StatusCode = error.code()
        status, details = rpc_status.from_call(error), BadRequest()
        for packed in status.details if status else ():
            packed.Unpack(details)
        self.faults: list[tuple[str, str]] = [(each.field, each.description) for each in details.field_violations]


class Client:
    """`address` is HOST:PORT, or https://HOST:PORT, and `token` may be a seat's link.

    Methods raise `Refused`: at once if the club says no, and after `patience_s` if it is away or busy.
    """

    def __init__(self, address: str, token: str, patience_s: float = 120) -> None:
        self._wire = connect(address, _OPTIONS)
        self._patience_s = patience_s
        self.stub = ClubServiceStub(grpc.intercept_channel(self._wire, Bearer(token_in(token))))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._wire.close()

    def status(self) -> api.GetStatusResponse:
        return self._call(self.stub.GetStatus, api.GetStatusRequest())

    def wait(self, poll_s: float = 1) -> api.GetStatusResponse:
        """The status, once orders are wanted or the game has ended."""
        while (status := self.status()).state == WAITING:
            time.sleep(poll_s)
        return status

    def chart(self) -> Chart:
        return self._call(self.stub.GetChart, api.GetChartRequest()).chart

    def briefing(self) -> Briefing:
        return self._call(self.stub.GetBriefing, api.GetBriefingRequest()).briefing

    def picture(self) -> Picture:
        return self._call(self.stub.GetPicture, api.GetPictureRequest()).picture

    def check(self, orders: str) -> api.CheckOrdersResponse:
        """Files nothing. Illegal orders are not refused, but have `faults`."""
        return self._call(self.stub.CheckOrders, api.CheckOrdersRequest(text=orders))

    def submit(self, window: int, orders: str, ready: bool = True) -> Receipt:
        """With no orders, every fleet carries on."""
        request = api.SubmitOrdersRequest(window=window, text=orders, ready=ready, idempotency_key=uuid.uuid4().hex)
        return self._call(self.stub.SubmitOrders, request).receipt

    def signal(self, window: int, signal: Signal) -> Receipt:
        request = api.SendSignalRequest(window=window, signal=signal, idempotency_key=uuid.uuid4().hex)
        return self._call(self.stub.SendSignal, request).receipt

    def reports(self, after: int = 0) -> Iterator[Report]:
        """Each report with a higher number, once and in order, as it is released. It stops when the game has ended."""
        give_up = time.monotonic() + self._patience_s
        while True:
            stream, opened = self.stub.StreamReports(StreamReportsRequest(after=after)), False
            try:
                opened = "last-report" in dict(stream.initial_metadata() or ())
                for each in stream:
                    after = each.report.number
                    yield each.report
                return
            except grpc.RpcError as error:
                if opened:
                    give_up = time.monotonic() + self._patience_s
                if error.code() not in _PASSING or time.monotonic() > give_up:
                    raise Refused(error) from None
            finally:
                stream.cancel()
            time.sleep(_PAUSE_S)

    def _call(self, method: Callable[..., _Reply], request: object) -> _Reply:
        give_up = time.monotonic() + self._patience_s
        while True:
            try:
                return method(request, timeout=_DEADLINE_S)
            except grpc.RpcError as error:
                if error.code() not in _PASSING or time.monotonic() > give_up:
                    raise Refused(error) from None
            time.sleep(_PAUSE_S)
