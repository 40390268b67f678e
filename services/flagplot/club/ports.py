"""What the club needs of the rest of the system. The wiring supplies it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import Engine

from flagplot.engine.v1.command_pb2 import CheckOrdersRequest, CheckOrdersResponse, Fault
from flagplot.engine.v1.eventlog_pb2_grpc import EventLogServiceStub
from flagplot.engine.v1.log_pb2 import Export, Papers, Step
from flagplot.engine.v1.orders_pb2 import Window
from flagplot.engine.v1.picture_pb2 import Briefing, Picture
from flagplot.engine.v1.ruling_pb2 import Ruling
from flagplot.engine.v1.world_pb2 import World
from flagplot.rules.theatre import Theatre
from flagplot.scenario.opening import Opening


@dataclass(frozen=True)
class PostOffice:
    smtp_url: str = field(repr=False)
    sender: str


@dataclass(frozen=True)
class Rehearsal:
    """A campaign's first step, which is not stored."""

    theatre: Theatre
    world: World
    pictures: Mapping[str, Picture]
    windows: Sequence[Window]


@dataclass(frozen=True)
class Club:
    database: Engine
    log: EventLogServiceStub
    check_orders: Callable[[CheckOrdersRequest, Theatre], CheckOrdersResponse]
    # Takes the new campaign's id, its opening, its seed, its automatic seats and its window hours.
    found: Callable[[str, Opening, str, Sequence[str], int], None]
    # Takes an opening and a seed.
    rehearse: Callable[[Opening, str], Rehearsal]
    # Each with its seat's briefing and its plan's name.
    faults_in_plans: Callable[[Opening], Iterable[tuple[Briefing, str, Fault]]]
    export: Callable[[str, Papers], bytes]
    # Takes the original's id and title, the last step to keep, and the new campaign's id, seed and automatic seats.
    fork: Callable[[str, str, int, str, str, Sequence[str]], None]
    # Takes a file and the most that it may unpack to. Raises INVALID_ARGUMENT unless play can go on from it.
    unpack: Callable[[bytes, int], Export]
    # Takes the new campaign's id.
    adopt: Callable[[str, Export], None]
    # Takes a campaign's id, and the head at which the ruling was made. Raises OutOfOrder, or ABORTED if that has moved.
    rule: Callable[[str, Ruling, int], Step]
    # Takes a calculator's name and the facts of a case. Raises Invalid.
    calculate: Callable[[str, dict[str, object]], dict[str, Any]]
    host_token: str = field(repr=False)
    # The pages, as players reach them.
    public_url: str = ""
    post_office: PostOffice | None = None
