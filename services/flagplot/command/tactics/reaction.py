"""Reaction fire: guns that have no target stand by for any ship that appears (SOP 4.1.1; ruling R138)."""

from flagplot.command.tactics.situation import Situation
from flagplot.command.tactics.squadrons import Squadron
from flagplot.engine.v1.battle_pb2 import BridgeOrder
from flagplot.engine.v1.bridge_pb2 import Code
from flagplot.rules.conning import CLOSING_UP_MIN, at_stations_since


def stand_by(at: Situation, squadron: Squadron, order: BridgeOrder) -> None:
    laid = {(fire.ship, fire.battery) for fire in order.fire}
    for ship in squadron.ships:
        if (codes := at.orders.get(ship.id)) and codes.get(Code.REACTION_FIRE):
            since = at_stations_since(at.theatre, at.picture, at.fleet, ship.id)
            for index in range(len(ship.rounds)) if since is not None and at.minute >= since + CLOSING_UP_MIN else ():
                if (ship.id, index) not in laid:
                    order.fire.add(ship=ship.id, battery=index, reaction=True, half=True)
