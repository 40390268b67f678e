"""One signal to a division: whom it is for, and whether they could obey it (NWC B-205)."""

from collections.abc import Collection, Sequence

from flagplot.command.reading.codes import hoists_in
from flagplot.command.reading.flying_codes import check_flying
from flagplot.command.reading.lines import Illegal
from flagplot.engine.v1.bridge_pb2 import Code, DivisionOrder
from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.engine.v1.fleet_pb2 import Fleet, Ship
from flagplot.rules import gas
from flagplot.rules.codes import BATTERY, DEPTH, EVERYONE, code_words, divisions_of, ships_addressed
from flagplot.rules.condition import makes_screens
from flagplot.rules.diving import depth_charges_aboard, is_submarine
from flagplot.rules.illumination import star_shell_of
from flagplot.rules.names import did_you_mean, listed, name_of, named
from flagplot.rules.theatre import Theatre

_OFFENSIVE = (*BATTERY, Code.RB, Code.TL, Code.ATTACK, Code.DROP)
_FOR_BOATS = (*DEPTH, Code.LOOK, Code.PERISCOPE, Code.AERIAL, Code.CHARGE, Code.RECOGNITION)


def address_in(fleet: Fleet, typed: str) -> str:
    """A ship's name or a division's; empty for the whole fleet."""
    divisions = list(divisions_of(fleet.ships))
    names = [*divisions, *(name_of(ship.id) for ship in fleet.ships)]
    if name := named(typed, names):
        return name
    if named(typed, [EVERYONE, name_of(fleet.id)]):
        return ""
    hint = did_you_mean(typed, names) or f" Signal to {listed([*divisions, 'a ship', EVERYONE], 'or')}."
    raise Illegal(f'{name_of(fleet.id)} has no division or ship called "{typed}".{hint}')


def signal_to(theatre: Theatre, fleet: Fleet, address: str, said: str, tracks: Collection[int] | None) -> DivisionOrder:
    """`tracks` are those in sight; None for a battle order, which is written before any is."""
    order = DivisionOrder(address=address, hoists=hoists_in(said))
    ships = ships_addressed(fleet, address)
    cons = [con for con in fleet.cons if any(ship.id in con.ships for ship in ships)]
    given = [code for con in cons for code in con.standing]
    ready = {side for con in cons for side in con.tubes_ready}
    check_flying(theatre, address or name_of(fleet.id), ships, order, given)
    for hoist in order.hoists:
        for code in hoist.codes:
            _check_target(code, tracks)
            _check_sequence(code, fleet, address, given, ready)
            if lack := _lack(theatre, ships, code):
                raise Illegal(f"{address or name_of(fleet.id)} cannot obey {code_words(code)}: {lack}.")
        given, ready = [*given, *hoist.codes], {code.side for code in hoist.codes if code.kind == Code.TR}
    return order


def check_stations(order: DivisionOrder, at_stations: bool) -> None:
    """SOP order AX."""
    for hoist in order.hoists:
        at_stations = at_stations or any(code.kind == Code.AX for code in hoist.codes)
        for code in (code for code in hoist.codes if code.kind in _OFFENSIVE and not at_stations):
            raise Illegal(f"{code_words(code)} needs action stations, which take two moves (SOP order AX). Add AX.")


def _check_target(code: Code, tracks: Collection[int] | None) -> None:
    for track in code.tracks:
        if tracks is None:
            raise Illegal("A battle order is written before any enemy is seen, so it cannot name a track.")
        if track not in tracks:
            in_sight = f"In sight: {listed([str(each) for each in sorted(tracks)[:20]])}" if tracks else "Nothing is"
            raise Illegal(f"Track {track} is not in sight (NWC F-8). {in_sight}.")


def _check_sequence(code: Code, fleet: Fleet, address: str, given: Sequence[Code], ready: Collection[str]) -> None:
    if code.kind == Code.TL and code.side not in ready:
        side = code.side
        raise Illegal(f"TL{side} needs TR{side} in the move before it (SOP order TR). Write: TR{side} then TL{side}.")
    if code.kind == Code.AF and any(each.kind == Code.AI for each in given):
        raise Illegal("A ship that has been ordered AI cannot take AF again in this action (SOP order AI).")
    if code.kind == Code.AF and address in (fleet.ships[0].division, name_of(fleet.ships[0].id)):
        raise Illegal("AF is for ships that are to follow the flagship, and this signal is to her. Give her a course.")
    if code.kind in (Code.AA, Code.AZ) and len(ships_addressed(fleet, address)) > 1:
        raise Illegal(f"{code_words(code)} gives up a ship for good. Signal it to her alone, by her name.")


def _lack(theatre: Theatre, ships: Sequence[Ship], code: Code) -> str:
    """What none of the ships has."""
    classes = [theatre.class_of(ship) for ship in ships]
    tubed: list[ShipClass] = [of for ship, of in zip(ships, classes, strict=True) if ship.torpedoes]
    deepest_ft = max(of.diving_depth_ft for of in classes)
    charges = any(map(depth_charges_aboard, ships, classes))
    needs = {
        "it has no submarines": code.kind in _FOR_BOATS and not deepest_ft,
        f"its boats may go no deeper than {deepest_ft} feet": code.kind == Code.DIVE and code.number > deepest_ft,
        "it has no depth charges aboard (NWC I-9)": code.kind == Code.DROP and not charges,
        "it has neither depth charges nor a surface ship's hydrophones": code.kind == Code.HUNT
        and not (charges or any(of.hydrophones and not is_submarine(of) for of in classes)),
        gas.NOT_IN_FORCE: code.kind in (Code.GAS_SHELL, Code.GAS_SCREEN) and not gas.in_force(theatre),
        "it has no gas shell (NWC K-4)": code.kind == Code.GAS_SHELL
        and not any(gas.has_shell(theatre, ship) for ship in ships),
        "it takes three destroyers with gas left (NWC K-9)": code.kind == Code.GAS_SCREEN
        and sum(gas.screen_left_min(theatre, ship) > 0 for ship in ships) < gas.LEAST_LAYERS,
        f"no ship of it has a battery {code.number}": code.kind in BATTERY
        and all(len(of.batteries) < code.number for of in classes),
        "it has no guns": code.kind == Code.RB and not any(of.batteries for of in classes),
        "it has no torpedoes": code.kind in (Code.TR, Code.TL, Code.ATTACK) and not tubed,
        "deck tubes train only to port and starboard (NWC G-204)": code.side in ("B", "N")
        and not any(of.tubes.submerged for of in tubed),
        "it has neither oil fuel nor smoke apparatus (NWC D-200)": code.kind == Code.KX
        and not any(map(makes_screens, classes)),
        "it has no star shell (NWC D-14)": code.kind == Code.IS and not any(map(star_shell_of, classes)),
        "it has no mines aboard (NWC H-9)": code.kind == Code.MINES and not any(ship.mines for ship in ships),
    }
    return "" if code.negative else next((lack for lack, lacking in needs.items() if lacking), "")
