"""Fleets take the names that their commanders give them before play begins (NCC 3.0).

A fleet's name is its id, so it is changed wherever it stands. That is safe only while nothing has yet happened.
"""

from collections.abc import Mapping

from google.protobuf.message import Message

from flagplot.communications.office import Office
from flagplot.engine.v1.communications_pb2 import SendRequest
from flagplot.engine.v1.events_pb2 import Event
from flagplot.engine.v1.picture_pb2 import News
from flagplot.rules.names import name_of, side_of
from flagplot.rules.organisation import free_id, stations_besides_fleets

# A ship may have the same id as her fleet.
_OF_SHIPS = {"ship", "ships", "repair_first", "base"}


def rename(request: SendRequest) -> dict[str, str]:
    """In the World, the Pictures and the orders alike. Returns the new ids by the old."""
    world, ids = request.world, dict[str, str]()
    stations = [*(each.id for each in world.fleets), *stations_besides_fleets(world)]
    for orders in request.orders:
        for order in [each for each in orders.fleets if each.new_name and not world.minute]:
            ids[order.fleet] = free_id(side_of(order.fleet), order.new_name, [*stations, *ids.values()])
            order.ClearField("new_name")
            if all(field.name in ("fleet", "handling") for field, _ in order.ListFields()):
                orders.fleets.remove(order)
    if ids:
        _replace(request, ids)
    return ids


def make_known(office: Office, ids: Mapping[str, str]) -> None:
    for old, new in ids.items():
        text = f"{name_of(old)} is now called {name_of(new)}."
        office.record(Event.FLEET_RENAMED, text, new, rule="NCC 3.0")
        for station in (each for each in office.pictures if side_of(each) == side_of(new)):
            office.revise(station)
        for seat in (each for each in office.world.seats if side_of(each.station) == side_of(new)):
            office.log(seat.id, 0, seat.station, News(kind=News.ORGANISATION, text=text))


def _replace(message: Message, ids: Mapping[str, str]) -> None:
    for field, value in message.ListFields():
        if field.name in _OF_SHIPS or field.name == "basis":
            continue
        if field.message_type:
            for each in value if field.is_repeated else [value]:
                _replace(each, ids)
        elif field.type == field.TYPE_STRING and field.is_repeated:
            value[:] = [ids.get(each, each) for each in value]
        elif field.type == field.TYPE_STRING and value in ids:
            setattr(message, field.name, ids[value])
