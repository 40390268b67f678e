"""Gas sprayed from aircraft (NWC K-8)."""

from flagplot.air.sky import Sky
from flagplot.air.targets import Fall, Run, who
from flagplot.engine.v1.battle_pb2 import Hit
from flagplot.engine.v1.events_pb2 import Event, Term
from flagplot.engine.v1.gas_pb2 import Dose
from flagplot.rules.gas import AGENT_NAMES
from flagplot.sea.units import DAY_MIN

_MOST_FORCE, _PLANES_FOR_A_SHIP = 5, 2
_PLANES_TO_DENY, _DENIED_MIN = 5, 10 * DAY_MIN


def spray(sky: Sky, run: Run) -> Fall:
    """No die is rolled. Ashore, only mustard on an air station has any effect (ruling R157)."""
    target, agent, force = run.target, run.flight.load.agent, sky.request.weather.wind_force
    needed = _PLANES_FOR_A_SHIP if target.ship else _PLANES_TO_DENY
    hit, result = force <= _MOST_FORCE and run.planes >= needed, "to no effect"
    if hit and target.ship:
        sky.reply.hits.add(ship=target.id, cause=Hit.GAS, dose=Dose(agent=agent, means=Dose.SPRAY))
        result = "and hit her"
    elif hit and agent == Dose.HS and not target.battery and sky.reply.grounded:
        for squadron in sky.reply.grounded:
            squadron.ready_minute = max(squadron.ready_minute, sky.request.minute + _DENIED_MIN)
        result = "and its air station cannot be used for ten days"
    terms = [
        Term(rule="NWC K-8(a)", label=f"wind, at most force {_MOST_FORCE}", value=f"force {force}"),
        Term(rule="NWC K-8(b)" if target.ship else "NWC K-8(c)", label=f"planes, of {needed}", value=str(run.planes)),
    ]
    event = sky.event(Event.GAS_SPRAYED, "NWC K-8", [run.flight.id, target.id], terms)
    event.summary = f"{who(sky, run)} sprayed {target.name} with {AGENT_NAMES[agent]}, {result}."
    return Fall(run, run.planes, 0, 0)
