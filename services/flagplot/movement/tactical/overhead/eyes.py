"""What a fleet's planes see for it, and what it sees and hears of the enemy's (NWC D-4, D-8, J-29 to J-38)."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from flagplot.engine.v1.aircraft_pb2 import Aircraft
from flagplot.engine.v1.battle_pb2 import Battle, Hull, Sign
from flagplot.engine.v1.events_pb2 import Event, Term
from flagplot.engine.v1.fleet_pb2 import Fleet, Ship
from flagplot.engine.v1.overhead_pb2 import Plane
from flagplot.movement.flying.sky import passed_yd
from flagplot.movement.tactical.overhead.planes import sky_over
from flagplot.rules.air_hearing import heard_yd
from flagplot.rules.air_sighting import AirVisibility, periscope_chance, wake_seen_yd
from flagplot.rules.aviation import is_airship
from flagplot.rules.condition import apparent_size
from flagplot.rules.deck.lights import lights_shown
from flagplot.rules.diving import PERISCOPE_DEPTH_FT, at_periscope_depth, is_submarine, is_submerged
from flagplot.rules.light import is_day
from flagplot.rules.names import counted, name_of, side_of
from flagplot.rules.periscope import KEPT_UP_S, gives_away, swirl_seen_yd
from flagplot.rules.scene import Scene
from flagplot.rules.seaway import Sea, sea_of
from flagplot.rules.spotting import group_of
from flagplot.rules.sun import Sun
from flagplot.rules.tubes import torpedo_place
from flagplot.sea.geometry import Located, Position, bearing_deg, offset, point, position, range_yd
from flagplot.sea.units import MOVE_MIN, nearest

# NWC H-11(b), which serves for J-29 too (ruling R139).
_UNDER_THE_PLANE_YD, _LOW_ENOUGH_FT = 500, 1_000
_HEARD_DEG, _SEEN_DEG = 45, 5


class Eyes:
    """For one board at the end of a move."""

    def __init__(self, scene: Scene, battle: Battle, ships: Mapping[str, Ship]) -> None:
        self._scene, self._battle, self._ships = scene, battle, ships
        self._weather = scene.weather_in(battle.zone)

    @cached_property
    def _sky(self) -> AirVisibility:
        return sky_over(self._scene, self._battle)

    def planes_of(self, fleet: Fleet) -> Iterator[Plane]:
        """As the fleet knows them."""
        for plane in (plane for plane in self._battle.planes if plane.fleet == fleet.id):
            known = Plane()
            known.CopyFrom(plane)
            if known.HasField("print"):
                known.print.ClearField("shows")
            yield known

    def ships_seen(self, fleet: Fleet) -> dict[str, bool]:
        """Each enemy on the surface that its planes report, and whether they recognise her. No smoke hides her."""
        seen: dict[str, bool] = {}
        for plane in self._reporting(fleet):
            for hull in (hull for hull in self._enemies(fleet) if not is_submerged(self._ships[hull.ship])):
                of, feet = self._scene.theatre.class_of(self._ships[hull.ship]), plane.altitude_ft
                reach = self._sky.submarine(feet) if is_submarine(of) else self._sky.ship(feet, apparent_size(of))
                lit = lights_shown(self._ships[hull.ship], of, self._sky.surface, self._scene.world.minute)
                if (apart_yd := range_yd(plane, hull)) <= max(reach.sighting_yd, lit.to_aircraft_yd):
                    seen[hull.ship] = seen.get(hull.ship, False) or apart_yd <= reach.recognition_yd
        return seen

    def find_mines(self, fleet: Fleet) -> None:
        """NWC H-11(b)."""
        if not self._battle.planes:
            return
        for line in (each for each in self._battle.mine_lines if self._sky.surface.shows_floating(each)):
            along_deg, spacing_yd = bearing_deg(line.start, line.end), range_yd(line.start, line.end) / line.mines
            mines = [offset(line.start, along_deg, spacing_yd * number) for number in range(line.mines)]
            under = (_passed_over(plane, mine) for plane in self._guards(fleet) for mine in mines)
            if fleet.id not in line.seen_by and any(under):
                line.seen_by.append(fleet.id)

    def signs(self, fleet: Fleet, own: Sequence[Hull], known: Sequence[Sign]) -> list[Sign]:
        """Those that add to what its ships' lookouts have found."""
        if not self._battle.planes:
            return []
        daylight = is_day(self._scene.region_of(self._battle.zone), self._scene.world.minute)
        found = [] if self._sky.surface.dark else list(self._periscopes(fleet))
        if daylight and sea_of(self._weather) == Sea.SMOOTH and not self._sky.surface.low:
            found += [*self._wakes(fleet), *self._shallow_boats(fleet)]
        marks = {(sign.kind, position(sign.at)): sign for sign in found}
        for sign in known:
            marks.pop((sign.kind, position(sign.at)), None)
        hostile = (plane for plane in self._battle.planes if side_of(plane.fleet) != side_of(fleet.id))
        aircraft = sorted(filter(None, (self._noticed(plane, own) for plane in hostile)), key=Sign.SerializeToString)
        return [*(sign for _, sign in sorted(marks.items())), *aircraft]

    def _enemies(self, fleet: Fleet) -> Iterator[Hull]:
        return (hull for hull in self._battle.hulls if side_of(hull.fleet) != side_of(fleet.id))

    def _reporting(self, fleet: Fleet) -> Iterator[Plane]:
        return (plane for plane in self._battle.planes if plane.fleet == fleet.id and plane.in_touch)

    def _guards(self, fleet: Fleet) -> Iterator[Plane]:
        return (
            each for each in self._reporting(fleet) if each.duty == Plane.GUARD and each.altitude_ft <= _LOW_ENOUGH_FT
        )

    def _wakes(self, fleet: Fleet) -> Iterator[Sign]:
        """NWC J-30, of torpedoes that the fleet did not fire itself."""
        own, theatre = {ship.id for ship in fleet.ships}, self._scene.theatre
        sun = Sun(self._scene.region_of(self._battle.zone), self._weather, self._scene.world.minute)
        watching = [plane for plane in self._reporting(fleet) if plane.duty == Plane.GUARD]
        for run in (run for run in self._battle.torpedoes if run.ship not in own):
            place = torpedo_place(run, theatre.classes[run.ship_class].tubes.torpedo, self._scene.world.minute)
            if place and any(
                range_yd(plane, place) <= wake_seen_yd(plane.altitude_ft, sun.is_faced(bearing_deg(plane, place)))
                for plane in watching
            ):
                yield Sign(kind=Sign.TORPEDO_TRACK, at=point(place), bearing_deg=run.course_deg)

    def _periscopes(self, fleet: Fleet) -> Iterator[Sign]:
        """NWC D-8: a plane is a craft like any other."""
        force, planes = self._weather.wind_force, list(self._reporting(fleet))
        fired = {log.ship for log in self._battle.tubes if log.last_fired_minute == self._scene.world.minute - MOVE_MIN}
        for hull in self._enemies(fleet) if planes else ():
            boat, start = self._ships[hull.ship].boat, Position(hull.from_x_yd, hull.from_y_yd)
            if hull.ship in fired and 0 < boat.from_depth_ft <= PERISCOPE_DEPTH_FT:
                then_yd = min(range_yd(start, Position(plane.from_x_yd, plane.from_y_yd)) for plane in planes)
                if then_yd <= min(swirl_seen_yd(force), self._sky.surface.ceiling_yd):
                    yield Sign(kind=Sign.SWIRL, at=point(start), bearing_deg=bearing_deg(fleet.at, start))
            apart_yd = min(range_yd(hull, plane) for plane in planes)
            seconds = KEPT_UP_S if boat.look.aerial else boat.look.seconds
            in_view = boat.depth_ft and apart_yd <= self._sky.surface.ceiling_yd
            if in_view and gives_away(seconds, hull.speed_kt, apart_yd, force):
                summary = f"A plane sights the periscope of {name_of(hull.ship)}."
                shown = f"{seconds} seconds at {hull.speed_kt:g} knots, {apart_yd:,} yd from the plane"
                working = dict(
                    at=point(hull), rule="NWC D-8(b)", terms=[Term(rule="NWC D-8(a)", label="shown", value=shown)]
                )
                self._scene.record(Event.PERISCOPE_SIGHTED, summary, fleet.id, hull.ship, **working)
                yield Sign(kind=Sign.PERISCOPE, at=point(hull), bearing_deg=bearing_deg(fleet.at, hull))

    def _shallow_boats(self, fleet: Fleet) -> Iterator[Sign]:
        """NWC J-29. The plane marks the place with a smoke box (J-27(a)(3))."""
        scene, one_in = self._scene, self._scene.theatre.house["overhead"].whole("shallow_boat_one_in")
        for hull in (hull for hull in self._enemies(fleet) if at_periscope_depth(self._ships[hull.ship])):
            for plane in (plane for plane in self._guards(fleet) if _passed_over(plane, hull)):
                seen, roll = scene.dice.chance(1 / one_in, "shallow boat", scene.world.minute, plane.flight, hull.ship)
                summary = f"A plane passed over {name_of(hull.ship)}, and {'saw' if seen else 'missed'} her."
                terms = [Term(rule="NWC J-29", label="chance, a house rule", value=f"1 in {one_in}")]
                working = dict(at=point(hull), rule="NWC J-29", terms=terms, rolls=[roll])
                scene.record(Event.SEA_SEARCHED, summary, fleet.id, hull.ship, **working)
                if seen:
                    yield Sign(kind=Sign.PERISCOPE, at=point(hull), bearing_deg=bearing_deg(fleet.at, hull))
                    break

    def _noticed(self, plane: Plane, own: Sequence[Hull]) -> Sign | None:
        """By the nearest ship that can look. The bearing is from her."""
        looking = (h for h in own if not is_submerged(self._ships[h.ship]) or self._ships[h.ship].boat.look.seconds)
        if (hull := min(looking, key=lambda hull: range_yd(hull, plane), default=None)) is None:
            return None
        scene, ship, group = self._scene, self._ships[hull.ship], group_of(self._scene.theatre, plane)
        apart_yd, true_deg = range_yd(hull, plane), bearing_deg(hull, plane)
        reach = self._sky.aircraft(group, bearing_deg=true_deg)
        if is_submerged(ship):
            chance = periscope_chance(apart_yd, reach.sighting_yd) * min(1, ship.boat.look.seconds / 60)
            if (
                self._sky.surface.dark
                or not scene.dice.chance(chance, "plane", scene.world.minute, plane.flight, ship.id)[0]
            ):
                return None
        if apart_yd <= reach.sighting_yd:
            make = scene.theatre.aircraft[plane.aircraft]
            what = counted(plane.planes, f"enemy {_noun(make)}") if apart_yd <= reach.recognition_yd else ""
            return Sign(kind=Sign.AIRCRAFT, bearing_deg=_rough(true_deg, _SEEN_DEG), recognised_as=what)
        firing = (each for each in self._battle.layings if each.minute == scene.world.minute - MOVE_MIN)
        deafness = 4 if any(ship.id in (each.ship, each.target) for each in firing) else 1  # NWC D-25(e)
        if apart_yd * deafness <= heard_yd(group, plane.course_deg - true_deg):
            return Sign(kind=Sign.AIRCRAFT_HEARD, bearing_deg=_rough(true_deg, _HEARD_DEG))
        return None


def _noun(make: Aircraft) -> str:
    return "airship" if is_airship(make) else f"{Aircraft.Role.Name(make.role).lower().replace('_', ' ')} plane"


def _rough(degrees: int, step_deg: int) -> int:
    return nearest(degrees / step_deg) * step_deg % 360


def _passed_over(plane: Plane, place: Located) -> bool:
    return passed_yd(Position(plane.from_x_yd, plane.from_y_yd), plane, place) <= _UNDER_THE_PLANE_YD
