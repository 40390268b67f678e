"""A process and its children, which a test can treat as Docker or ill luck would treat a container."""

import os
import subprocess
import sys
import time
import urllib.request
from contextlib import suppress
from pathlib import Path

import psutil

# No setting of the person who runs the tests reaches what they start.
ENVIRONMENT = {name: value for name, value in os.environ.items() if not name.startswith("FLAGPLOT_")}
ENVIRONMENT["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
# Or each of some thirty processes would compile the source afresh.
ENVIRONMENT.pop("PYTHONDONTWRITEBYTECODE", None)


def until(condition, what, within_s=120, every_s=0.05):
    """The condition's first true value. The limit only ends a test that has hung."""
    give_up = time.monotonic() + within_s
    while not (value := condition()):
        assert time.monotonic() < give_up, f"Gave up waiting for {what}."
        time.sleep(every_s)
    return value


def page(port, path):
    """Empty unless the page is served."""
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with suppress(OSError), opener.open(f"http://127.0.0.1:{port}{path}", timeout=5) as response:
        return response.read().decode()
    return ""


class Process:
    def __init__(self, command, log, well, **popen):
        self.command, self.log, self.well, self._popen = command, log, well, {"env": ENVIRONMENT, **popen}
        self._child = None

    def start(self):
        with self.log.open("a") as log:
            self._child = subprocess.Popen(
                self.command, stdin=subprocess.DEVNULL, stdout=log, stderr=log, **self._popen
            )
        return self

    def await_health(self, within_s=120):
        def well():
            assert self.running, f"{self.log.stem} has exited:\n{self.log.read_text()[-3000:]}"
            return self.well()

        until(well, f"{self.log.stem} to be well", within_s, every_s=0.1)
        return self

    @property
    def running(self):
        return self._child is not None and self._child.poll() is None

    @property
    def pid(self):
        return self._child.pid

    def family(self):
        if not self.running:
            return []
        head = psutil.Process(self._child.pid)
        return [head, *head.children(recursive=True)]

    def _each(self, act):
        family = self.family()
        for member in family:
            with suppress(psutil.NoSuchProcess):
                act(member)
        return family

    def freeze(self):
        self._each(psutil.Process.suspend)

    def thaw(self):
        self._each(psutil.Process.resume)

    def kill(self):
        """SIGKILL for all, frozen first so that none sees another die."""
        self.freeze()
        family = self._each(psutil.Process.kill)
        until(lambda: not any(map(_lives, family)), f"{self.log.stem} to die", every_s=0.01)
        if self._child:
            self._child.wait()

    def terminate(self):
        self._child.terminate()

    def exit_code(self):
        return self._child.wait(60)


def _lives(member):
    with suppress(psutil.NoSuchProcess):
        return member.is_running() and (member.status() != psutil.STATUS_ZOMBIE or member.num_threads() > 1)
    return False
