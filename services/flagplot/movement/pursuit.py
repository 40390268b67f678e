"""Following an enemy after a battle (NCC 5.23)."""

from fractions import Fraction

from flagplot.engine.v1.events_pb2 import Event, Term
from flagplot.engine.v1.fleet_pb2 import Fleet
from flagplot.engine.v1.orders_pb2 import Plot, Stage
from flagplot.engine.v1.picture_pb2 import News
from flagplot.engine.v1.world_pb2 import Pursuit
from flagplot.rules import luck
from flagplot.rules.diving import all_submerged
from flagplot.rules.light import daylight_min
from flagplot.rules.names import name_of, side_of
from flagplot.rules.passage import best_rate, follow, lie_still, ring_on
from flagplot.rules.scene import Scene
from flagplot.rules.speed import slowest_kt
from flagplot.sea.units import TURN_MIN, turn_of

_NEEDED = 6


def modifiers(daylight: bool, pursuer_kt: float, quarry_kt: float) -> dict[str, int]:
    return {"daylight": 2 * daylight, "faster than the enemy's slowest": int(pursuer_kt > quarry_kt)}


def follows(die: int, modified_by: dict[str, int]) -> bool:
    return die + sum(modified_by.values()) >= _NEEDED


def note_quarry(scene: Scene) -> None:
    """A fleet's quarry is the last one that its leading ship in action fired on."""
    quarries = {each.pursuer: each for each in scene.world.pursuits}
    for battle in scene.world.battles:
        fleet_of = {hull.ship: hull.fleet for hull in battle.hulls}
        for laying in reversed(battle.layings):
            if laying.ship in fleet_of and laying.target in fleet_of:
                quarries[fleet_of[laying.ship]] = Pursuit(pursuer=fleet_of[laying.ship], quarry=fleet_of[laying.target])
    scene.world.ClearField("pursuits")
    scene.world.pursuits.extend(quarries[pursuer] for pursuer in sorted(quarries) if pursuer in scene.fleets)


def give_chase(scene: Scene) -> None:
    """As a turn begins, when every fleet has its legs. A fleet that is still in action has yet to choose."""
    for pursuit in list(scene.world.pursuits):
        fleet = scene.fleets.get(pursuit.pursuer)
        if fleet and fleet.pace == Fleet.IN_ACTION:
            continue
        willing = fleet and fleet.standing.pursue and fleet.plot.mission in (Plot.INTERCEPT, Plot.RAID)
        pursuit.holding = bool(fleet and willing and not fleet.port and _chase(scene, fleet, pursuit.quarry))
        if not pursuit.holding:
            scene.world.pursuits.remove(pursuit)


def _chase(scene: Scene, fleet: Fleet, quarry_id: str) -> bool:
    """The pursuer is told the same whether the dice failed him, or the enemy outran him, sank or got home."""
    theatre, minute, quarry = scene.theatre, scene.world.minute, scene.fleets.get(quarry_id)
    if quarry and not (quarry.port or all_submerged(quarry.ships)) and (run := _run_after(scene, fleet, quarry)):
        daylight = daylight_min(scene.region_of(fleet.zone), minute, minute + TURN_MIN) * 2 >= TURN_MIN
        modified_by = modifiers(daylight, slowest_kt(theatre, fleet.ships), slowest_kt(theatre, quarry.ships))
        roll = scene.dice.roll(6, "pursuit", turn_of(minute), fleet.id)
        held = follows(roll.result, modified_by)
        terms = [
            Term(rule="NCC 5.23", label=label, value=f"{value:+}") for label, value in modified_by.items() if value
        ]
        terms.append(Term(rule="NCC 5.23", label="needed", value=f"{_NEEDED} or more"))
        odds = luck.hoped(fleet.id, "pursuits held", luck.share(lambda die: follows(die, modified_by), 6), held)
        working = dict(rule="NCC 5.23", terms=terms, rolls=[roll], expectations=[odds])
        summary = f"{name_of(fleet.id)} {'followed' if held else 'lost'} {name_of(quarry.id)}."
        scene.record(Event.PURSUIT_ROLLED, summary, fleet.id, quarry.id, **working)
        if held:
            ring_on(theatre, fleet, scene.world.weather, Fraction(len(run)))
            follow(theatre.board, fleet, minute, run, Fraction(len(run)))
            for leg in fleet.legs:
                leg.ClearField("stage")
            return True
    ring_on(theatre, fleet, scene.world.weather, Fraction(0))
    lie_still(fleet, minute)
    scene.tell(fleet.id, News.PURSUIT, f"Have lost the enemy, and am searching {fleet.zone}.", zone=fleet.zone)
    return False


def _run_after(scene: Scene, fleet: Fleet, quarry: Fleet) -> list[Stage]:
    """To the zone in which the quarry will end the turn; nothing if that is beyond the fleet's speed."""
    end = scene.world.minute + TURN_MIN
    zone = next((leg.to_zone for leg in reversed(quarry.legs) if leg.end_minute <= end), quarry.zone)
    route = scene.theatre.board.route(fleet.zone, zone, side_id=side_of(fleet.id))
    if route is None or max(1, len(route)) > best_rate(scene.theatre, fleet, scene.world.weather):
        return []
    return [Stage(task=Stage.STEAM, zone=step) for step in route or [zone]]
