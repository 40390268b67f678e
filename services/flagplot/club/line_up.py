"""Who is to have each place in a new campaign. It is settled before anything is stored."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlmodel import Session

from flagplot.api.v1 import club_pb2 as api
from flagplot.club import places
from flagplot.club.callers import Caller
from flagplot.club.denials import Forbidden, Invalid, blaming
from flagplot.club.game import briefing_for
from flagplot.club.ports import Club
from flagplot.club.tables import MemberRow, PlaceRow
from flagplot.engine.v1.picture_pb2 import Briefing
from flagplot.rules.names import listed, side_of
from flagplot.runtime.database import reading


@dataclass(frozen=True)
class LineUp:
    # By seat, with whether he plays by mail.
    players: dict[str, tuple[Briefing, MemberRow, bool]]
    umpire: MemberRow | None
    # Only then is he given the umpire's link, and those of the seats that no member holds.
    founder_umpires: bool

    def seat(self, club: Club, session: Session, campaign: str) -> None:
        if self.umpire and self.founder_umpires:
            places.show(club, session, campaign, self.umpire, places.EVERY_SIDE)
            session.add(PlaceRow(campaign=campaign, seat="", member=self.umpire.id))
        elif self.umpire:
            places.give(club, session, campaign, None, self.umpire)
        for briefing, member, by_mail in self.players.values():
            places.give(club, session, campaign, briefing, member, by_mail)


def line_up(
    club: Club, caller: Caller, request: api.CreateCampaignRequest, briefings: Sequence[Briefing], automatic: list[str]
) -> LineUp:
    players = {}
    with reading(club.database) as session:
        for player in request.players:
            briefing = briefing_for(briefings, player.seat)
            if briefing.seat in players or briefing.seat in automatic:
                raise Invalid(f"{briefing.title} is given twice. Give it to one member, or to the automatic admiral.")
            member = places.candidate(club, session, player.member, may_invite=True)
            players[briefing.seat] = (briefing, member, player.by_mail)
        with blaming("umpire"):
            umpire = (
                places.candidate(club, session, request.umpire, may_invite=True) if request.umpire.strip() else None
            )

    sides = {_who(umpire): places.EVERY_SIDE} if umpire else {}
    for briefing, member, _ in players.values():
        if (seen := sides.setdefault(_who(member), side_of(briefing.station))) != side_of(briefing.station):
            raise Forbidden(places.conflict(member, seen, side_of(briefing.station)))
    founder = caller.member
    if not founder or sides.get(_who(founder), places.EVERY_SIDE) == places.EVERY_SIDE:
        umpire = umpire or founder
        return LineUp(players, umpire, founder_umpires=not umpire or bool(founder and umpire.id == founder.id))

    if request.seed.strip():
        raise Invalid("You are to play, so you cannot choose the seed: it would tell you every roll.", "seed")
    if not umpire and (empty := [each.title for each in briefings if each.seat not in (*players, *automatic)]):
        raise Invalid(
            f"You are to play, so you cannot be given a link for {listed(empty)}."
            " Name a member or the automatic admiral for every seat, or name an umpire to fill them."
        )
    return LineUp(players, umpire, founder_umpires=False)


def _who(member: MemberRow) -> str:
    """A newcomer who is named twice has two ids."""
    return member.email or member.id
