"""What a worker and its callers agree on: the queues, the task, and how to publish without hanging.

A task goes by Celery, and its answer by Kombu to the caller's own queue. Celery's result backends do not outlive a
restart of the broker. Nothing that is lost matters, since the caller sends again.
"""

import queue
import secrets
from collections.abc import Callable, Iterable
from contextlib import closing
from functools import partial
from typing import Any, NamedTuple

from amqp.exceptions import AMQPError, MessageNacked
from celery import Celery
from kombu import Connection, Exchange, Producer, Queue
from kombu.exceptions import KombuError

TASK = "flagplot.answer"
# A task that does nothing.
PROBE = "flagplot.probe"
HEARTBEAT_S = 10
CONFIRM_S = 2
_ELECTION_S = 5
# The header of a task that holds its key.
KEY = "flagplot-key"
FAULTS = (OSError, AMQPError, MessageNacked, KombuError)


def celery_app(url: str) -> Celery:
    app = Celery("flagplot", broker=url, set_as_current=False)
    app.conf.update(task_serializer="json", accept_content=["json"], task_ignore_result=True)
    return app


def task_queue(prefix: str, service: str) -> Queue:
    name = f"{prefix}.{service}"
    # Without a limit, a task that kills its worker would go round for ever.
    arguments = {"x-queue-type": "quorum", "x-delivery-limit": 3, "x-dead-letter-exchange": f"{prefix}.dead"}
    return Queue(name, Exchange(""), routing_key=name, queue_arguments=arguments)


def dead_letter_queue(prefix: str) -> Queue:
    """The latest tasks that killed their workers, kept for whoever mends the rule."""
    return Queue(f"{prefix}.dead", max_length=100, **_hearing_of_deaths(prefix))


def answer_queue(prefix: str) -> Queue:
    """One caller's own. It gets a copy of each dead letter too, which is the only answer that such a task has."""
    return Queue(f"{prefix}.answers.{secrets.token_hex(8)}", expires=60, **_hearing_of_deaths(prefix))


def _hearing_of_deaths(prefix: str) -> dict[str, Any]:
    # A task that merely went stale is sent to the same exchange, and is dropped there.
    killed_its_workers = {"x-match": "all-with-x", "x-first-death-reason": "delivery_limit"}
    return {"exchange": Exchange(f"{prefix}.dead", "headers"), "binding_arguments": killed_its_workers}


class Count(NamedTuple):
    waiting: int
    consumers: int


def census(url: str, queues: Iterable[Queue]) -> list[Count]:
    """Raises one of FAULTS if the broker will not say. A queue that nobody has used yet is made."""
    with Connection(url, connect_timeout=CONFIRM_S, transport_options={"max_retries": 0}) as connection:
        declared: list[Any] = [each(connection.default_channel).queue_declare() for each in queues]
        return [Count(each.message_count, each.consumer_count) for each in declared]


def renew_if_leaderless(url: str, tasks: Queue) -> bool:
    """Says whether it made the queue anew. Raises one of FAULTS, which is ResourceLocked if another is seeing to it.

    A broker that is killed just after it makes a quorum queue can come back with no leader for it, and never elects
    one (rabbitmq-server issues 10070 and 15725). Such a queue confirms nothing, but can be deleted.
    """
    options = {"max_retries": 0}
    with Connection(url, connect_timeout=CONFIRM_S, heartbeat=HEARTBEAT_S, transport_options=options) as connection:
        channel = connection.default_channel
        # A queue with workers must not be deleted: the broker may list them on the new one, and give them nothing.
        declared: Any = tasks(channel).queue_declare()
        if declared.consumer_count:
            return False
        # Only one connection can have this, so nobody deletes what another has just made.
        Queue(f"{tasks.name}.lock", exclusive=True)(channel).queue_declare()
        try:
            # On another connection, since a queue with no leader holds up the channel that publishes to it.
            with closing(Post(url)) as post:
                post.send(partial(_probe, tasks))
        except (TimeoutError, MessageNacked):
            tasks(channel).delete()
            tasks(channel).declare()
            return True
    return False


def _probe(tasks: Queue, producer: Producer) -> None:
    producer.publish({"task": PROBE, "id": PROBE}, routing_key=tasks.name, confirm_timeout=_ELECTION_S, expiration=1)


class Post:
    """Confirmed publishing, from any number of threads. It connects only when first used, so it survives a fork."""

    def __init__(self, url: str) -> None:
        self._url = url
        self._idle: queue.LifoQueue[Connection] = queue.LifoQueue()

    def send(self, publish: Callable[[Producer], object]) -> None:
        """Raises one of FAULTS if the broker will not take it on a new connection."""
        while True:
            try:
                connection, new = self._idle.get_nowait(), False
            except queue.Empty:
                connection, new = self._connection(), True
            try:
                publish(Producer(connection.default_channel, auto_declare=False))
            except FAULTS:
                connection.collect()
                if new:
                    raise
            else:
                self._idle.put(connection)
                return

    def _connection(self) -> Connection:
        # No heartbeat: nothing attends to an idle connection, so the broker would drop it.
        options = {"confirm_publish": True, "max_retries": 0, "write_timeout": CONFIRM_S}
        return Connection(self._url, connect_timeout=CONFIRM_S, heartbeat=0, transport_options=options)

    def close(self) -> None:
        while not self._idle.empty():
            self._idle.get().release()
