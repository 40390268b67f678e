"""One move's orders for a whole fleet.

These are the bridge orders and targets of SOP 2.4 and 2.6.
"""

from collections import Counter
from collections.abc import Iterator

from flagplot.command.tactics import (
    aircraft,
    attacks,
    boats,
    by_order,
    cons,
    consorts,
    hunting,
    line,
    reaction,
    steering,
)
from flagplot.command.tactics.gassing import use_gas
from flagplot.command.tactics.guns import FireControl, search_by_star_shell
from flagplot.command.tactics.intent import Intent, Plan, plan
from flagplot.command.tactics.minelaying import drop_mines
from flagplot.command.tactics.pilot import Pilot
from flagplot.command.tactics.ranges import reach_yd
from flagplot.command.tactics.situation import Situation
from flagplot.command.tactics.squadrons import Helm, Role, Squadron, in_line, squadrons
from flagplot.engine.v1.battle_pb2 import BridgeOrder
from flagplot.engine.v1.bridge_pb2 import Code
from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.engine.v1.command_pb2 import Decision
from flagplot.engine.v1.fleet_pb2 import Fleet
from flagplot.engine.v1.picture_pb2 import News, Picture
from flagplot.rules.codes import code_words
from flagplot.rules.diving import only_submarines
from flagplot.rules.helm import can_steer
from flagplot.rules.hunts import is_on
from flagplot.rules.names import listed, name_of
from flagplot.rules.theatre import Theatre
from flagplot.sea.arrays import some
from flagplot.sea.geometry import range_yd, relative, turn_deg
from flagplot.sea.units import MOVE_MIN

# A greater turn than this is made together, and the rear ship then leads.
_REVERSAL_DEG = 115
_RAMMING_YD, _IN_COMPANY_YD = 1_200, 30_000


def decide_in_action(theatre: Theatre, picture: Picture, fleet: Fleet, minute: int, decision: Decision) -> None:
    """Adds the move's bridge orders to the decision; none if the fleet should keep to its plot, or go back to it."""
    if not picture.lookout.own:
        return
    cons.take_in(theatre, picture, fleet, picture.signals)
    at = Situation(theatre, picture, fleet, minute, cons.obey(picture, fleet, minute))
    hunters = hunting.hunters(at)
    all_boats = only_submarines(theatre, fleet.ships)
    intended = boats.plan(at) if all_boats else hunting.plan(at, plan(at), bool(hunters))
    if (planned := _as_ordered(at, intended)) is None:
        return
    bodies, pilot, places = squadrons(at, hunters), Pilot(at), Counter[Role]()
    guns, remarks = FireControl(at) if at.sightings else None, list(_failures(at))
    for squadron in bodies:
        if squadron.role == Role.BOATS:
            dived, said = boats.handle(at, squadron, bodies[0], places[Role.BOATS], pilot, guns)
            decision.bridge.append(dived)
            places[Role.BOATS] += 1
            remarks += said
            continue
        if squadron.role == Role.HUNTER:
            order = hunting.hunt(at, squadron, hunters.index(squadron.ships[0].id))
        else:
            order = steering.by_hand(at, squadron) or _conned(
                at, planned, squadron, bodies, pilot, places[squadron.role]
            )
        places[squadron.role] += 1
        steering.trim(at, squadron, order)
        if guns:
            guns.lay(squadron, order)
            attacks.aim_torpedoes(at, squadron, order)
            drop_mines(at, squadron, order)
        if squadron is bodies[0] and planned.intent != Intent.RUN and not at.lookout.sightings:
            search_by_star_shell(at, squadron.ships, order)
        if at.orders or not theatre.house["command"]["closed_up"]:
            remarks += by_order.amend(at, squadron, order)
            reaction.stand_by(at, squadron, order)
        use_gas(at, squadron, order)
        decision.bridge.append(order)
    aircraft.fly(at, decision.bridge)
    decision.cons.extend(fleet.cons)
    if remarks:
        decision.news.add(kind=News.BRIDGE, text=" ".join(remarks))


def _as_ordered(at: Situation, planned: Plan | None) -> Plan | None:
    """Orders from the flag keep a fleet in action, and its consorts do not run while its flagship is ordered on."""
    lately = at.minute - at.action.last_sighting_minute < at.theatre.house["command"]["search_min"]
    lately = lately or is_on(at.theatre, at.picture, at.minute)
    signalled = [con for con in at.fleet.cons if not con.helm_until_minute]
    ordered = any(code.kind not in (Code.AX, Code.AI) for con in signalled for code in at.orders[con.ships[0]].codes)
    if not (lately and (ordered or any(con.hoists for con in signalled))):
        return planned
    flag = at.orders.get(at.flagship.ship)
    if planned is None or (flag and flag.get(Code.COURSE, Code.RANGE, Code.RAM, Code.ATTACK)):
        return Plan(Intent.ENGAGE if at.sightings else Intent.CLOSE, planned.odds_pct if planned else 100)
    return planned


def _failures(at: Situation) -> Iterator[str]:
    for con in at.fleet.cons:
        if failed := [code_words(code) for code in at.orders[con.ships[0]].given if code.failed]:
            yield f"{name_of(con.ships[0])} was slow to obey {listed(failed)} (SOP 2.5)."


def _conned(
    at: Situation, planned: Plan, squadron: Squadron, bodies: list[Squadron], pilot: Pilot, place: int
) -> BridgeOrder:
    """By her captain."""
    helm = pilot.combing(squadron) or steering.discretion(at, squadron) or _helm(at, planned, squadron, bodies, place)
    order = _order(at, squadron, helm._replace(course_deg=pilot.safe_deg(squadron, helm.course_deg)))
    order.ram_track = _to_ram(at, squadron) if at.sightings else 0
    return order


def _helm(at: Situation, planned: Plan, squadron: Squadron, bodies: list[Squadron], place: int) -> Helm:
    main = bodies[0]
    if squadron.role == Role.FLOTILLA and (helm := attacks.attack(at, planned, squadron, bodies)):
        return helm
    if squadron is main or _fights_alone(at, planned, squadron, main):
        return line.lead(at, planned, squadron, main)
    return consorts.attend(at, planned, squadron, bodies, place)


def _fights_alone(at: Situation, planned: Plan, second: Squadron, main: Squadron) -> bool:
    """A second line of heavy ships handles itself while it is in action, or is seeking it near the first."""
    if second.role != Role.LINE or not at.sightings:
        return False
    return some(at.heavy & (second.ranges_yd <= reach_yd(second.ship_class))) or (
        planned.intent in (Intent.ENGAGE, Intent.DRAW) and range_yd(second.guide, main.guide) <= _IN_COMPANY_YD
    )


def _order(at: Situation, squadron: Squadron, helm: Helm) -> BridgeOrder:
    guide, ships, course_deg, together = squadron.guide, squadron.ships, helm.course_deg % 360, helm.together
    speed_kt = squadron.best_kt if helm.speed_kt is None else min(squadron.best_kt, helm.speed_kt)
    last = squadron.last
    undeployed = not last.duty or (last.duty == BridgeOrder.SEARCH and last.turn == BridgeOrder.TOGETHER)
    if undeployed and squadron.role == Role.LINE and helm.duty == BridgeOrder.SEARCH:
        return _ordered(at, squadron, helm._replace(together=True), course_deg, speed_kt)
    if undeployed and squadron.role == Role.LINE:
        ships = in_line(at, ships, course_deg)
    elif abs(turn_deg(guide.course_deg, course_deg)) > _REVERSAL_DEG and helm.duty != BridgeOrder.SCREEN:
        together = _is_straight(at, squadron)
    if together and relative(guide, course_deg, at.hulls[ships[-1].id])[0] > 0:
        ships = ships[::-1]
    squadron.ships = ships
    return _ordered(at, squadron, helm._replace(together=together), course_deg, speed_kt)


def _ordered(at: Situation, squadron: Squadron, helm: Helm, course_deg: int, speed_kt: float) -> BridgeOrder:
    """A ship that cannot steer stops, rather than run blindly on."""
    adrift = not can_steer(squadron.ships[0], at.minute + MOVE_MIN) and course_deg != squadron.guide.course_deg
    adrift = adrift and abs(turn_deg(squadron.guide.course_deg, course_deg)) > 60
    abreast = helm.duty == BridgeOrder.SCREEN and not at.sightings and squadron.role == Role.CRUISERS
    return BridgeOrder(
        fleet=at.fleet.id,
        ships=[ship.id for ship in squadron.ships],
        course_deg=course_deg,
        speed_kt=0 if adrift else speed_kt,
        astern=adrift,
        turn=BridgeOrder.TOGETHER if helm.together else BridgeOrder.TURN_UNSPECIFIED,
        line_deg=90 * abreast,
        smoke=helm.smoke,
        duty=helm.duty,
    )


def _is_straight(at: Situation, squadron: Squadron) -> bool:
    """A line with a bend in it cannot turn together and still be a line."""
    courses_deg = (at.hulls[ship.id].course_deg for ship in squadron.ships)
    return all(abs(turn_deg(squadron.guide.course_deg, each)) <= 45 for each in courses_deg)


def _to_ram(at: Situation, squadron: Squadron) -> int:
    """Any warship runs down a submarine under her bows; and a cruiser or heavier, a destroyer in the dark."""
    guide = at.hulls[squadron.ships[0].id]
    if at.nearest_yd[guide.ship] > _RAMMING_YD:
        return 0
    prey = (at.types == ShipClass.SUBMARINE) & (squadron.role != Role.HELPLESS)
    if at.close_quarters and squadron.role in (Role.LINE, Role.CRUISERS):
        prey |= at.types == ShipClass.DESTROYER
    boat = at.nearest(at.ranges_yd[at.row[guide.ship]], at.in_sight & prey)
    return boat.track if boat and range_yd(guide, boat) <= _RAMMING_YD else 0
