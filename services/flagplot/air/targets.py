"""What there is to attack, how it stands, and how the bombers divide it (ruling R124)."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum
from itertools import cycle
from typing import NamedTuple

from flagplot.air.sky import GAS_TO_TURN_BACK_PCT, Sky, planes_words
from flagplot.engine.v1.aircraft_pb2 import Aircraft, Flight
from flagplot.engine.v1.battle_pb2 import Silhouette
from flagplot.engine.v1.classes_pb2 import ShipClass, ShoreBattery
from flagplot.engine.v1.fleet_pb2 import Fleet, Ship
from flagplot.rules.condition import HEAVILY_DAMAGED_PCT, Size, damage_pct, is_capital, max_speed_kt, size_of
from flagplot.rules.diving import is_submarine, is_submerged, why_not_dive
from flagplot.rules.names import id_of, name_of, side_of
from flagplot.sea.units import nearest

# NWC J-21(d)(7), J-25(d)(2).
_HIGH_SPEED_KT = 15
# NWC J-16(b)(6).
_UNIT_PLANES = 9
# NWC J-21(b), (d)(6).
_HEAVIEST_DIVED_LB, _LOWEST_DIVE_FT = 1_000, 3_000
_CANNOT_DIVE = (Aircraft.TORPEDO, Aircraft.PATROL, Aircraft.RIGID_AIRSHIP, Aircraft.NON_RIGID_AIRSHIP)
# The ends of J-21's Table 1, and NWC D-19.
_LOWEST_SIGHT_FT, _HIGHEST_SIGHT_FT, _UNDER_FLARES_FT = 2_000, 10_000, 5_000


class Manoeuvre(Enum):
    STEADY = "a steady target"
    RADICAL_HIGH = "radical manoeuvres at high speed"
    RADICAL_LOW = "radical manoeuvres at low speed"
    RESTRICTED_HIGH = "restricted manoeuvres at high speed"
    RESTRICTED_LOW = "restricted manoeuvres at low speed"


class Method(Enum):
    SIGHT = "level bombing"
    DIVE = "dive bombing"
    TORPEDO = "torpedo attack"
    SPRAY = "spraying"


@dataclass(frozen=True)
class Target:
    """A ship, a battery, or with neither the place itself and any planes on the ground there."""

    id: str
    size: Size
    manoeuvre: Manoeuvre = Manoeuvre.STEADY
    fleet: Fleet | None = None
    ship: Ship | None = None
    battery: ShoreBattery | None = None
    leaves_a_wake: bool = False

    @property
    def name(self) -> str:
        return name_of(self.id)


class Run(NamedTuple):
    """Planes of one flight that attack one target together."""

    flight: Flight
    planes: int
    target: Target
    method: Method
    # Of release, or for a dive of levelling off.
    altitude_ft: int
    # Among its flight's runs. It keys the dice.
    number: int = 1


class Fall(NamedTuple):
    """Where a run's bombs or torpedoes went."""

    run: Run
    dropped: int
    # Those that were not duds.
    running: int
    hits: int


def who(sky: Sky, run: Run) -> str:
    return f"{planes_words(sky, run.flight, run.planes)} of {name_of(run.flight.squadron)}"


def runs(sky: Sky) -> list[Run]:
    """Torpedo planes concentrate on one ship (NWC J-25(a)). Bombers take the targets in turn, nine planes to each."""
    ships = _best_ships(sky)
    for_bombs = ships + list(_ashore(sky, has_ships=bool(ships)))
    armed = [each for each in sky.attackers if each.planes and each.gas_lost_pct < GAS_TO_TURN_BACK_PCT]
    made = [Run(each, each.planes, ships[0], Method.TORPEDO, 0) for each in armed if each.load.torpedo and ships]
    in_turn = cycle(for_bombs)
    for flight in (each for each in armed if each.load.bombs and for_bombs):
        left, (method, altitude_ft) = flight.planes, _method(sky, flight)
        for units in range(min(len(for_bombs), -(-left // _UNIT_PLANES)), 0, -1):
            made.append(Run(flight, nearest(left / units), next(in_turn), method, altitude_ft, units))
            left -= made[-1].planes
    return made


def _method(sky: Sky, flight: Flight) -> tuple[Method, int]:
    """Its height is as ordered, or as the cloud allows."""
    if flight.load.spray:  # NWC K-8(a)
        return Method.SPRAY, 200 if sky.request.weather.wind_force <= 4 else 100
    dives = sky.make(flight).role not in _CANNOT_DIVE and flight.load.bomb_lb <= _HEAVIEST_DIVED_LB
    if dives and flight.altitude_ft >= _LOWEST_DIVE_FT:
        return Method.DIVE, sky.house.whole("levelling_off_ft")
    highest_ft = _UNDER_FLARES_FT if sky.raid.flares else _HIGHEST_SIGHT_FT
    return Method.SIGHT, max(_LOWEST_SIGHT_FT, min(highest_ft, flight.altitude_ft))


def _best_ships(sky: Sky) -> list[Target]:
    """Those of the kind most worth attacking, with any that can be seen to be crippled last."""
    ships = [(fleet, ship, sky.theatre.class_of(ship)) for fleet in sky.request.fleets for ship in fleet.ships]
    ships = [(fleet, ship, built) for fleet, ship, built in ships if not _is_under(sky, fleet, ship, built)]
    best = min((_rank(built) for _, _, built in ships), default=None)
    chosen = [(fleet, ship, built) for fleet, ship, built in ships if _rank(built) == best]
    chosen.sort(key=lambda each: (_looks_crippled(each[1], each[2]), size_of(each[2])))
    return [_afloat(sky, *each) for each in chosen]


def _afloat(sky: Sky, fleet: Fleet, ship: Ship, built: ShipClass) -> Target:
    """She is at high speed if she can make it, and is either dodging or already in a hurry."""
    helm = _manoeuvre(sky, fleet, ship)
    hurrying = helm != Manoeuvre.STEADY or fleet.pace in (Fleet.FAST, Fleet.IN_ACTION)
    wake = hurrying and max_speed_kt(ship, built) >= _HIGH_SPEED_KT
    return Target(ship.id, size_of(built), helm, fleet, ship, leaves_a_wake=wake)


def _is_under(sky: Sky, fleet: Fleet, ship: Ship, built: ShipClass) -> bool:
    """A boat at sea is always ready for a quick dive (NWC I-1), and makes one if she has any warning."""
    warned = is_submarine(built) and not (sky.raid.surprise or fleet.port or fleet.pace == Fleet.IN_ACTION)
    return is_submerged(ship) or (warned and not why_not_dive(ship, built, sky.request.minute))


def _rank(built: ShipClass) -> tuple[int, int]:
    if built.aviation.flight_deck or built.type == ShipClass.TRANSPORT:
        return 0, not built.aviation.flight_deck
    return 1 if is_capital(built) else 2, size_of(built)


def _looks_crippled(ship: Ship, built: ShipClass) -> bool:
    return damage_pct(ship, built) >= HEAVILY_DAMAGED_PCT or (ship.deck.forward_wrecked and ship.deck.aft_wrecked)


def _manoeuvre(sky: Sky, fleet: Fleet, ship: Ship) -> Manoeuvre:
    """A ship that must keep her place in a convoy or a line of battle is restricted."""
    speed_kt = max_speed_kt(ship, sky.theatre.class_of(ship))
    unsteered = ship.injuries.rudder or ship.injuries.steering_jammed
    if fleet.port or sky.raid.surprise or unsteered or not speed_kt:
        return Manoeuvre.STEADY
    if fleet.pace == Fleet.IN_ACTION or sky.theatre.class_of(ship).type == ShipClass.TRANSPORT:
        return Manoeuvre.RESTRICTED_HIGH if speed_kt >= _HIGH_SPEED_KT else Manoeuvre.RESTRICTED_LOW
    return Manoeuvre.RADICAL_HIGH if speed_kt >= _HIGH_SPEED_KT else Manoeuvre.RADICAL_LOW


def _ashore(sky: Sky, has_ships: bool) -> Iterator[Target]:
    if not sky.raid.place:
        return
    side = sky.theatre.enemy_of(side_of(sky.attackers[0].id))
    batteries = [battery for battery in sky.reply.batteries if battery.guns]
    if planes_aground(sky) or not (has_ships or batteries):
        yield Target(id_of(side, sky.raid.place), Silhouette.LARGE)
    for battery in batteries:
        yield Target(id_of(side, f"{battery.name} battery"), Silhouette.DESTROYER, battery=battery)


def planes_aground(sky: Sky) -> int:
    return sum(squadron.planes for squadron in sky.reply.grounded)
