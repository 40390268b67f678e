"""Where a make of aircraft takes off and lands, and the conditions there at one minute (NWC J-3)."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum

from flagplot.engine.v1.aircraft_pb2 import Aircraft, AirStation, Aviation, FlightDeck
from flagplot.engine.v1.fleet_pb2 import Fleet, Ship, Weather
from flagplot.engine.v1.setting_pb2 import Setting
from flagplot.rules.aviation import Base, is_airship
from flagplot.rules.condition import above_water_pct, max_speed_kt
from flagplot.rules.house import HouseTable
from flagplot.rules.light import is_night
from flagplot.rules.names import name_of
from flagplot.rules.seaway import Sea, sea_of
from flagplot.rules.theatre import Theatre
from flagplot.sea.units import KT_A_FORCE


class Gear(Enum):
    """How a plane gets into the air."""

    FIELD = "field"
    SHED = "shed"
    SLIPWAY = "slipway"
    FLIGHT_DECK = "flight deck"
    CATAPULT = "catapult"
    CRANE = "crane"


@dataclass(frozen=True)
class Deck:
    """It holds only what a force knows of itself, so it may be made from a Picture as well as from the World."""

    theatre: Theatre
    aircraft: Aircraft
    weather: Weather
    night: bool
    minute: int
    fleet: Fleet | None = None
    ship: Ship | None = None
    station: AirStation | None = None

    @classmethod
    def of(cls, theatre: Theatre, aircraft: Aircraft, base: Base, weather: Iterable[Weather], minute: int) -> "Deck":
        there = cls.ashore(theatre, aircraft, base.station.zone, weather, minute)
        station = base.station if isinstance(base.station, AirStation) else None
        return replace(there, fleet=base.fleet, ship=base.ship, station=station)

    @classmethod
    def ashore(cls, theatre: Theatre, aircraft: Aircraft, zone: str, weather: Iterable[Weather], minute: int) -> "Deck":
        night = is_night(theatre.regions[theatre.board.zones[zone].region], minute)
        return cls(theatre, aircraft, theatre.weather_in(zone, weather), night, minute)

    @classmethod
    def aboard(
        cls, theatre: Theatre, aircraft: Aircraft, fleet: Fleet, ship: Ship, weather: Iterable[Weather], minute: int
    ) -> "Deck":
        return cls.of(theatre, aircraft, Base(fleet, ship), weather, minute)

    @property
    def house(self) -> HouseTable:
        return self.theatre.house["flying_risks"]

    @property
    def by_naval_warfare(self) -> bool:
        return self.theatre.setting.preset == Setting.NW

    @property
    def airship(self) -> bool:
        return is_airship(self.aircraft)

    @property
    def large(self) -> bool:
        """VT and VP. The rest are of one size (NWC J-5(d))."""
        return self.aircraft.role in (Aircraft.TORPEDO, Aircraft.PATROL)

    @property
    def name(self) -> str:
        return name_of(self.ship.id) if self.ship else "the station"

    @property
    def aviation(self) -> Aviation:
        return self.theatre.class_of(self.ship).aviation if self.ship else Aviation()

    @property
    def state(self) -> FlightDeck:
        return self.ship.deck if self.ship else FlightDeck()

    @property
    def gear(self) -> Gear:
        if self.airship:
            return Gear.SHED
        if not self.ship:
            return Gear.SLIPWAY if self.aircraft.seaplane else Gear.FIELD
        if self.aviation.flight_deck and not self.aircraft.seaplane:
            return Gear.FLIGHT_DECK
        # NWC J-8 catapults nothing large, and J-24(e) leaves a carrier without her bows only her cranes.
        catapults = self.aviation.catapults or self.aviation.flight_deck
        return Gear.CATAPULT if catapults and not self.large and not self.state.forward_wrecked else Gear.CRANE

    @property
    def sheltered(self) -> bool:
        """NWC J-3(a)(4)."""
        return not self.fleet or bool(self.fleet.port)

    @property
    def sea(self) -> Sea:
        return Sea.SMOOTH if self.sheltered else sea_of(self.weather)

    @property
    def above_water_pct(self) -> int:
        return above_water_pct(self.ship, self.theatre.class_of(self.ship)) if self.ship else 0

    @property
    def steers(self) -> bool:
        """Whether she can bring her head to the wind. At anchor she rides to it."""
        if not self.ship or self.sheltered:
            return True
        hurt = self.ship.injuries
        return bool(self._speed_kt) and not (hurt.rudder or hurt.steering_jammed)

    @property
    def wind_over_deck_kt(self) -> float:
        """The most that she can make (NWC J-6)."""
        return KT_A_FORCE * self.weather.wind_force + self._speed_kt

    @property
    def _speed_kt(self) -> float:
        return max_speed_kt(self.ship, self.theatre.class_of(self.ship)) if self.ship and not self.sheltered else 0
