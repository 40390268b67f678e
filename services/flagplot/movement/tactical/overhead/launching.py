"""Planes aboard a ship in action: made ready, launched, or wrecked by her own guns (SOP VR, VL; NWC J-18 to J-20)."""

from collections.abc import Mapping, Sequence

from flagplot.engine.v1.aircraft_pb2 import AirOrder, Flight
from flagplot.engine.v1.battle_pb2 import Battle, BridgeOrder, Hull
from flagplot.engine.v1.events_pb2 import Event, Term
from flagplot.engine.v1.fleet_pb2 import Ship
from flagplot.engine.v1.picture_pb2 import News
from flagplot.movement.flying.launching import fly_off
from flagplot.movement.flying.sky import Sky
from flagplot.movement.tactical.screens import downwind
from flagplot.rules.aviation import Base
from flagplot.rules.catapults import READYING_MOVES, at_once, next_to_fly
from flagplot.rules.deck.deck import Deck, Gear
from flagplot.rules.deck.stowage import destroy_on_deck, on_deck
from flagplot.rules.light import is_day
from flagplot.rules.names import counted, name_of
from flagplot.rules.scene import Scene
from flagplot.sea.geometry import Position, bearing_deg, point, turn_deg
from flagplot.sea.units import MOVE_MIN

_INTO_WIND_DEG = 10  # NWC J-6
# Of its endurance, so that it is down before fuel and oil begin to fail (NWC J-10(c)).
_STAY_PCT = 70
_HEAVY_IN, _MEDIUM_IN = 12, 7.5


def tend(
    scene: Scene, battle: Battle, ships: Mapping[str, Ship], hulls: Mapping[str, Hull], orders: Sequence[BridgeOrder]
) -> None:
    """Called once the ships have moved. A run of VR orders is broken by any move without one."""
    if not (carrying := [hull for ship, hull in hulls.items() if ships[ship].squadrons]):
        return
    launches = {each.ship: each for order in orders for each in order.flying.launches if each.ship in order.ships}
    fired = {each.ship for each in battle.layings if (each.battery, each.minute) == (0, scene.world.minute - MOVE_MIN)}
    for hull in carrying:
        ship, launch = ships[hull.ship], launches.get(hull.ship)
        if ship.id in fired:
            _blast(scene, ship, hull)
        if launch and launch.readying:
            _make_ready(ship, min(launch.readying, at_once(scene.theatre.class_of(ship))))
            continue
        if launch and (why := _launch(scene, ship, hull)):
            scene.tell(hull.fleet, News.BRIDGE, f"{name_of(ship.id)} launched nothing: {why}.")
        ship.ClearField("readiness")


def _make_ready(ship: Ship, planes: int) -> None:
    """Each catapult needs its own four moves."""
    ship.readiness.moves = ship.readiness.moves + 1 if planes <= ship.readiness.planes else 1
    ship.readiness.planes = planes


def _launch(scene: Scene, ship: Ship, hull: Hull) -> str:
    """Gives the reason if none goes."""
    theatre, world, fleet = scene.theatre, scene.world, scene.fleets[hull.fleet]
    if ship.readiness.moves < READYING_MOVES:
        return f"she has had {ship.readiness.moves} of the four moves of VR (SOP order VR)"
    if (squadron := next_to_fly(theatre, ship, world.minute)) is None:
        return "no plane is fit to fly (NWC J-10)"
    deck = Deck.aboard(theatre, theatre.aircraft[squadron.aircraft], fleet, ship, world.weather, world.minute)
    if deck.gear == Gear.FLIGHT_DECK and not _is_into_wind(deck, hull):
        return f"she must steer {deck.weather.wind_from_deg:03}, into the wind (NWC J-6)"
    # A carrier has one catapult (NWC J-5(f)).
    singly = deck.gear == Gear.CRANE or (deck.gear == Gear.CATAPULT and deck.aviation.flight_deck)
    order = AirOrder(squadron=squadron.id, mission=Flight.ATTEND, fleet=fleet.id, given_minute=world.minute)
    order.planes, order.by_night = (
        1 if singly else ship.readiness.planes,
        not is_day(scene.region_of(fleet.zone), world.minute),
    )
    order.stay_min = deck.aircraft.endurance_min * _STAY_PCT // 100
    why = fly_off(Sky(scene), Base(fleet, ship), squadron, order)
    if deck.gear == Gear.CRANE and not why:  # NWC J-19(a)
        hull.x_yd, hull.y_yd = hull.from_x_yd, hull.from_y_yd
    return why


def _is_into_wind(deck: Deck, hull: Hull) -> bool:
    """The apparent wind comes from ahead of her smoke."""
    smoke = downwind(Position(hull.from_x_yd, hull.from_y_yd), deck.weather)
    return not deck.weather.wind_force or abs(turn_deg(hull.course_deg, bearing_deg(smoke, hull))) <= _INTO_WIND_DEG


def _blast(scene: Scene, ship: Ship, hull: Hull) -> None:
    """NWC J-20 (ruling R137), for the fire of the move before."""
    ship_class = scene.theatre.class_of(ship)
    battery = ship_class.batteries[0]
    if not battery.turrets or battery.gun.calibre_in < _MEDIUM_IN or ship_class.aviation.flight_deck:
        return
    chance = scene.theatre.house["overhead"]["blast_pct"] / (100 if battery.gun.calibre_in >= _HEAVY_IN else 200)
    key = ("blast", scene.world.minute, ship.id)
    throws = [scene.dice.chance(chance, *key, plane) for plane in range(on_deck(ship, ship_class))]
    if lost := destroy_on_deck(ship, ship_class, sum(wrecked for wrecked, _ in throws)):
        text = f"The blast of {name_of(ship.id)}'s guns wrecked {counted(lost, 'plane')} on her deck."
        terms = [Term(rule="NWC J-20", label="for each plane, a house rule", value=f"{chance:.1%}")]
        working = dict(at=point(hull), rule="NWC J-20", terms=terms, rolls=[roll for _, roll in throws])
        scene.record(Event.PLANES_BLASTED, text, ship.id, **working)
        scene.tell(hull.fleet, News.BRIDGE, text)
