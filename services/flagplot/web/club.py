"""The way to the club's public API."""

from dataclasses import dataclass
from typing import Any

import grpc

from flagplot.api import calling
from flagplot.api.v1.club_pb2_grpc import ClubServiceStub

_DEADLINE_S = 60


def connect(address: str) -> grpc.Channel:
    return calling.connect(address, [("grpc.enable_http_proxy", 0), ("grpc.max_reconnect_backoff_ms", 2_000)])


def club_for(channel: grpc.Channel, token: str, as_seat: str = "") -> ClubServiceStub:
    """Every call carries the token, and every read the seat, so no page can forget either."""
    return ClubServiceStub(grpc.intercept_channel(channel, _AsSeat(as_seat), calling.Bearer(token, _DEADLINE_S)))


@dataclass
class _AsSeat(grpc.UnaryUnaryClientInterceptor):
    seat: str

    def intercept_unary_unary(self, continuation: Any, client_call_details: Any, request: Any) -> Any:
        if hasattr(request, "as_seat"):
            request.as_seat = self.seat
        return continuation(client_call_details, request)


def mendable(error: grpc.RpcError) -> str:
    """The club's words, if the fault is in what was typed or when it was sent. Anything else is raised again."""
    if error.code() not in (grpc.StatusCode.INVALID_ARGUMENT, grpc.StatusCode.FAILED_PRECONDITION):
        raise error
    return error.details() or ""


def refusal(error: grpc.RpcError) -> str:
    """The same, for a form that names a person, whom the club may not know or may not allow."""
    about_a_person = (grpc.StatusCode.NOT_FOUND, grpc.StatusCode.ALREADY_EXISTS, grpc.StatusCode.PERMISSION_DENIED)
    return error.details() or "" if error.code() in about_a_person else mendable(error)
