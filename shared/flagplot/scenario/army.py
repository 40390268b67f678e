"""A side's troops, and the roads by which they may march."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Self

from pydantic import Field, model_validator

from flagplot.engine.v1.chart_pb2 import Chart
from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.engine.v1.fleet_pb2 import Fleet
from flagplot.engine.v1.setting_pb2 import Side
from flagplot.engine.v1.troops_pb2 import Road, Troops
from flagplot.rules.marching import STATUTE_MILE_YD
from flagplot.rules.names import id_of, name_of
from flagplot.scenario.faults import Place
from flagplot.scenario.forms import COMMAS, Form, Id, Name
from flagplot.sea.geometry import range_yd
from flagplot.sea.units import nearest

_LEAST_TONS_A_MAN = 3


class TroopsEntry(Form):
    men: int = Field(ge=1, le=200_000)
    at: Name | None = None
    aboard: Name | None = None
    # Without, a garrison has no tools, and never is. Troops that are landed carry their own.
    entrenched: bool = True
    # Left out, it is the seat of the fleet that carries them, or the commander-in-chief.
    seat: Id | None = None

    @model_validator(mode="after")
    def _is_in_one_place(self) -> Self:
        if (self.at is None) == (self.aboard is None):
            raise ValueError("Give either at or aboard, and not both")
        return self


class RoadEntry(Form):
    between: Annotated[list[Name], Field(min_length=2, max_length=2), COMMAS]
    # Statute miles. Left out, they are reckoned from the chart.
    miles: float | None = Field(default=None, ge=0.1, le=1_000)


class Army:
    """One side's. Faults are noted and not raised."""

    def __init__(self, side: Side, chart: Chart, fleets: Sequence[Fleet], classes: Mapping[str, ShipClass]) -> None:
        self._side, self._classes = side, classes
        self._places = [port.name for port in chart.ports if port.country in (*side.countries, *side.allies)]
        self._fleets = {name_of(fleet.id): fleet for fleet in fleets}

    def raised(self, name: str, entry: TroopsEntry, seats: Sequence[str], chief: str, place: Place) -> Troops:
        """Those that start afloat are put into their transports."""
        troops = Troops(id=id_of(self._side.id, name), seat=chief, tools=entry.entrenched)
        if entry.at:
            troops.men = entry.men
            troops.place = (place / "at").pick(entry.at, self._places, "friendly port or town") or ""
        elif fleet := self._fleets.get((place / "aboard").pick(entry.aboard or "", self._fleets, "fleet") or ""):
            troops.men_afloat, troops.seat = entry.men, fleet.seat
            self._embark(troops, fleet, place)
        if entry.seat:
            troops.seat = (place / "seat").pick(entry.seat, seats, "seat on this side") or ""
        return troops

    def _embark(self, troops: Troops, fleet: Fleet, place: Place) -> None:
        """Each transport takes her share by tonnage."""
        ships = [ship for ship in fleet.ships if self._classes[ship.ship_class].type == ShipClass.TRANSPORT]
        tons, men = sum(self._classes[ship.ship_class].tons for ship in ships), troops.men_afloat
        room = tons // _LEAST_TONS_A_MAN - sum(each.men for ship in ships for each in ship.embarked)
        if not ships:
            return (place / "aboard").fault(f"{name_of(fleet.id)} has no transports. Give it some, or name another.")
        if men > room:
            return (place / "men").fault(
                f"{name_of(fleet.id)} has room for {room:,} men, at {_LEAST_TONS_A_MAN} tons of transport a man. "
                "Give it more transports, or send fewer men."
            )
        for ship in ships:
            own_tons = self._classes[ship.ship_class].tons
            if share := men * own_tons // tons:
                ship.embarked.add(troops=troops.id, men=share)
            men, tons = men - share, tons - own_tons
        return None


def roads(
    entries: Sequence[RoadEntry], chart: Chart, sides: Sequence[Side], winding_pct: float, place: Place
) -> list[Road]:
    countries = {country for side in sides for country in (*side.countries, *side.allies)}
    ports = {port.name: port for port in chart.ports}
    laid: dict[frozenset[str], Road] = {}
    for index, entry in enumerate(entries):
        here = place / index / "between"
        first, second = (ports.get(here.pick(typed, ports, "port on the chart") or "") for typed in entry.between)
        if not (first and second):
            continue
        ends = frozenset((first.name, second.name))
        if neutral := next((port for port in (first, second) if port.country not in countries), None):
            here.fault(f"{neutral.name} is neutral, and no troops may march there. Take this road out.")
        elif len(ends) == 1:
            here.fault(f"This road begins and ends at {first.name}. Name two places.")
        elif ends in laid:
            here.fault(f"There is already a road between {first.name} and {second.name}. Give it once.")
        length_yd = entry.miles * STATUTE_MILE_YD if entry.miles else range_yd(first.at, second.at) * winding_pct / 100
        laid[ends] = Road(first=first.name, second=second.name, length_yd=max(1, nearest(length_yd)))
    return list(laid.values())
