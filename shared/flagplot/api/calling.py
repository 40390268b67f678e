"""Reaching a club and showing it a token, for the client, the pages and the command. It is not for other programs."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import grpc

_BY_TLS = "https://"


def connect(address: str, options: Sequence[tuple[str, int]]) -> grpc.Channel:
    """`address` is HOST:PORT, or https://HOST:PORT. A reply may be of any size."""
    address, options = address.strip().rstrip("/"), [("grpc.max_receive_message_length", -1), *options]
    if address.startswith(_BY_TLS):
        return grpc.secure_channel(address.removeprefix(_BY_TLS), grpc.ssl_channel_credentials(), options)
    return grpc.insecure_channel(address, options)


def token_in(token_or_link: str) -> str:
    return token_or_link.strip().rpartition("/join/")[2]


class _Details(NamedTuple):
    method: str
    timeout: float | None
    metadata: tuple[tuple[str, str], ...]


@dataclass
class Bearer(grpc.UnaryUnaryClientInterceptor, grpc.UnaryStreamClientInterceptor):
    """Gives every call the token, and the deadline unless the call has its own."""

    token: str
    deadline_s: float | None = None

    def intercept_unary_unary(self, continuation: Any, client_call_details: Any, request: Any) -> Any:
        timeout = self.deadline_s if client_call_details.timeout is None else client_call_details.timeout
        metadata = (("authorization", f"Bearer {self.token}"),)
        return continuation(_Details(client_call_details.method, timeout, metadata), request)

    intercept_unary_stream = intercept_unary_unary
