"""Where troops stand, what they wait for, and how a belief about the land takes in news."""

from collections.abc import Iterable, Iterator
from itertools import combinations

from flagplot.engine.v1.fleet_pb2 import Fleet, Objective
from flagplot.engine.v1.orders_pb2 import Stage
from flagplot.engine.v1.troops_pb2 import Ashore, Capture, EnemyTroops, Errand, TroopOrder, Troops
from flagplot.engine.v1.world_pb2 import World
from flagplot.rules.assault import PREPARATION_MIN
from flagplot.rules.light import day_of, daylight_min
from flagplot.rules.marching import meeting_minute
from flagplot.rules.missions import can_bombard
from flagplot.rules.names import counted, listed, name_of, side_of
from flagplot.rules.theatre import Theatre
from flagplot.sea.units import next_move


def standing_at(ashore: Ashore, place: str, side: str) -> list[Troops]:
    there = (each for each in ashore.troops if each.men and each.place == place and not each.HasField("march"))
    return [each for each in there if side_of(each.id) == side]


def men_aboard(troops: Troops, fleet: Fleet) -> int:
    return sum(each.men for ship in fleet.ships for each in ship.embarked if each.troops == troops.id)


def carriers(troops: Troops, fleets: Iterable[Fleet]) -> list[Fleet]:
    return [fleet for fleet in fleets if men_aboard(troops, fleet)] if troops.men_afloat else []


def men_afloat(troops: Troops, fleets: Iterable[Fleet]) -> int:
    """In a belief, the troops' own count and their transports' may be of different hours. Neither ever rises."""
    return min(troops.men_afloat, sum(men_aboard(troops, fleet) for fleet in fleets))


def has_guns(theatre: Theatre, fleet: Fleet) -> bool:
    return any(can_bombard(theatre, theatre.class_of(ship)) and ship.rounds[0] for ship in fleet.ships)


def is_light_enough(theatre: Theatre, place: str, minute: int) -> bool:
    """Whether ships could have seen to fire for the whole of a preparation that ends at this minute."""
    region = theatre.regions[theatre.board.zones[theatre.board.ports[place].zone].region]
    return daylight_min(region, minute - PREPARATION_MIN, minute) == PREPARATION_MIN


def preparations(theatre: Theatre, world: World, side: str, place: str) -> Iterator[tuple[int, Fleet]]:
    """The side's fleets that are shelling the place, each with the first minute from now at which it counts."""
    for fleet in (each for each in world.fleets if each.legs and side_of(each.id) == side):
        leg = fleet.legs[0]
        if (leg.stage.task, leg.stage.place) == (Stage.BOMBARD, place) and has_guns(theatre, fleet):
            sunrise = day_of(theatre.regions[theatre.board.zones[fleet.zone].region], leg.end_minute).sunrise_minute
            soonest = max(world.minute, leg.start_minute + PREPARATION_MIN)
            minutes = (soonest, max(soonest, next_move(sunrise + PREPARATION_MIN)))
            if lit := [each for each in minutes if each <= leg.end_minute and is_light_enough(theatre, place, each)]:
                yield lit[0], fleet


def meetings(theatre: Theatre, ashore: Ashore) -> Iterator[tuple[int, Troops, Troops]]:
    for one, other in combinations((each for each in ashore.troops if each.HasField("march")), 2):
        minute = meeting_minute(theatre, one.march, other.march)
        if minute is not None and side_of(one.id) != side_of(other.id):
            yield minute, one, other


def minutes_of_note(theatre: Theatre, world: World) -> Iterator[int]:
    """A step must not run past the time at which any troops have something to do."""
    due = [minute for minute, _, _ in meetings(theatre, world.ashore)]
    for troops in (each for each in world.ashore.troops if each.men):
        errand = next(iter(troops.errands), None)
        if troops.HasField("march"):
            due.append(troops.march.end_minute)
        elif troops.ready_minute > world.minute:
            due.append(troops.ready_minute)
        elif errand and errand.with_guns and errand.place == troops.place:
            due += [minute for minute, _ in preparations(theatre, world, side_of(troops.id), errand.place)]
        elif errand:
            due.append(world.minute)
    return (max(minute, world.minute + 1) for minute in due)


def flag_over(ashore: Ashore, place: str, side: str, minute: int) -> Ashore:
    """What a side's ships learn off a place that has been taken. Only their own troops can tell them when."""
    last = next(each for each in ashore.captures if each.place == place)
    return Ashore(captures=[Capture(place=place, side=last.side, minute=last.minute if last.side == side else minute)])


def is_held(ashore: Ashore, side: str, objective: Objective) -> bool:
    """Whether an objective to take or to hold a place is met, as things stand (ruling R169)."""
    last = next((each for each in ashore.captures if each.place == objective.place), None)
    if last is None:
        return objective.kind == Objective.HOLD
    late = 0 < objective.by_minute < last.minute
    return (last.side == side) != late if objective.kind == Objective.HOLD else last.side == side and not late


def take_in(belief: Ashore, news: Ashore) -> None:
    """The later word of each body and each place prevails."""
    for troops in news.troops:
        known = next((each for each in belief.troops if each.id == troops.id), None) or belief.troops.add()
        if known.reported_minute <= troops.reported_minute:
            known.CopyFrom(troops)
    for capture in news.captures:
        last = next((each for each in belief.captures if each.place == capture.place), None) or belief.captures.add()
        if last.minute <= capture.minute:
            last.CopyFrom(capture)
    for seen in news.enemy:
        noted = next((each for each in belief.enemy if each.place == seen.place), None) or belief.enemy.add()
        if noted.minute <= seen.minute:
            noted.CopyFrom(seen)


def men_words(men: int) -> str:
    return f"{men:,} {'man' if men == 1 else 'men'}"


def enemy_words(seen: EnemyTroops) -> str:
    """As in "about 1,200 men and 4 guns, entrenched"."""
    parts = [f"about {men_words(seen.men)}"] * bool(seen.men) + [counted(seen.guns, "gun")] * bool(seen.guns)
    return listed(parts) + ", entrenched" * seen.entrenched


def errand_words(errand: Errand) -> str:
    if errand.kind == Errand.MARCH:
        return f"march to {errand.place}"
    return f"assault {errand.place}{' with guns' * errand.with_guns}"


def errands_words(errands: Iterable[Errand]) -> str:
    return ", ".join(map(errand_words, errands)) or "hold"


def troop_order_line(order: TroopOrder) -> str:
    return f"{name_of(order.troops)}: {errands_words(order.errands)}"
