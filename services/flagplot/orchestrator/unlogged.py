"""A game between automatic admirals that is not stored. Its steps are those that `running` would commit."""

from collections.abc import Iterator, Mapping, Sequence

from flagplot.engine.v1.orders_pb2 import Orders, Window
from flagplot.engine.v1.picture_pb2 import Briefing, Picture
from flagplot.engine.v1.ruling_pb2 import Ruling
from flagplot.engine.v1.world_pb2 import World
from flagplot.orchestrator.admirals import admirals_orders
from flagplot.orchestrator.step import Adjudication
from flagplot.orchestrator.umpires import Umpires


def unlogged_steps(
    umpires: Umpires,
    briefings: Sequence[Briefing],
    world: World,
    pictures: Mapping[str, Picture],
    windows: Sequence[Window],
    last_minute: int,
) -> Iterator[Adjudication]:
    """From any step's outcome to the result. At `last_minute` the umpire ends the game, if it has not ended."""
    while not world.HasField("result"):
        if world.minute >= last_minute:
            done = Adjudication(umpires, world, pictures).rule(Ruling(end=Ruling.End(), reason="Time is up"))
        else:
            orders = [
                _as_filed(umpires.under(world), briefings, window, pictures[window.station])
                for window in sorted(windows, key=lambda window: window.seat)
            ]
            done = Adjudication(umpires, world, pictures).play(orders)
        yield done
        world, pictures, windows = done.step.world, done.pictures, done.step.windows


def _as_filed(umpires: Umpires, briefings: Sequence[Briefing], window: Window, picture: Picture) -> Orders:
    _, orders = admirals_orders(umpires, briefings, window, picture)
    orders.seat = window.seat
    return orders
