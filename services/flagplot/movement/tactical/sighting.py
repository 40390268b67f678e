"""What each fleet on the board can see (NWC D-4, B-202). Sighting is not mutual.

A fleet's ships share what they see. Each enemy ship has a track number from that fleet's own series, which
lasts only while she stays in sight, and says nothing of who she is.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from flagplot.engine.v1.battle_pb2 import Battle, FireOrder, Hull, Lookout, Sighting, Track
from flagplot.engine.v1.fleet_pb2 import Fleet, Ship
from flagplot.engine.v1.movement_pb2 import FleetLookout
from flagplot.movement.tactical.listening import Listening
from flagplot.movement.tactical.overhead.eyes import Eyes
from flagplot.movement.tactical.periscopes import Periscopes
from flagplot.movement.tactical.signs import Signs
from flagplot.movement.tactical.traces import Traces
from flagplot.rules.condition import HEAVILY_DAMAGED_PCT, apparent_size, exact_damage_pct, silhouette_of
from flagplot.rules.diving import is_submerged
from flagplot.rules.names import side_of
from flagplot.rules.scene import Scene
from flagplot.rules.sightlines import Sightlines, packed
from flagplot.rules.theatre import Theatre
from flagplot.sea.arrays import Array, squared_ranges
from flagplot.sea.geometry import bearing_deg, range_yd
from flagplot.sea.units import MOVE_MIN, nearest

# In the dark, a course and a speed are judged only to these. A ruling.
_NIGHT_DEG, _NIGHT_KT = 30, 5


class _Seen(NamedTuple):
    hull: Hull
    recognised: bool
    seen_from: bytes
    # If only through a periscope.
    glimpsed: Sighting | None = None


def look_out(scene: Scene, battle: Battle) -> list[FleetLookout]:
    """Brings the battle's tracks up to date. A fleet that is on its plot and notices nothing is told nothing."""
    theatre, fleets = scene.theatre, [scene.fleets[fleet_id] for fleet_id in sorted(battle.fleets)]
    ships = {ship.id: ship for fleet in fleets for ship in fleet.ships}
    hulls = sorted(battle.hulls, key=lambda hull: hull.ship)
    visibility = scene.visibility(battle.zone, scene.world.minute)
    dark, lines = visibility.dark, Sightlines(theatre, visibility, battle, hulls, ships)
    signs = Signs(scene, battle, {hull.ship: hull for hull in hulls}, ships)
    owners = np.array([hull.fleet for hull in hulls], np.str_)
    sides = np.array([side_of(hull.fleet) for hull in hulls], np.str_)
    before = {(track.fleet, track.ship): track for track in battle.tracks}
    down = {ship.id for ship in ships.values() if is_submerged(ship)}
    periscopes, traces = Periscopes(scene, visibility, lines, ships), Traces(scene, battle, lines, ships)
    listening = Listening(scene, battle, ships)
    tracks, lookouts = [], []
    eyes = Eyes(scene, battle, ships)
    for fleet in fleets:
        own, allied = np.flatnonzero(owners == fleet.id), sides == side_of(fleet.id)
        enemies = _in_sight(lines, hulls, own, np.flatnonzero(~allied))
        friends = _in_sight(lines, hulls, own, np.flatnonzero(allied & (owners != fleet.id)))
        own_hulls = [hulls[index] for index in own.tolist()]
        afloat, held = [h for h in own_hulls if h.ship not in down], {ship for by, ship in before if by == fleet.id}
        if down:
            # A boat that is diving keeps her track for the guns that were on her, but is no longer in sight.
            tracks += [before[fleet.id, seen.hull.ship] for seen in enemies if seen.hull.ship in down & held]
            views = [seen for seen in (*enemies, *friends) if seen.hull.ship not in down]
            views += _glimpsed(periscopes, own_hulls, hulls, views, held)
            views += [_Seen(boat, True, b"") for boat in traces.friends_known(fleet, afloat)]
            enemies = [seen for seen in views if side_of(seen.hull.fleet) != side_of(fleet.id)]
            friends = [seen for seen in views if side_of(seen.hull.fleet) == side_of(fleet.id)]
        enemies = _with_those_reported(enemies, eyes.ships_seen(fleet), hulls, len(own))
        eyes.find_mines(fleet)
        tracked = _track(scene, fleet, enemies, before)
        tracks += [track for track, _ in tracked]
        in_view = {hull.ship for hull in own_hulls} | {seen.hull.ship for seen in (*enemies, *friends)}
        noticed = signs.noticed(fleet, afloat, in_view, bool(enemies))
        noticed += [*traces.noticed(fleet, afloat, held), *listening.heard(fleet, own_hulls, in_view)]
        noticed += eyes.signs(fleet, own_hulls, noticed)
        if tracked or noticed or fleet.pace == Fleet.IN_ACTION:
            lookout = Lookout(
                own=own_hulls,
                engaged=_engaged(scene, battle, fleet, [track for track, _ in tracked]),
                signs=noticed,
                planes=eyes.planes_of(fleet),
                standing=[order for order in battle.standing if order.fleet == fleet.id],
            )
            _enter(theatre, lookout, tracked, friends, ships, dark)
            gone = (t for t in battle.tracks if t.fleet == fleet.id and t.ship not in in_view and t.ship in ships)
            # A boat that has dived is not reckoned on, as if she were still on the surface.
            for track in (t for t in gone if not (t.ship in down or ships[t.ship].boat.from_depth_ft)):
                hull = hulls[lines.index[track.ship]]
                _as_last_seen(theatre, lookout.lost.add(), hull, ships[track.ship], track, dark)
            lookouts.append(FleetLookout(fleet=fleet.id, lookout=lookout))
    del battle.tracks[:]
    battle.tracks.extend(tracks)
    return lookouts


def _enter(
    theatre: Theatre,
    lookout: Lookout,
    tracked: Sequence[tuple[Track, _Seen]],
    friends: Sequence[_Seen],
    ships: Mapping[str, Ship],
    dark: bool,
) -> None:
    """A track keeps what a periscope has made of her, so that nothing truer is told when she is lost."""
    for track, seen in tracked:
        sighting = lookout.sightings.add(track=track.number, seen_from=seen.seen_from)
        track.ClearField("glimpsed")
        if seen.glimpsed is None:
            _make_out(theatre, sighting, seen.hull, ships[track.ship], track.recognised, dark)
            continue
        track.glimpsed.CopyFrom(seen.glimpsed)
        if track.recognised:
            track.glimpsed.silhouette.CopyFrom(silhouette_of(theatre.class_of(ships[track.ship])))
        sighting.MergeFrom(track.glimpsed)
    for seen in friends:
        if seen.glimpsed is None:
            _make_out(theatre, lookout.friends.add(), seen.hull, ships[seen.hull.ship], recognised=True, dark=dark)
        else:
            lookout.friends.append(seen.glimpsed)


def _in_sight(lines: Sightlines, hulls: Sequence[Hull], own: Array, others: Array) -> list[_Seen]:
    near = squared_ranges(lines.places[own], lines.places[others]) <= lines.farthest_yd**2
    if not near.any():
        return []
    rows, columns = np.nonzero(near)
    view = lines.view(own[rows], others[columns])
    seen, recognised = np.zeros_like(near), np.zeros_like(near)
    seen[near], recognised[near] = view.seen, view.recognised
    known = np.count_nonzero(recognised, axis=0).tolist()
    return [
        _Seen(hulls[others[column]], known[column] > 0, packed(seen[:, column]))
        for column in np.flatnonzero(seen.any(axis=0)).tolist()
    ]


def _glimpsed(
    periscopes: Periscopes, own: Sequence[Hull], hulls: Sequence[Hull], in_view: Sequence[_Seen], held: set[str]
) -> list[_Seen]:
    """What a fleet's boats add to the ships that are in plain view."""
    known = {hull.ship for hull in (*own, *(seen.hull for seen in in_view))}
    others = {hull.ship: hull for hull in hulls if hull.ship not in known}
    return [
        _Seen(others[ship], bool(view.silhouette.type), packed(np.array([hull.ship in by for hull in own])), view)
        for ship, (view, by) in periscopes.glimpses(own, list(others.values()), held).items()
    ]


def _with_those_reported(
    in_sight: list[_Seen], reported: Mapping[str, bool], hulls: Sequence[Hull], own: int
) -> list[_Seen]:
    """What only a plane can see is seen from none of the fleet's ships."""
    if not reported:
        return in_sight
    from_none, by_ships = packed(np.zeros(own, np.bool_)), {seen.hull.ship for seen in in_sight}
    return [
        *(seen._replace(recognised=seen.recognised or reported.get(seen.hull.ship, False)) for seen in in_sight),
        *(_Seen(h, reported[h.ship], from_none) for h in hulls if h.ship in reported and h.ship not in by_ships),
    ]


def _track(
    scene: Scene, fleet: Fleet, in_sight: Sequence[_Seen], before: Mapping[tuple[str, str], Track]
) -> list[tuple[Track, _Seen]]:
    """New tracks are numbered in order of bearing, so that the numbers betray no order of battle."""
    tracked, fresh = [], []
    for seen in in_sight:
        if old := before.get((fleet.id, seen.hull.ship)):
            track = Track()
            track.CopyFrom(old)
            track.recognised |= seen.recognised
            tracked.append((track, seen))
        else:
            fresh.append(seen)
    tracked.sort(key=lambda each: each[0].number)
    for seen in sorted(fresh, key=lambda seen: (bearing_deg(fleet.at, seen.hull), range_yd(fleet.at, seen.hull))):
        fleet.tracks_logged += 1
        track = Track(fleet=fleet.id, ship=seen.hull.ship, number=fleet.tracks_logged, recognised=seen.recognised)
        track.first_seen_minute = scene.world.minute
        tracked.append((track, seen))
    return tracked


def _make_out(theatre: Theatre, sighting: Sighting, hull: Hull, ship: Ship, recognised: bool, dark: bool) -> None:
    ship_class = theatre.class_of(ship)
    sighting.x_yd, sighting.y_yd = hull.x_yd, hull.y_yd
    sighting.course_deg, sighting.speed_kt = hull.course_deg, hull.speed_kt
    if dark:
        sighting.course_deg = nearest(hull.course_deg / _NIGHT_DEG) * _NIGHT_DEG % 360
        sighting.speed_kt = nearest(hull.speed_kt / _NIGHT_KT) * _NIGHT_KT
    sighting.silhouette.size = apparent_size(ship_class)
    if recognised:
        sighting.silhouette.type = ship_class.type
        sighting.heavily_damaged = exact_damage_pct(ship, ship_class) >= HEAVILY_DAMAGED_PCT


def _as_last_seen(theatre: Theatre, sighting: Sighting, hull: Hull, ship: Ship, track: Track, dark: bool) -> None:
    if track.HasField("glimpsed"):
        sighting.CopyFrom(track.glimpsed)
        return
    was = Hull(x_yd=hull.from_x_yd, y_yd=hull.from_y_yd, course_deg=hull.from_course_deg, speed_kt=hull.from_speed_kt)
    _make_out(theatre, sighting, was, ship, track.recognised, dark)
    sighting.ClearField("heavily_damaged")


def _engaged(scene: Scene, battle: Battle, fleet: Fleet, tracks: list[Track]) -> list[FireOrder]:
    own = {ship.id for ship in fleet.ships}
    numbers = {track.ship: track.number for track in tracks if track.first_seen_minute < scene.world.minute}
    return [
        FireOrder(ship=laying.ship, battery=laying.battery, track=numbers[laying.target])
        for laying in (battle.layings if numbers else ())
        if laying.ship in own and laying.target in numbers and laying.minute == scene.world.minute - MOVE_MIN
    ]
