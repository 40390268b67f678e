"""When gas is used, where it is allowed: as the flag orders, or else as the captain thinks best (NWC K-5)."""

from flagplot.command.tactics.situation import Situation
from flagplot.command.tactics.squadrons import Squadron
from flagplot.engine.v1.battle_pb2 import BridgeOrder, Silhouette
from flagplot.engine.v1.bridge_pb2 import Code
from flagplot.rules import gas
from flagplot.sea.geometry import range_yd

_SCREENING_YD = 8_000


def use_gas(at: Situation, squadron: Squadron, order: BridgeOrder) -> None:
    """Unasked, gas shell is kept for cruisers and larger."""
    if not gas.in_force(at.theatre):
        return
    free = not at.fleet.standing.withhold_gas
    worthy = {each.track for each in at.sightings if each.silhouette.size < Silhouette.DESTROYER}
    for fire in order.fire:
        ordered = _ordered(at, fire.ship, Code.GAS_SHELL)
        fire.gas = (free and fire.track in worthy) if ordered is None else ordered
    ordered = _ordered(at, order.ships[0], Code.GAS_SCREEN)
    order.gas_screen = (free and _would_screen(at, squadron, order)) if ordered is None else ordered


def _ordered(at: Situation, ship: str, kind: Code.Kind.ValueType) -> bool | None:
    code = at.orders[ship].get(kind) if ship in at.orders else None
    return not code.negative if code else None


def _would_screen(at: Situation, flotilla: Squadron, order: BridgeOrder) -> bool:
    """Destroyers that turn away leave it behind them, if the enemy is near and no friend is nearer."""
    turning_away = order.duty == BridgeOrder.ATTACK and order.turn == BridgeOrder.TOGETHER
    fitted = sum(gas.screen_left_min(at.theatre, ship) > 0 for ship in flotilla.ships)
    if not (at.sightings and fitted >= gas.LEAST_LAYERS and (turning_away or order.duty == BridgeOrder.RETIRE)):
        return False
    others = [*(hull for hull in at.lookout.own if hull.ship not in order.ships)]
    friends_yd = (range_yd(flotilla.guide, each) for group in (others, at.lookout.friends) for each in group)
    return bool(flotilla.ranges_yd.min() < min([_SCREENING_YD, *friends_yd]))
