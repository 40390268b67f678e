"""How fast, how long and where a flight flies (NWC J-2, J-14, J-15; NCC 1.1, 11.73; NW Movement Rates, Fuel).

The umpire flies the true flights by these functions, and a commander plans and reckons his own by the same.
"""

import math
from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise

from flagplot.engine.v1.aircraft_pb2 import Aircraft, AirOrder, Flight, Load, Sortie
from flagplot.engine.v1.fleet_pb2 import Weather
from flagplot.engine.v1.setting_pb2 import Setting
from flagplot.rules.airspace import way_through
from flagplot.rules.aviation import is_airship, loaded_endurance_min, margin_min, weight_lb
from flagplot.rules.theatre import Theatre
from flagplot.sea.geometry import Located, Position, along, bearing_deg, cos, length_yd, offset, position, range_yd, sin
from flagplot.sea.units import KT_A_FORCE, MILE_YD, TURN_MIN, ZONE_YD, turn_end

# The missions that stay over their object. The rest come home when they have been there.
LOITERING = (Flight.SHADOW, Flight.COVER, Flight.ATTEND)

_ZONE_A_TURN_KT = ZONE_YD // MILE_YD * 60 // TURN_MIN
_AIRSHIP_ZONES = 3  # NCC 1.1
_NW_INCHES, _NW_GALE_INCHES, _NW_INCHES_A_ZONE = 20, 3, Fraction(5, 2)
_NW_AIRSHIP_TURNS = 60
_NW_MARGIN_MIN = 30
_LEAST_HEADWAY_KT = 5
_USUAL_FT = {Flight.STRIKE: 8_000, Flight.ESCORT: 10_000, Flight.COVER: 10_000}
_SEARCHING_FT = 3_000


def by_naval_warfare(theatre: Theatre) -> bool:
    return theatre.setting.preset == Setting.NW


def nw_zones(weather: Weather.State.ValueType = Weather.CLEAR, delay_die: int | None = None) -> int:
    """In one turn. The die is the d10 of the turn of leaving base, on which 0 is ten (ruling C10)."""
    inches = {Weather.STORM: _NW_INCHES // 2, Weather.GALE: _NW_GALE_INCHES}.get(weather, _NW_INCHES)
    return max(0, int((inches - (0 if delay_die is None else delay_die or 10)) / _NW_INCHES_A_ZONE))


def nw_delay_min(delay_die: int) -> int:
    """The time that the zones lost to the die would have taken."""
    return TURN_MIN * (nw_zones() - nw_zones(delay_die=delay_die)) // nw_zones()


def speed_kt(theatre: Theatre, make: Aircraft, weather: Weather.State.ValueType = Weather.CLEAR) -> int:
    """Through the air or, where a campaign book gives a rate, over the ground."""
    if by_naval_warfare(theatre):
        return nw_zones(weather) * _ZONE_A_TURN_KT
    if is_airship(make):
        return min(make.cruise_kt, (1 if weather >= Weather.SQUALL else _AIRSHIP_ZONES) * _ZONE_A_TURN_KT)
    return make.cruise_kt


def made_good_kt(theatre: Theatre, make: Aircraft, weather: Weather, course_deg: int, altitude_ft: int) -> float:
    """NWC J-14(b): along a track, with the drift allowed for. The campaign books' rates have the wind in them."""
    airspeed_kt = speed_kt(theatre, make, weather.state)
    if by_naval_warfare(theatre) or is_airship(make):
        return airspeed_kt
    wind_kt = KT_A_FORCE * weather.wind_force * (1 + altitude_ft * theatre.house["air_search"]["wind_aloft_pct"] / 1e5)
    across_kt, against_kt = (wind_kt * part(weather.wind_from_deg - course_deg) for part in (sin, cos))
    return max(_LEAST_HEADWAY_KT, math.sqrt(max(0, airspeed_kt * airspeed_kt - across_kt * across_kt)) - against_kt)


def altitude_ft(theatre: Theatre, make: Aircraft, order: AirOrder, weather: Weather.State.ValueType) -> int:
    """As ordered, but under the cloud (NWC J-15) and within the make's own ceiling."""
    usual_ft = _SEARCHING_FT if order.load.torpedo else _USUAL_FT.get(order.mission, _SEARCHING_FT)
    heights_ft = [order.altitude_ft or usual_ft, make.ceiling_ft]
    if weather > Weather.CLEAR:
        cloud = "mist_ceiling_ft" if weather == Weather.MIST else "thick_ceiling_ft"
        heights_ft.append(theatre.house["air_search"].whole(cloud))
    return min(heights_ft)


def dry_minute(theatre: Theatre, make: Aircraft, load: Load, launched_minute: int) -> int:
    """When a flight that has not landed is lost."""
    if not by_naval_warfare(theatre):
        return launched_minute + loaded_endurance_min(make, weight_lb(load))
    if is_airship(make):
        return launched_minute + _NW_AIRSHIP_TURNS * TURN_MIN
    return turn_end(launched_minute) + TURN_MIN


def reserve_min(theatre: Theatre, make: Aircraft, mission: Flight.Mission.ValueType = Flight.SEARCH) -> int:
    """What a pilot means to have in hand when he gets home. Cover comes down before engines fail (NWC J-10(c))."""
    if by_naval_warfare(theatre):
        return TURN_MIN if is_airship(make) else _NW_MARGIN_MIN
    return make.endurance_min // 4 if mission == Flight.COVER else margin_min(make)


def plannable_min(theatre: Theatre, make: Aircraft, load: Load) -> int:
    """Under NW, for a flight that leaves as a turn begins and has the worst of the die."""
    delay_min = nw_delay_min(0) if by_naval_warfare(theatre) else 0
    return max(0, dry_minute(theatre, make, load, 0) - reserve_min(theatre, make) - delay_min)


def radius_yd(theatre: Theatre, make: Aircraft, load: Load) -> int:
    """How far it can go and come back, in still air."""
    return plannable_min(theatre, make, load) * speed_kt(theatre, make) * MILE_YD // 120


def flying_min(theatre: Theatre, make: Aircraft, path: Sequence[Located]) -> int:
    """In still air."""
    return -(-length_yd(path) * 60 // (speed_kt(theatre, make) * MILE_YD))


def windy_min(theatre: Theatre, make: Aircraft, order: AirOrder, path: Sequence[Located], weather: Weather) -> int:
    """The same, if this weather holds all the way."""
    height_ft = altitude_ft(theatre, make, order, weather.state)
    hours = sum(
        range_yd(here, there) / MILE_YD / made_good_kt(theatre, make, weather, bearing_deg(here, there), height_ft)
        for here, there in pairwise(path)
    )
    return math.ceil(hours * 60)


def route_of(theatre: Theatre, order: AirOrder, minute: int) -> list[Position]:
    """The points that an order names, for a flight that would reach the last at this minute. A fleet is not one."""
    board = theatre.board
    route = [position(board.zones[zone].sea_point) for zone in order.zones]
    if order.place:
        route.append(position(board.ports[order.place].anchorage))
    if order.HasField("quarry"):
        quarry = order.quarry
        run_yd = theatre.house["air_search"]["quarry_kt"] * MILE_YD * max(0, minute - quarry.minute) / 60
        route.append(offset(quarry.at, quarry.course_deg, run_yd if quarry.HasField("course_deg") else 0))
    return route


def planned_route(theatre: Theatre, make: Aircraft, order: AirOrder, start: Located, minute: int) -> list[Position]:
    """For a flight that leaves at this minute. It leads an enemy who was reported under way."""
    route = route_of(theatre, order, minute + flying_min(theatre, make, [start, *route_of(theatre, order, minute)]))
    return way_through(theatre, [start, *route])[1:]


def sortie_place(theatre: Theatre, make: Aircraft, sortie: Sortie, minute: int) -> Position:
    """Where its base reckons a flight to be: out by its route, and back in time to land when it is due."""
    out = [position(sortie.start), *planned_route(theatre, make, sortie.order, sortie.start, sortie.launched_minute)]
    back = way_through(theatre, [out[-1], out[0]])
    out_min, back_min = (max(1, flying_min(theatre, make, path)) for path in (out, back))
    if minute >= sortie.due_minute - back_min:
        return along(back, min(back_min, minute - sortie.due_minute + back_min), back_min)[0]
    return along(out, min(out_min, max(0, minute - sortie.launched_minute)), out_min)[0]
