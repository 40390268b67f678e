"""Class lists: guns, torpedoes and the classes of ship that carry them (NWC A-1, A-3, A-4)."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from flagplot.engine.v1.classes_pb2 import Battery, Gun, ShipClass, Torpedo, Tubes
from flagplot.rules.names import folded
from flagplot.scenario.aircraft import AircraftEntry, AviationEntry
from flagplot.scenario.faults import Place
from flagplot.scenario.forms import ANY_CASE, Form, Label, Name, Prose, tried
from flagplot.scenario.life import USUAL_BUILD, Build, ShipType, life_hits
from flagplot.scenario.ratings import RatingsEntry
from flagplot.sea.units import MILE_YD, TURN_MIN, ZONE_YD, nearest, nearest_half_knot

UNSOURCED = "given by the scenario"
# In pounds to the cube of the calibre in inches. Shells of the period have 0.3 to 0.7.
_LIGHTEST_SHELL = 0.05

Barrels = Annotated[int, Field(ge=0, le=60)]


class GunEntry(Form):
    calibre_in: float = Field(ge=1, le=20)
    shell_lb: float = Field(ge=1, le=5_000)
    muzzle_fps: int = Field(ge=500, le=4_000)
    range_yd: int = Field(ge=1_000, le=50_000)
    source: Prose = UNSOURCED

    @model_validator(mode="after")
    def _the_shell_suits_the_gun(self) -> Self:
        """Which also catches 1.400, where a German means 1,400."""
        if self.shell_lb < _LIGHTEST_SHELL * self.calibre_in**3:
            raise ValueError(
                f"{self.shell_lb:g} lb is far too light for a shell of {self.calibre_in:g} inches. "
                "Give pounds and inches, with a point only for decimals"
            )
        return self

    def gun(self, name: str) -> Gun:
        return Gun(name=name, shell_lb=nearest(self.shell_lb), **self.model_dump(exclude={"source", "shell_lb"}))


class TorpedoEntry(Form):
    speed_kt: float = Field(ge=10, le=60)
    run_yd: int = Field(ge=300, le=50_000)
    # A second setting (NWC G-200).
    fast_kt: float = Field(default=0, ge=0, le=60)
    fast_run_yd: int = Field(default=0, ge=0, le=50_000)
    # In 14-inch penetrative hits (NWC G-225).
    warhead_hits: float = Field(ge=0.1, le=10)
    source: Prose = UNSOURCED


class BatteryEntry(Form):
    gun: Label
    guns: int = Field(ge=1, le=60)
    broadside: Barrels
    ahead: Barrels
    astern: Barrels
    rounds_per_gun: int = Field(ge=1, le=2_000)
    turrets: bool = False

    @model_validator(mode="after")
    def _no_more_bear_than_are_carried(self) -> Self:
        if max(self.broadside, self.ahead, self.astern) > self.guns:
            raise ValueError(f"More guns bear than the {self.guns} that she carries. Lower the figure, or raise guns")
        return self


class TubesEntry(Form):
    torpedo: Label
    tubes: int = Field(ge=1, le=60)
    broadside: Barrels
    torpedoes: int = Field(ge=1, le=200)
    submerged: bool = False

    @model_validator(mode="after")
    def _no_more_bear_than_are_carried(self) -> Self:
        if self.broadside > self.tubes:
            raise ValueError(f"More tubes bear than the {self.tubes} that she carries. Lower broadside, or raise tubes")
        return self


class ClassEntry(RatingsEntry):
    type: Annotated[ShipType, ANY_CASE]
    tons: int = Field(ge=50, le=100_000)
    length_ft: float = Field(ge=30, le=1_200)
    beam_ft: float = Field(ge=5, le=200)
    draught_ft: float = Field(ge=2, le=50)
    speed_kt: float = Field(ge=4, le=50)
    screws: int = Field(default=2, ge=1, le=4)
    fuel: Annotated[Literal["coal", "oil"], ANY_CASE] = "coal"
    # At one zone a turn, which is 8 knots.
    range_nm: int = Field(ge=100, le=40_000)
    wireless_nm: int = Field(ge=0, le=5_000)
    belt_in: float = Field(default=0, ge=0, le=30)
    deck_in: float = Field(default=0, ge=0, le=15)
    # The main battery first.
    batteries: list[BatteryEntry] = Field(default=[], max_length=4)
    # Whether the main battery has one.
    director: bool = False
    stable_zenith: bool = False
    tubes: TubesEntry | None = None
    mines: int = Field(default=0, ge=0, le=2_000)
    star_shell: bool = False
    smoke_apparatus: bool = False
    paravanes: bool = False
    direction_finder: bool = False
    depth_charges: int = Field(default=0, ge=0, le=500)
    hydrophones: bool = False
    # For a submarine: the speed that her battery gives for one hour, and the deepest that she may go.
    submerged_kt: float = Field(default=0, ge=0, le=25)
    diving_depth_ft: int = Field(default=200, ge=60, le=1_000)
    aviation: AviationEntry | None = None
    # The row of the War College's table of life, if not the usual one for her type; or the life itself.
    build: Annotated[Build, ANY_CASE] | None = None
    life_hits: float | None = Field(default=None, ge=0.01, le=100)
    source: Prose = UNSOURCED

    @model_validator(mode="after")
    def _only_submarines_dive(self) -> Self:
        if self.type == "submarine" and not nearest_half_knot(self.submerged_kt):
            raise ValueError("A submarine needs submerged_kt, the speed that her battery gives for one hour")
        if self.type != "submarine" and self.submerged_kt:
            raise ValueError("Only a submarine has submerged_kt. Take it out, or make her type submarine")
        return self


class ClassList(Form):
    guns: dict[Label, GunEntry] = Field(default={}, max_length=200)
    torpedoes: dict[Label, TorpedoEntry] = Field(default={}, max_length=200)
    aircraft: dict[Name, AircraftEntry] = Field(default={}, max_length=200)
    # Each is a ClassEntry once it has taken what it lacks from the class that it is `like`, or that it replaces.
    classes: dict[Name, dict[str, Any]] = Field(default={}, max_length=500)


def _as_known(typed: str, known: Collection[str]) -> str:
    """So that a change to Konig is a change to König, and not a new entry."""
    wanted = folded(typed)
    return typed if typed in known else next((name for name in known if folded(name) == wanted), typed)


@dataclass(frozen=True)
class Register:
    """Every gun, torpedo, aircraft and class that a scenario may use. A class that has a fault is None."""

    guns: Mapping[str, GunEntry] = field(default_factory=dict)
    torpedoes: Mapping[str, TorpedoEntry] = field(default_factory=dict)
    classes: Mapping[str, ClassEntry | None] = field(default_factory=dict)
    aircraft: Mapping[str, AircraftEntry] = field(default_factory=dict)

    def adding(self, more: ClassList, place: Place) -> "Register":
        classes = dict(self.classes)
        guns = {_as_known(typed, self.guns): entry for typed, entry in more.guns.items()}
        torpedoes = {_as_known(typed, self.torpedoes): entry for typed, entry in more.torpedoes.items()}
        aircraft = {_as_known(typed, self.aircraft): entry for typed, entry in more.aircraft.items()}
        grown = Register({**self.guns, **guns}, {**self.torpedoes, **torpedoes}, classes, {**self.aircraft, **aircraft})
        for typed, figures in more.classes.items():
            name = _as_known(typed, self.classes)
            given = {key: figure for key, figure in figures.items() if figure is not None}
            classes[name] = grown._entry(name, given, place / "classes" / typed)
        return grown

    def _entry(self, name: str, figures: dict[str, Any], place: Place) -> ClassEntry | None:
        if "like" in figures or name in self.classes:
            like = (place / "like").pick(str(figures.pop("like", name)), self.classes, "earlier class")
            model = self.classes[like] if like else None
            if model is None:
                return None
            changed = f"{model.source}; {', '.join(figures)} changed from {like}" if figures else model.source
            figures = model.model_dump() | {"source": changed} | figures
        entry = tried(ClassEntry, figures, place)
        return self._armed(entry, place) if entry else None

    def _armed(self, entry: ClassEntry, place: Place) -> ClassEntry | None:
        """With its weapons named exactly as their tables have them."""
        noted = len(place.faults)
        batteries = [
            battery.model_copy(
                update={"gun": (place / "batteries" / index / "gun").pick(battery.gun, self.guns, "gun")}
            )
            for index, battery in enumerate(entry.batteries)
        ]
        tubes = entry.tubes and entry.tubes.model_copy(
            update={"torpedo": (place / "tubes" / "torpedo").pick(entry.tubes.torpedo, self.torpedoes, "torpedo")}
        )
        return entry.model_copy(update={"batteries": batteries, "tubes": tubes}) if len(place.faults) == noted else None

    def ship_class(self, name: str) -> ShipClass | None:
        entry = self.classes[name]
        if entry is None:
            return None
        life = entry.life_hits or life_hits(entry.tons, entry.build or USUAL_BUILD[entry.type])
        dives, ratings = entry.type == "submarine", entry.stated()
        return ShipClass(
            name=name,
            type=ShipClass.Type.Value(entry.type.upper().replace(" ", "_").replace("-", "_")),
            life_millihits=nearest(life * 1_000),
            batteries=[self._battery(each, None if index else entry) for index, each in enumerate(entry.batteries)],
            tubes=self._tubes(entry.tubes, dives) if entry.tubes else None,
            fuel=ShipClass.OIL if dives else ShipClass.Fuel.Value(entry.fuel.upper()),
            fuel_min=entry.range_nm * MILE_YD * TURN_MIN // ZONE_YD,
            tons=entry.tons,
            length_ft=nearest(entry.length_ft),
            beam_ft=nearest(entry.beam_ft),
            draught_ft=nearest(entry.draught_ft),
            speed_kt=nearest_half_knot(entry.speed_kt),
            screws=entry.screws,
            belt_in=entry.belt_in,
            deck_in=entry.deck_in,
            mines=entry.mines,
            paravanes=entry.paravanes,
            direction_finder=entry.direction_finder,
            depth_charges=entry.depth_charges,
            hydrophones=entry.hydrophones or dives,
            submerged_kt=nearest_half_knot(entry.submerged_kt),
            diving_depth_ft=entry.diving_depth_ft * dives,
            aviation=entry.aviation.aviation() if entry.aviation else None,
            star_shell=entry.star_shell,
            smoke_apparatus=entry.smoke_apparatus,
            wireless_nm=entry.wireless_nm,
            source=entry.source,
            ratings=ratings if ratings.ListFields() else None,
        )

    def _battery(self, entry: BatteryEntry, main_of: ClassEntry | None) -> Battery:
        return Battery(
            gun=self.guns[entry.gun].gun(entry.gun),
            director=bool(main_of and (main_of.director or main_of.stable_zenith)),
            stable_zenith=bool(main_of and main_of.stable_zenith),
            rounds=entry.guns * entry.rounds_per_gun,
            **entry.model_dump(exclude={"gun", "rounds_per_gun"}),
        )

    def _tubes(self, entry: TubesEntry, dives: bool) -> Tubes:
        figures = self.torpedoes[entry.torpedo]
        torpedo = Torpedo(
            name=entry.torpedo,
            speed_kt=figures.speed_kt,
            run_yd=figures.run_yd,
            fast_kt=figures.fast_kt,
            fast_run_yd=figures.fast_run_yd,
            warhead_millihits=nearest(figures.warhead_hits * 1_000),
        )
        return Tubes(torpedo=torpedo, **entry.model_dump(exclude={"torpedo"}) | {"submerged": entry.submerged or dives})
