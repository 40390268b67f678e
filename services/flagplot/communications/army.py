"""Signals to and from troops, and how word spreads that a place has changed hands."""

from flagplot.communications import air, signals
from flagplot.communications.office import Office
from flagplot.engine.v1.picture_pb2 import News, Observation
from flagplot.engine.v1.troops_pb2 import Ashore, TroopOrder
from flagplot.engine.v1.world_pb2 import Signal
from flagplot.rules.light import daylight_min
from flagplot.rules.names import name_of, side_of
from flagplot.rules.signals.handling import is_answered
from flagplot.rules.troops import flag_over
from flagplot.sea.units import TURN_MIN

_MOST_UNSENT = 100


def obey(office: Office, order: TroopOrder, minute: int) -> None:
    """A column finishes the road that it is on."""
    troops = office.troops[order.troops]
    if not troops.lost:
        del troops.errands[:]
        troops.errands.extend(order.errands)
        troops.ready_minute = max(troops.ready_minute, minute)


def report(office: Office, station: str, news: News) -> None:
    """What reaches no headquarters is kept, to be made again."""
    if not _make(office, station, news):
        office.world.troops_unsent.add(station=station, news=news)
        del office.world.troops_unsent[:-_MOST_UNSENT]


def try_again(office: Office) -> None:
    """Once a turn."""
    for kept in list(office.world.troops_unsent):
        if office.troops[kept.station].lost or _make(office, kept.station, kept.news, again=True):
            office.world.troops_unsent.remove(kept)


def _make(office: Office, station: str, news: News, again: bool = False) -> bool:
    dispatch = air.hand_in(
        office, signals.drafted(office, station, news, office.world.minute), Signal(news=news), again
    )
    return is_answered(dispatch)


def overrun_posts(office: Office) -> list[tuple[str, News]]:
    """A headquarters falls with its port. Returns what each that has just done so sees."""
    seen = []
    for post in [each for each in office.world.posts if office.theatre.has_lost(side_of(each.id), each.port)]:
        there = Ashore(
            captures=[each for each in office.world.ashore.captures if each.place == post.port],
            troops=[e for e in office.troops.values() if (side_of(e.id), e.place) == (side_of(post.id), post.port)],
        )
        for troops in there.troops:
            troops.reported_minute = office.world.minute
        text = f"{post.port} has fallen, and {name_of(post.id)} with it."
        seen.append((post.id, News(kind=News.CAPTURE, minute=office.world.minute, text=text, ashore=there)))
        del office.posts[post.id]
        office.world.posts.remove(post)
    return seen


def flags_seen(office: Office) -> list[Observation]:
    """At a turn's end, a fleet in the zone knows who holds a place, if it has had daylight or lies there."""
    minute, seen = office.world.minute, []
    for capture in office.world.ashore.captures:
        zone = office.theatre.board.ports[capture.place].zone
        by_day = daylight_min(office.region_of(zone), max(capture.minute, minute - TURN_MIN), minute) > 0
        for fleet in (each for each in office.world.fleets if each.zone == zone):
            side, believed = side_of(fleet.id), office.theatre.as_held(office.pictures[fleet.id].ashore.captures)
            if (by_day or fleet.port == capture.place) and believed.owner_of(capture.place) != capture.side:
                whose = "Our" if capture.side == side else "The enemy's"
                news = News(kind=News.CAPTURE, minute=minute, text=f"{whose} flag is flying over {capture.place}.")
                news.MergeFrom(News(zone=zone, ashore=flag_over(office.world.ashore, capture.place, side, minute)))
                seen.append(Observation(station=fleet.id, news=news))
    return seen
