"""The terms for a campaign's deadlines, as typed into a form."""

from pydantic import BaseModel

from flagplot.api.v1.campaign_pb2 import Closing

BAD_HOURS = "Give the time for orders as a whole number of hours, or leave it empty."


def whole(typed: str) -> int | None:
    """An empty field is 0."""
    typed = typed.strip() or "0"
    return int(typed) if typed.isdecimal() and len(typed) < 9 else None


class Timing(BaseModel):
    window_hours: str = ""
    closes_at: str = ""
    time_zone: str = ""
    days: list[str] = []
    waits: bool = False

    @property
    def closing(self) -> Closing:
        return Closing(time_zone=self.time_zone, at=self.closes_at, days=self.days, waits=self.waits)
