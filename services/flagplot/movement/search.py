"""The roll by which two forces in one zone find each other (NCC 5.4, 5.41 to 5.49, 11.73; NW Weather)."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.engine.v1.events_pb2 import Roll, Term
from flagplot.engine.v1.fleet_pb2 import Fleet, Weather
from flagplot.engine.v1.orders_pb2 import Plot
from flagplot.engine.v1.setting_pb2 import Setting
from flagplot.movement.flying.sky import assists_contact
from flagplot.rules import luck
from flagplot.rules.house import HouseTable
from flagplot.rules.light import is_night
from flagplot.rules.scene import Scene
from flagplot.rules.weather import CONTACT_MODIFIER, State, state_name

_NW_BY_DAY = {Weather.CLEAR: 5, Weather.MIST: 4, Weather.FOG: 3, Weather.SQUALL: 2, Weather.STORM: 1, Weather.GALE: 1}


class Throw(NamedTuple):
    made: bool
    rule: str
    terms: list[Term]
    rolls: list[Roll]
    chance: float


def nw_contact_at_most(weather: State, night: bool) -> int:
    """On one die (ruling C11). The book leaves gales and the night to the referee: 1, or 2 on a clear night."""
    return (2 if weather == Weather.CLEAR else 1) if night else _NW_BY_DAY[weather]


def search(scene: Scene, fleets: Sequence[Fleet], zone: str, minute: int, roll: Roll) -> Throw:
    weather, night = scene.weather_in(zone).state, is_night(scene.region_of(zone), minute)
    if scene.theatre.setting.preset == Setting.NW:
        return by_nw_table(weather, night, roll)

    def scouts(fleet: Fleet) -> int:
        return sum(scene.theatre.class_of(ship).type == ShipClass.LIGHT_CRUISER for ship in fleet.ships)

    house = scene.theatre.house["contact"]
    conditions = {
        "night": night,
        "intercept": any(fleet.plot.mission == Plot.INTERCEPT for fleet in fleets),
        "raid": any(fleet.plot.mission == Plot.RAID for fleet in fleets),
        "scouts": max(map(scouts, fleets)) >= house["scouts_needed"],
        "major_leader": any(fleet.leaders and fleet.leaders[0].major for fleet in fleets),
        "aircraft": assists_contact(scene, fleets, weather),
        "few_ships": sum(len(fleet.ships) for fleet in fleets) < 6,
    }
    return by_house_table(house, conditions, weather, roll, "NCC 5.4")


def by_nw_table(weather: State, night: bool, roll: Roll) -> Throw:
    most, label = nw_contact_at_most(weather, night), f"{state_name(weather).lower()}, by {'night' if night else 'day'}"
    term = Term(rule="NW Weather", label=label, value=f"{most} or less")
    return Throw(roll.result <= most, "NW Observation", [term], [roll], most / 6)


def by_house_table(house: HouseTable, conditions: Mapping[str, bool], weather: State, roll: Roll, rule: str) -> Throw:
    """One die must reach what is `needed`, modified by the weather and by each condition that is met."""
    modifiers = [(house.citation, name.replace("_", " "), house.whole(name)) for name, met in conditions.items() if met]
    if weather in CONTACT_MODIFIER:
        modifiers.append(("NCC 11.73", state_name(weather).lower(), CONTACT_MODIFIER[weather]))
    terms = [Term(rule=house.citation, label="needed", value=f"{house['needed']:g} or more")]
    terms += [Term(rule=cited, label=label, value=f"{value:+}") for cited, label, value in modifiers]
    least = house["needed"] - sum(value for _, _, value in modifiers)
    return Throw(roll.result >= least, rule, terms, [roll], luck.share(lambda die: die >= least, 6))
