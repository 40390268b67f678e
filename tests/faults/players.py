"""Players who answer every window at once through the public API, and try again when the club cannot answer."""

import gzip
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import cache
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

import grpc

from flagplot.api.v1.campaign_pb2 import ENDED, ORDERS_WANTED
from flagplot.engine.v1.eventlog_pb2 import FileRequest
from flagplot.engine.v1.log_pb2 import Export, Step
from tests.air.test_strikes import ALL_OUT, duel
from tests.club.running import Club
from tests.faults.traps import PATIENCE_S

_PASSING = (grpc.StatusCode.UNAVAILABLE, grpc.StatusCode.DEADLINE_EXCEEDED)
_RECONNECTING = [("grpc.initial_reconnect_backoff_ms", 100), ("grpc.max_reconnect_backoff_ms", 500)]


class Script(NamedTuple):
    scenario: str
    terms: dict
    first_orders: dict


_MELEE = Path(__file__).with_name("melee.yaml").read_text("utf-8")
_SORTIE = {"britain": "", "germany": "Scheer: intercept, M14, press on through mines"}
_PLAYED = {"way": "played", "least_ships": 2, "stop_minutes": 60, "most_stops": 3}
_AT_STOPS = ["All: course 0 SR12 TRP TRS\nMoves: 1", "All: TLP TLS\nMoves: 2", "All: retire"]
SCRIPTS = {
    "played battle": Script(_MELEE, {"battles": _PLAYED}, _SORTIE),
    "automatic battle": Script(_MELEE, {"battles": {"way": "automatic"}, "automatic_seats": ["germany"]}, _SORTIE),
    "air raid": Script(
        duel(attack={"rolled": 1}, turns=2), {}, {"blue": f"Force: wait 6\n{ALL_OUT}", "red": "Kido: wait 6\nRF: cover"}
    ),
}


def club_at(address, host_token):
    return Club(address, host_token, _RECONNECTING)


def insisting(call, **fields):
    give_up = time.monotonic() + PATIENCE_S
    while True:
        try:
            return call(**fields)
        except grpc.RpcError as error:
            if error.code() not in _PASSING or time.monotonic() > give_up:
                raise
        time.sleep(0.2)


class Play:
    """One campaign, and every receipt that its players were given."""

    def __init__(self, club, script, seed):
        self.script, self.seed, self.receipts, self._pause_s = script, seed, [], 0
        self.game = insisting(club.found, scenario_yaml=SCRIPTS[script].scenario, seed=seed, **SCRIPTS[script].terms)

    def to_the_end(self, abandoned=lambda: False):
        give_up = time.monotonic() + PATIENCE_S
        while not abandoned() and (seats := self._seats())[0].state != ENDED:
            assert time.monotonic() < give_up, f"Campaign {self.game.id} has stopped."
            for seat in (seat for seat in seats if seat.state == ORDERS_WANTED and not seat.automatic):
                self._answer(seat.id)
                give_up = time.monotonic() + PATIENCE_S
        return self

    def _seats(self):
        """A busy club is asked less often, or the asking would be most of its work."""
        time.sleep(self._pause_s)
        asked = time.monotonic()
        seats = insisting(self.game.umpire.ListSeats).seats
        self._pause_s = min(1, max(0.1, 4 * (time.monotonic() - asked)))
        return seats

    def _answer(self, seat):
        """The orders and the word that he is ready go apart, so orders that were lost would change the game."""
        player = self.game[seat]
        window = insisting(player.GetStatus).seat.window
        text = f"{SCRIPTS[self.script].first_orders[seat]}\nWake: 1 turn" if window.number == 1 else "Wake: 1 turn"
        text = _AT_STOPS[window.stop.number - 1] if window.HasField("stop") else text
        filed = insisting(player.SubmitOrders, window=window.number, text=text, idempotency_key="orders")
        self.receipts.append((seat, window.number, filed.receipt.code, text))
        closed = insisting(player.CarryOn, window=window.number, idempotency_key="ready")
        self.receipts.append((seat, window.number, closed.receipt.code, ""))

    def record(self):
        export = Export.FromString(gzip.decompress(insisting(self.game.umpire.ExportCampaign).content))
        filings = [(FileRequest.FromString(each.request), each.code) for each in export.proceedings.filings]
        return Record(
            log_hash=insisting(self.game.umpire.GetStatus).log_hash,
            minutes=[Step.FromString(entry.step).world.minute for entry in export.entries],
            filings=[(each.seat, each.window, code, each.text) for each, code in filings if not each.entered_by],
            reports=[[each.text for each in insisting(player.reports)] for player in self.game.seats.values()],
        )


class Record(NamedTuple):
    log_hash: str
    # At which each step ended.
    minutes: list
    filings: list
    reports: list


@contextmanager
def playing(club, seeds):
    """Keeps a campaign of each script in play for the length of the block, and then plays those in hand to the end.

    Yields the list of plays, and a function that raises whatever has stopped a player.
    """
    plays, enough, abandoned = [], threading.Event(), threading.Event()

    def table(script):
        for seed in cycle(seeds):
            plays.append(Play(club, script, seed).to_the_end(abandoned.is_set))
            if enough.is_set():
                return

    def check():
        for each in tables:
            if each.done():
                each.result()

    with ThreadPoolExecutor(len(SCRIPTS)) as pool:
        tables = [pool.submit(table, script) for script in SCRIPTS]
        try:
            yield plays, check
            enough.set()
            for each in tables:
                each.result()
        except BaseException:
            enough.set()
            abandoned.set()
            club.channel.close()
            raise


@cache
def undisturbed(club, script, seed):
    return Play(club, script, seed).to_the_end().record()


def audit(plays, calm_club):
    """What the faults did to these finished campaigns, beside the same ones played in a club that had none."""
    found = Counter(campaigns=len(plays))
    for play in plays:
        record, expected = play.record(), undisturbed(calm_club, play.script, play.seed)
        found["steps"] += len(record.minutes)
        found["receipts"] += len(play.receipts)
        found["orders lost"] += (Counter(play.receipts) - Counter(record.filings)).total()
        found["orders repeated"] += (Counter(record.filings) - Counter(play.receipts)).total()
        found["steps repeated"] += (Counter(record.minutes) - Counter(expected.minutes)).total()
        found["logs that differ"] += record.log_hash != expected.log_hash
        found["reports that differ"] += record.reports != expected.reports
    return found


def harm(found):
    kinds = ("orders lost", "orders repeated", "steps repeated", "logs that differ", "reports that differ")
    return {kind: found[kind] for kind in kinds if found[kind]}
