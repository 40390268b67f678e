"""The way to the club's public API."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import grpc

from flagplot.api.v1.club_pb2_grpc import ClubServiceStub

_DEADLINE_S = 60
_OPTIONS = [
    ("grpc.max_receive_message_length", -1),
    ("grpc.enable_http_proxy", 0),
    ("grpc.max_reconnect_backoff_ms", 2_000),
]


def connect(address: str) -> grpc.Channel:
    return grpc.insecure_channel(address, _OPTIONS)


def club_for(channel: grpc.Channel, token: str, as_seat: str = "") -> ClubServiceStub:
    """Every call carries the token, and every read the seat, so no page can forget either."""
    return ClubServiceStub(grpc.intercept_channel(channel, _Bearer(token, as_seat)))


@dataclass
class _Details(grpc.ClientCallDetails):
    method: str
    timeout: float
    metadata: tuple[tuple[str, str], ...]


@dataclass
class _Bearer(grpc.UnaryUnaryClientInterceptor):
    token: str
    as_seat: str

    def intercept_unary_unary(
        self, continuation: Callable[[Any, Any], Any], client_call_details: grpc.ClientCallDetails, request: Any
    ) -> Any:
        if hasattr(request, "as_seat"):
            request.as_seat = self.as_seat
        metadata = (("authorization", f"Bearer {self.token}"),)
        return continuation(_Details(client_call_details.method, _DEADLINE_S, metadata), request)


def mendable(error: grpc.RpcError) -> str:
    """The club's words, if the fault is in what was typed or when it was sent. Anything else is raised again."""
    if error.code() not in (grpc.StatusCode.INVALID_ARGUMENT, grpc.StatusCode.FAILED_PRECONDITION):
        raise error
    return error.details() or ""


def refusal(error: grpc.RpcError) -> str:
    """The same, for a form that names a person, whom the club may not know or may not allow."""
    about_a_person = (grpc.StatusCode.NOT_FOUND, grpc.StatusCode.ALREADY_EXISTS, grpc.StatusCode.PERMISSION_DENIED)
    return error.details() or "" if error.code() in about_a_person else mendable(error)
