"""A fleet's planes in action: when to launch them, and what each is to do (SOP orders VR, VL; NWC J-26 to J-31)."""

from collections.abc import Sequence

from flagplot.command.tactics.situation import Situation
from flagplot.command.tactics.standing import InForce
from flagplot.engine.v1.battle_pb2 import BridgeOrder, Sighting, Sign
from flagplot.engine.v1.bridge_pb2 import Code
from flagplot.engine.v1.fleet_pb2 import Ship, Weather
from flagplot.engine.v1.overhead_pb2 import Flying, Plane
from flagplot.rules.catapults import READYING_MOVES, SMOKE_BOMBS_A_SCREEN, curtain_yd, next_to_fly
from flagplot.rules.codes import PLANES
from flagplot.rules.deck.deck import Deck, Gear
from flagplot.rules.deck.limits import is_hazardous, why_not_launch
from flagplot.rules.light import is_day
from flagplot.rules.spotting import can_use_plane_spot

# Plane spot does nothing for lighter guns, nor at shorter ranges.
_LEAST_CALIBRE_IN, _LEAST_REACH_YD = 5.5, 14_000
_DAYLIGHT_WANTED_MIN = 45
# A ship that must stop to hoist out does so no nearer than this to an enemy.
_SAFE_TO_STOP_YD = 24_000
_UNDER_WATER = (Sign.PERISCOPE, Sign.SWIRL, Sign.SUBMARINE_DIVING, Sign.TORPEDO_TRACK)
_LEADS = (Sign.FUNNEL_SMOKE, Sign.GUNFIRE_HEARD, Sign.GUN_FLASHES, Sign.SEARCHLIGHT)


def fly(at: Situation, orders: Sequence[BridgeOrder]) -> None:
    """Adds to the move's orders, once the guns have theirs."""
    if not (at.lookout.planes or any(ship.squadrons for ship in at.fleet.ships)):
        return
    officer = _AirOfficer(at, orders)
    for ship in at.fleet.ships:
        if ship.squadrons and (launch := officer.launch(ship)):
            officer.order_of[ship.id].flying.launches.append(launch)
    for plane in at.lookout.planes:
        orders[0].flying.tasks.append(officer.task(plane))


class _AirOfficer:
    """Every ship that can use a spotter has her own, and the fleet has one more plane up to scout or keep guard."""

    def __init__(self, at: Situation, orders: Sequence[BridgeOrder]) -> None:
        self._at = at
        self.order_of = {ship: order for order in orders for ship in order.ships}
        self._targets = {f.ship: f.track for order in orders for f in order.fire if f.track and not f.battery}
        self._unspotted = [ship.id for ship in at.fleet.ships if self._wants_spotter(ship)]
        self._scouting = False
        # Squadrons' own records include the flights that are still on their way.
        self._flown = {
            ship.id
            for ship in at.fleet.ships
            for squadron in ship.squadrons
            if any(each.order.fleet == at.fleet.id and each.dry_minute > at.minute for each in squadron.sorties)
        }
        self._has_plane = bool(at.lookout.planes or self._flown)

    def _codes(self, ship: str) -> InForce:
        return self._at.orders.get(ship) or InForce()

    def _wants_spotter(self, ship: Ship) -> bool:
        ship_class = self._at.theatre.class_of(ship)
        if not can_use_plane_spot(ship, ship_class):
            return False
        gun = ship_class.batteries[0].gun
        return gun.calibre_in >= _LEAST_CALIBRE_IN and gun.range_yd >= _LEAST_REACH_YD and ship.rounds[0] > 0

    def launch(self, ship: Ship) -> Flying.Launch | None:
        if code := self._codes(ship.id).get(Code.VL, Code.VR):
            if code.negative or not next_to_fly(self._at.theatre, ship):
                return None
            return Flying.Launch(ship=ship.id, readying=(code.number or 1) * (code.kind == Code.VR))
        if self._codes(ship.id).get(Code.RETURN) or not self._is_worth_launching(ship):
            return None
        self._has_plane = True
        return Flying.Launch(
            ship=ship.id, readying=(ship.readiness.planes or 1) * (ship.readiness.moves < READYING_MOVES)
        )

    def _is_worth_launching(self, ship: Ship) -> bool:
        """A carrier's deck is left to the squadrons' own orders."""
        at = self._at
        squadron = next_to_fly(at.theatre, ship, at.minute)
        if squadron is None or ship.id in self._flown or self.order_of[ship.id].duty == BridgeOrder.RETIRE:
            return False
        make = at.theatre.aircraft[squadron.aircraft]
        deck = Deck.aboard(at.theatre, make, at.fleet, ship, at.picture.weather, at.minute)
        region = at.theatre.regions[at.weather.region]
        if (
            is_hazardous(deck)
            or at.weather.state >= Weather.SQUALL
            or why_not_launch(deck)
            or not is_day(region, at.minute + _DAYLIGHT_WANTED_MIN)
        ):
            return False
        pressed = bool(at.sightings) and at.ranges_yd[at.row[ship.id]].min() < _SAFE_TO_STOP_YD
        if deck.aviation.flight_deck or (deck.gear == Gear.CRANE and pressed):
            return False
        return ship.id in self._unspotted or not self._has_plane

    def task(self, plane: Plane) -> Flying.Task:
        at, code = self._at, self._codes(plane.ship).get(*PLANES)
        enemy = self._enemy(plane.ship)
        task = Flying.Task(flight=plane.flight, duty=Plane.Duty.Value(Code.Kind.Name(code.kind) if code else "GUARD"))
        if not (code and self._can(plane, task.duty)):
            task.duty, code = self._duty(plane, enemy), None
        if task.duty == Plane.SPOT:
            task.spots_for.extend(self._assigned(plane))
            enemy = self._enemy(next(iter(task.spots_for), plane.ship))
        self._scouting |= task.duty == Plane.SCOUT
        if code and code.number:
            task.bearing_deg = code.number
            return task
        task.track = code.tracks[0] if code and code.tracks else enemy.track if enemy else 0
        signs = (sign.bearing_deg for sign in at.lookout.signs if sign.kind in _LEADS)
        task.bearing_deg = next(signs, self.order_of[at.flagship.ship].course_deg)
        return task

    def _enemy(self, ship: str) -> Sighting | None:
        """Her guns' target, or else the nearest heavy ship, or else the nearest."""
        at = self._at
        if not at.lookout.sightings:
            return None
        laid = next((each for each in at.lookout.sightings if each.track == self._targets.get(ship)), None)
        ranges_yd = at.ranges_yd[at.row.get(ship, 0)]
        return laid or at.nearest(ranges_yd, at.in_sight & at.heavy) or at.nearest(ranges_yd, at.in_sight)

    def _can(self, plane: Plane, duty: Plane.Duty.ValueType) -> bool:
        at, make = self._at, self._at.theatre.aircraft[plane.aircraft]
        if duty == Plane.SMOKE:
            return bool(plane.smoke_bombs or (plane.curtain and curtain_yd(make, plane.planes)))
        if duty == Plane.FLARES:
            return plane.flares > 0 and at.visibility.dark
        if duty == Plane.PHOTOGRAPH:
            return (
                make.seats != 1 and not plane.has_photographed and (plane.HasField("print") or not at.visibility.dark)
            )
        return True

    def _duty(self, plane: Plane, enemy: Sighting | None) -> Plane.Duty.ValueType:
        at = self._at
        hiding = any(order.duty == BridgeOrder.RETIRE or order.smoke for order in self.order_of.values())
        dense = plane.curtain or plane.smoke_bombs >= SMOKE_BOMBS_A_SCREEN
        if plane.HasField("print"):
            return Plane.PHOTOGRAPH
        if enemy and hiding and dense and self._targets and self._can(plane, Plane.SMOKE):
            return Plane.SMOKE
        if enemy and (self._targets or not hiding) and self._can(plane, Plane.FLARES):
            return Plane.FLARES
        if not at.theatre.aircraft[plane.aircraft].wireless_nm:
            return Plane.PHOTOGRAPH if self._can(plane, Plane.PHOTOGRAPH) else Plane.GUARD
        if enemy and not at.visibility.dark and (plane.ship in self._unspotted or self._unclaimed()):
            return Plane.SPOT
        hunting = any(sign.kind in _UNDER_WATER for sign in at.lookout.signs)
        return Plane.GUARD if self._scouting or hiding or hunting else Plane.SCOUT

    def _unclaimed(self) -> list[str]:
        """The ships that want a spotter and have none of their own up."""
        bases = {plane.ship for plane in self._at.lookout.planes}
        return [ship for ship in self._unspotted if ship not in bases]

    def _assigned(self, plane: Plane) -> list[str]:
        ships = [*[plane.ship] * (plane.ship in self._unspotted), *self._unclaimed()][: plane.planes]
        self._unspotted = [ship for ship in self._unspotted if ship not in ships]
        return ships
