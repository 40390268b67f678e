"""How much one combat worker of each kind can bear: real tasks, sent faster than it can answer."""

import time
from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import count, cycle, islice
from typing import Any

from google.protobuf import descriptor_pool, message_factory

from benchmarks import scenarios
from benchmarks.clubs import Timings
from benchmarks.figures import ms, table
from flagplot.app.wiring import WORKERS, rules_service
from flagplot.engine.v1 import eventlog_pb2 as log
from flagplot.engine.v1.command_pb2 import CheckOrdersRequest
from flagplot.engine.v1.log_pb2 import Charter
from flagplot.orchestrator.founding import begin
from flagplot.orchestrator.services import Services
from flagplot.orchestrator.step import Adjudication
from flagplot.orchestrator.umpires import Umpires
from flagplot.rules.theatre import Theatre
from flagplot.runtime.channel import Carrier, in_process
from flagplot.runtime.theatres import THEATRES, ask
from flagplot.scenario.loading import read

# The name of a worker's method, its request, and the theatre that it is of.
Task = tuple[str, Any, Theatre]

_EVERY_MOVES = 10
_CALLERS, _TASKS = 4, 200


def limits(services: Services, campaign: str, moves: Sequence[int], move_s: float, spent: Timings, at_once: int) -> str:
    """`moves` are the steps of the campaign after which a battle was on."""
    tasks, rows = _tasks_of_battle(services, campaign, moves[::_EVERY_MOVES]) | _raids(), []
    for worker in WORKERS:
        task_s = _saturated_s(getattr(services, worker), tasks[worker])
        # Jutland has no aircraft, so the air worker is given the worst case of a raid in every move.
        a_move = spent.count("call", worker) / len(moves) or 1
        battles = move_s / (task_s * a_move)
        rows.append((f"`{worker}`", ms(task_s), f"{a_move:.2f}", f"{battles:.1f}", f"{battles / at_once:.1f}"))
    headings = ["Worker", "A task, when never idle", "Tasks a move", "Battles it keeps up with"]
    return table([*headings, f"Orchestrators, at {at_once} battles each"], rows)


def _saturated_s(stub: Any, tasks: Sequence[Task]) -> float:
    seeds = count()

    def send(task: Task) -> None:
        method, recorded, theatre = task
        request = type(recorded)()
        request.CopyFrom(recorded)
        # Tasks that are alike would share one answer.
        ask(getattr(stub, method), request, theatre, str(next(seeds)))

    send(tasks[0])
    whole_rounds = len(tasks) * max(1, _TASKS // len(tasks))
    with ThreadPoolExecutor(_CALLERS) as callers:
        began = time.perf_counter()
        list(callers.map(send, islice(cycle(tasks), whole_rounds)))
        return (time.perf_counter() - began) / whole_rounds


def _recording(tasks: dict[str, list[Task]]) -> Services:
    def carrier_to(name: str) -> Carrier:
        def carry(path: str, payload: bytes) -> bytes:
            if name in WORKERS:
                method = descriptor_pool.Default().FindMethodByName(path[1:].replace("/", "."))
                request: Any = message_factory.GetMessageClass(method.input_type).FromString(payload)
                tasks[name].append((method.name, request, THEATRES.get(request.basis.setting_digest, bytes)))
            return in_process(rules_service(name))(path, payload)

        return carry

    return Services(carrier_to)


def _tasks_of_battle(services: Services, campaign: str, after: Sequence[int]) -> dict[str, list[Task]]:
    charter = Charter.FromString(services.eventlog.GetCampaign(log.GetCampaignRequest(campaign=campaign)).charter)
    setting = services.eventlog.GetSetting(log.GetSettingRequest(digest=charter.setting_digest)).setting
    tasks: dict[str, list[Task]] = defaultdict(list)
    umpires = Umpires(_recording(tasks), THEATRES.get(charter.setting_digest, lambda: setting), charter.seed)
    for seq in after:
        state = services.eventlog.Load(log.LoadRequest(campaign=campaign, at=seq))
        Adjudication(umpires, state.world, {picture.station: picture for picture in state.pictures}).play([])
    return tasks


def _raids() -> dict[str, list[Task]]:
    tasks: dict[str, list[Task]] = defaultdict(list)
    umpires, done = begin(_recording(tasks), read(scenarios.CARRIERS, "carriers"), "1")
    window = next(window for window in done.step.windows if window.seat == "blue")
    checking = CheckOrdersRequest(picture=done.pictures[window.station], window=window, text=scenarios.STRIKE)
    checked = umpires.consult(umpires.services.command.CheckOrders, checking)
    assert not checked.faults, checked.faults
    orders = [checked.orders]
    while not tasks["air"]:
        assert not done.step.world.HasField("result"), "The strike found nothing."
        done, orders = Adjudication(umpires, done.step.world, done.pictures).play(orders), []
    return {"air": tasks["air"]}
