"""The club's own refusals, whose words are for the caller. No other service's words are passed on to him."""

import grpc

from flagplot.runtime.service import Refusal

# The message travels in a header, where gRPC allows 8 kB and spends three bytes on each that is not ASCII.
_MOST_BYTES = 2_400


class Denial(Refusal):
    status: grpc.StatusCode

    def __init__(self, words: str) -> None:
        cut = words.encode()[:_MOST_BYTES].decode(errors="ignore")
        super().__init__(self.status, words if cut == words else f"{cut}...")


class Unknown(Denial):
    status = grpc.StatusCode.UNAUTHENTICATED


class Forbidden(Denial):
    status = grpc.StatusCode.PERMISSION_DENIED


class Invalid(Denial):
    status = grpc.StatusCode.INVALID_ARGUMENT


class Missing(Denial):
    status = grpc.StatusCode.NOT_FOUND


class Untimely(Denial):
    status = grpc.StatusCode.FAILED_PRECONDITION


class Hasty(Denial):
    status = grpc.StatusCode.RESOURCE_EXHAUSTED


class Reused(Denial):
    status = grpc.StatusCode.ALREADY_EXISTS
