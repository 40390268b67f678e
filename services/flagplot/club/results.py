"""Reading the result of a battle that was fought outside (NCC 7.3), typed or on a form."""

import re

from flagplot.api.v1.outside_pb2 import BattleResult
from flagplot.club import limits
from flagplot.club.denials import Invalid
from flagplot.club.views.set_up import in_touch
from flagplot.engine.v1.battle_pb2 import Battle
from flagplot.engine.v1.bridge_pb2 import BattleRuling, BattleTerms
from flagplot.engine.v1.fleet_pb2 import Ship
from flagplot.engine.v1.world_pb2 import World
from flagplot.rules.condition import exact_damage_pct
from flagplot.rules.names import counted, did_you_mean, folded, listed, name_of, side_of
from flagplot.rules.theatre import Theatre
from flagplot.sea.units import LONGEST_BATTLE_MIN, MOVE_MIN

_DURATION = re.compile(r"(?:(\d{1,4}(?:\.\d{1,2})?) ?h(?:ours?|rs?)?)? ?(?:and )?(?:(\d{1,5}) ?m(?:in(?:ute)?s?)?)?")
_DAMAGE = re.compile(r"(?:damaged? )?(\d{1,4}) ?%(?: damaged?)?")
_SHELLS = re.compile(r"(\d{1,4}) ?% (?:of )?(?:her )?shells|shells (\d{1,4}) ?%")
_WEAPONS = re.compile(r"(?:(\d{1,4}) |all )?(torpedo(?:e?s)?|mines?)")


class _Unclear(Exception):
    pass


def result_in(theatre: Theatre, world: World, battle: Battle, text: str) -> BattleRuling:
    """The fleets that took part are those in touch with the enemy, and any other that the result names.

    Raises Invalid with a fault on each line of its message.
    """
    ruling, faults = BattleRuling(battle=battle.id, way=BattleTerms.OUTSIDE), []
    ships = [ship for fleet in world.fleets if fleet.id in battle.fleets for ship in fleet.ships]
    joined: list[str] = []
    for number, typed in enumerate(text.removeprefix("\ufeff").splitlines(), 1):
        name, _, said = " ".join(typed.partition("#")[0].split()).partition(":")
        try:
            if folded(name) == "duration":
                ends_minute = world.minute + _duration_min(said, ruling)
                ruling.ends_minute = min(ends_minute, theatre.last_minute)
            elif folded(name) == "joined":
                joined += [_fleet(battle, each) for each in re.split(r",| and ", said)]
            elif name:
                ruling.fates.append(_fate(theatre, _ship(ships, name, ruling), said))
        except _Unclear as unclear:
            faults.append(f"Line {number}: {unclear}")
    if not (ruling.ends_minute or faults):
        faults.append("Say how long the battle lasted, as in: Duration: 90 minutes.")
    if faults:
        raise Invalid("\n".join(faults))
    return _with_fleets(ruling, battle, joined)


def result_on_form(theatre: Theatre, world: World, battle: Battle, form: BattleResult) -> BattleRuling:
    """As `result_in`, by the same checks."""
    limits.within(len(form.fates) + len(form.joined), "the entries in a result", limits.BATTLE_SHIPS)
    ruling, faults = BattleRuling(battle=battle.id, way=BattleTerms.OUTSIDE), []
    ships = [ship for fleet in world.fleets if fleet.id in battle.fleets for ship in fleet.ships]
    if not 0 < form.duration_min <= LONGEST_BATTLE_MIN:
        faults.append("Say how long the battle lasted, up to 8 hours (NCC 7.12).")
    for row in form.fates:
        name = limits.line(row.ship, "a ship's name")
        side = limits.line(row.side, "a side's id")
        try:
            ship = _ship([ship for ship in ships if side in ("", side_of(ship.id))], name, ruling)
            fate = BattleRuling.Fate(ship=ship.id, torpedoes=row.torpedoes, mines=row.mines, shells_pct=row.shells_pct)
            if row.HasField("damage_pct"):
                fate.damage_pct = row.damage_pct
            ruling.fates.append(_checked(theatre, ship, fate))
        except _Unclear as unclear:
            faults.append(str(unclear))
    try:
        joined = [_fleet(battle, limits.line(typed, "a fleet's name", 2 * limits.NAME_CHARS)) for typed in form.joined]
    except _Unclear as unclear:
        faults.append(str(unclear))
    if faults:
        raise Invalid("\n".join(faults))
    ruling.ends_minute = min(world.minute + _in_moves(form.duration_min), theatre.last_minute)
    return _with_fleets(ruling, battle, joined)


def _with_fleets(ruling: BattleRuling, battle: Battle, joined: list[str]) -> BattleRuling:
    named = {fate.ship for fate in ruling.fates}
    ruling.fleets.extend(sorted(in_touch(battle).union(joined, (h.fleet for h in battle.hulls if h.ship in named))))
    return ruling


def _duration_min(said: str, ruling: BattleRuling) -> int:
    match = _DURATION.fullmatch(said.strip(" .").lower())
    minutes = round(60 * float(match[1] or 0)) + int(match[2] or 0) if match else 0
    if ruling.ends_minute or not 0 < minutes <= LONGEST_BATTLE_MIN:
        raise _Unclear("Give the duration once, as up to 8 hours (NCC 7.12), such as: 90 minutes, or 2 hours 15 min.")
    return _in_moves(minutes)


def _in_moves(minutes: int) -> int:
    """Rounded up to whole moves."""
    return -(-minutes // MOVE_MIN) * MOVE_MIN


def _fleet(battle: Battle, typed: str) -> str:
    meant = [fleet for fleet in battle.fleets if folded(typed) in (folded(name_of(fleet)), folded(fleet))]
    if len(meant) != 1:
        names = listed([fleet.replace("/", " ") for fleet in battle.fleets])
        raise _Unclear(f'"{typed.strip()}" is not one of the fleets on the board, which are {names}.')
    return meant[0]


def _ship(ships: list[Ship], typed: str, ruling: BattleRuling) -> Ship:
    meant = [ship for ship in ships if folded(typed) in (folded(name_of(ship.id)), folded(ship.id))]
    if not meant:
        hint = did_you_mean(typed, [*(name_of(ship.id) for ship in ships), "Duration"])
        raise _Unclear(f'There is no ship "{typed}" in this battle.{hint or " Put a colon after her name."}')
    if len(meant) > 1:
        raise _Unclear(f"Each side has a {typed}. Write her side first, as in: {side_of(meant[0].id)} {typed}.")
    if any(fate.ship == meant[0].id for fate in ruling.fates):
        raise _Unclear(f"{name_of(meant[0].id)} already has a line. Make one line of the two.")
    return meant[0]


def _fate(theatre: Theatre, ship: Ship, said: str) -> BattleRuling.Fate:
    """A weapon that is named with no number has all been used (NCC 7.3)."""
    fate, name = BattleRuling.Fate(ship=ship.id), name_of(ship.id)
    if not folded(said):
        raise _Unclear(f"Say what became of {name}, as in: {name}: 40%. Or take the line out.")
    for clause in filter(None, (each.strip(" .").lower() for each in re.split(r"[,;]| and ", said))):
        if shells := _SHELLS.fullmatch(clause):
            fate.shells_pct = int(shells[1] or shells[2])
        elif (damage := _DAMAGE.fullmatch(clause)) or clause == "sunk":
            if fate.HasField("damage_pct"):
                raise _Unclear(f"{name} has two figures for damage. For ammunition write, say: 60% of shells.")
            fate.damage_pct = int(damage[1]) if damage else 100
        elif weapons := _WEAPONS.fullmatch(clause):
            noun, aboard = ("mine", ship.mines) if weapons[2].startswith("mine") else ("torpedo", ship.torpedoes)
            used = int(weapons[1] or aboard)
            fate.MergeFrom(BattleRuling.Fate(mines=used) if noun == "mine" else BattleRuling.Fate(torpedoes=used))
        else:
            raise _Unclear(
                f'"{clause}" is not understood. Write, say: {name}: 40%, 2 torpedoes, 60% of shells. Or sunk.'
            )
    return _checked(theatre, ship, fate)


def _checked(theatre: Theatre, ship: Ship, fate: BattleRuling.Fate) -> BattleRuling.Fate:
    name = name_of(ship.id)
    if min(fate.damage_pct, fate.shells_pct, fate.torpedoes, fate.mines) < 0:
        raise _Unclear(f"{name} has a figure below zero.")
    if (most_pct := max(fate.damage_pct, fate.shells_pct)) > 100:
        raise _Unclear(f"{most_pct}% is more than the whole. Mend the figure for {name}.")
    for noun, used, aboard in (("torpedo", fate.torpedoes, ship.torpedoes), ("mine", fate.mines, ship.mines)):
        if used > aboard:
            raise _Unclear(f"{name} had only {counted(aboard, noun)}.")
    # The umpire is shown damage in tens, and may give that figure back.
    before_pct = exact_damage_pct(ship, theatre.class_of(ship)) // 10 * 10
    if fate.HasField("damage_pct") and fate.damage_pct < before_pct:
        raise _Unclear(f"{name} was already {before_pct}% damaged. Give all the damage that she has at the end.")
    return fate
