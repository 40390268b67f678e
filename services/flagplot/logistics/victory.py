"""Victory points. The true score is kept from the players until the game ends."""

from collections.abc import Sequence

from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.engine.v1.events_pb2 import Event, Term
from flagplot.engine.v1.fleet_pb2 import Fleet, Objective
from flagplot.engine.v1.patrols_pb2 import Patrol
from flagplot.engine.v1.troops_pb2 import Troops
from flagplot.engine.v1.world_pb2 import Score
from flagplot.rules.condition import damage_pct
from flagplot.rules.missions import brought_in
from flagplot.rules.names import counted, name_of, side_of
from flagplot.rules.notation import objective_words
from flagplot.rules.patrol_words import boats_words
from flagplot.rules.scene import Scene
from flagplot.rules.troops import is_held
from flagplot.sea.units import nearest


def score_of(scene: Scene, side: str) -> Score:
    return next(score for score in scene.world.scores if score.side == side)


def award(scene: Scene, side: str, points: int, reason: str, worth: str = "") -> None:
    """`worth` says how the points were reckoned, if the scenario did not simply name them."""
    if points:
        score_of(scene, side).awards.add(reason=reason, points=points)
        summary = f"{scene.theatre.sides[side].name} scored {counted(points, 'point')}: {reason}."
        rule, total = scene.theatre.house["victory"].citation, sum(each.points for each in score_of(scene, side).awards)
        terms = [
            Term(rule=rule if worth else "Scenario", label="worth", value=worth or counted(points, "point")),
            Term(rule=rule, label="the side's score", value=f"{total - points} + {points} = {total}"),
        ]
        scene.record(Event.POINTS_AWARDED, summary, side, rule=rule, terms=terms)


def _open_objective(scene: Scene, side: str, kind: Objective.Kind.ValueType, places: Sequence[str]) -> Objective | None:
    """One that names its place comes before one that any place would meet."""
    in_time = (each for each in score_of(scene, side).objectives if not 0 < each.by_minute < scene.world.minute)
    met = [each for each in in_time if each.kind == kind and each.place in (*places, "")]
    return min(met, key=lambda each: not each.place, default=None)


def achieve(
    scene: Scene,
    fleet: Fleet,
    kind: Objective.Kind.ValueType,
    places: Sequence[str],
    value_pct: int = 100,
    count: int = 1,
) -> Objective | None:
    """Scores as much of an objective as this meets, if it meets one, and returns that part. No part is scored twice."""
    side = side_of(fleet.id)
    objective = _open_objective(scene, side, kind, places)
    if objective is None:
        return None
    count = min(count, objective.count)
    share = objective.points * count // objective.count
    achieved = Objective(kind=kind, place=objective.place, count=count, points=share * value_pct // 100)
    objective.points, objective.count = objective.points - share, objective.count - count
    if not objective.count:
        score_of(scene, side).objectives.remove(objective)
    award(scene, side, achieved.points, f"objective achieved, to {objective_words(achieved)}")
    return achieved


def violate(scene: Scene, force: Fleet | Troops, place: str) -> None:
    """The enemy has failed to guard the place."""
    enemy = scene.theatre.enemy_of(side_of(force.id))
    while objective := _open_objective(scene, enemy, Objective.GUARD, [place]):
        score_of(scene, enemy).objectives.remove(objective)


def close_holds(scene: Scene, place: str) -> None:
    """A place is about to change hands. If it was to be held until a time that has passed, that is judged now."""
    for score in scene.world.scores:
        holds = (each for each in score.objectives if (each.kind, each.place) == (Objective.HOLD, place))
        for objective in [each for each in holds if 0 < each.by_minute < scene.world.minute]:
            if scene.theatre.owner_of(place) == score.side:
                award(scene, score.side, objective.points, f"objective achieved, to {objective_words(objective)}")
            score.objectives.remove(objective)


def _stands_achieved(scene: Scene, side: str, objective: Objective) -> bool:
    """Of the objectives that can be judged only at the end."""
    if objective.kind in (Objective.TAKE, Objective.HOLD):
        return is_held(scene.world.ashore, side, objective)
    sunk = sum(
        side_of(wreck.ship) != side
        and scene.theatre.classes[wreck.ship_class].type == objective.ship_type
        and not 0 < objective.by_minute < wreck.minute
        for wreck in scene.world.wrecks
    )
    if objective.ship_type == ShipClass.SUBMARINE:
        patrols = (each for each in scene.world.patrols if side_of(each.id) != side and each.kind == Patrol.SUBMARINE)
        sunk += sum(not 0 < objective.by_minute < minute for each in patrols for minute in each.cruise.sinkings)
    return objective.kind == Objective.GUARD or (objective.kind == Objective.SINK and sunk >= objective.count)


def declare(scene: Scene) -> None:
    """Scores the ships sunk and damaged, and names the winner."""
    theatre, world, house = scene.theatre, scene.world, scene.theatre.house["victory"]

    def score_against(ship_id: str, class_name: str, share_pct: float, fate: str) -> None:
        tons = theatre.classes[class_name].tons
        points = nearest(tons / house["tons_a_point"] * share_pct / 100)
        worth = f"{share_pct:g}% of {tons:,} tons, at {house['tons_a_point']:g} tons a point"
        award(scene, theatre.enemy_of(side_of(ship_id)), points, f"{name_of(ship_id)} {fate}", worth)

    for score in world.scores:
        for objective in (each for each in score.objectives if _stands_achieved(scene, score.side, each)):
            award(scene, score.side, objective.points, f"objective achieved, to {objective_words(objective)}")
        own = [fleet for fleet in world.fleets if side_of(fleet.id) == score.side]
        for part in (brought_in(each, own) for each in score.objectives if each.kind == Objective.REACH):
            award(scene, score.side, part.points, f"objective achieved, to {objective_words(part)}")
    for wreck in world.wrecks:
        score_against(wreck.ship, wreck.ship_class, 100, "sunk")
    for patrol in world.patrols:
        tons, lost = patrol.tons * len(patrol.cruise.sinkings), boats_words(patrol, len(patrol.cruise.sinkings))
        worth = f"{tons:,} tons, at {house['tons_a_point']:g} tons a point"
        points = nearest(tons / house["tons_a_point"])
        award(scene, theatre.enemy_of(side_of(patrol.id)), points, f"{lost} of {name_of(patrol.id)} sunk", worth)
    for ship in (ship for fleet in world.fleets for ship in fleet.ships):
        damage = damage_pct(ship, theatre.class_of(ship))
        score_against(ship.id, ship.ship_class, damage * house["damage_value_pct"] / 100, f"{damage}% damaged")

    totals = sorted(((sum(each.points for each in score.awards), score.side) for score in world.scores), reverse=True)
    (most, leader), (fewest, other) = totals
    names = theatre.sides[leader].name, theatre.sides[other].name
    if most - fewest >= house["winning_margin"]:
        world.result.winner = leader
        world.result.summary = f"{names[0]} wins, by {counted(most, 'point')} to {fewest}."
    else:
        world.result.summary = f"A draw: {names[0]} has {counted(most, 'point')} and {names[1]} {fewest}."
    terms = [
        Term(rule=house.citation, label="margin", value=f"{most} - {fewest} = {most - fewest}"),
        Term(rule=house.citation, label="needed to win", value=f"{house['winning_margin']:g}"),
    ]
    scene.record(Event.GAME_ENDED, world.result.summary, rule="NCC 7.13", terms=terms)
