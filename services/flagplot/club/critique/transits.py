"""Signals in flight, from the umpire's communication record (NWC E-20)."""

from collections.abc import Iterable, Iterator

from flagplot.api.v1.critique_pb2 import Transit
from flagplot.club.views.words import point
from flagplot.engine.v1.events_pb2 import Event
from flagplot.rules.names import name_of, side_of


def transits(events: Iterable[Event]) -> Iterator[Transit]:
    """One for each addressee that a signal took time to reach, or never reached."""
    dispatches = (event.dispatch for event in events if event.HasField("dispatch"))
    for dispatch in sorted(dispatches, key=lambda each: (each.origin_minute, each.number)):
        start = next((point(hop.at) for hop in dispatch.hops), None)
        for addressee in dispatch.addressees:
            due_minute = addressee.delivered_minute if addressee.HasField("delivered_minute") else None
            if due_minute != dispatch.origin_minute:
                yield Transit(
                    side=side_of(dispatch.from_station),
                    sender=name_of(dispatch.from_station),
                    addressee=name_of(addressee.station),
                    text=dispatch.text,
                    made_minute=dispatch.origin_minute,
                    due_minute=due_minute,
                    start=start,
                    end=point(addressee.at) if start and addressee.HasField("at") else None,
                )
