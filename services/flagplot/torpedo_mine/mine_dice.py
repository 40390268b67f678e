"""A fleet meets a minefield under the NW preset (NW Minefields).

The ships enter in their order. An inch of the table is taken as one ship's length of the column, so a fleet that turns
at the first explosion has as many more ships in the field as it was moving inches.
"""

import math
from typing import NamedTuple

from flagplot.engine.v1.battle_pb2 import Hit
from flagplot.engine.v1.events_pb2 import Event, Roll, Term
from flagplot.engine.v1.fleet_pb2 import Ship
from flagplot.engine.v1.torpedo_mine_pb2 import CrossMinefieldRequest, CrossMinefieldResponse
from flagplot.rules.condition import MINE_MILLIHITS
from flagplot.rules.names import counted, listed, name_of
from flagplot.rules.speed import ZONE_IN
from flagplot.rules.theatre import Theatre
from flagplot.sea.dice import Dice
from flagplot.torpedo_mine.explosions import explosions, may_turn_back, where
from flagplot.torpedo_mine.mines import expectation


class _Trial(NamedTuple):
    ship: Ship
    hits: int
    rolls: list[Roll]


def hits_from(d10_face: int, red: int, blue: int) -> int:
    return 0 if d10_face else abs(red - blue) or 1


def cross(theatre: Theatre, dice: Dice, request: CrossMinefieldRequest) -> CrossMinefieldResponse:
    fleet, laid = request.fleet, request.minefield

    def trial(ship: Ship, way: str) -> _Trial:
        key = request.minute, laid.side.first, laid.side.second, laid.laid_minute, ship.id, way
        rolls = [dice.roll(sides, "mine", die, *key) for sides, die in ((10, "d10"), (6, "red"), (6, "blue"))]
        return _Trial(ship, hits_from(rolls[0].result % 10, rolls[1].result, rolls[2].result), rolls)

    trials = [trial(ship, "in") for ship in fleet.ships]
    first = next((place for place, each in enumerate(trials) if each.hits), None)
    turned_back = first is not None and may_turn_back(fleet)
    if first is not None and turned_back:
        zones = max(1, fleet.zones_entered + sum(leg.from_zone != leg.to_zone for leg in fleet.legs))
        trials = trials[: first + 1 + math.ceil(zones * ZONE_IN)]
        trials += [trial(each.ship, "out") for each in trials]

    struck = [each for each in trials if each.hits]
    mined = list({each.ship.id: each.ship for each in struck}.values())
    response = CrossMinefieldResponse()
    deed, names = "turns back from" if turned_back else "crosses", listed([name_of(ship.id) for ship in mined])
    response.outcome.events.add(
        kind=Event.MINEFIELD_CROSSED,
        minute=request.minute,
        subjects=[fleet.id],
        at=fleet.at,
        summary=f"{name_of(fleet.id)} {deed} the minefield {where(request)}, with {names or 'no ship'} mined.",
        rule="NW Minefields",
        terms=[Term(rule="NW Minefields", label="each ship is mined on", value="10")],
        rolls=[each.rolls[0] for each in trials],
        expectations=[expectation(each.ship.id, 1 / 10, bool(each.hits)) for each in trials],
    )
    for each in struck:
        response.hits.add(ship=each.ship.id, cause=Hit.MINE, under_water_millihits=each.hits * MINE_MILLIHITS)
        response.outcome.events.add(
            kind=Event.MINE_STRUCK,
            minute=request.minute,
            subjects=[each.ship.id, fleet.id],
            at=fleet.at,
            summary=f"{name_of(each.ship.id)} strikes a mine {where(request)}.",
            rule="NW Minefields",
            terms=[Term(rule="NWC H-20", label=counted(each.hits, "hit"), value=f"{MINE_MILLIHITS / 1_000:.1f} each")],
            rolls=each.rolls,
        )
    if mined:
        response.outcome.observations.append(explosions(request, mined, turned_back))
    return response
