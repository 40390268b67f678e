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


def _play(members, number, game):
    """Every mark in all that its players and its umpire are told, and the hash that it ends on."""
    seats, told = {seat: member.at(game, seat) for seat, member in members.items()}, b""
    for player, orders in zip(seats.values(), (BRITISH_ORDERS, GERMAN_ORDERS), strict=True):
        player.orders(_marked(f"{orders}\nWake: 1 turn\nMemorandum: Room 40", number))
        player.SaveDraft(text=_marked("Room 40", number))
    game.seats = seats
    while awaited := game.awaited():
        for player in awaited:
            told += b"".join(player.call(method).SerializeToString() for method in READS)
            player.carries_on()
    told += gzip.decompress(game.umpire.ExportCampaign().content) + game.umpire.ListEvents().SerializeToString()
    status = game.umpire.GetStatus()
    assert status.state == ENDED
    return set(re.findall(rb"mark(\d+)x", told)), status.log_hash


def _together(club, count):
    members = {"britain": enrol(club), "germany": enrol(club)}
    players = [{"seat": seat, "member": member.name} for seat, member in members.items()]

    def found(number):
        return club.found(scenario_yaml=_marked(SKIRMISH.read_text("utf-8"), number), players=players)

    games = [found(number) for number in range(count)]
    with ThreadPoolExecutor(count) as pool:
        played = list(pool.map(lambda number: _play(members, number, games[number]), range(count)))
    assert [marks for marks, _ in played] == [{str(number).encode()} for number in range(count)]
    assert len({log_hash for _, log_hash in played}) == count
    assert _play(members, 1, found(1)) == played[1]


@pytest.mark.soak
def test_fifty_campaigns_advance_together_and_none_sees_anothers(tmp_path, monkeypatch):
    """One of them, played again alone, ends on the same hash."""
    monkeypatch.setattr("tests.club.running.PATIENCE_S", 600)
    with serving(tmp_path, calls_a_minute=100_000) as club:
        _together(club, 50)
