"""Gas, an optional rule: what a ship carries, how long it lies, and what masks cost her people.

It is NWC section K. The agents are those of NWC K-2, and take effect only by a hit or a screen (NWC K-6).
"""

from flagplot.engine.v1.aircraft_pb2 import Load
from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.engine.v1.fleet_pb2 import Ship
from flagplot.engine.v1.gas_pb2 import Dose
from flagplot.rules.theatre import Theatre

NOT_IN_FORCE = "gas is not allowed in this campaign (NWC K-1)"
AGENT_NAMES = {
    Dose.HS: "mustard",
    Dose.ML: "lewisite",
    Dose.ED: "ED",
    Dose.CNS: "CNS",
    Dose.CN: "tear gas",
    Dose.DM: "sneeze gas",
}
FROM_THE_AIR = (Dose.HS, Dose.ML, Dose.ED, Dose.CNS)  # NWC K-3
SPRAY_TANK_LB = 500  # NWC K-3
SCREEN_MIN, LEAST_LAYERS = 15, 3  # NWC K-9
CONTAMINATION_MIN = {Dose.HS: 360, Dose.ML: 180, Dose.ED: 180, Dose.CNS: 180, Dose.CN: 30, Dose.DM: 30}  # NWC K-13
FIRST_HOUR_MIN = 60

_SPEED_LOST_PCT, _MOST_SPEED_LOST_PCT = 30, 90


def in_force(theatre: Theatre) -> bool:
    return bool(theatre.house["gas"]["in_force"])


def shell_left(theatre: Theatre, ship: Ship, battery: int) -> int:
    if not in_force(theatre):
        return 0
    outfit = int(theatre.class_of(ship).batteries[battery].rounds * theatre.house["gas"]["shell_pct"] / 100)
    return max(0, min(ship.rounds[battery], outfit - sum(ship.gas.rounds_fired[battery : battery + 1])))


def has_shell(theatre: Theatre, ship: Ship) -> bool:
    return any(shell_left(theatre, ship, battery) for battery in range(len(ship.rounds)))


def screen_left_min(theatre: Theatre, ship: Ship) -> int:
    """NWC K-3, K-9."""
    fitted = in_force(theatre) and theatre.house["gas"]["screens"]
    return SCREEN_MIN - ship.gas.screen_laid_min if fitted and theatre.class_of(ship).type == ShipClass.DESTROYER else 0


def spray_tank(agent: Dose.Agent.ValueType) -> Load:
    return Load(bombs=1, bomb_lb=SPRAY_TANK_LB, agent=agent, spray=True)


def masked_min(ship: Ship, minute: int) -> int | None:
    """For how long her people have been masked; None if they are not."""
    if not ship.HasField("gas") or minute > ship.gas.masking.clear_minute or not ship.gas.HasField("masking"):
        return None
    return minute - ship.gas.masking.began_minute


def contaminated_min(ship: Ship, minute: int) -> int | None:
    return masked_min(ship, minute) if ship.HasField("gas") and ship.gas.masking.agent else None


def is_surprised(ship: Ship, minute: int) -> bool:
    """NWC K-11."""
    return masked_min(ship, minute) is not None and minute <= ship.gas.masking.doubled_until_minute


def severity(ship: Ship, minute: int) -> int:
    """0 if she is clear, 1 in the first hour and 2 after it (NWC K-10), and twice that if she was surprised."""
    if (minutes := masked_min(ship, minute)) is None:
        return 0
    return (1 if minutes <= FIRST_HOUR_MIN else 2) * (1 + is_surprised(ship, minute))


def message_times(ship: Ship, minute: int) -> int:
    """NWC K-10(c)."""
    return max(1, 2 * severity(ship, minute))


def handling_times(ship: Ship | None, minute: int) -> int:
    """NWC K-10(d)."""
    return 2 * (1 + is_surprised(ship, minute)) if ship and severity(ship, minute) else 1


def wear_on(theatre: Theatre, ship: Ship, minute: int) -> bool:
    """Brings her state up to this minute (NWC K-10(b), K-13). Returns whether she has just been cleared of gas."""
    for dose in [each for each in ship.gas.doses if minute - each.minute > CONTAMINATION_MIN[each.agent]]:
        ship.gas.doses.remove(dose)
    if not ship.gas.HasField("masking"):
        return False
    masking = ship.gas.masking
    if minute >= masking.clear_minute:
        contaminated = bool(masking.agent)
        ship.gas.ClearField("masking")
        return contaminated
    if theatre.class_of(ship).fuel == ShipClass.COAL:
        masking.speed_lost_pct = min(_MOST_SPEED_LOST_PCT, _SPEED_LOST_PCT * severity(ship, minute + 1))
    return False
