"""Submarines between battles: charging, and what hard steaming in company costs them (NWC I-6, I-7)."""

from flagplot.engine.v1.events_pb2 import Event, Term
from flagplot.engine.v1.fleet_pb2 import Fleet, Ship
from flagplot.engine.v1.picture_pb2 import News
from flagplot.rules import diving
from flagplot.rules.engine_room import ZONE_KT
from flagplot.rules.names import listed, name_of
from flagplot.rules.scene import Scene
from flagplot.sea.units import TURN_MIN, turn_of


def keep(scene: Scene, fleet: Fleet) -> None:
    """At the end of a turn. In harbour, boats take their current from the shore and their hulls are mended."""
    theatre, speed_kt = scene.theatre, ZONE_KT * fleet.zones_entered
    boats = [ship for ship in fleet.ships if diving.is_submarine(theatre.class_of(ship))]
    if not boats or fleet.pace == Fleet.IN_ACTION:
        return
    for ship in boats:
        if ship.boat.battery.used_ppm:
            minutes = min(TURN_MIN, scene.world.minute - ship.boat.conned_minute)
            diving.charge(theatre, ship, speed_kt, minutes, own_fuel=not fleet.port)
        if ship.boat.leaking and fleet.port:
            ship.boat.leaking = False
        if ship.boat.pressed_min:
            ship.boat.rested_min = 0 if speed_kt else ship.boat.rested_min + TURN_MIN
            if ship.boat.rested_min >= diving.OVERHAUL_MIN:
                ship.boat.pressed_min = ship.boat.rested_min = 0
    pressed = [ship for ship in boats if speed_kt > diving.EASY_SHARE * theatre.class_of(ship).speed_kt]
    if pressed and len(fleet.ships) > 1:
        _press(scene, fleet, pressed)


def _press(scene: Scene, fleet: Fleet, boats: list[Ship]) -> None:
    max_kt, minute = min(scene.theatre.class_of(ship).speed_kt for ship in boats), scene.world.minute
    pressed_min = max(ship.boat.pressed_min for ship in boats)
    before, now = (diving.strain(len(boats), max_kt, pressed_min + more_min) for more_min in (0, TURN_MIN))
    for ship in boats:
        ship.boat.pressed_min += TURN_MIN
    if now.periods == before.periods or not now.boats_slowed:
        return
    rolls = {ship.id: scene.dice.roll(100, "submarine repairs", turn_of(minute - 1), ship.id) for ship in boats}
    slowed = sorted(boats, key=lambda ship: (rolls[ship.id].result, ship.id))[: now.boats_slowed]
    for ship in slowed:
        ship.boat.slowed_until_minute = minute + diving.REPAIRS_MIN
    names = listed([name_of(ship.id) for ship in slowed])
    text = f"{names} slowed to {now.slowed_to_kt:g} knots for half an hour, for repairs."
    terms = [
        Term(rule="NWC I-7", label="in station at high speed", value=f"{(pressed_min + TURN_MIN) // 60} hours"),
        Term(rule="NWC I-7(b)", label="a quarter, by the lowest dice", value=f"{len(slowed)} of {len(boats)}"),
    ]
    scene.record(Event.BOATS_SLOWED, text, fleet.id, at=fleet.at, rule="NWC I-7", terms=terms, rolls=rolls.values())
    scene.tell(fleet.id, News.DAMAGE, text, zone=fleet.zone)
