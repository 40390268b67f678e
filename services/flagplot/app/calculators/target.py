"""The ship that `flagplot calc gunfire` fires at, and how many hits she will bear."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field, with_config

from flagplot.app.calculators.facts import CHECKED
from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.rules.condition import Size, apparent_size
from flagplot.scenario.life import USUAL_BUILD, ShipType, life_hits

_SIZED_BY_TYPE = {"submarine": ShipClass.SUBMARINE, "aircraft carrier": ShipClass.AIRCRAFT_CARRIER}


@with_config(CHECKED)
@dataclass(kw_only=True)
class Target:
    target_tons: Annotated[int, Field(ge=20, le=100_000)]
    target_type: ShipType | None = None

    @property
    def size(self) -> Size:
        ship_type = _SIZED_BY_TYPE.get(self.target_type or "", ShipClass.TYPE_UNSPECIFIED)
        return apparent_size(ShipClass(tons=self.target_tons, type=ship_type))

    @property
    def life_hits(self) -> float | None:
        return max(0.01, life_hits(self.target_tons, USUAL_BUILD[self.target_type])) if self.target_type else None


def hits_to_sink(life: float, damage_pct: float, harm_of_a_hit: Callable[[int], float]) -> float:
    """By damage alone, with no magazine reached. A hit's harm is asked for at each ten per cent of her damage."""
    return sum(
        life * min(10, tens + 10 - damage_pct) / 100 / harm_of_a_hit(tens)
        for tens in range(int(damage_pct // 10 * 10), 100, 10)
    )
