"""Three actions' tracks, and what history says came of them. docs/reference/history.md gives the sources.

The tracks and targets of the first two are simplified. A few of their times and ranges are published; the rest are a
language model's recollection, and unverified.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from benchmarks.history.script import Action, Fix, Line, Result

_HIPPER = ("Lützow", "Derfflinger", "Seydlitz", "Moltke", "Von der Tann")
_BEATTY = ("Lion", "Princess Royal", "Queen Mary", "Tiger", "New Zealand", "Indefatigable")
_EVAN_THOMAS = ("Barham", "Valiant", "Warspite", "Malaya")
_STURDEE, _SPEE = ("Invincible", "Inflexible"), ("Scharnhorst", "Gneisenau")


def _fixes(*rows: tuple[int, ...]) -> list[Fix]:
    return [Fix(*row) for row in rows]


# fmt: off
RUN_TO_THE_SOUTH = Action("jutland-1916", 1547, 1654, [
    Line(_HIPPER, 23, _fixes(
        (1547, 145), (1553, 145), (1556, 125), (1602, 135), (1611, 175), (1626, 165), (1629, 135), (1635, 110),
        (1641, 110), (1647, 130), (1653, 340),
    )),
    Line(_BEATTY, 24, _fixes(
        (1547, 110, 16_000, 240), (1554, 150, 13_000, 238), (1600, 175, 15_000, 240), (1605, 180, 17_500, 242),
        (1611, 175, 21_000, 245), (1615, 145, 19_000, 245), (1620, 145, 16_000, 245), (1626, 160, 14_400, 243),
        (1630, 160, 16_000, 240), (1638, 135, 19_000, 235), (1641, 135, 19_500, 235), (1644, 330, 19_000, 240),
        (1654, 350, 17_500, 265),
    )),
    Line(_EVAN_THOMAS, 24, _fixes(
        (1547, 100, 27_000, 290), (1605, 120, 21_500, 285), (1608, 150, 20_000, 283), (1620, 155, 19_000, 280),
        (1630, 150, 19_500, 275), (1640, 140, 20_000, 270), (1654, 150, 18_000, 268),
    )),
], {
    "Lützow": {1547: "Lion"},
    "Derfflinger": {1547: "Princess Royal", 1617: "Queen Mary", 1626: "Princess Royal"},
    "Seydlitz": {1547: "Queen Mary", 1626: "Tiger"},
    "Moltke": {1547: "Tiger"},
    "Von der Tann": {1547: "Indefatigable", 1605: "New Zealand", 1617: "Barham", 1626: "New Zealand"},
    "Lion": {1547: "Lützow"},
    "Princess Royal": {1547: "Lützow"},
    "Queen Mary": {1547: "Seydlitz", 1617: "Derfflinger"},
    "Tiger": {1547: "Moltke"},
    "New Zealand": {1547: "Moltke", 1605: "Von der Tann"},
    "Indefatigable": {1547: "Von der Tann"},
    "Barham": {1608: "Von der Tann", 1614: "Moltke", 1644: "Seydlitz"},
    "Valiant": {1611: "Moltke"},
    "Warspite": {1611: "Von der Tann"},
    "Malaya": {1614: "Von der Tann"},
})

FALKLANDS = Action("falklands-1914", 1323, 1750, [
    Line(_SPEE, 18, _fixes(
        (1323, 70), (1355, 80), (1405, 170), (1450, 170), (1456, 85), (1524, 85), (1530, 250), (1617, 240),
        (1700, 230), (1750, 270),
    )),
    Line(_STURDEE, 22, _fixes(
        (1323, 75, 14_000, 340), (1340, 75, 13_000, 345), (1346, 50, 13_500, 345), (1400, 60, 16_000, 345),
        (1410, 150, 18_500, 345), (1445, 150, 15_000, 345), (1451, 90, 14_500, 350), (1503, 85, 11_000, 355),
        (1515, 85, 12_000, 0), (1521, 290, 13_500, 0), (1533, 250, 12_000, 350), (1617, 240, 12_000, 330),
        (1640, 240, 12_000, 330), (1715, 245, 10_000, 335), (1750, 270, 8_000, 350),
    )),
], {
    "Invincible": {1325: "Gneisenau", 1335: "Scharnhorst", 1400: "", 1445: "Scharnhorst", 1617: "Gneisenau"},
    "Inflexible": {1325: "Scharnhorst", 1335: "Gneisenau", 1400: "", 1445: "Gneisenau"},
    "Scharnhorst": {1330: "Invincible", 1400: "", 1453: "Invincible"},
    "Gneisenau": {1330: "Inflexible", 1400: "", 1453: "Inflexible"},
})

# The time, Sydney's course, Emden's range and bearing, and her course. They are worked from Alvaro Radigales's table
# in github.com/doolanshire/Combat-Models (MIT).
_COCOS = (
    (940, 340, 9_900, 269, 334), (943, 356, 10_000, 265, 359), (946, 4, 10_100, 263, 359),
    (949, 7, 10_300, 261, 2), (952, 3, 10_600, 259, 2), (955, 3, 10_600, 256, 9),
    (958, 1, 10_400, 253, 11), (1001, 0, 10_000, 249, 37), (1004, 354, 9_200, 243, 95),
    (1007, 333, 8_600, 228, 112), (1010, 312, 8_500, 208, 105), (1013, 296, 8_200, 194, 91),
    (1016, 280, 8_000, 178, 76), (1019, 272, 7_800, 163, 65), (1022, 263, 7_900, 146, 21),
    (1025, 261, 7_500, 140, 280), (1028, 258, 7_300, 136, 272), (1031, 259, 7_000, 137, 274),
    (1034, 259, 6_400, 138, 274), (1037, 261, 5_700, 138, 274), (1040, 305, 5_300, 143, 275),
    (1043, 58, 5_500, 174, 315), (1046, 65, 5_300, 191, 56), (1049, 67, 5_600, 196, 62),
    (1052, 69, 5_900, 203, 69), (1055, 73, 6_900, 204, 184), (1058, 89, 9_500, 221, 291),
    (1101, 221, 10_200, 237, 296), (1104, 268, 9_200, 252, 307), (1107, 282, 8_400, 248, 298),
    (1110, 293, 7_900, 247, 295), (1113, 291, 7_900, 252, 324), (1116, 284, 7_200, 259, 347),
)
# fmt: on
COCOS = Action(
    Path(__file__).with_name("cocos.yaml"),
    940,
    1116,
    [
        Line(["Sydney"], 20, [Fix(hhmm, course) for hhmm, course, *_ in _COCOS]),
        Line(["Emden"], 17, [Fix(hhmm, course, out_yd, bearing) for hhmm, _, out_yd, bearing, course in _COCOS]),
    ],
    {"Sydney": {940: "Emden"}, "Emden": {940: "Sydney"}},
)

Measure = Callable[[Result], float]


class Figure(NamedTuple):
    label: str
    history: float
    of: Measure
    # The model's median should be within this factor: 3 for a claimed or uncertain figure.
    factor: int = 2
    # One ship's part of a total.
    detail: bool = False


def _sum(counts: Counter[str], ships: Sequence[str]) -> int:
    return sum(counts[ship] for ship in ships)


def _made(*ships: str) -> Measure:
    return lambda result: _sum(result.made, ships)


def _taken(ship: str) -> Measure:
    return lambda result: result.taken[ship]


def _rounds(*ships: str) -> Measure:
    return lambda result: _sum(result.rounds, ships)


def _hits_pct(*ships: str) -> Measure:
    return lambda result: 100 * _sum(result.made, ships) / _sum(result.rounds, ships)


def _lost(*ships: str) -> Measure:
    return lambda result: result.lost(ships)


_HITS_TAKEN = dict(zip((*_BEATTY, "Barham", *_HIPPER), (9, 6, 7, 14, 1, 5, 2, 4, 0, 5, 6, 2), strict=True))

ACTIONS: dict[str, tuple[Action, list[Figure]]] = {
    "Run to the South": (
        RUN_TO_THE_SOUTH,
        [
            Figure("Hits by the German battlecruisers", 44, _made(*_HIPPER)),
            Figure("Hits by the British battlecruisers", 11, _made(*_BEATTY)),
            Figure("Hits by the 5th Battle Squadron", 6, _made(*_EVAN_THOMAS)),
            Figure("British ships lost", 2, _lost(*_BEATTY, *_EVAN_THOMAS)),
            Figure("German ships lost", 0, _lost(*_HIPPER)),
            *(Figure(f"Hits on {ship}", hits, _taken(ship), detail=True) for ship, hits in _HITS_TAKEN.items()),
        ],
    ),
    "Falklands": (
        FALKLANDS,
        [
            Figure("British 12-inch rounds", 513 + 661, _rounds(*_STURDEE)),
            Figure("Of those, hits in per cent (uncertain)", 100 * 80 / 1_174, _hits_pct(*_STURDEE), factor=3),
            Figure("German armoured cruisers lost", 2, _lost(*_SPEE)),
            Figure("British battlecruisers lost", 0, _lost(*_STURDEE)),
        ],
    ),
    "Sydney and Emden": (
        COCOS,
        [
            Figure("Sydney's rounds", 670, _rounds("Sydney")),
            Figure("Sydney's hits in per cent (claimed)", 100 * 100 / 670, _hits_pct("Sydney"), factor=3),
            Figure("Emden's hits in per cent (uncertain)", 100 * 16 / 1_400, _hits_pct("Emden"), factor=3),
            Figure("Emden lost", 1, _lost("Emden")),
            Figure("Sydney lost", 0, _lost("Sydney")),
        ],
    ),
}
