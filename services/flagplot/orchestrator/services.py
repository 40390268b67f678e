"""The services that a step calls on, however they are wired."""

from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from typing import TypeVar

from flagplot.engine.v1.air_pb2_grpc import AirServiceStub
from flagplot.engine.v1.command_pb2_grpc import CommandServiceStub
from flagplot.engine.v1.communications_pb2_grpc import CommunicationsServiceStub
from flagplot.engine.v1.eventlog_pb2 import GetCampaignRequest, GetSettingRequest
from flagplot.engine.v1.eventlog_pb2_grpc import EventLogServiceStub
from flagplot.engine.v1.gunfire_pb2_grpc import GunfireServiceStub
from flagplot.engine.v1.log_pb2 import Charter
from flagplot.engine.v1.logistics_pb2_grpc import LogisticsServiceStub
from flagplot.engine.v1.movement_pb2_grpc import MovementServiceStub
from flagplot.engine.v1.torpedo_mine_pb2_grpc import TorpedoMineServiceStub
from flagplot.engine.v1.weather_pb2_grpc import WeatherServiceStub
from flagplot.runtime.channel import Carrier, channel

Answer = TypeVar("Answer")


class Services:
    def __init__(self, carrier_to: Callable[[str], Carrier], executor: Executor | None = None) -> None:
        """`carrier_to` takes a service's name. With an executor, the workers' tasks are all sent at once."""
        self.eventlog = EventLogServiceStub(channel(carrier_to("eventlog")))
        self.weather = WeatherServiceStub(channel(carrier_to("weather")))
        self.command = CommandServiceStub(channel(carrier_to("command")))
        self.movement = MovementServiceStub(channel(carrier_to("movement")))
        self.communications = CommunicationsServiceStub(channel(carrier_to("communications")))
        self.logistics = LogisticsServiceStub(channel(carrier_to("logistics")))
        self.gunfire = GunfireServiceStub(channel(carrier_to("gunfire")))
        self.torpedo_mine = TorpedoMineServiceStub(channel(carrier_to("torpedo_mine")))
        self.air = AirServiceStub(channel(carrier_to("air")))
        self._executor = executor

    def charter_of(self, campaign: str) -> Charter:
        return Charter.FromString(self.eventlog.GetCampaign(GetCampaignRequest(campaign=campaign)).charter)

    def setting_of(self, charter: Charter) -> bytes:
        return self.eventlog.GetSetting(GetSettingRequest(digest=charter.setting_digest)).setting

    def side_by_side(self, tasks: Sequence[Callable[[], Answer]]) -> list[Answer]:
        """The tasks' answers, in the order of the tasks."""
        if self._executor is None or len(tasks) < 2:
            return [task() for task in tasks]
        return list(self._executor.map(lambda task: task(), tasks))
