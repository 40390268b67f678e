"""The communication plan that a side starts with (NWC E-18)."""

from collections.abc import Sequence

from flagplot.engine.v1.fleet_pb2 import Fleet
from flagplot.engine.v1.patrols_pb2 import Patrol
from flagplot.engine.v1.signals_pb2 import CommunicationPlan, Post
from flagplot.rules.names import name_of
from flagplot.rules.signals.plans import Circuit, bar_to_circuit
from flagplot.scenario.faults import Place
from flagplot.scenario.scenario_file import ScenarioFile

# For the first side and the second.
_USUAL_KC = (400, 500)


def plan(
    scenario: ScenarioFile, side: str, stations: Sequence[Fleet | Post | Patrol], place: Place
) -> CommunicationPlan:
    """A scenario may name any frequency. It is a player's changes that are held to the period's sets."""
    ids, made = {name_of(station.id): station.id for station in stations}, CommunicationPlan()
    for name, entry in scenario.sides[side].circuits.items():
        members = ((place / name / "stations").pick(typed, ids, "fleet or post") for typed in entry.stations)
        circuit = Circuit(name=name, kc=entry.kc, stations=[ids[member] for member in members if member])
        if bar := bar_to_circuit(made, circuit, highest_kc=entry.kc):
            (place / name / "kc").fault(f"{bar}. Choose another.")
        made.circuits.append(circuit)
    if not made.circuits:
        made.circuits.add(name="Fleet", kc=_USUAL_KC[list(scenario.sides).index(side)])
    return made
