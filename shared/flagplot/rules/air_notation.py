"""Air orders in the words that a player would type. The command service reads what is written here."""

from flagplot.engine.v1.aircraft_pb2 import AirOrder, Flight, Load
from flagplot.rules.aviation import mission_name
from flagplot.rules.gas import AGENT_NAMES
from flagplot.rules.names import counted, name_of
from flagplot.rules.signals.handling import handling_clauses
from flagplot.sea import grid

_ON_REPORT = "strike on report"


def task_words(order: AirOrder) -> str:
    """As in "search N12, P10" and "strike contact 4"."""
    if not order.mission:
        return "stand down"
    if order.on_report:
        return (
            f"strike the force reported in {grid.zone_at(order.quarry.at)}" if order.HasField("quarry") else _ON_REPORT
        )
    quarry = f"contact {order.quarry.contact}" if order.HasField("quarry") else ""
    objects = [*order.zones, order.place, quarry, name_of(order.fleet), name_of(order.escorted)]
    return f"{mission_name(order.mission)} {', '.join(filter(None, objects))}".strip()


def bomb_words(load: Load) -> str:
    """As in "bombs", "mustard bombs" and "lewisite spray"."""
    return f"{AGENT_NAMES.get(load.agent, '')} {'spray' if load.spray else 'bombs'}".strip()


def air_order_words(order: AirOrder) -> str:
    """An order without its address, or how it is to be sent."""
    every_plane = not order.planes and order.mission in (Flight.SEARCH, Flight.SHADOW, Flight.ATTEND)
    hours, odd_min = divmod(order.stay_min, 60)
    clauses = {
        _ON_REPORT if order.on_report else task_words(order): True,
        counted(order.planes, "plane"): order.planes > (order.mission in (Flight.SEARCH, Flight.SHADOW, Flight.ATTEND)),
        "all planes": every_plane,
        "torpedoes": order.load.torpedo,
        "smoke": order.load.smoke_lb,
        bomb_words(order.load): order.load.bombs,
        f"{order.altitude_ft} ft": order.altitude_ft,
        f"at {order.launch_at}": order.launch_at,
        "at dawn": order.at_dawn,
        "daily": order.daily,
        "by night": order.by_night,
        "flares": order.flares,
        f"for {counted(order.stay_min, 'minute') if odd_min else counted(hours, 'hour')}": order.stay_min,
        "wireless silence": order.wireless_silence,
    }
    return ", ".join(words for words, wanted in clauses.items() if wanted)


def air_order_line(order: AirOrder) -> str:
    words = [air_order_words(order), *handling_clauses(order.handling)]
    return f"{name_of(order.squadron)}: {', '.join(words)}"
