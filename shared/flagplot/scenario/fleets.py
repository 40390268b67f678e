"""A side's fleets as they stand at the start: their ships, places, plots and ratings."""

from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.engine.v1.fleet_pb2 import Fleet, Ship
from flagplot.engine.v1.orders_pb2 import CruisingStation, Plot, Stage, StandingOrders
from flagplot.rules.condition import commissioned
from flagplot.rules.names import id_of, name_of
from flagplot.rules.organisation import RESTED_TURNS
from flagplot.rules.plotting import NoRoute, filled
from flagplot.scenario.aims import enum_name
from flagplot.scenario.charting import at_sea
from flagplot.scenario.class_list import Register
from flagplot.scenario.faults import Place
from flagplot.scenario.ratings import overlaid
from flagplot.scenario.scenario_file import (
    FleetEntry,
    ScenarioFile,
)
from flagplot.scenario.sites import Sites
from flagplot.sea.board import Board
from flagplot.sea.units import TURNS_A_MONTH
from flagplot.sea.waters import Waters


class Fleets:
    def __init__(
        self, side_id: str, scenario: ScenarioFile, sites: Sites, register: Register, classes: dict[str, ShipClass]
    ) -> None:
        """Each class that a fleet has is added to `classes`."""
        self._side_id, self._scenario, self._entry = side_id, scenario, scenario.sides[side_id]
        self._sites, self._register, self._classes = sites, register, classes

    def fleet(self, name: str, seat_id: str, place: Place) -> Fleet:
        entry = self._entry.fleets[name]
        fleet = Fleet(
            id=id_of(self._side_id, name),
            seat=seat_id,
            ships=self._ships(entry, place / "divisions"),
            course_deg=entry.course_deg % 360,
            plot=Plot(),
            standing=StandingOrders(
                stance=StandingOrders.Stance.Value(entry.standing.stance.upper()),
                run_at_odds_pct=entry.standing.run_at_odds_pct,
                press_on_through_mines=entry.standing.press_on_through_mines,
                wireless_silence=entry.standing.wireless_silence,
                pursue=entry.standing.pursue,
                jam=entry.standing.jam,
                wake_for=StandingOrders.WakeFor.Value(enum_name(entry.standing.wake_for)),
            ),
            formation=[
                CruisingStation(
                    division=(place / "stations" / typed).pick(typed, entry.divisions, "division in this fleet") or "",
                    **station.model_dump(),
                )
                for typed, station in entry.stations.items()
            ],
        )
        self._berth(fleet, entry, place)
        self._plot(fleet, entry.bound_for, place / "bound_for")
        self._rate(fleet, entry, place / "ratings")
        self._damage(fleet, entry, place)
        for ship in fleet.ships if self._scenario.steaming else ():
            ship.engine_room.turns_afloat = entry.months_out_of_dock * TURNS_A_MONTH
        return fleet

    def _berth(self, fleet: Fleet, entry: FleetEntry, place: Place) -> None:
        if entry.zone and at_sea(entry.zone, self._sites.zones, place / "zone"):
            if (owner := self._sites.zones[entry.zone].canal_of) not in ("", *self._sites.friends):
                (place / "zone").fault(f"{entry.zone} is a canal that belongs to {owner}. Start outside it.")
            fleet.MergeFrom(Fleet(zone=entry.zone, at=self._sites.zones[entry.zone].sea_point, pace=Fleet.CRUISING))
        if entry.at and (at := self._sites.site(entry, place)):
            if Waters.unpack(self._sites.chart.waters, self._sites.chart.rows, self._sites.chart.columns).afloat(at):
                fleet.MergeFrom(Fleet(zone=Board(self._sites.chart).zone_near(at), at=at, pace=Fleet.CRUISING))
            else:
                (place / "at").fault("This is on land, or off the chart. Check N, S, E and W.")
        if entry.port and (port := self._sites.harbour(entry.port, place / "port")):
            fleet.MergeFrom(Fleet(zone=port.zone, at=port.anchorage, port=port.name, pace=Fleet.AT_ANCHOR))
            fleet.turns_in_port = RESTED_TURNS
            others = filter(None, (self._sites.harbour(typed, place / "may_start_at") for typed in entry.may_start_at))
            fleet.may_start_at.extend(dict.fromkeys(each.name for each in (port, *others) if entry.may_start_at))

    def _damage(self, fleet: Fleet, entry: FleetEntry, place: Place) -> None:
        ships = {name_of(ship.id): ship for ship in fleet.ships}
        for typed, pct in entry.damage_pct.items():
            if hurt := ships.get((place / "damage_pct" / typed).pick(typed, ships, "ship in this fleet") or ""):
                hurt.above_water_millihits = -(-self._classes[hurt.ship_class].life_millihits * pct // 100)
                # She is already in the queue for a berth.
                hurt.upkeep.queued = 1 if fleet.port and self._sites.ports[fleet.port].dockyard else 0

    def _rate(self, fleet: Fleet, entry: FleetEntry, place: Place) -> None:
        """The narrowest statement holds: the ship's, her division's, her fleet's, her class's, her side's."""
        names = [*(name_of(ship.id) for ship in fleet.ships), *entry.divisions]
        stated = {
            (place / typed).pick(typed, names, "ship or division in this fleet"): each.stated()
            for typed, each in entry.ratings.items()
        }
        of_side, of_fleet = self._entry.stated(), entry.stated()
        for ship in fleet.ships:
            of_class = self._classes[ship.ship_class].ratings
            own = (stated[name] for name in (ship.division, name_of(ship.id)) if name in stated)
            if (ratings := overlaid(of_side, of_class, of_fleet, *own)) != of_class:
                ship.ratings.CopyFrom(ratings)

    def _plot(self, fleet: Fleet, zones: list[str], place: Place) -> None:
        if zones and fleet.zone and all(at_sea(zone, self._sites.zones, place) for zone in zones):
            marks = [Stage(task=Stage.STEAM, zone=zone, waypoint=True) for zone in zones]
            try:
                fleet.plot.MergeFrom(
                    Plot(mission=Plot.INTERCEPT, stages=filled(Board(self._sites.chart), fleet, marks, ()))
                )
            except NoRoute:
                place.fault("There is no way there by sea. Choose other zones.")

    def _ships(self, entry: FleetEntry, place: Place) -> list[Ship]:
        ships = []
        for division, by_class in entry.divisions.items():
            for typed, names in by_class.items():
                known = (place / division / typed).pick(typed, self._register.classes, "class")
                if known and (ship_class := self._register.ship_class(known)):
                    self._classes[known] = ship_class
                    ships += [commissioned(id_of(self._side_id, name), ship_class, division) for name in names]
        return ships
