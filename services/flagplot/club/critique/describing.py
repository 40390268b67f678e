"""Words for forces, conditions and orders, as the journal and the critique both use them."""

from flagplot.engine.v1.orders_pb2 import Orders
from flagplot.engine.v1.world_pb2 import Incident, World
from flagplot.rules.air_notation import air_order_line
from flagplot.rules.codes import signal_line
from flagplot.rules.light import light_name
from flagplot.rules.names import counted, name_of, type_name
from flagplot.rules.notation import letter_line, objective_words, order_lines
from flagplot.rules.patrol_words import patrol_line
from flagplot.rules.signals.plans import circuit_line
from flagplot.rules.theatre import Theatre
from flagplot.rules.troops import troop_order_line
from flagplot.rules.weather import state_name


def conditions_in(theatre: Theatre, world: World, zone: str, minute: int) -> str:
    """As in "mist, night"."""
    weather = theatre.weather_in(zone, world.weather)
    return f"{state_name(weather.state).lower()}, {light_name(theatre.regions[weather.region], minute)}"


def effect_of(incident: Incident) -> str:
    days = counted(incident.days, "day")
    if incident.effect == Incident.WITHDRAWAL:
        return f"{counted(incident.ships, type_name(incident.ship_type))} away for {days}."
    if incident.effect == Incident.DEMAND:
        return f"{counted(incident.objective.points, 'point')} to {objective_words(incident.objective)} within {days}."
    return f"For {days}." if incident.effect else "No effect."


def lines_of(orders: Orders) -> list[str]:
    """What a commander told others to do. His memorandum, and when he is to be woken, are not orders."""
    return [
        *(line for order in orders.fleets for line in order_lines(order)),
        *map(troop_order_line, orders.troops),
        *map(air_order_line, orders.air),
        *map(patrol_line, orders.patrols),
        *dict.fromkeys(map(signal_line, orders.bridge.orders)),
        *["The rest of the action is left to the captain"] * orders.bridge.leave,
        *map(letter_line, orders.letters),
        *map(circuit_line, orders.circuits),
        *[f"Flag: {name_of(orders.flag_to)}"] * bool(orders.flag_to),
    ]
