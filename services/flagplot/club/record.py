"""The record of a campaign: its events with their working, its journal and its critique."""

import threading
from collections.abc import Iterator
from functools import lru_cache

from flagplot.api.v1 import club_pb2 as api
from flagplot.api.v1.critique_pb2 import GetCritiqueRequest, GetCritiqueResponse
from flagplot.api.v1.journal_pb2 import GetJournalRequest, GetJournalResponse
from flagplot.club import limits
from flagplot.club.critique.assembling import critique_of
from flagplot.club.critique.leaves import Leaf, leaf_of
from flagplot.club.critique.line import line_to
from flagplot.club.critique.story import Story
from flagplot.club.denials import Invalid, Missing, blaming
from flagplot.club.game import Game, founding_theatre, theatre_of
from flagplot.club.ports import Club
from flagplot.club.views.truth import event_view
from flagplot.club.views.words import vocabulary, word
from flagplot.engine.v1 import eventlog_pb2 as log
from flagplot.engine.v1.events_pb2 import Event
from flagplot.engine.v1.log_pb2 import Entry, Step
from flagplot.rules.names import did_you_mean, folded, name_of

# A page of events is whole steps, until it has this many.
_ENOUGH_EVENTS = 60
# A passage with no more events than this comes with them.
_FEW_EVENTS = 4
_ENTRIES_AT_ONCE = 10


class _Kept:
    """What has been read of one campaign. Its log only grows, so none of it is read twice."""

    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.leaves: list[Leaf] = []
        self.critique = GetCritiqueResponse()


@lru_cache(maxsize=8)
def _kept(campaign: str, seed_hash: str) -> _Kept:
    return _Kept()


@blaming("kind")
def list_events(club: Club, game: Game, request: api.ListEventsRequest) -> api.ListEventsResponse:
    kind, about = (
        limits.line(request.kind, "the kind of event", field="kind"),
        folded(limits.line(request.about, "the name", field="about")),
    )
    reply, theatre = api.ListEventsResponse(kinds=sorted(vocabulary(Event.Kind))), theatre_of(club, game)
    if kind and kind not in reply.kinds:
        raise Invalid(f'There is no kind of event "{kind}".{did_you_mean(kind, reply.kinds)}')
    if request.before < 0:
        raise Invalid("`before` cannot be negative.", "before")
    leaves = leaves_of(club, game)
    for leaf in reversed([each for each in line_to(leaves, len(leaves)) if not 0 < request.before <= each.seq]):
        reply.events.extend(
            event_view(theatre, event)
            for event in leaf.step.events
            if kind in ("", word(Event.Kind, event.kind))
            and (not about or any(about == folded(name_of(each) or each) for each in event.subjects))
        )
        if len(reply.events) >= _ENOUGH_EVENTS:
            reply.earlier = leaf.seq if leaf.parent else 0
            break
    return reply


def get_journal(club: Club, game: Game, request: GetJournalRequest) -> GetJournalResponse:
    story = Story(theatre_of(club, game), game.charter.briefings, leaves_of(club, game))
    if not 0 <= request.passage <= len(story.passages):
        raise Missing(f"There is no passage {request.passage}. They run from 1 to {len(story.passages)}.")
    numbers = set(map(story.day_of, story.passages))
    number = story.day_of(story.passages[request.passage - 1]) if request.passage else request.day or max(numbers)
    if number not in numbers:
        raise Missing(f"The journal has no day {number}. Its days run from 1 to {max(numbers)}.")
    days = story.days(lambda each: each.number == request.passage or len(each.events) <= _FEW_EVENTS, only=number)
    reply = GetJournalResponse(day=next(day for day in days if day.number == number), days=days)
    for day in reply.days:
        day.ClearField("passages")
    return reply


def get_critique(club: Club, game: Game, request: GetCritiqueRequest) -> GetCritiqueResponse:
    """Everyone asks for it as soon as the game ends, so it is made once."""
    kept, head = _kept(game.campaign.id, game.campaign.seed_hash), _head(club, game)
    with kept.lock:
        if kept.critique.critique.log_hash != head.head_hash.hex():
            entries = list(_entries(club, game, 0, head.head, steps_only=False))
            kept.critique = GetCritiqueResponse(
                critique=critique_of(founding_theatre(club, game.charter), game.charter, entries, game.campaign.title)
            )
        return kept.critique


def _head(club: Club, game: Game) -> log.GetCampaignResponse:
    return club.log.GetCampaign(log.GetCampaignRequest(campaign=game.campaign.id))


def leaves_of(club: Club, game: Game) -> list[Leaf]:
    kept, theatre = _kept(game.campaign.id, game.campaign.seed_hash), theatre_of(club, game)
    with kept.lock:
        for entry in _entries(club, game, len(kept.leaves), _head(club, game).head, steps_only=True):
            kept.leaves.append(leaf_of(theatre, entry, Step.FromString(entry.step)))
        return list(kept.leaves)


def _entries(club: Club, game: Game, read: int, head: int, steps_only: bool) -> Iterator[Entry]:
    for after in range(read, head, _ENTRIES_AT_ONCE):
        limit = min(_ENTRIES_AT_ONCE, head - after)
        page = log.ListEntriesRequest(campaign=game.campaign.id, after=after, limit=limit, steps_only=steps_only)
        yield from club.log.ListEntries(page).entries
