"""Ships that cross the lines of mines laid in a battle (NWC H-1, H-3 to H-8, H-11, H-16 to H-18)."""

from collections.abc import Mapping

import numpy as np

from flagplot.engine.v1.battle_pb2 import BridgeOrder, Hit, Hull, MineLine
from flagplot.engine.v1.events_pb2 import Event
from flagplot.engine.v1.fleet_pb2 import Ship
from flagplot.engine.v1.torpedo_mine_pb2 import RunTorpedoesRequest, RunTorpedoesResponse
from flagplot.rules.condition import MINE_MILLIHITS, size_of
from flagplot.rules.helm import can_steer
from flagplot.rules.names import name_of
from flagplot.rules.theatre import Theatre
from flagplot.rules.visibility import Visibility
from flagplot.sea.arrays import coordinates, crossing
from flagplot.sea.dice import Dice
from flagplot.sea.geometry import bearing_deg, point, range_yd, turn_deg
from flagplot.torpedo_mine import mines

DRIFTERS_LIVE_MIN = 60  # NWC H-6(b)
_DRIFTING = (MineLine.DRIFTING_CONTACT, MineLine.DRIFTING_ANTENNA)
_ANTENNA = (MineLine.ANCHORED_ANTENNA, MineLine.DRIFTING_ANTENNA)
_STRAIGHT_DEG, _PARAVANES_KT = 30, 28  # NWC C-210, H-16(c)


def antenna_span_ft(depth_ft: int) -> tuple[int, int]:
    """NWC H-5(b): the depths between which an anchored antenna mine is fired."""
    return depth_ft - min(50, max(0, depth_ft - 5)), depth_ft + 20


def paravanes_protect(kind: MineLine.Kind.ValueType, speed_kt: float, turned_deg: int) -> bool:
    """NWC H-16: only against anchored contact mines, and on a straight course."""
    return not kind and speed_kt <= _PARAVANES_KT and turned_deg <= _STRAIGHT_DEG


def cross(
    theatre: Theatre,
    dice: Dice,
    request: RunTorpedoesRequest,
    ships: Mapping[str, Ship],
    response: RunTorpedoesResponse,
) -> None:
    """Copies the lines that are still live to the response. A mine knows no friends."""
    if not request.battle.mine_lines:
        return
    hulls = sorted((hull for hull in request.battle.hulls if hull.ship in ships), key=lambda hull: hull.ship)
    starts = np.array([(hull.from_x_yd, hull.from_y_yd) for hull in hulls], np.int64).reshape(-1, 2)
    ends, sheltered = coordinates(hulls), _in_wakes(theatre, request, ships)
    visibility = Visibility(theatre.regions[request.weather.region], request.weather, request.minute)
    for laid in sorted(request.battle.mine_lines, key=lambda line: (line.laid_minute, line.ship)):
        if laid.kind in _DRIFTING and request.minute - laid.laid_minute > DRIFTERS_LIVE_MIN:
            continue
        response.mine_lines.append(laid)
        line = response.mine_lines[-1]
        for hull in (hulls[index] for index in np.flatnonzero(crossing(starts, ends, line.start, line.end)).tolist()):
            risk = None if hull.ship in sheltered else _risk(theatre, laid, hull, ships[hull.ship])
            if risk is None:
                continue
            on_watch = visibility.shows_floating(laid) and not ships[hull.ship].boat.depth_ft
            if on_watch and can_steer(ships[hull.ship], request.minute):
                event = _crossing(request, laid, hull, "steers clear", rule="NWC H-11")
                event.terms.add(rule="NWC H-11", label="floating mines", value="seen in time, and she can steer")
                response.outcome.events.append(event)
                continue
            struck, roll = dice.chance(risk.hit_chance, "mine", request.minute, line.laid_minute, line.ship, hull.ship)
            event = _crossing(request, laid, hull, "strikes one" if struck else "crosses a line", rule="NWC H-17")
            event.MergeFrom(Event(terms=risk.working, rolls=[roll]))
            event.expectations.append(mines.expectation(hull.ship, risk.hit_chance, struck))
            if struck:
                event.kind = Event.MINE_STRUCK
                line.exploded += 1
                response.hits.add(ship=hull.ship, cause=Hit.MINE, under_water_millihits=MINE_MILLIHITS)
            response.outcome.events.append(event)


def _crossing(request: RunTorpedoesRequest, line: MineLine, hull: Hull, deed: str, rule: str) -> Event:
    return Event(
        kind=Event.MINEFIELD_CROSSED,
        minute=request.minute,
        subjects=[hull.ship, hull.fleet],
        at=point(hull),
        summary=f"{name_of(hull.ship)} {deed} of {name_of(line.ship)}'s mines.",
        rule=rule,
    )


def _in_wakes(theatre: Theatre, request: RunTorpedoesRequest, ships: Mapping[str, Ship]) -> set[str]:
    """NWC H-18(b): those in column astern of a ship no smaller. Sizes are numbered from the largest."""
    sheltered = set()
    for order in request.orders:
        if order.turn != BridgeOrder.TOGETHER and not order.line_deg:
            sizes = [(ship, size_of(theatre.class_of(ships[ship]))) for ship in order.ships if ship in ships]
            sheltered |= {ship for place, (ship, size) in enumerate(sizes) if any(s <= size for _, s in sizes[:place])}
    return sheltered


def _risk(theatre: Theatre, line: MineLine, hull: Hull, ship: Ship) -> mines.Risk | None:
    """None if she is in no danger. A ship that is turning sweeps twice her width (NWC H-17(e))."""
    ship_class, disturbance_ft = theatre.class_of(ship), theatre.house["mines"]["disturbance_ft"]
    turned_deg = abs(turn_deg(hull.from_course_deg, hull.course_deg))
    top_ft = (
        0 if line.kind in _DRIFTING else antenna_span_ft(line.depth_ft)[0] if line.kind in _ANTENNA else line.depth_ft
    )
    keel_ft = max(ship_class.draught_ft, ship.boat.depth_ft)
    if line.kind == MineLine.DUMMY or not mines.endangered(top_ft, keel_ft, disturbance_ft):
        return None
    # A submerged boat stands twice her draught above her keel, and passes under what lies above that (NWC H-17).
    foot_ft = antenna_span_ft(line.depth_ft)[1] if line.kind == MineLine.ANCHORED_ANTENNA else top_ft
    if foot_ft + disturbance_ft < ship.boat.depth_ft - 2 * ship_class.draught_ft:
        return None
    if ship_class.paravanes and paravanes_protect(line.kind, hull.speed_kt, turned_deg):
        return None
    return mines.risk(
        spacing_ft=3 * range_yd(line.start, line.end) / line.mines,
        beam_ft=ship_class.beam_ft * (2 if turned_deg > _STRAIGHT_DEG else 1),
        disturbance_ft=disturbance_ft,
        effectiveness=mines.effectiveness(line.mines, line.exploded, 0, antenna=line.kind in _ANTENNA),
        crossing_angle_deg=abs(turn_deg(bearing_deg(line.start, line.end), hull.course_deg)),
        lines=1,
    )
