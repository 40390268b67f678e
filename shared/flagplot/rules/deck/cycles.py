"""How long it takes to get planes away, and to get them back (NWC J-5 to J-7, J-11, J-12, J-18, J-19, J-24)."""

from fractions import Fraction
from math import ceil

from flagplot.engine.v1.aircraft_pb2 import Aircraft
from flagplot.rules.deck.deck import Deck, Gear
from flagplot.rules.gas import handling_times

PREPARATION_MIN = 20  # NWC J-5(e)(3)
STEADYING_MIN = 6  # NWC J-7(b)
_WARMING_UP_MIN = 10  # NWC J-5(d)(3)
_SPREADING_WINGS_MIN = 5  # NWC J-11(c)
_HALF_DECK_WIND_KT = 15  # NWC J-6
# With steerage way, this makes force 8 over the deck (NWC J-7(f)).
_HARD_HANDLING_FORCE = 7
# Seconds between planes, by whether they are large and whether it is dark (NWC J-5(e)).
_FLYING_OFF_S = {(False, False): 10, (True, False): 15, (False, True): 30, (True, True): 60}


def launch_min(deck: Deck, planes: int, after: int = 0) -> int:
    """From the order until the last is away, or from the last of `after` others if they follow those."""
    return ceil((_launching(deck, after + planes) - _launching(deck, after)) * handling_times(deck.ship, deck.minute))


def launch(deck: Deck, planes: int) -> int:
    """Takes the flight's turn on a ship's deck, and gives the minute at which its last plane is away."""
    if deck.ship is None:
        return deck.minute + launch_min(deck, planes)
    state = deck.ship.deck
    if state.launching_until_minute <= deck.minute:
        state.launched = 0
    start = max(deck.minute, state.launching_until_minute, _clear_minute(deck))
    state.launching_until_minute = start + launch_min(deck, planes, state.launched)
    state.launched += planes
    return state.launching_until_minute


def recovery_min(deck: Deck, planes: int) -> int:
    """From their arrival until the last is aboard."""
    return _recovering(deck, planes) * handling_times(deck.ship, deck.minute)


def _recovering(deck: Deck, planes: int) -> int:
    if deck.ship is None or deck.airship or not planes:
        return 0
    if deck.aircraft.seaplane:
        # NWC J-19(c): on both sides only in light airs.
        cranes = _cranes(deck) if deck.weather.wind_force <= 2 or deck.sheltered else ceil(_cranes(deck) / 2)
        return 15 + 10 * (ceil(planes / cranes) - 1)
    interval = Fraction(6 if deck.night else 1.5) * _damage_factor(deck)
    return ceil(STEADYING_MIN + (planes - 1) * interval * (4 if _hard_handling(deck) else 1))


def recover(deck: Deck, planes: int) -> int:
    """Takes the flight's turn to land, and gives the minute at which its last plane is aboard."""
    if deck.ship is None:
        return deck.minute
    state = deck.ship.deck
    start = max(deck.minute, state.recovering_until_minute, _clear_minute(deck))
    state.recovering_until_minute = start + recovery_min(deck, planes)
    return state.recovering_until_minute


def ranged(deck: Deck) -> int:
    """How many planes wait on a flight deck: half, so that others can land, or a quarter in too little wind."""
    return max(1, deck.aviation.planes // (2 if deck.wind_over_deck_kt >= _HALF_DECK_WIND_KT else 4))


def _launching(deck: Deck, planes: int) -> Fraction:
    if not planes:
        return Fraction(0)
    if deck.gear == Gear.CATAPULT:  # NWC J-18(b)
        return Fraction(20 * planes if deck.aviation.flight_deck else 5 * ceil(planes / deck.aviation.catapults))
    if deck.gear == Gear.CRANE:  # NWC J-19(b): from one side.
        hoisting = Fraction(3 + 5 * (ceil(planes / ceil(_cranes(deck) / 2)) - 1))
        return hoisting * 3 / 2 if deck.weather.wind_force >= 5 and not deck.sheltered else hoisting
    interval = Fraction(_FLYING_OFF_S[deck.large, deck.night], 60)
    if deck.gear != Gear.FLIGHT_DECK:
        return PREPARATION_MIN + planes * interval
    below = max(0, planes - ranged(deck))
    handling = (planes - below) * interval + _from_the_hangar(deck, below)
    return PREPARATION_MIN + handling * _damage_factor(deck) * (2 if _hard_handling(deck) else 1)


def _from_the_hangar(deck: Deck, planes: int) -> int:
    """NWC J-5(d). The lift is slower than flying off, so it sets the pace."""
    if not planes:
        return 0
    lifting = 2 * (planes if deck.large else ceil(planes / 2))
    return lifting + _WARMING_UP_MIN + (_SPREADING_WINGS_MIN if deck.aircraft.role == Aircraft.TORPEDO else 0)


def _cranes(deck: Deck) -> int:
    return max(1, deck.aviation.cranes)


def _hard_handling(deck: Deck) -> bool:
    return deck.weather.wind_force >= _HARD_HANDLING_FORCE and not deck.sheltered


def _damage_factor(deck: Deck) -> int:
    """NWC J-24(d), (f), (g): a patched deck or half a deck doubles every interval, unless the bows are whole."""
    return 2 if deck.state.bomb_lb and not deck.state.aft_wrecked else 1


def _clear_minute(deck: Deck) -> int:
    """NWC J-24(f), (g)."""
    if deck.gear != Gear.FLIGHT_DECK:
        return 0
    wait_min = 120 if deck.state.forward_wrecked else 10 if deck.state.aft_wrecked else 0
    return deck.state.struck_minute + wait_min if wait_min else 0
