"""One raid, in the book's order: the fighters break off where the guns begin (NWC J-21(d)(1))."""

from flagplot.air import anti_aircraft, bombs, claims, combat, opposition, targets, torpedoes
from flagplot.air.sky import GAS_TO_TURN_BACK_PCT, Sky, planes_in
from flagplot.air.spray import spray
from flagplot.air.targets import Method
from flagplot.engine.v1.air_pb2 import FightRaidRequest, FightRaidResponse
from flagplot.engine.v1.aircraft_pb2 import Flight
from flagplot.rules.theatre import Theatre
from flagplot.sea.dice import Dice


def fight_raid(theatre: Theatre, dice: Dice, request: FightRaidRequest) -> FightRaidResponse:
    sky = Sky(theatre, dice, request)
    fighters = combat.intercept(sky)
    harried = opposition.by_fighters(sky, fighters, planes_in(sky.attackers))
    runs, falls = targets.runs(sky), []
    dived = any(run.method == Method.DIVE for run in runs)
    for approach in runs:
        fire = anti_aircraft.barrage(sky, approach.target)
        run = anti_aircraft.run_the_guns(sky, approach, fire, dived)
        if run.planes and run.method == Method.SPRAY:
            falls.append(spray(sky, run))
        elif run.planes:
            factors = [*harried, opposition.by_guns(run, fire.volume), *opposition.by_circumstance(sky, run)]
            drop = torpedoes.drop_torpedoes if run.method == Method.TORPEDO else bombs.drop_bombs
            falls.append(drop(sky, run, factors))
    for flight in sky.attackers:
        if flight.gas_lost_pct >= GAS_TO_TURN_BACK_PCT or (flight.mission == Flight.SHADOW and sky.defenders):
            flight.stage = Flight.HOMEWARD
            flight.ClearField("quarry")
    claims.report(sky, falls)
    for run in runs:
        run.flight.ClearField("load")
    return sky.reply
