"""ClubService over gRPC."""

import logging
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from typing import Any

import grpc
from google.protobuf import message_factory
from google.protobuf.descriptor_pb2 import MethodOptions
from google.protobuf.message import DecodeError, Message

from flagplot.api.v1 import club_pb2
from flagplot.club import callers, limits, repeats, roll
from flagplot.club.access import METHODS
from flagplot.club.callers import Caller
from flagplot.club.denials import Denial, Forbidden, Invalid, Unknown, blaming
from flagplot.club.game import Sitting
from flagplot.club.pace import Pace
from flagplot.club.ports import Club
from flagplot.club.streams import Streams
from flagplot.runtime.migrating import migrate

DESCRIPTOR = club_pb2.DESCRIPTOR.services_by_name["ClubService"]

_log = logging.getLogger(__name__)
# Room for a coastline and its outline.
_MOST_BYTES = {"AmendScenario": 16 * 2**20}
_PASSING = (grpc.StatusCode.UNAVAILABLE, grpc.StatusCode.DEADLINE_EXCEEDED)
_STREAM = "StreamReports"


def handler(club: Club, calls_a_minute: int) -> grpc.GenericRpcHandler:
    """Answers the public API. The club's tables are first brought up to date."""
    migrate(club.database, "flagplot.club")
    roll.make_first_host(club)
    pace = Pace(calls_a_minute)
    methods: dict[str, grpc.RpcMethodHandler[bytes, bytes]] = {
        name: grpc.unary_unary_rpc_method_handler(partial(_call, club, pace, name)) for name in METHODS
    }
    stream = partial(_stream, club, pace, Streams(club))
    # Threads of their own, as gRPC's health service has for its watchers, with a few over for refusing more.
    stream.experimental_thread_pool = ThreadPoolExecutor(limits.STREAMS + 4, "stream")  # type: ignore[attr-defined]
    methods[_STREAM] = grpc.unary_stream_rpc_method_handler(stream)
    return grpc.method_handlers_generic_handler(DESCRIPTOR.full_name, methods)


def _call(club: Club, pace: Pace, name: str, payload: bytes, context: grpc.ServicerContext) -> bytes:
    method = METHODS[name]
    with _refusing(name, context):
        if method.anyone:
            pace.count((name, _machine(context)))
            return method.anyone(club, _parsed(name, payload)).SerializeToString()
        caller, request = _admitted(club, pace, context), _parsed(name, payload)
        level = DESCRIPTOR.methods_by_name[name].GetOptions().idempotency_level
        if caller.tool and caller.tool.read_only and level != MethodOptions.NO_SIDE_EFFECTS:
            raise Forbidden("This token is read-only.")

        def answer() -> bytes:
            with blaming(_choice_in(request)):
                reply: Message = method.answer(club, caller, request)
            return reply.SerializeToString()

        key = limits.line(getattr(request, "idempotency_key", ""), "the idempotency key", field="idempotency_key")
        if not key or method.files:
            return answer()
        whole = name.encode() + request.SerializeToString(deterministic=True)
        return repeats.once(club, _bearer(context), key, whole, level == MethodOptions.IDEMPOTENT, answer)


def _stream(club: Club, pace: Pace, streams: Streams, payload: bytes, context: grpc.ServicerContext) -> Iterator[bytes]:
    bearer = _bearer(context)
    with _refusing(_STREAM, context):
        _admitted(club, pace, context)
        request = _parsed(_STREAM, payload)

        def admit() -> tuple[Caller, Sitting]:
            caller = callers.placed(club, callers.identify(club, bearer), bearer)
            return caller, METHODS[_STREAM].answer(club, caller, request)

        yield from (each.SerializeToString() for each in streams.reports(admit, request, context))


@contextmanager
def _refusing(name: str, context: grpc.ServicerContext) -> Iterator[None]:
    try:
        yield
    except Denial as denial:
        context.abort_with_status(denial.on_the_wire())
    except Exception as error:
        if isinstance(error, grpc.RpcError) and error.code() in _PASSING:
            context.abort(grpc.StatusCode.UNAVAILABLE, "The club cannot answer just now. Try again shortly.")
        _log.exception("%s failed", name)
        context.abort(grpc.StatusCode.INTERNAL, "The club failed to do that. Its host will find why in the log.")


def _admitted(club: Club, pace: Pace, context: grpc.ServicerContext) -> Caller:
    """A call counts against its member or its token or, if it has neither, against the machine that it came from."""
    bearer = _bearer(context)
    try:
        caller = callers.identify(club, bearer)
    except Unknown:
        pace.count(_machine(context))
        raise
    pace.count(caller.member.id if caller.member else caller.token_sha256)
    return callers.placed(club, caller, bearer)


def _machine(context: grpc.ServicerContext) -> str:
    return context.peer().rpartition(":")[0]


def _bearer(context: grpc.ServicerContext) -> str:
    scheme, _, token = str(dict(context.invocation_metadata()).get("authorization", "")).partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


def _parsed(name: str, payload: bytes) -> Any:
    if len(payload) > (most := _MOST_BYTES.get(name, limits.REQUEST_BYTES)) and name != "ImportCampaign":
        raise Invalid(f"The request is larger than the limit of {most:,} bytes.")
    request_type = DESCRIPTOR.methods_by_name[name].input_type
    try:
        return message_factory.GetMessageClass(request_type).FromString(payload)
    except DecodeError as error:
        raise Invalid(f"That is not a {request_type.name}.") from error


def _choice_in(request: Message) -> str:
    """Where a request is one of several things, the field that it chose or, failing that, the first that it might."""
    choices = (each for each in request.DESCRIPTOR.oneofs if len(each.fields) > 1)
    return next((request.WhichOneof(each.name) or each.fields[0].name for each in choices), "")
