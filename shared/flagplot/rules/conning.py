"""What command in a played battle allows: for the commander who gives an order, and the umpire who checks it.

Every flag and bridge has the same rating (SOP 1.5 to 1.7).
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from flagplot.engine.v1.bridge_pb2 import BridgeSheet, Code, DivisionOrder
from flagplot.engine.v1.fleet_pb2 import Fleet, Ship
from flagplot.engine.v1.picture_pb2 import Picture
from flagplot.rules.codes import EVERYONE, addressed
from flagplot.rules.condition import size_of
from flagplot.rules.diving import is_submerged
from flagplot.rules.theatre import Theatre
from flagplot.rules.visibility import Visibility
from flagplot.sea.geometry import range_yd
from flagplot.sea.units import MILE_YD, MOVE_MIN

CLOSING_UP_MIN = 2 * MOVE_MIN  # SOP order AX


class Check(NamedTuple):
    """A command check, on the whole of a signal or on each code of one of its hoists."""

    order: DivisionOrder
    hoist: int | None
    rule: str
    why: str

    @property
    def warning(self) -> str:
        risk = "be obeyed a move late" if self.hoist is None else "be only partly obeyed"
        return f"The signal to {self.order.address or EVERYONE} may {risk}: {self.why} ({self.rule})."


def checks_needed(theatre: Theatre, picture: Picture, orders: Sequence[DivisionOrder]) -> Iterator[Check]:
    """The flagship needs no signal for herself, nor for the ships in her wake."""
    house, fleet = theatre.house["command"], picture.forces[0].fleet
    flag_rating, bridge_rating, signals = house.whole("flag_rating"), house.whole("bridge_rating"), 0
    for order in (order for order in orders if not order.battle_order):
        bodies = addressed(fleet, order.address)
        if distant := [[ship.id for ship in body] for body in bodies if fleet.ships[0] not in body]:
            signals += 1
            if signals > flag_rating:
                yield Check(order, None, "SOP 2.3", f"it is signal {signals}, and the flag is rated for {flag_rating}")
            elif not all(_can_read_flags(theatre, picture, ships) for ships in distant):
                yield Check(order, None, "SOP 2.2", "the flags cannot be read so far off")
        for index, hoist in enumerate(order.hoists):
            if len(hoist.codes) > bridge_rating:
                why = f"it has {len(hoist.codes)} codes in a move, and the bridge is rated for {bridge_rating}"
                yield Check(order, index, "SOP 2.5", why)


def _can_read_flags(theatre: Theatre, picture: Picture, ships: Sequence[str]) -> bool:
    fleet, hulls = picture.forces[0].fleet, {hull.ship: hull for hull in picture.lookout.own}
    weather, size = theatre.weather_in(fleet.zone, picture.weather), size_of(theatre.class_of(fleet.ships[0]))
    sight_yd = Visibility(theatre.regions[weather.region], weather, picture.minute).reach(size, size).sighting_yd
    reach_yd = min(sight_yd, theatre.house["command"]["flags_yd"])
    down = {ship.id for ship in fleet.ships if is_submerged(ship)}
    if fleet.ships[0].id in down or down.issuperset(ships):  # NWC I-12
        reach_yd = theatre.house["signals"]["oscillator_nm"] * MILE_YD
    return any(range_yd(hulls[fleet.ships[0].id], hulls[ship]) <= reach_yd for ship in ships)


def at_stations_since(theatre: Theatre, picture: Picture, fleet: Fleet, ship: str) -> int | None:
    """When AX was obeyed; None if it has not been. A captain gives it on sighting, to ships that have no orders."""
    if theatre.house["command"]["closed_up"]:
        return -CLOSING_UP_MIN
    if con := next((con for con in fleet.cons if ship in con.ships), None):
        return next((code.number for code in con.standing if code.kind == Code.AX), None)
    return picture.action.began_minute


def are_at_stations(theatre: Theatre, picture: Picture, ships: Iterable[Ship]) -> bool:
    """Whether these ships of the Picture's own fleet all obeyed AX before this minute."""
    since = (at_stations_since(theatre, picture, picture.forces[0].fleet, ship.id) for ship in ships)
    return all(minute is not None and minute < picture.minute for minute in since)


def moves_to_next_stop(theatre: Theatre, sheet: BridgeSheet) -> int:
    """Tubes that are made ready and not fired bring a stop in time to fire them."""
    readied = (
        len(order.hoists) for order in sheet.orders if any(code.kind == Code.TR for code in order.hoists[-1].codes)
    )
    return sheet.moves or min([theatre.house["command"].whole("moves"), *readied])
