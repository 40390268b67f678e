"""Who takes part when flights come up with the enemy, and how much warning he has (rulings R128, R129)."""

from collections.abc import Sequence

from flagplot.engine.v1.aircraft_pb2 import Flight, Raid
from flagplot.engine.v1.chart_pb2 import Port
from flagplot.engine.v1.events_pb2 import Event, Term
from flagplot.engine.v1.fleet_pb2 import Weather
from flagplot.rules import luck
from flagplot.rules.air_hearing import heard_yd, located
from flagplot.rules.air_sighting import AirVisibility, Group
from flagplot.rules.aviation import is_airship, planes_words
from flagplot.rules.light import is_night
from flagplot.rules.names import counted, listed, name_of, side_of
from flagplot.rules.scene import Scene
from flagplot.sea.geometry import range_yd
from flagplot.sea.units import MILE_YD, MOVE_MIN

_LOWEST_GLIDE_FT = 5_000


def come_up(scene: Scene, strikes: Sequence[Flight], escorts: Sequence[Flight]) -> Raid:
    """Strikes are over an enemy fleet that they have sighted, or over their place."""
    leader, world = strikes[0], scene.world
    fleet, place, side = leader.quarry, leader.order.place, side_of(leader.id)
    raid = Raid(attackers=[f.id for f in strikes], escort=[f.id for f in escorts], fleet=fleet, place=place)
    raid.zone = leader.zone
    fields = (each.id for each in world.air_stations if place and each.port == place and side_of(each.id) != side)
    raid.air_station = next(fields, "")
    shoots = (each for battle in world.battles if fleet in battle.fleets for each in battle.layings)
    fired_on = {each.target for each in shoots if each.rounds and each.minute >= world.minute - MOVE_MIN}
    raid.under_fire.extend(sorted(each for each in fired_on if side_of(each) != side))
    cover = _cover_over(scene, leader)
    event = _judge_the_warning(scene, raid, [*strikes, *escorts], cover)
    if not (raid.surprise or _is_dark(scene, leader)):
        raid.defenders.extend(_committed(scene, cover, scene.theatre.house["air_attack"].whole("re_form_min")))
    raid.flares = _is_dark(scene, leader) and any(_has_flares(scene, each) for each in strikes)
    squadrons = listed(list(dict.fromkeys(name_of(each.squadron) for each in (*strikes, *escorts))))
    event.summary = (
        f"{counted(sum(each.planes for each in (*strikes, *escorts)), 'plane')} of {squadrons} came "
        f"{'unseen ' * raid.surprise}over {name_of(fleet) or place}{', under flares' * raid.flares}."
    )
    return raid


def _is_dark(scene: Scene, flight: Flight) -> bool:
    return is_night(scene.region_of(flight.zone), scene.world.minute)


def _is_formed(scene: Scene, fighters: Flight) -> bool:
    return scene.world.minute >= fighters.scattered_until_minute


def _cover_over(scene: Scene, strike: Flight) -> list[Flight]:
    reach_yd = scene.theatre.house["air_attack"]["cover_nm"] * MILE_YD
    return [
        each
        for each in scene.world.flights
        if (each.mission, each.stage) == (Flight.COVER, Flight.ON_STATION)
        and side_of(each.id) != side_of(strike.id)
        and each.planes
        and _is_formed(scene, each)
        and range_yd(each.at, strike.at) <= reach_yd
    ]


def _committed(scene: Scene, cover: Sequence[Flight], minutes: int) -> list[str]:
    for each in cover:
        each.scattered_until_minute = scene.world.minute + minutes
    return [each.id for each in cover]


def _has_flares(scene: Scene, strike: Flight) -> bool:
    """NWC D-19."""
    return strike.order.flares and scene.weather_in(strike.zone).state != Weather.FOG


def _glides_in(scene: Scene, strike: Flight) -> bool:
    """NWC J-32. It is worth the height only by night."""
    high = strike.altitude_ft >= _LOWEST_GLIDE_FT and not is_airship(scene.theatre.aircraft[strike.aircraft])
    return high and _is_dark(scene, strike)


def _judge_the_warning(scene: Scene, raid: Raid, raiders: Sequence[Flight], cover: Sequence[Flight]) -> Event:
    """The defence is surprised in the measure that its warning falls short of what it needs."""
    leader, house, minute = raiders[0], scene.theatre.house["air_attack"], scene.world.minute
    make, weather = scene.theatre.aircraft[leader.aircraft], scene.weather_in(raid.zone)
    group = Group(make.role, sum(each.planes for each in raiders), leader.altitude_ft)
    seeing, bearing = AirVisibility(scene.region_of(raid.zone), weather, minute), (leader.course_deg + 180) % 360
    gliding = _glides_in(scene, leader)
    ways = [
        ("NWC J-38", f"seen at {group.altitude_ft:,} feet", seeing.aircraft(group, None, bearing).sighting_yd),
        ("NWC J-32", "heard, gliding" if gliding else "heard", heard_yd(group, 0, gliding)),
    ]
    if cover:
        farthest_yd = max(seeing.aircraft(group, each.altitude_ft, bearing).sighting_yd for each in cover)
        ways.append(("NWC J-38", "seen by the cover", farthest_yd))
    if raid.place and scene.theatre.board.ports[raid.place].kind == Port.BASE:
        accurate_yd, approximate_yd = located(group.planes, weather.wind_force)
        ways.append(("NWC J-33", "located by sound detector", accurate_yd))
        ways.append(("NWC J-33", "roughly located", approximate_yd))
    warning_min = max(yards for _, _, yards in ways) * 60 / (make.cruise_kt * MILE_YD)
    chance = max(0, 1 - warning_min / house["warning_min"])
    raid.surprise, roll = scene.dice.chance(chance, "surprise from the air", minute // MOVE_MIN, leader.id)
    terms = [Term(rule=rule, label=label, value=f"{yards:,} yd") for rule, label, yards in ways]
    warning = f"{warning_min:.1f} minutes of the {house['warning_min']:g} needed"
    terms.append(Term(rule=house.citation, label="warning", value=f"{warning}: surprise {chance:.0%}"))
    working = dict(rule="NWC J-17(a)", terms=terms, rolls=[roll])
    scene.record(Event.RAID_OPENED, "", leader.id, *filter(None, [raid.fleet]), at=leader.at, **working)
    event = scene.outcome.events[-1]
    event.expectations.append(luck.hoped(leader.id, "surprises from the air", chance, raid.surprise))
    return event


def intercept(scene: Scene, flight: Flight, cover: Sequence[Flight]) -> Raid | None:
    """A flight has come within reach of fighters on station. They save themselves for a strike until it attacks."""
    makes, house = scene.theatre.aircraft, scene.theatre.house["air_attack"]
    # NWC J-16(b)(2).
    faster = [f for f in cover if _is_formed(scene, f) and makes[f.aircraft].full_kt > makes[flight.aircraft].full_kt]
    if flight.mission in (Flight.STRIKE, Flight.ESCORT) or not faster or _is_dark(scene, flight):
        return None
    murky = scene.weather_in(flight.zone).state > Weather.MIST
    chance = house["caught_pct"] / 100 / (1 + murky)
    caught, roll = scene.dice.chance(chance, "chase in the air", flight.id, faster[0].id)
    speeds = f"{makes[faster[0].aircraft].full_kt} knots to {makes[flight.aircraft].full_kt}"
    terms = [
        Term(rule="NWC J-16(b)", label="performance", value=speeds),
        Term(rule=house.citation, label=f"chance of catching it{' in thick weather' * murky}", value=f"{chance:.0%}"),
    ]
    quarry = f"{planes_words(makes[flight.aircraft], flight.planes)} of {name_of(flight.squadron)}"
    summary = f"{name_of(faster[0].squadron)} {'caught' if caught else 'missed'} {quarry} in {flight.zone}."
    working = dict(at=flight.at, rule="NWC J-16(b)", terms=terms, rolls=[roll])
    scene.record(Event.CHASE_ROLLED, summary, faster[0].id, flight.id, **working)
    return (
        Raid(attackers=[flight.id], defenders=_committed(scene, faster, MOVE_MIN), zone=flight.zone) if caught else None
    )
