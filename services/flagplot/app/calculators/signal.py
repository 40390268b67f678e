"""`flagplot calc signal`."""

import re
from dataclasses import asdict, dataclass
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, with_config

from flagplot.app.calculators.facts import CHECKED, BadFacts, Facts, checked
from flagplot.rules.names import counted
from flagplot.rules.signals.timing import (
    CODING,
    VISUAL,
    WIRELESS,
    Form,
    SignalTime,
    flag_time,
    visual_time,
    wireless_time,
)
from flagplot.sea.units import DAY_MIN


def _minute_of_day(hhmm: object) -> int:
    if not isinstance(hhmm, str) or not (time := re.fullmatch(r"([01][0-9]|2[0-3]):?([0-5][0-9])", hhmm)):
        raise ValueError('should be a time in quotes, from "0000" to "2359"')
    return int(time[1]) * 60 + int(time[2])


@with_config(CHECKED)
@dataclass(kw_only=True)
class Message:
    form: Form = Form.CODE
    means: Literal["radio", "visual", "flags"] = "radio"
    groups: Annotated[int, Field(ge=1, le=10_000)] | None = None
    hoists: Annotated[int, Field(ge=1, le=100)] | None = None
    # Stations that repeat it.
    relays: Annotated[int, Field(ge=0, le=100)] = 0
    addressee_present: bool = False
    origin_hhmm: Annotated[int, BeforeValidator(_minute_of_day)] | None = None


def answer(facts: Facts) -> dict[str, object]:
    message = checked(Message, facts)
    time, working = _by_flags(message) if message.means == "flags" else _by_groups(message)
    result: dict[str, object] = {**asdict(time), "total_min": time.total_min}
    if message.origin_hhmm is not None:
        starts = message.origin_hhmm + time.coding_min + time.call_min
        result["text_starts_hhmm"] = _hhmm(starts)
        result["text_ends_hhmm"] = _hhmm(starts + time.text_min)
        result["delivered_hhmm"] = _hhmm(message.origin_hhmm + time.total_min)
    keys = ("relays",) if message.means == "flags" else ("form", "means", "relays")
    return result | {
        "assumed": {key: getattr(message, key) for key in keys if key not in facts},
        "working": [{"rule": rule, "label": label, "value": f"{mins} min"} for rule, label, mins in working if mins],
    }


def _by_flags(message: Message) -> tuple[SignalTime, list[tuple[str, str, int]]]:
    if message.hoists is None or message.groups is not None:
        raise BadFacts(
            ("hoists", "A signal by flags is counted in hoists of up to five flags. Give hoists, and not groups.")
        )
    time = flag_time(message.hoists, message.relays)
    return time, [
        ("NWC Table E-4", counted(message.hoists, "hoist"), time.text_min),
        ("NWC Table E-4", counted(message.relays, "relay"), time.relay_min),
    ]


def _by_groups(message: Message) -> tuple[SignalTime, list[tuple[str, str, int]]]:
    form, groups, relays = message.form, message.groups, message.relays
    if message.hoists is not None:
        raise BadFacts(("hoists", 'Only flags are counted in hoists. Give groups, or set means to "flags".'))
    if groups is None:
        raise BadFacts(("groups", "groups is needed: the number of words or code groups in the text."))
    if message.means == "radio":
        time, rate = wireless_time(form, groups, relays, message.addressee_present), WIRELESS[form]
    else:
        time, rate = visual_time(form, groups, relays), VISUAL
    text = counted(groups, "group")
    return time, [
        ("NWC Table E-4", f"coding {text} at {CODING.get(form)} a minute", time.coding_min),
        ("NWC E-16(b)(3)", "call and heading", time.call_min),
        ("NWC E-16(b)(6)", f"sending {text} at {rate} a minute", time.text_min),
        ("NWC E-16(b)(9)", f"{counted(relays, 'relay')} x ({time.text_min} + 2)", time.relay_min),
        ("NWC Table E-4", "decoding", time.decoding_min),
        ("NWC E-16(b)(10)", "internal delivery", time.internal_delivery_min),
    ]


def _hhmm(minute: int) -> str:
    return f"{minute % DAY_MIN // 60:02}{minute % 60:02}"
