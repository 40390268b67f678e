"""A turn's work in the hangars: spares are put together, and tired crews stand down (NWC J-5(c), J-10(b), J-11)."""

from flagplot.engine.v1.aircraft_pb2 import Aircraft, Squadron
from flagplot.engine.v1.events_pb2 import Event, Term
from flagplot.engine.v1.picture_pb2 import News
from flagplot.rules.aviation import Base, bases_in, planes_words, squadrons_of, strength_of
from flagplot.rules.condition import HEAVILY_DAMAGED_PCT, above_water_pct
from flagplot.rules.deck.servicing import rest
from flagplot.rules.names import name_of
from flagplot.rules.scene import Scene

_CREWS = 6  # NWC J-11(e)
_ASSEMBLY_H = {Aircraft.TORPEDO: 24, Aircraft.DIVE_BOMBER: 24, Aircraft.PATROL: 48}  # NWC J-11(b)
_ASSEMBLY_H_FOR_OTHERS = 8


def work(scene: Scene) -> None:
    theatre = scene.theatre
    for base, squadron in squadrons_of(bases_in(scene.world)):
        make = theatre.aircraft[squadron.aircraft]
        if squadron.crews.plane_minutes and rest(theatre, make, squadron, scene.world.minute):
            until = theatre.date_and_time(squadron.ready_minute)
            text = f"{name_of(squadron.id)} flew long hours yesterday, and rests until {until} (NWC J-10)."
            scene.tell(base.station.id, News.FLIGHT, text, zone=base.station.zone)
        if base.ship and above_water_pct(base.ship, theatre.class_of(base.ship)) < HEAVILY_DAMAGED_PCT:
            _assemble(scene, base, squadron, make)


def _assemble(scene: Scene, base: Base, squadron: Squadron, make: Aircraft) -> None:
    """A spare replaces only a plane that the ship knows to be lost."""
    crews, minute = squadron.crews, scene.world.minute
    hours = _ASSEMBLY_H.get(make.role, _ASSEMBLY_H_FOR_OTHERS)
    if done := sum(each <= minute for each in crews.assembled_minutes):
        del crews.assembled_minutes[:done]
        squadron.planes += done
        text = f"{name_of(squadron.id)} has assembled {planes_words(make, done)} from its spares."
        terms = [Term(rule="NWC J-11(b)", label="to assemble one", value=f"{hours} hours")]
        scene.record(Event.SPARES_ASSEMBLED, text, squadron.id, at=base.station.at, rule="NWC J-11", terms=terms)
        scene.tell(base.station.id, News.FLIGHT, text, zone=base.station.zone)
    strength = strength_of(squadron) + len(crews.assembled_minutes)
    idle = _CREWS - sum(len(each.crews.assembled_minutes) for each in base.squadrons)
    if (begun := min(crews.establishment - strength, crews.crated, idle)) > 0:
        crews.crated -= begun
        crews.assembled_minutes.extend([minute + 60 * hours] * begun)
