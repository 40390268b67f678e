"""Firing a salvo: how many of its torpedoes run, and on what courses (NWC G-1, G-215, G-219, G-220, G-222)."""

from collections.abc import Sequence
from enum import Enum
from fractions import Fraction
from typing import NamedTuple

from flagplot.engine.v1.battle_pb2 import Expenditure, Hull, TorpedoOrder, TorpedoRun
from flagplot.engine.v1.classes_pb2 import Battery, ShipClass
from flagplot.engine.v1.events_pb2 import Event, Term
from flagplot.rules.condition import is_capital
from flagplot.rules.names import counted, name_of
from flagplot.rules.seaway import Sea
from flagplot.rules.tubes import as_set
from flagplot.sea.geometry import point
from flagplot.sea.units import nearest

# NWC F-29(b): the least guns that could be the principal armament of a ship of the type.
_CAPITAL_CALIBRE_IN = 11
_CALIBRE_IN = {ShipClass.HEAVY_CRUISER: 7.5, ShipClass.ARMOURED_CRUISER: 7.5, ShipClass.LIGHT_CRUISER: 4}
_STEADY_DEPTH_FT = 15  # NWC G-220(d)


class Fire(Enum):
    """What hinders a ship as she fires, with the per cent of her torpedoes that then run (NWC G-220 and its note)."""

    NOT_EFFECTIVE = "not under effective fire", 75
    SUBMARINE = "from a submarine", 75
    ON_SIGNAL = "on signal, at a target that she cannot see", 50
    EFFECTIVE = "under effective fire", 50
    CONCENTRATED = "under concentrated fire", 25

    def __init__(self, words: str, running_pct: int) -> None:
        self.words, self.running_pct = words, running_pct


class Salvo(NamedTuple):
    runs: list[TorpedoRun]
    spent: Expenditure
    event: Event


def fire_on(ship_class: ShipClass, batteries: Sequence[tuple[str, Battery]]) -> Fire:
    """NWC F-29(b), from the batteries laid on her and the ships that carry them.

    A normal battery is up to twelve guns for every ten of her own main guns.
    """
    if ship_class.type == ShipClass.SUBMARINE:  # NWC G-220(c)
        return Fire.SUBMARINE
    least_in = _CAPITAL_CALIBRE_IN if is_capital(ship_class) else _CALIBRE_IN.get(ship_class.type, 0)
    telling = [(ship, battery) for ship, battery in batteries if battery.gun.calibre_in >= least_in]
    guns = sum(battery.broadside for _, battery in telling)
    if guns <= 2:
        return Fire.NOT_EFFECTIVE
    own_guns = ship_class.batteries[0].guns if ship_class.batteries else 0
    concentrated = len({ship for ship, _ in telling}) > 1 and 10 * guns > 12 * own_guns
    return Fire.CONCENTRATED if concentrated else Fire.EFFECTIVE


def running(fired: int, fire: Fire) -> int:
    """NWC G-220: half a torpedo counts as a whole one."""
    return nearest(Fraction(fired * fire.running_pct, 100))


def courses_deg(count: int, middle_deg: int, spread_deg: int) -> list[int]:
    """NWC G-222: from the left limit to the right, evenly. A lone torpedo takes the middle (ruling C39)."""
    if count == 1:
        return [middle_deg % 360]
    left_deg = middle_deg - Fraction(spread_deg, 2)
    return [nearest(left_deg + Fraction(spread_deg * index, count - 1)) % 360 for index in range(count)]


def launch(
    minute: int, order: TorpedoOrder, fired: int, hull: Hull, ship_class: ShipClass, fire: Fire, sea: Sea
) -> Salvo:
    """Those that fail are spent like the rest, and never reach the board."""
    broaching = sea > Sea.SMOOTH and 0 < order.depth_ft < _STEADY_DEPTH_FT
    fire = Fire.ON_SIGNAL if order.on_signal and fire == Fire.NOT_EFFECTIVE else fire
    true = running(fired, fire)
    courses = courses_deg(true - true // 2 if broaching else true, order.course_deg, order.spread_deg)
    runs = [
        TorpedoRun(
            ship=order.ship,
            ship_class=ship_class.name,
            fired_minute=minute,
            number=number,
            origin=point(hull),
            course_deg=course_deg,
            depth_ft=order.depth_ft,
            fast=order.fast,
        )
        for number, course_deg in enumerate(courses, start=1)
    ]
    torpedo = as_set(ship_class.tubes.torpedo, order.fast)
    salvo = f"{counted(fired, 'torpedo')} on {order.course_deg % 360:03}"
    event = Event(
        kind=Event.TORPEDOES_FIRED,
        minute=minute,
        subjects=[order.ship],
        at=point(hull),
        summary=f"{name_of(order.ship)} fires {salvo}; {len(runs) or 'none'} will run true.",
        rule="NWC G-215",
        terms=[
            Term(rule="NWC G-200", label=torpedo.name, value=f"{torpedo.run_yd:,} yd at {torpedo.speed_kt:g} kt"),
            Term(rule="NWC G-216", label="fired", value=f"{fired} of {order.torpedoes} ordered"),
            Term(rule="NWC G-220", label=fire.words, value=f"{fire.running_pct}% run: {true}"),
            *[Term(rule="NWC G-220(d)", label="set shallow in a seaway", value=f"half: {len(runs)}")] * broaching,
            Term(rule="NWC G-222", label="tracks", value=", ".join(f"{course:03}" for course in courses) or "none"),
        ],
    )
    return Salvo(runs, Expenditure(ship=order.ship, torpedoes=fired), event)
