"""A campaign as the umpire has it, and as one seat has it. What is made for a player is made from a `Sitting`."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import bindparam
from sqlmodel import select

from flagplot.api.v1.campaign_pb2 import Campaign
from flagplot.club import calendar, limits
from flagplot.club.denials import Missing
from flagplot.club.ports import Club
from flagplot.club.tables import CampaignRow, DeskRow, MemberRow, PlaceRow
from flagplot.club.views.campaign import origin_view, terms_view
from flagplot.engine.v1 import eventlog_pb2 as log
from flagplot.engine.v1.log_pb2 import Charter
from flagplot.engine.v1.picture_pb2 import Briefing
from flagplot.engine.v1.world_pb2 import Amendment
from flagplot.rules.names import folded, listed
from flagplot.rules.signals.drafting import signal_stations
from flagplot.rules.theatre import Theatre
from flagplot.runtime.database import reading
from flagplot.runtime.queries import Query, row_at, the_row_at
from flagplot.runtime.theatres import THEATRES, in_force
from flagplot.sea.dice import seed_hash

_UMPIRES_NAME = Query(
    select(MemberRow.name).join(PlaceRow).where(PlaceRow.campaign == bindparam("campaign"), PlaceRow.seat == "")
)


@dataclass(frozen=True)
class Game:
    """Holds the seed and both briefings."""

    campaign: Campaign
    charter: Charter
    automatic_seats: Sequence[str]
    amendment: Amendment
    paused: bool = False
    # How the rules failed, if it is.
    set_aside: str = ""


@dataclass(frozen=True)
class Sitting:
    """All that one seat may know."""

    campaign: Campaign
    # With the places in the hands that the seat believes them to be in.
    theatre: Theatre
    briefing: Briefing
    automatic: bool
    shown: log.ReadSeatResponse
    desk: DeskRow
    # Who is filing, if it is not the seat's own player.
    entered_by: str = ""

    @property
    def seat(self) -> str:
        return self.briefing.seat

    @property
    def ended(self) -> bool:
        return self.shown.HasField("result")

    @property
    def orders_wanted(self) -> bool:
        return self.shown.window.open and not self.automatic and not self.ended

    @property
    def on_the_bridge(self) -> bool:
        """Whether its latest window is a stop in a played battle."""
        return self.shown.window.window.HasField("stop") and not self.ended

    @property
    def signal_stations(self) -> list[str]:
        """Those believed to be there, whether or not they are. Its own is one, if another seat shares it."""
        picture = self.shown.picture
        shared = any(each.station == picture.station for each in picture.commanders if each.seat != self.seat)
        return [station for station in signal_stations(picture) if shared or station != picture.station]


def game_of(club: Club, campaign: str) -> Game:
    with reading(club.database) as session:
        row, umpire = row_at(session, CampaignRow, campaign), _UMPIRES_NAME.first(session, campaign=campaign) or ""
    if row is None:
        raise Missing("There is no campaign with that id.")
    logged = club.log.GetCampaign(log.GetCampaignRequest(campaign=campaign))
    charter = Charter.FromString(logged.charter)
    theatre = in_force(founding_theatre(club, charter), logged.amendment)
    public = Campaign(
        id=row.id,
        title=row.title,
        scenario=charter.scenario,
        window_hours=logged.window_hours,
        coaching=row.coaching,
        seed_hash=seed_hash(charter.seed),
        ended=logged.ended,
        battles=terms_view(theatre.setting.battles),
        closing=calendar.closing_view(logged.closing),
        umpire=umpire,
        origin=origin_view(theatre, charter),
    )
    public.created_at.FromDatetime(row.created_at)
    return Game(public, charter, logged.automatic_seats, logged.amendment, logged.paused, logged.set_aside)


def theatre_of(club: Club, game: Game) -> Theatre:
    """With the rules that are now in force."""
    return in_force(founding_theatre(club, game.charter), game.amendment)


def founding_theatre(club: Club, charter: Charter) -> Theatre:
    digest = charter.setting_digest
    return THEATRES.get(digest, lambda: club.log.GetSetting(log.GetSettingRequest(digest=digest)).setting)


def briefing_for(briefings: Sequence[Briefing], typed: str) -> Briefing:
    """The briefing of the seat that someone has named."""
    typed = limits.line(typed, "the seat's id")
    for briefing in sorted(briefings, key=lambda briefing: briefing.seat != typed):
        if folded(briefing.seat) == folded(typed):
            return briefing
    raise Missing(f'There is no seat "{typed}". The seats are {listed([briefing.seat for briefing in briefings])}.')


def sit(club: Club, game: Game, seat: str, for_umpire: bool = False) -> Sitting:
    briefing = briefing_for(game.charter.briefings, seat)
    # Read before the log, so that no more can have been marked read than the log then shows.
    with reading(club.database) as session:
        desk = the_row_at(session, DeskRow, game.campaign.id, briefing.seat)
    shown = club.log.ReadSeat(log.ReadSeatRequest(campaign=game.campaign.id, seat=briefing.seat))
    if briefing.seat in game.automatic_seats and not for_umpire and not shown.HasField("result"):
        # The admiral files only once every person is ready, so his orders would say when that was.
        for filed in ("orders", "text", "receipt"):
            shown.window.ClearField(filed)
    return Sitting(
        campaign=game.campaign,
        theatre=theatre_of(club, game).as_held(shown.picture.ashore.captures),
        briefing=briefing,
        automatic=briefing.seat in game.automatic_seats,
        shown=shown,
        desk=desk,
    )
