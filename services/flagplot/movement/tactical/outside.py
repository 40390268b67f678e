"""A battle that was fought on a table or in another game (NCC 7.3).

Its fleets are held where they were until the time that it took has passed. Then its result applies, all at once.
"""

from flagplot.engine.v1.battle_pb2 import Battle, Hit, Lookout
from flagplot.engine.v1.bridge_pb2 import BattleRuling
from flagplot.engine.v1.fleet_pb2 import Fleet, Ship
from flagplot.engine.v1.movement_pb2 import AdvanceResponse
from flagplot.movement.tactical import battles
from flagplot.rules.condition import silhouette_of
from flagplot.rules.diving import is_submerged
from flagplot.rules.names import side_of
from flagplot.rules.overruling import damage_to_reach
from flagplot.rules.scene import Scene, is_outside
from flagplot.rules.shells import common_left
from flagplot.sea.geometry import bearing_deg


def hold(scene: Scene) -> None:
    for battle in filter(is_outside, scene.world.battles):
        for fleet in [scene.fleets[fleet_id] for fleet_id in battle.fleets]:
            if fleet.id in battle.ruling.fleets:
                battles.go_into_action(scene, fleet)
                continue
            battles.take_off_board(battle, fleet.id)
            if fleet.pace == Fleet.IN_ACTION:
                battles.leave_action(fleet)


def apply_result(scene: Scene, battle: Battle, reply: AdvanceResponse) -> None:
    fleets = [scene.fleets[fleet_id] for fleet_id in sorted(battle.fleets)]
    ships = {ship.id: ship for fleet in fleets for ship in fleet.ships}
    for fate in (fate for fate in battle.ruling.fates if fate.ship in ships):
        _befall(scene, ships[fate.ship], fate, reply)
    # The players have seen every ship on the surface. One fleet of a side makes the claims, so none is made twice.
    del battle.tracks[:]
    for fleet in fleets:
        fleet.fought = True
        lookout = Lookout(own=[hull for hull in battle.hulls if hull.fleet == fleet.id], outside=True)
        enemies = [hull for hull in battle.hulls if side_of(hull.fleet) != side_of(fleet.id)]
        enemies = [hull for hull in enemies if not is_submerged(ships[hull.ship])]
        senior = max((each for each in fleets if side_of(each.id) == side_of(fleet.id)), key=lambda f: len(f.ships))
        for hull in sorted(enemies, key=lambda hull: bearing_deg(fleet.at, hull)):
            fleet.tracks_logged += 1
            silhouette = silhouette_of(scene.theatre.class_of(ships[hull.ship]))
            lookout.sightings.add(track=fleet.tracks_logged, silhouette=silhouette, x_yd=hull.x_yd, y_yd=hull.y_yd)
            if fleet is senior:
                battle.tracks.add(fleet=fleet.id, number=fleet.tracks_logged, ship=hull.ship, recognised=True)
        reply.lookouts.add(fleet=fleet.id, lookout=lookout)


def _befall(scene: Scene, ship: Ship, fate: BattleRuling.Fate, reply: AdvanceResponse) -> None:
    built, (above, below) = scene.theatre.class_of(ship), damage_to_reach(scene.theatre, ship, fate.damage_pct)
    if above + below > 0:
        reply.hits.add(ship=ship.id, cause=Hit.ACTION, above_water_millihits=above, under_water_millihits=below)
    if fate.torpedoes or fate.mines:
        reply.spent.add(ship=ship.id, torpedoes=min(fate.torpedoes, ship.torpedoes), mines=min(fate.mines, ship.mines))
    for index, battery in enumerate(built.batteries if fate.shells_pct else ()):
        rounds = min(ship.rounds[index], battery.rounds * fate.shells_pct // 100)
        common = common_left(scene.theatre, ship, index) * rounds // max(1, ship.rounds[index])
        reply.spent.add(ship=ship.id, battery=index, rounds=rounds, common=common)
