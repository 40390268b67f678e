"""Campaigns with aircraft, in the Strait of `tests.campaign.game`, where a row is 32 miles a zone."""

from flagplot.engine.v1.events_pb2 import Event
from tests.campaign import game
from tests.campaign.game import Game

AIRCRAFT = {
    "Zeppelin": {"role": "rigid airship", "cruise_kt": 40, "endurance_h": 30, "wireless_nm": 400},
    "Scout": {"role": "scout", "cruise_kt": 80, "endurance_h": 6, "wireless_nm": 300},
    "Floatplane": {"role": "observation", "seaplane": True, "cruise_kt": 60, "endurance_h": 4},
    "Fighter": {"role": "fighter", "cruise_kt": 100, "endurance_h": 5, "wireless_nm": 50},
    "Diver": {"role": "dive bomber", "cruise_kt": 110, "endurance_h": 6, "bombs": 1, "bomb_lb": 1000},
    "Bomber": {"role": "torpedo", "cruise_kt": 80, "endurance_h": 6, "bombs": 2, "bomb_lb": 500, "torpedo": True},
}
CLASSES = game.CLASSES | {
    "Carrier": {"like": "Lion", "type": "aircraft carrier", "aviation": {"planes": 72, "flight_deck": True}},
    "Tender": {"like": "Chatham", "type": "seaplane carrier", "aviation": {"planes": 4, "cranes": 2}},
}
AIR_GROUP = {"VS": ("Scout", 6), "VF": ("Fighter", 9), "VT": ("Bomber", 9)}
SURE = {"needed": -10, "reckoning_error_pct": 0}


def carrier(where, squadrons=AIR_GROUP, of="Carrier", ship="Ark", **more):
    embarked = {name: {"ship": ship, "aircraft": make, "planes": planes} for name, (make, planes) in squadrons.items()}
    return {
        "zone" if where[-1].isdigit() else "port": where,
        "divisions": {"Air": {of: ship}},
        "squadrons": embarked,
    } | more


def station(port="Westhaven", **squadrons):
    held = {name: {"aircraft": make, "planes": planes} for name, (make, planes) in squadrons.items()}
    return {"air_stations": {"Field": {"port": port, "squadrons": held}}}


def scenario(blue=None, red=None, house=None, wind_force=0, weather="clear", **more):
    """In a calm, with searches that never miss."""
    blue = blue or {"Home": game.fleet("Westhaven", Cruiser="Ajax")}
    house = {"air_search": SURE, **(house or {})}
    text = game.scenario(blue, red, weather=weather, house=house, classes=CLASSES, aircraft=AIRCRAFT, **more)
    return text.replace(f"state: {weather}", f"state: {weather}\n    wind_force: {wind_force}")


def without_accidents(text, orders, turns, **how):
    """The game for the first seed on which no plane comes to grief."""
    for seed in range(1, 50):
        played = Game(text, seed, **how)
        for seat, lines in orders.items():
            played.order(lines, seat)
        played.play(turns)
        if not any(each.came for event in played.happened(Event.FLYING_RISKED) for each in event.expectations):
            return played
    raise AssertionError("Every seed has an accident")
