"""The club's own refusals, whose words are for the caller. No other service's words are passed on to him."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import accumulate

import grpc
from google.rpc.error_details_pb2 import BadRequest
from google.rpc.status_pb2 import Status
from grpc_status import rpc_status

from flagplot.runtime.service import Refusal

# gRPC allows 8 kB of headers. The words go in them three times, and once at three bytes for each that is not ASCII.
_MOST_BYTES, _MOST_VIOLATIONS = 1_700, 20


class Denial(Refusal):
    status: grpc.StatusCode

    def __init__(self, words: str) -> None:
        sizes = accumulate(
            1 if " " <= letter <= "~" and letter != "%" else 3 * len(letter.encode()) for letter in words
        )
        cut = words[: sum(size <= _MOST_BYTES for size in sizes)]
        super().__init__(self.status, words if cut == words else f"{cut}...")

    def rich_status(self) -> Status:
        return Status(code=self.status.value[0], message=self.details())

    def on_the_wire(self) -> grpc.Status:
        return rpc_status.to_status(self.rich_status())


class Unknown(Denial):
    status = grpc.StatusCode.UNAUTHENTICATED


class Forbidden(Denial):
    status = grpc.StatusCode.PERMISSION_DENIED


class Invalid(Denial):
    """Each line of its words is one fault. `fields` names the request's field for each line, or one for all."""

    status = grpc.StatusCode.INVALID_ARGUMENT

    def __init__(self, words: str, *fields: str) -> None:
        super().__init__(words)
        self.fields = [*fields] if any(fields) else []

    def rich_status(self) -> Status:
        status, details = super().rich_status(), BadRequest()
        fields = self.fields or [""]
        for number, line in enumerate(self.details().splitlines()[:_MOST_VIOLATIONS]):
            details.field_violations.add(field=fields[min(number, len(fields) - 1)], description=line)
        status.details.add().Pack(details)
        return status


class Missing(Denial):
    status = grpc.StatusCode.NOT_FOUND


class Untimely(Denial):
    status = grpc.StatusCode.FAILED_PRECONDITION


class Hasty(Denial):
    status = grpc.StatusCode.RESOURCE_EXHAUSTED


class Reused(Denial):
    status = grpc.StatusCode.ALREADY_EXISTS


class Unsettled(Denial):
    status = grpc.StatusCode.ABORTED


@contextmanager
def untimely_on(words: str, *codes: grpc.StatusCode) -> Iterator[None]:
    """Puts the log's FAILED_PRECONDITION, or else its refusal with one of these codes, in the club's own words."""
    try:
        yield
    except grpc.RpcError as error:
        if error.code() in (codes or [grpc.StatusCode.FAILED_PRECONDITION]):
            raise Untimely(words) from error
        raise


@contextmanager
def blaming(field: str | None) -> Iterator[None]:
    """Bad input that names no field of the request is in this one. It serves as a decorator too."""
    try:
        yield
    except Invalid as invalid:
        invalid.fields = invalid.fields or ([field] if field else [])
        raise
