"""Founding campaigns."""

import secrets
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from functools import cache

from sqlmodel import select

from flagplot.api.v1 import campaign_pb2
from flagplot.api.v1 import club_pb2 as api
from flagplot.club import calendar, limits, lineage, places, tokens
from flagplot.club.callers import Caller
from flagplot.club.denials import Invalid, blaming
from flagplot.club.forecasts import sources
from flagplot.club.game import briefing_for, game_of
from flagplot.club.line_up import LineUp, line_up
from flagplot.club.paging import page
from flagplot.club.ports import Club
from flagplot.club.scenarios import shelf
from flagplot.club.scenarios.bundled import bundled_opening
from flagplot.club.scenarios.proofs import proof_of
from flagplot.club.tables import CampaignRow, DeskRow
from flagplot.club.views.campaign import scenario_view, seat_name
from flagplot.engine.v1.bridge_pb2 import BattleTerms
from flagplot.engine.v1.deadlines_pb2 import SetDeadlinesRequest
from flagplot.engine.v1.picture_pb2 import Briefing
from flagplot.engine.v1.setting_pb2 import Setting
from flagplot.runtime.database import reading, writing
from flagplot.scenario import loading
from flagplot.scenario.opening import Opening


def list_scenarios(club: Club, request: api.ListScenariosRequest) -> api.ListScenariosResponse:
    return _bundled_scenarios()


@cache
def _bundled_scenarios() -> api.ListScenariosResponse:
    return api.ListScenariosResponse(scenarios=[scenario_view(loading.load(name)) for name in loading.bundled()])


@blaming("players")
def create_campaign(club: Club, caller: Caller, request: api.CreateCampaignRequest) -> api.CreateCampaignResponse:
    title = limits.line(request.title, "the title", field="title")
    seed = limits.line(request.seed, "the seed", field="seed") or secrets.token_hex(32)
    window_hours = limits.within(request.window_hours, "a window's hours", limits.WINDOW_HOURS, field="window_hours")
    with blaming("saved_scenario"):
        saved = shelf.take_down(club, caller, request.saved_scenario) if request.HasField("saved_scenario") else None
    closing = calendar.closing_in(request.closing)
    with blaming(request.WhichOneof("source") or "scenario"):
        opening = proof_of(club, saved.text).playable() if saved else _opening(request)
    if request.HasField("battles"):
        opening = opening.with_battles(battle_terms(request.battles))
    opening = opening.with_seats(set(_seats_named(opening, request)))
    automatic = sorted({briefing_for(opening.briefings, typed).seat for typed in set(request.automatic_seats)})
    people = line_up(club, caller, request, opening.briefings, automatic)

    # The log comes first: should the rest fail, nobody is left holding a token to a game that does not exist.
    campaign = secrets.token_hex(6)
    club.found(campaign, opening, seed, automatic, window_hours)
    if closing.ByteSize():
        club.log.SetDeadlines(SetDeadlinesRequest(campaign=campaign, window_hours=window_hours, closing=closing))
    row = CampaignRow(id=campaign, title=title, coaching=request.coaching, created_at=datetime.now(UTC))
    text = saved.text if saved else request.scenario_yaml
    return enrol(club, row, opening.setting, opening.briefings, people, automatic, saved, text)


def _seats_named(opening: Opening, request: api.CreateCampaignRequest) -> Iterator[str]:
    named = {
        "optional_seats": set(request.optional_seats),
        "automatic_seats": set(request.automatic_seats),
        "players": {player.seat for player in request.players},
    }
    for field, seats in named.items():
        with blaming(field):
            yield from (briefing_for(opening.every_briefing, typed).seat for typed in seats)


def enrol(
    club: Club,
    row: CampaignRow,
    setting: Setting,
    briefings: Sequence[Briefing],
    people: LineUp,
    automatic: Sequence[str],
    founded_on: shelf.Paper | None = None,
    scenario_text: str = "",
) -> api.CreateCampaignResponse:
    """Makes a campaign that is in the log one of the club's, with its desks, places and links."""
    created, campaign = api.CreateCampaignResponse(), row.id
    with writing(club.database) as session:
        row.title = row.title or setting.title
        session.add(row)
        session.flush()
        if founded_on:
            shelf.note_founding(session, campaign, founded_on)
        if scenario_text:
            sources.keep(session, campaign, scenario_text)
        people.seat(club, session, campaign)
        created.umpire_token = tokens.issue(session, campaign) if people.founder_umpires else ""
        for briefing in briefings:
            session.add(DeskRow(campaign=campaign, seat=briefing.seat, title=briefing.title))
            by_link = people.founder_umpires and briefing.seat not in people.players
            created.seats.add(
                seat=seat_name(setting, briefing, automatic=briefing.seat in automatic),
                token=tokens.issue(session, campaign, briefing.seat) if by_link else "",
            )
    created.campaign.CopyFrom(game_of(club, campaign).campaign)
    return created


@blaming("battles")
def battle_terms(given: campaign_pb2.BattleTerms) -> BattleTerms:
    if given.way not in ("automatic", "played", "ask"):
        raise Invalid('Battles are "automatic" or "played", or else "ask" leaves each to the umpire.', "battles.way")
    if given.way == "automatic":
        return BattleTerms(way=BattleTerms.AUTOMATIC)
    if not given.most_stops:
        raise Invalid("A played battle needs at least one stop.")
    return BattleTerms(
        way=BattleTerms.Way.Value(given.way.upper()),
        least_ships=limits.within(given.least_ships, "the ships that make a battle", limits.BATTLE_SHIPS),
        stop_minutes=limits.within(given.stop_minutes, "a stop's minutes", limits.STOP_MINUTES),
        most_stops=limits.within(given.most_stops, "a battle's stops", limits.STOPS),
    )


def _opening(request: api.CreateCampaignRequest) -> Opening:
    if request.HasField("scenario_yaml"):
        try:
            return loading.read(
                limits.text(request.scenario_yaml, "the scenario", limits.SCENARIO_CHARS, field="scenario_yaml"),
                "scenario",
            )
        except loading.ScenarioError as error:
            raise Invalid(str(error)) from error
    return bundled_opening(request.scenario)


def list_campaigns(club: Club, caller: Caller, request: api.ListCampaignsRequest) -> api.ListCampaignsResponse:
    """A fork's title and time would tell a host something of a game that he is playing in."""
    playing = set(places.played_by(club, caller.person))
    with reading(club.database) as session:
        rows = session.exec(select(CampaignRow)).all()
        rows = [each for each in rows if playing.isdisjoint(lineage.forebears(session, each.id))]
    rows, more = page(rows, lambda row: f"{row.created_at.timestamp():.6f} {row.id}", request, descending=True)
    return api.ListCampaignsResponse(campaigns=[game_of(club, row.id).campaign for row in rows], next_page_token=more)
