"""Raids set up by hand, and fought by the air worker."""

from flagplot.air.raid import fight_raid
from flagplot.engine.v1.air_pb2 import FightRaidRequest
from flagplot.engine.v1.aircraft_pb2 import Flight, Load, Raid
from flagplot.engine.v1.chart_pb2 import Port
from flagplot.engine.v1.events_pb2 import Event
from flagplot.sea.dice import Dice
from tests import builders
from tests.air import hangar

NOON = 720
PORTS = [Port(name="Haven", kind=Port.BASE, zone="F1"), Port(name="Cove", kind=Port.TOWN, zone="F2")]


def theatre(makes=(), **figures):
    chart, house = builders.open_chart(ports=PORTS), {"air_attack": figures}
    return builders.theatre(classes=hangar.CLASSES, aircraft=[*hangar.MAKES, *makes], house=house, chart=chart)


AVERAGES, ROLLED = theatre(rolled=0), theatre()


def fighters(squadron, planes, of=hangar.FIGHTER):
    return hangar.flight(squadron, of, planes, Flight.COVER)


def bombers(planes, of=hangar.DIVE_BOMBER, bomb_lb=1_000, squadron="blue/VB", feet=8_000):
    return hangar.flight(squadron, of, planes, Flight.STRIKE, load=Load(bombs=1, bomb_lb=bomb_lb), altitude_ft=feet)


def level_bombers(planes, bomb_lb=500, feet=8_000):
    return bombers(planes, hangar.TORPEDO_PLANE, bomb_lb, "blue/VP", feet)


def torpedo_planes(planes):
    return hangar.flight("blue/VT", hangar.TORPEDO_PLANE, planes, Flight.STRIKE, load=Load(torpedo=True))


def ships(*classes, **state):
    built = [builders.ship(f"red/{each.name} {number}", each) for number, each in enumerate(classes, 1)]
    return builders.fleet("red/Fleet", *built, **state)


def raid(attackers, fleet=None, escort=(), cover=(), on=AVERAGES, seed="raid", asked=None, **terms):
    ids = [[flight.id for flight in flights] for flights in (attackers, escort, cover)]
    target = fleet.id if fleet and "place" not in terms else ""
    request = FightRaidRequest(
        raid=Raid(attackers=ids[0], escort=ids[1], defenders=ids[2], fleet=target, zone="F6", **terms),
        flights=[*attackers, *escort, *cover],
        fleets=[fleet] if fleet else [],
        **dict(minute=NOON, weather=builders.weather()) | (asked or {}),
    )
    return fight_raid(on, Dice(seed), request)


def left(reply):
    return [flight.planes for flight in reply.flights]


def events(reply, kind):
    return [event for event in reply.outcome.events if event.kind == Event.Kind.Value(kind)]


def working(reply, kind):
    return {term.label: term.value for event in events(reply, kind) for term in event.terms}


def told(reply, station):
    return " ".join(each.news.text for each in reply.outcome.observations if each.station == station)
