"""Playing one campaign on, a step at a time, until it ends or waits for a person."""

from collections.abc import Iterator

from flagplot.engine.v1 import eventlog_pb2 as log
from flagplot.engine.v1.command_pb2 import CheckOrdersRequest, PlanRequest
from flagplot.engine.v1.log_pb2 import Charter, Step
from flagplot.engine.v1.picture_pb2 import Picture
from flagplot.orchestrator.entries import entry_for
from flagplot.orchestrator.services import Services
from flagplot.orchestrator.step import Adjudication
from flagplot.orchestrator.umpires import Umpires
from flagplot.runtime.theatres import THEATRES
from flagplot.sea.dice import Dice

ADMIRALS_KEY = "automatic admiral"


def steps(services: Services, campaign: str) -> Iterator[Step]:
    """Yields each step once it is committed. Raises the log's ABORTED if another orchestrator has got there first."""
    charter = Charter.FromString(services.eventlog.GetCampaign(log.GetCampaignRequest(campaign=campaign)).charter)
    digest = charter.setting_digest
    theatre = THEATRES.get(digest, lambda: services.eventlog.GetSetting(log.GetSettingRequest(digest=digest)).setting)
    umpires = Umpires(services, theatre, charter.seed)
    while True:
        state = services.eventlog.Load(log.LoadRequest(campaign=campaign))
        waiting = [window for window in state.windows if window.open]
        if state.world.HasField("result") or any(not window.automatic for window in waiting):
            return
        pictures = {picture.station: picture for picture in state.pictures}
        for window in waiting:
            _give_orders(umpires, campaign, charter, window, pictures[window.window.station])
        if not waiting:
            yield from _until_a_window(umpires, campaign, state, pictures)


def _until_a_window(
    umpires: Umpires, campaign: str, state: log.LoadResponse, pictures: dict[str, Picture]
) -> Iterator[Step]:
    head, head_hash, world = state.head, state.head_hash, state.world
    orders = [window.orders for window in state.windows]
    while True:
        done = Adjudication(umpires, world, pictures).play(orders)
        entry = entry_for(done, head, head_hash)
        umpires.services.eventlog.Append(log.AppendRequest(campaign=campaign, entry=entry))
        yield done.step
        head, head_hash, world, pictures, orders = entry.seq, entry.hash, done.step.world, done.pictures, []
        if done.step.windows or world.HasField("result"):
            return


def _give_orders(umpires: Umpires, campaign: str, charter: Charter, open_: log.SeatWindow, picture: Picture) -> None:
    """The automatic admiral writes and files his orders just as a player would."""
    command, window = umpires.services.command, open_.window
    briefing = next(briefing for briefing in charter.briefings if briefing.seat == window.seat)
    planning = PlanRequest(picture=picture, window=window, briefing=briefing)
    text = umpires.consult(command.Plan, planning, Dice(umpires.seed).private_seed(window.seat)).text
    read = umpires.consult(command.CheckOrders, CheckOrdersRequest(picture=picture, window=window, text=text))
    umpires.services.eventlog.File(
        log.FileRequest(
            campaign=campaign,
            seat=window.seat,
            window=open_.number,
            key=ADMIRALS_KEY,
            entered_by="automatic admiral",
            orders=read.orders,
            text=text,
            ready=True,
        )
    )
