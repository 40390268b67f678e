"""A fleet's turn under the War College's rules for steaming, where a scenario asks for them (NWC C-1 to C-115).

A zone is 32 miles, so a fleet enters one for every 8 knots that all its ships can make good through the turn.
"""

from fractions import Fraction

from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.engine.v1.fleet_pb2 import Fleet, Ship, Weather
from flagplot.rules import steaming
from flagplot.rules.bunkers import bunker_tons
from flagplot.rules.condition import size_of
from flagplot.rules.seaway import sea_angle_deg, sea_effect, sea_of
from flagplot.rules.speed import passage_speed_kt
from flagplot.rules.theatre import Theatre
from flagplot.rules.towing import tows
from flagplot.sea.units import TURN_MIN, TURNS_A_MONTH, nearest, nearest_half_knot

ZONE_KT = 8
_TURN_H = TURN_MIN // 60
_SLOWEST_TURNS_A_ZONE = 3


class Engines:
    """One ship's, for a turn on one course."""

    def __init__(self, theatre: Theatre, fleet: Fleet, ship: Ship, is_guide: bool, weather: Weather, course_deg: int):
        self.ship, self._theatre, self._fleet, self._is_guide = ship, theatre, fleet, is_guide
        self._built, self._room = theatre.class_of(ship), ship.engine_room
        self._coal, self._max_kt = self._built.fuel == ShipClass.COAL, passage_speed_kt(theatre, ship)
        self._allowed_kt, self._lost_kt = sea_effect(
            size_of(self._built), sea_of(weather), sea_angle_deg(weather, course_deg), self._built.speed_kt
        )
        interval = "destroyer_interval_yd" if self._built.type == ShipClass.DESTROYER else "interval_yd"
        self._distance_yd = theatre.house["manoeuvre"].whole(interval)
        afloat = self._room.turns_afloat
        self._fouling_pct = steaming.fouling_pct(
            afloat / TURNS_A_MONTH, self._room.turns_under_way / max(1, afloat), theatre.setting.steaming.tropical
        )

    def best_kt(self) -> float:
        """The most that her engines may make for the whole turn."""
        most_kt = self._max_kt if self._is_guide else steaming.station_kt(self._max_kt, self._distance_yd)
        if self._room.broken_min:
            most_kt = min(most_kt, self._max_kt * (1 - self._theatre.house["steaming"]["breakdown_loss_pct"] / 100))
        engine_kt = nearest_half_knot(min(most_kt, self._allowed_kt))
        while self._room.strain_pct + strain_pct(self._built, engine_kt) > 100:
            engine_kt -= 0.5
        return engine_kt

    def made_good_kt(self, engine_kt: float) -> float:
        """Her mean over the turn: the engine speed, less what abnormal conditions take (NWC C-2, C-3)."""
        spare_tons = bunker_tons(self._theatre, self._built) * (self.ship.fuel_min / self._built.fuel_min - 2 / 3)
        spare_tons *= self._built.type != ShipClass.SUBMARINE  # NWC C-6, note
        lost_pct = self._fouling_pct + steaming.overdraft_pct(100 * spare_tons / self._built.tons, engine_kt)
        return max(0, nearest_half_knot(self._mean_kt(engine_kt) * (1 - lost_pct / 100) - self._lost_kt))

    def _mean_kt(self, engine_kt: float) -> float:
        was_kt = self._room.engine_kt
        if self._fleet.standing.steam_for_full_speed:
            at_once_kt = self._max_kt
        elif self._fleet.port:
            at_once_kt = steaming.from_port_kt(size_of(self._built), self._max_kt)
        else:
            at_once_kt = steaming.at_once_kt(self._coal, self._max_kt, was_kt)
        waiting_h = steaming.raising_steam_h(self._coal) if engine_kt > at_once_kt else 0
        working_up_kt = steaming.first_half_hour_kt(
            self._coal, self._max_kt, at_once_kt if waiting_h else was_kt, engine_kt
        )
        return (at_once_kt * waiting_h + working_up_kt / 2 + engine_kt * (_TURN_H - waiting_h - 0.5)) / _TURN_H

    def least_kt_for(self, wanted_kt: float) -> float:
        best_kt, engine_kt = self.best_kt(), nearest_half_knot(wanted_kt)
        while wanted_kt and engine_kt < best_kt and self.made_good_kt(engine_kt) < wanted_kt:
            engine_kt += 0.5
        return min(engine_kt, best_kt)

    def ring_on(self, engine_kt: float) -> None:
        """The fuel curve is a house rule: a steady load, and a part that grows with the cube of her speed."""
        house, in_port = self._theatre.house["steaming"], bool(self._fleet.port and not engine_kt)
        if in_port and not self._fleet.standing.steam_for_full_speed:  # NWC C-100, C-103, C-104
            self._room.engine_kt, self._room.burn_pct = 0, house.whole("port_load_pct")
            return
        steady_pct = house["steady_load_pct"]
        ratio = engine_kt / ZONE_KT
        curve_pct = steady_pct + (100 - steady_pct) * ratio * ratio * ratio
        kept_kt = self._max_kt if self._fleet.standing.steam_for_full_speed else engine_kt
        passage_pct = (
            steaming.station_keeping_pct(self._distance_yd, self._is_guide)
            + steaming.foul_bottom_pct(self._fouling_pct)
            + steaming.paravanes_pct(self._built.paravanes, engine_kt)
        )
        extra_pct = steaming.extra_steam_pct(self._coal, engine_kt, kept_kt) + (0 if in_port else passage_pct)
        self._room.engine_kt, self._room.burn_pct = engine_kt, nearest(curve_pct * (1 + extra_pct / 100))


class Passage:
    """A fleet's turn on one course. The first ship of each division is its guide."""

    def __init__(self, theatre: Theatre, fleet: Fleet, weather: Weather, course_deg: int) -> None:
        guides = {ship.division: ship.id for ship in reversed(fleet.ships)}
        self._theatre, self._tows = theatre, tows(theatre, fleet.ships)
        self._sea, self._angle_deg = sea_of(weather), sea_angle_deg(weather, course_deg)
        self._engines = {
            ship.id: Engines(theatre, fleet, ship, guides[ship.division] == ship.id, weather, course_deg)
            for ship in fleet.ships
        }

    def rate(self) -> Fraction:
        """The most zones a turn. Below a third of one, the fleet is hove to."""
        towed = {tow.towed.id for tow in self._tows}
        speeds = [each.made_good_kt(each.best_kt()) for ship_id, each in self._engines.items() if ship_id not in towed]
        speed_kt = min([*speeds, *(self._towing_kt(tow.towed, tow.tower) for tow in self._tows)])
        slow_rates = (Fraction(1, turns) for turns in range(2, _SLOWEST_TURNS_A_ZONE + 1))
        return Fraction(int(speed_kt // ZONE_KT)) or next(
            (r for r in slow_rates if r * ZONE_KT <= speed_kt), Fraction()
        )

    def _towing_kt(self, towed: Ship, tower: Ship | None) -> float:
        if tower is None:
            return 0
        tug, hulk = self._theatre.class_of(tower), self._theatre.class_of(towed)
        smooth_kt = steaming.towing_kt(self._engines[tower.id].best_kt(), tug.tons, hulk.tons, size_of(hulk))
        return max(0, smooth_kt - steaming.towing_loss_kt(size_of(tug), size_of(hulk), self._sea, self._angle_deg))

    def ring_on(self, zones: Fraction) -> None:
        """Each ship runs her engines no harder than she must."""
        for engines in self._engines.values():
            engines.ring_on(engines.least_kt_for(float(zones * ZONE_KT)))
        for towed, tower in self._tows:
            if tower and zones:
                tug_tons, hulk_tons = self._theatre.class_of(tower).tons, self._theatre.class_of(towed).tons
                engines = self._engines[tower.id]
                engines.ring_on(engines.least_kt_for(float(zones * ZONE_KT * (tug_tons + hulk_tons) / tug_tons)))


def strain_pct(built: ShipClass, engine_kt: float) -> int:
    """The share of her time at this speed that one turn uses (NWC C-114)."""
    hours = steaming.sustained_h(built.fuel == ShipClass.COAL, built.speed_kt, engine_kt)
    return 100 * _TURN_H // hours if hours else 0


def wear(theatre: Theatre, fleet: Fleet) -> None:
    """What a turn has done to each ship's engines and bottom."""
    for ship in fleet.ships:
        room = ship.engine_room
        room.turns_afloat += 1
        room.turns_under_way += fleet.pace != Fleet.AT_ANCHOR
        room.broken_min = max(0, room.broken_min - TURN_MIN)
        strain = strain_pct(theatre.class_of(ship), room.engine_kt)
        room.strain_pct += strain
        room.eased_min = 0 if strain or not room.strain_pct else room.eased_min + TURN_MIN
        if room.eased_min >= steaming.EASE_DOWN_MIN:
            room.strain_pct = room.eased_min = 0
