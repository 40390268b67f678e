"""Ships lost to gunfire, each as one request to `flagplot calc gunfire` for the hits that would sink her.

The ships' figures and the ranges are a language model's recollection, and so are the hits that are marked as recalled.
"""

from typing import NamedTuple

from flagplot.app.calculators import gunfire


class Sinking(NamedTuple):
    name: str
    year: int
    calibre_in: float
    range_yd: int
    target_type: str
    target_tons: int
    target_belt_in: float
    target_deck_in: float
    shell_quality: str
    hits: int

    def model(self) -> float:
        facts = {key: fact for key, fact in self._asdict().items() if key not in ("name", "hits")}
        return float(str(gunfire.answer(facts | {"guns": 1})["hits_to_sink"]))


SINKINGS = (
    Sinking("Emden, run aground (claimed)", 1914, 6, 7_000, "light cruiser", 3_600, 0, 1, "poor", 100),
    Sinking("Scharnhorst (uncertain)", 1914, 12, 12_000, "armoured cruiser", 11_400, 6, 2, "poor", 40),
    Sinking("Blücher, also torpedoed (recalled)", 1915, 13.5, 12_000, "armoured cruiser", 15_600, 7, 2.7, "poor", 70),
    Sinking("Warrior, foundered (recalled)", 1916, 12, 8_000, "armoured cruiser", 13_550, 6, 1.5, "average", 15),
    Sinking("Wiesbaden, also torpedoed (recalled)", 1916, 12, 9_000, "light cruiser", 5_100, 2.4, 1, "poor", 15),
    Sinking("Lützow, flooded and scuttled", 1916, 13.5, 12_000, "battlecruiser", 26_300, 12, 3, "poor", 24),
    Sinking("Bismarck, also torpedoed (uncertain)", 1941, 15, 10_000, "battleship", 41_700, 12.6, 4.7, "good", 80),
)
