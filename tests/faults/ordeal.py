"""A deployed club on servers of its own, and the faults that can be done to it."""

import shutil
from contextlib import ExitStack, closing, contextmanager
from typing import NamedTuple

import psutil

from tests.faults.players import club_at
from tests.faults.servers import private_broker, private_database, unlead
from tests.faults.traps import PATIENCE_S, RIGGED, Traps
from tests.system.deployment import Deployment
from tests.system.processes import until


class Fault(NamedTuple):
    """`act` is a method of Ordeal, done while a call is held at one of the places."""

    act: str
    places: tuple[str, ...]


def _around(*calls):
    return tuple(f"{call}.{moment}" for call in calls for moment in ("before", "after"))


_GUNS = _around("gunfire.Fire")
_WRITES = tuple(f"eventlog.{call}.{moment}" for call in ("Append", "File") for moment in ("commit", "after"))
_STEPS = _around("orchestrator.Append", "orchestrator.Fire")

# The short run does each of these once.
FAULTS = {
    "kill gunfire": Fault("kill", _GUNS),
    "kill torpedo_mine": Fault("kill", _around("torpedo_mine.RunTorpedoes", "torpedo_mine.CrossMinefield")),
    "kill air": Fault("kill", _around("air.FightRaid")),
    "kill weather": Fault("kill", _around("weather.SetWeather")),
    "kill command": Fault("kill", _around("command.Decide", "command.Plan")),
    "kill movement": Fault("kill", _around("movement.Advance")),
    "kill logistics": Fault("kill", _around("logistics.Settle")),
    "kill communications": Fault("kill", _around("communications.Send", "communications.Inform")),
    "kill club": Fault("kill", _around("club.File")),
    "kill orchestrator": Fault("kill", _STEPS),
    "kill eventlog": Fault("kill", _WRITES),
    "kill the broker": Fault("kill_broker", _GUNS),
    "kill the database": Fault("kill_database", _WRITES),
    "freeze a worker": Fault("freeze", _GUNS),
    "freeze an orchestrator": Fault("freeze", ("orchestrator.Append.before",)),
    "delay an answer": Fault("delay", ("gunfire.Fire.after",)),
    "duplicate an answer": Fault("carry_on", ("gunfire.Fire.twice",)),
    "duplicate a write": Fault("carry_on", ("orchestrator.Append.twice", "club.File.twice")),
    "a worker leaves and joins": Fault("stop", _GUNS),
}
# The long run does these too.
SLOWER_FAULTS = {
    "replace the broker with an empty one": Fault("replace_broker", _GUNS),
    "leave the broker's queues with no leader": Fault("unlead_broker", _GUNS),
    "stop an orchestrator": Fault("stop", _STEPS),
    "stop a service": Fault("stop", ("eventlog.Append.commit", "movement.Advance.before", "club.File.after")),
}
_IN_WAIT = 6


class Ordeal:
    def __init__(self, deployment, database, broker, traps, club):
        self.deployment, self.database, self.broker, self.traps, self.club = deployment, database, broker, traps, club

    def inflict(self, faults, dice, meanwhile):
        """Each fault once, in turn. Yields its name and place once what was struck is well again.

        Play reaches some places seldom, so the next few faults lie in wait together, for whichever is reached first.
        """
        due = [(name, dice.choice(faults[name].places)) for name in dice.sample(list(faults), len(faults))]
        while due:
            places = [place for _, place in due[:_IN_WAIT]]
            with ExitStack() as afterwards, self.traps.holding(places, meanwhile) as held:
                name, place = due.pop(places.index(held.place))
                getattr(self, faults[name].act)(self._holder(held), held, afterwards)
            assert [each.log.stem for each in self.deployment.processes if not each.running] == []
            yield name, place

    def _holder(self, held):
        holder = psutil.Process(held.pid)
        (process,) = (each for each in self.deployment.processes if each.pid in (holder.pid, holder.ppid()))
        return process

    def kill(self, process, held, afterwards):
        process.kill()
        afterwards.callback(lambda: process.start().await_health(PATIENCE_S))

    def kill_database(self, process, held, afterwards):
        self.kill(self.database, held, afterwards)

    def kill_broker(self, process, held, afterwards):
        self.kill(self.broker, held, afterwards)

    def replace_broker(self, process, held, afterwards):
        self.kill_broker(process, held, afterwards)
        shutil.rmtree(self.broker.store)

    def unlead_broker(self, process, held, afterwards):
        self.kill_broker(process, held, afterwards)
        unlead(self.broker)

    def stop(self, process, held, afterwards):
        """With SIGTERM, as compose does on scaling down or upgrading."""

        def start_again():
            assert process.exit_code() == 0
            process.start().await_health(PATIENCE_S)

        process.terminate()
        afterwards.callback(start_again)

    def freeze(self, process, held, afterwards):
        """It wakes to find that another has done its work, and goes on as if none had."""
        process.freeze()
        afterwards.callback(process.thaw)
        self.delay(process, held, afterwards)

    def delay(self, process, held, afterwards):
        until(lambda: held.step in self.traps.committed()[held.campaign], "another to take over", PATIENCE_S)

    def carry_on(self, process, held, afterwards):
        """The place itself is the fault."""


@contextmanager
def ordeal(folder, scale, **settings):
    traps = Traps(folder)
    with private_broker(folder) as broker, private_database(folder) as database:
        database.await_health(PATIENCE_S)
        with closing(Deployment(folder, database.url, broker.url, RIGGED, **traps.environment, **settings)) as deployed:
            club = club_at(deployed.up(PATIENCE_S, **scale).api, deployed.host_token)
            with club.channel:
                yield Ordeal(deployed, database, broker, traps, club)
