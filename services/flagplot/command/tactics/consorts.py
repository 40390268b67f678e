"""Handling the cruisers, flotillas and cripples that go with a main body."""

import numpy as np

from flagplot.command.tactics import carriers, courses, line
from flagplot.command.tactics.intent import Intent, Plan
from flagplot.command.tactics.ranges import feared_within_yd
from flagplot.command.tactics.situation import Situation
from flagplot.command.tactics.squadrons import Helm, Role, Squadron
from flagplot.engine.v1.battle_pb2 import BridgeOrder
from flagplot.sea.arrays import Mask, coordinates, ranges_yd, some
from flagplot.sea.geometry import bearing_deg, range_yd, relative

# Forces this near to a squadron count in the odds that it faces.
_SUPPORT_YD = 12_000
_HOPELESS_PCT, _GENERAL_CHASE_PCT = 250, 50
_MARGIN_YD = 2_000


def attend(at: Situation, plan: Plan, squadron: Squadron, others: list[Squadron], place: int) -> Helm:
    """She keeps clear of her betters, fights her own weight if it is near, and otherwise screens the main body.

    `others` begins with the main body, and `place` is her number among the squadrons of her role.
    """
    main = others[0]
    if helm := carriers.keep_clear(at, squadron, main):
        return helm
    if not at.sightings:
        return _screen(at, squadron, main, place)
    feared_yd = np.array(feared_within_yd(at.theatre, squadron.role == Role.FLOTILLA))[at.types]
    betters = (at.worths > 2 * squadron.worth) | (squadron.role == Role.HELPLESS)
    # Once she has turned away she stands on a little, so as not to hover at the edge.
    margin_yd = _MARGIN_YD * (squadron.last.duty == BridgeOrder.RETIRE)
    # Capital ships are never left to their fate.
    scatter = plan.intent == Intent.RUN and plan.odds_pct >= _HOPELESS_PCT and main.role != Role.LINE
    if scatter or some(betters & (squadron.ranges_yd <= feared_yd + margin_yd)):
        return _give_way(at, squadron, main, scatter)
    if squadron.role in (Role.CRUISERS, Role.FLOTILLA) and some(
        matches := _matches(at, plan, squadron, others, ~betters)
    ):
        return line.fight(at, squadron, matches)
    return _screen(at, squadron, main, place)


def _give_way(at: Situation, squadron: Squadron, main: Squadron, scatter: bool) -> Helm:
    retiring = line.retire(at, squadron)
    if scatter:
        return retiring
    away_deg = courses.away_deg(at, squadron, at.worths >= 0)
    far = range_yd(squadron.guide, main.guide) > _SUPPORT_YD // 2
    course_deg = courses.leaning(
        away_deg, bearing_deg(squadron.guide, main.guide) if far else main.guide.course_deg, 50
    )
    # Smoke is not made where it would come between the main body and its target.
    screening = retiring.smoke and main.last.duty != BridgeOrder.FIGHT
    return Helm(BridgeOrder.RETIRE, courses.steadied(squadron.guide, course_deg), smoke=screening)


def _matches(at: Situation, plan: Plan, squadron: Squadron, others: list[Squadron], lesser: Mask) -> Mask:
    """Those that she may go for: near the main body, unless the enemy is flying, and not in greater force."""
    tether_yd = at.house["tether_yd"] if plan.intent == Intent.ENGAGE else at.house["tether_yd"] // 2
    chase = plan.intent == Intent.ENGAGE and plan.odds_pct <= _GENERAL_CHASE_PCT and squadron.role == Role.CRUISERS
    worthwhile = 3 * at.worths >= squadron.worth
    matches: Mask = lesser & ((others[0].ranges_yd <= tether_yd) | (chase & worthwhile))
    if chase and others[0].role == Role.LINE and some(light := matches & ~at.heavy & worthwhile):
        matches = light
    if not (enemy := at.nearest(squadron.ranges_yd, matches)):
        return matches
    place = coordinates([enemy])
    against = int(at.worths[ranges_yd(place, at.places)[0] <= _SUPPORT_YD // 2].sum())
    own = sum(e.worth * len(e.ships) for e in others if range_yd(e.guide, squadron.guide) <= _SUPPORT_YD)
    own += at.worth_of_friends_near(squadron.guide, _SUPPORT_YD)
    return matches if 4 * against <= 5 * own else matches & False


def _screen(at: Situation, squadron: Squadron, main: Squadron, place: int) -> Helm:
    """Spread ahead when searching, and on the disengaged side with heavy ships in sight."""
    house, guide, division = at.theatre.house["manoeuvre"], main.guide, squadron.ships[0].division
    danger = at.nearest(main.ranges_yd, at.worths > 2 * squadron.worth) if at.sightings else None
    if squadron.role == Role.HELPLESS:
        ahead_yd, apart_yd = -2_000, 800
    elif squadron.role == Role.FLOTILLA:
        ahead_yd, apart_yd = house.whole("screen_ahead_yd"), 1_200
    else:
        ahead_yd, apart_yd = house.whole("scouts_ahead_yd"), 2 * house.whole("columns_apart_yd")
    if danger is None and (filed := [s for s in at.fleet.formation if s.division == division]):
        return courses.on_station(squadron, guide, filed[0].ahead_yd, filed[0].starboard_yd)
    if danger is None:
        return courses.on_station(squadron, guide, ahead_yd, (place // 2 + 1) * apart_yd * (-1 if place % 2 else 1))
    fore_yd, abeam_yd = relative(guide, guide.course_deg, danger)
    if fore_yd > 2 * abs(abeam_yd):
        ahead_yd = -1_500
    elif squadron.role == Role.FLOTILLA:
        ahead_yd += 2_000
    off_yd = 1_500 + place * 700 + 1_000 * (squadron.role == Role.CRUISERS)
    return courses.on_station(squadron, guide, min(ahead_yd, 5_000), -off_yd if abeam_yd > 0 else off_yd)
