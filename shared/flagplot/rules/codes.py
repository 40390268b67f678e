"""Bridge orders in SOP's codes: their words, what each replaces, and whom an order is for."""

from collections.abc import Iterable, Sequence

from flagplot.engine.v1.battle_pb2 import MineLine
from flagplot.engine.v1.bridge_pb2 import Code, DivisionOrder, Hoist
from flagplot.engine.v1.fleet_pb2 import Fleet, Ship
from flagplot.rules.names import name_of

EVERYONE = "All"
BATTERY = (Code.BD, Code.BL, Code.BV, Code.BP, Code.BC, Code.BB)
HELM = (Code.CA, Code.CP, Code.CS, Code.COURSE, Code.AF, Code.RAM, Code.RANGE, Code.ATTACK, Code.RETIRE, Code.HUNT)
ENGINES = (Code.SF, Code.SR, Code.SA, Code.SS)
FORMATION = (Code.TOGETHER, Code.LINE)
DEPTH = (Code.DIVE, Code.SURFACE)
SHELL = (Code.COMMON, Code.PIERCING)
PLANES = (Code.SPOT, Code.SCOUT, Code.GUARD, Code.SMOKE, Code.FLARES, Code.PHOTOGRAPH, Code.RETURN)
# Obeyed once. Every other stands until it is changed (NWC B-206, ruling C18).
PASSING = (Code.VL, Code.TR, Code.TL, Code.MINES, Code.LOOK, Code.RECOGNITION, Code.DROP)
MINE_WORDS = {
    MineLine.KIND_UNSPECIFIED: "mines",
    MineLine.ANCHORED_ANTENNA: "antenna mines",
    MineLine.DRIFTING_CONTACT: "drifting mines",
    MineLine.DRIFTING_ANTENNA: "drifting antenna mines",
    MineLine.DUMMY: "dummies",
}
_SUBJECTS = {
    "planes": PLANES,
    "launching": (Code.VR, Code.VL),
    "helm": HELM,
    "engines": ENGINES,
    "formation": FORMATION,
    "shell": SHELL,
    "depth": DEPTH,
}


def subject_of(code: Code) -> str:
    """A code replaces those on the same subject."""
    if code.kind in BATTERY:
        return f"battery {code.number}"
    return next((name for name, kinds in _SUBJECTS.items() if code.kind in kinds), Code.Kind.Name(code.kind))


def code_words(code: Code) -> str:
    name, number = Code.Kind.Name(code.kind), code.number
    if code.kind == Code.PERISCOPE:
        return f"periscope {'down' if code.negative else 'up'}"
    if code.negative:
        return "open fire" if code.kind == Code.CEASE_FIRE else f"no {name if len(name) == 2 else _plain(name)}"
    if code.kind == Code.DROP:
        return "drop" + f" {number}" * bool(number) + f" at {code.depth_ft}" * bool(code.depth_ft)
    if code.kind == Code.MINES:
        return f"lay {next(words for kind, words in MINE_WORDS.items() if kind == number)}"
    if code.kind == Code.LINE:
        return {0: "column", 90: "abreast"}.get(number) or f"echelon {'SP'[number < 0]}{abs(number)}"
    words = {
        **dict.fromkeys((Code.CP, Code.CS, Code.SR, Code.IL), f"{name}{number}"),
        **dict.fromkeys((Code.TR, Code.TL), f"{name}{code.side}{number or ''}"),
        **dict.fromkeys((*BATTERY, Code.RB), f"{name[0]}{number}{name[1]}"),
        Code.IS: f"IS{number}/{code.range_yd}",
        **dict.fromkeys(PLANES, f"planes {name.lower()}{f' {number % 360:03}' if number else ''}"),
        Code.VR: f"VR{number or ''}",
        Code.COURSE: f"course {number:03}",
        Code.RANGE: f"range {number}",
        Code.DIVE: f"dive {number}",
        Code.LOOK: f"look {number:03}" if number else "look",
    }.get(code.kind) or (name if len(name) == 2 else _plain(name))
    tracks = " and ".join(map(str, code.tracks))
    return f"{words} {'' if code.kind == Code.RAM else 'on '}{tracks}" if tracks else words


def _plain(name: str) -> str:
    return name.lower().replace("_", " ")


def codes_words(codes: Iterable[Code]) -> str:
    return " ".join(map(code_words, codes))


def hoists_words(hoists: Iterable[Hoist]) -> str:
    return " then ".join(codes_words(hoist.codes) or "wait" for hoist in hoists)


def signal_line(order: DivisionOrder) -> str:
    return f"{order.address or EVERYONE}: {hoists_words(order.hoists)}"


def battle_order_line(fleet_id: str, order: DivisionOrder) -> str:
    whom = f", {order.address}" if order.address else ""
    return f"Battle order {order.battle_order} for {name_of(fleet_id)}{whom}: {hoists_words(order.hoists) or 'none'}"


def divisions_of(ships: Iterable[Ship]) -> dict[str, list[Ship]]:
    divisions: dict[str, list[Ship]] = {}
    for ship in ships:
        divisions.setdefault(ship.division, []).append(ship)
    return divisions


def addressed(fleet: Fleet, address: str) -> Sequence[list[Ship]]:
    """The bodies that would each obey a signal. A division that is named for a ship is meant before her."""
    divisions = [ships for name, ships in divisions_of(fleet.ships).items() if address in ("", name)]
    return divisions or [[ship] for ship in fleet.ships if name_of(ship.id) == address]


def ships_addressed(fleet: Fleet, address: str) -> list[Ship]:
    return [ship for body in addressed(fleet, address) for ship in body]
