"""Ships at sea, once a turn: they may founder (NCC 8.2, 11.73; NW Weather), or be got going again (NCC 11.27)."""

from flagplot.engine.v1.battle_pb2 import Silhouette
from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.engine.v1.events_pb2 import Event, Expectation, Term
from flagplot.engine.v1.fleet_pb2 import Fleet, Ship, Weather
from flagplot.engine.v1.picture_pb2 import News
from flagplot.engine.v1.setting_pb2 import Setting
from flagplot.logistics.sinking import sink
from flagplot.rules import luck
from flagplot.rules.condition import damage_millihits, exact_damage_pct, life_left_millihits, max_speed_kt, size_of
from flagplot.rules.names import name_of
from flagplot.rules.scene import Scene
from flagplot.sea.units import turn_of

IN_DANGER_PCT = 75
WEATHER_MODIFIER = {Weather.SQUALL: 1, Weather.STORM: 2, Weather.GALE: 3}
# The book's "damage status of 35%" is what she has left.
PATCHED_UP_PCT = 65


def founders(damage_pct: int, weather: Weather.State.ValueType, die: int) -> bool:
    return damage_pct >= IN_DANGER_PCT and die + WEATHER_MODIFIER.get(weather, 0) >= 6


def overwhelmed(two_dice: int) -> bool:
    """A destroyer in a gale (NCC 11.73)."""
    return two_dice == 12


def keep_afloat(scene: Scene, fleet: Fleet) -> None:
    if scene.weather_in(fleet.zone).state == Weather.GALE and scene.theatre.setting.gales_sink_destroyers:
        _ride_out_the_gale(scene, fleet)
    for ship in [ship for ship in fleet.ships if damage_millihits(ship)]:
        disabled = ship.injuries.rudder or not max_speed_kt(ship, scene.theatre.class_of(ship))
        if not _founder(scene, fleet, ship) and disabled:
            _patch_up(scene, fleet, ship)


def _ride_out_the_gale(scene: Scene, fleet: Fleet) -> None:
    """Under NW it is any ship of destroyer size, on one face of a ten-sided die."""
    nw, turn, rolled = scene.theatre.setting.preset == Setting.NW, turn_of(scene.world.minute - 1), []
    rule, odds = "NW Weather" if nw else "NCC 11.73", []
    terms = [Term(rule=rule, label="each small ship founders on", value="10" if nw else "12, on two dice")]
    for ship in list(fleet.ships):
        built = scene.theatre.class_of(ship)
        small = size_of(built) >= Silhouette.DESTROYER and built.type != ShipClass.SUBMARINE
        if small if nw else built.type == ShipClass.DESTROYER:
            dice = (10,) if nw else (6, 6)
            rolls = [scene.dice.roll(sides, "gale", turn, ship.id, die) for die, sides in enumerate(dice)]
            total = sum(roll.result for roll in rolls)
            lost = total == 10 if nw else overwhelmed(total)
            risk = _risk(scene, ship, 1 / 10 if nw else 1 / 36, lost)
            if lost:
                working = dict(rule=rule, terms=terms, rolls=rolls, expectations=[risk])
                sink(scene, fleet, ship, "foundered in the gale", **working)
            else:
                rolled += rolls
                odds.append(risk)
    if rolled:
        summary = f"{name_of(fleet.id)} rode out the gale in {fleet.zone}."
        working = dict(rule=rule, terms=terms, rolls=rolled, expectations=odds)
        scene.record(Event.GALE_WEATHERED, summary, fleet.id, at=fleet.at, **working)


def _risk(scene: Scene, ship: Ship, chance: float, lost: bool) -> Expectation:
    life = life_left_millihits(ship, scene.theatre.class_of(ship))
    return luck.feared(ship.id, "ships foundered", chance, lost, millihits=life)


def _founder(scene: Scene, fleet: Fleet, ship: Ship) -> bool:
    damage = exact_damage_pct(ship, scene.theatre.class_of(ship))
    if damage < IN_DANGER_PCT:
        return False
    weather = scene.weather_in(fleet.zone).state
    roll = scene.dice.roll(6, "foundering", turn_of(scene.world.minute - 1), ship.id)
    terms = [
        Term(rule="NCC 8.2", label="damage", value=f"{damage}%"),
        Term(
            rule="NCC 11.73", label=Weather.State.Name(weather).lower(), value=f"{WEATHER_MODIFIER.get(weather, 0):+}"
        ),
        Term(rule="NCC 8.2", label="she founders on", value="6 or more"),
    ]
    lost, chance = founders(damage, weather, roll.result), luck.share(lambda die: founders(damage, weather, die), 6)
    working = dict(rule="NCC 8.2", terms=terms, rolls=[roll], expectations=[_risk(scene, ship, chance, lost)])
    if lost:
        sink(scene, fleet, ship, "foundered", **working)
    else:
        summary = f"{name_of(ship.id)} stayed afloat."
        scene.record(Event.FOUNDERING_ROLLED, summary, ship.id, at=fleet.at, **working)
    return lost


def _patch_up(scene: Scene, fleet: Fleet, ship: Ship) -> None:
    """Repair never makes her worse. Above-water and under-water damage are eased in proportion."""
    roll = scene.dice.roll(6, "emergency repairs", turn_of(scene.world.minute - 1), ship.id)
    text = f"{name_of(ship.id)} {'is under way again' if roll.result == 1 else 'is still disabled'}."
    scene.record(
        Event.REPAIRS_ROLLED,
        text,
        ship.id,
        at=fleet.at,
        rule="NCC 11.27",
        terms=[Term(rule="NCC 11.27", label="needed", value="1")],
        rolls=[roll],
        expectations=[luck.hoped(ship.id, "emergency repairs", 1 / 6, roll.result == 1)],
    )
    if roll.result != 1:
        return
    total = damage_millihits(ship)
    left = min(total, scene.theatre.class_of(ship).life_millihits * PATCHED_UP_PCT // 100)
    ship.under_water_millihits = ship.under_water_millihits * left // total
    ship.above_water_millihits = left - ship.under_water_millihits
    ship.ClearField("injuries")
    scene.tell(fleet.id, News.DAMAGE, text, zone=fleet.zone)
