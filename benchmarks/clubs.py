"""A club in processes of its own, started as the tests start one, and what its orchestrator says of itself."""

import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from prometheus_client.parser import text_string_to_metric_families

from flagplot.runtime.settings import Settings
from tests.club.running import Club, serving
from tests.system.deployment import Deployment
from tests.system.processes import page
from tests.system.servers import RABBITMQ_URL, own_database, own_queues


@dataclass(frozen=True)
class Timings:
    """Of a span of an orchestrator's work."""

    samples: Counter[tuple[str, ...]]

    def __sub__(self, earlier: "Timings") -> "Timings":
        return Timings(self.samples - earlier.samples)

    def seconds(self, metric: str, *labels: str) -> float:
        return self._total(f"flagplot_{metric}_seconds_sum", *labels)

    def count(self, metric: str, *labels: str) -> int:
        return round(self._total(f"flagplot_{metric}_seconds_count", *labels))

    def _total(self, *named: str) -> float:
        return sum(value for key, value in self.samples.items() if set(named) <= set(key))


@dataclass(frozen=True)
class Running:
    # A `tests.club.running.Club`.
    api: Any
    pages_port: int
    metrics: Callable[[], str]

    def timings(self) -> Timings:
        samples = (sample for family in text_string_to_metric_families(self.metrics()) for sample in family.samples)
        return Timings(Counter({(sample.name, *sample.labels.values()): sample.value for sample in samples}))


@contextmanager
def embedded_club() -> Iterator[Running]:
    with tempfile.TemporaryDirectory(prefix="flagplot-bench-") as folder, serving(Path(folder)) as club:
        port = urlsplit(club.url).port
        yield Running(club, port, lambda: page(port, "/metrics"))


@contextmanager
def deployed_club() -> Iterator[tuple[Running, Settings]]:
    """One of each process in the compose file. The settings are its orchestrator's."""
    with tempfile.TemporaryDirectory(prefix="flagplot-bench-") as logs, own_database() as url, own_queues() as prefix:
        database_url = url.render_as_string(hide_password=False)
        with closing(Deployment(Path(logs), database_url, RABBITMQ_URL, FLAGPLOT_QUEUE_PREFIX=prefix)) as deployment:
            club = Club(deployment.up().api, deployment.host_token)
            told = deployment.environment("orchestrator", 0).items()
            given = {name[9:].lower(): value for name, value in told if name.startswith("FLAGPLOT_") and value}
            with club.channel:
                yield (
                    Running(club, deployment.pages_port, lambda: deployment.metrics("orchestrator")),
                    Settings(**given),
                )
