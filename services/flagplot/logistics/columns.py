"""Troops going about their errands: marching, meeting on the road, and coming up to a place (WO ch. III, VII)."""

from collections.abc import Sequence

from flagplot.engine.v1.events_pb2 import Event, Term
from flagplot.engine.v1.movement_pb2 import TaskDone
from flagplot.engine.v1.picture_pb2 import News
from flagplot.engine.v1.troops_pb2 import Errand, March, Troops
from flagplot.logistics import assaults, captures
from flagplot.logistics.field import defence_against, halt, judged, report, set_out, sight_each_other
from flagplot.rules.assault import REPULSED_MIN
from flagplot.rules.marching import column_of, head_yd, march_time, position_of, road_of, ways_from
from flagplot.rules.names import name_of, side_of
from flagplot.rules.scene import Scene
from flagplot.rules.troops import enemy_words, meetings, men_words
from flagplot.sea.geometry import point
from flagplot.sea.units import MOVE_MIN


def act(scene: Scene, tasks: Sequence[TaskDone]) -> None:
    """Whatever has fallen due. Those who arrive at a place do so before any who would attack it."""
    ashore, minute = scene.world.ashore, scene.world.minute
    if not ashore.troops:
        return
    while due := [(one, other) for when, one, other in meetings(scene.theatre, ashore) if when <= minute]:
        _meet(scene, *due[0])
    for troops in ashore.troops:
        if troops.HasField("march") and troops.march.end_minute <= minute:
            _arrive(scene, troops)
    _occupy(scene)
    for troops in ashore.troops:
        _go_on(scene, troops, tasks)
    _occupy(scene)


def _is_free(scene: Scene, troops: Troops) -> bool:
    return bool(troops.men) and not troops.HasField("march") and troops.ready_minute <= scene.world.minute


def _go_on(scene: Scene, troops: Troops, tasks: Sequence[TaskDone]) -> None:
    while troops.errands and _is_free(scene, troops):
        errand = troops.errands[0]
        if errand.place != troops.place:
            _march(scene, troops, errand)
        elif errand.kind == Errand.ASSAULT and defence_against(scene, side_of(troops.id), troops.place).worth:
            return assaults.go_in(scene, troops, tasks)
        else:
            del troops.errands[0]
            if not troops.errands:
                report(scene, troops, News.MARCH, f"Am at {troops.place}, and await orders.")
    return None


def _march(scene: Scene, troops: Troops, errand: Errand) -> None:
    way = ways_from(scene.theatre, troops.place).get(errand.place)
    if not way:
        del troops.errands[:]
        return report(scene, troops, News.TROOPS, f"No road leads from {troops.place} to {errand.place}. Am holding.")
    set_out(scene, troops, way[0], max(troops.ready_minute, scene.world.minute - MOVE_MIN))
    when = scene.theatre.hhmm(troops.march.end_minute)
    return report(scene, troops, News.MARCH, f"Am marching on {way[0]}, and should be closed up there by {when}.")


def _arrive(scene: Scene, troops: Troops) -> None:
    """The enemy at a place bars the way through it."""
    halt(troops, troops.march.to_place, troops.march.end_minute)
    if not defence_against(scene, side_of(troops.id), troops.place).worth:
        if not troops.errands and scene.theatre.owner_of(troops.place) == side_of(troops.id):
            report(scene, troops, News.MARCH, f"Have reached {troops.place} with {men_words(troops.men)}.")
        return
    barred = bool(troops.errands) and troops.errands[0].place != troops.place
    if barred:
        del troops.errands[:]
    sight_each_other(scene, troops, f"Have reached {troops.place}", "The way is barred, and I am holding." * barred)


def _occupy(scene: Scene) -> None:
    """A place that nobody defends is taken by whoever is there."""
    for troops in (each for each in scene.world.ashore.troops if _is_free(scene, each)):
        side, place = side_of(troops.id), troops.place
        if scene.theatre.owner_of(place) != side and not defence_against(scene, side, place).worth:
            taken = captures.take(scene, troops, "unopposed")
            report(scene, troops, News.CAPTURE, f"Have taken {place} unopposed.{taken.spoils}", taken.news)


def _meet(scene: Scene, one: Troops, other: Troops) -> None:
    """The weaker retires as if repulsed. Of two that are equal, it is the one that set out later (ruling R163)."""
    theatre, minute = scene.theatre, scene.world.minute
    weaker, stronger = sorted((one, other), key=lambda each: (each.men, -each.march.start_minute, each.id))
    at, was = point(position_of(theatre, weaker, minute)), weaker.march
    road_yd, column = road_of(theatre, was), column_of(theatre, weaker.men)
    behind_min = round((road_yd - head_yd(theatre, was, minute)) / theatre.house["troops"]["yards_a_minute"])
    back = March(from_place=was.to_place, to_place=was.from_place, start_minute=minute - behind_min)
    back.end_minute = back.start_minute + sum(march_time(theatre, column, road_yd))
    weaker.march.CopyFrom(back)
    weaker.ready_minute = minute + REPULSED_MIN
    del weaker.errands[:]
    road = f"between {back.from_place} and {back.to_place}"
    summary = f"{name_of(weaker.id)} met {name_of(stronger.id)} on the road {road}, and retired."
    odds = Term(rule="WO ch. III", label="in the open the weaker retires", value=f"{weaker.men:,} to {stronger.men:,}")
    scene.record(Event.COLUMNS_MET, summary, weaker.id, stronger.id, at=at, rule="WO ch. III", terms=[odds])
    for troops, enemy, sequel in (
        (weaker, stronger, f"Being the weaker, am retiring on {back.to_place}"),
        (stronger, weaker, "Being the weaker, they have retired"),
    ):
        seen = enemy_words(judged(scene, "", enemy.men))
        report(scene, troops, News.TROOPS, f"Have met {seen} on the road {road}. {sequel} (WO ch. III).")
