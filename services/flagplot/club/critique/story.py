"""The journal: events gathered into passages, so that the game reads as a story and nothing is left out."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from itertools import groupby

from flagplot.api.v1 import journal_pb2 as api
from flagplot.club.critique import telling
from flagplot.club.critique.describing import lines_of
from flagplot.club.critique.leaves import Leaf, Subject
from flagplot.club.critique.line import line_to, rewinds
from flagplot.club.critique.passages import (
    IDLE_MISS,
    IN_BATTLE,
    STORY,
    TURNING_POINT,
    Passage,
    is_ruling,
    place_of,
    struck_by,
)
from flagplot.club.views.truth import event_view
from flagplot.club.views.words import game_time
from flagplot.engine.v1.events_pb2 import Event
from flagplot.engine.v1.orders_pb2 import Orders
from flagplot.engine.v1.picture_pb2 import Briefing
from flagplot.rules.names import side_of
from flagplot.rules.theatre import Theatre

# What is worth telling of a stretch that was undone.
_MISSED_IF_UNDONE = (
    Event.CONTACT_MADE,
    Event.SHIP_SUNK,
    Event.SHORE_BOMBARDED,
    Event.TROOPS_LANDED,
    Event.PLACE_TAKEN,
    Event.GAME_ENDED,
)


class Story:
    def __init__(self, theatre: Theatre, briefings: Sequence[Briefing], log: Sequence[Leaf]) -> None:
        self._theatre, self._briefings = theatre, {briefing.seat: briefing for briefing in briefings}
        self.passages: list[Passage] = []
        self._gathering: dict[Hashable, Passage] = {}
        # The battle that each fleet or ship was last known to be in, while that battle lasts.
        self._battles: dict[str, str] = {}
        undone = defaultdict(list)
        for kept, lost in rewinds(log):
            undone[kept.seq].append(lost)
        began_minute = 0
        for leaf in line_to(log, len(log)):
            self._read(leaf, began_minute)
            began_minute = leaf.minute
            for lost in undone[leaf.seq]:
                self._rewind(leaf, lost)
        telling.tell(theatre, self.passages)

    def days(self, with_events: Callable[[Passage], bool], only: int = 0) -> list[api.JournalDay]:
        """If `only` is a day's number, the others come without their passages."""
        days = []
        for number, each in groupby(sorted(self.passages, key=lambda passage: passage.minute), key=self.day_of):
            passages = list(each)
            date = game_time(self._theatre, passages[0].minute).date
            days.append(api.JournalDay(number=number, date=date, weight=max(each.weight for each in passages)))
            if only in (0, number):
                days[-1].passages.extend(self._view(each, with_events(each)) for each in passages)
        return days

    def day_of(self, passage: Passage) -> int:
        return (self._theatre.clock(passage.minute).date() - self._theatre.clock(0).date()).days + 1

    def _view(self, passage: Passage, with_events: bool) -> api.Passage:
        return api.Passage(
            number=passage.number,
            time=game_time(self._theatre, passage.minute),
            kind=passage.kind,
            weight=passage.weight,
            side=passage.side,
            words=passage.words,
            lines=passage.lines,
            battle=passage.battle,
            event_count=len(passage.events),
            events=[event_view(self._theatre, event) for event in passage.events] if with_events else [],
        )

    def _begin(self, minute: int, kind: str, weight: int) -> Passage:
        self.passages.append(Passage(len(self.passages) + 1, minute, kind, weight))
        return self.passages[-1]

    def _read(self, leaf: Leaf, began_minute: int) -> None:
        for orders in leaf.step.orders:
            self._order(orders, began_minute)
        battles = {each: subject.battle for id_, subject in leaf.subjects.items() for each in (id_, *subject.ships)}
        self._battles |= {id_: battle for id_, battle in battles.items() if battle}
        # For each ship, the passage that tells of a blow to her in this step, other than a shell's.
        blows: dict[str, Passage] = {}
        for event in leaf.step.events:
            battle = self._battle_of(event)
            kind, weight, occasion = IDLE_MISS if leaf.is_idle_miss(event) else place_of(event, battle)
            passage = self._gathering.get((kind, occasion)) if occasion is not None else None
            if event.kind == Event.SHIP_DAMAGED:
                passage = blows.get(event.subjects[0], passage)
            if passage is None:
                passage = self._gathering[kind, occasion] = self._begin(event.minute, kind, weight)
                passage.battle = battle if kind in IN_BATTLE else ""
            passage.events.append(event)
            blows |= dict.fromkeys(struck_by(event), passage)
            if event.kind == Event.SHIP_SUNK:
                passage.lines = telling.last_shoots(event, leaf.step.events)
            for each in event.subjects:
                passage.subjects.setdefault(each, leaf.subjects.get(each, Subject()))
        for id_ in (id_ for id_, battle in battles.items() if not battle):
            self._battles.pop(id_, None)

    def _battle_of(self, event: Event) -> str:
        if event.kind != Event.BATTLE_ENDED:
            return next((self._battles[each] for each in event.subjects if each in self._battles), "")
        # Its fleets may all have left it by now.
        over = next(
            (each.battle for each in reversed(self.passages) if each.battle and each.battle in event.summary), ""
        )
        self._battles = {id_: battle for id_, battle in self._battles.items() if battle != over}
        return over

    def _order(self, orders: Orders, minute: int) -> None:
        briefing, lines = self._briefings.get(orders.seat), lines_of(orders)
        if briefing and (lines or orders.memorandum):
            passage = self._begin(minute, "orders", STORY)
            passage.side, passage.lines = side_of(briefing.station), lines
            passage.words = f"{briefing.title} {'gave orders' if lines else 'wrote a memorandum'}."
            passage.lines += [f"Memorandum: {orders.memorandum}"] * bool(orders.memorandum)

    def _rewind(self, kept: Leaf, lost: Sequence[Leaf]) -> None:
        passage, when = self._begin(kept.minute, "rewind", TURNING_POINT), self._theatre.date_and_time
        reached = max(leaf.minute for leaf in [kept, *lost])
        passage.words = f"The game had run on to {when(reached)}, and the umpire wound it back to here."
        passage.lines = [
            f"Undone, at {when(event.minute)}: {event.summary}"
            for leaf in lost
            for event in leaf.step.events
            if event.kind in _MISSED_IF_UNDONE or is_ruling(event)
        ]
