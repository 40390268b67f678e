"""Each plane's chance of being lost with no enemy near (NWC J-8, J-10(c); NCC 11.73; NW Weather)."""

from math import prod
from typing import NamedTuple

from flagplot.engine.v1.aircraft_pb2 import Aircraft
from flagplot.engine.v1.fleet_pb2 import Weather
from flagplot.rules.deck.deck import Deck, Gear
from flagplot.rules.deck.limits import is_hazardous
from flagplot.rules.house import HouseTable
from flagplot.rules.luck import share
from flagplot.rules.seaway import Sea
from flagplot.rules.weather import State, state_name
from flagplot.sea.units import nearest


class Risk(NamedTuple):
    rule: str
    label: str
    chance: float


# NWC J-8, in per cent: in a smooth, a moderate and a rough sea, for small planes, VT and VP.
_SEAPLANES = {
    "landing": ((0, 0, 0), (3, 3, 0), (15, 13, 10)),
    "hoisting in": ((0, 0, 1), (1, 8, 8), (25, 40, 40)),
    "taking off": ((0, 0, 0), (3, 3, 1), (50, 50, 50)),
    "lowering": ((0, 0, 1), (0, 8, 8), (25, 40, 40)),
}
# By day and by night.
_LAND_PLANES = {Gear.FLIGHT_DECK: (1, 6), Gear.CATAPULT: (1, 6), Gear.FIELD: (0.1, 3)}
_NCC_MODIFIER = {Weather.FOG: 1, Weather.SQUALL: 2, Weather.STORM: 3, Weather.GALE: 3}
_NW_LEAST_CRASH = {Weather.SQUALL: 6, Weather.STORM: 4, Weather.GALE: 2}
_NW_LEAST_CRASH_AT_NIGHT = 2
_SOUND_UNTIL_PCT = 75  # NWC J-10(c)


def together(risks: list[Risk]) -> float:
    return 1 - prod(1 - risk.chance for risk in risks)


def crashes(state: State, die: int) -> bool:
    """NW Weather."""
    return die >= _NW_LEAST_CRASH.get(state, 7)


def of_taking_off(deck: Deck) -> list[Risk]:
    stages = {Gear.CATAPULT: ["catapulting"], Gear.CRANE: ["lowering", "taking off"]}
    return _of_handling(deck, stages.get(deck.gear, ["taking off"]))


def of_landing(deck: Deck) -> list[Risk]:
    if deck.by_naval_warfare and deck.night and not deck.airship:
        return [Risk("NW Weather", "night", share(lambda die: die >= _NW_LEAST_CRASH_AT_NIGHT, 6))]
    return _of_handling(deck, ["landing", "hoisting in"] if deck.ship and deck.aircraft.seaplane else ["landing"])


def of_not_rising(deck: Deck) -> float:
    """NWC J-19(d), ruling C40: a seaplane that cannot get off the open sea is hoisted in again."""
    if deck.gear != Gear.CRANE or deck.sheltered or deck.by_naval_warfare:
        return 0
    return 0.2 if deck.weather.wind_force <= 5 else deck.house["fails_to_rise_pct"] / 100


def equivalent_h(flight_h: float, full_speed_h: float, endurance_h: float, full_speed_endurance_h: float) -> float:
    """NWC J-10(c): the hours at cruising speed that a flight is worth."""
    return flight_h - full_speed_h + (full_speed_h and full_speed_h * endurance_h / full_speed_endurance_h)


def success_for_length(house: HouseTable, hours: float) -> float:
    """The large curve of NWC J-10(c)."""
    return max(0, 1 - hours * house["breakdown_pct_an_hour"] / 100)


def success_for_endurance(house: HouseTable, used_pct: float) -> float:
    """The small curve."""
    strain = min(1, max(0, used_pct - _SOUND_UNTIL_PCT) / (100 - _SOUND_UNTIL_PCT))
    return round(1 - float(strain ** house["endurance_power"]), 2)


def of_the_flight(
    deck: Deck, flown_min: int, full_speed_min: int = 0, rendezvous_changes: int = 0, overhead: bool = False
) -> list[Risk]:
    """Of breaking down or, unless it kept over its own fleet, of not finding the way home to this deck."""
    if deck.by_naval_warfare or deck.airship:
        return []
    aircraft, house, rule = deck.aircraft, deck.house, "NWC J-10(c)"
    endurance_h = aircraft.endurance_min / 60
    flat_out_h = (aircraft.full_speed_endurance_min or aircraft.endurance_min) / 60
    hours = equivalent_h(flown_min / 60, full_speed_min / 60, endurance_h, flat_out_h)
    used_pct = nearest(100 * hours / endurance_h)
    # Darkness and weather (NWC J-1) wear an engine and mislead a pilot, but do not empty a tank.
    worse = house["hazardous_pct"] / 100 if is_hazardous(deck) else 1
    risks = [
        Risk(rule, f"breakdown in {hours:.1f} hours", worse * (1 - success_for_length(house, hours))),
        Risk(rule, f"{used_pct}% of endurance used", 1 - success_for_endurance(house, used_pct)),
    ]
    if deck.fleet and not (deck.sheltered or overhead):
        miles, ships = aircraft.cruise_kt * flown_min // 60, len(deck.fleet.ships)
        company = 0.5 if ships >= 12 else 0.75 if ships > 3 else 1
        astray = worse * company * miles / 100 * house["astray_pct_in_100_nm"] / 100
        missed = worse * rendezvous_changes * house["changed_rendezvous_pct"] / 100
        risks += [Risk(rule, f"navigation over {miles} miles", astray), Risk(rule, "a changed rendezvous", missed)]
    return [risk._replace(chance=min(1, risk.chance)) for risk in risks if risk.chance]


def _of_handling(deck: Deck, stages: list[str]) -> list[Risk]:
    state, weather = deck.weather.state, state_name(deck.weather.state)
    if deck.by_naval_warfare:
        risks = [Risk("NW Weather", weather, share(lambda die: crashes(state, die), 6))]
    else:
        less, needed = _NCC_MODIFIER.get(state, 0), deck.house["safe_roll"]
        risks = [Risk("NWC J-8", stage, _wrecked_pct(deck, stage) / 100) for stage in stages]
        risks += [
            Risk("NCC 11.73", f"{weather}, two dice less {less}", share(lambda a, b: a + b - less < needed, 6, 6))
        ]
    return [risk for risk in risks if risk.chance]


def _wrecked_pct(deck: Deck, stage: str) -> float:
    if deck.airship:
        return 0
    if not deck.aircraft.seaplane:
        return _LAND_PLANES[deck.gear][deck.night]
    sea, role = min(deck.sea, Sea.ROUGH), deck.aircraft.role
    if stage == "catapulting":  # Ruling O23
        pct = 3 if sea == Sea.ROUGH else 0 if role == Aircraft.OBSERVATION else 1
    else:
        pct = _SEAPLANES[stage][sea][{Aircraft.TORPEDO: 1, Aircraft.PATROL: 2}.get(role, 0)]
    return min(100, pct * deck.house["hazardous_pct"] / 100) if deck.night else pct  # NWC J-3(a)(8)
