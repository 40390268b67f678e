"""One battery's fire on one target for one move, as the conditions that the book asks about.

The defaults are the basic conditions of NWC F-1 and F-4(b). The bounds are checked only when a person supplies them.
"""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import ConfigDict, Field, with_config

from flagplot.rules.gunnery import in_thousands
from flagplot.rules.penetration import Penetration

SizeName = Literal["large", "intermediate", "small", "destroyer"]
SeaName = Literal["smooth", "moderate", "rough", "heavy"]
Lay = Literal["pointer", "director", "stable_zenith"]
Spot = Literal["local", "top", "plane"]
EnemyFire = Literal["none", "less_than_normal", "normal"]
Illumination = Literal["day", "natural", "star_shell", "searchlight", "star_shell_and_searchlight"]
BatteryKind = Literal[
    "capital_main",
    "capital_secondary",
    "heavy_cruiser_main",
    "light_cruiser_main",
    "destroyer_main",
    "other_main",
    "other_secondary",
]

Yards = Annotated[int, Field(ge=0, le=100_000)]
Degrees = Annotated[int, Field(ge=0, le=180)]
Knots = Annotated[float, Field(ge=0, le=100)]
Count = Annotated[int, Field(ge=0, le=1_000)]
Tenths = Annotated[int, Field(ge=0, le=10)]


@with_config(ConfigDict(extra="forbid", allow_inf_nan=False))
@dataclass(slots=True, kw_only=True)
class Shoot:
    # From the fire effect tables, for all the guns that bear.
    base_effect_hits: Annotated[float, Field(ge=0, le=10_000)]
    range_yd: Yards

    # The ship and her battery.
    size: SizeName = "large"
    battery: BatteryKind = "capital_main"
    calibre_in: Annotated[float, Field(gt=0, le=30)] = 14
    turrets: bool = True
    auxiliary: bool = False
    shore_battery: bool = False
    above_water_pct: Annotated[float, Field(ge=0, le=100)] = 0
    laying: Lay = "director"
    spot: Spot = "top"
    method: Literal["direct", "barrage", "indirect"] = "direct"
    both_batteries_same_side: bool = False
    # Port and starboard turns added together.
    own_turn_deg: Count = 0
    own_speed_change_kt: Knots = 0
    shaken: bool = False

    # The target.
    target_size: SizeName = "large"
    penetration: Penetration = "side"
    target_kt: Knots = 0
    # A submarine, who is gone in a minute.
    target_diving: bool = False
    target_turn_deg: Degrees = 0
    target_speed_change_kt: Knots = 0
    range_change_yd: Yards = 0
    bearing_change_deg: Degrees = 0

    # Finding the range.
    opening_fire: bool = False
    surprise: bool = False
    shift_to_non_adjacent: bool = False
    shift_bearing_deg: Degrees = 0
    shift_range_yd: Yards = 0
    shift_to_different_course_or_speed: bool = False
    # Moves since the target was lost to view, this one included.
    blind_moves: Count = 0

    # Other ships.
    penalised_ships_on_target: Count = 0
    enemy_fire: EnemyFire = "normal"
    enemy_batteries: Count = 0
    enemy_ships_firing: Count | None = None
    minor_fire: bool = False
    masked_tenths: Tenths = 0
    wooded_tenths: Tenths = 0
    moves_in_echelon: Count = 0
    funnel_smoke: bool = False
    funnel_gas: bool = False

    # Sea and sky. The angle is from right ahead, and is the wind's too.
    sea: SeaName = "smooth"
    sea_angle_deg: Degrees = 0
    wind_force: Annotated[int, Field(ge=0, le=12)] = 0
    wind_on_engaged_side: bool = False
    illumination: Illumination = "day"
    visibility_yd: Yards | None = None
    sun_glare: bool = False
    # An enemy keeps a searchlight on her.
    dazzled: bool = False
    haze_silhouette: bool = False
    twilight_silhouette: bool = False

    # Minutes since each was contaminated.
    firer_gassed_min: Count | None = None
    firer_surprised_by_gas: bool = False
    target_gassed_min: Count | None = None

    @property
    def range_kyd(self) -> int:
        return in_thousands(self.range_yd)

    @property
    def direct(self) -> bool:
        """NWC F-10(c): barrage fire is scored as direct."""
        return self.method != "indirect"

    @property
    def night(self) -> bool:
        return self.illumination != "day"

    @property
    def secondary(self) -> bool:
        return self.battery in ("capital_secondary", "other_secondary")

    @property
    def laid_by(self) -> Lay:
        """NWC F-5(c): the laying that damage has left her."""
        lost_at_pct = 70 if self.battery in ("capital_main", "capital_secondary") else 50
        return "pointer" if self.above_water_pct >= lost_at_pct else self.laying

    @property
    def spotted_by(self) -> Spot:
        """NWC F-7(c): the spot that damage has left her."""
        return "top" if self.spot == "plane" and self.above_water_pct >= 50 else self.spot

    @property
    def ranging(self) -> bool:
        """Whether the range has still to be established (NWC F-18, F-26(b))."""
        return (
            self.opening_fire
            or self.shift_range_yd > 4_000
            or self.shift_bearing_deg > 15
            or self.shift_to_different_course_or_speed
        )
