"""A broker that comes back from SIGKILL in a state which it will never mend by itself."""

from contextlib import closing

import pytest

from flagplot.runtime.broker import PROBE, census, task_queue
from flagplot.runtime.dispatch import Dispatcher
from tests.faults.servers import private_broker, unlead
from tests.faults.traps import PATIENCE_S
from tests.runtime.parrot import reply
from tests.runtime.test_carriers import fire, patiently, working
from tests.system.processes import until


@pytest.mark.soak
def test_a_queue_with_no_leader_is_made_anew_by_one_of_its_workers(tmp_path):
    def both_at_work():
        return census(node.url, [task_queue("club", "gunfire")])[0].consumers == 2

    with (
        private_broker(tmp_path) as node,
        working(tmp_path / "one.log", node.url, "club") as one,
        working(tmp_path / "two.log", node.url, "club") as two,
    ):
        node.await_health(PATIENCE_S)
        until(both_at_work, "the workers", every_s=0.5)
        node.kill()
        unlead(node)
        node.start().await_health(PATIENCE_S)
        with closing(Dispatcher(node.url, "club")) as dispatcher:
            assert fire(patiently(dispatcher.carrier_to("gunfire")), "say again") == reply("again")
        until(both_at_work, "the workers", every_s=0.5)
    logged = one.read_text() + two.read_text()
    assert logged.count("The queue club.gunfire had no leader") == 1
    assert PROBE not in logged
