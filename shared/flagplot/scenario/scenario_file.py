"""The scenario file, as its author writes it. `docs/reference/scenario-file.md` describes it."""

# Pydantic copies a mutable default for each instance.
# ruff: noqa: RUF012

from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Discriminator, Field, Tag, TypeAdapter, model_validator

from flagplot.scenario.aircraft import AirStationEntry, EmbarkedEntry
from flagplot.scenario.army import RoadEntry, TroopsEntry
from flagplot.scenario.chart_file import ChartFile
from flagplot.scenario.class_list import ClassList
from flagplot.scenario.forms import (
    ANY_CASE,
    COMMAS,
    NOT_A_COUNT,
    Form,
    Geographic,
    Id,
    Moment,
    Name,
    Names,
    Prose,
    Sides,
    Title,
    ZoneCode,
)
from flagplot.scenario.life import ShipType
from flagplot.scenario.patrols import PatrolEntry
from flagplot.scenario.ratings import RatingsEntry
from flagplot.scenario.shore import ShoreBatteryEntry
from flagplot.sea.units import TURNS_A_DAY, ZONE_YD

MOST_TURNS = 366 * TURNS_A_DAY
_OBJECTIVES = ("bombard", "unload", "mine", "guard", "sink", "take", "hold", "reach")

Bearing = Annotated[int, Field(ge=0, le=360)]
Offset = Annotated[int, Field(ge=-ZONE_YD // 2, le=ZONE_YD // 2)]


def _given(form: Form, *keys: str) -> list[str]:
    return [key for key in keys if getattr(form, key) is not None]


def _exactly_one(form: Form, first: str, second: str) -> None:
    if len(_given(form, first, second)) != 1:
        raise ValueError(f"Give either {first} or {second}, and not both")


class WeatherEntry(Form):
    state: Annotated[Literal["clear", "mist", "fog", "squall", "storm", "gale"], ANY_CASE] = "clear"
    wind_from_deg: Bearing = 270
    # Left out, it suits the state.
    wind_force: int | None = Field(default=None, ge=0, le=12)
    # By day. Over 32,000 in clear weather is the War College's high visibility (NWC D-4).
    visibility_yd: int | None = Field(default=None, ge=200, le=80_000)


class StationEntry(Form):
    ahead_yd: Offset = 0
    starboard_yd: Offset = 0


class StandingEntry(Form):
    stance: Annotated[Literal["engage", "shadow", "avoid"], ANY_CASE] = "engage"
    run_at_odds_pct: int = Field(default=200, ge=0, le=10_000)
    press_on_through_mines: bool = False
    wireless_silence: bool = False
    jam: bool = False
    pursue: bool = False
    wake_for: Annotated[Literal["any contact", "cruisers", "capital ships", "nothing"], ANY_CASE] = "any contact"


class LeaderEntry(Form):
    # Left out, it is the fleet's first ship.
    ship: Name | None = None
    reports_to: Name | None = None
    major: bool = False


SomeNames = Annotated[list[Name], Field(min_length=1, max_length=500), COMMAS]
# Ships by class.
Division = Annotated[dict[Name, Annotated[SomeNames, NOT_A_COUNT]], Field(min_length=1)]


class FleetEntry(RatingsEntry):
    # For a fleet with one leader, of whom there is no more to say.
    leader: Name | None = None
    leaders: dict[Name, LeaderEntry] = Field(default={}, max_length=20)
    port: Name | None = None
    # Other ports, among which its player may choose (NCC 3.0).
    may_start_at: Names = []
    zone: ZoneCode | None = None
    at: Geographic | None = None
    course_deg: Bearing = 0
    # The zones that it is making for, on an intercept mission, until it has other orders.
    bound_for: Annotated[list[ZoneCode], Field(max_length=20), COMMAS] = []
    # On the tactical board from the first move.
    in_action: bool = False
    # The first ship of the first division is the flagship.
    divisions: dict[Name, Division] = Field(min_length=1, max_length=50)
    stations: dict[Name, StationEntry] = Field(default={}, max_length=50)
    standing: StandingEntry = StandingEntry()
    # By ship.
    damage_pct: dict[Name, Annotated[int, Field(ge=1, le=99)]] = Field(default={}, max_length=500)
    # By division or ship.
    ratings: dict[Name, RatingsEntry] = Field(default={}, max_length=500)
    months_out_of_dock: int = Field(default=0, ge=0, le=120)
    squadrons: dict[Name, EmbarkedEntry] = Field(default={}, max_length=100)

    @model_validator(mode="after")
    def _is_in_one_place(self) -> Self:
        if self.at is None or self.port or self.zone:
            _exactly_one(self, "port", "at" if self.at and self.port else "zone")
        if self.at and self.zone:
            _exactly_one(self, "zone", "at")
        if self.in_action and self.port:
            raise ValueError("A fleet in port cannot start in action. Give it a zone, or a place with at")
        if self.may_start_at and not self.port:
            raise ValueError("A fleet with may_start_at needs a port, at which it starts if its player chooses none")
        if self.leader and self.leaders:
            raise ValueError("Give either leader or leaders, and not both")
        return self


class PostEntry(Form):
    name: Name
    port: Name | None = None
    at: Geographic | None = None
    wireless_nm: int = Field(default=1_000, ge=0, le=12_000)

    @model_validator(mode="after")
    def _is_in_one_place(self) -> Self:
        _exactly_one(self, "port", "at")
        return self


class SeatEntry(Form):
    title: Title
    post: PostEntry | None = None
    aboard: Name | None = None
    # The flag officer whose part it is. Left out, it is the fleet's senior who has no seat yet.
    leader: Name | None = None
    # Left empty unless the campaign's founder asks for it. Its fleets are then the commander-in-chief's.
    optional: bool = False
    special_idea: Prose = ""
    # Left out, it is every fleet that no other seat names.
    commands: Names | None = None
    plans: dict[Title, Prose] = Field(default={}, max_length=20)
    lessons: list[Prose] = Field(default=[], max_length=50)

    @model_validator(mode="after")
    def _is_in_one_place(self) -> Self:
        _exactly_one(self, "post", "aboard")
        return self


class CircuitEntry(Form):
    kc: int = Field(ge=1, le=100_000)
    # Left out, it is all.
    stations: Names = []


class FinderEntry(Form):
    port: Name | None = None
    at: Geographic | None = None
    # Its arc of calibration, clockwise (NWC D-32).
    from_deg: Bearing = 0
    to_deg: Bearing = 360

    @model_validator(mode="after")
    def _is_in_one_place(self) -> Self:
        _exactly_one(self, "port", "at")
        return self


class MinefieldEntry(Form):
    # Each side gets a field of this size.
    sides: Sides = Field(min_length=1, max_length=50)
    lines: int = Field(default=1, ge=1, le=20)
    mines: int = Field(ge=1, le=20_000)
    # Left out, it is the day before the start.
    laid: Moment | None = None
    known_to_enemy: bool = False


class ObjectiveEntry(Form):
    bombard: Name | None = None
    unload: Name | None = None
    mine: Name | None = None
    guard: Name | None = None
    take: Name | None = None
    hold: Name | None = None
    reach: Name | None = None
    sink: Annotated[ShipType, ANY_CASE] | None = None
    # How many are to be unloaded, sunk or brought in.
    ships: int = Field(default=1, ge=1, le=500)
    points: int = Field(ge=0, le=100_000)
    by: Moment | None = None

    @property
    def kind(self) -> str:
        return _given(self, *_OBJECTIVES)[0]

    @model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        if len(_given(self, *_OBJECTIVES)) != 1:
            raise ValueError(f"Give just one of {', '.join(_OBJECTIVES)}")
        if self.ships > 1 and self.kind not in ("unload", "reach", "sink"):
            raise ValueError("Only unload, reach and sink count ships. Take ships out")
        if self.reach and self.by:
            raise ValueError("Ships that reach a harbour are counted at the end. Take by out, or give fewer turns")
        return self


class TradeRouteEntry(Form):
    # Ports and zones.
    through: Annotated[list[Name], Field(min_length=2, max_length=50), COMMAS]
    major: bool = False


class DockyardsEntry(Form):
    capital_berths: int | None = Field(default=None, ge=0, le=50)
    light_berths: int | None = Field(default=None, ge=0, le=50)
    capital_pct: int | None = Field(default=None, ge=1, le=10_000)
    light_pct: int | None = Field(default=None, ge=1, le=10_000)


class WithdrawalEntry(Form):
    ships: int = Field(default=1, ge=1, le=100)
    type: Annotated[ShipType, ANY_CASE]


class EventEntry(Form):
    text: Prose
    # Left out, it may befall either.
    side: Id | None = None
    days: int = Field(default=14, ge=1, le=366)
    withdraw: WithdrawalEntry | None = None
    demand: ObjectiveEntry | None = None
    effect: Annotated[Literal["strike", "coal shortage", "new cipher"], ANY_CASE] | None = None

    @model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        if len(_given(self, "withdraw", "demand", "effect")) > 1:
            raise ValueError("Give at most one of withdraw, demand and effect")
        return self


class EventTable(Form):
    events: list[EventEntry]


class SteamingEntry(Form):
    waters: Annotated[Literal["temperate", "tropical"], ANY_CASE] = "temperate"
    # Classes. Left out, it is all but battleships, battlecruisers, light cruisers and destroyers.
    reciprocating: Names | None = None
    second_line: Names = []
    deck_coal: bool = False


class BattlesEntry(Form):
    fought: Annotated[Literal["automatic", "played", "ask"], ANY_CASE] = "automatic"
    least_ships: int = Field(default=8, ge=0, le=2_000)
    stop_minutes: int = Field(default=5, ge=0, le=10_000)
    most_stops: int = Field(default=30, ge=1, le=160)


class SideEntry(RatingsEntry):
    name: Title
    countries: SomeNames
    allies: Names = []
    seats: dict[Id, SeatEntry] = Field(min_length=1, max_length=20)
    fleets: dict[Name, FleetEntry] = Field(min_length=1, max_length=100)
    minefields: list[MinefieldEntry] = Field(default=[], max_length=200)
    batteries: dict[Name, ShoreBatteryEntry] = Field(default={}, max_length=100)
    troops: dict[Name, TroopsEntry] = Field(default={}, max_length=40)
    objectives: list[ObjectiveEntry] = Field(default=[], max_length=100)
    navy: Annotated[Literal["british", "german"], ANY_CASE] | None = None
    reads_ciphers_from: Moment | None = None
    dockyards: DockyardsEntry = DockyardsEntry()
    raids: int = Field(default=1, ge=0, le=100)
    trade_routes: dict[Name, TradeRouteEntry] = Field(default={}, max_length=20)
    patrols: dict[Name, PatrolEntry] = Field(default={}, max_length=16)
    air_stations: dict[Name, AirStationEntry] = Field(default={}, max_length=20)
    # Left out, all guard one.
    circuits: dict[Name, CircuitEntry] = Field(default={}, max_length=12)
    # Left out, they are at the side's own bases and posts.
    direction_finders: dict[Name, FinderEntry] | None = Field(default=None, max_length=50)


def _hyphened(word: str) -> str:
    return word.replace(" ", "-")


def _yes_or_details(value: object) -> object:
    return ({} if TypeAdapter(bool).validate_python(value) else None) if isinstance(value, str) else value


ChartOrItsName = Annotated[
    Annotated[str, Tag("[name]")] | Annotated[ChartFile, Tag("[chart]")],
    Discriminator(lambda given: "[name]" if isinstance(given, str) else "[chart]"),
]


class ScenarioFile(ClassList):
    """A scenario is a class list too, whose entries add to the one that it names, or alter it."""

    title: Title
    summary: Prose = ""
    start: Moment
    hours_ahead_of_gmt: float | None = Field(default=None, ge=-12, le=14)
    turns: int = Field(ge=1, le=MOST_TURNS)
    chart: ChartOrItsName
    class_list: str | None = None
    rules: Annotated[Literal["ncc", "nw"], ANY_CASE] = "ncc"
    signals: Annotated[Literal["timed", "shared"], ANY_CASE] = "shared"
    gunnery: Annotated[Literal["battle", "war-college"], BeforeValidator(_hyphened), ANY_CASE] = "battle"
    steaming: Annotated[SteamingEntry | None, BeforeValidator(_yes_or_details)] = None
    gales_sink_destroyers: bool = True
    battles: BattlesEntry = BattlesEntry()
    wake_days: int = Field(default=1, ge=1, le=30)
    # Left out, a campaign of more than a month has the house table.
    events: list[EventEntry] | None = Field(default=None, max_length=100)
    # By region.
    weather: dict[Name, WeatherEntry] = Field(default={}, max_length=20)
    roads: list[RoadEntry] = Field(default=[], max_length=200)
    # By port: the places and countries that its line runs through, or "none".
    cables: dict[Name, SomeNames] = Field(default={}, max_length=500)
    house_rules: dict[str, dict[str, float]] = {}
    general_idea: Prose = ""
    sides: dict[Id, SideEntry] = Field(min_length=2, max_length=2)
