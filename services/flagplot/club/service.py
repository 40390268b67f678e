"""ClubService over gRPC."""

import logging
from functools import partial

import grpc
from google.protobuf import message_factory
from google.protobuf.message import DecodeError, Message

from flagplot.api.v1 import club_pb2
from flagplot.club import callers, limits, roll
from flagplot.club.access import METHODS
from flagplot.club.denials import Denial, Invalid, Unknown
from flagplot.club.pace import Pace
from flagplot.club.ports import Club
from flagplot.runtime.migrating import migrate

DESCRIPTOR = club_pb2.DESCRIPTOR.services_by_name["ClubService"]

_log = logging.getLogger(__name__)
# Room for a coastline and its outline.
_MOST_BYTES = {"AmendScenario": 16 * 2**20}
_PASSING = (grpc.StatusCode.UNAVAILABLE, grpc.StatusCode.DEADLINE_EXCEEDED)


def handler(club: Club, calls_a_minute: int) -> grpc.GenericRpcHandler:
    """Answers the public API. The club's tables are first brought up to date."""
    migrate(club.database, "flagplot.club")
    roll.make_first_host(club)
    pace = Pace(calls_a_minute)
    methods: dict[str, grpc.RpcMethodHandler[bytes, bytes]] = {
        name: grpc.unary_unary_rpc_method_handler(partial(_call, club, pace, name)) for name in METHODS
    }
    return grpc.method_handlers_generic_handler(DESCRIPTOR.full_name, methods)


def _call(club: Club, pace: Pace, method: str, payload: bytes, context: grpc.ServicerContext) -> bytes:
    try:
        return _answer(club, pace, method, payload, context).SerializeToString()
    except Denial as denial:
        context.abort(denial.code(), denial.details())
    except Exception as error:
        if isinstance(error, grpc.RpcError) and error.code() in _PASSING:
            context.abort(grpc.StatusCode.UNAVAILABLE, "The club cannot answer just now. Try again shortly.")
        _log.exception("%s failed", method)
        context.abort(grpc.StatusCode.INTERNAL, "The club failed to do that. Its host will find why in the log.")


def _answer(club: Club, pace: Pace, method: str, payload: bytes, context: grpc.ServicerContext) -> Message:
    """A call counts against its member or its link or, if it has neither, against the machine that it came from."""
    bearer, machine = _bearer(context), context.peer().rpartition(":")[0]
    if anyone := METHODS[method].anyone:
        pace.count((method, machine))
        return anyone(club, _parsed(method, payload))
    try:
        caller = callers.identify(club, bearer)
    except Unknown:
        pace.count(machine)
        raise
    pace.count(caller.member.id if caller.member else caller.token_sha256)
    return METHODS[method].answer(club, callers.placed(club, caller, bearer), _parsed(method, payload))


def _bearer(context: grpc.ServicerContext) -> str:
    scheme, _, token = str(dict(context.invocation_metadata()).get("authorization", "")).partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


def _parsed(method: str, payload: bytes) -> Message:
    if len(payload) > (most := _MOST_BYTES.get(method, limits.REQUEST_BYTES)) and method != "ImportCampaign":
        raise Invalid(f"The request is larger than the limit of {most:,} bytes.")
    request_type = DESCRIPTOR.methods_by_name[method].input_type
    try:
        return message_factory.GetMessageClass(request_type).FromString(payload)
    except DecodeError as error:
        raise Invalid(f"That is not a {request_type.name}.") from error
