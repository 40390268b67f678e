"""Laying and sweeping mines on a zone side (NCC 13.3, 13.6, 13.62). A field is live at once (NCC 13.32, 13.35)."""

from flagplot.engine.v1.battle_pb2 import Hit
from flagplot.engine.v1.events_pb2 import Event, Roll, Term
from flagplot.engine.v1.fleet_pb2 import Fleet, Objective
from flagplot.engine.v1.orders_pb2 import Stage
from flagplot.engine.v1.picture_pb2 import KnownMinefield, News
from flagplot.logistics import damage
from flagplot.logistics.victory import achieve
from flagplot.rules import luck
from flagplot.rules.condition import MINE_MILLIHITS
from flagplot.rules.missions import sweeping_skill
from flagplot.rules.names import counted, listed, name_of, side_of
from flagplot.rules.scene import Scene
from flagplot.sea import grid
from flagplot.sea.units import turn_of


def lay(scene: Scene, fleet: Fleet, stage: Stage) -> None:
    """A ship lays all that she has in one field (NCC 13.31), so the ships are shared among the fields still to lay."""
    zones = stage.place.split("/")
    side, where = grid.side(*zones), f"between {listed(zones)}"
    laden = [ship for ship in fleet.ships if ship.mines]
    fields = 1 + sum(each.task == Stage.LAY_MINES for each in fleet.plot.stages)
    layers = laden[: -(-len(laden) // fields)]
    if not layers:
        scene.tell(fleet.id, News.MINELAYING, f"Have no mines left to lay {where}.", zone=fleet.zone)
        return
    mines = sum(ship.mines for ship in layers)
    for ship in layers:
        ship.mines = 0
    scene.world.minefields.add(
        side=side, owner=side_of(fleet.id), lines=len(layers), mines=mines, laid_minute=scene.world.minute
    )
    text = f"{listed([name_of(ship.id) for ship in layers])} laid {counted(mines, 'mine')} {where}."
    shared = f"{counted(len(laden), 'ship')} with mines, for {counted(fields, 'field')}"
    terms = [Term(rule="NCC 13.31", label=shared, value=counted(len(layers), "line"))]
    scene.record(Event.MINES_LAID, text, fleet.id, at=fleet.at, rule="NCC 13.31", terms=terms)
    places = [port.name for port in scene.theatre.setting.chart.ports if port.zone in zones]
    achieved = achieve(scene, fleet, Objective.MINE, places) if places else None
    known = KnownMinefield(side=side, own=True, source=f"laid by {name_of(fleet.id)}")
    scene.tell(fleet.id, News.MINELAYING, text, zone=fleet.zone, minefield=known, achieved=achieved)


def sweep(scene: Scene, fleet: Fleet, stage: Stage) -> None:
    """One turn's work. To find nothing is no proof that nothing is there, and is told in the same words."""
    house, zones = scene.theatre.house["missions"], stage.place.split("/")
    side, where, own = grid.side(*zones), f"between {listed(zones)}", side_of(fleet.id)
    fields = [field for field in scene.world.minefields if field.side == side and field.owner != own]
    occasion, finders, hits = turn_of(scene.world.minute - 1), 0, []
    rolls: list[Roll] = []
    odds = []
    for ship in fleet.ships if fields else ():
        if skill := sweeping_skill(scene.theatre.class_of(ship)):
            found, search = scene.dice.chance(skill * house["sweep_finds_pct"] / 100, "sweep", occasion, ship.id)
            mined, risk = scene.dice.chance(house["sweeper_mined_pct"] / 100, "sweeper mined", occasion, ship.id)
            finders, rolls = finders + found, rolls + [search, risk][: 1 + found]
            odds += [
                luck.hoped(own, "sweeps that found mines", skill * house["sweep_finds_pct"] / 100, found),
                luck.feared(own, "ships mined", house["sweeper_mined_pct"] / 100, mined, 1, MINE_MILLIHITS),
            ][: 1 + found]
            hits += [Hit(ship=ship.id, cause=Hit.MINE, under_water_millihits=MINE_MILLIHITS)] * (found and mined)
    swept = 0
    for field in fields:
        cleared = min(field.mines - field.exploded, finders * house.whole("mines_swept") - swept)
        field.exploded, swept = field.exploded + cleared, swept + cleared
    spent = [field for field in fields if finders and field.exploded >= field.mines]
    for field in spent:
        scene.world.minefields.remove(field)
    clear = bool(finders) and len(spent) == len(fields)

    terms = [Term(rule=house.citation, label="ships that found the field", value=str(finders))]
    summary = f"{name_of(fleet.id)} swept {counted(swept, 'mine')} {where}."
    working = dict(rule="NCC 13.63", terms=terms, rolls=rolls, expectations=odds)
    scene.record(Event.MINES_SWEPT, summary, fleet.id, at=fleet.at, **working)
    text = f"Swept {counted(swept, 'mine')} {where}." if finders else f"Found no mines {where}."
    known = KnownMinefield(side=side, source=f"found by {name_of(fleet.id)}") if finders else None
    sequel = " The way is clear." if clear else ""
    scene.tell(fleet.id, News.MINESWEEPING, text + sequel, zone=fleet.zone, minefield=known, swept=clear)
    while clear and fleet.plot.stages and fleet.plot.stages[0] == stage:
        del fleet.plot.stages[0]
    damage.inflict(scene, hits)
