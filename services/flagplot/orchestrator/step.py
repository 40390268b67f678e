"""The sequence of play. Each phase is a call on a service; no rule is decided here.

It is the umpire's round of a double-blind game (NCC 1.2, 4.3, 4.4).
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar

from google.protobuf.internal.containers import RepeatedCompositeFieldContainer
from google.protobuf.message import Message

from flagplot.engine.v1.command_pb2 import DecideRequest, Decision
from flagplot.engine.v1.communications_pb2 import InformRequest, PromulgateRequest, SendRequest, Tidings
from flagplot.engine.v1.events_pb2 import Outcome
from flagplot.engine.v1.log_pb2 import Step
from flagplot.engine.v1.logistics_pb2 import SettleRequest
from flagplot.engine.v1.movement_pb2 import AdvanceRequest, AdvanceResponse, FleetLookout
from flagplot.engine.v1.orders_pb2 import Orders
from flagplot.engine.v1.picture_pb2 import Observation, Picture
from flagplot.engine.v1.ruling_pb2 import Ruling
from flagplot.engine.v1.weather_pb2 import SetWeatherRequest
from flagplot.engine.v1.world_pb2 import World
from flagplot.orchestrator import holding, rulings, weapons
from flagplot.orchestrator.umpires import Umpires
from flagplot.runtime.metrics import PHASES
from flagplot.sea.units import TURN_MIN

# Rises whenever a release would adjudicate some step differently.
RULES_VERSION = 1

Part = TypeVar("Part", bound=Message)
Telling = TypeVar("Telling", SendRequest, InformRequest, PromulgateRequest)


class Adjudication:
    """One step being worked out. Nothing that it is given is changed."""

    def __init__(self, umpires: Umpires, world: World, pictures: Mapping[str, Picture]) -> None:
        self._umpires, self._services = umpires.under(world), umpires.services
        self._world = world
        self._stations = _stations_in(world)
        self._observations: list[Observation] = []
        self.step = Step(rules_version=RULES_VERSION)
        self.pictures = dict(pictures)
        self.revised: set[str] = set()

    def open(self) -> "Adjudication":
        """The first step of a campaign, in which no time passes."""
        self.revised = set(self.pictures)
        self._set_weather()
        self._inform([])
        return self

    def play(self, orders: Sequence[Orders]) -> "Adjudication":
        began_minute = self._world.minute
        if orders:
            self._send(orders)
        decisions = self._decide()
        moved = self._move(decisions)
        settling = SettleRequest(from_minute=began_minute, tasks=moved.tasks)
        for blow in weapons.resolve(self._umpires, moved, decisions):
            settling.hits.extend(blow.hits)
            settling.spent.extend(blow.spent)
            self._note(blow.outcome)
        self._settle(settling)
        if self._world.minute % TURN_MIN == 0 and not self._world.HasField("result"):
            self._set_weather()
        self._inform(moved.lookouts)
        return self

    def rule(self, ruling: Ruling) -> "Adjudication":
        """An act of the umpire's, in which no time passes. Raises OutOfOrder if it cannot be done."""
        self.step.ruling.CopyFrom(ruling)
        if judgement := rulings.judge(self._umpires, self._world, ruling):
            self._world = judgement.world
            self._note(judgement.outcome)
        request = self._with_all_that_is_known(PromulgateRequest(ruling=ruling, observations=self._observations))
        reply = self._umpires.rule(self._services.communications.Promulgate, request)
        self._take(reply.tidings)
        self.step.windows.extend(reply.windows)
        self.step.world.CopyFrom(self._world)
        if ruling.HasField("release") or ruling.HasField("end"):
            holding.release(self.step)
        elif ruling.HasField("rewind") or self._world.HasField("held"):
            holding.hold(self.step)
        return self

    @PHASES.labels("orders").time()
    def _send(self, orders: Sequence[Orders]) -> None:
        self.step.orders.extend(orders)
        request = self._with_all_that_is_known(SendRequest(orders=orders))
        self._take(self._umpires.rule(self._services.communications.Send, request).tidings)
        # The first orders may rename fleets.
        self._stations = self._stations if self._world.minute else _stations_in(self._world)

    @PHASES.labels("command").time()
    def _decide(self) -> Sequence[Decision]:
        if not self._world.attending:
            return []
        request = DecideRequest(minute=self._world.minute)
        _copy((self.pictures[fleet] for fleet in self._world.attending), request.pictures)
        return self._umpires.consult(self._services.command.Decide, request).decisions

    @PHASES.labels("movement").time()
    def _move(self, decisions: Sequence[Decision]) -> AdvanceResponse:
        request = AdvanceRequest()
        request.world.CopyFrom(self._world)
        _copy(decisions, request.decisions)
        moved = self._umpires.rule(self._services.movement.Advance, request)
        self._world = moved.world
        self._note(moved.outcome)
        return moved

    @PHASES.labels("damage").time()
    def _settle(self, request: SettleRequest) -> None:
        request.world.CopyFrom(self._world)
        settled = self._umpires.rule(self._services.logistics.Settle, request)
        self._world = settled.world
        self._note(settled.outcome)

    @PHASES.labels("weather").time()
    def _set_weather(self) -> None:
        """For the turn that is about to begin, so that a seat knows of a gale when it plots (NCC 4.1)."""
        request = SetWeatherRequest(minute=self._world.minute, weather=self._world.weather)
        reply = self._umpires.rule(self._services.weather.SetWeather, request)
        world = World()
        world.CopyFrom(self._world)
        del world.weather[:]
        world.weather.extend(reply.weather)
        self._world = world
        self._note(reply.outcome)

    @PHASES.labels("reports").time()
    def _inform(self, lookouts: Iterable[FleetLookout]) -> None:
        request = self._with_all_that_is_known(InformRequest())
        _copy(self._observations, request.observations)
        _copy(lookouts, request.lookouts)
        reply = self._umpires.rule(self._services.communications.Inform, request)
        self._take(reply.tidings)
        self.step.windows.extend(reply.windows)
        self.step.world.CopyFrom(self._world)

    def _with_all_that_is_known(self, request: Telling) -> Telling:
        """The World, and the Pictures of the stations that there were when the step began."""
        request.world.CopyFrom(self._world)
        _copy((self.pictures[station] for station in self._stations), request.pictures)
        return request

    def _note(self, outcome: Outcome) -> None:
        _copy(outcome.events, self.step.events)
        self._observations += outcome.observations

    def _take(self, tidings: Tidings) -> None:
        self._world = tidings.world
        self.pictures |= {picture.station: picture for picture in tidings.pictures}
        self.revised |= {picture.station for picture in tidings.pictures}
        self.step.reports.extend(tidings.reports)
        _copy(tidings.events, self.step.events)


def _copy(messages: Iterable[Part], into: RepeatedCompositeFieldContainer[Part]) -> None:
    """A constructor, or `extend`, would write each message out and read it again."""
    for message in messages:
        into.add().CopyFrom(message)


def _stations_in(world: World) -> list[str]:
    afloat, ashore = {fleet.id for fleet in world.fleets}, {post.id for post in world.posts}
    return sorted(afloat | ashore | {seat.station for seat in world.seats})
