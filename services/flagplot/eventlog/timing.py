"""When a window closes (NCC 5.3)."""

from datetime import datetime, time, timedelta
from itertools import count

from flagplot.engine.v1.deadlines_pb2 import Closing, Timing
from flagplot.engine.v1.orders_pb2 import Window
from flagplot.eventlog.tables import CampaignRow, SeatRow, WindowRow
from flagplot.runtime.wall_clock import instant, zone

EXTENSION_DAYS = 7


def deadline(opened: datetime, campaign: CampaignRow, seat: SeatRow, window: Window) -> datetime | None:
    """The umpire has none, since a battle may have to be fought on a table first."""
    if seat.automatic or window.battle:
        return None
    if is_brief(window):
        return opened + timedelta(minutes=window.stop.minutes) if window.stop.minutes else None
    closing, earliest = Closing.FromString(campaign.closing), opened + timedelta(hours=campaign.window_hours)
    if not closing.HasField("minute"):
        return earliest if campaign.window_hours else None
    where, hour = zone(closing.time_zone), time(*divmod(closing.minute, 60))
    days = (earliest.astimezone(where).date() + timedelta(days=ahead) for ahead in count())
    times = (instant(datetime.combine(day, hour), where) for day in days if _closes_on(closing, day.weekday()))
    return next(each for each in times if each >= earliest)


def _closes_on(closing: Closing, weekday: int) -> bool:
    return not closing.weekdays or weekday in closing.weekdays


def is_brief(window: Window) -> bool:
    """A stop in a battle that the seat is already playing, which has minutes of its own."""
    return window.stop.HasField("minutes")


def days_later(moment: datetime, days: int, campaign: CampaignRow) -> datetime:
    """The same time by the campaign's clock, even if that has been put forward or back."""
    where = zone(Closing.FromString(campaign.closing).time_zone)
    return instant(moment.astimezone(where) + timedelta(days=days), where) if days else moment


def extension_left(window: WindowRow) -> int:
    may_have = window.deadline and not is_brief(Window.FromString(window.window))
    return EXTENSION_DAYS - window.extension_days if may_have else 0


def of(window: WindowRow, campaign: CampaignRow) -> Timing:
    timing = Timing(
        extension_days=window.extension_days,
        extension_days_left=extension_left(window),
        umpire_asked=window.umpire_asked,
        rulings=window.rulings,
        paused=campaign.paused_at is not None,
    )
    timing.opened_at.FromDatetime(window.opened_at)
    return timing
