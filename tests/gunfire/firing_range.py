"""A firing range: ships placed by hand, and the worker's answer read back as a scorer would."""

from functools import cache

from flagplot.engine.v1.battle_pb2 import Battle, BridgeOrder, FireOrder, Track
from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.engine.v1.gunfire_pb2 import FireRequest
from flagplot.gunfire.fire import fire
from flagplot.sea.dice import Dice
from flagplot.sea.geometry import Position
from tests import builders
from tests.builders import BATTLESHIP, CRUISER, NOON, SIX_INCH

BOOK = dict(rolled=0, battle_scale=0)


def variant(name, of, **figures):
    built = ShipClass()
    built.CopyFrom(of)
    for field, value in dict(name=name, **figures).items():
        setattr(built, field, value)
    return built


TWO_BATTERIES = variant("Two batteries", BATTLESHIP)
TWO_BATTERIES.batteries.add(gun=SIX_INCH, guns=14, broadside=7, director=True, rounds=1_400)
COLLIER = variant("Collier", CRUISER, type=ShipClass.COLLIER, belt_in=0, deck_in=0)
MINELAYER = variant("Minelayer", COLLIER, type=ShipClass.MINELAYER)
DIRECTOR_CRUISER = variant("Director cruiser", CRUISER)
DIRECTOR_CRUISER.batteries[0].director = True
ARMOURED_CRUISER = variant("Armoured cruiser", CRUISER, type=ShipClass.ARMOURED_CRUISER, tons=12_000)
ARMOURED_CRUISER.batteries[0].gun.MergeFrom(type(SIX_INCH)(calibre_in=8, shell_lb=260, range_yd=19_000))
OIL_BURNER = variant("Oil burner", BATTLESHIP, fuel=ShipClass.OIL)
VARIANTS = (TWO_BATTERIES, COLLIER, MINELAYER, DIRECTOR_CRUISER, ARMOURED_CRUISER, OIL_BURNER)


@cache
def _theatre(*classes, **figures):
    return builders.theatre([*VARIANTS, *map(ShipClass.FromString, classes)], {"gunnery": figures})


class Range:
    """A calm noon, scored on the book's scale. Names that start with R are Red's; ships steer north unless told."""

    def __init__(self, minute=NOON, house=BOOK, classes=(), **weather):
        self.theatre, self.minute = _theatre(*(each.SerializeToString() for each in classes), **house), minute
        self.weather = builders.weather(**dict(wind_force=0) | weather)
        self.ships, self.hulls, self.first_seen, self.layings = {}, {}, {}, []

    @staticmethod
    def id(name):
        return f"{'red' if name.startswith('R') else 'blue'}/{name}"

    def fleet_of(self, name):
        return self.id(name).partition("/")[0] + "/Fleet"

    def place(
        self, name, x_yd=0, y_yd=0, of=BATTLESHIP, course_deg=0, speed_kt=0, division="", damage_pct=0, **earlier
    ):
        damage = of.life_millihits * damage_pct // 100
        self.ships[name] = builders.ship(self.id(name), of, division, above_water_millihits=damage)
        at = Position(x_yd, y_yd)
        self.hulls[name] = builders.hull(self.id(name), self.fleet_of(name), at, course_deg, speed_kt, **earlier)
        return self

    def remove(self, name):
        del self.ships[name], self.hulls[name]

    def request(self, *orders):
        """Each order is "firer>target", or "firer.1>target" for her second battery."""
        numbers = {name: number for number, name in enumerate(self.ships, 1)}
        fleets = ("blue/Fleet", "red/Fleet")
        bridge = []
        for order in orders:
            guns, target = order.split(">")
            firer, _, battery = guns.partition(".")
            shot = FireOrder(ship=self.id(firer), battery=int(battery or 0), track=numbers.get(target, 999))
            bridge.append(BridgeOrder(fleet=self.fleet_of(firer), ships=[self.id(firer)], fire=[shot]))
        tracks = [
            Track(fleet=fleet, number=number, ship=self.id(name), first_seen_minute=self.first_seen.get(name, 0))
            for fleet in fleets
            for name, number in numbers.items()
            if self.fleet_of(name) != fleet
        ]
        return FireRequest(
            minute=self.minute,
            weather=self.weather,
            battle=Battle(id="1", fleets=fleets, hulls=self.hulls.values(), tracks=tracks, layings=self.layings),
            fleets=[builders.fleet(f, *(s for n, s in self.ships.items() if self.fleet_of(n) == f)) for f in fleets],
            orders=bridge,
        )

    def move(self, *orders, seed="seed"):
        """Plays one move, and keeps the clock and the layings for the next."""
        reply = fire(self.theatre, Dice(seed), self.request(*orders))
        self.minute, self.layings = self.minute + 3, list(reply.layings)
        return Move(reply)


class Move:
    def __init__(self, reply):
        self.reply = reply
        self.events = reply.outcome.events

    def working(self, firer="Lion", nth=0):
        """The values in one of her shoots, by rule."""
        event = [event for event in self.events if event.subjects[0] == Range.id(firer)][nth]
        return {term.rule.removeprefix("NWC "): term.value for term in event.terms}

    def tenths(self, rule, firer="Lion", nth=0):
        return int(self.working(firer, nth).get(rule, "0").removesuffix("/10"))

    def effect(self, rule, firer="Lion"):
        """The fire effect that one line of her working comes to."""
        return float(self.working(firer)[rule].split()[-1])

    def damage(self, ship):
        return (
            sum(
                hit.above_water_millihits + hit.under_water_millihits
                for hit in self.reply.hits
                if hit.ship == Range.id(ship)
            )
            / 1_000
        )

    def guns(self):
        """In each shoot."""
        return [int(event.terms[0].label.split()[0]) for event in self.events]

    def rounds(self):
        return sum(spent.rounds for spent in self.reply.spent)


def duel(range_yd=12_000, lion=None, roon=None, **conditions):
    """Lion, with Roon on her starboard beam."""
    return Range(**conditions).place("Lion", **lion or {}).place("Roon", range_yd, **roon or {})
