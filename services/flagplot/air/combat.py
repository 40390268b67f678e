"""Aerial combat (NWC J-16). The cover meets the escort plane for plane, and the rest the bombers (ruling R120)."""

from collections.abc import Sequence
from typing import NamedTuple

from flagplot.air.sky import Sky, planes_in, planes_words, squadrons
from flagplot.engine.v1.aircraft_pb2 import Aircraft, Flight
from flagplot.engine.v1.events_pb2 import Event, Term
from flagplot.rules.names import counted, name_of
from flagplot.sea.units import nearest

_VF, _VS, _VT = "VF", "VO-VS-VB", "VT-VP"
_TYPES = {Aircraft.FIGHTER: _VF, Aircraft.SCOUT: _VS, Aircraft.OBSERVATION: _VS, Aircraft.DIVE_BOMBER: _VS}
_MOST_TO_ONE = 3

# NWC J-16(c): the percentages that attacking fighters and their opponents lose, by the ratio between them.
_LOSSES_PCT = {
    _VF: {1: (15, 20), 2: (10, 30), 3: (10, 40)},
    _VS: {1: (20, 10), 2: (15, 20), 3: (10, 25)},
    _VT: {1: (40, 20), 2: (20, 25), 3: (20, 30)},
}
# What other types do in attack, as a share of what fighters would (ruling O24).
_NOT_FIGHTERS = {_VT: 0.75, _VS: 0.5, _VF: 0.25}
_TWO_SEATER_SAVES_PCT = 5


class Odds(NamedTuple):
    attackers_pct: float
    defenders_pct: float
    working: list[Term]


def odds(attacker: Aircraft, defender: Aircraft, ratio: int) -> Odds:
    kind = _TYPES.get(defender.role, _VT)
    own_pct, theirs_pct = map(float, _LOSSES_PCT[kind][ratio])
    lines = [(f"VF against {kind}, {ratio} to 1", f"attackers lose {own_pct:g}%, defenders {theirs_pct:g}%")]
    if attacker.role != Aircraft.FIGHTER:
        theirs_pct *= _NOT_FIGHTERS[kind]
        lines.append(("the attackers are not fighters", f"x{_NOT_FIGHTERS[kind]}"))
    if kind == _VF and defender.seats > 1:
        theirs_pct -= _TWO_SEATER_SAVES_PCT
        lines.append(("the defenders are two-seat fighters", f"-{_TWO_SEATER_SAVES_PCT}%"))
    return Odds(own_pct, theirs_pct, [Term(rule="NWC J-16(c)", label=label, value=value) for label, value in lines])


class Party(NamedTuple):
    """So many planes of a flight."""

    flight: Flight
    planes: int


def intercept(sky: Sky) -> list[Party]:
    """Gives the fighters that are still at the bombers as they run in, for NWC J-21's Table 2."""
    bombers, escorting = planes_in(sky.attackers), planes_in(sky.escort)
    held = min(planes_in(sky.defenders), escorting)
    # Those that the bombers leave no room for join in against the escort (NWC J-16(c)(4)).
    held = max(held, min(planes_in(sky.defenders) - _MOST_TO_ONE * bombers, _MOST_TO_ONE * escorting))
    at_the_escort = _shared(sky.defenders, held)
    free = [Party(flight, flight.planes - planes) for flight, planes in at_the_escort]
    _fight(sky, at_the_escort, sky.escort)
    lost = _fight(sky, free, sky.attackers)
    return [Party(flight, planes - lost.get(flight.id, 0)) for flight, planes in free]


def _shared(flights: Sequence[Flight], planes: int) -> list[Party]:
    return _cut([Party(flight, flight.planes) for flight in flights], planes)


def _cut(parties: Sequence[Party], planes: int) -> list[Party]:
    """So many of the parties' planes, from each in proportion."""
    cut, left = [], sum(party.planes for party in parties)
    for flight, has in parties:
        share = nearest(planes * has / left) if left else 0
        cut.append(Party(flight, share))
        planes, left = planes - share, left - has
    return cut


def _fight(sky: Sky, attacking: Sequence[Party], defending: Sequence[Flight]) -> dict[str, int]:
    """Gives the attackers' losses, by flight. Nobody is engaged by fewer than one, or by more than three."""
    fighters = min(sum(party.planes for party in attacking), _MOST_TO_ONE * planes_in(defending))
    engaged = min(fighters, planes_in(defending))
    lost: dict[str, int] = {}
    if not engaged:
        return lost
    ratio, waiting, unmet = nearest(fighters / engaged), _cut(attacking, fighters), engaged
    for quarry, met in (party for party in _shared(defending, engaged) if party.planes):
        pack = _cut(waiting, nearest(sum(party.planes for party in waiting) * met / unmet))
        waiting = [Party(flight, had - gone) for (flight, had), (_, gone) in zip(waiting, pack, strict=True)]
        unmet -= met
        for flight, count in _attack(sky, [party for party in pack if party.planes], Party(quarry, met), ratio):
            lost[flight.id] = lost.get(flight.id, 0) + count
    return lost


def _attack(sky: Sky, pack: Sequence[Party], quarry: Party, ratio: int) -> list[Party]:
    """One attack on one flight, judged by the make of which there are most. Gives the attackers' losses."""
    leader, flights = max(pack, key=lambda party: party.planes).flight, [party.flight for party in pack]
    own_pct, theirs_pct, working = odds(sky.make(leader), sky.make(quarry.flight), ratio)
    event = sky.event(Event.AIR_COMBAT, "NWC J-16", [*(flight.id for flight in flights), quarry.flight.id], working)
    lost = [
        Party(flight, sky.shoot_down(event, flight, planes, own_pct / 100, "air attack", quarry.flight.id))
        for flight, planes in pack
    ]
    downed = sky.shoot_down(event, quarry.flight, quarry.planes, theirs_pct / 100, "air defence")
    event.summary = (
        f"{counted(sum(party.planes for party in pack), 'plane')} of {squadrons(flights)} attacked "
        f"{planes_words(sky, quarry.flight, quarry.planes)} of {name_of(quarry.flight.squadron)}, "
        f"shot down {downed or 'none'} and lost {sum(party.planes for party in lost) or 'none'}."
    )
    return lost
