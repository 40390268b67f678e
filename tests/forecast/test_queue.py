"""A forecast on RabbitMQ and PostgreSQL, while its worker comes and goes."""

import pytest

from flagplot.app.forecasting.queued import Queued
from flagplot.runtime.settings import Settings
from tests.club.hosted import hosted
from tests.club.running import FLAGPLOT
from tests.forecast.duel import expected, results, start
from tests.system.processes import ENVIRONMENT, Process, until

RUNS = 12


@pytest.mark.soak
def test_a_forecast_waits_for_a_worker_and_outlives_one(postgres_url, broker_url, queue_prefix, tmp_path):
    environment = ENVIRONMENT | {"FLAGPLOT_BROKER_URL": broker_url, "FLAGPLOT_QUEUE_PREFIX": queue_prefix}
    worker = Process([*FLAGPLOT, "service", "forecast"], tmp_path / "worker.log", None, env=environment)
    with hosted(postgres_url, forecasts=Queued(Settings(broker_url=broker_url, queue_prefix=queue_prefix))) as club:
        id_ = start(club.host, RUNS)

        def standing():
            return club.host.ListForecasts().forecasts[0]

        try:
            until(lambda: standing().stalled, "word that there is no worker")
            worker.start()
            until(lambda: standing().played, "a first game", within_s=300)
            worker.kill()
            until(lambda: standing().stalled, "word that the worker has gone")
            assert standing().played < RUNS
            worker.start()
            until(lambda: standing().state == "finished", "the end", within_s=300, every_s=0.5)
        finally:
            worker.kill()
        assert results(club.host.GetForecast(id=id_).forecast) == results(expected(RUNS))
