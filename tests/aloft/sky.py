"""An arena with aircraft in it."""

from functools import cache

from flagplot.engine.v1.aircraft_pb2 import Aircraft, AirOrder, Aviation, Flight
from flagplot.engine.v1.overhead_pb2 import Flying
from flagplot.orchestrator.umpires import Umpires
from flagplot.rules.theatre import Theatre
from tests.air import hangar
from tests.battle.arena import MORNING, NIGHT, SERVICES
from tests.battle.played import HARMLESS, Played
from tests.builders import BATTLESHIP
from tests.gunfire.firing_range import variant

MODERN = variant("Modern", BATTLESHIP)
MODERN.aviation.CopyFrom(Aviation(planes=3, catapults=2, cranes=1))
MODERN.batteries[0].director = MODERN.batteries[0].stable_zenith = MODERN.batteries[0].turrets = True
MODERN.batteries[0].gun.range_yd = 34_000
OLDER = variant("Older", MODERN)
OLDER.batteries[0].stable_zenith = False
SAFE = HARMLESS | {"overhead": {"blast_pct": 0}}


@cache
def _with_aircraft(theatre, makes):
    setting = type(theatre.setting)()
    setting.CopyFrom(theatre.setting)
    setting.aircraft.extend([*hangar.MAKES, *map(Aircraft.FromString, makes)])
    return Theatre(setting.SerializeToString())


class Sky(Played):
    def __init__(self, minute=MORNING, classes=(), makes=(), house=SAFE, seed="seed", **more):
        super().__init__(minute, classes=(MODERN, OLDER, *hangar.CLASSES, *classes), house=house, seed=seed, **more)
        self.theatre = _with_aircraft(self.theatre, tuple(each.SerializeToString() for each in makes))
        self.umpires = Umpires(SERVICES, self.theatre, seed)

    def embark(self, ship, planes=2, of=hangar.SEAPLANE):
        hangar.embark(self.ship(ship), f"{ship}'s planes", of, planes)
        return self

    def aloft(self, ship, planes=1, of=hangar.SEAPLANE, **state):
        """A flight of the ship's that is already over her."""
        squadron, fleet = hangar.embark(self.ship(ship), f"{ship}'s flight", of, 0), self.hull(ship).fleet
        order = AirOrder(squadron=squadron.id, mission=Flight.ATTEND, fleet=fleet)
        usual = dict(stage=Flight.ON_STATION, order=order, base=self.id(ship), arrived_minute=self.world.minute)
        usual["order"].by_night = self.world.minute == NIGHT
        self.world.flights.append(hangar.flight(squadron.id, of, planes, Flight.ATTEND, **usual | state))
        return self

    def task(self, ship, duty, target=None, fire=False, **more):
        """An order to the ship that gives her flight this duty."""
        track = self.track(target) if target else 0
        task = Flying.Task(
            flight=f"{self.id(ship)}'s flight/1", duty=duty, spots_for=[self.id(ship)], track=track, **more
        )
        order = self.order(ship, flying=Flying(tasks=[task]))
        if fire:
            order.fire.add(ship=self.id(ship), track=track)
        return order
