"""What a headquarters believes of its own fleets: their last word, reckoned on since."""

from collections.abc import Iterable

from flagplot.communications.office import Office
from flagplot.communications.patrols import ORDERS_KEPT_MIN
from flagplot.engine.v1.fleet_pb2 import Fleet
from flagplot.engine.v1.orders_pb2 import FleetOrder
from flagplot.engine.v1.picture_pb2 import Force, Picture
from flagplot.rules.missions import begins_a_raid
from flagplot.rules.names import side_of
from flagplot.rules.passage import in_time_to_move
from flagplot.rules.plotting import obey
from flagplot.rules.reckoning import reckon_turn
from flagplot.sea.units import DAY_MIN, next_move, turn_end

_GIVEN_UP_AFTER_MIN = 7 * DAY_MIN


def hear_from(picture: Picture, fleet: Fleet, minute: int) -> None:
    """Takes a fleet's account of itself, unless a later one has come first."""
    _hear_from(picture, _by_fleet(picture).get(fleet.id), fleet, minute)


def _by_fleet(picture: Picture) -> dict[str, Force]:
    return {force.fleet.id: force for force in picture.forces}


def _hear_from(picture: Picture, known: Force | None, fleet: Fleet, minute: int) -> bool:
    """Returns whether it has ships that may have been thought to be in other fleets."""
    if known and known.reported_minute > minute:
        return False
    newcomers: set[str] = set()
    if len(picture.forces) > bool(known):
        newcomers = {ship.id for ship in fleet.ships} - {ship.id for ship in (known.fleet.ships if known else ())}
    if newcomers:
        _strike_off(picture, newcomers)
    force = known or picture.forces.add()
    force.fleet.CopyFrom(fleet)
    force.reported_minute = force.reckoned_minute = minute
    force.reported_in_port, force.overdue_minute = bool(fleet.port), 0
    return bool(newcomers)


def _strike_off(picture: Picture, ships: set[str]) -> None:
    """From the fleets that they were thought to be in."""
    for force in list(picture.forces):
        for ship in [ship for ship in force.fleet.ships if ship.id in ships]:
            force.fleet.ships.remove(ship)
        for leader in [leader for leader in force.fleet.leaders if leader.ship in ships]:
            force.fleet.leaders.remove(leader)
        if not force.fleet.ships:
            picture.forces.remove(force)


def pool(kept: Picture, brought: Picture) -> None:
    """Two staffs compare notes, and the later word of each fleet prevails."""
    known = Picture(forces=[*kept.forces, *brought.forces])
    kept.ClearField("forces")
    for force in sorted(known.forces, key=lambda force: force.reported_minute):
        hear_from(kept, force.fleet, force.reported_minute)
        next(each for each in kept.forces if each.fleet.id == force.fleet.id).CopyFrom(force)


def suppose(picture: Picture, order: FleetOrder, minute: int | None) -> None:
    """That the order is obeyed from this minute or, with none, if a receipt comes. A flagship needs no supposing."""
    for believed in (force.fleet for force in picture.forces if force.fleet.id == order.fleet):
        picture.raids_ordered += begins_a_raid(believed, order)
    if order.fleet != picture.station:
        picture.suppositions.add(order=order, minute=minute)


def note_receipt(picture: Picture, fleet: str, minute: int) -> None:
    for supposition in [each for each in picture.suppositions if each.order.fleet == fleet][-1:]:
        supposition.minute = max(supposition.minute, minute)


def _act_on_suppositions(office: Office, picture: Picture, force: Force) -> None:
    """Those that fall before the fleet is next reckoned on. Its own later account of itself overrules them."""
    fleet, minute = force.fleet, force.reckoned_minute
    for each in [each for each in picture.suppositions if each.order.fleet == fleet.id and each.HasField("minute")]:
        obeyed_minute = next_move(each.minute)
        at_once = minute <= obeyed_minute < turn_end(minute) and in_time_to_move(office.theatre, fleet, obeyed_minute)
        if obeyed_minute <= minute or (at_once and minute < picture.minute):
            if force.reported_minute <= obeyed_minute:
                obey(fleet, each.order)
                if at_once and each.order.HasField("plot"):
                    del fleet.legs[:]
            picture.suppositions.remove(each)


def take_stock(office: Office, station: str) -> None:
    """A station knows itself, and the weather."""
    picture = office.revise(station)
    picture.ClearField("weather")
    picture.weather.extend(office.weather)
    if station in office.fleets:
        hear_from(picture, office.fleets[station], office.world.minute)
        if len(picture.forces) > 1:
            picture.forces.sort(key=lambda force: force.fleet.id != station)


def muster(office: Office, station: str) -> None:
    """Brings a headquarters' beliefs up to the end of the turn, before it learns the next turn's weather."""
    picture, minute, side = office.revise(station), office.world.minute, side_of(station)
    in_touch = [office.fleets[each] for each in office.fleets_of(side) if is_in_touch(office, station, each)]
    known = _by_fleet(picture)
    for fleet in in_touch:
        if _hear_from(picture, known.get(fleet.id), fleet, minute):
            known = _by_fleet(picture)
    while behind := [force for force in picture.forces if force.reckoned_minute < minute]:
        start = min(force.reckoned_minute for force in behind)
        for force in (forces := [force for force in behind if force.reckoned_minute == start]):
            _act_on_suppositions(office, picture, force)
        _reckon(office, picture, forces, start)
    for force in picture.forces if picture.suppositions else ():
        _act_on_suppositions(office, picture, force)
    for each in list(picture.suppositions):
        if each.minute + ORDERS_KEPT_MIN * each.HasField("patrol") <= minute:
            picture.suppositions.remove(each)


def _reckon(office: Office, picture: Picture, forces: Iterable[Force], minute: int) -> None:
    """Through the rest of one turn, in which they may divide or combine."""
    before = {force.fleet.id: force for force in forces}
    reckoned = reckon_turn(office.theatre, picture, [force.fleet for force in before.values()], minute)
    for fleet, _ in reckoned:
        if fleet.id not in before:
            picture.forces.add(fleet=fleet, reported_minute=before[fleet.detached_from].reported_minute)
        force = before.get(fleet.id) or picture.forces[-1]
        force.reckoned_minute = turn_end(minute)
        force.fleet.ClearField("detached_from")
        force.fleet.ClearField("joined_by")
    for gone in before.keys() - {fleet.id for fleet, _ in reckoned}:
        picture.forces.remove(before[gone])


def is_in_touch(office: Office, station: str, fleet_id: str) -> bool:
    """Whether the fleet's state is known there without a signal."""
    if office.are_together(station, fleet_id):
        return True
    if office.is_shared:
        return not office.is_silent(fleet_id)
    return office.is_ashore(fleet_id) and office.is_ashore(station)


def newly_overdue(picture: Picture) -> list[Fleet]:
    """Marks the fleets that should have been in port since the turn before, and have not said so."""
    late = []
    for force in picture.forces:
        if force.fleet.pace == Fleet.AT_ANCHOR and not (force.reported_in_port or force.overdue_minute):
            force.overdue_minute = picture.minute
            late.append(force.fleet)
    return late


def given_up(picture: Picture) -> list[Fleet]:
    """Takes off the Picture the fleets that have been overdue for a week. One that is heard from comes back."""
    lost = [force for force in picture.forces if 0 < force.overdue_minute <= picture.minute - _GIVEN_UP_AFTER_MIN]
    for force in lost:
        picture.forces.remove(force)
    return [force.fleet for force in lost]
