"""Handling the main body and any other line of heavy ships."""

from flagplot.command.strength import own_strength
from flagplot.command.tactics import courses
from flagplot.command.tactics.intent import Intent, Plan
from flagplot.command.tactics.ranges import feared_within_yd, fighting_range_yd, must_close_to_yd, reach_yd
from flagplot.command.tactics.situation import Situation
from flagplot.command.tactics.squadrons import Helm, Role, Squadron
from flagplot.engine.v1.battle_pb2 import BridgeOrder, Sighting
from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.rules.condition import size_of
from flagplot.sea.arrays import Mask
from flagplot.sea.geometry import bearing_deg, range_yd, turn_deg

# So many destroyers, heading in and this near, are an attack.
_ATTACKERS, _ATTACK_YD = 3, 8_000
_HELP_YD, _WELL_IN_RANGE_YD = 10_000, 2_000
_WEAKER_PCT, _STRONGER_PCT = 115, 85


def lead(at: Situation, plan: Plan, line: Squadron, main: Squadron) -> Helm:
    if plan.intent == Intent.PROCEED:
        return Helm(BridgeOrder.SEARCH, at.plotted_deg, at.theatre.house["manoeuvre"]["cruising_speed_kt"])
    if not at.sightings or (plan.intent == Intent.CLOSE and plan.course_deg is not None):
        course_deg = line.guide.course_deg if plan.course_deg is None else plan.course_deg
        duty = BridgeOrder.RETIRE if plan.intent == Intent.RUN else BridgeOrder.SEARCH
        return Helm(duty, courses.steadied(line.guide, course_deg))
    if line.role == Role.LINE and (attackers := _attackers(at, line)).sum() >= _ATTACKERS:
        away_deg = courses.away_deg(at, line, attackers)
        if abs(turn_deg(line.guide.course_deg, away_deg)) > 45:
            return Helm(BridgeOrder.COMB, courses.leaning(away_deg, line.guide.course_deg, 40), together=True)
    if plan.intent == Intent.RUN or line.role == Role.HELPLESS:
        return retire(at, line)
    if plan.intent == Intent.SHADOW:
        return _shadow(at, line)
    if plan.intent == Intent.DRAW:
        return _draw(at, line, at.home_deg)
    if line is not main and _is_unsupported(at, line):
        return _draw(at, line, bearing_deg(line.guide, main.guide))
    return fight(at, line, opponents(at, line), plan.odds_pct)


def _is_unsupported(at: Situation, line: Squadron) -> bool:
    """Whether the heavy ships near enough to engage her are twice those near enough to help."""
    against = int(at.worths[at.heavy & (line.ranges_yd <= reach_yd(line.ship_class))].sum())
    near = [ship for ship_id, ship in at.ships.items() if range_yd(line.guide, at.hulls[ship_id]) <= _HELP_YD]
    return against > 2 * (own_strength(at.theatre, near) + at.worth_of_friends_near(line.guide, _HELP_YD))


def _draw(at: Situation, line: Squadron, towards_deg: int | None) -> Helm:
    """At the longest useful range, and as nearly towards her friends as keeps her broadside bearing."""
    hull, enemy = line.guide, at.nearest(line.ranges_yd, opponents(at, line))
    assert enemy is not None
    sight_yd = at.sight_yd(size_of(line.ship_class), enemy.silhouette.size)
    beyond_yd = int(line.ranges_yd[at.column(enemy)]) - min(reach_yd(line.ship_class), sight_yd) * 8 // 10
    bearing = bearing_deg(hull, enemy)
    across_deg = 180 if towards_deg is None else turn_deg(bearing, towards_deg)
    hand = (1 if across_deg > 0 else -1) if 20 < abs(across_deg) < 160 else courses.present_hand(hull, enemy)
    course_deg = courses.keeping_range(line, enemy, beyond_yd, hand)
    off_deg = min(abs(across_deg), 180 - courses.BROADSIDE_DEG)
    if beyond_yd <= 0 and off_deg > abs(turn_deg(bearing, course_deg)):
        course_deg = courses.steadied(hull, bearing + hand * off_deg)
    return Helm(BridgeOrder.FIGHT, course_deg)


def _attackers(at: Situation, line: Squadron) -> Mask:
    near: Mask = (at.types == ShipClass.DESTROYER) & (line.ranges_yd <= _ATTACK_YD) & ~at.crippled
    for index in near.nonzero()[0].tolist():
        boat = at.sightings[index]
        near[index] = abs(turn_deg(boat.course_deg, bearing_deg(boat, line.guide))) < 60
    return near


def opponents(at: Situation, line: Squadron) -> Mask:
    """The enemy's best ships, and any that are a match for her own. Cripples are left until last."""
    matches: Mask = (2 * at.worths >= at.worths.max()) | (2 * at.worths >= line.worth)
    return matches


def fight(at: Situation, squadron: Squadron, opponents: Mask, odds_pct: int = 100, ordered_yd: int = 0) -> Helm:
    """The stronger line conforms to the enemy's course, and the weaker draws him towards its own base."""
    hull = squadron.guide
    enemy = at.nearest(at.ranges_yd[at.row[hull.ship]], opponents)
    assert enemy is not None
    wanted_yd, closely = (ordered_yd, True) if ordered_yd else _range_chosen(at, squadron, enemy, opponents)
    bearing, hand = bearing_deg(hull, enemy), courses.present_hand(hull, enemy)
    favoured_deg = enemy.course_deg if odds_pct <= _STRONGER_PCT else at.home_deg if odds_pct >= _WEAKER_PCT else None
    if favoured_deg is None and abs(turn_deg(hull.course_deg, enemy.course_deg)) > 120:
        favoured_deg = _to_windward_deg(bearing, at.weather.wind_from_deg)
    settled = squadron.last.turn != BridgeOrder.TOGETHER and abs(turn_deg(hull.from_course_deg, hull.course_deg)) < 45
    if favoured_deg is not None and settled and 35 < abs(across_deg := turn_deg(bearing, favoured_deg)) < 145:
        hand = 1 if across_deg > 0 else -1
    beyond_yd = (int(squadron.ranges_yd[opponents].min()) + range_yd(hull, enemy)) // 2 - wanted_yd
    return Helm(BridgeOrder.FIGHT, courses.keeping_range(squadron, enemy, beyond_yd, hand, closely))


def _range_chosen(at: Situation, squadron: Squadron, enemy: Sighting, opponents: Mask) -> tuple[int, bool]:
    """In yards, and whether it is to be kept closely."""
    ship_class, index, closely = squadron.ship_class, at.column(enemy), False
    sight_yd = at.sight_yd(size_of(ship_class), enemy.silhouette.size)
    wanted_yd = fighting_range_yd(at.theatre, ship_class.name, int(at.types[index]), sight_yd)
    if firing_yd := must_close_to_yd(ship_class, enemy.silhouette.size):
        wanted_yd, closely = min(wanted_yd, firing_yd - _WELL_IN_RANGE_YD), squadron.ranges_yd[index] > firing_yd
    if at.crippled[opponents].all():
        return min(wanted_yd, reach_yd(ship_class) * at.house.whole("finishing_range_pct") // 100), True
    return wanted_yd, closely


def _to_windward_deg(bearing: int, wind_from_deg: int) -> int:
    """The cardinal point across the line of fire that is nearer the wind, which is the same for both sides.

    Equals on opposite courses would circle for ever unless just one turned. He gains by it, so the weather chooses him.
    """
    across_deg = 0 if 45 <= bearing % 180 < 135 else 90
    return across_deg if -90 <= turn_deg(across_deg, wind_from_deg) < 90 else across_deg + 180


def retire(at: Situation, squadron: Squadron) -> Helm:
    """Away, and as nearly homeward as is safe. One that cannot outrun her equal brings her broadside to bear."""
    hull, dangers = squadron.guide, at.worths >= 0
    away_deg = courses.away_deg(at, squadron, dangers)
    if (pursuer := at.nearest(squadron.ranges_yd, 2 * at.worths >= squadron.worth)) and _is_caught(squadron, pursuer):
        hand = 1 if turn_deg(away_deg, hull.course_deg if at.home_deg is None else at.home_deg) >= 0 else -1
        return Helm(BridgeOrder.RETIRE, courses.steadied(hull, away_deg + hand * 40), smoke=True)
    plotted = at.fleet.plot.stages and not at.support and abs(turn_deg(away_deg, at.plotted_deg)) < 75
    pressed = pursuer is not None and pursuer.speed_kt >= squadron.best_kt - 1
    course_deg = courses.leaning(
        away_deg, at.plotted_deg if plotted else at.home_deg, 60 if at.support else 15 if pressed else 45
    )
    feared_yd = feared_within_yd(at.theatre, squadron.role == Role.FLOTILLA)
    under_fire = pursuer is not None and range_yd(hull, pursuer) <= feared_yd[at.types[at.column(pursuer)]]
    return Helm(BridgeOrder.RETIRE, courses.steadied(hull, course_deg), smoke=under_fire)


def _is_caught(squadron: Squadron, pursuer: Sighting) -> bool:
    in_range = range_yd(squadron.guide, pursuer) <= reach_yd(squadron.ship_class) * 9 // 10
    following = abs(turn_deg(pursuer.course_deg, bearing_deg(pursuer, squadron.guide))) < 100
    equal = pursuer.silhouette.size >= size_of(squadron.ship_class)
    return in_range and following and equal and pursuer.speed_kt > squadron.best_kt and squadron.role != Role.HELPLESS


def _shadow(at: Situation, squadron: Squadron) -> Helm:
    """At the limit of sight from the nearest enemy, running whenever he comes much inside it."""
    hull, size = squadron.guide, size_of(squadron.ship_class)
    enemy = at.nearest(squadron.ranges_yd, 2 * at.worths >= min(squadron.worth, at.worths.max()))
    assert enemy is not None
    beyond_yd = int(squadron.ranges_yd[at.column(enemy)]) - at.sight_yd(size, enemy.silhouette.size) * 9 // 10
    if beyond_yd < -2_500:
        return retire(at, squadron)._replace(duty=BridgeOrder.SHADOW)
    course_deg = courses.keeping_range(squadron, enemy, beyond_yd, courses.present_hand(hull, enemy))
    return Helm(BridgeOrder.SHADOW, course_deg)
