"""A few plain aircraft and ships to carry them, for `builders.theatre(classes=CLASSES, aircraft=MAKES)`."""

from flagplot.engine.v1.aircraft_pb2 import Aircraft, AirStation, Aviation, Flight, Squadron
from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.rules.names import id_of, side_of
from flagplot.sea import grid
from flagplot.sea.geometry import point
from tests import builders


def make(name, role, **figures):
    usual = dict(seats=2, cruise_kt=80, full_kt=120, endurance_min=300, full_speed_endurance_min=150, ceiling_ft=16_000)
    return Aircraft(name=name, role=role, source="test", **usual | figures)


FIGHTER = make("Fighter", Aircraft.FIGHTER, seats=1, full_kt=160, wireless_nm=50)
SCOUT = make("Scout", Aircraft.SCOUT, wireless_nm=200)
SEAPLANE = make("Seaplane", Aircraft.OBSERVATION, seaplane=True, wireless_nm=100)
DIVE_BOMBER = make("Dive bomber", Aircraft.DIVE_BOMBER, bombs=1, bomb_lb=1_000, wireless_nm=100)
TORPEDO_PLANE = make("Torpedo plane", Aircraft.TORPEDO, seats=3, bombs=2, bomb_lb=500, torpedo=True, wireless_nm=100)
FLYING_BOAT = make("Flying boat", Aircraft.PATROL, seaplane=True, seats=5, endurance_min=900, wireless_nm=400)
AIRSHIP = make("Airship", Aircraft.RIGID_AIRSHIP, seats=16, cruise_kt=40, endurance_min=1_800, wireless_nm=400)
MAKES = (FIGHTER, SCOUT, SEAPLANE, DIVE_BOMBER, TORPEDO_PLANE, FLYING_BOAT, AIRSHIP)

CARRIER = builders.ship_class(
    "Carrier",
    type=ShipClass.AIRCRAFT_CARRIER,
    tons=33_000,
    length_ft=880,
    beam_ft=105,
    draught_ft=28,
    speed_kt=32,
    life_millihits=10_000,
    fuel=ShipClass.OIL,
    aviation=Aviation(planes=72, flight_deck=True, catapults=1, cranes=1),
)
SEAPLANE_CARRIER = builders.ship_class(
    "Seaplane carrier",
    type=ShipClass.SEAPLANE_CARRIER,
    tons=3_000,
    length_ft=320,
    beam_ft=41,
    draught_ft=14,
    speed_kt=21,
    life_millihits=1_500,
    aviation=Aviation(planes=4, cranes=2),
)
CLASSES = (CARRIER, SEAPLANE_CARRIER)


def squadron(squadron_id, of=SCOUT, planes=6, **state):
    return Squadron(id=squadron_id, aircraft=of.name, planes=planes, **state)


def embark(ship, name, of=SCOUT, planes=6, **state):
    """Gives a ship a squadron, and returns it as she holds it."""
    ship.squadrons.append(squadron(id_of(side_of(ship.id), name), of, planes, **state))
    return ship.squadrons[-1]


def air_station(station_id, *squadrons, zone="F1", **state):
    at = point(grid.centre(zone))
    return AirStation(id=station_id, seat=side_of(station_id), zone=zone, at=at, squadrons=squadrons, **state)


def flight(squadron_id, of=SCOUT, planes=1, mission=Flight.SEARCH, zone="F6", **state):
    """One that is already in the air, with fuel for the rest of the day."""
    usual = dict(at=point(grid.centre(zone)), altitude_ft=3_000, stage=Flight.OUTBOUND, dry_minute=1_440)
    named = dict(id=f"{squadron_id}/1", squadron=squadron_id, aircraft=of.name)
    return Flight(planes=planes, mission=mission, zone=zone, **named | usual | state)
