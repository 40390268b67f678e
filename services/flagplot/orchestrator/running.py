"""Playing one campaign on, a step at a time, until it ends or waits for a person."""

from collections.abc import Generator, Iterator

from flagplot.engine.v1 import eventlog_pb2 as log
from flagplot.engine.v1.log_pb2 import Charter, Step
from flagplot.engine.v1.picture_pb2 import Picture
from flagplot.engine.v1.ruling_pb2 import Ruling
from flagplot.engine.v1.world_pb2 import World
from flagplot.orchestrator import holding
from flagplot.orchestrator.admirals import admirals_orders
from flagplot.orchestrator.entries import entry_for
from flagplot.orchestrator.services import Services
from flagplot.orchestrator.step import Adjudication
from flagplot.orchestrator.umpires import Umpires
from flagplot.rules.names import UMPIRE_SEAT
from flagplot.runtime.theatres import THEATRES

ADMIRALS_KEY = "automatic admiral"


def steps(services: Services, campaign: str) -> Iterator[Step]:
    """Yields each step once it is committed. Raises the log's ABORTED if another orchestrator has got there first."""
    charter, umpires = _convene(services, campaign)
    while True:
        state = services.eventlog.Load(log.LoadRequest(campaign=campaign))
        waiting = [window for window in state.windows if window.open]
        if _is_stopped(state.world) or any(not window.automatic for window in waiting):
            return
        pictures = {picture.station: picture for picture in state.pictures}
        for window in waiting:
            _give_orders(umpires.under(state.world), campaign, charter, window, pictures[window.window.station])
        if not waiting and (yield from _until_a_window(umpires, campaign, state, pictures)):
            return


def rule(services: Services, campaign: str, ruling: Ruling, head: int) -> Step:
    """Commits a ruling that was made with the game at `head`. Raises OutOfOrder, or the log's ABORTED."""
    _, umpires = _convene(services, campaign)
    state = services.eventlog.Load(log.LoadRequest(campaign=campaign, at=ruling.rewind.to or head))
    ruling.open_seats[:] = [window.window.seat for window in state.windows if window.open]
    if ruling.HasField("rewind"):
        at_the_head = services.eventlog.GetCampaign(log.GetCampaignRequest(campaign=campaign))
        ruling.rewind.amendment.CopyFrom(at_the_head.amendment)
    done = Adjudication(umpires, state.world, {picture.station: picture for picture in state.pictures}).rule(ruling)
    entry = entry_for(done, state.head, state.head_hash)
    entry.seq = head + 1
    services.eventlog.Append(log.AppendRequest(campaign=campaign, entry=entry))
    return done.step


def _convene(services: Services, campaign: str) -> tuple[Charter, Umpires]:
    charter = services.charter_of(campaign)
    theatre = THEATRES.get(charter.setting_digest, lambda: services.setting_of(charter))
    return charter, Umpires(services, theatre, charter.seed)


def _until_a_window(
    umpires: Umpires, campaign: str, state: log.LoadResponse, pictures: dict[str, Picture]
) -> Generator[Step, None, bool]:
    """Returns whether the game must now wait for a person, which saves loading it only to find so."""
    head, head_hash, world = state.head, state.head_hash, state.world
    orders = [window.orders for window in state.windows]
    while True:
        done = Adjudication(umpires, world, pictures).play(orders)
        terms = _terms_for(umpires.services, campaign, done.step)
        people = {window.seat for window in done.step.windows} - set(terms.automatic_seats)
        if terms.holding and (people - {UMPIRE_SEAT} or done.step.world.HasField("result")):
            holding.hold(done.step)
        entry = entry_for(done, head, head_hash)
        umpires.services.eventlog.Append(log.AppendRequest(campaign=campaign, entry=entry))
        yield done.step
        head, head_hash, world, pictures, orders = entry.seq, entry.hash, done.step.world, done.pictures, []
        if done.step.windows or _is_stopped(world):
            return bool(people) or _is_stopped(world)


def _is_stopped(world: World) -> bool:
    return world.HasField("result") or world.HasField("held")


def _terms_for(services: Services, campaign: str, step: Step) -> log.GetCampaignResponse:
    """Who is automatic, and whether to hold, matter only to a step that would show a seat something."""
    if step.windows or step.world.HasField("result"):
        return services.eventlog.GetCampaign(log.GetCampaignRequest(campaign=campaign))
    return log.GetCampaignResponse()


def _give_orders(umpires: Umpires, campaign: str, charter: Charter, open_: log.SeatWindow, picture: Picture) -> None:
    """The automatic admiral writes and files his orders just as a player would."""
    window = open_.window
    text, orders = admirals_orders(umpires, charter.briefings, window, picture)
    umpires.services.eventlog.File(
        log.FileRequest(
            campaign=campaign,
            seat=window.seat,
            window=open_.number,
            key=ADMIRALS_KEY,
            entered_by="automatic admiral",
            orders=orders,
            text=text,
            ready=True,
        )
    )
