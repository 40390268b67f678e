"""A caller cannot tell which wiring carried its call."""

import json
import secrets
import socket
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress

import grpc
import kombu
import pytest
from grpc_health.v1 import health_pb2, health_pb2_grpc

from flagplot.engine.v1.gunfire_pb2 import FireRequest
from flagplot.engine.v1.gunfire_pb2_grpc import GunfireServiceStub
from flagplot.engine.v1.setting_pb2 import Basis, Setting
from flagplot.rules.theatre import Theatre
from flagplot.runtime import logs
from flagplot.runtime.broker import census, task_queue
from flagplot.runtime.channel import channel, in_process
from flagplot.runtime.dispatch import Dispatcher
from flagplot.runtime.patience import patient
from flagplot.runtime.remote import over_grpc, serve
from flagplot.runtime.theatres import ask
from tests import builders
from tests.eventlog.chronicle import refused
from tests.runtime.parrot import SERVICE, reply
from tests.system.deployment import ROOT
from tests.system.ports import free_ports
from tests.system.processes import until

SECRET = "für Kaiser und Reich"


def fire(carry, seed):
    return GunfireServiceStub(channel(carry)).Fire(FireRequest(basis=Basis(seed=seed)))


def patiently(carry):
    return patient("gunfire", carry, 60, threading.Event())


@pytest.fixture(scope="module")
def address():
    server, port = serve(SERVICE, "127.0.0.1:0", SECRET)
    yield f"127.0.0.1:{port}"
    server.stop(0).wait()


@contextmanager
def working(log, broker_url, queue_prefix):
    command = [sys.executable, "-m", "tests.runtime.parrot", broker_url, queue_prefix]
    with log.open("w") as stderr, subprocess.Popen(command, stderr=stderr, cwd=ROOT) as worker:
        try:
            yield log
        finally:
            worker.terminate()


@pytest.fixture(scope="module")
def worker_log(broker_url, queue_prefix, tmp_path_factory):
    with working(tmp_path_factory.mktemp("worker") / "log", broker_url, queue_prefix) as log:
        yield log


@pytest.fixture(scope="module")
def queued(broker_url, queue_prefix, worker_log):
    with closing(Dispatcher(broker_url, queue_prefix)) as dispatcher:
        yield patiently(dispatcher.carrier_to("gunfire"))


@pytest.fixture(params=["in process", "gRPC", "RabbitMQ"])
def carry(request):
    if request.param == "in process":
        return in_process(SERVICE)
    if request.param == "gRPC":
        return over_grpc(request.getfixturevalue("address"), SECRET)
    return request.getfixturevalue("queued")


@pytest.mark.parametrize("text", ["", "Blücher", "x" * 5_000_000], ids=["empty", "accented", "large"])
def test_a_reply_comes_back_whole(carry, text):
    assert fire(carry, f"say {text}") == reply(text)


def test_a_refusal_keeps_its_code_and_details(carry):
    with refused("ABORTED") as refusal:
        fire(carry, "refuse ABORTED Blücher is 100% sunk.")
    assert refusal.value.details() == "Blücher is 100% sunk."


def test_a_failing_rule_is_internal_and_gives_nothing_away(carry):
    with refused("INTERNAL") as refusal:
        fire(carry, "fail Lützow")
    assert refusal.value.details() == "Fire failed: KeyError"


def test_a_garbled_request_is_invalid(carry):
    with refused("INVALID_ARGUMENT"):
        carry("/flagplot.engine.v1.GunfireService/Fire", b"\xff\xff")


def _sendings_of_a_new_setting(carry, calls):
    """For each request that the calls made, whether it held the Setting."""
    setting = Setting.FromString(builders.theatre().stored)
    setting.start = f"1914-12-16T05:25:00.{secrets.randbelow(10**6):06}"
    theatre, sent = Theatre(setting.SerializeToString()), []

    def watched(path, payload):
        sent.append(FireRequest.FromString(payload).basis.HasField("setting"))
        return carry(path, payload)

    stub = GunfireServiceStub(channel(watched))
    assert [ask(stub.Fire, FireRequest(), theatre, "rule") for _ in range(calls)] == [reply(setting.start)] * calls
    return sent


def test_the_setting_is_sent_once_to_a_service_that_lacks_it(carry):
    assert _sendings_of_a_new_setting(carry, 2) == [False, True, False]


def test_workers_that_take_tasks_in_turn_all_come_to_have_the_setting(queued, broker_url, queue_prefix, tmp_path):
    with working(tmp_path / "log", broker_url, queue_prefix):
        until(lambda: census(broker_url, [task_queue(queue_prefix, "gunfire")])[0].consumers == 2, "a second worker")
        sent = _sendings_of_a_new_setting(queued, 30)
    assert len(sent) < 40
    assert sent[-6:] == [False] * 6


def test_every_thread_gets_its_own_answer_even_to_the_same_request(carry):
    texts = [str(n // 2) for n in range(40)]
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(lambda text: fire(carry, f"say {text}"), texts)) == [reply(text) for text in texts]


def test_a_service_refuses_the_wrong_secret_but_tells_anyone_its_health(address):
    for secret in ("", "another"):
        with refused("UNAUTHENTICATED"):
            fire(patiently(over_grpc(address, secret)), "say yes")
    with grpc.insecure_channel(address) as plain:
        checked = health_pb2_grpc.HealthStub(plain).Check(health_pb2.HealthCheckRequest())
    assert checked.status == health_pb2.HealthCheckResponse.SERVING


def test_a_call_waits_for_a_service_to_come_up():
    (port,) = free_ports(1)
    once, servers = over_grpc(f"127.0.0.1:{port}", SECRET), []

    def started_after_the_first_try(path, payload):
        try:
            return once(path, payload)
        finally:
            servers[:] = servers or [serve(SERVICE, f"127.0.0.1:{port}", SECRET)[0]]

    with refused("UNAVAILABLE"):
        fire(patient("gunfire", once, 0.1, threading.Event()), "say late")
    assert fire(patiently(started_after_the_first_try), "say late") == reply("late")
    servers[0].stop(0).wait()


def test_a_service_that_never_answers_is_unavailable_and_stopping_ends_the_wait():
    stop = threading.Event()
    stop.set()
    with socket.create_server(("127.0.0.1", 0)) as deaf, refused("UNAVAILABLE"):
        once = over_grpc(f"127.0.0.1:{deaf.getsockname()[1]}", SECRET, deadline_s=0.1)
        fire(patient("gunfire", once, 3600, stop), "say")


def test_a_task_outlives_the_death_of_its_worker(queued, tmp_path):
    assert fire(queued, f"die-once {tmp_path}/died") == reply(f"{tmp_path}/died")


def test_a_workers_log_says_where_a_rule_failed_but_holds_no_secret(queued, worker_log):
    with refused("INTERNAL"), logs.about(logs.step_of("dogger", 7)):
        fire(queued, "fail Derfflinger")
    line = json.loads(worker_log.read_text().splitlines()[-1])
    assert (line["service"], line["campaign"], line["step"]) == ("gunfire", "dogger", 7)
    assert "parrot.py" in line["error"]
    assert line["error"].endswith("KeyError")
    assert "Derfflinger" not in worker_log.read_text()


def test_a_grpc_services_log_names_the_callers_campaign_and_step(address, caplog):
    caplog.handler.setFormatter(logs.Plain())
    with refused("INTERNAL"), logs.about(logs.step_of("dogger", 7)):
        fire(over_grpc(address, SECRET), "fail Derfflinger")
    assert "ERROR campaign dogger: step 7: GunfireService.Fire failed" in caplog.text
    assert "Derfflinger" not in caplog.text


@pytest.mark.soak
def test_a_task_that_kills_every_worker_is_a_dead_letter_and_one_that_went_stale_is_not(
    queued, broker_url, queue_prefix, worker_log
):
    with kombu.Connection(broker_url) as connection:
        with refused("INTERNAL") as refusal:
            fire(queued, "die Seydlitz")
        assert refusal.value.details() == "A gunfire task kills its workers."
        assert "Seydlitz" not in worker_log.read_text()

        unserved = task_queue(queue_prefix, "torpedo_mine")
        connection.Producer().publish("stale", routing_key=unserved.name, declare=[unserved], expiration=0.01)
        time.sleep(0.3)
        assert fire(queued, "say next") == reply("next")
        dead = iter(lambda: connection.default_channel.basic_get(f"{queue_prefix}.dead", no_ack=True), None)
        assert {letter.headers["x-first-death-queue"] for letter in dead} == {f"{queue_prefix}.gunfire"}


def test_a_queue_with_no_worker_is_unavailable_and_its_caller_leaves_nothing_behind(broker_url, queue_prefix):
    with closing(Dispatcher(broker_url, queue_prefix, answer_s=0.1)) as dispatcher, refused("UNAVAILABLE"):
        fire(dispatcher.carrier_to("torpedo_mine"), "say anyone")
    with kombu.Connection(broker_url) as connection:
        task = connection.default_channel.basic_get(f"{queue_prefix}.torpedo_mine", no_ack=True)
        _, _, answers, *_ = kombu.serialization.loads(task.body, task.content_type, task.content_encoding)[0]
        with pytest.raises(connection.channel_errors, match="NOT_FOUND"):
            connection.default_channel.queue_declare(answers, passive=True)


def test_a_task_that_is_asked_for_again_and_again_does_not_pile_up(broker_url, queue_prefix):
    with closing(Dispatcher(broker_url, queue_prefix, answer_s=0.05)) as dispatcher:
        for _ in range(10):
            with refused("UNAVAILABLE"):
                fire(dispatcher.carrier_to("air"), "say anyone")
    time.sleep(0.1)
    with kombu.Connection(broker_url) as connection:
        waiting = iter(lambda: connection.default_channel.basic_get(f"{queue_prefix}.air", no_ack=True), None)
        assert len(list(waiting)) == 1


class Cable:
    """Relays to the broker until it is cut."""

    def __init__(self, broker_url):
        broker = kombu.Connection(broker_url)
        self._broker, self._ends = (broker.hostname, broker.port or 5672), []
        self._socket = socket.create_server(("127.0.0.1", 0))
        self.url = broker.clone(hostname="127.0.0.1", port=self._socket.getsockname()[1]).as_uri(include_password=True)
        threading.Thread(target=self._accept, daemon=True).start()

    def _accept(self):
        with suppress(OSError):
            while True:
                ends = [self._socket.accept()[0], socket.create_connection(self._broker)]
                self._ends += ends
                for pair in (ends, ends[::-1]):
                    threading.Thread(target=self._relay, args=pair, daemon=True).start()

    def _relay(self, source, sink):
        with suppress(OSError):
            while chunk := source.recv(65536):
                sink.sendall(chunk)

    def cut(self, *also):
        ends, self._ends = self._ends, []
        for end in [*also, *ends]:
            with end, suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)

    def close(self):
        self.cut(self._socket)


def test_a_caller_that_loses_the_broker_finds_it_again(broker_url, queue_prefix, worker_log):
    with closing(Cable(broker_url)) as cable, closing(Dispatcher(cable.url, queue_prefix)) as dispatcher:
        carry = patiently(dispatcher.carrier_to("gunfire"))
        assert fire(carry, "say before") == reply("before")
        cable.cut()
        assert fire(carry, "say after") == reply("after")


@pytest.mark.soak
def test_only_a_dead_letter_sent_on_the_present_connection_counts_against_a_task(broker_url, queue_prefix):
    def use_up_the_oldest():
        with kombu.Connection(broker_url) as connection:
            for _ in range(4):
                task = connection.default_channel.basic_get(f"{queue_prefix}.air")
                connection.default_channel.basic_reject(task.delivery_tag, requeue=True)
                time.sleep(0.2)

    with closing(Dispatcher(broker_url, queue_prefix, answer_s=0.1)) as earlier, refused("UNAVAILABLE"):
        fire(earlier.carrier_to("air"), "say innocent")
    with closing(Dispatcher(broker_url, queue_prefix, answer_s=1)) as present:
        for _ in range(2):
            with refused("UNAVAILABLE"):
                fire(present.carrier_to("air"), "say innocent")
            use_up_the_oldest()
        with refused("INTERNAL"):
            fire(present.carrier_to("air"), "say innocent")
