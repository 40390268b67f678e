"""The `flagplot` command with traps in it, so that a fault strikes in the middle of a call and never between two.

A trap is a file named for a place, such as `eventlog.Append.commit`. The first call to get there renames it, writes
in it which step is in hand, and waits until the test deletes it. With no trap set, this is the plain command.

    before   the request has arrived, or is about to be sent
    commit   the transaction is written and not yet committed
    after    the work is done, and nobody has been told
    twice    as `before`, and then the call is made twice
"""

import os
import signal
import sys
import threading
import time
from pathlib import Path

from flagplot.app import cli, wiring
from flagplot.engine.v1.eventlog_pb2 import AppendRequest
from flagplot.runtime import logs
from flagplot.runtime.service import Service

TRAPS = Path(os.environ["TEST_TRAPS"])
NAME = sys.argv[2] if sys.argv[1] == "service" else "embedded"

_in_hand = threading.local()


def _trap(method, moment):
    if logs.subject() == "{}" and method != "File":
        return False
    place = f"{NAME}.{method}.{moment}"
    held = TRAPS / f"held {os.getpid()} {place}"
    try:
        (TRAPS / place).rename(held)
    except FileNotFoundError:
        return False
    held.write_text(logs.subject())
    while held.exists():
        time.sleep(0.01)
    return True


def _trapped(method, call):
    _in_hand.method = method
    _trap(method, "before")
    reply = call()
    _in_hand.method = ""
    _trap(method, "after")
    return reply


def _rig_serving(answer=Service.answer):
    def rigged(service, method, payload):
        def call():
            reply = answer(service, method, payload)
            if method == "Append":
                appended = AppendRequest.FromString(payload)
                with (TRAPS / "steps").open("a") as steps:
                    steps.write(f"{appended.campaign} {appended.entry.seq} {time.time()}\n")
            return reply

        return _trapped(method, call)

    Service.answer = rigged


def _rig_calling(timed=wiring.timed):
    def rigged(service, carry):
        def call(path, payload):
            method = path.rpartition("/")[2]
            if _trap(method, "twice"):
                carry(path, payload)
            return _trapped(method, lambda: carry(path, payload))

        return timed(service, call)

    wiring.timed = rigged


def _rig_committing():
    from sqlalchemy import Engine, event

    event.listen(Engine, "commit", lambda _: _trap(getattr(_in_hand, "method", ""), "commit"))


def _rig_working():
    from flagplot.runtime.worker import Worker

    answer = Worker._answer

    def rigged(worker, method, payload, *to):
        if any(poison.suffix[1:].encode() in payload for poison in TRAPS.glob("poison.*")):
            os.kill(os.getpid(), signal.SIGKILL)
        if _trap(method, "twice"):
            answer(worker, method, payload, *to)
        answer(worker, method, payload, *to)

    Worker._answer = rigged


if __name__ == "__main__":
    if NAME in ("orchestrator", "club"):
        _rig_calling()
    else:
        _rig_serving()
    if NAME in ("eventlog", "embedded"):
        _rig_committing()
    if NAME in wiring.WORKERS:
        _rig_working()
    cli.main()
