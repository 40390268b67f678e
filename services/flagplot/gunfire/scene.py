"""The battle as gunfire needs it: each ship with her class and her move, who is near whom, and the light."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import compress
from typing import NamedTuple

import numpy as np

from flagplot.engine.v1.battle_pb2 import Hull, Light
from flagplot.engine.v1.classes_pb2 import Battery, ShipClass
from flagplot.engine.v1.fleet_pb2 import Ship
from flagplot.engine.v1.gunfire_pb2 import FireRequest
from flagplot.gunfire.battle_scale import Rated, Scales
from flagplot.gunfire.shoot import Illumination
from flagplot.rules import light
from flagplot.rules.air_sighting import AirVisibility
from flagplot.rules.ballistics import Ordnance
from flagplot.rules.condition import BIG_CRUISERS, damage_pct
from flagplot.rules.gunnery import in_thousands
from flagplot.rules.illumination import BEAM_DEG, BEAM_YD
from flagplot.rules.names import name_of, side_of
from flagplot.rules.particulars import Particulars
from flagplot.rules.sightlines import Sightlines
from flagplot.rules.spotting import Spot, Spotters
from flagplot.rules.theatre import Theatre
from flagplot.rules.visibility import Visibility
from flagplot.sea.geometry import Position, bearing_deg, range_yd, turn_deg

# No rule of section F looks farther than this from a ship for another.
NEAR_YD = 2_000
# By whether the target is lit by a searchlight, and then by star shell.
_NIGHT_LIGHT: tuple[tuple[Illumination, Illumination], ...] = (
    ("natural", "star_shell"),
    ("searchlight", "star_shell_and_searchlight"),
)


class Combatant:
    """A ship at the end of the move, before its damage (NWC F-12). Two are equal only if they are the same ship."""

    def __init__(self, ship_id: str, ship: Ship, built: Particulars, hull: Hull) -> None:
        self.id, self.ship, self.ship_class, self.hull = ship_id, ship, built.ship_class, hull
        self.size, self.capital = built.apparent_size, built.is_capital
        self.cruiser = built.type in (*BIG_CRUISERS, ShipClass.LIGHT_CRUISER)
        self.x_yd, self.y_yd, self.course_deg, self.speed_kt = hull.x_yd, hull.y_yd, hull.course_deg, hull.speed_kt

    @property
    def name(self) -> str:
        return name_of(self.id)

    @property
    def formation(self) -> tuple[str, str]:
        return self.hull.fleet, self.ship.division

    @cached_property
    def start(self) -> Position:
        return Position(self.hull.from_x_yd, self.hull.from_y_yd)

    @property
    def turn_deg(self) -> int:
        return abs(turn_deg(self.hull.from_course_deg, self.course_deg))

    @cached_property
    def damage_pct(self) -> int:
        return damage_pct(self.ship, self.ship_class)

    @cached_property
    def main_calibre_in(self) -> float:
        return self.ship_class.batteries[0].gun.calibre_in


class LineOfFire:
    """From one ship to another, at the end of the move and at its start."""

    def __init__(self, firer: Combatant, target: Combatant) -> None:
        self.firer, self.target = firer, target
        self.range_yd = range_yd(firer, target)
        self.range_kyd = in_thousands(self.range_yd)
        self.bearing_deg = bearing_deg(firer, target)
        self.from_bearing_deg = bearing_deg(firer.start, target.start)
        # Positive to starboard.
        self.relative_deg = turn_deg(firer.course_deg, self.bearing_deg)
        self.from_relative_deg = turn_deg(firer.hull.from_course_deg, self.from_bearing_deg)
        # Port is -1 and starboard 1; right ahead and right astern are neither.
        self.side = 0 if self.relative_deg in (0, 180) else 1 if self.relative_deg > 0 else -1


class Sight(NamedTuple):
    """How the firing ship sees her target."""

    seen: bool
    limit_yd: int
    light: Illumination


@dataclass(slots=True, eq=False)
class Group:
    """Guns of one battery, controlled together on one target (NWC F-27)."""

    line: LineOfFire
    # The battery's place in the class's list; the main battery is 0.
    index: int
    battery: Battery
    gun: Ordnance
    guns: int
    local_control: bool
    # SOP order B1V.
    coordinated: bool
    masked_tenths: int
    first_seen_minute: int
    sight: Sight
    # Whether they fire common shell, and how many such rounds the battery has.
    common: bool
    common_left: int
    plane_spot: bool = False
    gas: bool = False


class Scene:
    def __init__(self, theatre: Theatre, request: FireRequest) -> None:
        self.theatre, self.minute, self.weather = theatre, request.minute, request.weather
        self.house = theatre.house["gunnery"]
        self.rolled = self.house["rolled"] > 0
        self.scales, self._usual = Scales.of(theatre), Rated.usual(theatre.clock(0).year)
        self.region = theatre.regions[request.weather.region]
        self.night = light.is_night(self.region, self.minute)

        hulls = {hull.ship: hull for hull in request.battle.hulls}
        ships = {ship.id: ship for fleet in request.fleets for ship in fleet.ships}
        self.ships = {
            each: Combatant(each, ships[each], theatre.particulars_of(ships[each]), hulls[each])
            for each in sorted(ships.keys() & hulls.keys())
        }
        self.visibility = Visibility(self.region, self.weather, self.minute)
        sky = AirVisibility(self.region, self.weather, self.minute) if request.battle.planes else None
        self._spotters = sky and Spotters(theatre, sky, request.battle.planes)
        lamps = (each for each in request.battle.lights if each.kind == Light.SEARCHLIGHT and each.ship in self.ships)
        self._lamps = [] if self.visibility.fog else list(lamps)
        on_board = [ship.hull for ship in self.ships.values()]
        self._lines = Sightlines(theatre, self.visibility, request.battle, on_board, ships)
        self._squares: defaultdict[tuple[int, int], list[Combatant]] = defaultdict(list)
        for ship in compress(self.ships.values(), (~self._lines.submerged).tolist()):
            self._squares[ship.x_yd // NEAR_YD, ship.y_yd // NEAR_YD].append(ship)
        self._near: dict[Combatant, list[Combatant]] = {}

    def rated(self, ship: Combatant) -> Rated:
        return self._usual.aboard(ship.ship, ship.ship_class)

    def sights(self, pairs: Sequence[tuple[str, str]]) -> dict[tuple[str, str], Sight]:
        """For each firing ship and target."""
        firers, targets = (
            np.array([[self._lines.index[ship] for ship in pair] for pair in pairs], np.int64).reshape(-1, 2).T
        )
        view = self._lines.view(firers, targets)
        columns = (each.tolist() for each in (view.seen, view.limit_yd, view.searchlight, view.star_shell))
        return {
            pair: Sight(seen, limit_yd, _NIGHT_LIGHT[searchlight][star_shell] if self.night else "day")
            for pair, seen, limit_yd, searchlight, star_shell in zip(pairs, *columns, strict=True)
        }

    def spot(self, firer: Combatant, target: Combatant) -> Spot | None:
        """What a plane does for her main battery, if anything (NWC F-7)."""
        return self._spotters.spot(firer.ship, firer, target, target.size) if self._spotters else None

    def is_dazzled(self, ship: Combatant) -> bool:
        """NWC D-21(a): whether an enemy's searchlight is trained on her, from within the length of its beam."""
        lamps = ((self.ships[lamp.ship], lamp) for lamp in self._lamps if side_of(lamp.ship) != side_of(ship.id))
        return any(
            range_yd(enemy, ship) <= BEAM_YD[self.visibility.low]
            and abs(turn_deg(lamp.bearing_deg, bearing_deg(enemy, ship))) <= BEAM_DEG
            for enemy, lamp in lamps
        )

    def near(self, ship: Combatant) -> list[Combatant]:
        """The other ships, of either side, that end the move within NEAR_YD of her."""
        if ship not in self._near:
            x_yd, y_yd = ship.x_yd, ship.y_yd
            self._near[ship] = [
                other
                for square in _around(x_yd // NEAR_YD, y_yd // NEAR_YD)
                for other in self._squares.get(square, ())
                if (other.x_yd - x_yd) ** 2 + (other.y_yd - y_yd) ** 2 <= NEAR_YD**2 and other is not ship
            ]
        return self._near[ship]


def _around(column: int, row: int) -> Iterable[tuple[int, int]]:
    return ((column + east, row + north) for east in (-1, 0, 1) for north in (-1, 0, 1))
