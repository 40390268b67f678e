"""A side's shore batteries."""

from typing import Annotated, Literal

from pydantic import Field

from flagplot.engine.v1.chart_pb2 import Chart
from flagplot.engine.v1.classes_pb2 import ShoreBattery
from flagplot.engine.v1.setting_pb2 import Side
from flagplot.scenario.class_list import Register
from flagplot.scenario.faults import Place
from flagplot.scenario.forms import ANY_CASE, Form, Label, Name

_LIFE_HITS = {"open": 10, "temporary": 15, "permanent": 20}  # NWC F-48(b)


class ShoreBatteryEntry(Form):
    place: Name
    gun: Label
    guns: int = Field(ge=1, le=60)
    emplacement: Annotated[Literal["open", "temporary", "permanent"], ANY_CASE] = "permanent"


def shore_batteries(
    entries: dict[str, ShoreBatteryEntry], side: Side, chart: Chart, register: Register, place: Place
) -> list[ShoreBattery]:
    own = [port.name for port in chart.ports if port.country in (*side.countries, *side.allies)]
    batteries = []
    for name, entry in entries.items():
        port = (place / name / "place").pick(entry.place, own, "friendly port or town")
        if (gun := (place / name / "gun").pick(entry.gun, register.guns, "gun")) and port:
            battery = ShoreBattery(name=name, owner=side.id, place=port, guns=entry.guns)
            battery.gun.CopyFrom(register.guns[gun].gun(gun))
            battery.life_millihits = 1_000 * _LIFE_HITS[entry.emplacement]
            batteries.append(battery)
    return batteries
