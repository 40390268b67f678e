"""Aircraft, squadrons and air stations, as an author writes them. See `docs/reference/scenario-file.md`."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from flagplot.engine.v1.aircraft_pb2 import Aircraft, Aviation
from flagplot.scenario.forms import ANY_CASE, Form, Geographic, Id, Name, Prose
from flagplot.sea.units import nearest

Role = Literal[
    "fighter", "scout", "observation", "dive bomber", "torpedo", "patrol", "rigid airship", "non-rigid airship"
]
Radius = Literal["zr-3", "zrs-4", "non-rigid"]

# NWC J-35: miles, by knots.
_RADII_NM: dict[Radius, dict[int, int]] = {
    "zr-3": {40: 4_500, 45: 4_000, 50: 3_000},
    "zrs-4": {50: 9_000, 70: 4_200},
    "non-rigid": {40: 800, 50: 500},
}


def airship_endurance_h(radius_of: Radius, speed_kt: int) -> float:
    """At the first tabled speed that is no less than hers, or else at the last (ruling R100)."""
    radii_nm = _RADII_NM[radius_of]
    tabled_kt = next((each for each in radii_nm if each >= speed_kt), max(radii_nm))
    return radii_nm[tabled_kt] / max(tabled_kt, speed_kt)


class AircraftEntry(Form):
    role: Annotated[Role, ANY_CASE]
    seaplane: bool = False
    seats: int = Field(default=2, ge=1, le=100)
    cruise_kt: int = Field(ge=20, le=400)
    full_kt: int | None = Field(default=None, ge=20, le=600)
    # At cruising speed, with no bombs. An airship that has none takes a row of NWC J-35.
    endurance_h: float | None = Field(default=None, ge=0.5, le=400)
    radius_of: Annotated[Radius, ANY_CASE] | None = None
    # Left out, it is half.
    full_speed_endurance_h: float | None = Field(default=None, ge=0.1, le=400)
    ceiling_ft: int = Field(default=12_000, ge=1_000, le=50_000)
    # Left out, a load costs no endurance (NWC J-2(b)).
    fuel_lb: int = Field(default=0, ge=0, le=500_000)
    bombs: int = Field(default=0, ge=0, le=100)
    bomb_lb: int = Field(default=0, ge=0, le=4_000)
    torpedo: bool = False
    wireless_nm: int = Field(default=0, ge=0, le=5_000)
    source: Prose = "given by the scenario"

    @model_validator(mode="after")
    def _could_fly(self) -> Self:
        if self.endurance_h is None and "airship" not in self.role:
            raise ValueError("An aeroplane needs endurance_h, its hours at cruising speed. Add it")
        if bool(self.bombs) != bool(self.bomb_lb):
            raise ValueError("Give both bombs and bomb_lb, or neither")
        if (self.full_kt or self.cruise_kt) < self.cruise_kt:
            raise ValueError(f"Full speed is less than the {self.cruise_kt} knots at which it cruises. Raise full_kt")
        return self

    def aircraft(self, name: str) -> Aircraft:
        radius_of = self.radius_of or ("zr-3" if self.role == "rigid airship" else "non-rigid")
        endurance_h = self.endurance_h or airship_endurance_h(radius_of, self.cruise_kt)
        return Aircraft(
            name=name,
            role=Aircraft.Role.Value(self.role.upper().replace(" ", "_").replace("-", "_")),
            full_kt=self.full_kt or self.cruise_kt,
            endurance_min=nearest(endurance_h * 60),
            full_speed_endurance_min=nearest((self.full_speed_endurance_h or endurance_h / 2) * 60),
            **self.model_dump(exclude={"role", "full_kt", "endurance_h", "radius_of", "full_speed_endurance_h"}),
        )


class AviationEntry(Form):
    planes: int = Field(ge=1, le=200)
    flight_deck: bool = False
    catapults: int = Field(default=0, ge=0, le=6)
    cranes: int = Field(default=1, ge=0, le=6)

    def aviation(self) -> Aviation:
        return Aviation(**self.model_dump())


class SquadronEntry(Form):
    aircraft: Name
    planes: int = Field(default=1, ge=1, le=100)


class EmbarkedEntry(SquadronEntry):
    ship: Name


class AirStationEntry(Form):
    port: Name | None = None
    at: Geographic | None = None
    # Left out, it is the commander-in-chief's.
    seat: Id | None = None
    # The line of its airship sheds. Left out, they turn with the wind (NWC J-34).
    shed_deg: int | None = Field(default=None, ge=0, le=360)
    mooring_mast: bool = False
    squadrons: dict[Name, SquadronEntry] = Field(min_length=1, max_length=30)

    @model_validator(mode="after")
    def _is_in_one_place(self) -> Self:
        if (self.port is None) == (self.at is None):
            raise ValueError("Give either port or at, and not both")
        return self
