"""What each button on the bridge does to a division's line of codes. The rest stays as it was typed."""

import re

from flagplot.api.v1.battles_pb2 import Bridge
from flagplot.web.chart.plane import Spot, bearing_deg, spot

_THEN = re.compile(r"\b(?:and )?then\b|;", re.IGNORECASE)
_ON = r"(?: (?:on|at) \d+(?: and \d+)?)?"
_TURN = re.compile(r"\bC([PS]) ?(\d+)\b", re.IGNORECASE)
# A code replaces the others in its group.
_GROUPS = [
    re.compile(rf"(?<!\S)(?:{codes})(?!\S)", re.IGNORECASE)
    for codes in (
        r"C[PS] ?\d+|CA|AF|(?:course|steer|ram|range) \d+|attack|retire|auto|hunt",
        r"SF|SA|SS|SR ?\d+",
        rf"B1[DLVPCB]{_ON}|(?:cease|hold|open) fire",
        r"together|column|abreast|echelon [PS] ?\d+",
        rf"planes? [a-z]+(?: \d+)?{_ON}",
        r"dive(?: \d+)?|surface",
        rf"look(?: \d+| round)?{_ON}",
        r"periscope (?:up|down)",
        r"drop(?: \d+)?(?: at \d+)?",
        *(rf"(?:no )?{code}" for code in ("charge", "aerial", "recognition")),
        r"(?:no )?VR\d*|VL",
        *(rf"(?:no )?gas {means}" for means in ("shell", "screen")),
        rf"T[RL][PSBN]\d*{_ON}",
        *(rf"(?:no )?{code}" for code in ("KX", "EX", r"IL\d*", r"IS(?:\d+/\d+)?", "AX", "reaction fire", "lay mines")),
    )
]


def moves_in(line: str) -> list[str]:
    return [" ".join(move.replace(",", " ").split()) for move in _THEN.split(line)]


def _joined(moves: list[str]) -> str:
    while moves and moves[-1] in ("", "wait"):
        moves.pop()
    return " then ".join(move or "wait" for move in moves)


def _put(move: str, code: str) -> str:
    group = next((group for group in _GROUPS if group.fullmatch(code)), None)
    return " ".join(f"{group.sub('', move) if group else move} {code}".removeprefix("wait ").split())


def _without(move: str, code: str) -> str:
    return " ".join(f" {move} ".replace(f" {code} ", " ").split())


def has(line: str, code: str) -> bool:
    return any(f" {code} " in f" {move} ".replace(f" no {code} ", " ") for move in moves_in(line))


def switched(line: str, code: str) -> str:
    """In the first move. A second press takes it out again."""
    first, *rest = moves_in(line)
    return _joined([_without(first, code) if has(first, code) else _put(first, code), *rest])


def turned(line: str, swing_deg: int) -> str:
    """To starboard, or if negative to port, on top of any turn already written."""
    first, *rest = moves_in(line)
    if before := _TURN.search(first):
        swing_deg += int(before[2]) * (1 if before[1].upper() == "S" else -1)
    swing_deg = max(-180, min(180, swing_deg))
    return _joined([_put(first, f"C{'PS'[swing_deg > 0]}{abs(swing_deg)}" if swing_deg else "CA"), *rest])


def steered(line: str, division: Bridge.Division, x_nm: float, y_nm: float) -> str:
    """For a place on the drawing."""
    here, (first, *rest) = spot(division.at), moves_in(line)
    course_deg = bearing_deg(here, Spot(x_nm, y_nm))
    return _joined([_put(first, f"course {course_deg:03}"), *rest])


def with_torpedoes(line: str, division: Bridge.Division, side: str) -> str:
    """They are made ready in one move and fired in the next (SOP order TR), unless they are ready now."""
    first, second, *rest = [*moves_in(line), ""]
    if side in division.tubes_ready:
        return switched(line, f"TL{side}")
    if has(line, f"TR{side}"):
        return _joined([_without(first, f"TR{side}"), _without(second, f"TL{side}"), *rest])
    return _joined([_put(first, f"TR{side}"), _put(second, f"TL{side}"), *rest])


def with_launch(line: str, division: Bridge.Division) -> str:
    """VR until the planes are ready, and then VL (SOP order VR). A second press takes both out."""
    moves = [*moves_in(line), *[""] * division.moves_to_launch]
    if has(line, "VL"):
        return _joined([_without(_without(move, "VR"), "VL") for move in moves])
    moves[0] = _put(moves[0], "VR")
    moves[division.moves_to_launch] = _put(moves[division.moves_to_launch], "VL")
    return _joined(moves)
