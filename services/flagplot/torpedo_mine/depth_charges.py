"""Depth charges, laid along a ship's track and set for one depth (NWC I-9, I-10). They know no friends."""

from collections.abc import Iterator, Mapping
from math import sqrt
from typing import NamedTuple

from flagplot.engine.v1.battle_pb2 import Hit, Hull
from flagplot.engine.v1.events_pb2 import Event
from flagplot.engine.v1.fleet_pb2 import Ship
from flagplot.engine.v1.submarines_pb2 import DepthChargeOrder
from flagplot.engine.v1.torpedo_mine_pb2 import RunTorpedoesRequest, RunTorpedoesResponse
from flagplot.rules import diving
from flagplot.rules.helm import is_stunned
from flagplot.rules.names import counted, name_of
from flagplot.rules.theatre import Theatre
from flagplot.sea.dice import Dice
from flagplot.sea.geometry import Position, bearing_deg, point, range_yd, relative
from flagplot.sea.units import MOVE_MIN, nearest

# By the face of a die, for a boat that is shaken.
_MISHAPS = ("ruptured", "ruptured", "rudder", "port_shaft", "starboard_shaft", "")


class Charge(NamedTuple):
    at: Position
    # The share of the move that has gone.
    when: float


def _place(hull: Hull, when: float) -> Position:
    east_yd, north_yd = hull.x_yd - hull.from_x_yd, hull.y_yd - hull.from_y_yd
    return Position(hull.from_x_yd + nearest(east_yd * when), hull.from_y_yd + nearest(north_yd * when))


def pattern(order: DepthChargeOrder, hull: Hull, aboard: int) -> list[Charge]:
    """As fast as her speed allows, and as nearly centred on the place as the move has room for."""
    most, start = diving.depth_charges_a_move(hull.speed_kt), _place(hull, 0)
    if (count := min(order.charges, most, aboard)) <= 0 or not (run_yd := range_yd(start, hull)):
        return []
    middle = relative(start, bearing_deg(start, hull), order.at)[0] / run_yd if order.HasField("at") else 0.5
    lasts = (count - 1) / most
    first = max(0, min(1 - lasts, middle - lasts / 2))
    return [Charge(_place(hull, first + index / most), first + index / most) for index in range(count)]


def drop(
    theatre: Theatre,
    dice: Dice,
    request: RunTorpedoesRequest,
    ships: Mapping[str, Ship],
    response: RunTorpedoesResponse,
) -> None:
    orders = {order.ship: order for bridge in request.orders for order in bridge.depth_charges}
    hulls = {hull.ship: hull for hull in request.battle.hulls if hull.ship in ships}
    for ship_id in sorted(orders.keys() & hulls.keys()):
        order, hull, ship = orders[ship_id], hulls[ship_id], ships[ship_id]
        charges = pattern(order, hull, diving.depth_charges_aboard(ship, theatre.class_of(ship)))
        if not charges or is_stunned(ship, request.minute):
            continue
        response.spent.add(ship=ship_id, depth_charges=len(charges))
        event = response.outcome.events.add(
            kind=Event.DEPTH_CHARGES_DROPPED,
            minute=request.minute,
            subjects=[ship_id],
            at=point(charges[len(charges) // 2].at),
            rule="NWC I-10",
        )
        rate = f"{diving.depth_charges_a_move(hull.speed_kt) // MOVE_MIN} a minute"
        event.terms.add(rule="NWC I-9", label=f"at {hull.speed_kt:g} knots", value=rate)
        boats = (hulls[each] for each in sorted(hulls) if diving.is_submarine(theatre.class_of(ships[each])))
        attack = _Attack(theatre, dice, order, charges, event)
        results = [words for boat in boats for words in attack.on(ships[boat.ship], boat, response)]
        dropped = f"{counted(len(charges), 'depth charge')} set for {order.depth_ft} feet"
        event.summary = f"{name_of(ship_id)} drops {dropped}: {'; '.join(results) or 'no harm is done'}."


class _Attack:
    def __init__(
        self, theatre: Theatre, dice: Dice, order: DepthChargeOrder, charges: list[Charge], event: Event
    ) -> None:
        self._theatre, self._dice, self._order, self._charges, self._event = theatre, dice, order, charges, event
        self._house = theatre.house["submarines"]

    def on(self, ship: Ship, hull: Hull, response: RunTorpedoesResponse) -> Iterator[str]:
        """Only the nearest charge of a pattern counts."""
        house, event, life = self._house, self._event, self._theatre.class_of(ship).life_millihits
        deep_enough = (each for each in self._charges if self._off_ft(ship, each.when) <= house["depth_band_ft"])
        nearest_yd = min((self._off_yd(ship, hull, each) for each in deep_enough), default=None)
        if range_yd(hull, event.at) <= 2_000:
            value = "none set near her depth" if nearest_yd is None else f"the nearest {nearest_yd} yd off"
            event.terms.add(rule=house.citation, label=f"{name_of(ship.id)}, at {ship.boat.depth_ft} ft", value=value)
        if nearest_yd is None or nearest_yd > max(house[band] for band in ("lethal_yd", "disabling_yd", "shaking_yd")):
            return
        event.subjects.append(ship.id)
        hit = response.hits.add(ship=ship.id, cause=Hit.DEPTH_CHARGE)
        if nearest_yd <= house["lethal_yd"]:
            hit.under_water_millihits, result = life, "destroyed"
        elif nearest_yd <= house["disabling_yd"]:
            hit.under_water_millihits = -(-life * house.whole("disabling_damage_pct") // 100)
            hit.disabled_min, result = nearest(60 * house["disabled_hours"]), "disabled"
        else:
            roll = self._dice.roll(len(_MISHAPS), "depth charge", event.minute // MOVE_MIN, self._order.ship, ship.id)
            event.rolls.append(roll)
            hit.under_water_millihits, result = nearest(life * house["shaking_damage_pct"] / 100), "shaken"
            if mishap := _MISHAPS[roll.result - 1]:
                setattr(hit, mishap, True)
            event.terms.add(rule="NWC I-10", label="1-2 hull, 3 rudder, 4-5 a shaft", value=str(roll.result))
        yield f"{name_of(ship.id)} is {result}"

    def _off_ft(self, ship: Ship, when: float) -> float:
        """She takes a minute to change her depth (NWC I-2)."""
        boat, done = ship.boat, min(1, when * MOVE_MIN / diving.DIVE_MIN)
        return abs(boat.from_depth_ft + (boat.depth_ft - boat.from_depth_ft) * done - self._order.depth_ft)

    def _off_yd(self, ship: Ship, hull: Hull, charge: Charge) -> int:
        ship_class = self._theatre.class_of(ship)
        ahead_yd, abeam_yd = relative(_place(hull, charge.when), hull.course_deg, charge.at)
        clear_ahead_yd = max(0, abs(ahead_yd) - ship_class.length_ft // 6)
        clear_abeam_yd = max(0, abs(abeam_yd) - ship_class.beam_ft // 6)
        return nearest(sqrt(clear_ahead_yd * clear_ahead_yd + clear_abeam_yd * clear_abeam_yd))
