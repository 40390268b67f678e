"""Which of the reports on a Picture is most worth a strike, and who is worth sending (ruling R124)."""

from collections.abc import Iterable

from flagplot.engine.v1.aircraft_pb2 import Aircraft, AirOrder, Load, Squadron
from flagplot.engine.v1.battle_pb2 import Silhouette
from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.engine.v1.contact_pb2 import Contact
from flagplot.rules import flight_plans as plans
from flagplot.rules.theatre import Theatre
from flagplot.sea.geometry import Located

_BY_TYPE = {ShipClass.AIRCRAFT_CARRIER: 4, ShipClass.TRANSPORT: 3, ShipClass.SEAPLANE_CARRIER: 2}
_BY_SIZE = {Silhouette.LARGE: 2, Silhouette.INTERMEDIATE: 2, Silhouette.SMALL: 1}
# Fewer than this would be thrown away.
_LEAST_STRIKE = 6


def is_spent(squadron: Squadron) -> bool:
    """A small squadron is worth sending for as long as it has half its planes."""
    planes = squadron.planes + sum(each.planes for each in squadron.sorties if not each.overdue)
    return planes < min(_LEAST_STRIKE, squadron.crews.establishment / 2)


def prize(contact: Contact) -> int:
    """Carriers, then transports, then heavy ships, then cruisers. 0 for anything less, or of unknown strength."""
    return prize_among(group.silhouette for group in contact.groups)


def prize_among(seen: Iterable[Silhouette]) -> int:
    return max((_BY_TYPE.get(each.type) or _BY_SIZE.get(each.size, 0) for each in seen), default=0)


def is_at_anchor(contact: Contact) -> bool:
    return contact.as_seen.startswith("at anchor")


def quarry_of(contact: Contact) -> AirOrder.Quarry:
    course_deg = contact.course_deg if contact.HasField("course_deg") else None
    return AirOrder.Quarry(
        contact=contact.number, at=contact.at, minute=contact.minute, course_deg=course_deg, prize=prize(contact)
    )


def best_report(
    theatre: Theatre, contacts: Iterable[Contact], make: Aircraft, load: Load, start: Located, minute: int
) -> Contact | None:
    """The greatest prize that is fresh and within reach, and of those the latest."""

    def in_reach(contact: Contact) -> bool:
        route = plans.planned_route(theatre, make, AirOrder(quarry=quarry_of(contact)), start, minute)
        return plans.flying_min(theatre, make, [start, *route, start]) <= plans.plannable_min(theatre, make, load)

    fresh_min = theatre.house["air_attack"]["fresh_report_min"]
    fresh = (each for each in contacts if minute - each.minute <= fresh_min and prize(each))
    return max(filter(in_reach, fresh), key=lambda each: (prize(each), each.minute), default=None)
