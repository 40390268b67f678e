"""Small worlds for tests: an open sea, a few plain classes, and ships placed by hand."""

import numpy as np

from flagplot.engine.v1.battle_pb2 import Hull
from flagplot.engine.v1.chart_pb2 import Chart, Zone
from flagplot.engine.v1.classes_pb2 import Battery, Gun, ShipClass, Torpedo, Tubes
from flagplot.engine.v1.fleet_pb2 import Fleet, Weather
from flagplot.engine.v1.setting_pb2 import Day, Region, Setting, Side
from flagplot.rules.condition import commissioned
from flagplot.rules.house import house_rules
from flagplot.rules.theatre import Theatre
from flagplot.sea import grid
from flagplot.sea.geometry import offset, point
from flagplot.sea.waters import Waters, extent

REGION = "Open Sea"
NOON, MIDNIGHT = 720, 1440

TWELVE_INCH = Gun(name="12-inch", calibre_in=12, shell_lb=870, muzzle_fps=2700, range_yd=22_000)
SIX_INCH = Gun(name="6-inch", calibre_in=6, shell_lb=105, muzzle_fps=2800, range_yd=16_000)
FOUR_INCH = Gun(name="4-inch", calibre_in=4, shell_lb=33, muzzle_fps=2900, range_yd=16_000)
TORPEDO = Torpedo(name="21-inch", speed_kt=30, run_yd=6_000, warhead_millihits=2_400)


def ship_class(name, **figures):
    usual = dict(fuel=ShipClass.COAL, fuel_min=24_000, screws=2, wireless_nm=300, source="test")
    return ShipClass(name=name, **usual | figures)


BATTLESHIP = ship_class(
    "Battleship",
    type=ShipClass.BATTLESHIP,
    tons=20_000,
    length_ft=540,
    beam_ft=90,
    draught_ft=28,
    speed_kt=20,
    life_millihits=14_000,
    belt_in=11,
    deck_in=2,
    batteries=[
        Battery(gun=TWELVE_INCH, guns=8, broadside=8, ahead=4, astern=4, turrets=True, director=True, rounds=640)
    ],
)
CRUISER = ship_class(
    "Cruiser",
    type=ShipClass.LIGHT_CRUISER,
    tons=5_000,
    length_ft=450,
    beam_ft=50,
    draught_ft=16,
    speed_kt=26,
    life_millihits=4_000,
    belt_in=2,
    deck_in=1,
    batteries=[Battery(gun=SIX_INCH, guns=8, broadside=5, ahead=3, astern=3, rounds=1_600)],
)
DESTROYER = ship_class(
    "Destroyer",
    type=ShipClass.DESTROYER,
    tons=1_000,
    length_ft=270,
    beam_ft=27,
    draught_ft=10,
    speed_kt=30,
    life_millihits=600,
    fuel=ShipClass.OIL,
    fuel_min=12_000,
    wireless_nm=50,
    batteries=[Battery(gun=FOUR_INCH, guns=3, broadside=3, ahead=1, astern=1, rounds=360)],
    tubes=Tubes(torpedo=TORPEDO, tubes=4, broadside=4, torpedoes=4),
)
CLASSES = {each.name: each for each in (BATTLESHIP, CRUISER, DESTROYER)}


def open_chart(rows=12, columns=12, ports=()):
    codes = [grid.code(row, column) for row in range(rows) for column in range(columns)]
    return Chart(
        name="Open Sea",
        rows=rows,
        columns=columns,
        zones=[Zone(code=code, sea_point=point(grid.centre(code)), region=REGION) for code in codes],
        ports=ports,
        waters=Waters(np.ones(extent(rows, columns), bool)).pack(),
    )


def theatre(
    classes=(),
    house=None,
    chart=None,
    turns=12,
    signals=Setting.TIMED,
    start="1915-03-21T00:00",
    battles=None,
    moon_deg=None,
    aircraft=(),
):
    """Starts at midnight, with the sun up from 0600 to 1800 (NWC A-8) and no moon unless it has a bearing."""
    days = [
        Day(
            sunrise_minute=day * 1440 + 360,
            sunset_minute=day * 1440 + 1080,
            sunrise_bearing_deg=90,
            sunset_bearing_deg=270,
            moonlit=moon_deg is not None,
            moon_path_deg=[] if moon_deg is None else [moon_deg] * 12,
        )
        for day in range(-1, turns // 6 + 2)
    ]
    setting = Setting(
        title="Trial",
        start=start,
        turns=turns,
        chart=chart or open_chart(),
        classes=[*CLASSES.values(), *classes],
        sides=[
            Side(id="blue", name="Blue", countries=["Blueland"]),
            Side(id="red", name="Red", countries=["Redland"]),
        ],
        regions=[Region(name=REGION, days=days, storminess_pct=100)],
        house_rules=house_rules(house or {}),
        signals=signals,
        preset=Setting.NCC,
        battles=battles,
        aircraft=aircraft,
    )
    return Theatre(setting.SerializeToString())


def weather(state=Weather.CLEAR, wind_force=2, wind_from_deg=270, visibility_yd=32_000):
    return Weather(
        region=REGION,
        state=state,
        wind_force=wind_force,
        wind_from_deg=wind_from_deg,
        visibility_yd=visibility_yd,
    )


def ship(ship_id, of=BATTLESHIP, division="", **state):
    built = commissioned(ship_id, of, division or of.name)
    for field, value in state.items():
        setattr(built, field, value)
    return built


def fleet(fleet_id, *ships, zone="F6", **state):
    at = point(grid.centre(zone))
    return Fleet(id=fleet_id, seat=fleet_id.partition("/")[0], ships=ships, zone=zone, at=at, **state)


def hull(ship_id, fleet_id, at, course_deg=0, speed_kt=0, **earlier):
    """A ship that has held her course and speed through the last move, unless `earlier` says otherwise."""
    from_x_yd, from_y_yd = offset(at, course_deg, -100 * speed_kt)
    steady = dict(from_x_yd=from_x_yd, from_y_yd=from_y_yd, from_course_deg=course_deg, from_speed_kt=speed_kt)
    return Hull(
        ship=ship_id,
        fleet=fleet_id,
        x_yd=at.x_yd,
        y_yd=at.y_yd,
        course_deg=course_deg,
        speed_kt=speed_kt,
        **steady | earlier,
    )
