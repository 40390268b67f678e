"""One side's squadrons, in its ships and at its air stations (NWC J-3 to J-5)."""

from collections.abc import Callable, Mapping, Sequence

from flagplot.engine.v1.aircraft_pb2 import Aircraft, AirStation, Crews, Squadron
from flagplot.engine.v1.chart_pb2 import Chart, Point
from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.engine.v1.fleet_pb2 import Fleet, Ship
from flagplot.engine.v1.setting_pb2 import Side
from flagplot.rules.aviation import is_airship
from flagplot.rules.names import id_of, name_of, named
from flagplot.scenario import seating
from flagplot.scenario.aircraft import AirStationEntry, SquadronEntry
from flagplot.scenario.class_list import Register
from flagplot.scenario.faults import Place
from flagplot.scenario.scenario_file import SideEntry
from flagplot.sea.board import Board


def names_of_the_air_arm(entry: SideEntry, place: Place) -> list[tuple[str, Place]]:
    """Orders and signals are addressed by these, so none may be a fleet's or a post's."""
    names = [(name, place / "air_stations" / name) for name in entry.air_stations]
    for key, bases in (("fleets", entry.fleets), ("air_stations", entry.air_stations)):
        names += [(name, place / key / base / "squadrons" / name) for base in bases for name in bases[base].squadrons]
    return names


class AirArm:
    def __init__(self, entry: SideEntry, side: Side, chart: Chart, register: Register, place: Place) -> None:
        self._entry, self._side, self._chart, self._register, self._place = entry, side, chart, register, place
        self.makes: dict[str, Aircraft] = {}
        self.stations: list[AirStation] = []

    def embark(self, fleets: Sequence[Fleet], classes: Mapping[str, ShipClass]) -> None:
        for fleet, given in zip(fleets, self._entry.fleets.values(), strict=True):
            ships = {name_of(ship.id): ship for ship in fleet.ships}
            for name, entry in given.squadrons.items():
                place = self._place / "fleets" / name_of(fleet.id) / "squadrons" / name
                ship = ships.get((place / "ship").pick(entry.ship, ships, "ship in this fleet") or "")
                if (squadron := self._squadron(name, entry, place)) and ship:
                    if classes[ship.ship_class].aviation.flight_deck:  # NWC J-5(c)(8)
                        squadron.crews.crated = squadron.planes // 4
                    ship.squadrons.append(squadron)
                    if bar := _bar_to_carrying(ship, classes[ship.ship_class], self.makes[squadron.aircraft]):
                        place.fault(bar)

    def build_stations(self, site: Callable[[AirStationEntry, Place], Point | None]) -> None:
        ports = {port.name: port for port in self._chart.ports}
        for name, entry in self._entry.air_stations.items():
            place = self._place / "air_stations" / name
            at, port = site(entry, place), ports.get(named(entry.port or "", ports))
            if port and port.country not in (*self._side.countries, *self._side.allies):
                (place / "port").fault(f"{port.name} belongs to {port.country}. Choose a friendly port or town.")
            seat = entry.seat or seating.chief_of(self._entry)
            squadrons = (self._squadron(each, of, place / "squadrons" / each) for each, of in entry.squadrons.items())
            station = AirStation(
                id=id_of(self._side.id, name),
                seat=(place / "seat").pick(seat, self._entry.seats, "seat on this side") or "",
                at=at,
                zone=port.zone if port else Board(self._chart).zone_near(at or Point()),
                port=port.name if port else "",
                squadrons=filter(None, squadrons),
                shed_deg=entry.shed_deg,
                mooring_mast=entry.mooring_mast,
            )
            self.stations.append(station)

    def _squadron(self, name: str, entry: SquadronEntry, place: Place) -> Squadron | None:
        if not (make := (place / "aircraft").pick(entry.aircraft, self._register.aircraft, "aircraft")):
            return None
        self.makes[make] = self._register.aircraft[make].aircraft(make)
        crews = Crews(establishment=entry.planes)
        return Squadron(id=id_of(self._side.id, name), aircraft=make, planes=entry.planes, crews=crews)


def _bar_to_carrying(ship: Ship, built: ShipClass, make: Aircraft) -> str:
    name, aboard = name_of(ship.id), sum(each.planes for each in ship.squadrons)
    if not built.HasField("aviation"):
        return f"{name} has nothing for flying. Give her class, {built.name}, an entry for aviation."
    if is_airship(make):
        return f"{make.name} is an airship. Put it at one of the side's air_stations."
    if not (make.seaplane or built.aviation.flight_deck):
        return f"{make.name} is a landplane, and {name} has no flight deck (NWC J-3). Give her seaplanes."
    if aboard > built.aviation.planes:
        return f"This gives {name} {aboard} planes, and she has room for {built.aviation.planes}. Take some out."
    return ""
