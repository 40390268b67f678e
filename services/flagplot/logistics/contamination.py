"""Gas takes effect, and wears off (NWC K-7, K-9, K-11, K-13, K-14)."""

from collections.abc import Sequence

from flagplot.engine.v1.battle_pb2 import Expenditure, Hit
from flagplot.engine.v1.events_pb2 import Event, Term
from flagplot.engine.v1.fleet_pb2 import Fleet, Ship
from flagplot.engine.v1.gas_pb2 import Dose, Gas
from flagplot.engine.v1.picture_pb2 import News
from flagplot.rules import gas
from flagplot.rules.names import listed, name_of
from flagplot.rules.scene import Scene
from flagplot.sea.units import MOVE_MIN

_THRESHOLD_MILLIHITS = 250  # NWC K-7
_OUT_OF_CONTROL_MIN = 9  # NWC K-11
_LONGEST_MASKED_MIN = 12 * 60  # NWC K-14


def settle(scene: Scene, hits: Sequence[Hit], spent: Sequence[Expenditure]) -> None:
    """A fleet is told of its ships that are newly gassed, and of those that are clear."""
    minute, gassing = scene.world.minute, [hit for hit in hits if hit.cause == Hit.GAS]
    fired = [used for used in spent if used.gas]
    touched = {*(hit.ship for hit in gassing), *(used.ship for used in fired)}
    for fleet in scene.world.fleets:
        remarks, cleared = [], []
        for ship in (each for each in fleet.ships if each.HasField("gas") or each.id in touched):
            for used in (each for each in fired if each.ship == ship.id):
                ship.gas.rounds_fired.extend([0] * (len(ship.rounds) - len(ship.gas.rounds_fired)))
                ship.gas.rounds_fired[used.battery] += used.gas
            if (ship.gas.masking.clear_minute < minute) and gas.wear_on(scene.theatre, ship, minute):
                cleared.append(name_of(ship.id))
            remarks += [_take(scene, fleet, ship, hit.dose) for hit in gassing if hit.ship == ship.id]
            remarks.append(_exhaust(scene, ship))
            cleared += [name_of(ship.id)] * gas.wear_on(scene.theatre, ship, minute)
        remarks += [f"{listed(cleared)} clear of gas."] * bool(cleared)
        if any(remarks):
            scene.tell(fleet.id, News.DAMAGE, " ".join(filter(None, remarks)), zone=fleet.zone)


def _take(scene: Scene, fleet: Fleet, ship: Ship, dose: Dose) -> str:
    """Shells and bombs must add up. The time runs from the last hit."""
    minute, state = scene.world.minute, ship.gas
    if dose.means == Dose.OWN_SCREEN:
        masking = _mask(state, minute)
        masking.clear_minute = max(masking.clear_minute, minute + MOVE_MIN)
        return ""
    already, terms = bool(state.masking.agent), []
    if dose.means in (Dose.SHELL, Dose.BOMB) and not already:
        state.doses.add(agent=dose.agent, millihits=dose.millihits, minute=minute)
        if (millihits := sum(each.millihits for each in state.doses)) < _THRESHOLD_MILLIHITS:
            return ""
        terms.append(Term(rule="NWC K-7", label="gas hits, of 0.25 needed", value=f"{millihits / 1000:g}"))
    surprised, masking = dose.surprise and not state.HasField("masking"), _mask(state, minute)
    lasting = max([dose, *state.doses], key=lambda each: gas.CONTAMINATION_MIN[each.agent]).agent
    del state.doses[:]
    if (clear_minute := minute + gas.CONTAMINATION_MIN[lasting]) >= masking.clear_minute:
        masking.clear_minute, masking.agent = clear_minute, lasting
    if already:
        return ""
    terms.append(Term(rule="NWC K-13", label=Dose.Agent.Name(lasting), value=f"{clear_minute - minute} minutes"))
    if surprised:
        masking.doubled_until_minute = clear_minute
        _lose_control(ship, minute + _OUT_OF_CONTROL_MIN)
        terms.append(Term(rule="NWC K-11", label="surprised by night", value="penalties doubled; 9 minutes lost"))
    how = "surprised by" if surprised else "masked against"
    text = f"{name_of(ship.id)} {how} {gas.AGENT_NAMES[lasting]}, until {scene.theatre.hhmm(clear_minute)}."
    scene.record(Event.SHIP_GASSED, text, ship.id, at=fleet.at, rule="NWC K-10", terms=terms)
    return text


def _mask(state: Gas, minute: int) -> Gas.Masking:
    if not state.HasField("masking"):
        state.masking.began_minute = minute
    return state.masking


def _exhaust(scene: Scene, ship: Ship) -> str:
    """Ruling R156."""
    minute, masking = scene.world.minute, ship.gas.masking
    too_long = masking.agent and minute - masking.began_minute >= _LONGEST_MASKED_MIN
    if not (too_long and max(minute, ship.injuries.stunned_until_minute) < masking.clear_minute):
        return ""
    _lose_control(ship, masking.clear_minute)
    until = scene.theatre.hhmm(masking.clear_minute)
    text = f"{name_of(ship.id)} has been masked for twelve hours, and cannot fight until {until}."
    terms = [Term(rule="NWC K-14", label="masked since", value=scene.theatre.hhmm(masking.began_minute))]
    scene.record(Event.SHIP_GASSED, text, ship.id, rule="NWC K-14", terms=terms)
    return text


def _lose_control(ship: Ship, until_minute: int) -> None:
    ship.injuries.stunned_until_minute = max(ship.injuries.stunned_until_minute, until_minute)
