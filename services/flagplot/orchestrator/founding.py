"""Starting a campaign from a scenario's opening."""

from collections.abc import Iterator, Sequence

from flagplot.engine.v1.command_pb2 import CheckOrdersRequest, Fault
from flagplot.engine.v1.eventlog_pb2 import FoundRequest
from flagplot.engine.v1.log_pb2 import Charter
from flagplot.engine.v1.picture_pb2 import Briefing
from flagplot.orchestrator.entries import entry_for
from flagplot.orchestrator.services import Services
from flagplot.orchestrator.step import Adjudication
from flagplot.orchestrator.umpires import Umpires
from flagplot.rules.chain import founding_hash
from flagplot.runtime.theatres import theatre_for
from flagplot.scenario.opening import Opening


def found(
    services: Services,
    campaign: str,
    opening: Opening,
    seed: str,
    automatic_seats: Sequence[str] = (),
    window_hours: int = 0,
) -> None:
    """Stores the campaign with every seat's first window open. Repeating it changes nothing."""
    umpires, first = begin(services, opening, seed)
    charter = Charter(
        scenario=opening.name, setting_digest=umpires.theatre.digest, seed=seed, briefings=opening.briefings
    ).SerializeToString()
    services.eventlog.Found(
        FoundRequest(
            campaign=campaign,
            charter=charter,
            setting=opening.setting.SerializeToString(),
            entry=entry_for(first, 0, founding_hash(charter)),
            automatic_seats=automatic_seats,
            window_hours=window_hours,
        )
    )


def faults_in_plans(services: Services, opening: Opening) -> Iterator[tuple[Briefing, str, Fault]]:
    """What would be said to a player who gave one of the scenario's plans as his first orders."""
    opening = opening.with_seats(opening.optional_seats)
    umpires, first = begin(services, opening, seed="")
    windows = {window.seat: window for window in first.step.windows}
    for briefing in opening.briefings:
        window = windows[briefing.seat]
        for plan in briefing.plans:
            request = CheckOrdersRequest(picture=first.pictures[window.station], window=window, text=plan.orders)
            for fault in umpires.consult(services.command.CheckOrders, request).faults:
                yield briefing, plan.name, fault


def begin(services: Services, opening: Opening, seed: str) -> tuple[Umpires, Adjudication]:
    umpires = Umpires(services, theatre_for(opening.setting.SerializeToString()), seed)
    pictures = {picture.station: picture for picture in opening.pictures}
    return umpires, Adjudication(umpires, opening.world, pictures).open()
