"""Torpedo planes (NWC J-25)."""

from collections import Counter
from collections.abc import Sequence
from math import prod

from flagplot.air.opposition import Factor
from flagplot.air.sky import Sky
from flagplot.air.targets import Fall, Run, who
from flagplot.engine.v1.battle_pb2 import Hit, Silhouette
from flagplot.engine.v1.events_pb2 import Event, Term
from flagplot.rules import luck
from flagplot.rules.diving import is_submerged
from flagplot.rules.names import counted, name_of
from flagplot.sea.units import MOVE_MIN

# NWC J-25(b), (c), (f). Nobody chooses curved fire.
_RUNNING = 0.6
_TORPEDO_HITS_PCT = {
    Silhouette.LARGE: 50,
    Silhouette.INTERMEDIATE: 45,
    Silhouette.SMALL: 35,
    Silhouette.DESTROYER: 30,
    Silhouette.SUBMARINE: 25,
}
_WARHEAD_MILLIHITS = 1_800
# NWC G-226(b), for a track on the beam.
_SHAFT, _RUDDER = 1 / 5, 1 / 20


def drop_torpedoes(sky: Sky, run: Run, factors: Sequence[Factor]) -> Fall:
    target, key = run.target, run.flight.id
    unopposed_pct = _TORPEDO_HITS_PCT[target.size]
    chance = unopposed_pct / 100 * prod(factor.value for factor in factors)
    terms = [
        Term(rule="NWC J-25(b)", label="torpedoes that run", value=f"{_RUNNING:.0%}"),
        Term(
            rule="NWC J-25(c)", label=f"{Silhouette.Size.Name(target.size).lower()} target", value=f"{unopposed_pct}%"
        ),
        *(factor.term() for factor in factors),
        Term(rule="NWC J-25(d)", label="hits by those that run", value=f"{chance:.2%}"),
        Term(rule="NWC J-25(f)", label="under-water damage", value=f"{_WARHEAD_MILLIHITS / 1_000} hits each"),
    ]
    event = sky.event(Event.TORPEDOES_DROPPED, "NWC J-25", [key, target.id], terms)
    running = sky.how_many(event, run.planes, _RUNNING, "aerial torpedo runs", key)
    hits = sky.how_many(event, running, chance, "aerial torpedo hits", key)
    if event.rolls:
        hoped = luck.hoped(key, "aerial torpedo hits", _RUNNING * chance, hits, run.planes, _WARHEAD_MILLIHITS)
        event.expectations.append(hoped)
    strays = _strays(sky, event, run, running - hits)
    struck = [target.id] * hits + strays
    if struck:
        event.terms.add(rule="NWC G-226(b)", label="shafts and rudder", value=f"{_SHAFT:.0%} and {_RUDDER:.0%} a hit")
    sky.reply.hits.extend(_explode(sky, event, run, ship, number) for number, ship in enumerate(struck, 1))
    event.subjects.extend(dict.fromkeys(strays))
    event.summary = (
        f"{who(sky, run)} attacked {target.name} with torpedoes: {running or 'none'} ran, and {hits or 'none'} hit."
    ) + "".join(f" {counted(count, 'stray')} hit {name_of(ship)}." for ship, count in Counter(strays).items())
    return Fall(run, run.planes, running, hits)


def hits_on_a_line(sky: Sky, event: Event, crossing: int, ships_yd: int, line_yd: int) -> int:
    """NWC G-224(b), method II."""
    event.terms.add(rule="NWC G-224(b)", label="strays x ships / line", value=f"{crossing} x {ships_yd} / {line_yd} yd")
    return sky.how_many(event, crossing, min(1, ships_yd / line_yd), "stray torpedo hits", event.subjects[0])


def _strays(sky: Sky, event: Event, run: Run, misses: int) -> list[str]:
    """NWC J-25(e): the ships of the target's division that are hit, once for each torpedo."""
    fleet, aimed_at = run.target.fleet, run.target.ship
    if fleet is None or aimed_at is None:
        return []
    line = [each for each in fleet.ships if each.division == aimed_at.division and each.id != aimed_at.id]
    line = [each for each in line if not is_submerged(each)]
    crossing = sky.how_many(event, misses, sky.house["strays_pct"] / 100, "stray torpedo", run.flight.id) if line else 0
    if not crossing:
        return []
    ships_yd = sum(sky.theatre.class_of(each).length_ft for each in line) // 3
    hits = hits_on_a_line(sky, event, crossing, ships_yd, len(line) * sky.house.whole("spacing_yd"))
    return [line[number % len(line)].id for number in range(hits)]


def _explode(sky: Sky, event: Event, run: Run, ship: str, number: int) -> Hit:
    """A flight attacks from one side."""
    key = run.flight.id, sky.request.minute // MOVE_MIN
    side = sky.dice.roll(2, "aerial torpedo's side", *key)
    shaft, shaft_roll = sky.dice.chance(_SHAFT, "aerial torpedo in the shafts", *key, number)
    rudder, rudder_roll = sky.dice.chance(_RUDDER, "aerial torpedo in the rudder", *key, number)
    event.rolls.extend([side] * (number == 1) + [shaft_roll, rudder_roll])
    return Hit(
        ship=ship,
        cause=Hit.AERIAL_TORPEDO,
        under_water_millihits=_WARHEAD_MILLIHITS,
        port_shaft=shaft and side.result == 1,
        starboard_shaft=shaft and side.result == 2,
        rudder=rudder,
    )
