"""Troops going about their errands: marching, meeting on the road, and coming up to a place (WO ch. III, VII)."""

from collections.abc import Sequence

from flagplot.engine.v1.events_pb2 import Event, Term
from flagplot.engine.v1.movement_pb2 import TaskDone
from flagplot.engine.v1.picture_pb2 import News
from flagplot.engine.v1.troops_pb2 import Ashore, Errand, March, Troops
from flagplot.logistics import assaults, captures
from flagplot.logistics.field import as_it_stands, defence_against, halt, judged, report, set_out, sight_each_other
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
    """The weaker retires as if repulsed or, if it is retiring already, is cut off (ruling R163)."""
    weaker, stronger = sorted((one, other), key=lambda each: (each.men, -each.march.start_minute, each.id))
    was, cut_off = weaker.march, weaker.march.retiring
    road, fate = f"on the road between {was.from_place} and {was.to_place}", "surrendered" if cut_off else "retired"
    summary = f"{name_of(weaker.id)} met {name_of(stronger.id)} {road}, and {fate}."
    odds = Term(rule="WO ch. III", label="in the open the weaker retires", value=f"{weaker.men:,} to {stronger.men:,}")
    at = point(position_of(scene.theatre, weaker, scene.world.minute))
    scene.record(Event.COLUMNS_MET, summary, weaker.id, stronger.id, at=at, rule="WO ch. III", terms=[odds])

    def met(enemy: Troops) -> str:
        return f"Have met {enemy_words(judged(scene, '', enemy.men))} {road}. Being the weaker,"

    report(scene, stronger, News.TROOPS, f"{met(weaker)} they have {fate} (WO ch. III).")
    del weaker.errands[:]
    if cut_off:
        weaker.ClearField("march")
        weaker.men, weaker.lost = 0, True
        captures.go_silent(scene, side_of(weaker.id), weaker.place, Ashore(troops=[as_it_stands(scene, weaker)]))
    else:
        _turn_about(scene, weaker)
        report(scene, weaker, News.TROOPS, f"{met(stronger)} am retiring on {weaker.march.to_place} (WO ch. III).")


def _turn_about(scene: Scene, troops: Troops) -> None:
    """It goes on as if it had come from the other end."""
    theatre, minute, was = scene.theatre, scene.world.minute, troops.march
    road_yd = road_of(theatre, was)
    behind_min = round((road_yd - head_yd(theatre, was, minute)) / theatre.house["troops"]["yards_a_minute"])
    back = March(from_place=was.to_place, to_place=was.from_place, start_minute=minute - behind_min, retiring=True)
    back.end_minute = back.start_minute + sum(march_time(theatre, column_of(theatre, troops.men), road_yd))
    troops.march.CopyFrom(back)
    troops.ready_minute = minute + REPULSED_MIN
