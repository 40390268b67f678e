"""A real `flagplot serve` on loopback, and those who call it. For any test that needs a club."""

import copy
import os
import re
import signal
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import grpc
import pytest
from google.protobuf import message_factory

from flagplot.api.v1.campaign_pb2 import ORDERS_WANTED, WAITING
from flagplot.api.v1.club_pb2 import DESCRIPTOR
from flagplot.api.v1.club_pb2_grpc import ClubServiceStub

SERVICE = DESCRIPTOR.services_by_name["ClubService"]
FLAGPLOT = [sys.executable, "-m", "flagplot.app"]
SKIRMISH = Path(__file__).with_name("skirmish.yaml")
# They bring Tyrwhitt and Böcker together in P12, and take Scheer over the British mines.
BRITISH_ORDERS = "Tyrwhitt: intercept, P12, wait 3, engage, never run"
GERMAN_ORDERS = "Böcker: intercept, P12, wait 3, engage, never run\nScheer: intercept, M14, press on through mines"
PATIENCE_S = 60


class Caller:
    """The holder of a token. Every method of the API is a method here, and takes the request's fields."""

    def __init__(self, stub, token):
        self._stub, self.token = stub, token

    def __getattr__(self, method):
        return partial(self.call, method) if method in SERVICE.methods_by_name else super().__getattribute__(method)

    def call(self, method, /, **fields):
        """Of a stream, its opening metadata."""
        reply = self.begin(method, **fields)
        if not SERVICE.methods_by_name[method].server_streaming:
            return reply
        try:
            return dict(reply.initial_metadata() or ()) or next(reply)
        finally:
            reply.cancel()

    def begin(self, method, /, **fields):
        request = message_factory.GetMessageClass(SERVICE.methods_by_name[method].input_type)(**fields)
        metadata = [("authorization", f"Bearer {self.token}")] if self.token else []
        return getattr(self._stub, method)(request, timeout=PATIENCE_S, metadata=metadata)

    def woken(self):
        """The status, once orders are wanted or the game has ended."""
        return until(lambda: (status := self.GetStatus()).state != WAITING and status)

    def orders(self, text, ready=True):
        return self.SubmitOrders(window=self.woken().seat.window.number, text=text, ready=ready)

    def carries_on(self):
        return self.CarryOn(window=self.woken().seat.window.number)

    def reports(self):
        return list(self.ListReports(page_size=500).reports)


class Game:
    """A campaign, with a Caller for its umpire and for each seat: `game["britain"]`."""

    def __init__(self, club, created):
        self.id, self.umpire = created.campaign.id, club.caller(created.umpire_token)
        self.seats = {each.seat.id: club.caller(each.token) for each in created.seats}

    def __getitem__(self, seat):
        return self.seats[seat]

    def at(self, club):
        """The same tokens, shown to another club."""
        twin = copy.copy(self)
        twin.umpire = club.caller(self.umpire.token)
        twin.seats = {seat: club.caller(caller.token) for seat, caller in self.seats.items()}
        return twin

    def awaited(self):
        """The seats whose windows are open, once any is; none once the game has ended."""

        def settled():
            seats = self.umpire.ListSeats().seats
            return any(seat.state != WAITING for seat in seats) and seats

        return [self[seat.id] for seat in until(settled) if seat.state == ORDERS_WANTED]

    def play_out(self):
        while seats := self.awaited():
            for seat in seats:
                seat.carries_on()
        return self


class Club:
    """A club's public API, wherever it runs."""

    def __init__(self, address, host_token, options=()):
        self.address = address
        self.channel = grpc.insecure_channel(address, [("grpc.enable_http_proxy", 0), *options])
        self.host = self.caller(host_token)

    def caller(self, token):
        return Caller(ClubServiceStub(self.channel), token)

    def found(self, **terms):
        """The skirmish, unless the terms name a scenario."""
        source = {} if {"scenario", "scenario_yaml"} & terms.keys() else {"scenario_yaml": SKIRMISH.read_text("utf-8")}
        return Game(self, self.host.CreateCampaign(**{"seed": "dogger", **source, **terms}))

    def fought(self):
        """The skirmish, played to its end."""
        game = self.found()
        game["britain"].orders(BRITISH_ORDERS)
        game["germany"].orders(GERMAN_ORDERS)
        return game.play_out()


class ServedClub(Club):
    """`url` is that of the pages, and `notice` is what the server printed on starting."""

    def __init__(self, process, folder, notice):
        self.process, self.folder, self.notice = process, folder, notice
        self.database_url = f"sqlite:///{folder / 'club.sqlite'}"
        self.url, address = re.search(r"pages at (\S+) and its API at (\S+)\.", notice).groups()
        super().__init__(address, (folder / "host-token").read_text().strip())


def clean_environment():
    return {name: value for name, value in os.environ.items() if not name.startswith("FLAGPLOT_")}


@contextmanager
def serving(folder, *options, **settings):
    """A club on free ports, stopped as Ctrl-C would stop it. Later options win, so ports can be named."""
    command = [*FLAGPLOT, "serve", "--data", str(folder), "--port", "0", "--grpc-port", "0", *options]
    environment = clean_environment() | {f"FLAGPLOT_{name.upper()}": str(value) for name, value in settings.items()}
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8", env=environment) as process:
        try:
            club = ServedClub(process, folder, _notice(process))
            with club.channel:
                yield club
            process.send_signal(signal.SIGINT)
            process.wait(PATIENCE_S)
        finally:
            process.kill()


def _notice(process):
    watchdog, notice = threading.Timer(PATIENCE_S, process.kill), ""
    watchdog.start()
    try:
        for line in process.stdout:
            notice += line
            if "Ctrl-C" in line:
                return notice
    finally:
        watchdog.cancel()
    raise AssertionError(f"The club did not start.\n{notice}")


def until(answer):
    """The first answer that is true."""
    give_up = time.monotonic() + PATIENCE_S
    while not (answered := answer()):
        assert time.monotonic() < give_up, "The club never got there."
        time.sleep(0.05)
    return answered


@contextmanager
def refused(code, words=""):
    with pytest.raises(grpc.RpcError) as caught:
        yield caught
    assert caught.value.code().name == code, caught.value.details()
    assert words in caught.value.details()
