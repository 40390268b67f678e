"""Anti-aircraft fire (NWC J-17)."""

from enum import IntEnum
from typing import NamedTuple

from flagplot.air.sky import GAS_TO_TURN_BACK_PCT, Sky, planes_words
from flagplot.air.targets import Method, Run, Target
from flagplot.engine.v1.chart_pb2 import Port
from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.engine.v1.events_pb2 import Event, Term
from flagplot.engine.v1.fleet_pb2 import Fleet, Ship
from flagplot.rules import gas
from flagplot.rules.condition import HEAVILY_DAMAGED_PCT, above_water_pct
from flagplot.rules.names import name_of


class Volume(IntEnum):
    LIGHT = 0
    MODERATE = 1
    HEAVY = 2


# NWC J-17(b): the percentage lost to light, moderate and heavy fire.
_ABOVE_8000_FT = (5, 10, 20)
_FROM_5000_FT = (10, 20, 30)
_BELOW_5000_FT = (20, 30, 40)
_DIVING = (10, 20, 40)


class Barrage(NamedTuple):
    volume: Volume
    working: list[Term]


def barrage(sky: Sky, target: Target) -> Barrage:
    """Ruling R121."""
    if sky.raid.surprise or (sky.night and not sky.raid.flares):
        why = "the defence is surprised" if sky.raid.surprise else "it is dark"
        return _barrage(Volume.LIGHT, why, "NWC J-17(a)")
    if target.fleet is None or target.ship is None:
        based = sky.theatre.board.ports[sky.raid.place].kind == Port.BASE
        return _barrage(Volume.MODERATE if based else Volume.LIGHT, "a base" if based else "a lesser place")
    volume, working = _from_ships(sky, target.fleet, target.ship)
    if target.id in sky.raid.under_fire and volume:
        volume = Volume(volume - 1)
        working += _barrage(volume, "under effective fire").working
    return Barrage(volume, working)


def _from_ships(sky: Sky, fleet: Fleet, target: Ship) -> Barrage:
    def is_armed(ship: Ship) -> bool:
        built = sky.theatre.class_of(ship)
        big = built.type < ShipClass.DESTROYER or built.aviation.flight_deck
        return big and above_water_pct(ship, built) < HEAVILY_DAMAGED_PCT

    armed = [ship for ship in fleet.ships if is_armed(ship)]
    if is_armed(target) and sky.theatre.class_of(target).aviation.flight_deck:
        return _barrage(Volume.HEAVY, "a carrier")
    if sum(ship.division == target.division for ship in armed) > 1:
        return _barrage(Volume.HEAVY, "a division of battleships or cruisers")
    if is_armed(target):
        return _barrage(Volume.MODERATE, "a single battleship or cruiser")
    if len(armed) > 1:
        return _barrage(Volume.MODERATE, "battleships or cruisers in company")
    return _barrage(Volume.LIGHT, "light or crippled ships")


def _barrage(volume: Volume, why: str, rule: str = "NWC J-17(b)") -> Barrage:
    return Barrage(volume, [Term(rule=rule, label=why, value=f"{volume.name.lower()} fire")])


def casualties_pct(volume: Volume, method: Method, altitude_ft: int) -> int:
    if method == Method.DIVE:
        return _DIVING[volume]
    return (_ABOVE_8000_FT if altitude_ft > 8_000 else _FROM_5000_FT if altitude_ft >= 5_000 else _BELOW_5000_FT)[
        volume
    ]


def run_the_guns(sky: Sky, run: Run, fire: Barrage, with_dive_bombers: bool) -> Run:
    """Gives those of the run that reach the point of release."""
    lost_pct: float = casualties_pct(fire.volume, run.method, run.altitude_ft)
    height = f" at {run.altitude_ft:,} feet" if run.method == Method.SIGHT else ""
    terms = [*fire.working, Term(rule="NWC J-17(b)", label=f"{run.method.value}{height}", value=f"{lost_pct}% lost")]
    if run.method == Method.SIGHT and with_dive_bombers:
        lost_pct /= 2
        terms.append(Term(rule="NWC J-17(b)", label="dive bombers draw the fire", value="x0.5"))
    if run.target.ship and (severity := gas.severity(run.target.ship, sky.request.minute)):
        lost_pct *= 1 - severity / 5
        terms.append(Term(rule="NWC K-10(a)", label="gassed", value=f"x{1 - severity / 5:g}"))
    if (gunnery := sky.house["gunnery_pct"] / 100) != 1:
        lost_pct *= gunnery
        terms.append(Term(rule=sky.house.citation, label="the guns of the period", value=f"x{gunnery:g}"))
    event = sky.event(Event.ANTI_AIRCRAFT_FIRED, "NWC J-17", [run.target.id, run.flight.id], terms)
    lost = sky.shoot_down(event, run.flight, run.planes, lost_pct / 100, "anti-aircraft fire", run.number)
    event.summary = (
        f"{fire.volume.name.capitalize()} fire over {run.target.name} brought down {lost or 'none'} of "
        f"{planes_words(sky, run.flight, run.planes)} of {name_of(run.flight.squadron)}."
    )
    if run.method == Method.TORPEDO and run.target.id in sky.raid.under_fire:
        lost += _fly_through_the_splashes(sky, event, run._replace(planes=run.planes - lost))
    turned_back = run.flight.gas_lost_pct >= GAS_TO_TURN_BACK_PCT
    return run._replace(planes=0 if turned_back else run.planes - lost)


def _fly_through_the_splashes(sky: Sky, event: Event, run: Run) -> int:
    """NWC J-25(d)(1): those of their own side's salvos. Gives the planes that are lost."""
    lost_pct = sky.house["splashes_pct"]
    event.terms.add(rule="NWC J-25(d)(1)", label="among the splashes, a house rule", value=f"{lost_pct:g}% lost")
    if lost := sky.shoot_down(event, run.flight, run.planes, lost_pct / 100, "splashes"):
        event.summary += f" The splashes of salvos brought down {planes_words(sky, run.flight, lost)}."
    return lost
