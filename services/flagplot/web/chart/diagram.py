"""Forces drawn to scale on plain paper, north up, as the umpire would with his dividers (NCC 7.15)."""

from collections.abc import Sequence
from dataclasses import dataclass

from flagplot.api.v1.outside_pb2 import SetUpSheet
from flagplot.web.chart.action import is_small_craft

WIDTH = 700
_MARGIN_X, _MARGIN_Y, _LEAST_SPAN_YD = 130, 45, 3_000
_SCALES_YD = (200, 500, 1_000, 2_000, 5_000, 10_000, 20_000, 50_000)
# The room that a name takes.
_LETTER, _LINE = 6.2, 13


@dataclass
class Pin:
    x: float
    y: float
    side: str
    course_deg: int
    small: bool
    # Empty if it would print over something.
    label: str = ""
    label_x: float = 0
    label_y: float = 0


@dataclass(frozen=True)
class Diagram:
    width: int
    height: int
    pins: list[Pin]
    scale_yd: int
    scale_length: float


def diagram(forces: Sequence[SetUpSheet.Force], by_division: bool, most_height: int) -> Diagram:
    """Each force is named at its flagship, or each division at its leader."""
    places = [station.at for force in forces for station in force.stations]
    xs, ys = [at.x_yd for at in places], [at.y_yd for at in places]
    across_yd, down_yd = max(xs) - min(xs), max(ys) - min(ys)
    yards = max(max(across_yd, _LEAST_SPAN_YD) / (WIDTH - 2 * _MARGIN_X), down_yd / (most_height - 2 * _MARGIN_Y))
    height, pins = round(down_yd / yards) + 2 * _MARGIN_Y, []
    named: dict[tuple[str, str], Pin] = {}
    for force in forces:
        for station in force.stations:
            x = WIDTH / 2 + (station.at.x_yd - (min(xs) + max(xs)) / 2) / yards
            y = _MARGIN_Y + (max(ys) - station.at.y_yd) / yards
            pins.append(
                Pin(round(x, 1), round(y, 1), force.side, station.course_deg, is_small_craft(station.ship.type))
            )
            named.setdefault((force.side, station.ship.division if by_division else force.name), pins[-1])
    taken = [(pin.x - 5, pin.y - 5, pin.x + 5, pin.y + 5) for pin in pins]
    for (_, name), pin in named.items():
        _letter(pin, name, taken)
    scale_yd = max((each for each in _SCALES_YD if each / yards <= _MARGIN_X), default=_SCALES_YD[0])
    return Diagram(WIDTH, height, pins, scale_yd, round(scale_yd / yards, 1))


def _letter(pin: Pin, name: str, taken: list[tuple[float, float, float, float]]) -> None:
    """In the nearest clear place round the pin."""
    half = len(name) * _LETTER / 2
    for gap in (11, 22, 34):
        for east, south in ((0, -1), (0, 1), (1, 0), (-1, 0), (1, -1), (-1, -1), (1, 1), (-1, 1)):
            x, y = pin.x + east * (gap + half), pin.y + south * (gap + _LINE / 2)
            left, top, right, bottom = box = (x - half, y - _LINE / 2, x + half, y + _LINE / 2)
            clear = not any(left < x1 and x0 < right and top < y1 and y0 < bottom for x0, y0, x1, y1 in taken)
            if clear and left >= 0 and right <= WIDTH:
                pin.label, pin.label_x, pin.label_y = name, round(x, 1), round(y + 4, 1)
                taken.append(box)
                return
