"""What a sound receiver hears under water (NWC D-28 to D-31)."""

from typing import NamedTuple

from flagplot.engine.v1.battle_pb2 import Silhouette
from flagplot.rules.condition import Size
from flagplot.rules.seaway import Sea
from flagplot.sea.units import MILE_YD

BEARING_ERROR_DEG, COUNTED_APART_DEG = 4, 10

_HEARD_NM = {Silhouette.LARGE: 18, Silhouette.INTERMEDIATE: 18, Silhouette.SMALL: 16, Silhouette.DESTROYER: 14}
_ON_DIESELS_NM, _FAST_MOTORS_NM, _QUIET_NM = 10, 6, 3
_SLOW_KT, _AUDIBLE_KT, _IDEAL_DEPTH_FT = 5, 8, 75
_SHIP_LISTENS_KT, _DIESELS_LISTEN_KT, _DEAF_ABAFT_DEG = 15, 9, 140


class Vessel(NamedTuple):
    """One that listens, or is listened for."""

    size: Size
    speed_kt: float
    submarine: bool = False
    depth_ft: int = 0
    # For the whole of the move, though she may still have way on.
    engines_stopped: bool = False
    charging: bool = False


class Hearing(NamedTuple):
    heard_yd: int

    @property
    def identified_yd(self) -> int:
        """NWC D-31(a)."""
        return self.heard_yd // 2


def can_listen(listener: Vessel) -> bool:
    """NWC D-28(c), (e): for anything at all."""
    most_kt = _DIESELS_LISTEN_KT if listener.submarine else _SHIP_LISTENS_KT
    return bool(listener.depth_ft) or listener.engines_stopped or listener.speed_kt <= most_kt


def is_deaf_to(listener: Vessel, off_bow_deg: int) -> bool:
    """NWC D-28(a)."""
    quiet = listener.engines_stopped or (listener.depth_ft > 0 and listener.speed_kt <= _SLOW_KT)
    return off_bow_deg >= _DEAF_ABAFT_DEG and not quiet


def _ideal_nm(listener: Vessel, heard: Vessel) -> int:
    """NWC D-28(b) to (e), D-30(a); ruling O12."""
    if heard.depth_ft:
        able = listener.engines_stopped or listener.depth_ft > 0
        return able * (_FAST_MOTORS_NM if heard.speed_kt > _SLOW_KT else _QUIET_NM)
    if heard.speed_kt < _AUDIBLE_KT:
        return _QUIET_NM * heard.charging
    return _ON_DIESELS_NM if heard.submarine else _HEARD_NM.get(heard.size, _HEARD_NM[Silhouette.DESTROYER])


def _is_well_placed(listener: Vessel) -> bool:
    """NWC D-29. The bottom is not charted, and is taken to be as good as it can be (ruling R144)."""
    if listener.depth_ft:
        return listener.depth_ft <= _IDEAL_DEPTH_FT and listener.speed_kt <= _SLOW_KT
    return listener.engines_stopped


def hearing(listener: Vessel, heard: Vessel, sea: Sea, other_sounds: bool, poor_pct: float) -> Hearing:
    """NWC D-30. `poor_pct` is what is left of the range when conditions are not ideal."""
    heard_yd = float(MILE_YD * _ideal_nm(listener, heard) * can_listen(listener))
    if not listener.depth_ft and heard.size >= Silhouette.SMALL:
        heard_yd *= {Sea.SMOOTH: 1, Sea.MODERATE: 0.5}.get(sea, 0)
    return Hearing(int(heard_yd if _is_well_placed(listener) and not other_sounds else heard_yd * poor_pct / 100))
