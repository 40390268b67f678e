"""Signals from one bridge to another: how far they carry, and how many can be made at once (NWC Table E-2)."""

from flagplot.engine.v1.battle_pb2 import Silhouette
from flagplot.engine.v1.signals_pb2 import Handling
from flagplot.rules.signals.stations import Depth, Station

_SIZES = (Silhouette.LARGE, Silhouette.INTERMEDIATE, Silhouette.SMALL, Silhouette.DESTROYER, Silhouette.SUBMARINE)
MESSAGES_AT_ONCE = dict(zip(_SIZES, (6, 3, 3, 2, 1), strict=True))
_FLAGS_YD = dict(zip(_SIZES, (10_000, 10_000, 10_000, 5_000, 2_000), strict=True))
_LAMP_BY_DAY_YD = dict(zip(_SIZES, (20_000, 20_000, 16_000, 16_000, 12_000), strict=True))
_LAMP_BY_NIGHT_YD = dict(zip(_SIZES, (40_000, 40_000, 20_000, 20_000, 16_000), strict=True))
_SEMAPHORE_YD = _WHISTLE_YD = 2_000

MEANS = (Handling.FLAGS, Handling.SEMAPHORE, Handling.LAMP, Handling.SOUND)


def reach_yd(means: Handling.Means.ValueType, sender: Station, reader: Station, oscillator_yd: int) -> int | None:
    """None if it cannot be used at all. Flags need wind enough to fly (NWC E-8)."""
    if not (sender.size and reader.size):
        return None
    if sender.depth != Depth.SURFACE or reader.depth != Depth.SURFACE:
        return oscillator_yd if means == Handling.SOUND else None
    if means == Handling.SOUND:
        return _WHISTLE_YD
    if means == Handling.LAMP:
        return min(sender.visibility_yd, (_LAMP_BY_NIGHT_YD if sender.dark else _LAMP_BY_DAY_YD)[sender.size])
    if sender.dark or (means == Handling.FLAGS and not sender.wind_force):
        return None
    return min(sender.visibility_yd, _FLAGS_YD[sender.size] if means == Handling.FLAGS else _SEMAPHORE_YD)
