"""Whether a fleet has a submerged boat to reckon with: for its captain, its lookouts and its bridge."""

from flagplot.engine.v1.battle_pb2 import Silhouette
from flagplot.engine.v1.contact_pb2 import Contact
from flagplot.engine.v1.picture_pb2 import Picture
from flagplot.rules.theatre import Theatre

# A hunt lasts at most so many times as long as the wait for a further sign.
_LONGEST = 4


def is_of_a_submarine(contact: Contact) -> bool:
    """No fleet steers for such a report."""
    return bool(contact.groups) and all(group.silhouette.size == Silhouette.SUBMARINE for group in contact.groups)


def is_on(theatre: Theatre, picture: Picture, minute: int) -> bool:
    if not picture.HasField("datum"):
        return False
    wait_min = theatre.house["submarines"].whole("hunt_min")
    return minute - picture.datum.minute <= wait_min and minute - picture.datum.began_minute <= _LONGEST * wait_min
