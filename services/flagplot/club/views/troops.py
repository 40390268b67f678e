"""Troops, and the places that they have taken."""

from collections.abc import Callable, Iterator, Sequence

from flagplot.api.v1 import troops_pb2 as api
from flagplot.club.views.words import game_time, point
from flagplot.engine.v1.fleet_pb2 import Fleet
from flagplot.engine.v1.picture_pb2 import Picture
from flagplot.engine.v1.troops_pb2 import Ashore, EnemyTroops, Troops
from flagplot.engine.v1.world_pb2 import World
from flagplot.rules.assault import Assault, Defence
from flagplot.rules.marching import position_of, ways_from
from flagplot.rules.names import listed, name_of, side_of
from flagplot.rules.theatre import Theatre
from flagplot.rules.troops import carriers, enemy_words, errands_words, men_afloat, men_words

_MOST_PLACES_OFFERED = 6


def believed_ashore(theatre: Theatre, picture: Picture, commanded: Callable[[str], bool]) -> api.Ashore | None:
    """`commanded` says whether the seat may order the forces of a seat."""
    if not picture.ashore.ListFields():
        return None
    theatre, fleets = theatre.as_held(picture.ashore.captures), [force.fleet for force in picture.forces]
    view = _ashore(theatre, picture.ashore)
    for troops in _in_being(picture.ashore, fleets):
        shown = _troops(theatre, troops, fleets, troops.reported_minute, picture.minute)
        if commanded(troops.seat):
            shown.commanded = True
            shown.offered.extend(_offered(theatre, picture.ashore, troops))
        view.troops.append(shown)
    return view


def true_ashore(theatre: Theatre, world: World) -> api.Ashore | None:
    if not world.ashore.ListFields():
        return None
    theatre = theatre.as_held(world.ashore.captures)
    view, bodies = _ashore(theatre, world.ashore), _in_being(world.ashore, world.fleets)
    view.troops.extend(_troops(theatre, each, world.fleets, world.minute, world.minute) for each in bodies)
    return view


def _in_being(ashore: Ashore, fleets: Sequence[Fleet]) -> list[Troops]:
    return [each for each in ashore.troops if each.men or men_afloat(each, fleets)]


def _ashore(theatre: Theatre, ashore: Ashore) -> api.Ashore:
    ports = theatre.board.ports
    return api.Ashore(
        enemy=[_enemy(theatre, each) for each in ashore.enemy if each.men or each.guns],
        captures=[api.Capture(place=e.place, side=e.side, at=point(ports[e.place].at)) for e in ashore.captures],
    )


def _enemy(theatre: Theatre, seen: EnemyTroops) -> api.EnemyTroops:
    port, defence = theatre.board.ports[seen.place], Defence(seen.men, seen.guns, seen.entrenched)
    return api.EnemyTroops(
        place=seen.place,
        at=point(port.at),
        zone=port.zone,
        men=seen.men,
        guns=seen.guns,
        summary=enemy_words(seen),
        seen=game_time(theatre, seen.minute),
        needed_with_guns=Assault(0, defence, prepared=True).odds_needed * defence.worth,
        needed_without=Assault(0, defence, prepared=False).odds_needed * defence.worth,
    )


def _troops(theatre: Theatre, troops: Troops, fleets: Sequence[Fleet], heard_minute: int, minute: int) -> api.Troops:
    afloat, ships = men_afloat(troops, fleets), listed([name_of(each.id) for each in carriers(troops, fleets)])
    parts = [f"{men_words(troops.men)} {_whereabouts(theatre, troops, minute)}"] if troops.men else []
    parts += [f"{men_words(afloat)} aboard {ships}"] * bool(afloat)
    return api.Troops(
        name=name_of(troops.id),
        side=side_of(troops.id),
        men=troops.men,
        men_afloat=afloat,
        place=troops.place,
        marching_to=troops.march.to_place,
        at=point(position_of(theatre, troops, minute)) if troops.men else None,
        zone=theatre.board.ports[troops.place].zone if troops.men else "",
        summary="; ".join(parts),
        orders=errands_words(troops.errands),
        last_heard=game_time(theatre, heard_minute),
    )


def _whereabouts(theatre: Theatre, troops: Troops, minute: int) -> str:
    if troops.HasField("march"):
        march = troops.march
        return f"marching from {march.from_place} to {march.to_place}, due at {theatre.hhmm(march.end_minute)}"
    within = theatre.owner_of(troops.place) == side_of(troops.id)
    dug_in = troops.tools and troops.dug_in_minute <= minute
    return f"{'at' if within else 'before'} {troops.place}{', entrenched' * dug_in}"


def _offered(theatre: Theatre, ashore: Ashore, troops: Troops) -> Iterator[str]:
    """For troops afloat, the enemy's places at which a road begins, or which are harbours."""
    side, start = side_of(troops.id), troops.march.to_place or troops.place
    if start:
        places = list(ways_from(theatre, start))
    else:
        enemy, ends = theatre.enemy_of(side), [e for road in theatre.setting.roads for e in (road.first, road.second)]
        places = [each for each in dict.fromkeys([*ends, *theatre.harbours(enemy)]) if theatre.owner_of(each) == enemy]
    for place in places[:_MOST_PLACES_OFFERED]:
        own = theatre.owner_of(place) == side
        if start and place != start:
            yield f"march to {place}"
        if not own or any(each.place == place and each.men for each in ashore.enemy):
            yield f"assault {place}"
        if not own:
            yield f"assault {place} with guns"
