"""The embedded wiring's forecast workers: processes of its own, each asked through a pipe.

They are started afresh and not forked, since gRPC may be running. One that dies costs only its own leg.
"""

import os
import subprocess
import sys
import threading
from contextlib import suppress
from multiprocessing.connection import Connection, Pipe
from typing import NamedTuple

import grpc

from flagplot.app.interpreter import tune
from flagplot.runtime.service import Refusal

# As many as the broker allows a task.
_DELIVERIES = 4


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class _Hand(NamedTuple):
    process: subprocess.Popen[bytes]
    pipe: Connection


def _new_hand() -> _Hand:
    ours, its = Pipe()
    with its:
        process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=its.fileno(),
            stdout=subprocess.DEVNULL,
            env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
            # Out of reach of the terminal's Ctrl-C, which is the caller's to answer.
            process_group=0,
        )
    return _Hand(process, ours)


class Hands:
    """Serves any number of threads, with a process for each that is calling."""

    def __init__(self, count: int) -> None:
        self._count, self._closed = count, False
        self._lock = threading.Lock()
        self._all: set[_Hand] = set()
        self._idle: list[_Hand] = []

    def capacity(self) -> int:
        return self._count

    def muster(self) -> None:
        """Starts them all now, so that they load while the caller does."""
        self._idle += [self._take() for _ in range(self._count)]

    def play_leg(self, request: bytes) -> bytes:
        for _ in range(_DELIVERIES):
            hand = self._take()
            try:
                hand.pipe.send_bytes(request)
                reply = hand.pipe.recv_bytes()
            except (OSError, EOFError):
                self._dismiss(hand)
            else:
                with self._lock:
                    self._idle.append(hand)
                return reply
        raise Refusal(grpc.StatusCode.INTERNAL, "A forecast task kills its workers.")

    def rest(self) -> None:
        """Gives back the memory of those that have nothing to do."""
        with self._lock:
            idle, self._idle = self._idle, []
        for hand in idle:
            self._dismiss(hand)

    def close(self) -> None:
        """At once. Calls in hand are UNAVAILABLE."""
        with self._lock:
            self._closed, hands = True, list(self._all)
        for hand in hands:
            hand.process.kill()
        self.rest()

    def _take(self) -> _Hand:
        with self._lock:
            if self._closed:
                raise Refusal(grpc.StatusCode.UNAVAILABLE, "The forecast workers have been stopped.")
            if self._idle:
                return self._idle.pop()
            hand = _new_hand()
            self._all.add(hand)
            return hand

    def _dismiss(self, hand: _Hand) -> None:
        with hand.pipe, hand.process:
            hand.process.kill()
        with self._lock:
            self._all.discard(hand)


def _serve() -> None:
    """Until the caller's end of the pipe closes, so no hand outlives it by more than a leg."""
    tune()
    from flagplot.app.forecasting.service import SERVICE, make_ready
    from flagplot.runtime.logs import start_logging

    make_ready()
    start_logging()
    with suppress(EOFError, ConnectionError), Connection(os.dup(sys.stdin.fileno())) as pipe:
        while True:
            pipe.send_bytes(SERVICE.answer("PlayLeg", pipe.recv_bytes()))


if __name__ == "__main__":
    _serve()
