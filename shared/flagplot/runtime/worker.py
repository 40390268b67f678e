"""Serving a service from its queue, as a Celery worker."""

import logging
import os
import socket
import time
from typing import Any, ClassVar

import grpc
from amqp.exceptions import ResourceLocked
from celery.apps.worker import Worker as CeleryWorker
from celery.apps.worker import install_worker_term_handler  # type: ignore[attr-defined]  # The stubs lack it.
from celery.worker.consumer import Consumer
from celery.worker.state import maybe_shutdown
from kombu import Connection, Exchange

from flagplot.runtime import logs
from flagplot.runtime.broker import (
    CONFIRM_S,
    FAULTS,
    HEARTBEAT_S,
    KEY,
    PROBE,
    TASK,
    Post,
    celery_app,
    renew_if_leaderless,
    task_queue,
)
from flagplot.runtime.service import Refusal, Service

_log = logging.getLogger(__name__)

_TIME_LIMIT_S = 25


class _Consumer(Consumer):
    class Blueprint(Consumer.Blueprint):  # type: ignore[misc, valid-type]  # The stubs make it a variable.
        # No task is ever delayed, and that step would declare 28 queues outside the prefix.
        default_steps: ClassVar = [step for step in Consumer.Blueprint.default_steps if "DelayedDelivery" not in step]

    def ensure_connected(self, conn: Connection) -> Connection:
        """Tries every second, for ever. Celery's own pauses grow to half a minute, and a battle waits them out."""

        def warn_once(error: Exception, pause_s: float) -> None:
            if not pause_s:
                _log.warning("Waiting for the broker: %s", error)

        conn.ensure_connection(warn_once, interval_start=0, interval_step=1, interval_max=1, callback=maybe_shutdown)
        self.first_connection_attempt = False
        while not self._has_a_sound_queue():
            time.sleep(0.5)
            maybe_shutdown()
        return conn

    def _has_a_sound_queue(self) -> bool:
        (tasks,) = self.app.conf.task_queues
        try:
            if renew_if_leaderless(self.app.conf.broker_url, tasks):
                _log.warning("The queue %s had no leader, and has been made anew.", tasks.name)
        except ResourceLocked:
            return False
        except FAULTS as error:
            # On this, Celery connects again.
            raise ConnectionError(error) from error
        return True


def _nothing() -> None:
    """It is enough that the queue took it."""


class _Quiet(CeleryWorker):
    def install_platform_tweaks(self, worker: Any) -> None:
        """Celery announces SIGTERM in plain text, which would be the one line of the log that is not JSON."""
        super().install_platform_tweaks(worker)
        install_worker_term_handler(worker, verbose=False)


class Worker:
    """Open no gRPC channel in a process that will run one: it forks."""

    def __init__(
        self,
        service: Service,
        name: str,
        url: str,
        prefix: str,
        processes: int = 1,
        time_limit_s: float = _TIME_LIMIT_S,
    ) -> None:
        self._service, self._post = service, Post(url)
        app, tasks = celery_app(url), task_queue(prefix, name)
        app.conf.update(
            task_queues=[tasks],
            task_default_queue=tasks.name,
            task_acks_late=True,
            task_reject_on_worker_lost=True,
            # A task that hangs goes back to the queue like one that crashes, and so ends as a dead letter.
            task_acks_on_failure_or_timeout=False,
            # No soft limit: it is raised inside whatever rule runs next, and would count against that campaign.
            task_time_limit=time_limit_s,
            worker_prefetch_multiplier=1,
            worker_enable_remote_control=False,
            worker_hijack_root_logger=False,
            worker_cancel_long_running_tasks_on_connection_loss=False,
            broker_heartbeat=HEARTBEAT_S,
            broker_connection_max_retries=None,
            broker_connection_retry_on_startup=True,
        )

        @app.task(name=TASK, shared=False)
        def answer(method: str, payload: bytes, reply_to: str, key: str, subject: str) -> None:
            with logs.about(subject):
                self._answer(method, payload, reply_to, key)

        app.task(name=PROBE, shared=False)(_nothing)

        # The pool's logger passes nothing up, and Celery would give it a handler that prints errors in full.
        logging.getLogger("multiprocessing").handlers = logging.getLogger().handlers[:]
        self._worker: Any = _Quiet(
            app=app,
            hostname=f"{name}.{os.getpid()}@{socket.gethostname()}",
            # Threads would ignore the time limits.
            pool_cls="prefork",
            concurrency=processes,
            consumer_cls=_Consumer,
            quiet=True,
            loglevel="WARNING",
            redirect_stdouts=False,
            without_gossip=True,
            without_mingle=True,
            without_heartbeat=True,
        )

    def run(self) -> None:
        """Until SIGTERM, after which it finishes the tasks in hand. Call it from the main thread."""
        self._worker.start()

    def connected(self) -> bool:
        consumer = self._worker.consumer
        return bool(consumer.task_consumer and consumer.connection and consumer.connection.connected)

    def _answer(self, method: str, payload: bytes, reply_to: str, key: str) -> None:
        started = time.monotonic()
        try:
            body, headers = self._service.answer(method, payload), {"code": grpc.StatusCode.OK.name}
        except Refusal as refusal:
            body, headers = b"", {"code": refusal.code().name, "details": refusal.details()}
        try:
            self._post.send(
                lambda producer: producer.publish(
                    body,
                    routing_key=reply_to,
                    headers={**headers, KEY: key, "work_s": time.monotonic() - started},
                    content_type="application/x-protobuf",
                    content_encoding="binary",
                    delivery_mode=Exchange.TRANSIENT_DELIVERY_MODE,
                    confirm_timeout=CONFIRM_S,
                )
            )
        except FAULTS as error:
            _log.warning("The broker took no answer to %s, which will be asked again: %s", method, error)
