"""Scenarios of any size, made for measuring. Their ships and fleets are invented."""

from itertools import count, cycle, islice
from typing import Any

import yaml

Entry = dict[str, Any]

_CLASSES = {
    "britain": {"heavy": "Iron Duke", "cruiser": "Arethusa", "destroyer": "M class"},
    "germany": {"heavy": "König", "cruiser": "Wiesbaden", "destroyer": "V43"},
}
# Each fleet's port and beat. The two navies keep to different seas, and so never meet.
_BEATS = {
    "britain": {"Scapa Flow": "D6, D10", "Cromarty": "H10, K10", "Rosyth": "L11, N11", "Humber": "O10, S11"},
    "germany": {"Kiel": "P23, O25", "Swinemünde": "M26, M28", "Danzig": "K27, K28", "Memel": "L27, N26"},
}
# A sector of the front has as many ships of each sort as one side had at Jutland, in forty thousand yards.
_SECTOR_DEG, _SECTOR_YD = 1 / 3, 40_000
_LINES = (("heavy", 8, 4, 0), ("cruiser", 7, 3, 3_000), ("destroyer", 9, 8, -1_500))

# One carrier's strike on another and her screen.
STRIKE = "Carriers: M18, wait 3\nBombers: strike M16\nTorpedo Planes: strike M16\nEscort: escort Bombers"
CARRIERS = """
title: A Benchmark
start: 1933-03-06 08:00
hours_ahead_of_gmt: 10
turns: 4
chart: marianas
class_list: pacific-1933
weather: {Western Pacific: {state: clear, wind_force: 5}}
sides:
  blue:
    name: Blue
    countries: Blue
    seats: {blue: {title: Blue, aboard: Carriers}}
    fleets:
      Carriers:
        zone: M17
        divisions: {Carriers: {Lexington: Saratoga}}
        squadrons:
          Escort: {ship: Saratoga, aircraft: Boeing F4B, planes: 18}
          Bombers: {ship: Saratoga, aircraft: Martin BM, planes: 18}
          Torpedo Planes: {ship: Saratoga, aircraft: Great Lakes TG, planes: 18}
  orange:
    name: Orange
    countries: Orange
    seats: {orange: {title: Orange, aboard: Target}}
    fleets:
      Target:
        zone: M15
        bound_for: M16
        divisions: {Carriers: {Akagi: Akagi}, Screen: {Myoko: "Nachi, Myoko", Fubuki: "Ayanami, Uranami"}}
"""


def beats(side: str, fleets: int) -> dict[str, tuple[str, str]]:
    """By fleet, its port and the zones that it patrols."""
    return {f"Force {n}": beat for n, beat in enumerate(islice(cycle(_BEATS[side].items()), fleets), 1)}


def blockade(fleets_a_side: int, turns: int = 540) -> str:
    """Fleets of eight ships that never come to battle."""

    def fleets(side: str) -> Entry:
        numbers = count(1)

        def division(sort: str, ships: int) -> Entry:
            return {_CLASSES[side][sort]: [f"{side.title()} {next(numbers)}" for _ in range(ships)]}

        return {
            name: {
                "port": port,
                "divisions": {
                    f"Squadron of {name}": division("heavy", 2),
                    f"Cruisers of {name}": division("cruiser", 2),
                    f"Flotilla of {name}": division("destroyer", 4),
                },
            }
            for name, (port, _) in beats(side, fleets_a_side).items()
        }

    # With no ship lost to a gale, turn 500 has as much to do as turn 10.
    return _scenario({side: fleets(side) for side in _CLASSES}, turns=turns, gales_sink_destroyers=False)


def patrol() -> str:
    """A small campaign, with one squadron a side under way."""
    under_way = {"britain": ("H10", "D10"), "germany": ("O25", "K27")}
    fleets = {
        side: {"Patrol": {"zone": zone, "bound_for": goal, "divisions": {"Patrol": _one_of_each(side)}}}
        for side, (zone, goal) in under_way.items()
    }
    return _scenario(fleets, turns=12)


def _one_of_each(side: str) -> Entry:
    return {ship_class: f"{side.title()} {sort}" for sort, ship_class in _CLASSES[side].items()}


def front(sectors: int) -> str:
    """One battle of 250 ships to a sector. The sectors lie end to end, with the lines of battle seven miles apart."""

    def fleet(side: str, sector: int) -> Entry:
        divisions, stations = {}, {}
        towards_enemy = 1 if side == "britain" else -1
        for sort, how_many, ships, abeam_yd in _LINES:
            for n in range(how_many):
                name = f"{sort.title()} Division {sector}-{n}"
                names = [f"{side.title()} {sort} {sector}-{n}-{ship}" for ship in range(ships)]
                divisions[name] = {_CLASSES[side][sort]: names}
                # The flagship's division is amidships of the line.
                place = (n + how_many // 2) % how_many - how_many // 2
                stations[name] = {"ahead_yd": place * _SECTOR_YD // how_many, "starboard_yd": towards_enemy * abeam_yd}
        del stations[next(iter(divisions))]
        return {
            "at": f"{54.8 + sector * _SECTOR_DEG:.3f}N {2.9 - towards_enemy * 0.11:.2f}E",
            "course_deg": 0,
            "in_action": True,
            "standing": {"run_at_odds_pct": 0},
            "divisions": divisions,
            "stations": stations,
        }

    sides = {side: {f"Sector {n + 1}": fleet(side, n) for n in range(sectors)} for side in _CLASSES}
    weather = {"North Sea": {"state": "mist", "wind_from_deg": 250, "wind_force": 2, "visibility_yd": 20_000}}
    return _scenario(sides, turns=1, signals="timed", weather=weather, battles={"fought": "automatic"})


def _scenario(fleets: dict[str, Entry], **keys: object) -> str:
    posts = {"britain": {"name": "Admiralty", "port": "Harwich"}, "germany": {"name": "Staff", "port": "Kiel"}}
    sides = {
        side: {
            "name": side.title(),
            "countries": side.title(),
            "seats": {side: {"title": f"The {posts[side]['name']}", "post": posts[side]}},
            "fleets": own,
        }
        for side, own in fleets.items()
    }
    head = {"title": "A Benchmark", "start": "1916-05-31 12:00", "chart": "north-sea", "class_list": "north-sea-1914"}
    return yaml.safe_dump(head | keys | {"sides": sides}, sort_keys=False)
