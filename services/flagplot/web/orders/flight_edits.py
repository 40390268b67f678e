"""What each button, and each click on the chart, does to a squadron's orders. They work on its last line."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from pydantic import BaseModel

from flagplot.api.v1.aircraft_pb2 import Squadron
from flagplot.api.v1.picture_pb2 import Picture
from flagplot.web.orders import sheet
from flagplot.web.orders.flight_order import (
    ON_REPORT,
    SEARCH,
    SHADOW,
    STAND_DOWN,
    STRIKE,
    FlightOrder,
    orders_for,
    subject_of,
)

_ZONE = re.compile(r"[a-z]{1,2}[ -]?\d{1,4}", re.IGNORECASE)


class FlightForm(BaseModel):
    """What is typed beside the buttons."""

    place: str = ""
    flight_planes: str = ""
    flight_hour: str = ""

    def typed_for_a_flight(self) -> list[tuple[str, str]]:
        """As edits: each is a verb and its words."""
        place, planes, hour = (each.strip() for each in (self.place, self.flight_planes, self.flight_hour))
        digits = hour.replace(":", "").replace(".", "")
        clock = digits.zfill(2) + "00" if len(digits) < 3 else digits.zfill(4)
        edits = {
            ("go", place): place,
            ("option", f"{planes} plane{'s' * (planes != '1')}"): planes,
            ("option", f"at {clock if digits.isdecimal() else hour}"): hour,
        }
        return [edit for edit, typed in edits.items() if typed]


@dataclass
class Briefer:
    order: FlightOrder
    squadron: Squadron
    picture: Picture


def mission(briefer: Briefer, words: str) -> None:
    """A strike takes the first load that its planes can carry, and keeps a contact that was to be shadowed."""
    order = briefer.order
    if words != order.mission and ({words, order.mission} != {SHADOW, STRIKE} or order.targets == [ON_REPORT]):
        order.targets = []
    order.mission = words
    loads = [each.load for each in briefer.squadron.reaches if each.mission == words]
    suits = {"stay": order.loiters, "load": order.options.get("load") in loads, "flares": words == STRIKE}
    order.options = {key: said for key, said in order.options.items() if suits.get(key, True) and words != STAND_DOWN}
    if words == STRIKE and loads:
        order.options.setdefault("load", loads[0])


def go(briefer: Briefer, place: str) -> None:
    """A search takes one place after another. To shadow or strike in a zone is to go for what was reported there.

    Torpedoes give way to bombs for a strike on a port.
    """
    order = _begun(briefer)
    if order.mission == SEARCH:
        order.targets.append(place)
        return
    reported = (each for each in briefer.picture.contacts if each.zone == place.upper())
    contact = next(reported, None) if order.mission in (SHADOW, STRIKE) else None
    order.targets = [f"contact {contact.number}" if contact else place]
    ashore = order.mission == STRIKE and not _ZONE.fullmatch(place) and not place.lower().startswith("contact")
    bombs = any(each.load == "bombs" for each in briefer.squadron.reaches)
    if ashore and bombs and order.options.get("load") == "torpedoes":
        order.options["load"] = "bombs"


def target(briefer: Briefer, words: str) -> None:
    _begun(briefer).targets = [words]


def drop(briefer: Briefer, number: str) -> None:
    briefer.order.targets = [each for index, each in enumerate(briefer.order.targets) if str(index) != number]


def move(briefer: Briefer, number_and_zone: str) -> None:
    number, _, zone = number_and_zone.partition(" ")
    briefer.order.targets = [zone if str(index) == number else old for index, old in enumerate(briefer.order.targets)]


def option(briefer: Briefer, words: str) -> None:
    """Words that are no option are kept, for the club to say what is wrong with them."""
    order = _begun(briefer)
    if subject := subject_of(words):
        order.options[subject] = words
    else:
        order.targets.append(words)


def unset(briefer: Briefer, subject: str) -> None:
    briefer.order.options.pop(subject, None)


def _begun(briefer: Briefer) -> FlightOrder:
    if briefer.order.mission in ("", STAND_DOWN):
        mission(briefer, briefer.squadron.missions[0])
    return briefer.order


_EDITS: dict[str, Callable[[Briefer, str], None]] = {
    edit.__name__: edit for edit in (mission, go, target, drop, move, option, unset)
}


def edited(text: str, picture: Picture, squadron: Squadron, edits: Iterable[tuple[str, str]]) -> str:
    for verb, words in edits:
        text = _edited(text, picture, squadron, verb, words)
    return text


def _edited(text: str, picture: Picture, squadron: Squadron, verb: str, words: str) -> str:
    name = squadron.name
    orders = orders_for(text, name)
    if verb == "clear":
        for _ in orders:
            text = sheet.rewritten(text, name, "")
    elif verb == "scrub" and words in map(str, range(len(orders))):
        text = sheet.rewritten(text, name, "", int(words))
    elif verb == "another":
        text = sheet.rewritten(text, name, str(_begun(Briefer(FlightOrder(), squadron, picture))), len(orders))
    elif verb in _EDITS:
        briefer = Briefer(orders[-1] if orders else FlightOrder(), squadron, picture)
        _EDITS[verb](briefer, words)
        text = sheet.rewritten(text, name, str(briefer.order), max(0, len(orders) - 1))
    return text
