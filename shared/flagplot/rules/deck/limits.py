"""When aircraft cannot take off or land (NWC J-1, J-6, J-7, J-19, J-24, J-34, F-47; NCC 11.73)."""

from flagplot.engine.v1.aircraft_pb2 import Aircraft
from flagplot.engine.v1.fleet_pb2 import Weather
from flagplot.rules.condition import HEAVILY_DAMAGED_PCT
from flagplot.rules.deck.deck import Deck, Gear
from flagplot.rules.weather import is_thick_fog
from flagplot.sea.geometry import turn_deg
from flagplot.sea.units import KT_A_FORCE

GROUNDED_FORCE = 8
HAZARDOUS_FORCE = 6
NO_HOISTING_IN_FORCE = 6  # NWC J-19(c)(3)
_LANDING_WIND_KT = 2 * KT_A_FORCE  # NWC J-7(a)(2)
_FOUR_POINTS_DEG = 45
# NWC J-5(c)(6). A scout and a dive bomber are the size of an observation plane (J-5(d)).
_EMERGENCY_ROOM = {Aircraft.FIGHTER: 12, Aircraft.TORPEDO: 6, Aircraft.PATROL: 0}
_EMERGENCY_ROOM_FOR_OTHERS = 8


def why_not_launch(deck: Deck) -> str:
    """A clause with its rule; empty if they can fly. A deck that will soon be clear only delays them."""
    if deck.weather.wind_force >= GROUNDED_FORCE or deck.weather.state == Weather.GALE:
        return "nothing can take off in a gale (NCC 11.73)"
    if is_thick_fog(deck.weather):
        return "nothing can take off in thick fog (NWC J-1)"
    if deck.gear == Gear.SHED:
        return _why_shed_bound(deck)
    if deck.above_water_pct >= HEAVILY_DAMAGED_PCT:
        return f"{deck.name} is too badly damaged to fly off aircraft (NWC F-47)"
    if deck.gear == Gear.FLIGHT_DECK:
        return _why_deck_is_shut(deck)
    if deck.gear == Gear.CRANE and not deck.aircraft.seaplane:
        return f"{deck.name} has neither a flight deck nor a catapult for them (NWC J-3)"
    if deck.gear == Gear.CATAPULT and deck.weather.wind_force >= HAZARDOUS_FORCE and not deck.steers:
        return f"{deck.name} cannot turn into the wind (NWC J-18)"
    return ""


def why_not_land(deck: Deck) -> str:
    """Empty if they can be taken in."""
    if deck.airship:
        # NWC J-34(a)(4), (5). In a gale NW has a roll, and NCC has already destroyed it.
        too_strong = deck.weather.wind_force > (7 if _has_mast(deck) else 6) and not deck.by_naval_warfare
        return f"no airship can be secured here at force {deck.weather.wind_force} (NWC J-34)" if too_strong else ""
    if deck.ship is None:
        return ""
    if deck.aircraft.seaplane:
        too_rough = deck.weather.wind_force >= NO_HOISTING_IN_FORCE and not deck.sheltered
        return f"no seaplane can be hoisted in at force {deck.weather.wind_force} (NWC J-19)" if too_rough else ""
    if deck.gear != Gear.FLIGHT_DECK:
        return f"{deck.name} has no flight deck (NWC J-3)"
    if deck.above_water_pct >= HEAVILY_DAMAGED_PCT:
        return f"{deck.name} is too badly damaged to take aircraft (NWC J-7)"
    if shut := _why_deck_is_shut(deck):
        return shut
    if deck.state.aft_wrecked:
        return f"the after half of {deck.name}'s flight deck is wrecked (NWC J-24)"
    if deck.wind_over_deck_kt < _LANDING_WIND_KT:
        return f"there is too little wind over {deck.name}'s deck (NWC J-7)"
    return ""


def is_hazardous(deck: Deck) -> bool:
    """NWC J-1(b), (d)."""
    return deck.night or deck.weather.state == Weather.FOG or deck.weather.wind_force >= HAZARDOUS_FORCE


def room(deck: Deck) -> int | None:
    """How many more of this make a ship can take from another's squadrons. A station has no limit."""
    if deck.ship is None:
        return None
    extra = _EMERGENCY_ROOM.get(deck.aircraft.role, _EMERGENCY_ROOM_FOR_OTHERS) if deck.aviation.flight_deck else 0
    return max(0, deck.aviation.planes + extra - sum(squadron.planes for squadron in deck.ship.squadrons))


def _why_deck_is_shut(deck: Deck) -> str:
    if deck.state.forward_wrecked and deck.state.aft_wrecked:
        return f"{deck.name}'s flight deck is wrecked (NWC J-24)"
    if deck.minute < deck.state.holed_until_minute:
        until = deck.theatre.date_and_time(deck.state.holed_until_minute)
        return f"{deck.name}'s flight deck is holed, and will not be patched until {until} (NWC J-24)"
    return "" if deck.steers else f"{deck.name} cannot turn into the wind (NWC J-6)"


def _has_mast(deck: Deck) -> bool:
    return bool(deck.station and deck.station.mooring_mast)


def _why_shed_bound(deck: Deck) -> str:
    """NWC J-34(a). From a mast it can slip in any wind short of a gale."""
    force, station = deck.weather.wind_force, deck.station
    if _has_mast(deck):
        return ""
    if force > 5:
        return f"no airship can leave its shed at force {force} (NWC J-34)"
    if force >= 3 and station and station.HasField("shed_deg"):
        off_deg = abs(turn_deg(station.shed_deg, deck.weather.wind_from_deg))
        if _FOUR_POINTS_DEG < off_deg < 180 - _FOUR_POINTS_DEG:
            return f"a wind of force {force} is blowing across the shed (NWC J-34)"
    return ""
