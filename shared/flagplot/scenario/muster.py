"""One side's part of the opening: its fleets, seats, posts, minefields and objectives, checked against the chart."""

from flagplot.engine.v1.chart_pb2 import Chart, Port
from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.engine.v1.patrols_pb2 import Patrol
from flagplot.engine.v1.picture_pb2 import Briefing
from flagplot.engine.v1.setting_pb2 import Side
from flagplot.engine.v1.signals_pb2 import DirectionFinder, Post
from flagplot.rules.names import id_of, listed, name_of, named
from flagplot.rules.organisation import MOST_ACTIVE_FLEETS
from flagplot.scenario import navy, seating, signal_plan
from flagplot.scenario.aims import Aims
from flagplot.scenario.air_arm import AirArm, names_of_the_air_arm
from flagplot.scenario.army import Army
from flagplot.scenario.charting import at_sea, distinct
from flagplot.scenario.class_list import Register
from flagplot.scenario.faults import Place
from flagplot.scenario.fleets import Fleets
from flagplot.scenario.minefields import minefields
from flagplot.scenario.patrols import PatrolEntry, mustered
from flagplot.scenario.projection import Projection
from flagplot.scenario.scenario_file import (
    ScenarioFile,
    SeatEntry,
)
from flagplot.scenario.shore import shore_batteries
from flagplot.scenario.sites import Sites, countries_on
from flagplot.sea.board import Board

MOST_SHIPS = 1_500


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
        self._scenario, self._chart, self._register = scenario, chart, register
        self._entry, self._place = scenario.sides[side_id], place
        self.side = Side(
            id=side_id,
            name=self._entry.name,
            countries=countries_on(chart, self._entry.countries, place / "countries"),
            allies=countries_on(chart, self._entry.allies, place / "allies"),
        )
        self._sites = Sites(chart, projection, self.side)
        self.classes: dict[str, ShipClass] = {}
        self._check_names()
        seats, fleets = self._commanders(), Fleets(side_id, scenario, self._sites, register, self.classes)
        self.fleets = [fleets.fleet(name, seats.get(name, ""), place / "fleets" / name) for name in self._entry.fleets]
        navy.equip(self.side, self._entry, scenario.start)
        navy.appoint(self.fleets, self._entry, place / "fleets")
        self.patrols = [self._patrol(name, entry) for name, entry in self._entry.patrols.items()]
        self.air_arm = AirArm(self._entry, self.side, chart, register, place)
        self.air_arm.embark(self.fleets, self.classes)
        self.air_arm.build_stations(self._sites.site)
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
            for field in minefields(entry, side_id, scenario.start, self._sites, place / "minefields" / index)
        ]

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

    def _patrol(self, name: str, entry: PatrolEntry) -> Patrol:
        place = self._place / "patrols" / name
        if entry.zone:
            at_sea(entry.zone, self._sites.zones, place / "zone")
        known = entry.ship_class and (place / "class").pick(entry.ship_class, self._register.classes, "class")
        if built := self._register.ship_class(known) if known else None:
            self.classes[built.name] = built
        seat = (place / "seat").pick(
            entry.seat or seating.chief_of(self._entry), self._entry.seats, "seat on this side"
        )
        port = self._sites.harbour(entry.port, place / "port") if entry.port else None
        return mustered(id_of(self.side.id, name), seat or "", entry, built, port)

    def _briefing(self, seat_id: str, entry: SeatEntry) -> Briefing:
        place = self._place / "seats" / seat_id
        if entry.post:
            station = id_of(self.side.id, entry.post.name)
            at, port = self._sites.site(entry.post, place / "post"), named(entry.post.port or "", self._sites.ports)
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
                at=self._sites.site(entry, place / name),
                from_deg=entry.from_deg % 360,
                arc_deg=(entry.to_deg - entry.from_deg) % 360 or 360,
            )
            for name, entry in given.items()
        ]
