"""Squadrons, air stations and flights."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from flagplot.api.v1 import aircraft_pb2 as api
from flagplot.club.views.words import game_time, point, word
from flagplot.engine.v1.aircraft_pb2 import Aircraft, AirOrder, AirStation, Flight, Load, Sortie, Squadron
from flagplot.engine.v1.gas_pb2 import Dose
from flagplot.engine.v1.picture_pb2 import Picture
from flagplot.engine.v1.world_pb2 import World
from flagplot.rules import gas
from flagplot.rules.air_notation import air_order_words, bomb_words, task_words
from flagplot.rules.aviation import Base, bases_in, bases_on, mission_name, planes_words, squadrons_of
from flagplot.rules.catapults import smoker_of
from flagplot.rules.deck import cycles, limits, risks
from flagplot.rules.deck.deck import Deck
from flagplot.rules.flight_plans import planned_route, radius_yd, sortie_place
from flagplot.rules.names import counted, name_of, side_of
from flagplot.rules.theatre import Theatre
from flagplot.sea.geometry import Located, bearing_deg
from flagplot.sea.units import MOVE_MIN


def air_arm_view(theatre: Theatre, picture: Picture, commands: Callable[[str], bool]) -> api.AirArm | None:
    """`commands` says whether the reader may order what belongs to a seat."""
    if not theatre.aircraft:
        return None
    squadrons = list(squadrons_of(bases_on(picture)))
    return api.AirArm(
        squadrons=[_squadron(theatre, picture, base, each, commands(base.station.seat)) for base, each in squadrons],
        stations=map(_station, picture.air_stations),
        flights=[_reckoned(theatre, picture, each, sortie) for _, each in squadrons for sortie in each.sorties],
        sightings=[
            api.AircraftSighting(
                seen=game_time(theatre, each.minute), source=name_of(each.source), zone=each.zone, text=each.text
            )
            for each in sorted(picture.aircraft_seen, key=lambda each: -each.minute)
        ],
    )


def true_air_arm(theatre: Theatre, world: World) -> api.AirArm | None:
    if not theatre.aircraft:
        return None
    return api.AirArm(
        squadrons=[_squadron(theatre, world, base, each, False) for base, each in squadrons_of(bases_in(world))],
        stations=map(_station, world.air_stations),
        flights=[_true_flight(theatre, flight) for flight in world.flights if flight.planes],
    )


def flight_plans(theatre: Theatre, picture: Picture, orders: Sequence[AirOrder]) -> Iterator[api.FlightPlan]:
    bases = {squadron.id: base for base, squadron in squadrons_of(bases_on(picture))}
    makes = {each.id: theatre.aircraft[each.aircraft] for base in bases.values() for each in base.squadrons}
    fleets = {force.fleet.id: force.fleet for force in picture.forces}
    for order in (order for order in orders if order.mission and order.squadron in bases):
        start = bases[order.squadron].station.at
        route: list[Located] = [start, *planned_route(theatre, makes[order.squadron], order, start, picture.minute)]
        route += [fleets[order.fleet].at] if order.fleet in fleets else []
        yield api.FlightPlan(squadron=name_of(order.squadron), route=map(point, route))


def _station(station: AirStation) -> api.AirStation:
    return api.AirStation(name=name_of(station.id), side=side_of(station.id), at=point(station.at))


def _squadron(
    theatre: Theatre, known: Picture | World, base: Base, squadron: Squadron, commanded: bool
) -> api.Squadron:
    make = theatre.aircraft[squadron.aircraft]
    deck = Deck.of(theatre, make, base, known.weather, known.minute)
    return api.Squadron(
        name=name_of(squadron.id),
        side=side_of(squadron.id),
        aircraft=make.name,
        role=word(Aircraft.Role, make.role),
        craft=planes_words(make, 1).removeprefix("1 "),
        base=name_of(base.id),
        fleet=name_of(base.fleet.id) if base.fleet else "",
        at=point(base.station.at),
        zone=base.station.zone,
        planes=squadron.planes,
        away=sum(sortie.planes for sortie in squadron.sorties),
        spares=squadron.crews.crated + len(squadron.crews.assembled_minutes),
        ready=game_time(theatre, squadron.ready_minute) if squadron.ready_minute > known.minute else None,
        grounded=limits.why_not_launch(deck),
        stranded=limits.why_not_land(deck),
        wreck_pct=round(100 * risks.together(risks.of_taking_off(deck) + risks.of_landing(deck)), 1),
        launch_min=cycles.launch_min(deck, squadron.planes),
        reaches=_reaches(theatre, make),
        cruise_kt=make.cruise_kt,
        ceiling_ft=make.ceiling_ft,
        missions=map(mission_name, _missions(make)),
        orders=[
            air_order_words(order) + f" (held: {order.held_because})" * bool(order.held_because)
            for order in squadron.orders
        ],
        commanded=commanded,
    )


def _missions(make: Aircraft) -> list[Flight.Mission.ValueType]:
    scouting = [Flight.SEARCH, Flight.SHADOW]
    striking = [Flight.STRIKE] * bool(make.bombs or make.torpedo)
    if make.role == Aircraft.FIGHTER:
        return [Flight.COVER, Flight.ESCORT, *scouting, *striking, Flight.ATTEND]
    if make.role in (Aircraft.DIVE_BOMBER, Aircraft.TORPEDO):
        return [*striking, *scouting, Flight.ATTEND]
    return [*scouting, *striking, Flight.ATTEND]


def _reaches(theatre: Theatre, make: Aircraft) -> Iterable[api.Squadron.Reach]:
    return (
        api.Squadron.Reach(
            load=name, carries=carries, radius_yd=radius_yd(theatre, make, load), mission=word(Flight.Mission, mission)
        )
        for name, carries, mission, load in _loads(theatre, make)
    )


def _loads(theatre: Theatre, make: Aircraft) -> Iterator[tuple[str, str, Flight.Mission.ValueType, Load]]:
    yield "", "", Flight.MISSION_UNSPECIFIED, Load()
    if make.torpedo:
        yield "torpedoes", "a torpedo", Flight.STRIKE, Load(torpedo=True)
    for agent in [Dose.AGENT_UNSPECIFIED, *(gas.FROM_THE_AIR if gas.in_force(theatre) else ())] if make.bombs else ():
        bombs = Load(bombs=make.bombs, bomb_lb=make.bomb_lb, agent=agent)
        yield bomb_words(bombs), f"{counted(make.bombs, 'bomb')} of {make.bomb_lb:,} lb", Flight.STRIKE, bombs
        if agent and make.bomb_lb >= gas.SPRAY_TANK_LB:
            tank = gas.spray_tank(agent)
            yield bomb_words(tank), "a spray tank", Flight.STRIKE, tank
    if smoker := smoker_of(make):
        yield "smoke", "smoke tanks", Flight.ATTEND, Load(smoke_lb=smoker.tanks_lb)


def _reckoned(theatre: Theatre, picture: Picture, squadron: Squadron, sortie: Sortie) -> api.Flight:
    """One that covers or attends a fleet is taken to be over it."""
    make, minute = theatre.aircraft[squadron.aircraft], picture.minute
    over = next((each.fleet for each in picture.forces if each.fleet.id == sortie.order.fleet), None)
    way_out = planned_route(theatre, make, sortie.order, sortie.start, sortie.launched_minute)
    before, here = (sortie_place(theatre, make, sortie, then) for then in (minute - MOVE_MIN, minute))
    return api.Flight(
        squadron=name_of(squadron.id),
        side=side_of(squadron.id),
        strength=planes_words(make, sortie.planes),
        task=task_words(sortie.order),
        at=point(over.at if over else here),
        course_deg=over.course_deg if over else bearing_deg(before, here),
        route=[point(sortie.start), *map(point, way_out)],
        launched=game_time(theatre, sortie.launched_minute),
        due=game_time(theatre, sortie.due_minute),
        overdue=sortie.overdue,
    )


def _true_flight(theatre: Theatre, flight: Flight) -> api.Flight:
    return api.Flight(
        squadron=name_of(flight.squadron),
        side=side_of(flight.squadron),
        strength=planes_words(theatre.aircraft[flight.aircraft], flight.planes),
        task=task_words(flight.order),
        at=point(flight.at),
        course_deg=flight.course_deg,
        route=map(point, [flight.at, *flight.route]),
        launched=game_time(theatre, flight.launched_minute),
        due=game_time(theatre, flight.dry_minute),
    )
