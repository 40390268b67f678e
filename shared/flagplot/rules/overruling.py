"""What every ruling of the umpire's has in common, whichever service it falls to (NWC A-9, WO ch. II)."""

from collections.abc import Callable, Mapping
from typing import Any

from flagplot.engine.v1.events_pb2 import Event, Term
from flagplot.engine.v1.fleet_pb2 import Fleet, Ship
from flagplot.engine.v1.ruling_pb2 import Judgement, Ruling
from flagplot.rules.condition import damage_millihits
from flagplot.rules.names import name_of
from flagplot.rules.scene import Scene
from flagplot.rules.theatre import Theatre

RULE = "NWC A-9"


class OutOfOrder(Exception):
    """A ruling that cannot be made as the game stands. Says why, and what the umpire can do."""


def judge(scene: Scene, ruling: Ruling, acts: Mapping[str, Callable[[Scene, Ruling], None]]) -> Judgement:
    try:
        acts[ruling.WhichOneof("act") or ""](scene, ruling)
    except OutOfOrder as refusal:
        return Judgement(refusal=str(refusal))
    return Judgement(world=scene.world, outcome=scene.outcome)


def enter(scene: Scene, ruling: Ruling, kind: Event.Kind.ValueType, deed: str, *subjects: str, **working: Any) -> None:
    """Logs the ruling with its reason. `deed` completes a sentence that begins "The umpire"."""
    terms = [*working.pop("terms", ()), Term(rule=RULE, label="the umpire's reason", value=ruling.reason)]
    stop = "" if deed.endswith(".”") else "."
    scene.record(
        kind, f"The umpire {deed}{stop} His reason: {ruling.reason}", *subjects, rule=RULE, terms=terms, **working
    )


def at_his_disposal(scene: Scene, fleet_id: str) -> Fleet:
    if fleet_id in scene.held():
        raise OutOfOrder(
            f"{name_of(fleet_id)} is in a battle that was fought outside, and is locked until its result applies."
            " Wait for that, or wind the game back and enter another result."
        )
    return scene.fleets[fleet_id]


def damage_to_reach(theatre: Theatre, ship: Ship, damage_pct: int) -> tuple[int, int]:
    """What must be added above water and under it, for a ship's damage to be as the umpire says.

    New damage is shared as the house rule for waterline hits has it. A repair, which is negative, stops leaks first.
    """
    more = -(-theatre.class_of(ship).life_millihits * damage_pct // 100) - damage_millihits(ship)
    leaks = int(more * theatre.house["gunnery"]["waterline_pct"] / 100)
    below = leaks if more > 0 else max(more, -ship.under_water_millihits)
    return more - below, below
