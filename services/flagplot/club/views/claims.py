"""How a seat believes that it stands, from what has been reported to it. The true score is the umpire's."""

from collections import Counter
from collections.abc import Iterator

from flagplot.api.v1 import briefing_pb2 as api
from flagplot.api.v1.picture_pb2 import Credit
from flagplot.club.views.words import game_time, word
from flagplot.engine.v1.battle_pb2 import Silhouette
from flagplot.engine.v1.fleet_pb2 import Objective
from flagplot.engine.v1.picture_pb2 import Briefing, Picture
from flagplot.rules.missions import brought_in
from flagplot.rules.names import counted, side_of, silhouette_name
from flagplot.rules.notation import objective_words
from flagplot.rules.theatre import Theatre
from flagplot.rules.troops import is_held
from flagplot.sea.units import nearest

# Lookouts report a size and not a class, so each size of NWC A-2 is taken at a round figure within its band.
_GUESSED_TONS = {
    Silhouette.LARGE: 24_000,
    Silhouette.INTERMEDIATE: 13_000,
    Silhouette.SMALL: 5_000,
    Silhouette.DESTROYER: 1_000,
    Silhouette.SUBMARINE: 800,
}
_JUDGED_AT_THE_END = (Objective.GUARD, Objective.HOLD)


def objectives(theatre: Theatre, briefing: Briefing, picture: Picture) -> Iterator[api.Objective]:
    """Where several ask for the same thing, what has been done counts towards the earliest."""
    deeds = Counter[tuple[int, str]]()
    for deed in picture.achieved:
        deeds[deed.kind, deed.place] += deed.count
    for number, objective in enumerate([*briefing.objectives, *picture.demands]):
        key = objective.kind, objective.place
        done = min(objective.count, _seen_to_sink(picture, objective) if objective.ship_type else deeds[key])
        deeds[key] -= done
        if objective.kind == Objective.TAKE:
            done = int(is_held(picture.ashore, side_of(picture.station), objective))
        elif objective.kind == Objective.REACH:
            done = _reported_in(picture, objective).count
        undone = done < objective.count
        yield api.Objective(
            task=word(Objective.Kind, objective.kind),
            place=objective.place,
            points=objective.points,
            achieved=not undone,
            words=objective_words(objective),
            count=objective.count,
            count_done=done,
            deadline=game_time(theatre, objective.by_minute) if objective.by_minute else None,
            lapsed=undone and objective.kind not in _JUDGED_AT_THE_END and 0 < objective.by_minute <= picture.minute,
            demanded=number >= len(briefing.objectives),
        )


def _reported_in(picture: Picture, objective: Objective) -> Objective:
    return brought_in(objective, (force.fleet for force in picture.forces if force.reported_in_port))


def _seen_to_sink(picture: Picture, objective: Objective) -> int:
    in_time = (claim for claim in picture.claims if not 0 < objective.by_minute < claim.minute)
    return sum(claim.silhouette.type == objective.ship_type for claim in in_time)


def credits(theatre: Theatre, briefing: Briefing, picture: Picture) -> Iterator[Credit]:
    deeds: dict[tuple[int, str], Objective] = {}
    for deed in picture.achieved:
        total = deeds.setdefault((deed.kind, deed.place), Objective(kind=deed.kind, place=deed.place))
        total.count, total.points = total.count + deed.count, total.points + deed.points
    sinkings = (each for each in [*briefing.objectives, *picture.demands] if each.kind == Objective.SINK)
    conquests = (each for each in [*briefing.objectives, *picture.demands] if each.kind == Objective.TAKE)
    taken = [each for each in conquests if is_held(picture.ashore, side_of(picture.station), each)]
    passages = (each for each in [*briefing.objectives, *picture.demands] if each.kind == Objective.REACH)
    taken += [part for each in passages if (part := _reported_in(picture, each)).count]
    for deed in [*deeds.values(), *taken, *(each for each in sinkings if _seen_to_sink(picture, each) >= each.count)]:
        yield Credit(reason=objective_words(deed), points=deed.points)
    tons: dict[str, list[int]] = {}
    for claim in picture.claims:
        tons.setdefault(silhouette_name(claim.silhouette), []).append(_GUESSED_TONS[claim.silhouette.size])
    for name, each in tons.items():
        points = nearest(sum(each) / theatre.house["victory"]["tons_a_point"])
        yield Credit(reason=f"{counted(len(each), name)} seen to sink", points=points, estimated=True)
