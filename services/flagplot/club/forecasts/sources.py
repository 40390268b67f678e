"""What a forecast can be made of, and from whom it must be kept."""

import zlib
from dataclasses import dataclass

from sqlmodel import Session

from flagplot.api.v1.campaign_pb2 import UMPIRE
from flagplot.api.v1.forecasts_pb2 import StartForecastRequest
from flagplot.club import places
from flagplot.club.callers import Caller
from flagplot.club.denials import Invalid, Untimely
from flagplot.club.forecasts.tables import SourceRow
from flagplot.club.game import game_of
from flagplot.club.ports import Club
from flagplot.club.scenarios import shelf
from flagplot.club.scenarios.bundled import bundled_opening
from flagplot.club.scenarios.proofs import proof_of
from flagplot.club.scenarios.tables import FoundingRow
from flagplot.club.tables import CampaignRow
from flagplot.runtime.database import reading
from flagplot.scenario import loading
from flagplot.scenario.opening import Opening


@dataclass(frozen=True)
class Source:
    opening: Opening
    subject: str
    saved_scenario: str = ""
    revision: int = 0


def keep(session: Session, campaign: str, text: str) -> None:
    session.add(SourceRow(campaign=campaign, packed_text=zlib.compress(text.encode())))


def source_of(club: Club, caller: Caller, request: StartForecastRequest) -> Source:
    if request.HasField("saved_scenario"):
        paper = shelf.take_down(club, caller, request.saved_scenario)
        return Source(proof_of(club, paper.text).playable(), paper.family, paper.scenario.id, paper.revision)
    if not request.this_campaign:
        opening = bundled_opening(request.scenario)
        return Source(opening, opening.name)
    if caller.role != UMPIRE:
        raise Invalid("Only a campaign's umpire can ask for this campaign. Name a scenario.")
    subject, text = _founded_on(club, caller.campaign)
    if text is None and subject not in loading.bundled():
        raise Untimely("This campaign was imported without its scenario. Upload the scenario, and forecast that.")
    return Source(loading.load(subject) if text is None else proof_of(club, text).playable(), subject)


def has_own_campaign(club: Club, caller: Caller) -> bool:
    if caller.role != UMPIRE:
        return False
    subject, text = _founded_on(club, caller.campaign)
    return text is not None or subject in loading.bundled()


def barred(club: Club, caller: Caller) -> set[str]:
    """The subjects of the campaigns in play in which he has had a seat. A forecast shows where his enemy may go."""
    played = places.played_by(club, caller.member) if caller.member else []
    return {_founded_on(club, campaign)[0] for campaign in played}


def _founded_on(club: Club, campaign: str) -> tuple[str, str | None]:
    """Its subject, and its scenario's text if that is kept. A fork has those of the first of its line."""
    with reading(club.database) as session:
        first = session.get_one(CampaignRow, campaign).family or campaign
        founding, source = session.get(FoundingRow, first), session.get(SourceRow, first)
    if source:
        return founding.family if founding else first, zlib.decompress(source.packed_text).decode()
    name = game_of(club, campaign).charter.scenario
    return name if name in loading.bundled() else first, None
