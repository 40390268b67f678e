"""Campaigns that advance together, each with names of its own, and with the same two members in all of them."""

import gzip
import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from flagplot.api.v1.campaign_pb2 import ENDED
from tests.club.members import enrol
from tests.club.running import BRITISH_ORDERS, GERMAN_ORDERS, SKIRMISH, serving

READS = ["GetStatus", "GetBriefing", "GetPicture", "ListReports", "GetDraft", "ListRevisions", "GetHome"]


def _marked(text, number):
    return re.sub(r"Tyrwhitt|Böcker|Room 40|The Kaiser", rf"\g<0> mark{number}x", text)


class Table:
    """One campaign. `told` gathers all that its players and its umpire are told."""

    def __init__(self, club, members, number):
        players = [{"seat": seat, "member": member.name} for seat, member in members.items()]
        self.game = club.found(scenario_yaml=_marked(SKIRMISH.read_text("utf-8"), number), players=players)
        self.game.seats = {seat: member.at(self.game, seat) for seat, member in members.items()}
        self.number, self.told, self.awaited = number, b"", []

    def begin(self):
        for player, orders in zip(self.game.seats.values(), (BRITISH_ORDERS, GERMAN_ORDERS), strict=True):
            player.orders(_marked(f"{orders}\nWake: 1 turn\nMemorandum: Room 40", self.number))
            player.SaveDraft(text=_marked("Room 40", self.number))

    def answer(self):
        for player in self.awaited:
            self.told += b"".join(player.call(method).SerializeToString() for method in READS)
            player.carries_on()

    def outcome(self):
        """The campaigns whose marks have been seen here, and the hash that it ended on."""
        status, export = self.game.umpire.GetStatus(), gzip.decompress(self.game.umpire.ExportCampaign().content)
        assert status.state == ENDED
        return [
            {int(mark) for mark in re.findall(rb"mark(\d+)x", each)} for each in (self.told, export)
        ], status.log_hash


def _play(tables):
    """Each round, every campaign has its orders before any is waited for."""
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(Table.begin, tables))
        playing = tables
        while playing:
            for table in playing:
                table.awaited = table.game.awaited()
            playing = [table for table in playing if table.awaited]
            list(pool.map(Table.answer, playing))
    return [table.outcome() for table in tables]


@pytest.mark.soak
def test_fifty_campaigns_advance_together_and_none_sees_anothers(tmp_path, monkeypatch):
    """One of them, played again alone, ends on the same hash."""
    monkeypatch.setattr("tests.club.running.PATIENCE_S", 600)
    with serving(tmp_path) as club:
        members = {"britain": enrol(club), "germany": enrol(club)}
        played = _play([Table(club, members, number) for number in range(50)])
        assert [marks for marks, _ in played] == [[{number}] * 2 for number in range(50)]
        assert len({log_hash for _, log_hash in played}) == 50
        assert _play([Table(club, members, 7)]) == [played[7]]
