"""What the automatic admiral does about the enemy, the weather and his damaged ships."""

from collections.abc import Iterator

from flagplot.command.admiralty.staff import Staff
from flagplot.command.strength import enemy_strength
from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.engine.v1.contact_pb2 import Contact
from flagplot.engine.v1.fleet_pb2 import Fleet, Weather
from flagplot.engine.v1.orders_pb2 import Plot, StandingOrders
from flagplot.rules.condition import damage_pct
from flagplot.rules.fuel import least_fuel_pct
from flagplot.rules.hunts import is_of_a_submarine
from flagplot.rules.missions import bases
from flagplot.rules.names import name_of
from flagplot.rules.plotting import feared_sides, way_home
from flagplot.sea import grid
from flagplot.sea.units import TURN_MIN

_REACH_ZONES = 4
_FUEL_TO_CHASE_PCT = 70


def weather_of(staff: Staff, fleet: Fleet) -> Weather.State.ValueType:
    return staff.theatre.weather_in(fleet.zone, staff.picture.weather).state


def recalls(staff: Staff) -> Iterator[str]:
    """Destroyers are not kept out in a storm, or sent into one."""
    for fleet in (each for each in staff.fleets if each.id in staff.window.fleets):
        outward = fleet.plot.stages and fleet.plot.mission != Plot.ABORT
        if (
            outward
            and weather_of(staff, fleet) >= Weather.STORM
            and staff.has(fleet, lambda b: b.type == ShipClass.DESTROYER)
        ):
            yield f"{name_of(fleet.id)}: abort"


def interceptions(staff: Staff) -> Iterator[str]:
    """A fleet that is not already going there is sent to cut off a fresh contact that it can beat."""
    fresh = [
        each
        for each in staff.picture.contacts
        if staff.minute - each.minute <= TURN_MIN and not is_of_a_submarine(each)
    ]
    at_large = [each for each in staff.free if each.plot.mission == Plot.INTERCEPT and not each.port]
    for fleet in (each for each in (*at_large, *staff.ready) if _would_chase(staff, each)):
        quarry = [contact for contact in fresh if _is_fair_game(staff, fleet, contact)]
        if quarry and weather_of(staff, fleet) < Weather.STORM:
            contact = max(quarry, key=lambda each: (enemy_strength(staff.theatre, each.groups), each.minute))
            zone = _cutting_off(staff, fleet, contact)
            if all(grid.zones_between(stage.zone, zone) > 1 for stage in fleet.plot.stages[:_REACH_ZONES]):
                lines = [staff.sortie(fleet, "intercept", f"{pace} {zone}", "wait 1") for pace in ("fast", "cruise")]
                yield next((line for line in lines if staff.timetable(line)), "")


def _would_chase(staff: Staff, fleet: Fleet) -> bool:
    """Scouts keep their stations, and a fleet that has been chasing for some time goes home."""
    fresh_legs = least_fuel_pct(staff.theatre, fleet) >= _FUEL_TO_CHASE_PCT
    willing = fleet.standing.stance == StandingOrders.ENGAGE
    return staff.fights_with_guns(fleet) and willing and fresh_legs and staff.is_fit(fleet)


def _is_fair_game(staff: Staff, fleet: Fleet, contact: Contact) -> bool:
    """A force of unknown strength is left to capital ships."""
    if contact.zone not in staff.theatre.board.zones or grid.zones_between(fleet.zone, contact.zone) > _REACH_ZONES:
        return False
    enemy, own = enemy_strength(staff.theatre, contact.groups), staff.strength(fleet)
    return own // 20 <= enemy <= own if contact.groups else staff.is_heavy(fleet)


def _cutting_off(staff: Staff, fleet: Fleet, contact: Contact) -> str:
    """The first zone on the enemy's way home that the fleet could reach as soon as he."""
    board = staff.theatre.board
    port = board.nearest_port(contact.zone, staff.theatre.harbours(staff.theatre.enemy_of(staff.side)))
    retreat = (board.route(contact.zone, board.ports[port].zone) or [] if port else [])[:-1][:_REACH_ZONES]
    in_time = (zone for turns, zone in enumerate(retreat, 1) if grid.zones_between(fleet.zone, zone) <= turns)
    return next(in_time, contact.zone)


def housekeeping(staff: Staff) -> Iterator[str]:
    """Damaged ships go to a dockyard, and come back to their divisions when they are well."""
    theatre, least_pct = staff.theatre, staff.theatre.house["upkeep"]["stay_in_dock_pct"]
    for fleet in (each for each in staff.free if each.port and not each.plot.stages):
        name, hurt = name_of(fleet.id), [s for s in fleet.ships if damage_pct(s, theatre.class_of(s)) >= least_pct]
        if hurt and not theatre.board.ports[fleet.port].dockyard:
            yard = way_home(theatre, fleet.id, fleet.zone, feared_sides(staff.picture), fast=False, for_repair=True)
            party = f"{name_of(hurt[0].id)} party"
            if yard and len(hurt) < len(fleet.ships):
                yield f"{name}: detach {' and '.join(name_of(s.id) for s in hurt)} as {party}\n{party}: {yard[0].place}"
            elif yard:
                yield f"{name}: {yard[0].place}"
        elif not (fleet.leaders or hurt or any(ship.upkeep.absent_turns or ship.upkeep.queued for ship in fleet.ships)):
            kin = (each for each in staff.fleets if each.leaders and each.port and not each.plot.stages)
            if home := next(
                (each for each in kin if fleet.ships[0].division in (s.division for s in each.ships)), None
            ):
                yield f"{name}: avoid, join {name_of(home.id)}"


def shifts_of_berth(staff: Staff) -> Iterator[str]:
    """Capital ships are not left in an open anchorage, where a submarine can get at them (NCC 15.0).

    Cripples stay, since their captains would only turn back.
    """
    own = [base.name for base in bases(staff.theatre, staff.side)]
    lying_out = (each for each in staff.free if each.port and each.port not in own and not each.plot.stages)
    for fleet in filter(staff.is_fit, lying_out):
        base = staff.is_heavy(fleet) and staff.theatre.board.nearest_port(fleet.zone, own, feared_sides(staff.picture))
        if base and weather_of(staff, fleet) < Weather.STORM and staff.timetable(f"{name_of(fleet.id)}: {base}"):
            yield f"{name_of(fleet.id)}: {base}"
