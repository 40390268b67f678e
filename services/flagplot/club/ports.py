"""What the club needs of the rest of the system. The wiring supplies it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from sqlalchemy import Engine

from flagplot.engine.v1.command_pb2 import CheckOrdersRequest, CheckOrdersResponse
from flagplot.engine.v1.eventlog_pb2_grpc import EventLogServiceStub
from flagplot.engine.v1.log_pb2 import Export, Papers
from flagplot.rules.theatre import Theatre
from flagplot.scenario.opening import Opening


@dataclass(frozen=True)
class PostOffice:
    smtp_url: str = field(repr=False)
    sender: str


@dataclass(frozen=True)
class Club:
    database: Engine
    log: EventLogServiceStub
    check_orders: Callable[[CheckOrdersRequest, Theatre], CheckOrdersResponse]
    # Takes the new campaign's id, its opening, its seed, its automatic seats and its window hours.
    found: Callable[[str, Opening, str, Sequence[str], int], None]
    export: Callable[[str, Papers], bytes]
    # Takes a file and the most that it may unpack to. Raises INVALID_ARGUMENT unless play can go on from it.
    unpack: Callable[[bytes, int], Export]
    # Takes the new campaign's id.
    adopt: Callable[[str, Export], None]
    host_token: str = field(repr=False)
    # The pages, as players reach them.
    public_url: str = ""
    post_office: PostOffice | None = None
