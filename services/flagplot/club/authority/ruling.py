"""Making a ruling, and holding a run's results until the umpire has seen them."""

import grpc

from flagplot.api.v1 import umpiring_pb2 as api
from flagplot.club import limits, record
from flagplot.club.authority.acts import Clerk, report_id
from flagplot.club.critique.line import line_to
from flagplot.club.critique.passages import is_ruling
from flagplot.club.denials import Invalid, Untimely, blaming, untimely_on
from flagplot.club.game import Game, theatre_of
from flagplot.club.ports import Club
from flagplot.club.umpiring import head_of
from flagplot.club.views.reports import report_view
from flagplot.club.views.truth import event_view
from flagplot.engine.v1 import eventlog_pb2 as log
from flagplot.engine.v1.bridge_pb2 import BattleTerms
from flagplot.engine.v1.log_pb2 import Step
from flagplot.engine.v1.ruling_pb2 import Ruling
from flagplot.rules.overruling import OutOfOrder

_REASON_CHARS = 500
_MOVED_ON = "The game has moved on since you looked, so nothing was done. Look again, and pause it if it is running."


def get_desk(club: Club, game: Game, request: api.GetDeskRequest) -> api.GetDeskResponse:
    theatre, head, leaves = theatre_of(club, game), head_of(club, game), record.leaves_of(club, game)
    world, events = head.world, [event for leaf in line_to(leaves, head.head) for event in leaf.step.events]
    desk = api.GetDeskResponse(
        step=head.head,
        holding=club.log.GetCampaign(log.GetCampaignRequest(campaign=game.campaign.id)).holding,
        held=world.HasField("held"),
        held_result=world.held.result.summary,
        ship_classes=sorted(theatre.classes),
        rulings=[event_view(theatre, event) for event in reversed(events) if is_ruling(event)],
    )
    waiting = club.log.ListUnreleased(log.ListUnreleasedRequest(campaign=game.campaign.id)).reports
    for briefing in game.charter.briefings:
        reasons = [reason for window in world.held.windows if window.seat == briefing.seat for reason in window.reasons]
        tray = desk.trays.add(seat=briefing.seat, title=briefing.title, reasons=reasons)
        for stored in (each for each in waiting if each.report.seat == briefing.seat):
            report = report_view(theatre, log.ListReportsResponse.Numbered(report=stored.report), 0)
            tray.reports.add(id=report_id(stored), report=report)
    for number, incident in enumerate(world.incidents, 1):
        if not incident.drawn_minute:
            desk.incidents.add(number=number, side=incident.side, text=incident.text)
    held = theatre.as_held(world.ashore.captures)
    for side in theatre.sides:
        desk.harbours.extend(api.GetDeskResponse.Harbour(name=name, side=side) for name in held.harbours(side))
    return desk


def make_ruling(club: Club, game: Game, request: api.MakeRulingRequest) -> api.MakeRulingResponse:
    head = in_play(club, game, request.step)
    if head.world.held.HasField("result") and request.WhichOneof("act") not in ("write", "amend"):
        raise Untimely("The last turn has been played and scored. To change more than a report, wind the game back.")
    ruling = Clerk(club, game, head.world).ruling(request)
    ruling.reason = reason_in(request.reason)
    _spare_filed_results(head, ruling)
    step, theatre = commit(club, game, ruling, head.head), theatre_of(club, game)
    return api.MakeRulingResponse(step=head.head + 1, events=[event_view(theatre, event) for event in step.events])


def _spare_filed_results(head: log.LoadResponse, ruling: Ruling) -> None:
    """Until the game runs on, a filed result is not in the World, and would be dropped if its battle were ended."""
    decided = {each.orders.ruling.battle for each in head.windows if each.orders.ruling.way == BattleTerms.OUTSIDE}
    locked = {fleet for battle in head.world.battles if battle.id in decided for fleet in battle.fleets}
    damaged = (each.id for each in head.world.fleets if any(ship.id in ruling.damage.ships for ship in each.ships))
    if locked & {ruling.move.fleet, ruling.remove.fleet, ruling.contact.first, ruling.contact.second, *damaged}:
        raise Untimely("That fleet is in a battle whose result you have entered. It is locked until that applies.")


def set_holding(club: Club, game: Game, request: api.SetHoldingRequest) -> api.SetHoldingResponse:
    club.log.SetHolding(log.SetHoldingRequest(campaign=game.campaign.id, holding=request.holding))
    return api.SetHoldingResponse()


def release_results(club: Club, game: Game, request: api.ReleaseResultsRequest) -> api.ReleaseResultsResponse:
    head = in_play(club, game, request.step)
    if not head.world.HasField("held"):
        raise Untimely("Nothing is held, so there is nothing to release.")
    commit(club, game, Ruling(release=Ruling.Release()), head.head)
    return api.ReleaseResultsResponse()


def in_play(club: Club, game: Game, step: int) -> log.LoadResponse:
    head = head_of(club, game)
    if step and step != head.head:
        raise Untimely(_MOVED_ON)
    if head.world.HasField("result"):
        raise Untimely("The game has ended. To change it, wind it back.")
    return head


@blaming("reason")
def reason_in(typed: str) -> str:
    if reason := limits.line(typed, "the reason", _REASON_CHARS):
        return reason
    raise Invalid("Give a reason. It goes in the log, and the players read it when the game ends.")


def commit(club: Club, game: Game, ruling: Ruling, head: int) -> Step:
    try:
        with untimely_on(_MOVED_ON, grpc.StatusCode.ABORTED):
            return club.rule(game.campaign.id, ruling, head)
    except OutOfOrder as refusal:
        raise Untimely(str(refusal)) from None
