"""The signal log, and the track charts of despatches."""

from collections.abc import Iterable

from flagplot.api.v1.reports_pb2 import BattlePlot, Report
from flagplot.club.views.overhead import plane_mark
from flagplot.club.views.submarines import estimate, sign_marks
from flagplot.club.views.words import game_time, point, word
from flagplot.engine.v1.battle_pb2 import Hull, Shot, Sighting, Sign
from flagplot.engine.v1.eventlog_pb2 import ListReportsResponse
from flagplot.engine.v1.fleet_pb2 import Ship
from flagplot.engine.v1.picture_pb2 import News, Picture
from flagplot.rules.condition import HEAVILY_DAMAGED_PCT, damage_pct
from flagplot.rules.names import name_of, sender_of, silhouette_name, type_name
from flagplot.rules.theatre import Theatre
from flagplot.sea.geometry import Located, Position


def report_view(theatre: Theatre, numbered: ListReportsResponse.Numbered, read_through: int) -> Report:
    report, news, station = numbered.report, numbered.report.news, numbered.report.to_station
    sender = sender_of(report)
    unaddressed = report.from_station in ("", station) or news.kind == News.SENT
    heading = sender if unaddressed else f"{sender} to {name_of(station)}"
    return Report(
        number=numbered.number,
        kind=word(News.Kind, news.kind),
        time=game_time(theatre, news.minute),
        received=game_time(theatre, report.minute),
        sender=sender,
        text=news.text,
        line=f"{theatre.hhmm(news.minute)} {heading}: {news.text}",
        zone=news.zone,
        unread=numbered.number > read_through and news.kind != News.SENT,
        has_battle_plot=news.HasField("action_began_minute") and not numbered.retracted,
        retracted=numbered.retracted,
    )


def frames(theatre: Theatre, pictures: Iterable[Picture]) -> list[BattlePlot.Frame]:
    """One for each move in which the station kept a lookout. Nothing else in its Pictures was ever signalled."""
    by_minute = {picture.minute: picture for picture in pictures if picture.lookout.own}
    return [_frame(theatre, picture) for picture in by_minute.values()]


def as_reckoned(plot: BattlePlot, error: Located) -> BattlePlot:
    """A track chart is as far out as its sender's reckoning."""
    for frame in plot.frames:
        for mark in (*frame.own, *frame.enemy, *frame.friends, *frame.submarine_signs, *frame.torpedoes, *frame.planes):
            mark.at.CopyFrom(point(Position(mark.at.x_yd + error.x_yd, mark.at.y_yd + error.y_yd)))
    return plot


def _frame(theatre: Theatre, picture: Picture) -> BattlePlot.Frame:
    ships, lookout = {ship.id: ship for force in picture.forces for ship in force.fleet.ships}, picture.lookout
    flagship = next(iter(ships), "")
    hulls = sorted(lookout.own, key=lambda hull: hull.ship != flagship)
    return BattlePlot.Frame(
        time=game_time(theatre, picture.minute),
        own=[own_mark(theatre, hull, ships.get(hull.ship)) for hull in hulls],
        enemy=map(sighted_mark, lookout.sightings),
        friends=map(sighted_mark, lookout.friends),
        shots=[_shot(theatre, shot, ships[shot.ship]) for shot in lookout.shots if shot.ship in ships],
        planes=[plane_mark(theatre, plane) for plane in lookout.planes],
        submarine_signs=sign_marks(theatre, picture),
        torpedoes=[
            BattlePlot.Mark(at=point(sign.at), course_deg=sign.bearing_deg)
            for sign in lookout.signs
            if sign.kind == Sign.TORPEDO_TRACK
        ],
    )


def own_mark(theatre: Theatre, hull: Hull, ship: Ship | None) -> BattlePlot.Mark:
    mark = BattlePlot.Mark(name=name_of(hull.ship), at=point(hull), course_deg=hull.course_deg, speed_kt=hull.speed_kt)
    if ship:
        mark.type, mark.damage_pct = type_name(theatre.class_of(ship).type), damage_pct(ship, theatre.class_of(ship))
        mark.depth_ft = ship.boat.depth_ft
        mark.heavily_damaged = mark.damage_pct >= HEAVILY_DAMAGED_PCT
    return mark


def sighted_mark(sighting: Sighting) -> BattlePlot.Mark:
    return BattlePlot.Mark(
        name=_track_name(sighting.track),
        type=silhouette_name(sighting.silhouette),
        at=point(sighting),
        course_deg=sighting.course_deg,
        speed_kt=sighting.speed_kt,
        heavily_damaged=sighting.heavily_damaged,
        estimate=estimate(sighting),
        from_the_air=bool(sighting.seen_from) and not any(sighting.seen_from),
    )


def _track_name(track: int) -> str:
    return f"Track {track}" if track else ""


def _shot(theatre: Theatre, shot: Shot, ship: Ship) -> BattlePlot.Shot:
    return BattlePlot.Shot(
        ship=name_of(ship.id),
        guns=f"{theatre.class_of(ship).batteries[shot.battery].gun.calibre_in:g}-inch",
        target=_track_name(shot.track),
        range_yd=shot.range_yd,
        rounds=shot.rounds,
        hits_seen=shot.hits_seen,
        hindrance=shot.hindrance,
        plane_spot=shot.plane_spot,
    )
