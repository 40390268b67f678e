"""A raid being worked out: who is there, the light, and the dice."""

from collections import Counter
from collections.abc import Iterable, Sequence

from flagplot.engine.v1.air_pb2 import FightRaidRequest, FightRaidResponse
from flagplot.engine.v1.aircraft_pb2 import Aircraft, Flight
from flagplot.engine.v1.events_pb2 import Event, Term
from flagplot.rules import aviation, luck
from flagplot.rules.light import is_night
from flagplot.rules.names import listed, name_of
from flagplot.rules.theatre import Theatre
from flagplot.sea.dice import Dice
from flagplot.sea.units import MOVE_MIN, nearest

# NWC J-36.
GAS_TO_TURN_BACK_PCT, GAS_TO_WRECK_PCT = 30, 40


class Sky:
    def __init__(self, theatre: Theatre, dice: Dice, request: FightRaidRequest) -> None:
        self.theatre, self.request, self.raid = theatre, request, request.raid
        self.dice, self.house = dice, theatre.house["air_attack"]
        self.reply = FightRaidResponse(flights=request.flights, batteries=request.batteries, grounded=request.grounded)
        self.night = is_night(theatre.regions[request.weather.region], request.minute)
        flights = {flight.id: flight for flight in self.reply.flights}
        self.attackers = [flights[each] for each in self.raid.attackers]
        self.escort = [flights[each] for each in self.raid.escort]
        self.defenders = [flights[each] for each in self.raid.defenders]
        # By the ids of flights: the planes that came, and those that the enemy shot at.
        self.came = {flight.id: flight.planes for flight in request.flights}
        self.shot_at = Counter[str]()

    def make(self, flight: Flight) -> Aircraft:
        return self.theatre.aircraft[flight.aircraft]

    def is_airship(self, flight: Flight) -> bool:
        return aviation.is_airship(self.make(flight))

    def event(self, kind: Event.Kind.ValueType, rule: str, subjects: Iterable[str], terms: Iterable[Term]) -> Event:
        event: Event = self.reply.outcome.events.add(
            kind=kind, minute=self.request.minute, rule=rule, subjects=subjects, terms=terms, at=self.attackers[0].at
        )
        return event

    def how_many(self, event: Event, tries: int, chance: float, *key: str | int) -> int:
        """Of so many tries: a roll for each, or under the book's averages the nearest whole number."""
        if not self.house["rolled"]:
            return nearest(round(tries * chance, 9))
        move = self.request.minute // MOVE_MIN
        throws = [self.dice.chance(chance, *key, move, number) for number in range(1, tries + 1)]
        event.rolls.extend(roll for _, roll in throws)
        return sum(came for came, _ in throws)

    def shoot_down(self, event: Event, flight: Flight, exposed: int, chance: float, *key: str | int) -> int:
        """Takes the losses from a flight of which so many planes are exposed, and gives their number."""
        self.shot_at[flight.id] = max(self.shot_at[flight.id], exposed)
        if self.is_airship(flight):
            return self._let_out_gas(event, flight, chance, *key)
        lost = self.how_many(event, exposed, chance, *key, flight.id)
        if self.house["rolled"]:
            event.expectations.append(luck.feared(flight.id, "planes shot down", chance, lost, exposed))
        flight.planes -= lost
        return lost

    def _let_out_gas(self, event: Event, flight: Flight, chance: float, *key: str | int) -> int:
        """NWC J-36. Airships in company are taken to fare alike (ruling R123)."""
        cells = self.house.whole("gas_cells")
        holed = self.how_many(event, cells, chance, *key, flight.id)
        flight.gas_lost_pct = min(100, flight.gas_lost_pct + nearest(100 * holed / cells))
        event.terms.add(rule=self.house.citation, label="gas cells holed", value=f"{holed} of {cells}")
        event.terms.add(
            rule="NWC J-36", label="gas lost", value=f"{flight.gas_lost_pct}%; {GAS_TO_WRECK_PCT}% brings her down"
        )
        lost = flight.planes if flight.gas_lost_pct >= GAS_TO_WRECK_PCT else 0
        flight.planes -= lost
        return lost


def planes_in(flights: Iterable[Flight]) -> int:
    return sum(flight.planes for flight in flights)


def squadrons(flights: Sequence[Flight]) -> str:
    """As in "VB-2 and VT-2"."""
    return listed(list(dict.fromkeys(name_of(flight.squadron) for flight in flights)))


def planes_words(sky: Sky, flight: Flight, count: int) -> str:
    return aviation.planes_words(sky.make(flight), count)
