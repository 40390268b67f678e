"""One game of a forecast, seen through from leg to leg on whatever workers there are."""

import hashlib
import time
from collections.abc import Callable
from typing import Protocol

import grpc

from flagplot.engine.v1.bridge_pb2 import BattleTerms
from flagplot.engine.v1.forecast_pb2 import PlayLegRequest, PlayLegResponse, Scheme, Tally
from flagplot.runtime.service import Refusal
from flagplot.scenario.opening import Opening
from flagplot.sea.units import TURN_MIN

_PAUSE_S = 0.5


class Workers(Protocol):
    def capacity(self) -> int:
        """How many games they can play at once just now."""

    def play_leg(self, request: bytes) -> bytes:
        """A serialised PlayLegResponse. Raises Refusal, which is UNAVAILABLE if it is worth asking again."""

    def rest(self) -> None:
        """There is nothing to play for now."""

    def close(self) -> None: ...


def scheme_of(opening: Opening, turns: int = 0) -> Scheme:
    opening = opening.with_battles(BattleTerms(way=BattleTerms.AUTOMATIC))
    return Scheme(
        scenario=opening.name,
        setting=opening.setting.SerializeToString(),
        world=opening.world,
        pictures=opening.pictures,
        briefings=opening.briefings,
        turns=min(turns or opening.setting.turns, opening.setting.turns),
    )


def seed_of(forecast_seed: str, number: int) -> str:
    """A number, so that `flagplot simulate` takes it. A campaign's own seed is 64 hex digits unless one is typed."""
    return str(int.from_bytes(hashlib.sha256(f"forecast\0{forecast_seed}\0{number}".encode()).digest()[:6]))


def play(workers: Workers, scheme: Scheme, seed: str, still_wanted: Callable[[float], bool]) -> Tally | None:
    """None if it is given up. `still_wanted` is told before each leg how much has been played, from 0 to 1."""
    request = PlayLegRequest(scheme=scheme, seed=seed)
    while still_wanted(request.trial.tally.minute / (scheme.turns * TURN_MIN)):
        try:
            leg = PlayLegResponse.FromString(workers.play_leg(request.SerializeToString()))
        except Refusal as refusal:
            if refusal.code() != grpc.StatusCode.UNAVAILABLE:
                return Tally(minute=request.trial.tally.minute, failure=refusal.details())
            time.sleep(_PAUSE_S)
            continue
        if leg.over:
            return leg.trial.tally
        request.trial.CopyFrom(leg.trial)
    return None
