"""How long a signal takes from the sender's office to the addressee's bridge (NWC E-16, Table E-4)."""

from dataclasses import astuple, dataclass
from enum import StrEnum
from fractions import Fraction

from flagplot.sea.units import nearest


class Form(StrEnum):
    PLAIN = "plain"
    # Plain language on a circuit so well established that it needs no call (NWC E-16(b)(7)).
    ABBREVIATED = "abbreviated"
    CODE = "code"
    CONTACT = "contact"
    GENERAL = "general"


# Groups a minute.
CODING = {Form.CODE: 4, Form.CONTACT: 15, Form.GENERAL: 15}
WIRELESS = {Form.PLAIN: 20, Form.ABBREVIATED: 20, Form.CODE: 10, Form.CONTACT: 20, Form.GENERAL: 20}
VISUAL = 10


@dataclass(frozen=True)
class SignalTime:
    coding_min: int
    call_min: int
    text_min: int
    relay_min: int
    decoding_min: int
    internal_delivery_min: int

    @property
    def total_min(self) -> int:
        return int(sum(astuple(self)))


def wireless_time(form: Form, groups: int, relays: int, addressee_present: bool = False) -> SignalTime:
    """Only full plain language, and code to an addressee who is not present, wait for a call (NWC E-16(b)(8))."""
    called = form == Form.PLAIN or (form == Form.CODE and not addressee_present)
    return _timed(form, groups, relays, call_min=int(called), groups_a_minute=WIRELESS[form])


def visual_time(form: Form, groups: int, relays: int) -> SignalTime:
    """By semaphore, blinker or searchlight, where every form waits for the call (ruling C30)."""
    return _timed(form, groups, relays, call_min=2, groups_a_minute=VISUAL)


def flag_time(hoists: int, relays: int) -> SignalTime:
    """A minute a hoist, all told, from the sender and again from each ship that repeats it (ruling C26)."""
    return SignalTime(0, 0, hoists, hoists * relays, 0, 0)


def _timed(form: Form, groups: int, relays: int, call_min: int, groups_a_minute: int) -> SignalTime:
    """Each relay costs the text again, a call, and a minute to change the heading (NWC E-16(b)(9))."""
    coding_min = nearest(Fraction(groups, CODING[form])) if form in CODING else 0
    text_min = max(1, nearest(Fraction(groups, groups_a_minute)))
    return SignalTime(
        coding_min=coding_min,
        call_min=call_min,
        text_min=text_min,
        relay_min=relays * (text_min + 2),
        decoding_min=coding_min,
        internal_delivery_min=1,
    )
