"""Whether and when two fleets find each other (NCC 5.4, 7.15, 11.73). Each pair has one roll a turn."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import combinations

from flagplot.engine.v1.events_pb2 import Event, Term
from flagplot.engine.v1.fleet_pb2 import Fleet, Leg
from flagplot.engine.v1.world_pb2 import Meeting, RuledContact
from flagplot.movement.search import Throw, search
from flagplot.movement.tactical import battles
from flagplot.movement.tactical.placement import Approach
from flagplot.rules import luck
from flagplot.rules.names import name_of, side_of
from flagplot.rules.overruling import RULE
from flagplot.rules.passage import leg_at, place_at
from flagplot.rules.scene import Scene
from flagplot.sea.geometry import point, range_yd
from flagplot.sea.units import MILE_YD, MOVE_MIN, turn_end, turn_of

# From the middle of a zone to its farthest neighbour's side.
_SAME_ZONE_YD = 18 * MILE_YD


@dataclass(frozen=True)
class Chance:
    """A contact roll that will be made, if nothing stops the clock sooner."""

    first: Fleet
    second: Fleet
    minute: int
    zone: str
    throw: Throw


def ahead(scene: Scene, limit: int) -> list[Chance]:
    """The rolls that fall due from now until the limit, in order of time. Ports are safe (NCC 11.31)."""
    met = {(meeting.first, meeting.second) for meeting in scene.world.meetings}
    on_a_board = {fleet for battle in scene.world.battles for fleet in battle.fleets}
    at_sea = [scene.fleets[id_] for id_ in sorted(scene.fleets.keys() - on_a_board) if not scene.fleets[id_].port]
    escorts = [fleet for fleet in at_sea if fleet.plot.convoy]
    at_sea = [fleet for fleet in at_sea if not any(_screens(escort, fleet) for escort in escorts)]
    passing = defaultdict[str, list[str]](list)
    for fleet in at_sea:
        for zone in {zone for leg in fleet.legs[:] for zone in (leg.from_zone, leg.to_zone)}:
            passing[zone].append(fleet.id)
    pairs = {pair for there in passing.values() for pair in combinations(there, 2)}
    chances = []
    for pair in sorted(pair for pair in pairs - met if side_of(pair[0]) != side_of(pair[1])):
        first, second = (scene.fleets[id_] for id_ in pair)
        if minute := _minute_of_meeting(scene, first, second, limit):
            chances.append(_roll(scene, first, second, minute))
    return sorted(chances, key=lambda chance: chance.minute)


def _screens(escort: Fleet, convoy: Fleet) -> bool:
    """The enemy can find a convoy only by finding the escort that is in company with it."""
    if escort.plot.convoy != convoy.id:
        return False
    return [(leg.from_zone, leg.to_zone) for leg in escort.legs] == [
        (leg.from_zone, leg.to_zone) for leg in convoy.legs
    ]


def _converge(first: Leg, second: Leg) -> bool:
    """They make for the same zone, or each for the other's."""
    return first.to_zone == second.to_zone or (first.to_zone, first.from_zone) == (second.from_zone, second.to_zone)


def _minute_of_meeting(scene: Scene, first: Fleet, second: Fleet, limit: int) -> int | None:
    """When they first come within sight or, failing that, are as near as they will be."""
    if _in_pursuit(scene, first, second):
        caught_minute = turn_end(scene.world.minute)
        return caught_minute if caught_minute <= limit else None
    if (ruled := _ruled(scene, first, second)) and ruled.granted and first.zone == second.zone:
        return scene.world.minute + MOVE_MIN
    approach = Approach(scene, first, second)

    def apart_yd(minute: int) -> int:
        return range_yd(place_at(first, minute)[0], place_at(second, minute)[0])

    for minute in range(scene.world.minute + MOVE_MIN, limit + 1, MOVE_MIN):
        legs = leg_at(first, minute), leg_at(second, minute)
        if not _converge(*legs):
            continue
        now_yd = apart_yd(minute)
        last_chance = any(minute == leg.end_minute for leg in legs) or apart_yd(minute + MOVE_MIN) >= now_yd
        if (last_chance and now_yd <= _SAME_ZONE_YD) or approach.in_sight(minute, legs[0].to_zone):
            return minute
    return None


def _roll(scene: Scene, first: Fleet, second: Fleet, minute: int) -> Chance:
    zone = leg_at(first, minute).to_zone
    if ruled := _ruled(scene, first, second):
        word = Term(rule=RULE, label="the umpire has ruled", value="they meet" if ruled.granted else "they do not meet")
        return Chance(first, second, minute, zone, Throw(ruled.granted, RULE, [word], [], ruled.granted))
    if _in_pursuit(scene, first, second):
        held = Term(rule="NCC 5.23", label="the pursuer has held on", value="no roll is needed")
        return Chance(first, second, minute, zone, Throw(True, "NCC 5.23", [held], [], 1))
    roll = scene.dice.roll(6, "contact", turn_of(minute - 1), first.id, second.id)
    return Chance(first, second, minute, zone, search(scene, (first, second), zone, minute, roll))


def _ruled(scene: Scene, first: Fleet, second: Fleet) -> RuledContact | None:
    standing = (each for each in scene.world.ruled_contacts if scene.world.minute < each.until_minute)
    return next((each for each in standing if (each.pair.first, each.pair.second) == (first.id, second.id)), None)


def _in_pursuit(scene: Scene, first: Fleet, second: Fleet) -> bool:
    return any(each.holding and {each.pursuer, each.quarry} == {first.id, second.id} for each in scene.world.pursuits)


def settle(scene: Scene, chance: Chance) -> None:
    """A miss is logged for the umpire, and leaves no trace for either side."""
    first, second, throw = chance.first, chance.second, chance.throw
    scene.world.meetings.append(Meeting(first=first.id, second=second.id))
    scene.record(
        Event.CONTACT_MADE if throw.made else Event.CONTACT_MISSED,
        f"{name_of(first.id)} and {name_of(second.id)} {'met' if throw.made else 'passed unseen'} in {chance.zone}.",
        first.id,
        second.id,
        minute=chance.minute,
        at=point(scene.theatre.board.zones[chance.zone].sea_point),
        rule=throw.rule,
        terms=throw.terms,
        rolls=throw.rolls,
        expectations=[luck.hoped("", "contacts made", throw.chance, throw.made)] if throw.rolls else [],
    )
    if throw.made and not (first.port or second.port):
        battles.open_between(scene, first, second)
