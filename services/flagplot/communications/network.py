"""A side's stations as they truly are, and who can be reached under NCC's simpler rule (NCC 4.21)."""

from collections.abc import Iterator
from dataclasses import replace

from flagplot.communications.office import Office
from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.engine.v1.fleet_pb2 import Fleet
from flagplot.engine.v1.setting_pb2 import Setting
from flagplot.engine.v1.signals_pb2 import CommunicationPlan, Dispatch
from flagplot.rules.names import side_of
from flagplot.rules.signals.aircraft import AirOutfitter
from flagplot.rules.signals.drafting import network_of
from flagplot.rules.signals.routing import Network
from flagplot.rules.signals.stations import Outfitter, Station
from flagplot.rules.signals.wireless import Jammer
from flagplot.sea.grid import zones_between


def true_network(office: Office, side: str, sailing: str = "") -> Network:
    """A fleet that is `sailing` is still taken to be in its harbour, and has no need of wireless there."""
    stations = list(stations_of(office, side))
    if sailing:
        fleet = Fleet()
        fleet.CopyFrom(office.fleets[sailing])
        fleet.port, fleet.standing.wireless_silence = fleet.home, True
        stations.append(office.outfitter(side).fleet(fleet, office.pictures[sailing].plan))
    return replace(network_of(office.theatre, stations), jammers=[each for _, each in jammers_against(office, side)])


def with_aircraft(office: Office, network: Network, dispatch: Dispatch) -> Network:
    """With the air stations and flights that the dispatch is from or to. They pass on nobody else's signals."""
    world, side = office.world, side_of(dispatch.from_station)
    if not (world.air_stations or world.flights):
        return network
    posts = [post for post in world.posts if side_of(post.id) == side]
    outfitter = AirOutfitter(office.theatre, side, posts, latest_plan(office, side), world.weather, world.minute)
    return outfitter.adding(network, dispatch, world.air_stations, office.flights.values())


def stations_of(office: Office, side: str) -> Iterator[Station]:
    outfitter, plan = office.outfitter(side), latest_plan(office, side)
    if shore := outfitter.shore(plan):
        yield shore
    for post in (post for post in office.world.posts if side_of(post.id) == side):
        yield outfitter.post(post, office.pictures[post.id].plan)
    for troops in (each for each in office.troops.values() if side_of(each.id) == side):
        yield outfitter.troops(troops, office.world.fleets, plan)
    yield from (outfitter.patrol(patrol, plan) for patrol in office.patrols.values() if side_of(patrol.id) == side)
    yield from (_station_of(office, fleet, outfitter) for fleet in office.fleets_of(side))


def _station_of(office: Office, fleet_id: str, outfitter: Outfitter) -> Station:
    """It takes a look at every ship, and is wanted for every signal that either side makes."""
    fleet, picture = office.fleets[fleet_id], office.pictures[fleet_id]
    flagship, plan = fleet.ships[0].id, picture.plan
    if (key := (fleet_id, flagship, plan.edition)) not in office.outfitted:
        firing = flagship in office.fighting.engaged
        office.outfitted[key] = outfitter.fleet(fleet, plan, picture.in_tune_minute, firing)
    return office.outfitted[key]


def latest_plan(office: Office, side: str) -> CommunicationPlan:
    plans = (picture.plan for station, picture in office.pictures.items() if side_of(station) == side)
    return max(plans, key=lambda plan: plan.edition)


def jammers_against(office: Office, side: str) -> Iterator[tuple[Station, Jammer]]:
    """A fleet jams while it has the enemy in sight, on every frequency that he is known to use (NWC E-11)."""
    enemy = office.theatre.enemy_of(side)
    for fleet in (office.fleets[each] for each in office.fleets_of(enemy) if office.fighting.parts[each].tracks):
        if fleet.standing.jam and not (fleet.standing.wireless_silence or office.is_down(fleet.id)):
            station = office.outfitter(enemy).fleet(fleet, office.pictures[fleet.id].plan)
            if station.reach_yd:
                yield station, Jammer(station.at, station.reach_yd, tuple(office.watch_of(enemy).known_kc))


def is_relayed(office: Office, station: str) -> bool:
    """NCC 4.21: destroyers need a larger ship within one zone to pass their news on to the rest of their side."""
    if station not in office.fleets or office.is_ashore(station) or office.theatre.setting.preset == Setting.NW:
        return True
    fleet = office.fleets[station]
    friends = (office.fleets[friend] for friend in office.fleets_of(side_of(fleet.id)))
    near = (friend for friend in friends if zones_between(friend.zone, fleet.zone) <= 1)
    ships = (ship for friend in near for ship in friend.ships)
    return any(office.theatre.class_of(ship).type != ShipClass.DESTROYER for ship in ships)
