"""Where the automatic admiral sends his scouts, seaplanes and airships."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from flagplot.command.admiralty.staff import Staff
from flagplot.command.reading.sheet import read_orders
from flagplot.engine.v1.aircraft_pb2 import Aircraft, Flight, Load, Squadron
from flagplot.engine.v1.contact_pb2 import Contact
from flagplot.engine.v1.fleet_pb2 import Fleet, Weather
from flagplot.engine.v1.orders_pb2 import Plot
from flagplot.rules import flight_plans as plans
from flagplot.rules.air_targets import is_at_anchor, prize
from flagplot.rules.aviation import Base, is_airship, is_carrier, strength_of
from flagplot.rules.condition import is_capital
from flagplot.rules.deck.limits import HAZARDOUS_FORCE
from flagplot.rules.light import daylight_min
from flagplot.rules.names import name_of
from flagplot.sea.geometry import Located, bearing_deg, offset, range_yd
from flagplot.sea.units import DAY_MIN, MILE_YD, TURN_MIN

Plots = Mapping[str, Plot]

_SCOUTS = (Aircraft.SCOUT, Aircraft.OBSERVATION, Aircraft.PATROL, Aircraft.RIGID_AIRSHIP, Aircraft.NON_RIGID_AIRSHIP)
# From the line to the enemy, in the order in which they are filled.
_SECTORS_DEG = (0, 35, -35, 70, -70, 110, -110)
_AIRSHIP_SECTORS_DEG = (10, -20)
_PLANES_A_SECTOR = 2
# The shares of its radius that a search is tried at, until one is legal. It goes no farther than could matter.
_SHARES = (0.85, 0.6, 0.35)
_FARTHEST_YD = 300 * MILE_YD
_LEAST_DAYLIGHT_MIN = 150


def airship_sectors(staff: Staff, units: Sequence[tuple[Base, Squadron]]) -> list[int]:
    """Those that are still to be filled, by all his stations together."""
    squadrons = (each for _, each in units if is_airship(staff.theatre.aircraft[each.aircraft]))
    out = sum(len(each.orders) + sum(not sortie.overdue for sortie in each.sorties) for each in squadrons)
    return list(_AIRSHIP_SECTORS_DEG[out:])


def searches(
    staff: Staff, units: Sequence[tuple[Base, Squadron]], plots: Plots, for_airships: list[int]
) -> Iterator[str]:
    """For one fleet or station. The best report is shadowed, and the rest fan out towards the enemy."""
    base = units[0][0]
    weather = staff.theatre.weather_in(base.station.zone, staff.picture.weather)
    if base.fleet and base.fleet.port and not base.fleet.plot.stages:
        waiting = (each for _, each in units if any(order.mission == Flight.SEARCH for order in each.orders))
        yield from (f"{name_of(each.id)}: stand down" for each in waiting)
    if (base.fleet and base.fleet.port) or weather.state >= Weather.SQUALL or weather.wind_force >= HAZARDOUS_FORCE:
        return
    report, sectors = _to_be_shadowed(staff, base), list(_SECTORS_DEG)
    for _, squadron in _scouts(staff, units):
        name, make = name_of(squadron.id), staff.theatre.aircraft[squadron.aircraft]
        spare = squadron.planes
        reach_yd = _SHARES[1] * plans.radius_yd(staff.theatre, make, Load())
        if report and spare and range_yd(base.station.at, report.at) <= reach_yd:
            yield f"{name}: shadow contact {report.number}"
            report, spare = None, spare - 1
        if is_airship(make):
            yield from _airships(staff, base, squadron, spare, plots, for_airships)
        else:
            yield from _fan(staff, base, squadron, sectors, plots)


def from_the_billet(staff: Staff, fleet: Fleet, billet: str) -> Iterator[str]:
    """Seaplane carriers are given their searches as they sail, to be flown when they are near enough."""
    theatre, here = staff.theatre, staff.theatre.board.zones[billet].sea_point
    enemy = min((theatre.board.zones[zone].sea_point for zone in staff.enemy_zones()), key=partial(range_yd, here))
    squadrons = (each for ship in fleet.ships for each in ship.squadrons if each.planes)
    for squadron, sector_deg in zip(squadrons, _SECTORS_DEG, strict=False):
        run_yd = _SHARES[1] * plans.radius_yd(theatre, theatre.aircraft[squadron.aircraft], Load())
        zone = theatre.board.zone_near(offset(here, bearing_deg(here, enemy) + sector_deg, min(run_yd, _FARTHEST_YD)))
        yield f"{name_of(squadron.id)}: search {zone}"


def _scouts(staff: Staff, units: Sequence[tuple[Base, Squadron]]) -> list[tuple[Base, Squadron]]:
    """Battleships keep their planes for spotting, and cruisers do too if there is a carrier to search for them."""
    scouts = [unit for unit in units if staff.theatre.aircraft[unit[1].aircraft].role in _SCOUTS]
    classes = {base.id: staff.theatre.class_of(base.ship) for base, _ in scouts if base.ship}
    proper = [unit for unit in scouts if unit[0].id not in classes or is_carrier(classes[unit[0].id])]
    return proper or [unit for unit in scouts if not is_capital(classes[unit[0].id])]


def _is_legal(staff: Staff, line: str) -> bool:
    return not read_orders(staff.theatre, staff.picture, staff.window, line)[1]


def _to_be_shadowed(staff: Staff, base: Base) -> Contact | None:
    """By day, the best fresh report, unless this base has a shadower out."""
    region = staff.theatre.regions[staff.theatre.board.zones[base.station.zone].region]
    ships = base.fleet.ships if base.fleet else []
    squadrons = [squadron for ship in ships for squadron in ship.squadrons] or base.squadrons
    out = any(
        each.order.HasField("quarry") and each.order.mission == Flight.SHADOW for s in squadrons for each in s.sorties
    )
    if out or daylight_min(region, staff.minute, staff.minute + TURN_MIN) < _LEAST_DAYLIGHT_MIN:
        return None
    fresh = (each for each in staff.picture.contacts if staff.minute - each.minute <= TURN_MIN and prize(each))
    under_way = (each for each in fresh if not is_at_anchor(each))
    return max(under_way, key=lambda each: (prize(each), each.minute), default=None)


def _threat(staff: Staff, base: Base, plots: Plots) -> Located:
    """The last report; or else where the fleet is bound; or else the enemy's nearest base that is not next door."""
    zones, here = staff.theatre.board.zones, base.station.at
    if recent := [each for each in staff.picture.contacts if staff.minute - each.minute <= DAY_MIN and prize(each)]:
        return max(recent, key=lambda each: (each.minute // TURN_MIN, prize(each), each.minute)).at
    stages = plots.get(base.fleet.id, base.fleet.plot).stages if base.fleet else []
    bound = [zones[stage.zone].sea_point for stage in stages[:6] if stage.zone != base.station.zone]
    bases = [zones[zone].sea_point for zone in staff.enemy_zones()]
    return bound[-1] if bound else min(bases, key=lambda each: range_yd(here, each))


def _fan(staff: Staff, base: Base, squadron: Squadron, sectors: list[int], plots: Plots) -> Iterator[str]:
    """Two thirds of the planes at home, in pairs. From a ship, only for this turn and only if there is light enough."""
    theatre, name = staff.theatre, name_of(squadron.id)
    region = theatre.regions[theatre.board.zones[base.station.zone].region]
    searching = any(each.order.mission == Flight.SEARCH and not each.overdue for each in squadron.sorties)
    lit = daylight_min(region, staff.minute, staff.minute + TURN_MIN + _LEAST_DAYLIGHT_MIN) > _LEAST_DAYLIGHT_MIN
    if base.fleet and (searching or not lit):
        return
    planes = squadron.planes if base.fleet else strength_of(squadron)
    each = min(planes, _PLANES_A_SECTOR)
    radius_yd = min(_FARTHEST_YD, plans.radius_yd(theatre, theatre.aircraft[squadron.aircraft], Load()))
    threat_deg = bearing_deg(base.station.at, _threat(staff, base, plots))
    for _ in range(min(len(sectors), max(bool(planes), planes * 2 // 3 // _PLANES_A_SECTOR))):
        sector_deg = threat_deg + sectors.pop(0)
        zones = (theatre.board.zone_near(offset(base.station.at, sector_deg, radius_yd * share)) for share in _SHARES)
        lines = (f"{name}: search {zone}, {each} planes{'' if base.fleet else ', daily'}" for zone in zones)
        yield next((line for line in lines if _is_legal(staff, line)), "")


def _airships(
    staff: Staff, base: Base, squadron: Squadron, spare: int, plots: Plots, sectors: list[int]
) -> Iterator[str]:
    """They are too few to fly for nothing: ahead of a fleet that is out, or towards an enemy who is."""
    theatre, here = staff.theatre, base.station.at
    fleets = [plots.get(each.id, each.plot) for each in staff.fleets if staff.is_warlike(each)]
    ahead = [
        theatre.board.zones[stage.zone].sea_point
        for plot in fleets
        if plot.mission != Plot.ABORT
        for stage in plot.stages
    ]
    heard = [each.minute for each in staff.picture.contacts if prize(each)] + [staff.picture.enemy_sailed_minute]
    if ahead:
        goal: Located = max(ahead, key=lambda each: range_yd(here, each))
    elif 0 < max(heard) >= staff.minute - TURN_MIN:
        goal = _threat(staff, base, plots)
    else:
        return
    reach_yd = min(_FARTHEST_YD, plans.radius_yd(theatre, theatre.aircraft[squadron.aircraft], Load()))
    ready = not squadron.orders and squadron.ready_minute <= staff.minute + TURN_MIN
    for _ in range(min(len(sectors), spare) * ready):
        sector_deg = sectors.pop(0)
        course_deg, run_yd = bearing_deg(here, goal) + sector_deg, min(reach_yd, range_yd(here, goal) + 64 * MILE_YD)
        zones = (theatre.board.zone_near(offset(here, course_deg, run_yd * share)) for share in _SHARES)
        lines = (f"{name_of(squadron.id)}: shadow {zone}" for zone in zones)
        yield next((line for line in lines if _is_legal(staff, line)), "")
