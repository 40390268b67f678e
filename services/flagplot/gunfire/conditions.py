"""Each shoot's conditions, worked out from the ships' positions, the weather and the earlier moves."""

from collections import defaultdict
from collections.abc import Iterable

from flagplot.engine.v1.battle_pb2 import Laying
from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.gunfire import ranging
from flagplot.gunfire.ceilings import seen_clearly
from flagplot.gunfire.concentration import ships_penalised, under_fire
from flagplot.gunfire.indirect import shifted_minute
from flagplot.gunfire.masking import in_echelon, wooded_tenths
from flagplot.gunfire.scene import Combatant, Group, Scene
from flagplot.gunfire.shoot import BatteryKind, Lay, SeaName, Shoot
from flagplot.gunfire.smoke import Funnels
from flagplot.gunfire.tables import SIZE_NAMES, Entry
from flagplot.rules import gas
from flagplot.rules.condition import above_water_pct, is_shaken, max_speed_kt
from flagplot.rules.diving import is_diving
from flagplot.rules.seaway import sea_of
from flagplot.rules.sun import Sun
from flagplot.sea.geometry import range_yd, turn_deg
from flagplot.sea.units import MOVE_MIN

_SEAS: tuple[SeaName, ...] = ("smooth", "moderate", "rough", "heavy")
_AUXILIARIES = (ShipClass.TRANSPORT, ShipClass.COLLIER, ShipClass.OILER)


class Conditions:
    """Knows every group that fires in the move, since all fire together and each one's fire tells on the others."""

    def __init__(self, scene: Scene, groups: list[Group], layings: Iterable[Laying]) -> None:
        self.memory = ranging.Memory(scene, layings)
        self._scene = scene
        self._sea = _SEAS[sea_of(scene.weather)]
        self._sun = Sun(scene.region, scene.weather, scene.minute)
        self._funnels = Funnels(scene)
        self._in_echelon = in_echelon(groups)
        self._on: defaultdict[Combatant, list[Group]] = defaultdict(list)
        self._from: defaultdict[Combatant, list[Group]] = defaultdict(list)
        for group in groups:
            self._on[group.line.target].append(group)
            self._from[group.line.firer].append(group)
        self._under_fire = {firer: under_fire(firer, self._on[firer]) for firer in self._from}

    def of(self, group: Group, entry: Entry) -> tuple[Shoot, Laying]:
        """The shoot, and what the battery will remember of it."""
        scene, line = self._scene, group.line
        firer, target = line.firer, line.target
        wind_deg = turn_deg(firer.course_deg, scene.weather.wind_from_deg)
        enemy, fouling = self._under_fire[firer], self._funnels.fouling(line)
        shoot = Shoot(
            base_effect_hits=entry.effect_hits,
            range_yd=line.range_yd,
            size=SIZE_NAMES[firer.size],
            battery=_kind(group),
            calibre_in=group.gun.calibre_in,
            turrets=group.battery.turrets,
            auxiliary=firer.ship_class.type in _AUXILIARIES,
            above_water_pct=above_water_pct(firer.ship, firer.ship_class),
            laying=_lay(group),
            method="direct" if group.sight.seen else "indirect",
            blind_moves=0 if group.sight.seen else 1,
            shaken=is_shaken(firer.ship, scene.minute),
            spot="local" if group.local_control else "plane" if group.plane_spot else "top",
            both_batteries_same_side=self._interfered_with(group),
            own_turn_deg=firer.turn_deg,
            own_speed_change_kt=abs(firer.speed_kt - firer.hull.from_speed_kt),
            target_size=SIZE_NAMES[target.size],
            penetration=entry.penetration,
            target_kt=target.speed_kt,
            target_diving=is_diving(target.ship),
            target_turn_deg=target.turn_deg,
            target_speed_change_kt=_chosen_speed_change_kt(target),
            range_change_yd=abs(line.range_yd - range_yd(firer.start, target.start)),
            bearing_change_deg=abs(turn_deg(line.from_relative_deg, line.relative_deg)),
            penalised_ships_on_target=ships_penalised(group, self._on[target], scene.night),
            enemy_fire=enemy.degree,
            enemy_batteries=enemy.batteries,
            enemy_ships_firing=enemy.ships,
            minor_fire=enemy.minor,
            masked_tenths=group.masked_tenths,
            wooded_tenths=wooded_tenths(group),
            moves_in_echelon=self.memory.moves_in_echelon(firer) + 1 if firer in self._in_echelon else 0,
            funnel_smoke=fouling.smoke,
            funnel_gas=fouling.gas,
            sea=self._sea,
            sea_angle_deg=abs(wind_deg),
            wind_force=scene.weather.wind_force,
            wind_on_engaged_side=wind_deg * line.side > 0 or line.relative_deg == 0,
            illumination=group.sight.light,
            visibility_yd=group.sight.limit_yd,
            sun_glare=self._sun.glare(line.bearing_deg),
            dazzled=scene.is_dazzled(firer),
            haze_silhouette=self._sun.haze_silhouette(line.bearing_deg),
            twilight_silhouette=self._sun.twilight_silhouette(line.bearing_deg),
        )
        if firer.ship.HasField("gas") or target.ship.HasField("gas"):
            shoot.firer_gassed_min = gas.masked_min(firer.ship, scene.minute)
            shoot.firer_surprised_by_gas = gas.is_surprised(firer.ship, scene.minute)
            shoot.target_gassed_min = gas.contaminated_min(target.ship, scene.minute)
        last, clear = self.memory.last(group), seen_clearly(shoot)
        self._find_range(shoot, group, last, clear)
        return shoot, Laying(
            ship=firer.id,
            battery=group.index,
            target=target.id,
            minute=scene.minute,
            range_yd=line.range_yd,
            bearing_deg=line.bearing_deg,
            seen_clearly=clear or bool(last and last.seen_clearly and not shoot.ranging),
            moves_in_echelon=shoot.moves_in_echelon,
            blind=not group.sight.seen,
            plane_spot=group.plane_spot,
            shifted_minute=shifted_minute(group, last, scene.minute),
        )

    def _find_range(self, shoot: Shoot, group: Group, last: Laying | None, clear: bool) -> None:
        """Fills in the conditions that depend on what the battery did before."""
        line = group.line
        if last is None:
            shoot.opening_fire = True
        elif pause_min := self.memory.pause_min(last):
            shoot.opening_fire = not (clear and ranging.can_reopen(last, pause_min, line))
        elif last.target == line.target.id:
            return
        else:
            shift = ranging.shift(self._scene, last, line)
            shoot.shift_to_non_adjacent = shift.non_adjacent
            shoot.shift_bearing_deg, shoot.shift_range_yd = shift.bearing_deg, shift.range_yd
            shoot.shift_to_different_course_or_speed = shift.different_course_or_speed
        # A target sighted at the end of one move can first be fired at in the next (NWC F-25).
        shoot.surprise = self._scene.minute - group.first_seen_minute <= MOVE_MIN

    def _interfered_with(self, group: Group) -> bool:
        """NWC F-41: whether a turret ship's main and second batteries both fire on this group's side."""
        firer = group.line.firer
        return firer.ship_class.batteries[0].turrets and any(
            (other.index == 0) != (group.index == 0) and other.line.side == group.line.side
            for other in self._from[firer]
        )


def _lay(group: Group) -> Lay:
    if group.local_control or not group.battery.director:
        return "pointer"
    return "stable_zenith" if group.battery.stable_zenith else "director"


def _kind(group: Group) -> BatteryKind:
    firer = group.line.firer
    if group.index:
        return "capital_secondary" if firer.capital else "other_secondary"
    if firer.capital:
        return "capital_main"
    if firer.cruiser:
        return "heavy_cruiser_main" if group.gun.calibre_in >= 7.5 else "light_cruiser_main"
    return "destroyer_main" if firer.ship_class.type == ShipClass.DESTROYER else "other_main"


def _chosen_speed_change_kt(ship: Combatant) -> float:
    """NWC F-33: speed lost by damage does not count."""
    from_kt = ship.hull.from_speed_kt
    if ship.speed_kt >= from_kt:
        return ship.speed_kt - from_kt
    return max(0, min(from_kt, max_speed_kt(ship.ship, ship.ship_class)) - ship.speed_kt)
