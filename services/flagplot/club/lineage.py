"""A fork holds the secrets of every campaign that it descends from, and is sealed while any of them is in play."""

from collections.abc import Iterator

from sqlmodel import Session

from flagplot.club.ports import Club
from flagplot.club.tables import CampaignRow
from flagplot.engine.v1.deadlines_pb2 import ListStandingsRequest


def forebears(session: Session, campaign: str) -> Iterator[str]:
    """The nearest first."""
    while campaign := session.get_one(CampaignRow, campaign).forked_from:
        yield campaign


def forebears_in_play(club: Club, session: Session, campaign: str) -> list[str]:
    line = list(forebears(session, campaign))
    standings = club.log.ListStandings(ListStandingsRequest(campaigns=line)).standings if line else []
    return sorted(each.campaign for each in standings if not each.ended)
