"""Letting go bombs, and the damage that they do (NWC J-23)."""

from collections.abc import Sequence

from flagplot.air import bomb_tables
from flagplot.air.opposition import Factor
from flagplot.air.sky import Sky
from flagplot.air.targets import Fall, Run, planes_aground, who
from flagplot.engine.v1.battle_pb2 import Hit
from flagplot.engine.v1.classes_pb2 import ShoreBattery
from flagplot.engine.v1.events_pb2 import Event
from flagplot.engine.v1.gas_pb2 import Dose
from flagplot.rules import luck
from flagplot.rules.air_notation import bomb_words
from flagplot.rules.names import counted
from flagplot.sea.units import nearest


def drop_bombs(sky: Sky, run: Run, factors: Sequence[Factor]) -> Fall:
    target, load = run.target, run.flight.load
    bombs, aim = run.planes * load.bombs, bomb_tables.aim(run, factors)
    worth = bomb_tables.worth(load.bomb_lb, sky.theatre.class_of(target.ship) if target.ship else None)
    event = sky.event(Event.BOMBS_DROPPED, "NWC J-23", [run.flight.id, target.id], aim.working)
    hits = sky.how_many(event, bombs, aim.direct, "bomb", run.flight.id, run.number)
    # One die serves for a bomb: those just too high for a hit fall alongside.
    near = sum(0 < roll.result - roll.at_most <= nearest(aim.alongside * roll.sides) for roll in event.rolls)
    direct, alongside = (hits, near) if event.rolls else (bombs * aim.direct, bombs * aim.alongside)
    above, under = nearest(1_000 * direct * worth.direct), nearest(1_000 * alongside * worth.alongside)
    result = counted(hits, "hit") if hits else "no hits"
    if load.agent:
        _gas(sky, run, event, above)
        event.summary = f"{who(sky, run)} dropped {bomb_words(load)} on {target.name}: {result}."
        return Fall(run, bombs, bombs, hits)
    if target.ship or target.battery:
        _note(event, "above water", direct, worth.direct)
    if target.ship:
        _note(event, "under water", alongside, worth.alongside)
        result += f" and {near} alongside" if near else ""
        _hit_ship(sky, run, hits, above, under)
    elif target.battery:
        _hit_battery(target.battery, above)
    elif wrecked := _hit_ground(sky, event, hits):
        result += f", and {counted(wrecked, 'plane')} destroyed on the ground"
    if event.rolls:
        event.expectations.append(luck.hoped(run.flight.id, "bomb hits", aim.direct, hits, bombs, 1_000 * worth.direct))
    event.summary = (
        f"{who(sky, run)} dropped {counted(bombs, 'bomb')} of {load.bomb_lb:,} lb on {target.name}: {result}."
    )
    return Fall(run, bombs, bombs, hits)


def _gas(sky: Sky, run: Run, event: Event, millihits: int) -> None:
    """They do no damage, but count towards contamination as if they did (NWC K-3, K-7; ruling C44)."""
    if run.target.ship and millihits:
        event.terms.add(rule="NWC K-7", label="gas hits", value=f"{millihits / 1000:g}")
        dose = Dose(agent=run.flight.load.agent, means=Dose.BOMB, millihits=millihits)
        sky.reply.hits.add(ship=run.target.id, cause=Hit.GAS, dose=dose)


def _note(event: Event, where: str, hits: float, each: float) -> None:
    event.terms.add(rule="NWC J-22", label=f"damage {where}", value=f"{hits:g} x {each:g} = {hits * each:g} hits")


def _hit_ship(sky: Sky, run: Run, hits: int, above_millihits: int, under_millihits: int) -> None:
    """One Hit for each direct hit, and one more for whatever those do not account for."""
    ship, bomb_lb = run.target.id, run.flight.load.bomb_lb
    each, rest = divmod(above_millihits, hits) if hits else (0, above_millihits)
    wrecks = int(bomb_tables.is_fragmentation(bomb_lb))
    for _ in range(hits):
        sky.reply.hits.add(
            ship=ship, cause=Hit.BOMB, above_water_millihits=each, bomb_lb=bomb_lb, planes_wrecked=wrecks
        )
    if rest or under_millihits:
        sky.reply.hits.add(ship=ship, cause=Hit.BOMB, above_water_millihits=rest, under_water_millihits=under_millihits)


def _hit_battery(battery: ShoreBattery, millihits: int) -> None:
    wrecked, battery.damage_millihits = divmod(battery.damage_millihits + millihits, battery.life_millihits)
    battery.guns = max(0, battery.guns - wrecked)


def _hit_ground(sky: Sky, event: Event, hits: int) -> int:
    """The planes are taken from whichever squadron has most."""
    each = sky.house.whole("planes_a_hit")
    wrecked = min(hits * each, planes_aground(sky))
    event.terms.add(rule=sky.house.citation, label="planes destroyed by a hit", value=str(each))
    for _ in range(wrecked):
        max(sky.reply.grounded, key=lambda squadron: squadron.planes).planes -= 1
    return wrecked
