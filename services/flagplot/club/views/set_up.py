"""A battle as it is to be laid out on a table, or in another game (NCC 7.14, 7.15)."""

from collections.abc import Mapping
from itertools import product

from flagplot.api.v1.outside_pb2 import SetUpSheet
from flagplot.club.views.picture import weather_view
from flagplot.club.views.ships import ship_view
from flagplot.club.views.words import game_time, point
from flagplot.engine.v1.battle_pb2 import Battle, Hull
from flagplot.engine.v1.fleet_pb2 import Fleet
from flagplot.engine.v1.world_pb2 import World
from flagplot.rules.names import name_of, side_of
from flagplot.rules.theatre import Theatre
from flagplot.rules.visibility import Visibility
from flagplot.sea.geometry import bearing_deg, range_yd, relative
from flagplot.sea.units import LONGEST_BATTLE_MIN


def set_up_sheet(theatre: Theatre, world: World, battle: Battle) -> SetUpSheet:
    weather, sides, touching = theatre.weather_in(battle.zone, world.weather), list(theatre.sides), in_touch(battle)
    hulls = {hull.ship: hull for hull in battle.hulls}
    fleets = [fleet for fleet in world.fleets if any(ship.id in hulls for ship in fleet.ships)]
    fleets.sort(key=lambda fleet: (sides.index(side_of(fleet.id)), fleet.id not in touching, fleet.id))
    pairs = product(*([hull for hull in battle.hulls if side_of(hull.ship) == side] for side in sides))
    nearest = min(pairs, key=lambda pair: range_yd(*pair), default=None)
    sheet = SetUpSheet(
        battle=battle.id,
        time=game_time(theatre, world.minute),
        weather=weather_view(theatre, weather, world.minute),
        visibility_yd=Visibility(theatre.regions[weather.region], weather, world.minute).ceiling_yd,
        nearest=_bearing(*nearest) if nearest else None,
        most_minutes=min(LONGEST_BATTLE_MIN, theatre.last_minute - world.minute),
    )
    for fleet in fleets:
        sheet.forces.add(
            name=name_of(fleet.id),
            side=side_of(fleet.id),
            leader=fleet.leaders[0].name if fleet.leaders else "",
            in_touch=fleet.id in touching,
            place=_bearing(_flagship(fleets[0], hulls), _flagship(fleet, hulls)),
            stations=_stations(theatre, fleet, hulls),
        )
    return sheet


def in_touch(battle: Battle) -> set[str]:
    """The fleets that see an enemy, or are seen by one."""
    seen = {track.ship for track in battle.tracks}
    return {track.fleet for track in battle.tracks} | {hull.fleet for hull in battle.hulls if hull.ship in seen}


def _flagship(fleet: Fleet, hulls: Mapping[str, Hull]) -> Hull:
    return next(hulls[ship.id] for ship in fleet.ships if ship.id in hulls)


def _bearing(here: Hull, there: Hull) -> SetUpSheet.Bearing:
    return SetUpSheet.Bearing(
        from_ship=name_of(here.ship),
        to_ship=name_of(there.ship),
        bearing_deg=bearing_deg(here, there),
        range_yd=range_yd(here, there),
    )


def _stations(theatre: Theatre, fleet: Fleet, hulls: Mapping[str, Hull]) -> list[SetUpSheet.Station]:
    flagship, stations = _flagship(fleet, hulls), []
    for ship in (ship for ship in fleet.ships if ship.id in hulls):
        hull = hulls[ship.id]
        ahead_yd, starboard_yd = relative(flagship, flagship.course_deg, hull)
        stations.append(
            SetUpSheet.Station(
                ship=ship_view(theatre, fleet, ship),
                at=point(hull),
                ahead_yd=ahead_yd,
                starboard_yd=starboard_yd,
                course_deg=hull.course_deg,
                speed_kt=hull.speed_kt,
            )
        )
    return stations
