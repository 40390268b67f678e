"""The lines for a seat's signal office: its own words, the communication plan, and where it flies its flag."""

import re

from flagplot.command.reading.lines import Illegal
from flagplot.engine.v1.orders_pb2 import Letter, Orders, Window
from flagplot.engine.v1.picture_pb2 import Picture
from flagplot.engine.v1.setting_pb2 import Setting
from flagplot.rules.leaders import commands
from flagplot.rules.names import did_you_mean, folded, listed, name_of, named
from flagplot.rules.signals.drafting import NO_SHIP_LEFT, bar_to_letter, is_cast_away, signal_stations
from flagplot.rules.signals.handling import HINT, tick
from flagplot.rules.signals.plans import Circuit, amended, bar_to_circuit
from flagplot.rules.theatre import Theatre

_TICKED = re.compile(r"(.+?) ?\(([^()]*)\)")
_INFO = re.compile(r"(?:for )?info(?:rmation)?(?: to)? (.+)", re.IGNORECASE)
_FREQUENCY = re.compile(r"(\d{1,2},\d{3}|\d{1,6}) ?(?:kcs?|khz)?\b[ ,;]*(.*)", re.IGNORECASE)
_LONGEST_NAME = 30


def _stations(picture: Picture, typed: str) -> list[str]:
    """From one name, or several joined by "and". A commander may be named for his station."""
    known = {name_of(station): station for station in signal_stations(picture)}
    known = {name: each.station for each in picture.commanders for name in (each.seat, each.title)} | known
    parts = [typed] if named(typed, known) else re.split(r" (?:and|&) ", typed)
    for part in (part for part in parts if not named(part, known)):
        raise Illegal(f'You have no station "{part.strip()}" to signal to.{did_you_mean(part, known)}')
    return [known[named(part, reversed(known))] for part in parts]


def letter_to(theatre: Theatre, picture: Picture, heading: str, text: str) -> Letter:
    """The heading is as in "Beatty, info Jellicoe (urgent, by lamp)"."""
    if is_cast_away(picture):
        raise Illegal(NO_SHIP_LEFT)
    letter, ticked = Letter(text=text), _TICKED.fullmatch(heading)
    if ticked and not named(heading, map(name_of, signal_stations(picture))):
        heading = ticked[1]
        for words in (each for each in re.split("[,;]", ticked[2]) if folded(each)):
            if not tick(letter.handling, words):
                raise Illegal(f'"{words.strip()}" is not a way to send a signal. {HINT}')
    addressed = letter.to_stations
    for typed in (each.strip() for each in heading.split(",") if each.strip()):
        if info := _INFO.fullmatch(typed):
            addressed, typed = letter.for_information, info[1]
        addressed.extend(
            e for e in _stations(picture, typed) if e not in (*letter.to_stations, *letter.for_information)
        )
    if bar := bar_to_letter(theatre, letter):
        raise Illegal(bar)
    return letter


def read_circuit(theatre: Theatre, picture: Picture, window: Window, orders: Orders, name: str, said: str) -> None:
    if theatre.setting.signals == Setting.SHARED:
        raise Illegal("Signals take no time in this campaign (NCC 4.21), so it has no communication plan.")
    if not window.chief:
        raise Illegal("The communication plan is the commander-in-chief's (NWC E-18). Signal him what you want.")
    if len(name) > _LONGEST_NAME or not folded(name):
        raise Illegal(f"A circuit's name needs a letter or a figure, and at most {_LONGEST_NAME} characters.")
    plan, given = amended(picture.plan, orders.circuits), _FREQUENCY.fullmatch(said.strip(" ."))
    names = [each.name for each in plan.circuits]
    circuit = Circuit(name=named(name, names) or name)
    if given and (kc := int(given[1].replace(",", ""))):
        circuit.kc = kc
        members = [each.strip() for each in given[2].split(",") if folded(each) not in ("", "all")]
        circuit.stations.extend(dict.fromkeys(station for typed in members for station in _stations(picture, typed)))
    elif folded(said) not in ("none", "close", "closed"):
        raise Illegal(f"Give a frequency and who is to guard it, as in: Circuit {name}: 600 kc, all. Or write: none.")
    elif circuit.name not in names:
        raise Illegal(f'There is no circuit "{name}" to close. The plan has {listed(names)}.')
    if bar := bar_to_circuit(plan, circuit, theatre.house["signals"].whole("highest_kc")):
        raise Illegal(f"{bar}.")
    orders.circuits.append(circuit)


def new_station(theatre: Theatre, picture: Picture, window: Window, said: str) -> str:
    ports = {post.id: post.port for post in picture.posts} | {each.fleet.id: each.fleet.port for each in picture.forces}
    owners = {force.fleet.id: force.fleet.seat for force in picture.forces}
    station = next((each for each in ports if folded(name_of(each)) == folded(said)), None)
    if station is None or station == picture.station:
        hint = did_you_mean(said, map(name_of, ports.keys() - {picture.station}))
        raise Illegal(f"Name another fleet or post to shift to.{hint} To change ship, give the fleet: flag in NAME.")
    if not commands(window, owners.get(station, window.seat)):
        raise Illegal(f"{name_of(station)} is not under your command (NCC 16.0).")
    if picture.minute and not (ports[station] and ports[station] == ports.get(picture.station)):
        raise Illegal(f"You can shift to {name_of(station)} only when you are both in one harbour.")
    return station
