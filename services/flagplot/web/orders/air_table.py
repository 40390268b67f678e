"""The air side of the plotting table: the squadron in hand, its drafted flights, and what is offered for the last."""

from dataclasses import dataclass
from functools import cached_property

from flagplot.api.v1.aircraft_pb2 import Flight, Squadron
from flagplot.api.v1.picture_pb2 import Picture
from flagplot.web.orders import sheet
from flagplot.web.orders.fleet_order import Step
from flagplot.web.orders.flight_order import (
    ATTEND,
    COVER,
    ESCORT,
    MEANINGS,
    ON_REPORT,
    SHADOW,
    STAND_DOWN,
    STRIKE,
    FlightOrder,
    orders_for,
)

_HEIGHTS_FT = (1_000, 2_000, 4_000, 8_000, 12_000)
_MOST_CONTACTS = 8
_STALE_MIN = 1_440


def squadron_named(picture: Picture, name: str) -> Squadron | None:
    return next((squadron for squadron in picture.air.squadrons if squadron.name == name), None)


def _station_of(squadron: Squadron) -> str:
    return squadron.fleet or squadron.base


@dataclass(frozen=True)
class AirTable:
    text: str
    picture: Picture
    squadron: Squadron

    @cached_property
    def orders(self) -> list[FlightOrder]:
        return orders_for(self.text, self.squadron.name)

    @property
    def order(self) -> FlightOrder:
        return self.orders[-1] if self.orders else FlightOrder()

    @property
    def mission(self) -> str:
        """The one that a click on the chart would serve."""
        return self.order.mission or self.squadron.missions[0]

    @property
    def missions(self) -> dict[str, str]:
        """With what each means."""
        return {each: MEANINGS.get(each, "") for each in [*self.squadron.missions, STAND_DOWN]}

    @property
    def away(self) -> list[Flight]:
        return [flight for flight in self.picture.air.flights if flight.squadron == self.squadron.name]

    @property
    def reach(self) -> Squadron.Reach:
        """With the load that it is to take, or would take for its usual work."""
        usual = self.loads[0] if self.mission == STRIKE and self.loads else self.squadron.reaches[0]
        return next((each for each in self.loads if each.load == self.order.options.get("load")), usual)

    @property
    def loads(self) -> list[Squadron.Reach]:
        return [each for each in self.squadron.reaches if each.mission == self.mission]

    @property
    def targets(self) -> dict[str, str]:
        """Those that are not picked on the chart, by their words in an order."""
        if self.mission in (SHADOW, STRIKE):
            return {
                f"contact {each.number}": f"Contact {each.number}: {each.strength} in {each.zone}, {each.seen.clock}"
                for each in self.picture.contacts[:_MOST_CONTACTS]
                if each.age_min <= _STALE_MIN
            } | ({ON_REPORT: "The next that is reported within reach"} if self.mission == STRIKE else {})
        if self.mission in (COVER, ATTEND):
            return {fleet.name: fleet.name for fleet in self.picture.fleets}
        here = (each for each in self.picture.air.squadrons if _station_of(each) == _station_of(self.squadron))
        others = (each for each in here if each != self.squadron and STRIKE in each.missions)
        return {each.name: each.name for each in others} if self.mission == ESCORT else {}

    @property
    def waypoints(self) -> list[Step]:
        """For the chart, where those that are zones can be dragged."""
        return [*map(Step, self.order.targets)]

    @property
    def heights_ft(self) -> list[int]:
        return [each for each in _HEIGHTS_FT if each <= self.squadron.ceiling_ft]

    @property
    def unfinished_line(self) -> int:
        """A mission that has just been picked is not yet at fault for having no target."""
        return sheet.line_numbers(self.text, self.squadron.name)[-1] if self.order.wants_a_target else 0
