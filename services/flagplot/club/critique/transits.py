"""Signals in flight: from where each was made to where its addressee then was."""

from collections.abc import Iterator, Sequence

from flagplot.api.v1.critique_pb2 import Transit
from flagplot.club.views.words import point
from flagplot.engine.v1.events_pb2 import Event
from flagplot.engine.v1.world_pb2 import World
from flagplot.rules.names import name_of, side_of


def transits(before: World, world: World, events: Sequence[Event]) -> Iterator[Transit]:
    """Only those that took time, or never arrived."""
    for event in (event for event in events if event.kind == Event.SIGNAL_SENT and len(event.subjects) == 2):
        worlds = (world, before) if event.minute == before.minute else (before, world)
        places = {fleet.id: point(fleet.at) for each in worlds for fleet in each.fleets}
        places |= {post.id: point(post.at) for post in world.posts}
        delay_min = sum(int(term.value.removesuffix(" min")) for term in event.terms if term.rule == "NWC E-16")
        sender, addressee = event.subjects
        if delay_min or event.rule == "NWC E-10":
            yield Transit(
                side=side_of(sender),
                sender=name_of(sender),
                addressee=name_of(addressee),
                text=event.summary.partition(": ")[2],
                made_minute=event.minute,
                due_minute=event.minute + delay_min if delay_min else None,
                start=places.get(sender),
                end=places.get(addressee),
            )
