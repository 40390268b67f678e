"""A ship's life, by the War College's formula (Construction of Fire Effect Tables, 1922, p. 31).

The formula and its constants are from Alvaro Radigales's transcription, github.com/doolanshire/Combat-Models.
"""

import math
from typing import Literal

ShipType = Literal[
    "battleship",
    "battlecruiser",
    "pre-dreadnought",
    "heavy cruiser",
    "armoured cruiser",
    "light cruiser",
    "destroyer",
    "minelayer",
    "minesweeper",
    "transport",
    "collier",
    "oiler",
    "submarine",
    "aircraft carrier",
    "seaplane carrier",
]
Build = Literal[
    "post-jutland battleship",
    "battleship",
    "old battleship",
    "post-jutland battlecruiser",
    "battlecruiser",
    "armoured cruiser",
    "old armoured cruiser",
    "light cruiser",
    "destroyer",
    "merchant",
    "submarine",
]

# The factor for construction, and the root of her whole area over her vital area.
_FACTORS: dict[Build, tuple[float, float]] = {
    "post-jutland battleship": (2.45, 3.16),
    "battleship": (2.16, 3.16),
    "old battleship": (1.92, 3.16),
    "post-jutland battlecruiser": (2.16, 2.65),
    "battlecruiser": (1.92, 2.65),
    "armoured cruiser": (1.68, 2.45),
    "old armoured cruiser": (1.44, 2.45),
    "light cruiser": (1.44, 2.45),
    "destroyer": (1.2, 2),
    "merchant": (1.2, 2.24),
    "submarine": (1.2, 1.41),  # Ruling R140.
}

USUAL_BUILD: dict[ShipType, Build] = {
    "battleship": "battleship",
    "battlecruiser": "battlecruiser",
    "pre-dreadnought": "old battleship",
    "heavy cruiser": "armoured cruiser",
    "armoured cruiser": "old armoured cruiser",
    "light cruiser": "light cruiser",
    "destroyer": "destroyer",
    "minelayer": "merchant",
    "minesweeper": "destroyer",
    "transport": "merchant",
    "collier": "merchant",
    "oiler": "merchant",
    "submarine": "submarine",
    "aircraft carrier": "light cruiser",
    "seaplane carrier": "merchant",
}


def life_hits(tons: int, build: Build) -> float:
    """The 14-inch penetrative hits that sink her, to two places."""
    construction, vitals = _FACTORS[build]
    size = round(math.cbrt(tons / 1_000), 9)
    return round(construction * vitals * size * size * size / (size * size + 3), 2)
