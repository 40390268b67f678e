"""The umpire's communication record (NWC E-20)."""

from flagplot.api.v1 import signals_pb2 as api
from flagplot.club.denials import Invalid
from flagplot.club.game import Game, theatre_of
from flagplot.club.ports import Club
from flagplot.club.views.signals import dispatch_view
from flagplot.engine.v1 import eventlog_pb2 as log
from flagplot.engine.v1.log_pb2 import Step
from flagplot.engine.v1.signals_pb2 import Dispatch

# A page is whole steps: until it has this many dispatches, or this many steps have been read for it.
_ENOUGH, _MOST_STEPS = 50, 500


def list_dispatches(club: Club, game: Game, request: api.ListDispatchesRequest) -> api.ListDispatchesResponse:
    """Of the live branch."""
    if request.before < 0:
        raise Invalid("`before` cannot be negative.", "before")
    campaign, theatre, found = game.campaign.id, theatre_of(club, game), list[Dispatch]()
    head = club.log.GetCampaign(log.GetCampaignRequest(campaign=campaign)).head
    seq = min(head, request.before - 1) if request.before else head
    for _ in range(_MOST_STEPS):
        if not seq or len(found) >= _ENOUGH:
            break
        reading = log.ListEntriesRequest(campaign=campaign, after=seq - 1, limit=1, steps_only=True)
        (entry,) = club.log.ListEntries(reading).entries
        found += [event.dispatch for event in Step.FromString(entry.step).events if event.HasField("dispatch")]
        seq = entry.parent
    found.sort(key=lambda dispatch: -dispatch.number)
    return api.ListDispatchesResponse(
        dispatches=[dispatch_view(theatre, each) for each in found], earlier=seq + 1 if seq else 0
    )
