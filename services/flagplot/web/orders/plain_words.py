"""The bridge's codes in plain words, for those who do not know SOP's table by heart."""

import re
from collections.abc import Callable

from flagplot.api.v1.reports_pb2 import Report

_BY_FLAG = "By flag: "
_SIDES = {"P": "to port", "S": "to starboard", "B": "from the bow", "N": "from the stern"}
_BATTERIES = {"1": "main battery", "2": "second battery", "3": "third battery"}
_FIRE = {
    "D": "fires",
    "L": "fires in local control",
    "V": "fires in coordination",
    "P": "splits its fire",
    "C": "shifts its fire",
    "B": "fires a barrage",
}
_FIXED = {
    "AF": "follow the flag",
    "AI": "act independently",
    "AX": "action stations",
    "AA": "abandon ship",
    "AZ": "strike the colours",
    "CA": "steady",
    "SF": "full speed",
    "SA": "go astern",
    "SS": "stop engines",
    "EX": "evade",
    "no EX": "stop evading",
    "KX": "make smoke",
    "no KX": "stop making smoke",
    "no IL": "douse searchlights",
    "no IS": "no star shell",
    "VL": "launch aircraft",
    "no VR": "keep aircraft aboard",
    "auto": "a free hand",
    "together": "turn together",
    "common": "common shell",
    "piercing": "piercing shell",
}
_ON = r"(?: on (?P<tracks>\d+(?: and \d+)*))?"
_PATTERNS: dict[str, Callable[[re.Match[str]], str]] = {
    r"C([PS])(\d+)": lambda code: f"turn {code[2]}° {_SIDES[code[1]]}",
    r"SR(\d+)": lambda code: f"{code[1]} knots",
    r"B(\d)([DLVPCB])": lambda code: f"{_BATTERIES.get(code[1], f'battery {code[1]}')} {_FIRE[code[2]]}",
    r"R(\d)B": lambda code: f"light battery {code[1]} fires a barrage",
    r"TR([PSBN])\d*": lambda code: f"ready the tubes {_SIDES[code[1]]}",
    r"TL([PSBN])(\d*)": lambda code: f"fire torpedoes{f' ({code[2]})' if code[2] else ''} {_SIDES[code[1]]}",
    r"IL(\d+)": lambda code: f"searchlight on {code[1]}°",
    r"IS(\d+)/(\d+)": lambda code: f"star shell on {code[1]}° at {int(code[2]):,} yards",
    r"VR\d*": lambda code: "make aircraft ready",
    r"range (\d+)": lambda code: f"keep the range at {int(code[1]):,} yards",
    r"dive (\d+)": lambda code: f"dive to {code[1]} feet",
    "|".join(_FIXED): lambda code: _FIXED[code[0].partition(" on ")[0]],
    # These house orders are words already.
    r"(?:no )?gas \w+|(?:cease|open|reaction) fire|periscope \w+|lay(?: drifting)?(?: antenna)? \w+|echelon \w+"
    r"|(?:planes |no )?\w+(?: \d+)?(?: at \d+)?": lambda code: code[0].partition(" on ")[0],
}


def plain_words(line: str) -> str:
    """Of a line as the club reads it back. Whatever is not a code is kept as it stands."""
    whom, colon, codes = line.rpartition(": ")
    return whom + colon + "; then ".join(", ".join(_each_code(move)) for move in codes.split(" then "))


def logged_words(report: Report) -> str:
    """A report's text, with the seat's own flag signals spelt out."""
    if report.kind != "sent" or not report.text.startswith(_BY_FLAG):
        return report.text
    lines = report.text.removeprefix(_BY_FLAG).removesuffix(".").split("; ")
    return f"{_BY_FLAG}{'. '.join(map(plain_words, lines))}."


def _each_code(move: str) -> list[str]:
    for pattern, words in _PATTERNS.items():
        if code := re.match(rf"(?:{pattern}){_ON}(?!\S)", move):
            tracks = code["tracks"]
            target = f" at track{'s' if ' and ' in tracks else ''} {tracks}" if tracks else ""
            return [words(code) + target, *_each_code(move[code.end() :].lstrip())]
    return [move] if move else []
