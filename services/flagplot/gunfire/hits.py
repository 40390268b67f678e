"""What a shoot does to one ship: the book's average, or by the house rule so many hits, each in its place."""

import math
from typing import NamedTuple

from flagplot.engine.v1.battle_pb2 import Hit
from flagplot.engine.v1.events_pb2 import Event
from flagplot.engine.v1.gunfire_pb2 import FireResponse
from flagplot.gunfire.battle_scale import Harm
from flagplot.gunfire.location import PLACE_SIDES, Place, place_of
from flagplot.gunfire.scene import Combatant, Group, Scene
from flagplot.gunfire.tables import Entry
from flagplot.rules import luck
from flagplot.rules.condition import life_left_millihits
from flagplot.rules.names import counted, side_of
from flagplot.sea.dice import Dice
from flagplot.sea.units import MOVE_MIN, nearest

# Fine enough that rounding a chance to it shifts no average that anyone could measure.
HITS_SIDES = 1_000_000
_THROUGH_SHARE = 0.25


class Struck(NamedTuple):
    ship: Combatant
    tabled: Entry
    expected_hits: float
    harm: Harm


class Damage(NamedTuple):
    # Empty if there is none.
    words: str = ""
    # The hits that could be seen: those that burst outside her, or set her on fire. A ruling.
    showing: int = 0


def strike(
    scene: Scene, dice: Dice, group: Group, rounds: int, struck: Struck, event: Event, reply: FireResponse
) -> Damage:
    """Adds the damage to the reply and its dice to the event."""
    ship, tabled, expected_hits, harm = struck
    mean_millihits = 1_000 * harm.of_a_hit(tabled.value_hits)
    if scene.rolled and rounds and not expected_hits and ship is group.line.target:
        event.expectations.append(luck.of_shells(group.line.firer.id, group.gun.calibre_in, rounds, 0, 0, 0))
    if not (scene.rolled and expected_hits):
        if millihits := nearest(expected_hits * mean_millihits):
            reply.hits.add(ship=ship.id, cause=Hit.SHELL, above_water_millihits=millihits)
        return Damage(f"damage {millihits / 1_000:g}" if millihits else "")

    line, citation = group.line, scene.house.citation
    key: list[str | int] = [scene.minute // MOVE_MIN, line.firer.id, group.index, line.target.id]
    whose = ""
    if ship is not line.target:
        key.append(ship.id)
        whose = f" on {ship.name}"
    roll = dice.roll(HITS_SIDES, "guns", *key)
    event.rolls.append(roll)
    hits = hits_rolled(rounds, expected_hits, roll.result)
    event.terms.add(rule=citation, label=f"hits{whose}, {expected_hits:.2f} expected", value=str(hits))
    # Hits on a friend who is in the line of fire are nobody's good luck.
    hostile = side_of(ship.id) != side_of(line.firer.id)
    if hostile:
        event.expectations.append(
            luck.of_shells(line.firer.id, group.gun.calibre_in, rounds, expected_hits, hits, mean_millihits)
        )
        if ship is not line.target:
            # The same rounds are counted at the target.
            event.expectations[-1].tries = 0
    if not hits:
        return Damage()

    (places, failures), blow = _follow(scene, dice, key, hits, harm, whose, event), harm.blow
    if hostile and (chance := harm.magazine_chance):
        reached, life = places.count(Place.MAGAZINE), life_left_millihits(ship.ship, ship.ship_class)
        event.expectations.append(luck.hoped(line.firer.id, "enemy magazines reached", chance, reached, hits, life))
    each_millihits = 1_000 * harm.share * tabled.value_hits
    burst = hits - failures - places.count(Place.THROUGH) * (1 - _THROUGH_SHARE)
    millihits = nearest(each_millihits * burst + 1_000 * harm.share * blow.kept_out_hits * failures)
    flooding = min(millihits, nearest(each_millihits * places.count(Place.WATERLINE)))
    hit = reply.hits.add(
        ship=ship.id,
        cause=Hit.SHELL,
        above_water_millihits=millihits - flooding,
        under_water_millihits=flooding,
        steering_jammed=Place.STEERING in places,
        port_shaft=Place.MACHINERY in places,
        starboard_shaft=Place.MACHINERY in places,
        fires=places.count(Place.FIRE),
        blown_up=Place.MAGAZINE in places,
    )
    showing = hit.fires + hit.blown_up if blow.penetrative and not blow.common else hits
    if hit.blown_up:
        hit.above_water_millihits = max(millihits, ship.ship_class.life_millihits)
        return Damage(f"{counted(hits, 'hit')}, and she blows up", showing)
    remarks = (
        ("holed at the waterline", flooding),
        ("engines wrecked", hit.port_shaft),
        ("steering jammed", hit.steering_jammed),
        ("on fire", hit.fires),
    )
    told = [counted(hits, "hit"), f"damage {millihits / 1_000:g}", *(words for words, so in remarks if so)]
    return Damage(", ".join(told), showing)


def _follow(
    scene: Scene, dice: Dice, key: list[str | int], hits: int, harm: Harm, whose: str, event: Event
) -> tuple[list[Place], int]:
    """Where the hits burst, and how many of their shells failed."""
    places, failures = [], 0
    for number in range(1, hits + 1):
        failed = False
        if harm.failing:
            failed, roll = dice.chance(harm.failing, "shell", *key, number)
            event.rolls.append(roll)
        if failed:
            failures += 1
            event.terms.add(rule=scene.scales.battle.citation, label=f"hit {number}{whose}", value="shell fails")
        roll = dice.roll(PLACE_SIDES, "hit", *key, number)
        event.rolls.append(roll)
        if place := place_of(scene.house, harm, failed, roll.result):
            places.append(place)
            event.terms.add(rule=scene.house.citation, label=f"hit {number}{whose}", value=place)
    return places, failures


def hits_rolled(rounds: int, expected_hits: float, result: int) -> int:
    """Every round has the same chance, and one die is read against the binomial distribution: high for more hits."""
    chance = min(1, expected_hits / rounds)
    if chance > 0.5:  # Counting the misses keeps the first term from vanishing.
        return rounds - hits_rolled(rounds, rounds * (1 - chance), HITS_SIDES + 1 - result)
    luck = (result - 0.5) / HITS_SIDES
    exactly = math.prod([1 - chance] * rounds)
    hits, at_most = 0, exactly
    while at_most < luck and hits < rounds:
        exactly *= (rounds - hits) / (hits + 1) * chance / (1 - chance)
        hits += 1
        at_most += exactly
    return hits
