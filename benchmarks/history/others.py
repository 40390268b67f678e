"""Other actions, each as one request to `flagplot calc gunfire`: a gun, a target, a mean range and the year.

Rounds and hits are from the notes of github.com/sharpneli/fleetwright, which name a public page for each, unless they
are marked as recalled. The guns' figures, the targets and most mean ranges are a language model's recollection,
and unverified.
"""

from typing import NamedTuple

from flagplot.app.calculators import gunfire


class Other(NamedTuple):
    name: str
    year: int
    # Calibre in inches, shell in pounds, and muzzle velocity in feet a second.
    gun: tuple[float, int, int]
    range_yd: int
    target_tons: int
    rounds: int
    hits: int
    # Whether the house rule's figures were chosen with an eye on it.
    fitted: bool
    # Rounds for each gun that bore in each minute, lulls included, where that can be judged.
    rate: float | None = None
    illumination: str = "day"

    @property
    def hits_pct(self) -> float:
        return 100 * self.hits / self.rounds

    def model(self) -> tuple[float, float]:
        """Hits in per cent, and rounds a gun a minute."""
        facts: dict[str, object] = dict(zip(("calibre_in", "shell_lb", "muzzle_fps"), self.gun, strict=True))
        facts |= {key: getattr(self, key) for key in ("year", "range_yd", "target_tons", "illumination")}
        answer = gunfire.answer(facts | {"guns": 1})
        return 100 * float(str(answer["hit_chance"])), float(str(answer["rounds"])) / 3


# fmt: off
OTHERS = (
    Other("Yalu, Chinese 12-inch (uncertain)", 1894, (12, 725, 1_640), 2_800, 4_200, 197, 10, True),
    Other("Manila Bay, all American guns", 1898, (5, 50, 2_300), 3_000, 3_000, 5_859, 141, True),
    Other("Santiago, American heavy guns", 1898, (8, 250, 2_080), 2_500, 6_900, 1_200, 42, True),
    Other("Chemulpo, at Varyag (recalled)", 1904, (6, 100, 2_300), 6_000, 6_500, 400, 11, True),
    Other("Yellow Sea, Japanese 12-inch", 1904, (12, 850, 2_400), 8_500, 12_900, 603, 30, True, 0.18),
    Other("Tsushima, Japanese 12-inch", 1905, (12, 850, 2_400), 6_000, 13_500, 446, 40, True, 0.15),
    Other("Tsushima, Japanese 6-inch and 8-inch (uncertain)", 1905, (6, 100, 2_300), 6_000, 13_500, 16_875, 350, True),
    Other("Coronel, Scharnhorst (recalled)", 1914, (8.2, 238, 2_560), 8_500, 14_100, 422, 35, True, 1.3),
    Other("Dogger Bank, German battlecruisers", 1915, (11.1, 666, 2_890), 17_500, 26_350, 976, 22, True, 0.3),
    Other("Dogger Bank, British battlecruisers", 1915, (13.5, 1_250, 2_580), 18_000, 25_000, 1_150, 16, True),
    Other("Jutland, 1st Scouting Group", 1916, (12, 893, 2_805), 14_000, 26_350, 1_670, 67, True),
    Other("Jutland, 5th Battle Squadron", 1916, (15, 1_920, 2_450), 18_500, 25_000, 1_099, 29, True),
    Other("Jutland, Jellicoe's battleships", 1916, (13.5, 1_400, 2_500), 11_500, 25_800, 1_593, 57, True),
    Other("Jutland, at Black Prince by night (rounds recalled)", 1916, (12, 893, 2_805), 1_000, 13_550, 27, 12, True,
          illumination="searchlight"),
    Other("River Plate, Graf Spee", 1939, (11.1, 661, 2_986), 15_000, 8_400, 414, 10, True, 0.85),
    Other("River Plate, Exeter", 1939, (8, 256, 2_805), 16_000, 12_100, 193, 3, True, 0.9),
    Other("River Plate, Ajax and Achilles", 1939, (6, 112, 2_760), 14_000, 12_100, 2_064, 17, True, 1.6),
    Other("Denmark Strait, Bismarck", 1941, (15, 1_764, 2_690), 18_000, 42_000, 93, 5, True, 0.83),
    Other("Denmark Strait, Prinz Eugen", 1941, (8, 269, 3_035), 18_000, 42_000, 157, 4, True, 1.3),
    Other("Denmark Strait, Prince of Wales (uncertain)", 1941, (14, 1_590, 2_483), 19_000, 41_700, 55, 3, True, 1.0),
    Other("Jutland, 3rd Battlecruiser Squadron", 1916, (12, 850, 2_725), 9_500, 26_700, 373, 16, False),
    Other("Lofoten, Renown, in a gale", 1940, (15, 1_938, 2_450), 18_000, 32_000, 230, 3, False),
    Other("Lofoten, German battleships, in a gale", 1940, (11.1, 728, 2_920), 18_000, 32_000, 236, 2, False),
    Other("Matapan by day, Vittorio Veneto", 1941, (15, 1_951, 2_790), 25_000, 7_200, 94, 0, False),
    Other("Bismarck's last action, Rodney and King George V", 1941, (15, 1_800, 2_550), 10_000, 41_700, 719, 80, False),
    Other("Guadalcanal by night, Washington (uncertain)", 1942, (16, 2_700, 2_300), 8_400, 32_000, 75, 14, False,
          illumination="star_shell"),
    Other("Komandorski, Salt Lake City (uncertain)", 1943, (8, 260, 2_800), 18_000, 13_000, 832, 4, False),
    Other("North Cape by night, Duke of York", 1943, (14, 1_590, 2_483), 14_000, 32_000, 446, 13, False,
          illumination="star_shell"),
)
# fmt: on
