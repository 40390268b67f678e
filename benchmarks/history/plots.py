"""The plots of docs/reference/history.md, as SVG."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from html import escape

from benchmarks.history.comparing import Comparison
from benchmarks.history.others import Other

_INK, _MODEL, _OUTSIDE, _HISTORY, _FAINT = "#222", "#35618f", "#b9c8d8", "#c2410c", "#ddd"
_WIDTH, _PANEL_WIDTH, _PANEL_HEIGHT, _BARS_WIDTH, _BARS_HEIGHT = 900, 300, 125, 255, 60
_MOST_BARS = 40


def _svg(height: int, title: str, parts: Iterable[str]) -> str:
    lettering = 'font-family="sans-serif" font-size="12"'
    head = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {height}" {lettering}>'
    paper = f'<rect width="{_WIDTH}" height="{height}" fill="#fff"/>'
    return "\n".join([head, f"<title>{escape(title)}</title>", paper, *parts, "</svg>\n"])


def _text(x: float, y: float, words: str, anchor: str = "start", colour: str = _INK, bold: bool = False) -> str:
    weight = ' font-weight="bold"' * bold
    return f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}" fill="{colour}"{weight}>{escape(words)}</text>'


def _line(x: float, y: float, to_x: float, to_y: float, colour: str, width: float = 1) -> str:
    return f'<path d="M{x:.1f} {y:.1f}L{to_x:.1f} {to_y:.1f}" stroke="{colour}" stroke-width="{width}"/>'


def _box(x: float, y: float, width: float, height: float, colour: str) -> str:
    return f'<rect x="{x:.1f}" y="{y:.1f}" width="{width:.1f}" height="{height:.1f}" fill="{colour}"/>'


def _dot(x: float, y: float, colour: str) -> str:
    return f'<circle cx="{x:.1f}" cy="{y:.1f}" r="4" fill="{colour}"/>'


def spreads(comparisons: Sequence[Comparison]) -> str:
    """A histogram of the seeds for each figure, three to a row, with a heading for each action."""
    parts = [_box(20, 10, 12, 12, _MODEL), _text(38, 20, "Seeds in the central 90%")]
    parts += [_box(210, 10, 12, 12, _OUTSIDE), _text(228, 20, "Other seeds")]
    parts += [_line(330, 8, 330, 24, _HISTORY, 2), _text(338, 20, "History")]
    top = 30
    for action in dict.fromkeys(each.action for each in comparisons):
        own = [each for each in comparisons if each.action == action]
        parts.append(_text(20, top + 22, action, bold=True))
        for place, each in enumerate(own):
            parts += _panel(each, 20 + place % 3 * (_PANEL_WIDTH - 5), top + 44 + place // 3 * _PANEL_HEIGHT)
        top += 24 + math.ceil(len(own) / 3) * _PANEL_HEIGHT
    return _svg(top, "The model's results in each action, against history", parts)


def _panel(compared: Comparison, left: int, top: int) -> list[str]:
    history, (low, high) = compared.figure.history, compared.interval
    most = max(compared.results[-1], history, 2)
    whole = all(each == int(each) for each in compared.results)
    step = next(each for each in (0.1, 0.2, 0.5, 1, 2, 5, 10, 20, 50, 100) if each >= max(whole, most / _MOST_BARS))
    bars = int(most / step + 0.5) + 2
    width, base = _BARS_WIDTH / bars, top + 22 + _BARS_HEIGHT

    def x_of(value: float) -> float:
        return left + (value / step + 0.5) * width

    every = Counter(int(each / step + 0.5) for each in compared.results)
    central = Counter(int(each / step + 0.5) for each in compared.results if low <= each <= high)
    parts = [_text(left, top, compared.figure.label), _line(left, base, left + _BARS_WIDTH, base, _INK)]
    for counts, colour in ((every, _OUTSIDE), (central, _MODEL)):
        for bar, count in sorted(counts.items()):
            height = max(1, _BARS_HEIGHT * count / max(every.values()))
            parts.append(_box(left + bar * width + 0.5, base - height, width - 1, height, colour))
    tick = next(each for each in (1, 2, 5, 10, 20, 50, 100, 200, 500) if each >= most / 5)
    parts += [_text(x_of(value), base + 14, f"{value:,}", "middle") for value in range(0, int(most) + 1, tick)]
    said = f"{round(history, 1):,g}" + ("" if compared.inside else ", a miss")
    parts.append(_line(x_of(history), top + 20, x_of(history), base, _HISTORY, 2))
    return [*parts, _text(x_of(history), top + 16, said, "middle", _HISTORY)]


def hit_rates(others: Sequence[Other]) -> str:
    """History and the model on a scale of ratios, one action to a line."""
    left, least_pct, most_pct, height = 400, 0.25, 64, 100 + 20 * len(others) + 30

    def x_of(pct: float) -> float:
        return left + (_WIDTH - left - 30) * math.log(pct / least_pct) / math.log(most_pct / least_pct)

    parts = [_dot(26, 16, _HISTORY), _text(36, 20, "History"), _dot(106, 16, _MODEL), _text(116, 20, "The model")]
    parts.append(_text((left + _WIDTH - 30) / 2, 20, "Hits for each hundred rounds", "middle"))
    for pct in (0.25, 0.5, 1, 2, 4, 8, 16, 32, 64):
        parts += [_line(x_of(pct), 48, x_of(pct), height - 10, _FAINT), _text(x_of(pct), 42, f"{pct:g}", "middle")]
    y = 40
    for fitted, heading in ((True, "Fitted to"), (False, "Held out")):
        y += 28
        parts.append(_text(20, y + 4, heading, bold=True))
        for other in (each for each in others if each.fitted == fitted):
            y, model_x = y + 20, x_of(other.model()[0])
            parts.append(_text(20, y + 4, f"{other.year}  {other.name}"))
            if other.hits:
                parts += [_line(model_x, y, x_of(other.hits_pct), y, _INK), _dot(x_of(other.hits_pct), y, _HISTORY)]
            else:
                parts.append(_text(left + 4, y + 4, "none", colour=_HISTORY))
            parts.append(_dot(model_x, y, _MODEL))
    return _svg(height, "Hit rates in other actions, against the model", parts)
