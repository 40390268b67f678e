"""Winding the game back: where it can go back to, who has seen what since, and the act itself."""

from flagplot.api.v1 import umpiring_pb2 as api
from flagplot.club import record
from flagplot.club.authority.ruling import commit, reason_in
from flagplot.club.critique.leaves import Leaf
from flagplot.club.critique.line import line_to
from flagplot.club.critique.passages import STORY, place_of
from flagplot.club.denials import Invalid, Untimely, blaming
from flagplot.club.game import Game, theatre_of
from flagplot.club.ports import Club
from flagplot.club.views.reports import report_view
from flagplot.club.views.words import game_time
from flagplot.engine.v1 import eventlog_pb2 as log
from flagplot.engine.v1.events_pb2 import Event
from flagplot.engine.v1.orders_pb2 import Window
from flagplot.engine.v1.ruling_pb2 import Ruling
from flagplot.rules.names import UMPIRE_SEAT
from flagplot.rules.theatre import Theatre

_PAGE, _MOST_LINES = 40, 2


def list_steps(club: Club, game: Game, request: api.ListStepsRequest) -> api.ListStepsResponse:
    reply, theatre = api.ListStepsResponse(), theatre_of(club, game)
    for leaf in reversed([each for each in _line(club, game) if not 0 < request.before <= each.seq]):
        if len(reply.steps) == _PAGE:
            reply.earlier = reply.steps[-1].number
            break
        step = _step_view(theatre, game, leaf)
        if not request.notable or step.called or any(_is_notable(event) for event in leaf.step.events):
            reply.steps.append(step)
    return reply


def preview_rewind(club: Club, game: Game, request: api.PreviewRewindRequest) -> api.PreviewRewindResponse:
    theatre, line, titles = theatre_of(club, game), _line(club, game), _titles(game)
    kept = _kept(game, line, request.to)
    reply = api.PreviewRewindResponse(
        step=line[-1].seq,
        to=_step_view(theatre, game, kept),
        undone=sum(leaf.seq > kept.seq for leaf in line),
        ended=game.campaign.ended,
        could_revise=[
            titles[w.seat] for w in _closed_at(club, game, kept.seq) if not _was_cut_short(line, kept.seq, w)
        ],
    )
    for seen in club.log.ListSeen(log.ListSeenRequest(campaign=game.campaign.id, after=kept.seq)).seats:
        reply.seen.add(
            seat=seen.seat,
            title=titles[seen.seat],
            automatic=seen.seat in game.automatic_seats,
            reports=[report_view(theatre, each, each.number) for each in seen.reports],
            windows=seen.windows,
            filed_in=seen.filed_in,
        )
    return reply


def rewind(club: Club, game: Game, request: api.RewindRequest) -> api.RewindResponse:
    line, reason = _line(club, game), reason_in(request.reason)
    if request.step != line[-1].seq:
        raise Untimely("Look first at who has seen what, as the game now stands. Nothing was done.")
    to = _kept(game, line, request.to).seq
    seen = club.log.ListSeen(log.ListSeenRequest(campaign=game.campaign.id, after=to)).seats
    windows = [each for each in _closed_at(club, game, to) if request.reopen or _was_cut_short(line, to, each)]
    ruling = Ruling(reason=reason, rewind=Ruling.Rewind(to=to, seats=[each.seat for each in seen], windows=windows))
    commit(club, game, ruling, request.step)
    return api.RewindResponse(step=request.step + 1)


def _line(club: Club, game: Game) -> list[Leaf]:
    leaves = record.leaves_of(club, game)
    return line_to(leaves, len(leaves))


@blaming("to")
def _kept(game: Game, line: list[Leaf], to: int) -> Leaf:
    if 0 < to < (forked := game.charter.origin.steps):
        raise Invalid(
            f"This game was forked at step {forked}, and cannot be wound back past that. Fork it at step {to} instead."
        )
    if kept := next((leaf for leaf in line[:-1] if leaf.seq == to), None):
        return kept
    raise Invalid(f"Step {to} is not an earlier step of the game as it now stands. Choose one from the list.")


def _closed_at(club: Club, game: Game, seq: int) -> list[Window]:
    """But for those in which the automatic admiral has filed, since he would only file the same again."""
    then = club.log.Load(log.LoadRequest(campaign=game.campaign.id, at=seq))
    battles = {"", *(battle.id for battle in then.world.battles)}
    closed = (each for each in then.windows if not (each.open or (each.automatic and each.HasField("receipt"))))
    return [each.window for each in closed if each.window.battle in battles]


def _was_cut_short(line: list[Leaf], to: int, window: Window) -> bool:
    """By a ruling that is being undone, so that its seat would otherwise be left with no chance to give orders."""
    rulings = (event for leaf in line if leaf.seq > to and leaf.minute == window.minute for event in leaf.step.events)
    return any(
        event.kind == Event.END_RULED or (event.kind == Event.WINDOW_RULED and window.seat in event.subjects)
        for event in rulings
    )


def _titles(game: Game) -> dict[str, str]:
    return {briefing.seat: briefing.title for briefing in game.charter.briefings} | {UMPIRE_SEAT: "The umpire"}


def _is_notable(event: Event) -> bool:
    return place_of(event, "")[1] >= STORY and event.kind not in (Event.GUNS_FIRED, Event.SHIP_DAMAGED)


def _step_view(theatre: Theatre, game: Game, leaf: Leaf) -> api.Step:
    calls = [event for event in leaf.step.events if event.kind == Event.WINDOW_OPENED]
    chief = sorted((each for each in leaf.step.events if each not in calls), key=lambda each: -place_of(each, "")[1])
    return api.Step(
        number=leaf.seq,
        time=game_time(theatre, leaf.minute),
        lines=[event.summary for event in chief[:_MOST_LINES]],
        called=[_titles(game)[event.subjects[0]] for event in calls],
    )
