"""Channels that generated stubs can call through, whatever carries the bytes."""

from collections.abc import Callable
from typing import Any, NoReturn, cast

import grpc
from google.protobuf.message import Message

from flagplot.runtime.service import Service

# Takes a method's full path, as in "/flagplot.engine.v1.WeatherService/SetWeather", and a serialised request.
# Returns the serialised reply, or raises grpc.RpcError.
Carrier = Callable[[str, bytes], bytes]


class _Channel:
    def __init__(self, carry: Carrier) -> None:
        self._carry = carry

    def unary_unary(
        self, path: str, response_deserializer: Callable[[bytes], Message], **_: Any
    ) -> Callable[[Message], Message]:
        return lambda request: response_deserializer(self._carry(path, request.SerializeToString()))

    def unary_stream(self, path: str, **_: Any) -> Callable[[Message], NoReturn]:
        """A stub asks for all its methods when it is made, whether or not they are ever called."""

        def refuse(request: Message) -> NoReturn:
            raise TypeError(f"{path} is a stream, and a carrier brings back only one reply.")

        return refuse


def channel(carry: Carrier) -> grpc.Channel:
    """As much of a channel as a stub needs. Deadlines and credentials are the carrier's business."""
    return cast(grpc.Channel, _Channel(carry))


def in_process(service: Service) -> Carrier:
    """Calls a service directly. Request and reply are still serialised, so neither end can share state."""
    return lambda path, payload: service.answer(path.rpartition("/")[2], payload)
