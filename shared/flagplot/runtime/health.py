"""Whether a process can do its work, and not merely whether it is running."""

from collections.abc import Callable

import grpc
from grpc_health.v1.health import OVERALL_HEALTH, HealthServicer
from grpc_health.v1.health_pb2 import HealthCheckRequest, HealthCheckResponse
from sqlalchemy import Engine, select

from flagplot.runtime.database import reading
from flagplot.runtime.service import Refusal


def answers(database: Engine) -> bool:
    try:
        with reading(database) as session:
            session.scalar(select(1))
    except Refusal:
        return False
    return True


class Checks(HealthServicer):
    """gRPC's health service, which asks `well` afresh at each check. A watcher hears what the checks find."""

    def __init__(self, service: str, well: Callable[[], bool]) -> None:
        super().__init__()
        self._names, self._well, self._found = (OVERALL_HEALTH, service), well, True
        self.set(service, HealthCheckResponse.SERVING)

    def Check(self, request: HealthCheckRequest, context: grpc.ServicerContext) -> HealthCheckResponse:  # noqa: N802
        if (found := self._well()) != self._found:
            self._found = found
            for name in self._names:
                self.set(name, HealthCheckResponse.SERVING if found else HealthCheckResponse.NOT_SERVING)
        return super().Check(request, context)
