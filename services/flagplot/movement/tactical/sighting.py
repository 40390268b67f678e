"""What each fleet on the board can see (NWC B-3, B-202, D-4). Sighting is not mutual.

A fleet's ships share what they see. Each enemy ship has a track number from that fleet's own series, which
lasts only while she stays in sight, and says nothing of who she is.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from flagplot.engine.v1.battle_pb2 import Battle, Hull, Lookout, Sighting, Track
from flagplot.engine.v1.fleet_pb2 import Fleet
from flagplot.engine.v1.movement_pb2 import FleetLookout
from flagplot.movement.tactical.listening import Listening
from flagplot.movement.tactical.overhead.eyes import Eyes
from flagplot.movement.tactical.periscopes import Periscopes
from flagplot.movement.tactical.roster import Roster, grouped
from flagplot.movement.tactical.signs import Signs
from flagplot.movement.tactical.traces import Traces
from flagplot.rules.condition import HEAVILY_DAMAGED_PCT, exact_damage_pct, silhouette_of
from flagplot.rules.diving import is_submerged
from flagplot.rules.names import side_of
from flagplot.rules.scene import Scene
from flagplot.rules.sightlines import packed, packed_columns
from flagplot.sea.arrays import near, squared_ranges
from flagplot.sea.geometry import bearing_deg, range_yd
from flagplot.sea.units import nearest

# In the dark, a course and a speed are judged only to these. A ruling.
_NIGHT_DEG, _NIGHT_KT = 30, 5


class _Seen(NamedTuple):
    ship: str
    recognised: bool
    seen_from: bytes
    # If only through a periscope.
    glimpsed: Sighting | None = None


def look_out(scene: Scene, battle: Battle) -> list[FleetLookout]:
    """Brings the battle's tracks up to date. A fleet that is on its plot and notices nothing is told nothing."""
    watch = _Watch(scene, battle)
    lookouts = [lookout for fleet in watch.roster.fleets if (lookout := watch.kept_by(fleet))]
    del battle.tracks[:]
    battle.tracks.extend(watch.tracks)
    return lookouts


class _Watch:
    """One move's looking out, over one board."""

    def __init__(self, scene: Scene, battle: Battle) -> None:
        self._scene, self.roster = scene, Roster(scene, battle)
        roster, ships, lines = self.roster, self.roster.ships, self.roster.lines
        self._signs, self._eyes = Signs(scene, battle, roster), Eyes(scene, battle, ships)
        self._periscopes, self._traces = (
            Periscopes(scene, roster.visibility, lines, ships),
            Traces(scene, battle, roster),
        )
        self._listening = Listening(scene, battle, roster)
        self._down = {roster.ids[row] for row in lines.boats if is_submerged(ships[roster.ids[row]])}
        self._before = grouped(battle.tracks, lambda track: track.fleet)
        self._standing = grouped(battle.standing, lambda order: order.fleet)
        self._firing = grouped(roster.firing, lambda laying: roster.hulls[roster.row[laying.ship]].fleet)
        self.tracks: list[Track] = []

    def kept_by(self, fleet: Fleet) -> FleetLookout | None:
        roster, rows = self.roster, self.roster.rows_of_fleet[fleet.id]
        own, afloat = [roster.hulls[row] for row in rows], [row for row in rows if roster.ids[row] not in self._down]
        held = {track.ship: track for track in self._before[fleet.id]}
        enemies, friends = _in_sight(roster, fleet.id)
        if self._down:
            # A boat that is diving keeps her track for the guns that were on her, but is no longer in sight.
            self.tracks += [held[seen.ship] for seen in enemies if seen.ship in self._down and seen.ship in held]
            views = self._with_boats_down(fleet, own, [*enemies, *friends], set(held))
            enemies = [seen for seen in views if side_of(seen.ship) != side_of(fleet.id)]
            friends = [seen for seen in views if side_of(seen.ship) == side_of(fleet.id)]
        enemies = _with_those_reported(enemies, self._eyes.ships_seen(fleet), len(own))
        self._eyes.find_mines(fleet)
        tracked = self._track(fleet, enemies, held)
        self.tracks += [track for track, _ in tracked]
        in_view = {roster.ids[row] for row in rows} | {seen.ship for seen in (*enemies, *friends)}
        noticed = self._signs.noticed(fleet, afloat, in_view, bool(enemies))
        noticed += self._traces.noticed(fleet, [roster.hulls[row] for row in afloat], set(held))
        noticed += self._listening.heard(rows, in_view)
        noticed += self._eyes.signs(fleet, own, noticed)
        if not (tracked or noticed or fleet.pace == Fleet.IN_ACTION):
            return None
        told = FleetLookout(fleet=fleet.id, lookout=Lookout(signs=noticed, planes=self._eyes.planes_of(fleet)))
        told.lookout.own.extend(own)
        told.lookout.standing.extend(self._standing[fleet.id])
        self._enter(told.lookout, tracked, friends)
        self._enter_engaged(told.lookout, fleet, tracked)
        self._enter_lost(told.lookout, [track for ship, track in held.items() if ship not in in_view])
        return told

    def _with_boats_down(self, fleet: Fleet, own: Sequence[Hull], views: list[_Seen], held: set[str]) -> list[_Seen]:
        """Less those that are down, and with what the fleet's own boats add to the ships that are in plain view."""
        views = [seen for seen in views if seen.ship not in self._down]
        known = {hull.ship for hull in own} | {seen.ship for seen in views}
        others = [hull for hull in self.roster.hulls if hull.ship not in known]
        views += [
            _Seen(ship, bool(view.silhouette.type), packed(np.array([hull.ship in by for hull in own])), view)
            for ship, (view, by) in self._periscopes.glimpses(own, others, held).items()
        ]
        afloat = [hull for hull in own if hull.ship not in self._down]
        return views + [_Seen(boat.ship, True, b"") for boat in self._traces.friends_known(fleet, afloat)]

    def _track(self, fleet: Fleet, in_sight: Sequence[_Seen], held: Mapping[str, Track]) -> list[tuple[Track, _Seen]]:
        """New tracks are numbered in order of bearing, so that the numbers betray no order of battle."""

        def whereabouts(seen: _Seen) -> tuple[int, int]:
            hull = self.roster.hulls[self.roster.row[seen.ship]]
            return bearing_deg(fleet.at, hull), range_yd(fleet.at, hull)

        tracked = [(held[seen.ship], seen) for seen in in_sight if seen.ship in held]
        tracked.sort(key=lambda each: each[0].number)
        for track, seen in tracked:
            track.recognised |= seen.recognised
        for seen in sorted((seen for seen in in_sight if seen.ship not in held), key=whereabouts):
            fleet.tracks_logged += 1
            track = Track(fleet=fleet.id, ship=seen.ship, number=fleet.tracks_logged, recognised=seen.recognised)
            track.first_seen_minute = self._scene.world.minute
            tracked.append((track, seen))
        return tracked

    def _enter(self, lookout: Lookout, tracked: Sequence[tuple[Track, _Seen]], friends: Sequence[_Seen]) -> None:
        """A track keeps what a periscope has made of her, so that nothing truer is told when she is lost."""
        roster = self.roster
        for track, seen in tracked:
            sighting, row = lookout.sightings.add(track=track.number, seen_from=seen.seen_from), roster.row[seen.ship]
            track.ClearField("glimpsed")
            if seen.glimpsed is None:
                self._make_out(sighting, row, roster.hulls[row], track.recognised)
                continue
            track.glimpsed.CopyFrom(seen.glimpsed)
            if track.recognised:
                track.glimpsed.silhouette.CopyFrom(silhouette_of(roster.built[row].ship_class))
            sighting.MergeFrom(track.glimpsed)
        for seen in friends:
            if seen.glimpsed is None:
                row = roster.row[seen.ship]
                self._make_out(lookout.friends.add(), row, roster.hulls[row], recognised=True)
            else:
                lookout.friends.append(seen.glimpsed)

    def _enter_engaged(self, lookout: Lookout, fleet: Fleet, tracked: Sequence[tuple[Track, _Seen]]) -> None:
        minute = self._scene.world.minute
        numbers = {seen.ship: track.number for track, seen in tracked if track.first_seen_minute < minute}
        for laying in self._firing[fleet.id]:
            if laying.target in numbers:
                lookout.engaged.add(ship=laying.ship, battery=laying.battery, track=numbers[laying.target])

    def _enter_lost(self, lookout: Lookout, tracks: Sequence[Track]) -> None:
        """As they were last seen. A boat that has dived is not reckoned on, as if she were still on the surface."""
        for track in tracks:
            row = self.roster.row.get(track.ship)
            if row is None or track.ship in self._down or self.roster.ships[track.ship].boat.from_depth_ft:
                continue
            sighting, hull = lookout.lost.add(), self.roster.hulls[row]
            if track.HasField("glimpsed"):
                sighting.CopyFrom(track.glimpsed)
                continue
            was = Hull(x_yd=hull.from_x_yd, y_yd=hull.from_y_yd)
            was.course_deg, was.speed_kt = hull.from_course_deg, hull.from_speed_kt
            self._make_out(sighting, row, was, track.recognised)
            sighting.ClearField("heavily_damaged")

    def _make_out(self, sighting: Sighting, row: int, hull: Hull, recognised: bool) -> None:
        built, course_deg, speed_kt = self.roster.built[row], hull.course_deg, hull.speed_kt
        if self.roster.visibility.dark:
            course_deg = nearest(course_deg / _NIGHT_DEG) * _NIGHT_DEG % 360
            speed_kt = nearest(speed_kt / _NIGHT_KT) * _NIGHT_KT
        sighting.x_yd, sighting.y_yd, sighting.course_deg, sighting.speed_kt = (
            hull.x_yd,
            hull.y_yd,
            course_deg,
            speed_kt,
        )
        silhouette = sighting.silhouette
        silhouette.size = built.apparent_size
        if recognised:
            silhouette.type, ship = built.type, self.roster.ships[self.roster.ids[row]]
            sighting.heavily_damaged = exact_damage_pct(ship, built.ship_class) >= HEAVILY_DAMAGED_PCT


def _in_sight(roster: Roster, fleet: str) -> tuple[list[_Seen], list[_Seen]]:
    """The enemies, and the friends of other fleets."""
    lines, own = roster.lines, np.array(roster.rows_of_fleet[fleet], np.int64)
    if not own.size:
        return [], []
    places = lines.places[own]
    about = near(places, lines.places, lines.farthest_yd)
    about[own] = False
    others = about.nonzero()[0]
    close = squared_ranges(places, lines.places[others]) <= lines.farthest_yd**2
    rows, columns = close.nonzero()
    if not rows.size:
        return [], []
    view = lines.view(own[rows], others[columns])
    seen, recognised = np.zeros((2, *close.shape), np.bool_)
    seen[close], recognised[close] = view.seen, view.recognised
    shown = seen.any(axis=0)
    found = others[shown]
    enemies: list[_Seen] = []
    friends: list[_Seen] = []
    known, seen_from = recognised.any(axis=0)[shown].tolist(), packed_columns(seen[:, shown])
    ships = map(_Seen, (roster.ids[row] for row in found.tolist()), known, seen_from)
    for ship, hostile in zip(ships, roster.are_enemies(fleet, found), strict=True):
        (enemies if hostile else friends).append(ship)
    return enemies, friends


def _with_those_reported(in_sight: list[_Seen], reported: Mapping[str, bool], own: int) -> list[_Seen]:
    """What only a plane can see is seen from none of the fleet's ships."""
    if not reported:
        return in_sight
    from_none, by_ships = packed(np.zeros(own, np.bool_)), {seen.ship for seen in in_sight}
    return [
        *(seen._replace(recognised=seen.recognised or reported.get(seen.ship, False)) for seen in in_sight),
        *(_Seen(ship, reported[ship], from_none) for ship in sorted(reported.keys() - by_ships)),
    ]
