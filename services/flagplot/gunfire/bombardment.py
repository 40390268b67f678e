"""Ships that are bombarding a place, against the guns and the ships at anchor there (NWC F-11, F-46, F-48)."""

from collections.abc import Sequence

from flagplot.engine.v1.battle_pb2 import Hit, Silhouette
from flagplot.engine.v1.classes_pb2 import ShoreBattery
from flagplot.engine.v1.fleet_pb2 import Ship
from flagplot.engine.v1.gunfire_pb2 import EngageShoreRequest, EngageShoreResponse
from flagplot.engine.v1.picture_pb2 import News
from flagplot.gunfire.effect import Line, fire_effect
from flagplot.gunfire.enfilade import ENFILADE
from flagplot.gunfire.shoot import Shoot
from flagplot.gunfire.shore import Cannonade, from_shore, id_of, tell_off
from flagplot.gunfire.tables import Entry, entry
from flagplot.rules.ballistics import Ordnance
from flagplot.rules.condition import above_water_pct, size_of
from flagplot.rules.gunnery import in_range, in_thousands
from flagplot.rules.light import daylight_min
from flagplot.rules.missions import can_bombard
from flagplot.rules.names import counted
from flagplot.rules.penetration import penetration
from flagplot.rules.theatre import Theatre
from flagplot.sea.dice import Dice
from flagplot.sea.units import TURN_MIN


def engage_shore(theatre: Theatre, dice: Dice, request: EngageShoreRequest) -> EngageShoreResponse:
    """The ships are dealt to the batteries in turn, heaviest first, and each battery answers the first dealt to it."""
    bombardment = _Bombardment(theatre, dice, request)
    reply, ships = bombardment.reply, bombardment.ships
    if not (ships and daylight_min(theatre.regions[request.weather.region], request.minute - TURN_MIN, request.minute)):
        return reply
    manned = sorted((battery for battery in reply.batteries if battery.guns), key=id_of)
    for place, battery in enumerate(manned):
        bombardment.duel(battery, ships[place :: len(manned)])
    bombardment.search_anchorage()
    return reply


class _Bombardment:
    def __init__(self, theatre: Theatre, dice: Dice, request: EngageShoreRequest) -> None:
        self._theatre, self._dice, self._request, self._house = theatre, dice, request, theatre.house["shore"]
        self._range_yd = min(self._house.whole("range_yd"), request.weather.visibility_yd)
        self._range_kyd = in_thousands(self._range_yd)
        self.reply = EngageShoreResponse(batteries=request.batteries)
        self.ships = self._heaviest_first([ship for ship in request.fleet.ships if self._can_fire(ship)])

    def _can_fire(self, ship: Ship) -> bool:
        of = self._theatre.class_of(ship)
        return can_bombard(self._theatre, of) and ship.rounds[0] > 0 and in_range(of.batteries[0], self._range_yd)

    def _heaviest_first(self, ships: list[Ship]) -> list[Ship]:
        return sorted(ships, key=lambda ship: (-self._theatre.class_of(ship).tons, ship.id))

    def duel(self, battery: ShoreBattery, ships: Sequence[Ship]) -> None:
        """Damage to a battery does nothing until it amounts to a gun's life (NWC F-48(b))."""
        if self._range_yd <= battery.gun.range_yd:
            target, served = (ships or self.ships)[0], 1 - bool(ships) * self._house["neutralised_pct"] / 100
            fire = from_shore(
                battery, self._theatre.class_of(target), Shoot(base_effect_hits=0, range_yd=self._range_yd)
            )
            fire = fire.times(served, Line("NWC F-48(c)", "shelled" if ships else "not shelled", f"x{served:g}"))
            self._strike(target, self._tell_off(id_of(battery), target.id, fire, "NWC F-49"))
            self._tell(self._request.fleet.id, f"Was engaged by shore guns at {battery.place}.")
        for ship in ships:
            fire = self._shelling(ship, self._as_at_a_submarine(ship))
            battery.damage_millihits += self._tell_off(ship.id, id_of(battery), fire, "NWC F-48")
        destroyed, battery.damage_millihits = divmod(battery.damage_millihits, battery.life_millihits)
        if destroyed := min(destroyed, battery.guns):
            battery.guns -= destroyed
            self._tell(battery.owner, f"{battery.name} battery has lost {counted(destroyed, 'gun')}.")

    def search_anchorage(self) -> None:
        """Only a ship with a director can (NWC F-11(b)). She is not told what she hits."""
        anchored = self._heaviest_first([ship for fleet in self._request.anchored for ship in fleet.ships])
        able = [ship for ship in self.ships if self._theatre.class_of(ship).batteries[0].director]
        share = self._house["over_anchorage_pct"] / 100
        for place, ship in enumerate(able if anchored else ()):
            target = anchored[place % len(anchored)]
            guns, of = self._theatre.class_of(ship).batteries[0], self._theatre.class_of(target)
            gun = Ordnance.of(guns.gun)
            pierced = penetration(gun, self._range_kyd, of, 90)
            tabled = entry(gun, guns.broadside, self._range_kyd, size_of(of), pierced, plane_spot=True)
            fire = self._shelling(ship, tabled).times(share, Line("NWC F-46(e)", "within the salvos", f"x{share:g}"))
            self._strike(target, self._tell_off(ship.id, target.id, fire, "NWC F-11"))

    def _as_at_a_submarine(self, ship: Ship) -> Entry:
        guns = self._theatre.class_of(ship).batteries[0]
        tabled = entry(Ordnance.of(guns.gun), guns.broadside, self._range_kyd, Silhouette.SUBMARINE, "side", True)
        label = f"{counted(guns.broadside, 'gun')}, as at a submarine"
        return tabled._replace(line=Line("NWC F-48(b)", label, f"{tabled.effect_hits:.3f}"))

    def _shelling(self, ship: Ship, tabled: Entry) -> Cannonade:
        """NWC F-24, F-46: the first two corrections, and the enfilade table in place of the third."""
        shoot = Shoot(base_effect_hits=tabled.effect_hits, range_yd=self._range_yd)
        shoot.above_water_pct = above_water_pct(ship, self._theatre.class_of(ship))
        effect, tenths = fire_effect(shoot), ENFILADE[self._house["mean_miss_yd"]]
        volume = effect.first * effect.second
        working = [tabled.line, *effect.working, Line("NWC F-46(e)", "distance from the salvos", f"{tenths}/10")]
        hits = tabled.hits * volume * tenths / 10
        calibre_in = self._theatre.class_of(ship).batteries[0].gun.calibre_in
        return Cannonade(tabled.rounds * volume, hits, tabled.value_hits, self._range_yd, calibre_in, working)

    def _tell_off(self, firer: str, target: str, fire: Cannonade, rule: str) -> int:
        request, moves = self._request, self._house.whole("moves")
        event = self.reply.outcome.events.add(
            minute=request.minute, subjects=(firer, target), at=request.fleet.at, rule=rule
        )
        lasting = Line(self._house.citation, counted(moves, "move"), f"x{moves}")
        aboard = next((ship for ship in self.ships if ship.id == firer), None)
        return tell_off(self._theatre, self._dice, fire.times(moves, lasting), event, aboard)

    def _strike(self, ship: Ship, millihits: int) -> None:
        if millihits:
            self.reply.hits.add(ship=ship.id, cause=Hit.SHELL, above_water_millihits=millihits)

    def _tell(self, station: str, text: str) -> None:
        news = News(kind=News.BOMBARDMENT, minute=self._request.minute, zone=self._request.fleet.zone, text=text)
        if not any((each.station, each.news) == (station, news) for each in self.reply.outcome.observations):
            self.reply.outcome.observations.add(station=station, news=news)
