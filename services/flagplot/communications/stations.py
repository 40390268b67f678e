"""Pictures follow their fleets as these divide and combine, and their seats as those move."""

from collections import Counter
from collections.abc import MutableSequence
from typing import TypeVar

from google.protobuf.field_mask_pb2 import FieldMask
from google.protobuf.message import Message

from flagplot.communications import delivery, despatches, errors, forces, forwarding, knowledge
from flagplot.communications.office import Office
from flagplot.engine.v1.picture_pb2 import Picture
from flagplot.engine.v1.world_pb2 import Seat

Entry = TypeVar("Entry", bound=Message)

# What only a station with a seat keeps.
_LISTS = ("demands", "suppositions", "fixes", "losses", "claims", "achieved")
_PAPERS = (*_LISTS, "forces", "patrols", "air_stations", "commanders", "raids_ordered", "enemy_sailed_minute")


def follow_changes(office: Office) -> list[tuple[Seat, str]]:
    """Returns the seats whose fleets have joined others, each with the fleet that it was in."""
    carried = []
    for fleet in (each for each in office.world.fleets if each.detached_from):
        parent = office.pictures[fleet.detached_from]
        office.pictures[fleet.id] = Picture(
            station=fleet.id,
            contacts=parent.contacts,
            contacts_logged=parent.contacts_logged,
            minefields=parent.minefields,
            plan=parent.plan,
            posts=parent.posts,
            ashore=parent.ashore if parent.HasField("ashore") else None,
        )
        office.revise(fleet.id)
        despatches.note_parting(office, fleet)
        if (error := errors.error_of(office, fleet.detached_from)).ListFields():
            office.world.reckonings.add(fleet=fleet.id, error=error)
        fleet.ClearField("detached_from")
    for fleet in office.world.fleets:
        for joined in (each for each in fleet.joined_by if each in office.pictures):
            _share_the_chart(office, joined, fleet.id)
            for seat in office.seats_at(joined):
                move(office, seat, fleet.id)
                carried.append((seat, joined))
            office.revise(fleet.id).unsent.extend(office.pictures[joined].unsent)
            forwarding.readdress(office, joined, fleet.id)
        fleet.ClearField("joined_by")
    return carried


def move(office: Office, seat: Seat, station: str) -> None:
    """A seat brings all that its staff knew."""
    left = seat.station
    kept, brought = office.revise(station), office.pictures[left]
    if not office.seats_at(station):
        _renumber_contacts(kept, brought)
        del kept.forces[:], kept.patrols[:], kept.commanders[:], kept.air_stations[:]
        kept.MergeFrom(
            Picture(patrols=brought.patrols, commanders=brought.commanders, air_stations=brought.air_stations)
        )
    _share_the_chart(office, left, station)
    forces.pool(kept, brought)
    for name in _LISTS:
        _add_what_is_new(getattr(kept, name), getattr(brought, name))
    kept.raids_ordered = max(kept.raids_ordered, brought.raids_ordered)
    kept.enemy_sailed_minute = max(kept.enemy_sailed_minute, brought.enemy_sailed_minute)
    seat.station = station
    forces.take_stock(office, station)
    if office.exists(left) and not office.seats_at(left):
        FieldMask(paths=_PAPERS).MergeMessage(Picture(), office.revise(left), replace_repeated_field=True)
        forces.take_stock(office, left)


def _renumber_contacts(kept: Picture, brought: Picture) -> None:
    """The seat keeps its own series."""
    found = Picture(contacts=kept.contacts)
    kept.ClearField("contacts")
    kept.contacts.extend(brought.contacts)
    kept.contacts_logged = brought.contacts_logged
    for contact in found.contacts:
        knowledge.note_contact(kept, contact)


def _share_the_chart(office: Office, source: str, station: str) -> None:
    kept, other = office.revise(station), office.pictures[source]
    for contact in other.contacts:
        knowledge.note_contact(kept, contact)
    for minefield in other.minefields:
        knowledge.note_minefield(kept, minefield)
    knowledge.note_the_land(kept, other.ashore)
    delivery.adopt(office, station, other.plan, office.world.minute)


def _add_what_is_new(kept: MutableSequence[Entry], brought: MutableSequence[Entry]) -> None:
    """Two claims may be just alike, so they are counted."""
    known = Counter(each.SerializeToString() for each in kept)
    for entry in brought:
        known[entry.SerializeToString()] -= 1
        if known[entry.SerializeToString()] < 0:
            kept.append(entry)
