"""One shoot, scored: the rounds fired, the hits on the target and on ships enfiladed, and the account of it.

This stands in for SOP 4.2.2.
"""

import math
from typing import NamedTuple

from flagplot.engine.v1.events_pb2 import Event
from flagplot.engine.v1.gunfire_pb2 import FireResponse
from flagplot.gunfire.battle_scale import Blow, Harm, aim, harm, scaled
from flagplot.gunfire.effect import AUXILIARY_SHARE, Line, fire_effect
from flagplot.gunfire.enfilade import enfiladed
from flagplot.gunfire.hits import Damage, Struck, strike
from flagplot.gunfire.scene import Combatant, Group, Scene
from flagplot.gunfire.shoot import Shoot
from flagplot.gunfire.tables import Entry, entry_against
from flagplot.rules.names import counted
from flagplot.sea.dice import Dice

# What those who fire cannot tell: what the target does with her helm and engines, or who else is firing.
_UNNOTICED = ("NWC F-28", "NWC F-29(c)", "NWC F-29(d)", "NWC F-29(e)", "NWC F-31", "NWC F-33")


class Observed(NamedTuple):
    """What the firing ship's own people know of a shoot."""

    rounds: int
    hits: int
    hindrance: str


def score(
    scene: Scene, dice: Dice, group: Group, tabled: Entry, shoot: Shoot, rounds_left: int, reply: FireResponse
) -> Observed:
    """Adds the shoot's hits, expenditure and event to the reply."""
    line, firer = group.line, scene.rated(group.line.firer)

    def harm_to(ship: Combatant, hers: Entry) -> Harm:
        blow = Blow(group.gun.calibre_in, hers.penetration != "none", group.common, ship.size, ship.ship_class.belt_in)
        return harm(scene.scales, firer.shell_quality, scene.rated(ship).flash_protection, ship.damage_pct, blow)

    scale = aim(scene.scales, firer, group.gun.calibre_in, line.range_kyd, line.target.size, line.target.damage_pct)
    done = harm_to(line.target, tabled)
    times, in_battle = scaled(scene.scales, scale, done, tabled.value_hits)
    shoot.base_effect_hits *= times
    effect = fire_effect(shoot)
    working = [tabled.line, *in_battle, *effect.working]

    # The first two corrections are to the volume of fire, so they save shells; the third wastes them.
    volume = scale.rounds * effect.first * effect.second
    wanted = tabled.rounds * volume
    rounds = min(rounds_left, math.ceil(wanted))
    if wanted > rounds_left:
        share = rounds_left / wanted
        volume *= share
        value = f"x{share:.2f} = {effect.inflicted_hits * share:.3f}"
        working.append(Line("NWC F-3", f"last {counted(rounds_left, 'round')}", value))
    delivered = volume * scale.hits * (AUXILIARY_SHARE if shoot.auxiliary else 1)

    struck = [Struck(line.target, tabled, tabled.hits * delivered * effect.third, done)]
    for other, tenths in enfiladed(scene, line):
        hers = entry_against(group, other)
        hits, done = hers.hits * delivered * tenths / 10, harm_to(other, hers)
        struck.append(Struck(other, hers, hits, done))
        value = f"{tenths}/10 = {hits * done.of_a_hit(hers.value_hits):.3f}"
        working.append(Line("NWC F-45", f"{other.name} enfiladed", value))

    event = reply.outcome.events.add(kind=Event.GUNS_FIRED, minute=scene.minute, rule="NWC F-2")
    event.subjects.extend([line.firer.id, *(each.ship.id for each in struck)])
    event.at.x_yd, event.at.y_yd = line.firer.x_yd, line.firer.y_yd
    add_term = event.terms.add
    for number, label, value in working:
        add_term(rule=number, label=label, value=value)
    results = [(each, strike(scene, dice, group, rounds, each, event, reply)) for each in struck]
    event.summary = _summary(group, rounds, results)
    if rounds:
        # What the magazine lacks of one kind is made up from the other.
        piercing_left = line.firer.ship.rounds[group.index] - group.common_left
        common = min(rounds, group.common_left) if group.common else max(0, rounds - piercing_left)
        reply.spent.add(ship=line.firer.id, battery=group.index, rounds=rounds, common=common)
    lost = [each for each in effect.working if each.value.startswith("-") and each.rule not in _UNNOTICED]
    worst = min(lost, key=lambda each: int(each.value.removesuffix("/10")), default=None)
    watched = group.sight.seen or group.plane_spot
    return Observed(rounds, results[0][1].showing * watched, worst.label if worst else "")


def _summary(group: Group, rounds: int, results: list[tuple[Struck, Damage]]) -> str:
    line, shells = group.line, f"{counted(rounds, 'round')} of {group.gun.calibre_in:g}-inch{' common' * group.common}"
    about_yd = (line.range_yd + 50) // 100 * 100
    if not rounds:
        return f"{line.firer.name} cannot get a round off at {line.target.name}, {about_yd:,} yards."
    strays = "".join(
        f"; {hers.ship.name}, in the line of fire: {done.words}" for hers, done in results[1:] if done.words
    )
    result = results[0][1].words or "no hits"
    return f"{line.firer.name} fires {shells} at {line.target.name}, {about_yd:,} yards: {result}{strays}."
