"""One side's part of the opening: its fleets, seats, posts, minefields and objectives, checked against the chart."""

from datetime import timedelta

from flagplot.engine.v1.chart_pb2 import Chart, Point, Port
from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.engine.v1.fleet_pb2 import Fleet, Ship
from flagplot.engine.v1.orders_pb2 import CruisingStation, Plot, Stage, StandingOrders
from flagplot.engine.v1.patrols_pb2 import Patrol
from flagplot.engine.v1.picture_pb2 import Briefing
from flagplot.engine.v1.setting_pb2 import Side
from flagplot.engine.v1.signals_pb2 import DirectionFinder, Post
from flagplot.engine.v1.world_pb2 import Minefield
from flagplot.rules.condition import commissioned
from flagplot.rules.names import id_of, listed, name_of, named
from flagplot.rules.organisation import MOST_ACTIVE_FLEETS, RESTED_TURNS
from flagplot.rules.plotting import NoRoute, filled
from flagplot.scenario import navy, seating, signal_plan
from flagplot.scenario.aims import Aims, enum_name
from flagplot.scenario.air_arm import AirArm, names_of_the_air_arm
from flagplot.scenario.aircraft import AirStationEntry
from flagplot.scenario.army import Army
from flagplot.scenario.charting import at_sea, distinct, point_at
from flagplot.scenario.class_list import Register
from flagplot.scenario.faults import Place
from flagplot.scenario.patrols import PatrolEntry, mustered
from flagplot.scenario.projection import Plane, Projection
from flagplot.scenario.ratings import overlaid
from flagplot.scenario.scenario_file import (
    FinderEntry,
    FleetEntry,
    MinefieldEntry,
    PostEntry,
    ScenarioFile,
    SeatEntry,
)
from flagplot.scenario.shore import shore_batteries
from flagplot.sea import grid
from flagplot.sea.board import Board
from flagplot.sea.units import TURNS_A_MONTH, nearest
from flagplot.sea.waters import Waters

MOST_SHIPS = 1_500
_FARTHEST_POST_NM = 12_000


class Muster:
    """Faults are noted and not raised, so that all are found; what it holds is sound only if there were none."""

    def __init__(
        self,
        side_id: str,
        scenario: ScenarioFile,
        chart: Chart,
        projection: Projection | None,
        register: Register,
        place: Place,
    ) -> None:
        self._scenario, self._chart, self._projection, self._register = scenario, chart, projection, register
        self._entry, self._place = scenario.sides[side_id], place
        self._zones = {zone.code: zone for zone in chart.zones}
        self._closed = {(side.first, side.second) for side in chart.closed_sides}
        self._ports = {port.name: port for port in chart.ports}
        self.side = Side(
            id=side_id,
            name=self._entry.name,
            countries=self._countries(self._entry.countries, place / "countries"),
            allies=self._countries(self._entry.allies, place / "allies"),
        )
        self.classes: dict[str, ShipClass] = {}
        self._check_names()
        seats = self._commanders()
        self.fleets = [self._fleet(name, entry, seats.get(name, "")) for name, entry in self._entry.fleets.items()]
        navy.equip(self.side, self._entry, scenario.start)
        navy.appoint(self.fleets, self._entry, place / "fleets")
        self.patrols = [self._patrol(name, entry) for name, entry in self._entry.patrols.items()]
        self.air_arm = AirArm(self._entry, self.side, chart, register, place)
        self.air_arm.embark(self.fleets, self.classes)
        self.air_arm.build_stations(self._site)
        army, chief = Army(self.side, chart, self.fleets, self.classes), seating.chief_of(self._entry)
        self.troops = [
            army.raised(name, entry, list(self._entry.seats), chief, place / "troops" / name)
            for name, entry in self._entry.troops.items()
        ]
        self.aims = Aims(scenario, self.side, Board(chart))
        self.objectives = self.aims.objectives(place / "objectives")
        self.trade_routes = self.aims.trade_routes(place / "trade_routes")
        self.batteries = shore_batteries(self._entry.batteries, self.side, chart, register, place / "batteries")
        self.posts: list[Post] = []
        self.briefings = [self._briefing(seat_id, entry) for seat_id, entry in self._entry.seats.items()]
        self.seats = seating.seats(self._entry, self.briefings, self.fleets, place / "seats")
        self.plan = signal_plan.plan(scenario, side_id, [*self.fleets, *self.posts, *self.patrols], place / "circuits")
        self.side.direction_finders.extend(self._direction_finders(place / "direction_finders"))
        # Each with whether the enemy knows of it.
        self.minefields = [
            (field, entry.known_to_enemy)
            for index, entry in enumerate(self._entry.minefields)
            for field in self._minefields(entry, place / "minefields" / index)
        ]

    def _countries(self, names: list[str], place: Place) -> list[str]:
        """On a chart that names no country, any will do."""
        charted = sorted({p.country for p in self._chart.ports} | {z.coast for z in self._chart.zones if z.coast})
        return [place.pick(name, charted, "country on the chart") or name for name in names] if charted else names

    def _holds(self, port: Port) -> bool:
        return port.country in self.side.countries or port.country in self.side.allies

    def _port(self, typed: str, place: Place) -> Port | None:
        return self._ports.get(place.pick(typed, self._ports, "port on the chart") or "")

    def _harbour(self, typed: str, place: Place) -> Port | None:
        port = self._port(typed, place)
        if port and (port.kind == Port.TOWN or not self._holds(port)):
            why = "is a town with no harbour" if port.kind == Port.TOWN else f"belongs to {port.country}"
            place.fault(f"{port.name} {why}. Choose a friendly port, or start at sea in {port.zone}.")
        return port

    def _check_names(self) -> None:
        fleets, seats = self._place / "fleets", self._place / "seats"
        posts = [(seat.post.name, seats / id_ / "post") for id_, seat in self._entry.seats.items() if seat.post]
        posts += [(name, self._place / "troops" / name) for name in self._entry.troops]
        patrols = [(name, self._place / "patrols" / name) for name in self._entry.patrols]
        patrols += names_of_the_air_arm(self._entry, self._place)
        distinct(
            [*((name, fleets / name) for name in self._entry.fleets), *posts, *patrols], "fleet or post on this side"
        )
        if (at_large := sum(bool(fleet.zone) for fleet in self._entry.fleets.values())) > MOST_ACTIVE_FLEETS:
            fleets.fault(
                f"{at_large} fleets start at sea, and the limit is {MOST_ACTIVE_FLEETS} (NCC 5.25). Combine some."
            )
        ships = [
            (ship, fleets / name / "divisions" / division / ship_class / index)
            for name, fleet in self._entry.fleets.items()
            for division, by_class in fleet.divisions.items()
            for ship_class, names in by_class.items()
            for index, ship in enumerate(names)
        ]
        if len(ships) > MOST_SHIPS:
            raise fleets.refusal(f"There are {len(ships):,} ships, and the limit is {MOST_SHIPS:,} a side.")
        distinct(ships, "ship on this side")

    def _commanders(self) -> dict[str, str]:
        """The seat that commands each fleet."""
        seats: dict[str, str] = {}
        for seat_id, seat in self._entry.seats.items():
            place = self._place / "seats" / seat_id / "commands"
            for name in filter(None, (place.pick(typed, self._entry.fleets, "fleet") for typed in seat.commands or [])):
                if seats.setdefault(name, seat_id) != seat_id:
                    place.fault(f"{name} is already commanded by {seats[name]}. A fleet has one commander.")
        rest = [name for name in self._entry.fleets if name not in seats]
        takers = [seat_id for seat_id, seat in self._entry.seats.items() if seat.commands is None and not seat.optional]
        if rest and len(takers) != 1:
            (self._place / "seats").fault(f"It is not clear who commands {listed(rest)}. Say so with commands.")
        return seats | {name: seat_id for name in rest for seat_id in takers}

    def _fleet(self, name: str, entry: FleetEntry, seat_id: str) -> Fleet:
        place = self._place / "fleets" / name
        fleet = Fleet(
            id=id_of(self.side.id, name),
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
        if entry.zone and at_sea(entry.zone, self._zones, place / "zone"):
            if (owner := self._zones[entry.zone].canal_of) not in ("", *self.side.countries, *self.side.allies):
                (place / "zone").fault(f"{entry.zone} is a canal that belongs to {owner}. Start outside it.")
            fleet.MergeFrom(Fleet(zone=entry.zone, at=self._zones[entry.zone].sea_point, pace=Fleet.CRUISING))
        if entry.at and (at := self._site(entry, place)):
            if Waters.unpack(self._chart.waters, self._chart.rows, self._chart.columns).afloat(at):
                fleet.MergeFrom(Fleet(zone=Board(self._chart).zone_near(at), at=at, pace=Fleet.CRUISING))
            else:
                (place / "at").fault("This is on land, or off the chart. Check N, S, E and W.")
        if entry.port and (port := self._harbour(entry.port, place / "port")):
            fleet.MergeFrom(Fleet(zone=port.zone, at=port.anchorage, port=port.name, pace=Fleet.AT_ANCHOR))
            fleet.turns_in_port = RESTED_TURNS
            others = filter(None, (self._harbour(typed, place / "may_start_at") for typed in entry.may_start_at))
            fleet.may_start_at.extend(dict.fromkeys(each.name for each in (port, *others) if entry.may_start_at))
        self._plot(fleet, entry.bound_for, place / "bound_for")
        self._rate(fleet, entry, place / "ratings")
        ships = {name_of(ship.id): ship for ship in fleet.ships}
        for typed, pct in entry.damage_pct.items():
            if hurt := ships.get((place / "damage_pct" / typed).pick(typed, ships, "ship in this fleet") or ""):
                hurt.above_water_millihits = -(-self.classes[hurt.ship_class].life_millihits * pct // 100)
                # She is already in the queue for a berth.
                hurt.upkeep.queued = 1 if fleet.port and self._ports[fleet.port].dockyard else 0
        for ship in fleet.ships if self._scenario.steaming else ():
            ship.engine_room.turns_afloat = entry.months_out_of_dock * TURNS_A_MONTH
        return fleet

    def _rate(self, fleet: Fleet, entry: FleetEntry, place: Place) -> None:
        """The narrowest statement holds: the ship's, her division's, her fleet's, her class's, her side's."""
        names = [*(name_of(ship.id) for ship in fleet.ships), *entry.divisions]
        stated = {
            (place / typed).pick(typed, names, "ship or division in this fleet"): each.stated()
            for typed, each in entry.ratings.items()
        }
        of_side, of_fleet = self._entry.stated(), entry.stated()
        for ship in fleet.ships:
            of_class = self.classes[ship.ship_class].ratings
            own = (stated[name] for name in (ship.division, name_of(ship.id)) if name in stated)
            if (ratings := overlaid(of_side, of_class, of_fleet, *own)) != of_class:
                ship.ratings.CopyFrom(ratings)

    def _plot(self, fleet: Fleet, zones: list[str], place: Place) -> None:
        if zones and fleet.zone and all(at_sea(zone, self._zones, place) for zone in zones):
            marks = [Stage(task=Stage.STEAM, zone=zone, waypoint=True) for zone in zones]
            try:
                fleet.plot.MergeFrom(Plot(mission=Plot.INTERCEPT, stages=filled(Board(self._chart), fleet, marks, ())))
            except NoRoute:
                place.fault("There is no way there by sea. Choose other zones.")

    def _ships(self, entry: FleetEntry, place: Place) -> list[Ship]:
        ships = []
        for division, by_class in entry.divisions.items():
            for typed, names in by_class.items():
                known = (place / division / typed).pick(typed, self._register.classes, "class")
                if known and (ship_class := self._register.ship_class(known)):
                    self.classes[known] = ship_class
                    ships += [commissioned(id_of(self.side.id, name), ship_class, division) for name in names]
        return ships

    def _patrol(self, name: str, entry: PatrolEntry) -> Patrol:
        place = self._place / "patrols" / name
        if entry.zone:
            at_sea(entry.zone, self._zones, place / "zone")
        known = entry.ship_class and (place / "class").pick(entry.ship_class, self._register.classes, "class")
        if built := self._register.ship_class(known) if known else None:
            self.classes[built.name] = built
        seat = (place / "seat").pick(
            entry.seat or seating.chief_of(self._entry), self._entry.seats, "seat on this side"
        )
        port = self._harbour(entry.port, place / "port") if entry.port else None
        return mustered(id_of(self.side.id, name), seat or "", entry, built, port)

    def _briefing(self, seat_id: str, entry: SeatEntry) -> Briefing:
        place = self._place / "seats" / seat_id
        if entry.post:
            station = id_of(self.side.id, entry.post.name)
            at, port = self._site(entry.post, place / "post"), named(entry.post.port or "", self._ports)
            self.posts.append(Post(id=station, at=at, wireless_nm=entry.post.wireless_nm, port=port))
        else:
            station = id_of(
                self.side.id, (place / "aboard").pick(entry.aboard or "", self._entry.fleets, "fleet") or ""
            )
        return Briefing(
            seat=seat_id,
            title=entry.title,
            station=station,
            general_idea=self._scenario.general_idea,
            special_idea=entry.special_idea,
            objectives=self.objectives,
            plans=[Briefing.Plan(name=name, orders=orders) for name, orders in entry.plans.items()],
            lessons=entry.lessons,
        )

    def _direction_finders(self, place: Place) -> list[DirectionFinder]:
        given = self._entry.direction_finders
        if given is None:
            bases = (
                port for port in self._chart.ports if port.kind == Port.BASE and port.country in self.side.countries
            )
            sites = {port.name: port.at for port in bases} | {
                post.port or name_of(post.id): post.at for post in self.posts
            }
            return [DirectionFinder(name=name, at=at, arc_deg=360) for name, at in sites.items()]
        return [
            DirectionFinder(
                name=name,
                at=self._site(entry, place / name),
                from_deg=entry.from_deg % 360,
                arc_deg=(entry.to_deg - entry.from_deg) % 360 or 360,
            )
            for name, entry in given.items()
        ]

    def _site(self, entry: PostEntry | FleetEntry | FinderEntry | AirStationEntry, place: Place) -> Point | None:
        if entry.at is None:
            port = self._port(entry.port or "", place / "port")
            return port.at if port else None
        if self._projection is None:
            (place / "at").fault("This chart has no projection, so it knows no latitudes. Name a port instead.")
            return None
        east, south = Plane(self._projection).miles_of(entry.at)
        if max(abs(east), abs(south)) > _FARTHEST_POST_NM:
            (place / "at").fault("This is too far from the chart to be placed on it. Check N, S, E and W.")
            return None
        return point_at((nearest(east), nearest(south)))

    def _minefields(self, entry: MinefieldEntry, place: Place) -> list[Minefield]:
        start = self._scenario.start
        laid_minute = ((entry.laid or start - timedelta(days=1)) - start) // timedelta(minutes=1)
        if laid_minute > 0:
            (place / "laid").fault(f"This is after the start, {start:%Y-%m-%d %H:%M}. Give an earlier date.")
        if entry.mines < entry.lines:
            (place / "mines").fault(f"{entry.lines} lines need at least as many mines. Give the total for all lines.")
        for pair in entry.sides:
            afloat = [at_sea(zone, self._zones, place / "sides") for zone in pair]
            if all(afloat) and pair in self._closed:
                (place / "sides").fault(f"No fleet can cross {'/'.join(pair)}. Mine an open side instead.")
        return [
            Minefield(
                side=grid.side(*pair), owner=self.side.id, lines=entry.lines, mines=entry.mines, laid_minute=laid_minute
            )
            for pair in entry.sides
        ]
