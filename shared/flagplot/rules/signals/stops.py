"""When signals stop the clock."""

from collections.abc import Iterator

from flagplot.engine.v1.world_pb2 import Signal, World
from flagplot.rules.signals.routing import ready_minute


def minutes_that_matter(world: World) -> Iterator[int]:
    """A step must not run past an order's arrival, or past the hour at which some signal is to be handed in."""
    yield from (signal.delivery_minute for signal in world.signals if _changes_things(signal))
    yield from (traffic.dispatch.origin_minute for traffic in world.postdated)
    for traffic in (each for each in world.traffic if each.overheard or _changes_things(each.content)):
        for hop in (hop for hop in traffic.dispatch.hops if not hop.HasField("start_minute")):
            if (ready := ready_minute(traffic.dispatch, hop)) is not None:
                yield max(ready, world.minute) + hop.call_min + hop.text_min


def _changes_things(signal: Signal) -> bool:
    return any(field.name in ("order", "patrol", "plan", "air", "troops") for field, _ in signal.ListFields())
