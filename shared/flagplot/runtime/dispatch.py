"""Calling a worker through its queue."""

import hashlib
import logging
import secrets
import threading
import time
from concurrent.futures import Future, wait
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple, cast

import grpc
from kombu import Connection, Consumer, Message, Queue

from flagplot.runtime import broker, logs
from flagplot.runtime.broker import CONFIRM_S, FAULTS, HEARTBEAT_S
from flagplot.runtime.channel import Carrier
from flagplot.runtime.metrics import DEAD_LETTERS, QUEUE_WAIT
from flagplot.runtime.service import Refusal

_log = logging.getLogger(__name__)

# How long the broker keeps a task. Four deliveries must fit, even if each runs to the worker's time limit.
_STALE_S = 300
# Copies grow rarer, until so many waits for an answer pass between them.
_MOST_WAITS = 8
_BETWEEN_ATTEMPTS_S = 10
# The header of a task that names the connection on which its answer was awaited.
_SENT_ON = "flagplot-sent-on"


class _Answer(NamedTuple):
    reply: bytes
    work_s: float


@dataclass
class _Task:
    """A request, across the attempts to have it answered.

    One message lasts long enough to become a dead letter. Copies, which get round a frozen worker or a lost answer,
    soon expire. If they lasted, those of a task that kills its workers would pile up before every other campaign's.
    """

    asked_at: float
    answer: Future[_Answer] = field(default_factory=Future)
    wanted_until: float = 0
    stale_at: float = 0
    copy_at: float = 0
    copies: int = 0


class Dispatcher:
    """Serves any number of threads and workers. It leaves the broker alone until the first call."""

    def __init__(self, url: str, prefix: str, answer_s: float = 5) -> None:
        self._url, self._prefix, self._answer_s = url, prefix, answer_s
        self._app, self._post = broker.celery_app(url), broker.Post(url)
        self._answers = broker.answer_queue(prefix)
        self._awaited: dict[str, _Task] = {}
        self._lock = threading.Lock()
        self._connection_id = ""
        self._listener: threading.Thread | None = None
        self._listening, self._closed = threading.Event(), threading.Event()

    def carrier_to(self, service: str) -> Carrier:
        """One attempt at each call: it is UNAVAILABLE if the broker is down or no worker answers in time.

        A task's key is the hash of its request. So a late answer serves the next attempt, and can serve nothing else.
        """
        tasks = broker.task_queue(self._prefix, service)

        def carry(path: str, payload: bytes) -> bytes:
            key = hashlib.sha256(path.encode() + b"\0" + payload).hexdigest()
            task, now = self._task(key), time.monotonic()
            method = path.rpartition("/")[2]
            if now >= task.stale_at:
                self._send(tasks, method, payload, key, _STALE_S)
                task.stale_at, task.copy_at, task.copies = now + _STALE_S, now + self._answer_s, 0
            elif now >= task.copy_at and not task.answer.done():
                self._send(tasks, method, payload, key, self._answer_s)
                task.copies += 1
                task.copy_at = now + self._answer_s * min(2**task.copies, _MOST_WAITS)
            if not wait([task.answer], self._answer_s).done:
                raise Refusal(grpc.StatusCode.UNAVAILABLE, f"No {service} worker has answered.")
            with self._lock:
                if self._awaited.get(key) is task:
                    del self._awaited[key]
            reply, work_s = task.answer.result()
            QUEUE_WAIT.labels(service).observe(max(0, time.monotonic() - task.asked_at - work_s))
            return reply

        return carry

    def _task(self, key: str) -> _Task:
        now = time.monotonic()
        with self._lock:
            self._awaited = {each: task for each, task in self._awaited.items() if task.wanted_until > now}
            task = self._awaited.setdefault(key, _Task(now))
            task.wanted_until = now + self._answer_s + _BETWEEN_ATTEMPTS_S
            if self._listener is None:
                self._listener = threading.Thread(target=self._listen, name="answers", daemon=True)
                self._listener.start()
        return task

    def _send(self, tasks: Queue, method: str, payload: bytes, key: str, lasting_s: float) -> None:
        try:
            if not self._listening.wait(CONFIRM_S):
                raise ConnectionError
            self._post.send(
                lambda producer: self._app.send_task(
                    broker.TASK,
                    args=(method, payload, self._answers.name, key, logs.subject()),
                    headers={broker.KEY: key, _SENT_ON: self._connection_id},
                    # This is what a worker logs, and a request holds the seed.
                    argsrepr=method,
                    queue=tasks,  # type: ignore[arg-type]  # Celery takes a Queue; its stubs do not.
                    producer=producer,
                    ignore_result=True,
                    retry=False,
                    confirm_timeout=CONFIRM_S,
                    expiration=lasting_s,
                )
            )
        except FAULTS:
            raise Refusal(grpc.StatusCode.UNAVAILABLE, "The broker is unavailable.") from None

    def _listen(self) -> None:
        while not self._closed.is_set():
            connection = Connection(
                self._url, connect_timeout=CONFIRM_S, heartbeat=HEARTBEAT_S, transport_options={"max_retries": 0}
            )
            try:
                broker.dead_letter_queue(self._prefix)(connection.default_channel).declare()
                Consumer(connection.default_channel, [self._answers], no_ack=True, on_message=self._deliver).consume()
                self._connection_id = secrets.token_hex(8)
                self._listening.set()
                while not self._closed.is_set():
                    with suppress(TimeoutError):
                        connection.drain_events(timeout=0.5)
                    connection.heartbeat_check()
                self._answers(connection.default_channel).delete()
                connection.release()
            except FAULTS as error:
                if self._listening.is_set():
                    _log.warning("Lost the broker: %s", error)
                self._listening.clear()
                with self._lock:
                    for task in self._awaited.values():
                        task.stale_at = 0  # The broker may come back without it.
                connection.collect()
                self._closed.wait(0.5)

    def _deliver(self, message: Message) -> None:
        headers = message.headers
        with self._lock:
            task = self._awaited.get(headers.get(broker.KEY, ""))
        if task is None or task.answer.done():
            return
        if "x-death" in headers:
            # A broker that restarts counts a delivery for each worker that it had, so that is no proof against a task.
            if headers.get(_SENT_ON) != self._connection_id:
                return
            service = headers["x-first-death-queue"].rpartition(".")[2]
            DEAD_LETTERS.labels(service).inc()
            task.answer.set_exception(Refusal(grpc.StatusCode.INTERNAL, f"A {service} task kills its workers."))
        elif headers["code"] == grpc.StatusCode.OK.name:
            task.answer.set_result(_Answer(cast(bytes, message.body or b""), float(headers["work_s"])))
        else:
            task.answer.set_exception(Refusal(grpc.StatusCode[headers["code"]], headers["details"]))

    def close(self) -> None:
        """Deletes the answer queue."""
        self._closed.set()
        if self._listener:
            self._listener.join(2 * CONFIRM_S)
        self._post.close()
