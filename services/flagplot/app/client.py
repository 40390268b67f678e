"""How a command reaches a club's public API."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated

import typer

from flagplot.app.complaint import Complaint
from flagplot.app.terminal import harmless

if TYPE_CHECKING:
    from flagplot.api.v1.club_pb2_grpc import ClubServiceStub

USUAL_SERVER = "127.0.0.1:50051"
MOST_INT32 = 2**31 - 1
_DEADLINE_S = 120

Server = Annotated[
    str, typer.Option(envvar="FLAGPLOT_SERVER", help="The club's API, as HOST:PORT or https://HOST:PORT.")
]
Token = Annotated[str, typer.Option(envvar="FLAGPLOT_TOKEN", show_default=False, help="Your token, or your link.")]
AsSeat = Annotated[str, typer.Option("--as", metavar="SEAT", help="For an umpire: see exactly what this seat sees.")]


@contextmanager
def club_at(server: str, token: str, if_unanswered: str = "") -> Iterator["ClubServiceStub"]:
    """A stub whose calls carry the token. A refusal that leaves the block becomes a Complaint."""
    import grpc

    from flagplot.api.calling import Bearer, connect, token_in
    from flagplot.api.v1.club_pb2_grpc import ClubServiceStub

    token = token_in(token)
    if not token:
        raise Complaint("Give your token with --token, or in FLAGPLOT_TOKEN.")
    if not (token.isascii() and token.isprintable()):
        raise Complaint("That is not a token. Copy it again from your link.")
    with connect(server, [("grpc.enable_http_proxy", 0)]) as wire:
        try:
            yield ClubServiceStub(grpc.intercept_channel(wire, Bearer(token, _DEADLINE_S)))
        except grpc.RpcError as error:
            if error.code() in (grpc.StatusCode.UNAVAILABLE, grpc.StatusCode.DEADLINE_EXCEEDED):
                silence = f"No club answers at {server}. Check that it is running, and check --server."
                raise Complaint(f"{silence} {if_unanswered}".strip()) from None
            raise Complaint(harmless(error.details() or error.code().name)) from None
        except UnicodeEncodeError:
            raise Complaint("Something that you typed is not UTF-8 text.") from None
