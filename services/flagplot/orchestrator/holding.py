"""A hold only withholds release. What a step would have shown the seats waits in its World until the umpire's word."""

from flagplot.engine.v1.log_pb2 import Step
from flagplot.rules.names import UMPIRE_SEAT


def hold(step: Step) -> None:
    """The umpire's own window still opens."""
    held = step.world.held
    held.SetInParent()
    windows = {window.seat: window for window in (*held.windows, *step.windows)}
    own = windows.pop(UMPIRE_SEAT, None)
    del held.windows[:], step.windows[:]
    held.windows.extend(windows.values())
    step.windows.extend([own] if own else [])
    if step.world.HasField("result"):
        held.result.CopyFrom(step.world.result)
        step.world.ClearField("result")


def release(step: Step) -> None:
    world = step.world
    if world.held.HasField("result"):
        world.result.CopyFrom(world.held.result)
    if not world.HasField("result"):
        step.windows.extend(world.held.windows)
    world.ClearField("held")
