"""A report that the umpire strikes out leaves no mark of the enemy's ships on the chart."""

import pytest

from flagplot.communications import knowledge
from flagplot.communications.office import Office
from flagplot.engine.v1.picture_pb2 import News, Report
from flagplot.engine.v1.signals_pb2 import Fix
from flagplot.sea.dice import Dice
from flagplot.sea.geometry import bearing_deg, point
from tests.umpiring.test_rulings import sea

STATION = "blue/Admiralty"


def told_then_struck(game, told, struck):
    """The seat's Picture, before and after."""
    office = Office(game.umpires.theatre, Dice("unused"), game.world, game.pictures.values())
    for news in told:
        knowledge.learn(office, STATION, news, "", game.world.minute)
    before = game.pictures[STATION] = office.pictures[STATION]
    for news in struck:
        game.rule(amend=dict(report=Report(seat="blue", news=news)))
    return before, game.pictures[STATION]


@pytest.mark.parametrize("struck", [1, 2])
def test_a_bearing_goes_with_the_cross_fix_that_it_made(struck):
    game = sea()
    zones, told = game.umpires.theatre.board.zones, []
    for zone in ("A4", "D3"):
        at = zones[zone].sea_point
        bearing = Fix.Bearing(taken_by=zone, at=point(at), bearing_deg=round(bearing_deg(at, zones["C6"].sea_point)))
        told.append(News(kind=News.INTERCEPT, fix=Fix(kc=500, bearings=[bearing])))
    before, after = told_then_struck(game, told, told[:struck])
    assert [contact.zone for contact in before.contacts] == ["C6"]
    assert not after.contacts
    assert [each.taken_by for fix in after.fixes for each in fix.bearings] == ["D3"] * (struck == 1)


def test_an_enemys_sinking_goes_and_one_just_like_it_stays():
    sinking = News(kind=News.DESPATCH, loss=dict(minute=5, zone="C5"))
    before, after = told_then_struck(sea(), [sinking, sinking], [sinking])
    assert (len(before.claims), len(after.claims)) == (2, 1)
