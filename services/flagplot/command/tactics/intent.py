"""Whether to fight, shadow, run or hold on, from the odds and the standing orders; and when the affair is over."""

from enum import Enum, auto
from typing import NamedTuple

from flagplot.command.strength import enemy_strength, worth
from flagplot.command.tactics.situation import CAPITAL, Situation
from flagplot.engine.v1.battle_pb2 import Sighting, Sign, Silhouette
from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.engine.v1.contact_pb2 import Contact
from flagplot.engine.v1.fleet_pb2 import Fleet, Ship
from flagplot.engine.v1.orders_pb2 import Plot, StandingOrders
from flagplot.rules.condition import life_left_millihits, silhouette_of
from flagplot.rules.hunts import is_of_a_submarine
from flagplot.rules.names import name_of
from flagplot.rules.particulars import Particulars
from flagplot.rules.speed import passage_speed_kt
from flagplot.sea.geometry import bearing_deg, cos, offset, range_yd
from flagplot.sea.units import MILE_YD, MOVE_MIN, YD_PER_KNOT_MOVE

# How long he goes on when the enemy is out of sight: looking for him, or getting clear of him.
_SEARCH_MIN, _ESCAPE_MIN = 15, 21
# A report is steered for until it is this old, and a force that he has parted from is left alone for this long.
_REPORT_MIN, _PARTED_MIN = 75, 180
_LOW_SHELLS_PCT = 8
# Between these odds heavy ships with a stronger friend at hand draw the enemy on to him.
_OUTMATCHED_PCT, _OVERWHELMED_PCT = 115, 300
_LEADS = (Sign.FUNNEL_SMOKE, Sign.GUNFIRE_HEARD)


class Intent(Enum):
    ENGAGE = auto()
    # Fight at long range, on a course that leads the enemy to a stronger friend.
    DRAW = auto()
    SHADOW = auto()
    RUN = auto()
    # Hold on for the plot's next zone, firing at whatever comes near.
    PROCEED = auto()
    # Steer for an enemy who is not in sight, whatever lesser one may be.
    CLOSE = auto()


class Plan(NamedTuple):
    intent: Intent
    # The enemy's strength, in per cent of his own and his friends'.
    odds_pct: int = 100
    # When nothing worth fighting is in sight, if it is not to be the present one.
    course_deg: int | None = None


def plan(at: Situation) -> Plan | None:
    """None if the fleet should keep to its plot, or go back to it."""
    odds_pct = _odds_pct(at)
    intent = _intent(at, odds_pct)
    if not at.sightings:
        return _with_nothing_in_sight(at, Plan(intent, odds_pct))
    if intent == Intent.PROCEED and not _is_pressed(at):
        return None
    if intent == Intent.ENGAGE and (course_deg := _past_the_scouts(at)) is not None:
        return Plan(Intent.CLOSE, odds_pct, course_deg)
    return Plan(intent, odds_pct)


def _past_the_scouts(at: Situation) -> int | None:
    """A line of battle is not drawn off by light craft while a friend reports heavy ships."""
    if at.heavy.any() or not (_is_free_to_seek(at) and _is_line_of_battle(at)):
        return None
    report = _best_report(at, _contacts_near(at))
    heavy = report and any(group.silhouette.size <= Silhouette.INTERMEDIATE for group in report.groups)
    return _for_report(at, report) if report and heavy else None


def _odds_pct(at: Situation) -> int:
    """By the most that he has seen, so that an enemy does not grow weaker by being lost in the mist."""
    theatre, action = at.theatre, at.action
    sunk = sum(worth(theatre, loss.silhouette) for loss in action.sinkings if not loss.ship)
    hurt = sum(worth(theatre, at.sightings[column].silhouette) for column in at.crippled.nonzero()[0]) * 2 // 3
    enemy = max(enemy_strength(theatre, action.most_seen) - sunk - hurt, int(at.worths[at.in_sight].sum()))
    return 100 * enemy // max(1, at.own_strength + enemy_strength(theatre, action.most_friends))


def _intent(at: Situation, odds_pct: int) -> Intent:
    fleet, house, standing = at.fleet, at.house, at.fleet.standing
    slight = odds_pct <= house["ignore_under_pct"]
    lasted_min = at.minute - at.action.began_minute if at.picture.HasField("action") else 0
    if slight and fleet.plot.mission != Plot.INTERCEPT:
        return Intent.PROCEED
    withdrawing = standing.stance == StandingOrders.AVOID or (fleet.plot.mission == Plot.ABORT and odds_pct > 50)
    if (
        withdrawing
        or _is_a_carrier_force(at)
        or _has_had_enough(at, odds_pct)
        or lasted_min >= house["longest_action_min"]
    ):
        return Intent.PROCEED if slight else Intent.RUN
    if at.close_quarters and _is_line_of_battle(at):
        return Intent.RUN
    if standing.stance == StandingOrders.SHADOW and odds_pct > 50:
        return Intent.RUN if at.close_quarters or lasted_min >= house["shadow_min"] else Intent.SHADOW
    if at.support and _OUTMATCHED_PCT <= odds_pct < _OVERWHELMED_PCT and _is_line_of_battle(at):
        return Intent.DRAW
    if standing.run_at_odds_pct and odds_pct >= standing.run_at_odds_pct:
        return Intent.RUN
    return Intent.PROCEED if _chase_is_vain(at, slight, lasted_min) else Intent.ENGAGE


def _is_line_of_battle(at: Situation) -> bool:
    return any(built.type in CAPITAL for built in at.built.values())


def _is_a_carrier_force(at: Situation) -> bool:
    """With no line of battle to shelter behind, it fights with its planes alone, unless it is never to run."""
    if _is_line_of_battle(at) or not at.fleet.standing.run_at_odds_pct:
        return False
    return any(built.ship_class.aviation.flight_deck for built in at.built.values())


def _has_had_enough(at: Situation, odds_pct: int) -> bool:
    """A captain who is never to run fights on while he has anything to fight with."""
    classes = [(ship, at.built[ship_id]) for ship_id, ship in at.ships.items()]
    armed = sum(of.life_millihits for ship, of in classes if _is_armed(ship, of))
    if 3 * armed < sum(of.life_millihits for _, of in classes):
        return True
    life = sum(life_left_millihits(ship, of.ship_class) for ship, of in classes)
    mauled = life * 100 <= at.action.life_millihits * (100 - at.house["break_off_pct"])
    return mauled and odds_pct > 40 and bool(at.fleet.standing.run_at_odds_pct)


def _is_armed(ship: Ship, built: Particulars) -> bool:
    if built.type == ShipClass.DESTROYER and ship.torpedoes:
        return True
    return bool(ship.rounds) and 100 * ship.rounds[0] > _LOW_SHELLS_PCT * built.ship_class.batteries[0].rounds


def _chase_is_vain(at: Situation, slight: bool, lasted_min: int) -> bool:
    """A few destroyers are soon let go, and so is any enemy who is neither under fire nor being overhauled."""
    if not at.action.most_seen or lasted_min < at.house["chase_min"]:
        return False
    if slight and (at.types == ShipClass.DESTROYER).all():
        return True
    if not at.sightings or at.minute - at.action.last_fire_minute < at.house["chase_min"]:
        return False
    return not any(_overhauls(at, ship) for ship in at.fleet.ships)


def _overhauls(at: Situation, ship: Ship) -> bool:
    """Whether she is a match for the best of the enemy, and could bring one within range in three hours."""
    hull, ship_class = at.hulls[ship.id], at.theatre.class_of(ship)
    if not ship_class.batteries or 2 * worth(at.theatre, silhouette_of(ship_class)) <= at.worths.max():
        return False
    quarry = at.nearest(at.ranges_yd[at.row[ship.id]], 2 * at.worths >= at.worths.max())
    assert quarry is not None
    opening_kt = quarry.speed_kt * cos(quarry.course_deg - bearing_deg(hull, quarry))
    gained_yd = (passage_speed_kt(at.theatre, ship) - opening_kt) * 3 * MILE_YD
    return gained_yd > max(0, range_yd(hull, quarry) - ship_class.batteries[0].gun.range_yd * 9 // 10)


def _is_pressed(at: Situation) -> bool:
    """Whether an enemy is near enough to be fired at."""
    return bool(at.lookout.sightings) and any(
        built.reach_yd and at.nearest_yd[ship] <= min(12_000, built.reach_yd * 3 // 4)
        for ship, built in at.built.items()
    )


def _with_nothing_in_sight(at: Situation, planned: Plan) -> Plan | None:
    in_action, action = at.fleet.pace == Fleet.IN_ACTION, at.action
    lost_min = at.minute - action.last_sighting_minute if action.most_seen else _PARTED_MIN
    if planned.intent == Intent.DRAW and in_action and lost_min < _REPORT_MIN:
        return Plan(Intent.CLOSE, planned.odds_pct, at.home_deg)
    if planned.intent == Intent.RUN and in_action and lost_min >= _ESCAPE_MIN and night_quarry(at):
        return Plan(Intent.PROCEED, planned.odds_pct)
    if planned.intent == Intent.RUN and action.most_seen:
        return planned if in_action and lost_min < _ESCAPE_MIN else None
    if planned.intent in (Intent.ENGAGE, Intent.SHADOW) and in_action and lost_min < _SEARCH_MIN:
        return Plan(Intent.CLOSE, planned.odds_pct, at.course_for(action.last_sighting_at))
    if planned.intent == Intent.ENGAGE and (course_deg := _lead(at)) is not None:
        return Plan(Intent.CLOSE, planned.odds_pct, course_deg)
    # A scenario that starts in action has not had time for a report.
    return Plan(Intent.CLOSE, 0) if in_action and at.minute <= 2 * _SEARCH_MIN else None


def night_quarry(at: Situation) -> Sighting | None:
    """Heavy ships lately lost in the dusk, where they would be now, if he has destroyers to send after them."""
    quarry, classes = at.action.quarry, ((ship, at.theatre.class_of(ship)) for ship in at.fleet.ships)
    age_min, speed_kt = at.minute - quarry.minute, at.theatre.house["manoeuvre"]["cruising_speed_kt"]
    if not (quarry.groups and at.close_quarters and age_min <= at.house["night_search_min"]):
        return None
    if at.fleet.standing.stance != StandingOrders.ENGAGE or not _is_line_of_battle(at):
        return None
    if not any(of.type == ShipClass.DESTROYER and ship.torpedoes for ship, of in classes):
        return None
    place = offset(quarry.at, quarry.course_deg, speed_kt * MILE_YD * age_min / 60)
    return Sighting(x_yd=place.x_yd, y_yd=place.y_yd, course_deg=quarry.course_deg, speed_kt=speed_kt)


def _lead(at: Situation) -> int | None:
    """A fleet that is out to intercept steers for smoke, for the sound of guns, or for a friend's report."""
    if not _is_free_to_seek(at):
        return None
    fleet, near, own = at.fleet, _contacts_near(at), at.own_strength
    parted = any(each.source == name_of(fleet.id) and at.minute - each.minute < _PARTED_MIN for each in near)
    report = _best_report(at, near)
    too_strong = report and 100 * enemy_strength(at.theatre, report.groups) >= own * fleet.standing.run_at_odds_pct > 0
    if too_strong or (parted and fleet.pace != Fleet.IN_ACTION):
        return None
    signs = [
        sign for sign in at.lookout.signs if sign.kind in _LEADS and not (parted and sign.kind == Sign.FUNNEL_SMOKE)
    ]
    if signs:
        return min(signs, key=lambda sign: (sign.kind, -cos(sign.bearing_deg - at.flagship.course_deg))).bearing_deg
    return _for_report(at, report) if report and fleet.pace == Fleet.IN_ACTION else None


def _is_free_to_seek(at: Situation) -> bool:
    engaging = at.fleet.plot.mission == Plot.INTERCEPT and at.fleet.standing.stance == StandingOrders.ENGAGE
    return engaging and not at.close_quarters


def _contacts_near(at: Situation) -> list[Contact]:
    reach_yd = at.house["support_nm"] * MILE_YD
    return [each for each in at.picture.contacts if range_yd(at.flagship, each.at) <= reach_yd]


def _best_report(at: Situation, contacts: list[Contact]) -> Contact | None:
    """The strongest enemy that a friend has lately seen."""
    name = name_of(at.fleet.id)
    reports = [each for each in contacts if each.source != name and at.minute - each.minute <= _REPORT_MIN]
    reports = [each for each in reports if not is_of_a_submarine(each)]
    return max(reports, key=lambda each: (enemy_strength(at.theatre, each.groups), each.minute), default=None)


def _for_report(at: Situation, report: Contact) -> int | None:
    """He reckons the enemy on at half speed, not knowing how long he held his course."""
    run_yd = report.HasField("course_deg") * 10 * YD_PER_KNOT_MOVE * (at.minute - report.minute) // MOVE_MIN
    place = offset(report.at, report.course_deg, run_yd)
    return bearing_deg(at.flagship, place) if range_yd(at.flagship, place) > 4 * MILE_YD else None
