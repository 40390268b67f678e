"""Aircraft, and the ships and air stations that they fly from (NWC J-2 to J-4).

All of it serves the umpire with the World, and a commander with his Picture.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from flagplot.engine.v1.aircraft_pb2 import Aircraft, AirOrder, AirStation, Flight, Load, Squadron
from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.engine.v1.fleet_pb2 import Fleet, Ship
from flagplot.engine.v1.picture_pb2 import Picture
from flagplot.engine.v1.world_pb2 import World
from flagplot.rules.names import counted

MARGIN_PCT = 15  # NWC J-2(c)
# The book gives no weight for a torpedo (ruling R101).
TORPEDO_LB = 1_750


@dataclass(frozen=True)
class Base:
    """A ship and her fleet, or else an air station."""

    station: Fleet | AirStation
    ship: Ship | None = None

    @property
    def id(self) -> str:
        return (self.ship or self.station).id

    @property
    def fleet(self) -> Fleet | None:
        return self.station if isinstance(self.station, Fleet) else None

    @property
    def squadrons(self) -> list[Squadron]:
        if isinstance(self.station, AirStation):
            return list(self.station.squadrons)
        return list(self.ship.squadrons) if self.ship else []


def _bases(fleets: Iterable[Fleet], stations: Iterable[AirStation]) -> list[Base]:
    afloat = [Base(fleet, ship) for fleet in fleets for ship in fleet.ships if ship.squadrons]
    return [*afloat, *map(Base, stations)]


def bases_in(world: World) -> list[Base]:
    """Of both sides."""
    return _bases(world.fleets, world.air_stations)


def bases_on(picture: Picture) -> list[Base]:
    return _bases((force.fleet for force in picture.forces), picture.air_stations)


def squadrons_of(bases: Iterable[Base]) -> Iterator[tuple[Base, Squadron]]:
    return ((base, squadron) for base in bases for squadron in base.squadrons)


def strength_of(squadron: Squadron) -> int:
    """Those at home, and those that are not yet given up."""
    return squadron.planes + sum(each.planes for each in squadron.sorties)


def may_signal(make: Aircraft, flight: Flight) -> bool:
    return bool(make.wireless_nm) and not flight.order.wireless_silence


def is_carrier(built: ShipClass) -> bool:
    return built.type in (ShipClass.AIRCRAFT_CARRIER, ShipClass.SEAPLANE_CARRIER)


def is_airship(make: Aircraft) -> bool:
    return make.role in (Aircraft.RIGID_AIRSHIP, Aircraft.NON_RIGID_AIRSHIP)


def planes_words(make: Aircraft, planes: int) -> str:
    """As in "3 seaplanes"."""
    return counted(planes, "airship" if is_airship(make) else "seaplane" if make.seaplane else "plane")


def mission_name(mission: Flight.Mission.ValueType) -> str:
    return Flight.Mission.Name(mission).lower()


def weight_lb(load: Load) -> int:
    return load.bombs * load.bomb_lb + load.torpedo * TORPEDO_LB + load.smoke_lb


def loaded_endurance_min(make: Aircraft, extra_lb: int) -> int:
    """NWC J-2(b): whatever is carried displaces its weight of fuel."""
    return make.endurance_min * max(0, make.fuel_lb - extra_lb) // make.fuel_lb if make.fuel_lb else make.endurance_min


def margin_min(make: Aircraft) -> int:
    """NWC J-2(c): what a plan leaves in hand, which a load does not lessen."""
    return make.endurance_min * MARGIN_PCT // 100


def enter_order(squadron: Squadron, order: AirOrder) -> None:
    """A commander's orders of one window all stand, and replace his earlier ones that are still waiting."""
    if any(each.given_minute > order.given_minute for each in squadron.orders):
        return
    for stale in [each for each in squadron.orders if each.given_minute < order.given_minute]:
        squadron.orders.remove(stale)
    if order.mission:
        squadron.orders.append(order)
        squadron.orders[-1].ClearField("handling")
