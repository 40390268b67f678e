"""Squadrons that stand by to strike on report are given the best that their base has heard of."""

from flagplot.communications.office import Office
from flagplot.engine.v1.aircraft_pb2 import Flight
from flagplot.engine.v1.picture_pb2 import Picture
from flagplot.rules.air_targets import best_report, quarry_of
from flagplot.rules.aviation import Base, bases_in, squadrons_of
from flagplot.rules.names import side_of


def brief(office: Office) -> None:
    """Afresh at every step until they leave. A squadron has one such strike in the air at a time."""
    theatre, world = office.theatre, office.world
    for base, squadron in squadrons_of(bases_in(world) if theatre.aircraft else ()):
        for order in (each for each in squadron.orders if each.on_report):
            away = any(each.order.mission == Flight.STRIKE and not each.overdue for each in squadron.sorties)
            contacts = [each for picture in _heard_at(office, base) for each in picture.contacts if not away]
            make = theatre.aircraft[squadron.aircraft]
            if best := best_report(theatre, contacts, make, order.load, base.station.at, world.minute):
                order.quarry.CopyFrom(quarry_of(best))
            else:
                order.ClearField("quarry")
                order.ClearField("due_minute")
                order.ClearField("held_because")


def _heard_at(office: Office, base: Base) -> list[Picture]:
    """An air station has the news of the headquarters that it can reach by telephone."""
    if base.fleet:
        return [office.pictures[base.fleet.id]]
    headquarters = office.headquarters(side_of(base.id))
    return [office.pictures[each] for each in headquarters if office.is_shared or office.is_ashore(each)]
