"""The deployed wiring's forecast workers, on a Celery queue of their own."""

from flagplot.app.wiring import FORECAST
from flagplot.runtime import broker
from flagplot.runtime.dispatch import Dispatcher
from flagplot.runtime.settings import Settings

# A leg is two seconds and one step more, but on a busy machine it gets a tenth of a core.
TIME_LIMIT_S = 60
# A copy of a leg is wasted work, and nobody's turn is waiting.
_RESEND_S = 20


class Queued:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._dispatcher = Dispatcher(settings.broker_url, settings.queue_prefix, _RESEND_S)
        self._carry = self._dispatcher.carrier_to(FORECAST)

    def capacity(self) -> int:
        """No more games are begun than can be played, so no leg waits in the queue behind another."""
        settings = self._settings
        try:
            (count,) = broker.census(settings.broker_url, [broker.task_queue(settings.queue_prefix, FORECAST)])
        except broker.FAULTS:
            return 0
        return count.consumers * (settings.forecast_processes or 1)

    def play_leg(self, request: bytes) -> bytes:
        return self._carry("/flagplot.engine.v1.ForecastService/PlayLeg", request)

    def rest(self) -> None:
        """The workers are the operator's to stop."""

    def close(self) -> None:
        self._dispatcher.close()
