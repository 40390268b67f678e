"""What must hold at every step of any campaign."""

from flagplot.engine.v1.events_pb2 import Event
from flagplot.engine.v1.fleet_pb2 import Fleet
from flagplot.rules.bunkers import SUPPLIES, bunker_tons
from flagplot.sea.geometry import position, range_yd
from flagplot.sea.units import TURN_MIN, YD_PER_KNOT_MOVE


def ships_of(world):
    return {ship.id: (each, ship) for each in world.fleets for ship in each.ships}


def check_every_step(game):
    theatre, sunk, zones_this_turn = game.theatre, set(), {}
    for before, step in zip((each.world for each in game.steps), game.steps[1:], strict=False):
        after, was, now = step.world, ships_of(before), ships_of(step.world)
        assert after.minute > before.minute, "stalls"
        assert all(each.ships for each in after.fleets), "a fleet of no ships"
        assert len(now) == sum(len(each.ships) for each in after.fleets)
        assert now.keys() | {wreck.ship for wreck in after.wrecks} == was.keys() | sunk

        assert sunk.isdisjoint(
            event.subjects[0]
            for event in step.events
            if event.kind in (Event.GUNS_FIRED, Event.TORPEDOES_FIRED, Event.MINE_STRUCK, Event.SHIP_SUNK)
        ), "acts after sinking"
        assert sunk.isdisjoint({*now, *(hull.ship for battle in after.battles for hull in battle.hulls)})
        sunk = {wreck.ship for wreck in after.wrecks}

        for each in after.fleets:
            assert theatre.board.waters.afloat(each.at), "aground"
            for leg in each.legs:
                assert leg.to_zone in (leg.from_zone, *theatre.board.exits(leg.from_zone)), "crosses land"
                assert all(theatre.board.waters.clear(a, b) for a, b in zip(leg.path, leg.path[1:], strict=False)), (
                    "crosses land"
                )
        hulls = {hull.ship: hull for battle in before.battles for hull in battle.hulls}
        for hull in (hull for battle in after.battles for hull in battle.hulls if hull.ship in hulls):
            assert theatre.board.waters.afloat(hull), "aground"
            if was[hull.ship][0].pace == now[hull.ship][0].pace == Fleet.IN_ACTION:
                best_yd = theatre.class_of(now[hull.ship][1]).speed_kt * YD_PER_KNOT_MOVE
                assert range_yd(position(hulls[hull.ship]), hull) <= best_yd + 2, "outruns her speed"

        for event in (event for event in step.events if event.kind == Event.ZONE_ENTERED):
            for ship in (ship for each, ship in now.values() if each.id == event.subjects[0]):
                key = ship.id, (event.minute - 1) // TURN_MIN
                zones_this_turn[key] = zones_this_turn.get(key, 0) + 1
                assert zones_this_turn[key] * 8 <= max(8, theatre.class_of(ship).speed_kt), "outruns her speed"

        check_fuel(theatre, was, now)
        check_stores(theatre, now)


def check_stores(theatre, now):
    for _, ship in now.values():
        built = theatre.class_of(ship)
        assert 0 <= ship.above_water_millihits + ship.under_water_millihits < built.life_millihits, "afloat when sunk"
        assert all(0 <= left <= battery.rounds for left, battery in zip(ship.rounds, built.batteries, strict=True))
        assert 0 <= ship.torpedoes <= built.tubes.torpedoes


def check_fuel(theatre, was, now):
    """At sea, no more is taken in than colliers and oilers give up."""
    gained = given = 0
    for ship_id, (each, ship) in now.items():
        built, earlier = theatre.class_of(ship), was[ship_id][1]
        assert 0 <= ship.fuel_min <= built.fuel_min
        if each.pace != Fleet.AT_ANCHOR:
            gained += max(0, ship.fuel_min - earlier.fuel_min) * bunker_tons(theatre, built) / built.fuel_min
            given += earlier.cargo_tons - ship.cargo_tons if built.type in SUPPLIES else 0
    given += sum(ship.cargo_tons for ship_id, (_, ship) in was.items() if ship_id not in now)
    assert gained <= given, "gains fuel from nowhere"
