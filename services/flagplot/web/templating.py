"""The templates, in which every value is escaped, and the words that they share."""

import hashlib
import re
import secrets
from collections.abc import Sequence
from datetime import UTC
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from google.protobuf.timestamp_pb2 import Timestamp
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from flagplot.api.v1.campaign_pb2 import Role, State
from flagplot.api.v1.time_pb2 import GameTime
from flagplot.web.orders.plain_words import logged_words

_POINTS = ("N", "NE", "E", "SE", "S", "SW", "W", "NW")


def compass_point(bearing_deg: int) -> str:
    return _POINTS[round(bearing_deg / 45) % 8]


def span(minutes: int) -> str:
    """As in "40 min", "3 h 20 min" or "2 days"."""
    hours, rest = divmod(minutes, 60)
    if hours >= 48:
        return f"{hours // 24} days"
    return " ".join(part for part in (hours and f"{hours} h", (rest or not hours) and f"{rest} min") if part)


def turns_span(turns: int) -> str:
    """As in "8 hours", "a day" or "10 days"."""
    days, rest = divmod(turns, 6)
    return f"{4 * turns} hours" if rest and days < 3 else "a day" if days == 1 else f"{days} days"


def short_date(time: GameTime) -> str:
    """As in "16 Dec"."""
    day, month, _ = time.date.split()
    return f"{day} {month[:3]}"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 'es' if noun.endswith('o') else 's'}"


def sentence(words: str) -> str:
    """With a capital, and the rest as it was."""
    return words[:1].upper() + words[1:]


def recital(reasons: Sequence[str]) -> str:
    """As sentences, with each rule cited only once."""
    told = ""
    for reason in reasons:
        words, bracket, rule = reason.rstrip(".").partition(" (")
        told += f"{sentence(words)}{'' if bracket + rule in told else bracket + rule}. "
    return told.strip()


def real_time(moment: Timestamp) -> Markup:
    """In UTC, until the browser puts it into its own zone."""
    when = moment.ToDatetime(UTC)
    return Markup('<time datetime="{}">{}</time>').format(f"{when:%Y-%m-%dT%H:%M:%SZ}", f"{when:%d %B %Y, %H:%M} UTC")


def field_time(moment: Timestamp, time_zone: str) -> str:
    """As a field for a date and time holds it."""
    return f"{moment.ToDatetime(ZoneInfo(time_zone or 'UTC')):%Y-%m-%dT%H:%M}"


def lettered_px(name: str) -> int:
    """The width to which a fleet's name is set on the chart, whatever type the browser has."""
    return round(sum(4.2 if each in "fijlrtI .'" else 10 if each in "mw" or each.isupper() else 7 for each in name))


def city(time_zone: str) -> str:
    """As in "New York time"."""
    return f"{time_zone.rpartition('/')[2].replace('_', ' ')} time" if "/" in time_zone else "UTC"


@cache
def time_zones() -> list[str]:
    return sorted(name for name in available_timezones() if "/" in name and not name.startswith("Etc/"))


TEMPLATES = Environment(
    loader=PackageLoader("flagplot.web"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
TEMPLATES.filters.update(
    {
        each.__name__: each
        for each in (compass_point, span, turns_span, short_date, counted, sentence, recital, real_time, city)
    },
    field_time=field_time,
    logged_words=logged_words,
    lettered_px=lettered_px,
    digest=lambda words: hashlib.sha256(words.encode()).hexdigest()[:8],
    figure=lambda number: f"{round(number, 2):,.10g}",
)
TEMPLATES.tests["battle_order_for"] = lambda line, fleet: re.match(rf"Battle order \d for {re.escape(fleet)}[,:]", line)
TEMPLATES.globals.update(Role=Role, State=State, time_zones=time_zones, nonce=lambda: secrets.token_hex(8))
