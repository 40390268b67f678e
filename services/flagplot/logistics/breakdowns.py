"""The hourly risk of running engines near their limit, under the War College's rules for steaming (NWC C-115)."""

from flagplot.engine.v1.events_pb2 import Event, Term
from flagplot.engine.v1.fleet_pb2 import Fleet
from flagplot.engine.v1.picture_pb2 import News
from flagplot.rules import luck
from flagplot.rules.names import name_of
from flagplot.rules.scene import Scene
from flagplot.rules.steaming import breakdown_one_in
from flagplot.sea.units import TURN_MIN, turn_of


def run_the_risk(scene: Scene, fleet: Fleet) -> None:
    """At the end of a turn, for each of its hours. A breakdown is felt from the next turn."""
    steaming, house = scene.theatre.setting.steaming, scene.theatre.house["steaming"]
    for ship in fleet.ships if scene.theatre.setting.HasField("steaming") else ():
        built, room = scene.theatre.class_of(ship), ship.engine_room
        reciprocating, old = built.name in steaming.reciprocating, built.name in steaming.second_line
        if not (odds := breakdown_one_in(reciprocating, old, built.speed_kt, room.engine_kt)):
            continue
        turn = turn_of(scene.world.minute - 1)
        rolls = [scene.dice.roll(odds, "breakdown", turn, ship.id, hour) for hour in range(TURN_MIN // 60)]
        broken = any(roll.result == 1 for roll in rolls)
        text = f"{name_of(ship.id)} {'has broken down' if broken else 'held on'} at {room.engine_kt:g} knots."
        terms = [Term(rule="NWC C-115", label="each hour", value=f"1 in {odds}")]
        risk = luck.feared(ship.id, "breakdowns", 1 - (odds - 1) ** len(rolls) / odds ** len(rolls), broken)
        working = dict(rule="NWC C-115", terms=terms, rolls=rolls, expectations=[risk])
        scene.record(Event.BREAKDOWN_ROLLED, text, ship.id, at=fleet.at, **working)
        if broken:
            room.broken_min = TURN_MIN + 60 * house.whole("breakdown_hours")
            cost = f"She loses {house['breakdown_loss_pct']:g}% of her speed for {house['breakdown_hours']:g} hours."
            scene.tell(fleet.id, News.DAMAGE, f"{text} {cost}", zone=fleet.zone)
