"""The umpire enters the orders of a player who will only email."""

from collections.abc import Iterator
from dataclasses import replace

from flagplot.api.v1 import by_mail_pb2 as api
from flagplot.api.v1.club_pb2 import CheckOrdersRequest, SubmitOrdersRequest
from flagplot.club import limits, ordering, places, sifting
from flagplot.club.denials import Invalid, Untimely, blaming
from flagplot.club.game import Game, Sitting, sit
from flagplot.club.mail import outbox
from flagplot.club.ports import Club
from flagplot.club.tables import MemberRow
from flagplot.rules.aviation import bases_on, squadrons_of
from flagplot.rules.names import counted, name_of
from flagplot.runtime.database import reading

_MESSAGE_CHARS, _MESSAGE_LINES = 200_000, 3_000


@blaming("message")
def find_orders(club: Club, game: Game, request: api.FindOrdersRequest) -> api.FindOrdersResponse:
    with blaming("seat"):
        sitting = sit(club, game, request.seat)
    message = limits.text(request.message, "the message", _MESSAGE_CHARS)
    if message.count("\n") > _MESSAGE_LINES:
        raise Invalid(f"The limit is {_MESSAGE_LINES:,} lines. Leave out any attachment.")
    try:
        sifted = sifting.sift(message, _names(sitting))
    except (LookupError, ValueError):
        raise Invalid("That message's source cannot be read. Paste its text, as your mail program shows it.") from None
    checked = ordering.check_orders(club, sitting, CheckOrdersRequest(text=sifted.orders))
    return api.FindOrdersResponse(
        text=sifted.orders,
        lines=[api.FindOrdersResponse.Line(text=line.text, kind=line.kind) for line in sifted.lines],
        faults=checked.faults,
        read_back=checked.read_back,
        window=sitting.shown.window.number if sitting.orders_wanted else 0,
        warnings=_warnings(sitting, sifted, _holder(club, sitting)),
    )


def _names(sitting: Sitting) -> set[str]:
    picture = sitting.shown.picture
    ships = [ship for force in picture.forces for ship in force.fleet.ships]
    ids = [force.fleet.id for force in picture.forces] + [patrol.id for patrol in picture.patrols]
    ids += [ship.id for ship in ships] + [troops.id for troops in picture.ashore.troops]
    ids += [each.id for _, each in squadrons_of(bases_on(picture))]
    return {*map(name_of, ids), *(ship.division for ship in ships)} - {""}


def _warnings(sitting: Sitting, sifted: sifting.Sifted, holder: MemberRow | None) -> Iterator[str]:
    if not sitting.orders_wanted:
        yield f"{sitting.briefing.title} has no window open, so nothing can be filed now."
    if holder and holder.email and sifted.sender and sifted.sender.lower() != holder.email:
        yield f"This is from {sifted.sender}, but the seat's player writes from {holder.email}."
    if not sifted.orders:
        yield "No orders were found. Quoted text is never taken for orders."
    if doubtful := sum(line.kind == sifting.DOUBTFUL for line in sifted.lines):
        yield f"Look at {counted(doubtful, 'line')} left out that may be meant as orders."
    if sitting.orders_wanted and sitting.shown.window.HasField("receipt"):
        yield "These will take the place of the orders already filed in this window."


@blaming("seat")
def enter_orders(club: Club, game: Game, request: api.EnterOrdersRequest) -> api.EnterOrdersResponse:
    sitting = replace(sit(club, game, request.seat), entered_by="umpire")
    submission = SubmitOrdersRequest(
        window=request.window, text=request.text, ready=request.ready, idempotency_key=request.idempotency_key
    )
    try:
        filed = ordering.submit_orders(club, sitting, submission)
    except Untimely as untimely:
        raise Untimely(
            f"{sitting.briefing.title} has no window {request.window} open, so nothing was filed."
        ) from untimely
    holder = _holder(club, sitting)
    mailed_to = holder.email if holder and holder.email and outbox.takes_mail(club, holder) else ""
    return api.EnterOrdersResponse(receipt=filed.receipt, read_back=filed.read_back, mailed_to=mailed_to)


def _holder(club: Club, sitting: Sitting) -> MemberRow | None:
    with reading(club.database) as session:
        held = places.holders(session, sitting.campaign.id).get(sitting.seat)
    return held[1] if held else None
