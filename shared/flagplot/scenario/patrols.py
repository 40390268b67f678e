"""A side's submarines and motor torpedo boats on patrol, as a scenario gives them."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from flagplot.engine.v1.chart_pb2 import Port
from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.engine.v1.patrols_pb2 import Patrol
from flagplot.engine.v1.setting_pb2 import Setting
from flagplot.rules import patrolling
from flagplot.rules.house import HouseTable
from flagplot.rules.names import side_of
from flagplot.rules.theatre import Theatre
from flagplot.scenario.faults import Place
from flagplot.scenario.forms import ANY_CASE, Form, Id, Name, ZoneCode


class PatrolEntry(Form):
    kind: Annotated[Literal["submarine", "motor torpedo boat"], ANY_CASE] = "submarine"
    boats: int = Field(default=1, ge=1, le=20)
    ship_class: Name | None = Field(default=None, alias="class")
    # Left out, it goes by the class's tons, or is medium (NCC 15.0).
    size: Annotated[Literal["small", "medium", "large"], ANY_CASE] | None = None
    # Its station, on which it starts. Left out, it starts in port.
    zone: ZoneCode | None = None
    # Left out, it is the side's nearest harbour.
    port: Name | None = None
    attack: Annotated[Literal["anything", "cruisers", "capital ships", "transports", "nothing"], ANY_CASE] | None = None
    wireless_silence: bool = False
    # Left out, it is the side's first.
    seat: Id | None = None

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if not (self.zone or self.port):
            raise ValueError("Give the zone that it patrols, or the port in which it lies, or both")
        if self.size and self.kind != "submarine":
            raise ValueError("Only submarines have a size. Take size out")
        return self


def mustered(patrol_id: str, seat: str, entry: PatrolEntry, built: ShipClass | None, port: Port | None) -> Patrol:
    """As far as the entry says. `fit_out` does the rest."""
    return Patrol(
        id=patrol_id,
        seat=seat,
        kind=Patrol.SUBMARINE if entry.kind == "submarine" else Patrol.MOTOR_TORPEDO_BOAT,
        boats=entry.boats,
        zone=entry.zone or (port.zone if port else ""),
        assigned_zone=entry.zone or "",
        ship_class=built.name if built else "",
        base=port.name if port else "",
        in_port=not entry.zone,
        quarry=Patrol.Quarry.Value(entry.attack.upper().replace(" ", "_")) if entry.attack else Patrol().quarry,
        wireless_silence=entry.wireless_silence,
    )


def fit_out(theatre: Theatre, patrol: Patrol, entry: PatrolEntry, place: Place) -> None:
    """One that starts on its station has used up the passage there."""
    house, built = theatre.house["patrols"], theatre.classes.get(patrol.ship_class)
    submarine = patrol.kind == Patrol.SUBMARINE
    size = entry.size or (_size_of(built, house) if built else "medium")
    patrol.tons = built.tons if built else house.whole(f"{size}_tons" if submarine else "motor_boat_tons")
    usual = house.whole("submarine_torpedoes" if submarine else "motor_boat_torpedoes")
    patrol.torpedoes = patrol.outfit = built.tubes.torpedoes if built else usual
    if built and (built.type == ShipClass.SUBMARINE) != submarine:
        mend = "is no submarine. Choose a class that is" if submarine else "is a submarine. Take kind out"
        (place / "class").fault(f"The {built.name} class {mend}.")
    elif not patrol.outfit:
        (place / "class").fault(f"The {patrol.ship_class} class has no torpedoes. Choose one that has.")
    choosy = submarine and theatre.setting.preset == Setting.NCC
    patrol.quarry = patrol.quarry or (Patrol.CRUISERS if choosy else Patrol.ANYTHING)
    patrol.base = patrol.base or theatre.board.nearest_port(patrol.zone, theatre.harbours(side_of(patrol.id))) or ""
    if submarine and patrol.base:
        patrol.endurance_turns = patrolling.endurance_turns(patrolling.ENDURANCE_DAYS[size])
    patrol.turns_out = patrolling.turns_from_home(theatre, patrol, patrol.zone)
    if entry.zone and (bar := patrolling.bar_to_station(theatre, patrol, entry.zone)):
        (place / "zone").fault(f"{bar[0].upper()}{bar[1:]}. Choose another.")


def _size_of(built: ShipClass, house: HouseTable) -> str:
    return next((size for size in ("small", "medium") if built.tons <= house[f"{size}_tons"]), "large")
