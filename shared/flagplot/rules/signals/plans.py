"""The communication plan (NWC E-18)."""

from collections.abc import Iterable

from flagplot.engine.v1.signals_pb2 import CommunicationPlan
from flagplot.rules.names import folded, name_of

Circuit = CommunicationPlan.Circuit

INTERFERING_KC = 30  # NWC E-12
LOWEST_KC = 10  # NWC Table E-3
SHIFT_MIN = 5  # NWC E-16(d)
MOST_CIRCUITS = 12


def guarded_kc(plan: CommunicationPlan, station: str, sets: int = MOST_CIRCUITS) -> tuple[int, ...]:
    """Circuits that name the station come first, the smallest leading. One that is on none keeps the first."""
    named = sorted((each for each in plan.circuits if station in each.stations), key=lambda each: len(each.stations))
    circuits = [*named, *(each for each in plan.circuits if not each.stations)] or plan.circuits[:1]
    return tuple(circuit.kc for circuit in circuits[:sets])


def amended(plan: CommunicationPlan, changes: Iterable[Circuit]) -> CommunicationPlan:
    circuits = {folded(circuit.name): circuit for circuit in (*plan.circuits, *changes)}
    return CommunicationPlan(circuits=[each for each in circuits.values() if each.kc], edition=plan.edition + 1)


def bar_to_circuit(plan: CommunicationPlan, circuit: Circuit, highest_kc: int) -> str:
    """Why it cannot be put in the plan; empty if it can."""
    others = [each for each in plan.circuits if folded(each.name) != folded(circuit.name)]
    if not circuit.kc:
        return "" if others else "A plan needs at least one circuit"
    if not LOWEST_KC <= circuit.kc <= highest_kc:
        return f"The sets of this campaign tune from {LOWEST_KC} to {highest_kc:,} kc"
    if near := next((each for each in others if abs(each.kc - circuit.kc) <= INTERFERING_KC), None):
        return f"{circuit.kc} kc is within {INTERFERING_KC} of {near.name}'s {near.kc}, and would interfere (NWC E-12)"
    return f"A plan may have {MOST_CIRCUITS} circuits" if len(others) >= MOST_CIRCUITS else ""


def circuit_line(circuit: Circuit) -> str:
    members = ", ".join(map(name_of, circuit.stations)) or "all"
    return f"Circuit {circuit.name}: {f'{circuit.kc} kc, {members}' if circuit.kc else 'none'}"
