"""How a Setting reaches the rules: by its digest, and whole only when the service lacks it."""

import hashlib
import threading
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Protocol, TypeVar

import grpc

from flagplot.engine.v1.setting_pb2 import Basis
from flagplot.engine.v1.world_pb2 import Amendment
from flagplot.rules.amending import amended
from flagplot.rules.theatre import Theatre
from flagplot.runtime.service import Refusal
from flagplot.sea.dice import Dice

_LACKING = "This service lacks the Setting; send it."
_KEPT = 32
_MOST_UNASKED = 63


class Based(Protocol):
    @property
    def basis(self) -> Basis: ...


Request = TypeVar("Request", bound=Based)
Reply = TypeVar("Reply")


class Theatres:
    """The most recently used Settings, ready for the rules."""

    def __init__(self) -> None:
        self._kept: OrderedDict[bytes, Theatre] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, digest: bytes, fetch: Callable[[], bytes]) -> Theatre:
        """The theatre with this digest; `fetch` gives the serialised Setting if it is not to hand."""
        with self._lock:
            if digest in self._kept:
                self._kept.move_to_end(digest)
                return self._kept[digest]
        theatre = Theatre(fetch())
        with self._lock:
            self._kept[digest] = theatre
            if len(self._kept) > _KEPT:
                self._kept.popitem(last=False)
        return theatre


# One for the process: the embedded wiring's services then share each chart instead of building it seven times.
THEATRES = Theatres()


def theatre_for(setting: bytes) -> Theatre:
    return THEATRES.get(hashlib.sha256(setting).digest(), lambda: setting)


def in_force(founding: Theatre, amendment: Amendment) -> Theatre:
    if not amendment.ByteSize():
        return founding
    key = hashlib.sha256(founding.digest + amendment.SerializeToString()).digest()
    return THEATRES.get(key, lambda: amended(founding.setting, amendment).SerializeToString())


def ruling(rule: Callable[[Theatre, Dice, Request], Reply]) -> Callable[[Request], Reply]:
    """A service's method, made from a pure rule."""

    def method(request: Request) -> Reply:
        def sent() -> bytes:
            if not request.basis.HasField("setting"):
                raise Refusal(grpc.StatusCode.FAILED_PRECONDITION, _LACKING)
            return request.basis.setting.SerializeToString()

        return rule(THEATRES.get(request.basis.setting_digest, sent), Dice(request.basis.seed), request)

    return method


@dataclass
class _Lessons:
    """How a Setting reaches every worker, when a caller cannot choose which one takes a task.

    Workers take tasks in turn, so the request that answers one worker's lack goes to the next, and could do so for
    ever. Each further lack therefore has the Setting sent, unasked, with twice as many of the calls that follow.
    """

    owed: int = 0
    next_time: int = 0

    def lacked(self) -> None:
        self.owed, self.next_time = self.next_time, min(2 * self.next_time + 1, _MOST_UNASKED)


@lru_cache(maxsize=1024)
def _lessons(method: Callable[..., object], digest: bytes) -> _Lessons:
    """Threads share it with no lock, since a miscount only costs one more request."""
    return _Lessons()


def ask(method: Callable[[Request], Reply], request: Request, theatre: Theatre, seed: str = "") -> Reply:
    """Calls a stub's method for a ruling, filling in the request's basis."""
    request.basis.setting_digest, request.basis.seed = theatre.digest, seed
    lessons = _lessons(method, theatre.digest)
    if lessons.owed > 0:
        lessons.owed -= 1
    else:
        try:
            return method(request)
        except grpc.RpcError as error:
            if error.details() != _LACKING:
                raise
        lessons.lacked()
    request.basis.setting.CopyFrom(theatre.setting)
    return method(request)
