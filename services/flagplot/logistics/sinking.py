"""Taking ships out of the game, and telling those who saw them go."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from flagplot.engine.v1.battle_pb2 import Silhouette
from flagplot.engine.v1.contact_pb2 import Loss
from flagplot.engine.v1.events_pb2 import Event
from flagplot.engine.v1.fleet_pb2 import Fleet, Ship
from flagplot.engine.v1.picture_pb2 import News
from flagplot.rules.condition import silhouette_of
from flagplot.rules.deck.stowage import aboard
from flagplot.rules.diving import is_submarine, is_submerged, is_under
from flagplot.rules.groups import grouped
from flagplot.rules.leaders import hoist_flag
from flagplot.rules.names import counted, listed, name_of, silhouette_name, strength
from flagplot.rules.periscope import KEPT_UP_S
from flagplot.rules.scene import Scene
from flagplot.rules.troops import men_words
from flagplot.sea.geometry import point


class Sinking(NamedTuple):
    fleet: Fleet
    ship: Ship
    # Completes a sentence about her, and is told to her own fleet.
    how: str
    working: Mapping[str, Any]


class _Fate(NamedTuple):
    name: str
    how: str
    # Sentences about her alone, each with a space before it.
    more: str


def _told(fates: Sequence[_Fate]) -> str:
    """Ships that met one end share a sentence."""
    alike = defaultdict[tuple[str, str], list[_Fate]](list)
    for fate in fates:
        alike[fate.how, fate.name if fate.more or " her" in fate.how else ""].append(fate)
    sentences = []
    for first, *others in alike.values():
        how = re.sub(r"\bwas\b", "were", first.how) if others else first.how
        sentences.append(f"{listed([each.name for each in (first, *others)])} {how}.{first.more}")
    return " ".join(sentences)


def sink(scene: Scene, fleet: Fleet, ship: Ship, how: str, **working: Any) -> None:
    sink_together(scene, [Sinking(fleet, ship, how, working)])


def sink_together(scene: Scene, sinkings: Sequence[Sinking]) -> None:
    """Each fleet is told once of its losses, and once of the enemy's. If it has lost its last ship, nobody hears."""
    losses: defaultdict[str, list[tuple[_Fate, Loss]]] = defaultdict(list)
    claims: defaultdict[str, list[Silhouette]] = defaultdict(list)
    for fleet, ship, how, working in sinkings:
        silhouette, place = silhouette_of(scene.theatre.class_of(ship)), point(fleet.at)
        for battle in (battle for battle in scene.world.battles if fleet.id in battle.fleets):
            hull = next(hull for hull in battle.hulls if hull.ship == ship.id)
            place = point(hull)
            battle.hulls.remove(hull)
            for track in [track for track in battle.tracks if track.ship == ship.id]:
                seen_as = track.glimpsed.silhouette if track.HasField("glimpsed") else Silhouette(size=silhouette.size)
                claims[track.fleet].append(silhouette if track.recognised else seen_as)
                battle.tracks.remove(track)
        scene.world.wrecks.add(ship=ship.id, ship_class=ship.ship_class, minute=scene.world.minute, at=place)
        planes = aboard(ship)
        more = f" She took {counted(planes, 'plane')} with her." * bool(planes)
        if troops := sum(each.men for each in ship.embarked):
            more += f" She had {men_words(troops)} of the army aboard."
        if missing := _goes_unseen(scene, fleet, ship):
            more += _go_missing(scene, fleet, ship)
        fate = _Fate(name_of(ship.id), how, more)
        scene.record(Event.SHIP_SUNK, _told([fate]), ship.id, at=place, **working)
        losses[fleet.id] += [] if missing else [(fate, Loss(ship=ship.id, silhouette=silhouette))]
        fleet.ships.remove(ship)
    for watcher in sorted(claims.keys() & scene.fleets.keys()):
        # In no order that could betray who they were.
        seen = sorted(claims[watcher], key=lambda each: (each.size, each.type))
        words = strength(grouped(seen)) if len(seen) > 1 else silhouette_name(seen[0])
        text = f"Enemy seen to sink: {words}." if len(seen) > 1 else f"Enemy {words} seen to sink."
        _signal(scene, watcher, News.CLAIM, text, [Loss(silhouette=each) for each in seen])
    for fleet_id, lost in losses.items():
        if lost:
            _signal(scene, fleet_id, News.LOSS, _told([fate for fate, _ in lost]), [loss for _, loss in lost])
        if not scene.fleets[fleet_id].ships:
            _strike_off(scene, fleet_id)


def _goes_unseen(scene: Scene, fleet: Fleet, ship: Ship) -> bool:
    """A boat that is under water, or whose consorts all are, with no periscope kept up (ruling R147)."""
    blind = (is_submerged(each) and each.boat.look.seconds < KEPT_UP_S for each in fleet.ships if each.id != ship.id)
    return is_under(ship) or (is_submarine(scene.theatre.class_of(ship)) and all(blind))


def _go_missing(scene: Scene, fleet: Fleet, boat: Ship) -> str:
    """Even her consorts know only that she is silent, and nobody is picked up. Gives the rest, for the record."""
    scene.tell(fleet.id, News.OVERDUE, f"{name_of(boat.id)} does not answer, and is overdue.", zone=fleet.zone)
    drowned = [leader for leader in fleet.leaders if leader.ship == boat.id]
    words = "".join(f" {leader.name} was lost with her." for leader in drowned)
    for leader in drowned:
        fleet.leaders.remove(leader)
    hoist_flag(fleet)
    return words


def _signal(scene: Scene, fleet_id: str, kind: News.Kind.ValueType, text: str, losses: list[Loss]) -> None:
    zone = scene.fleets[fleet_id].zone
    for loss in losses:
        loss.minute, loss.zone = scene.world.minute, zone
    losses[0].others.extend(losses[1:])
    scene.tell(fleet_id, kind, text, zone=zone, loss=losses[0])


def _strike_off(scene: Scene, fleet_id: str) -> None:
    for battle in (battle for battle in scene.world.battles if fleet_id in battle.fleets):
        battle.fleets.remove(fleet_id)
    scene.remove_fleet(fleet_id)
