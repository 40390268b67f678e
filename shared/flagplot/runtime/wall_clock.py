"""Real times as a clock on a wall shows them."""

from datetime import UTC, datetime
from zoneinfo import ZoneInfo


def zone(name: str) -> ZoneInfo:
    return ZoneInfo(name or "UTC")


def instant(shown: datetime, where: ZoneInfo) -> datetime:
    """When the clock shows this. If daylight saving skips the time or repeats it, the later reading is taken."""
    return max(shown.replace(tzinfo=where, fold=fold).astimezone(UTC) for fold in (0, 1))
