"""Keeping the workers supplied with the club's forecasts.

The tables are the only truth. A restart loses just the games that were under way, and plays them again.
"""

import logging
import threading
import time
import zlib
from collections import deque
from dataclasses import dataclass, field

from sqlalchemy import Engine, update
from sqlmodel import select

from flagplot.api.v1.forecasts_pb2 import Forecast
from flagplot.club.forecasts import games
from flagplot.club.forecasts.tables import FINISHED, RUNNING, ForecastRow, GameRow, SchemeRow
from flagplot.engine.v1.forecast_pb2 import Scheme, Tally
from flagplot.runtime.database import reading, writing

_log = logging.getLogger(__name__)


@dataclass
class _Running:
    id: str
    seed: str
    scheme: Scheme
    waiting: deque[int]
    # By their numbers: how much of each has been played.
    under_way: dict[int, float] = field(default_factory=dict)
    served_at: float = 0


class Forecaster:
    """A thread sees each game through. When one is free, it goes to the forecast that has fewest."""

    def __init__(self, database: Engine, workers: games.Workers) -> None:
        self._database, self._workers = database, workers
        self._lock = threading.Lock()
        self._running: dict[str, _Running] = {}
        self._threads = self._capacity = 0

    def make_round(self) -> None:
        """Takes up what has been started, drops what has been cancelled, and notes how the rest stand."""
        with reading(self._database) as session:
            ids = session.exec(select(ForecastRow.id).filter_by(state=RUNNING)).all()
        self._running = {id_: each for id_ in ids if (each := self._running.get(id_) or self._take_up(id_))}
        if not self._running:
            self._workers.rest()
            return
        self._capacity = self._workers.capacity()
        with self._lock:
            shares = {each.id: sum(each.under_way.values()) for each in self._running.values()}
            for _ in range(self._capacity - self._threads):
                self._threads += 1
                threading.Thread(target=self._keep_playing, name="forecast", daemon=True).start()
        for id_, share in shares.items():
            with writing(self._database) as session:
                session.exec(update(ForecastRow).filter_by(id=id_).values(under_way=share, stalled=not self._capacity))

    def close(self) -> None:
        self._running = {}
        self._workers.close()

    def _take_up(self, id_: str) -> _Running | None:
        with reading(self._database) as session:
            if (row := session.get(ForecastRow, id_)) is None:
                return None
            scheme = Scheme.FromString(zlib.decompress(session.get_one(SchemeRow, id_).packed))
            over = set(session.exec(select(GameRow.number).filter_by(forecast=id_)))
        waiting = deque(number for number in range(1, row.runs + 1) if number not in over)
        return _Running(id_, Forecast.FromString(row.terms).seed, scheme, waiting)

    def _keep_playing(self) -> None:
        while game := self._next_game():
            forecast, number = game
            try:
                self._play(forecast, number)
            except Exception:
                _log.exception("A forecast's game was lost, and will be played again")
                with self._lock:
                    forecast.waiting.append(number)
                    self._threads -= 1
                return
            finally:
                with self._lock:
                    forecast.under_way.pop(number, None)

    def _next_game(self) -> tuple[_Running, int] | None:
        with self._lock:
            wanting = [each for each in self._running.values() if each.waiting]
            if not wanting or self._threads > self._capacity:
                self._threads -= 1
                return None
            forecast = min(wanting, key=lambda each: (len(each.under_way), each.served_at))
            number = forecast.waiting.popleft()
            forecast.under_way[number], forecast.served_at = 0, time.monotonic()
            return forecast, number

    def _play(self, forecast: _Running, number: int) -> None:
        def still_wanted(share: float) -> bool:
            with self._lock:
                forecast.under_way[number] = share
            return forecast.id in self._running

        tally = games.play(self._workers, forecast.scheme, games.seed_of(forecast.seed, number), still_wanted)
        if tally is not None:
            record(self._database, forecast.id, number, tally)


def record(database: Engine, forecast: str, number: int, tally: Tally) -> None:
    """A game counts once, however often it is played, and not at all once its forecast has been cancelled."""
    with writing(database) as session:
        row = session.get(ForecastRow, forecast, with_for_update=True)
        if row is None or row.state != RUNNING or session.get(GameRow, (forecast, number)) is not None:
            return
        session.add(GameRow(forecast=forecast, number=number, tally=tally.SerializeToString()))
        row.failed += bool(tally.failure)
        row.played += not tally.failure
        row.under_way = max(0, row.under_way - 1)
        if row.played + row.failed == row.runs:
            row.state = FINISHED
